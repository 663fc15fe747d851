#include "phi/ops/unique.h"

#include <cmath>
#include <cstring>
#include <numeric>

#include "phi/backends/cpu/half.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

// A long double holds every value of every real dtype.
using Slice = std::vector<long double>;

std::vector<Slice> SlicesOf(const Tensor& x, int64_t axis) {
  std::vector<Slice> slices(x.shape()[axis]);
  phi::VisitRealType(x.dtype(), [&]<class T>(T) {
    using Exact = std::conditional_t<phi::kIsHalf<T>, float, T>;
    const T* next = x.data<T>();
    ForEachCoordinate(x.shape(), [&](const Ints& at) {
      slices[at[axis]].push_back(static_cast<Exact>(*next++));
    });
  });
  return slices;
}

struct Grouping {
  std::vector<int64_t> index;
  std::vector<int64_t> inverse;
  std::vector<int64_t> counts;
};

Grouping NaiveUnique(const std::vector<Slice>& slices, bool sorted) {
  std::vector<int64_t> order(slices.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int64_t a, int64_t b) {
    return std::ranges::lexicographical_compare(
        slices[a], slices[b],
        [](long double p, long double q) { return p < q || (!std::isnan(p) && std::isnan(q)); });
  });
  std::vector<std::vector<int64_t>> groups;
  for (const int64_t i : order) {
    if (groups.empty() || slices[groups.back().front()] != slices[i]) groups.emplace_back();
    groups.back().push_back(i);
  }
  if (!sorted) std::sort(groups.begin(), groups.end());
  Grouping result{{}, std::vector<int64_t>(slices.size()), {}};
  for (const std::vector<int64_t>& group : groups) {
    for (const int64_t i : group) result.inverse[i] = std::ssize(result.index);
    result.index.push_back(group.front());
    result.counts.push_back(std::ssize(group));
  }
  return result;
}

class Unique : public BackendTest {
 protected:
  // Draws each element from `distinct` bit patterns: special values, and others under `mask`.
  Tensor Draw(const Ints& shape, DType dtype, int64_t distinct, uint64_t mask = UINT64_MAX) {
    const Tensor pool = random().Bytes({distinct}, dtype);
    for (int64_t at = 0; at < pool.bytes(); ++at) {
      pool.data<uint8_t>()[at] &= mask >> (8 * (at % pool.element_bytes()));
    }
    if (kFloatDTypes.contains(dtype) && mask == UINT64_MAX) {
      phi::VisitDType<phi::Float16, phi::BFloat16, float, double>(dtype, [&]<class T>(T) {
        for (const float special : {0.0F, -0.0F, NAN, -NAN, INFINITY, -INFINITY}) {
          if (random().Int(0, 1) == 0) {
            pool.data<T>()[random().Int(0, distinct - 1)] = static_cast<T>(special);
          }
        }
      });
    }
    return Build(shape, dtype, [&](const Ints& /*at*/) {
      return Address(pool, {random().Int(0, distinct - 1)});
    });
  }

  void Check(const Tensor& x, const phi::UniqueAttrs& attrs) {
    SCOPED_TRACE(testing::Message() << ToString(x) << ", axis " << attrs.axis.value_or(99)
                                    << ", sorted " << attrs.sorted);
    const Tensor source = attrs.axis ? x : x.AsStrided({x.numel()}, {1});
    const int64_t axis = (attrs.axis.value_or(0) + source.rank()) % source.rank();
    const Grouping expected = NaiveUnique(SlicesOf(source, axis), attrs.sorted);
    const int64_t groups = std::ssize(expected.index);
    const phi::UniqueResult actual =
        phi::unique(ctx(), PutScattered(x), attrs.return_index, attrs.return_inverse,
                    attrs.return_counts, attrs.axis, attrs.sorted, attrs.index_dtype);
    EXPECT_TRUE(
        SameBits(actual.out,
                 Build(Splice(source.shape(), axis, 1, {groups}), x.dtype(), [&](const Ints& at) {
                   return Address(source, Splice(at, axis, 1, {expected.index[at[axis]]}));
                 })));
    const auto check = [&](bool wanted, const Tensor& tensor, const Ints& shape,
                           const std::vector<int64_t>& values) {
      ASSERT_EQ(tensor.defined(), wanted);
      if (!wanted) return;
      EXPECT_TRUE(
          SameBits(tensor, attrs.index_dtype == DType::kInt64
                               ? Make(shape, values)
                               : Make(shape, std::vector<int32_t>(values.begin(), values.end()))));
    };
    check(attrs.return_index, actual.index, {groups}, expected.index);
    check(attrs.return_inverse, actual.inverse, attrs.axis ? Ints{source.shape()[axis]} : x.shape(),
          expected.inverse);
    check(attrs.return_counts, actual.counts, {groups}, expected.counts);
  }

