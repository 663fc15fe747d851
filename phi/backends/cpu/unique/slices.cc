#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/unique/key_loops.h"
#include "phi/backends/cpu/unique/results.h"
#include "phi/core/element_type.h"
#include "phi/core/parallel.h"
#include "phi/layout/order_keys.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kWidestPacked = 64;

// The slices, as the rows of a dense matrix.
template <class Bits>
struct Rows {
  const Bits* operator[](int64_t row) const { return data + row * width; }

  // Compares lexicographically. NaNs tie with one another here.
  int Compare(int64_t a, int64_t b) const {
    const Bits* const end = (*this)[a] + width;
    for (auto at = std::pair((*this)[a], (*this)[b]);; ++at.first, ++at.second) {
      at = std::mismatch(at.first, end, at.second);
      if (at.first == end) return 0;
      const Bits left = order.Encode(*at.first);
      const Bits right = order.Encode(*at.second);
      if (left != right) return left < right ? -1 : 1;
    }
  }

  bool HasNan(int64_t row) const {
    return any_nan && std::any_of((*this)[row], (*this)[row] + width,
                                  [this](Bits bits) { return order.IsNan(bits); });
  }

  const Bits* data;
  int64_t count;
  int64_t width;
  OrderKeys<Bits> order;
  bool any_nan;
};

void GroupRowKeys(const KeySource& source, IndexArray inverse,
                  FunctionRef<GroupArrays(int64_t)> allocate) {
  GroupKeys(source, {true, inverse, allocate,
                     [](int64_t /*begin*/, int64_t /*count*/, const uint64_t* /*keys*/) {}});
}

// Where the columns' ranges fit 64 bits together, a row is one key.
template <class Bits>
bool GroupPacked(const Rows<Bits>& rows, UniqueIndices& indices) {
  if (rows.width > kWidestPacked || rows.any_nan) return false;
  std::vector<KeyRange> ranges(rows.width);
  std::vector<int> shifts(rows.width);
  for (int64_t block = 0; block < rows.count; block += kKeyBlock) {
    int bits = 0;
    for (int64_t c = rows.width - 1; c >= 0; --c) {
      KeyRange range = ranges[c];
      for (int64_t r = block; r < std::min(rows.count, block + kKeyBlock); ++r) {
        range.Include(rows.order.Encode(rows[r][c]));
      }
      ranges[c] = range;
      shifts[c] = bits % 64;  // At 64, the column is constant and adds zero.
      bits += static_cast<int>(std::bit_width(range.span()));
    }
    if (bits > 64) return false;
  }
  const auto read = [&](int64_t begin, int64_t count, uint64_t* keys) {
    std::fill_n(keys, count, 0);
    for (int64_t c = 0; c < rows.width; ++c) {
      const Rows<Bits> local = rows;
      const uint64_t lowest = ranges[c].lowest;
      const int shift = shifts[c];
      for (int64_t i = 0; i < count; ++i) {
        keys[i] |= (local.order.Encode(local[begin + i][c]) - lowest) << shift;
      }
    }
  };
  GroupRowKeys({rows.count, 64, read}, indices.inverse(),
               [&](int64_t groups) { return indices.Allocate(groups); });
  return true;
}

// For each row, an earlier or the same row that equals it; with luck, the first. Hashing spares
// the sort from comparing long equal rows again and again, and a collision only costs time.
template <class Bits>
Tensor FindRepresentatives(const Rows<Bits>& rows) {
  const int64_t grain = kKeysPerThread / (rows.width + 1) + 1;
  const Scratch<uint64_t> hashes(rows.count);
  ParallelFor(rows.count, grain, [&](int64_t begin, int64_t end) {
    for (int64_t r = begin; r < end; ++r) {
      uint64_t hash = 0;
      for (const Bits bits : std::span(rows[r], rows.width)) {
        hash = (std::rotl(hash, 29) ^ rows.order.Encode(bits)) * 0x9e37'79b9'7f4a'7c15;
      }
      hashes[r] = hash >> 24;  // Leaves room to sort a position in the same word.
    }
  });
  Tensor result = Tensor::Empty({rows.count}, DType::kInt64);
  Tensor firsts;
  const auto read = [&](int64_t begin, int64_t count, uint64_t* keys) {
    std::copy_n(&hashes[begin], count, keys);
  };
  GroupRowKeys({rows.count, 40, read}, IndexArray(result), [&](int64_t groups) {
    firsts = Tensor::Empty({groups}, DType::kInt64);
    return GroupArrays{IndexArray(firsts), {}};
  });
  ParallelFor(rows.count, grain, [&](int64_t begin, int64_t end) {
    for (int64_t r = begin; r < end; ++r) {
      int64_t& entry = result.data<int64_t>()[r];
      const int64_t first = firsts.data<int64_t>()[entry];
      entry = first != r && rows.Compare(first, r) == 0 && !rows.HasNan(r) ? first : r;
    }
  });
  return result;
}

