// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/binary_vectors.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <array>

#include "phi/backends/cpu/binary.h"
#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int64_t kMostLanes = 16;
using Tag = hn::CappedTag<float, kMostLanes>;
using V = hn::Vec<Tag>;

// The three kinds of operand. Each hands out its vectors in order, or the one at some position.
struct Run {
  const float* data;

  HWY_INLINE V At(int64_t i) const { return hn::LoadU(Tag(), data + i); }
  HWY_INLINE V Next(int64_t i) const { return At(i); }
};

struct Repeated {
  float value;

  HWY_INLINE V At(int64_t /*i*/) const { return hn::Set(Tag(), value); }
  HWY_INLINE V Next(int64_t i) const { return At(i); }
};

// A short row that comes again and again, as a value per channel does in channels-last order.
// Unrolled by one more vector, it gives full vectors whatever its length.
class Cycle {
 public:
  static constexpr int64_t kLongest = 64;
  using Storage = std::array<float, kLongest + kMostLanes>;

  Cycle(const float* row, int64_t length, Storage& storage)
      : data_(storage.data()), length_(length), step_(hn::Lanes(Tag()) % length) {
    for (int64_t i = 0; i < length + kMostLanes; ++i) {
      storage[i] = i < length ? row[i] : storage[i - length];
    }
  }

  HWY_INLINE V At(int64_t i) const { return hn::LoadU(Tag(), data_ + i % length_); }
  HWY_INLINE V Next(int64_t /*i*/) {
    const V vector = hn::LoadU(Tag(), data_ + phase_);
    phase_ += phase_ + step_ < length_ ? step_ : step_ - length_;
    return vector;
  }

 private:
  const float* data_;
  int64_t length_;
  int64_t step_;
  int64_t phase_ = 0;
};

template <BinaryKind kKind, class D>
HWY_INLINE hn::Vec<D> Combine(D d, hn::Vec<D> a, hn::Vec<D> b) {
  if constexpr (kKind == BinaryKind::kAdd) return hn::Add(a, b);
  if constexpr (kKind == BinaryKind::kSubtract) return hn::Sub(a, b);
  if constexpr (kKind == BinaryKind::kMultiply) return hn::Mul(a, b);
  if constexpr (kKind == BinaryKind::kDivide) return hn::Div(a, b);
  if constexpr (kKind == BinaryKind::kMaximum) return math::Maximum(a, b);
  if constexpr (kKind == BinaryKind::kMinimum) return math::Minimum(a, b);
  return math::LeakyRelu(d, a, b);
}

// For at least one vector. The last one may overlap the one before, so it is read first.
template <BinaryKind kKind, class A, class B>
HWY_INLINE void CombineRun(A a, B b, float* out, int64_t count) {
  const Tag d;
  const int64_t lanes = hn::Lanes(d);
  const V last = Combine<kKind>(d, a.At(count - lanes), b.At(count - lanes));
  for (int64_t i = 0; i < count - lanes; i += lanes) {
    hn::StoreU(Combine<kKind>(d, a.Next(i), b.Next(i)), d, out + i);
  }
  hn::StoreU(last, d, out + count - lanes);
}

template <BinaryKind kKind>
void CombineAs(const BinaryBlock& block) {
  constexpr int64_t kFewestCycles = 16;  // Fewer do not pay for unrolling the row.
  const auto* x = static_cast<const float*>(block.x);
  const auto* y = static_cast<const float*>(block.y);
  auto* out = static_cast<float*>(block.out);
  const auto [rows, row_steps] = block.rows;
  const auto [columns, steps] = block.columns;
  const int64_t lanes = hn::Lanes(Tag());
  const bool both_run = steps[0] == 1 && steps[1] == 1;
  if (both_run && columns <= Cycle::kLongest && columns % lanes != 0 && rows >= kFewestCycles) {
    Cycle::Storage storage;
    if (row_steps[0] == columns && row_steps[1] == 0) {
      return CombineRun<kKind>(Run{x}, Cycle(y, columns, storage), out, rows * columns);
    }
    if (row_steps[0] == 0 && row_steps[1] == columns) {
      return CombineRun<kKind>(Cycle(x, columns, storage), Run{y}, out, rows * columns);
    }
  }
  for (int64_t row = 0; row < rows; ++row) {
    const float* a = x + row * row_steps[0];
    const float* b = y + row * row_steps[1];
    float* result = out + row * columns;
    if (columns >= lanes && both_run) {
      CombineRun<kKind>(Run{a}, Run{b}, result, columns);
    } else if (columns >= lanes && steps[0] == 1 && steps[1] == 0) {
      CombineRun<kKind>(Run{a}, Repeated{*b}, result, columns);
    } else if (columns >= lanes && steps[0] == 0 && steps[1] == 1) {
      CombineRun<kKind>(Repeated{*a}, Run{b}, result, columns);
    } else {
      const hn::CappedTag<float, 1> one;
      for (int64_t i = 0; i < columns; ++i) {
        result[i] = hn::GetLane(
            Combine<kKind>(one, hn::Set(one, a[i * steps[0]]), hn::Set(one, b[i * steps[1]])));
      }
    }
  }
}

}  // namespace

void CombineVectors(BinaryKind kind, const BinaryBlock& block) {
  switch (kind) {
    case BinaryKind::kAdd: return CombineAs<BinaryKind::kAdd>(block);
    case BinaryKind::kSubtract: return CombineAs<BinaryKind::kSubtract>(block);
    case BinaryKind::kMultiply: return CombineAs<BinaryKind::kMultiply>(block);
    case BinaryKind::kDivide: return CombineAs<BinaryKind::kDivide>(block);
    case BinaryKind::kMaximum: return CombineAs<BinaryKind::kMaximum>(block);
    case BinaryKind::kMinimum: return CombineAs<BinaryKind::kMinimum>(block);
    default: return CombineAs<BinaryKind::kPrelu>(block);
  }
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(CombineVectors);

void CombineFloats(BinaryKind kind, const BinaryBlock& block) {
  HWY_DYNAMIC_DISPATCH(CombineVectors)(kind, block);
}

}  // namespace opferry::phi::cpu
#endif