  phi::UniqueAttrs RandomAttrs(std::optional<int64_t> axis = std::nullopt) {
    const auto flip = [&] { return random().Int(0, 1) == 0; };
    return {flip(), flip(), flip(), axis, flip(), flip() ? DType::kInt32 : DType::kInt64};
  }

  static phi::UniqueAttrs Everything(std::optional<int64_t> axis = std::nullopt) {
    return {true, true, true, axis};
  }
};

TEST_P(Unique, MatchesTheReferenceOnRandomElements) {
  for (int trial = 0; trial < 400 && !HasFailure(); ++trial) {
    Check(Draw(random().Shape(0, 3, 3000), random().Pick(kRealDTypes.members()),
               random().Pick<int64_t>({1, 3, 20, 5000}),
               random().Pick<uint64_t>({0x3f, 0xfff, 0xff'ffff'ffff, UINT64_MAX, UINT64_MAX})),
          RandomAttrs());
  }
}

TEST_P(Unique, MatchesTheReferenceOnRandomSlices) {
  for (int trial = 0; trial < 500 && !HasFailure(); ++trial) {
    Ints shape = random().Shape(0, 2, trial % 4 == 0 ? 90 : 5);
    const int64_t axis = random().Int(0, shape.size());
    shape = Splice(shape, axis, 0, {random().Int(0, 60)});
    Check(Draw(shape, random().Pick(kRealDTypes.members()), random().Int(1, 4),
               random().Pick<uint64_t>({0x7, UINT64_MAX})),
          RandomAttrs(axis - random().Int(0, 1) * shape.size()));
  }
}