template <class Bits>
void GroupCompared(const Rows<Bits>& rows, UniqueIndices& indices) {
  const Tensor representatives = FindRepresentatives(rows);
  const int64_t* const representative = representatives.data<int64_t>();
  // The leading elements ride along, so that most comparisons stay out of the matrix.
  std::vector<std::pair<uint64_t, int64_t>> order;
  const int64_t leading = std::min<int64_t>(rows.width, 64 / std::numeric_limits<Bits>::digits);
  for (int64_t r = 0; r < rows.count; ++r) {
    if (representative[r] != r) continue;
    uint64_t prefix = 0;
    for (int64_t c = 0; c < leading; ++c) {
      prefix = std::rotl(prefix, 8 * sizeof(Bits)) | rows.order.Encode(rows[r][c]);
    }
    order.emplace_back(prefix, r);
  }
  std::sort(order.begin(), order.end(), [&](const auto& a, const auto& b) {
    const int sign = a.first == b.first ? rows.Compare(a.second, b.second) : 0;
    return sign != 0 ? sign < 0 : a < b;
  });

  const Scratch<int64_t> group_of(rows.count);
  std::vector<int64_t> firsts;
  for (size_t i = 0; i < order.size(); ++i) {
    const auto [prefix, row] = order[i];
    const bool repeats = i > 0 && order[i - 1].first == prefix &&
                         rows.Compare(order[i - 1].second, row) == 0 && !rows.HasNan(row);
    if (!repeats) firsts.push_back(row);
    group_of[row] = std::ssize(firsts) - 1;
  }
  const GroupArrays arrays = indices.Allocate(std::ssize(firsts));
  for (int64_t group = 0; group < std::ssize(firsts); ++group) {
    arrays.first.Set(group, firsts[group]);
    if (arrays.counts) arrays.counts.Set(group, 0);
  }
  const IndexArray inverse = indices.inverse();
  for (int64_t r = 0; r < rows.count; ++r) {
    const int64_t group = group_of[representative[r]];
    if (inverse) inverse.Set(r, group);
    if (arrays.counts) arrays.counts.Set(group, arrays.counts.Get(group) + 1);
  }
}

// They are all equal, and there may be too many to visit.
void GroupEmptyRows(int64_t count, UniqueIndices& indices) {
  const GroupArrays arrays = indices.Allocate(std::min<int64_t>(count, 1));
  if (count == 0) return;
  arrays.first.Set(0, 0);
  if (arrays.counts) arrays.counts.Set(0, count);
  for (int64_t i = 0; i < count && indices.inverse(); ++i) indices.inverse().Set(i, 0);
}

Tensor AxisFirst(const TensorView& x, int64_t axis) {
  Ints shape = x.shape();
  Ints strides = x.strides();
  std::rotate(shape.begin(), shape.begin() + axis, shape.begin() + axis + 1);
  std::rotate(strides.begin(), strides.begin() + axis, strides.begin() + axis + 1);
  return Tensor::FromBlob(x.data(), shape, strides, x.dtype()).Contiguous();
}

}  // namespace

void UniqueSlices(const TensorView& x, int64_t axis, bool sorted, const BoundedOutput& out,
                  UniqueIndices& indices) {
  const int64_t count = x.shape()[axis];
  if (x.numel() == 0) {
    GroupEmptyRows(count, indices);
    out.Allocate(indices.groups());
    return;
  }
  const Tensor matrix = AxisFirst(x, axis);
  VisitWidth(x.element_bytes(), [&]<class Bits>(Bits) {
    const Rows<Bits> rows{
        .data = matrix.data<Bits>(),
        .count = count,
        .width = x.numel() / count,
        .order = OrderKeys<Bits>(x.dtype()),
        .any_nan = kFloatDTypes.contains(x.dtype()) && CountNans(x, 0, x.numel()) > 0};
    if (!GroupPacked(rows, indices)) GroupCompared(rows, indices);
  });
  if (!sorted) indices.OrderByAppearance();
  indices.GatherFirsts(x, axis, out.Allocate(indices.groups()));
}

}  // namespace opferry::phi::cpu