TEST_P(Unique, AgreesAcrossItsMethodsAndThreads) {
  for (const int64_t size : {1023, 1024, 70'001}) {
    for (const int64_t distinct : {2L, size / 40, size / 6, size}) {
      // A range for the table, one that packs with a position, and one that does not.
      for (const uint64_t mask : {0x3ffUL, 0xff'ffff'ffffUL, UINT64_MAX}) {
        const Tensor x = Draw({size}, DType::kInt64, distinct, mask);
        Check(x, Everything());
        Check(x, RandomAttrs());
      }
      Check(Draw({size}, DType::kFloat32, distinct), RandomAttrs());
    }
  }
  Check(Draw({200'000}, DType::kFloat16, 60'000), Everything());
  Check(Draw({60'000, 3}, DType::kInt32, 30, 0xff), Everything(0));
  Check(Draw({60'000, 3}, DType::kFloat64, 30), Everything(0));
}

TEST_P(Unique, HandlesKeysCrowdedAtEveryScale) {
  std::vector<uint64_t> values(40'000);
  for (uint64_t& value : values) value = random().Bits() >> random().Int(0, 63);
  Check(Vector(values), Everything());
  Check(Vector(values), {.return_counts = true});
}

TEST_P(Unique, HandlesAnOutlierThatSamplesMiss) {
  const Tensor x = Draw({50'000}, DType::kInt64, 100, 0xff);
  x.data<int64_t>()[12'345] = INT64_MIN;
  x.data<int64_t>()[49'999] = INT64_MAX;
  Check(x, Everything());
}

TEST_P(Unique, KeepsEachNanAndTheFirstZero) {
  const auto nans =
      phi::unique(ctx(), Put(Vector<float>({NAN, 7, NAN, -2, 7})), false, false, true);
  EXPECT_TRUE(SameBits(nans.out, Vector<float>({-2, 7, NAN, NAN})));
  EXPECT_TRUE(SameBits(nans.counts, Vector<int64_t>({1, 2, 1, 1})));
  const auto zeros = phi::unique(ctx(), Put(Vector<float>({-0.0F, 5, 0.0F})), false, false, true);
  EXPECT_TRUE(SameBits(zeros.out, Vector<float>({-0.0F, 5})));
  EXPECT_TRUE(SameBits(zeros.counts, Vector<int64_t>({2, 1})));
}

TEST_P(Unique, GivesTheKnownResults) {
  const auto flags =
      phi::unique(ctx(), Put(Vector<bool>({true, true, false, true})), false, true, true);
  EXPECT_TRUE(SameBits(flags.out, Vector<bool>({false, true})));
  EXPECT_TRUE(SameBits(flags.inverse, Vector<int64_t>({1, 1, 0, 1})));
  EXPECT_TRUE(SameBits(flags.counts, Vector<int64_t>({1, 3})));
  EXPECT_TRUE(
      SameBits(phi::unique(ctx(), Put(Make<int32_t>({2, 2}, {8, 3, 3, 5})), false, true).inverse,
               Make<int64_t>({2, 2}, {2, 0, 0, 1})));
  const Tensor odd_bytes = Vector<uint8_t>({1, 2, 0, 255});
  EXPECT_TRUE(SameBits(
      phi::unique(ctx(), Put(Tensor::FromBlob(odd_bytes.data(), {4}, {1}, DType::kBool))).out,
      flags.out));
  Check(Iota({0}), Everything());
  Check(Iota({0, 3}), Everything(0));
  Check(Iota({3, 0}), Everything(0));
}

TEST_P(Unique, HasNoCliffForManyShortOrFewLongRows) {
  std::vector<int32_t> rows;
  for (int32_t i = 0; i < 1 << 20; ++i) rows.insert(rows.end(), {i % 4, i % 5, 0});
  EXPECT_EQ(phi::unique(ctx(), Put(Make({1 << 20, 3}, rows)), false, false, false, 0).out.shape(),
            (Ints{20, 3}));
  const Tensor ones = Make({8, 200'000}, std::vector<float>(1'600'000, 1));
  EXPECT_EQ(phi::unique(ctx(), Put(ones), false, false, false, 0).out.shape(), (Ints{1, 200'000}));
}

TEST_P(Unique, HandlesMillionsOfValues) {
  std::vector<int64_t> values(1 << 21);
  for (size_t i = 0; i < values.size(); ++i) values[i] = static_cast<uint32_t>(i * 2654435761);
  const Tensor spread = Put(Vector(values));
  std::sort(values.begin(), values.end());
  EXPECT_TRUE(SameBits(phi::unique(ctx(), spread).out, Vector(values)));
  for (int64_t& value : values) value %= 16;
  EXPECT_EQ(phi::unique(ctx(), Put(Vector(values))).out.numel(), 16);
}

TEST_P(Unique, RefusesWhatItCannotOrderOrCount) {
  EXPECT_TRUE(Throws(ErrorKind::kNoKernel, "bool, int8, int16",
                     [&] { phi::unique(ctx(), Put(random().Bytes({2}, DType::kComplex64))); }));
  const Tensor huge = Put(Iota({1})).AsStrided({1L << 31}, {0});
  EXPECT_TRUE(Throws(ErrorKind::kValue, "but n is 2147483648, index_dtype is int32", [&] {
    phi::unique(ctx(), huge, true, false, false, {}, true, DType::kInt32);
  }));
}

INSTANTIATE_TEST_SUITE_P(On, Unique, testing::ValuesIn(BackendsOf("unique", true)), ChoiceName);

}  // namespace
}  // namespace opferry::test
