#include "infermeta/rules.h"
#include "phi/core/registry.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using namespace infermeta;  // NOLINT(google-build-using-namespace): as in a spec.

constexpr Dim kAny = Dim::Unknown();

std::string Inferred(std::string_view op, std::initializer_list<MetaList> inputs,
                     std::initializer_list<phi::NamedAttribute> attrs = {}, size_t output = 0) {
  const auto outputs = phi::Registry::Global().Op(op).Infer(inputs, attrs);
  return outputs ? ToString(outputs->at(output)) : "waits";
}

TEST(Dim, CarriesUnknownThroughAndChecksOverflow) {
  EXPECT_EQ(ToString(Dims{Dim(6) * 7 - 2, kAny + 1, kAny * 0, Dim(7) / 2, Dim(7) % 2}),
            "[40, ?, 0, 3, 1]");
  EXPECT_TRUE(Throws(ErrorKind::kValue, "no 64-bit value", [] { Dim(1L << 62) * 2; }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "no 64-bit value", [] { Dim(1) / 0; }));
  EXPECT_TRUE(Throws(ErrorKind::kUndecided, "unknown", [] { kAny.value(); }));
}

TEST(Truth, HasThreeValuesAndIsNoBool) {
  static_assert(!std::is_constructible_v<bool, Truth>);
  const Truth maybe = kAny < 3;
  EXPECT_FALSE(maybe.yes() || maybe.no() || (!maybe).yes());
  EXPECT_TRUE((maybe && false).no());
  EXPECT_TRUE((maybe || true).yes());
  EXPECT_EQ(Describe(maybe && true), "?");
}

TEST(DType, NamesAndSizesAgree) {
  for (const DType dtype : kAllDTypes.members()) {
    const std::string name = ToString(dtype);
    EXPECT_EQ(ParseDType(name), dtype);
    EXPECT_EQ(8 * SizeOf(dtype),
              dtype == DType::kBool ? 8 : std::stoi(name.substr(name.find_first_of("123456789"))));
  }
}

TEST(Combinators, AComplexDTypeHoldsWhatItsPartsDo) {
  EXPECT_TRUE(infermeta::holds(DType::kComplex128, -2).yes());
  EXPECT_TRUE(infermeta::holds(DType::kComplex64, 1e300).no());
}

TEST(Combinators, BroadcastKeepsWhatIsKnown) {
  EXPECT_EQ(ToString(broadcast({kAny, 1, 3, kAny}, {5, kAny, 1})), "[?, 5, 3, ?]");
  EXPECT_EQ(ToString(broadcast({0}, {1})), "[0]");
  EXPECT_EQ(ToString(broadcast_off_axis({1, 9}, {4, 2}, 1)), "[4, 2]");
  EXPECT_TRUE(Throws(ErrorKind::kValue, "do not broadcast", [] { broadcast({2}, {3}); }));
}

TEST(Combinators, ViewsWorkWithUnknownExtents) {
  EXPECT_EQ(ToString(reshaped({kAny, 6}, {-1, 2, 3})), "[?, 2, 3]");
  EXPECT_EQ(ToString(reshaped({4, 6}, {kAny, -1})), "[?, ?]");
  EXPECT_EQ(ToString(squeezed({kAny, 3}, Ints{0})), "[3]");
  EXPECT_EQ(ToString(flattened({2, kAny, 4, 5}, 2, -1)), "[2, ?, 20]");
  EXPECT_TRUE(Throws(ErrorKind::kValue, "at most 16 axes",
                     [] { unsqueezed(Ints::Filled(kMaxRank, 1), 0); }));
}

TEST(Combinators, WindowsAndMatrices) {
  EXPECT_EQ(ToString(window_positions({7, kAny}, {3, 3}, {2, 2}, per_edge(1), {2, 1}, false)),
            "[3, ?]");
  EXPECT_EQ(ToString(window_positions({6, 5}, {3, 3}, {2, 2}, per_edge(0), {1, 1}, true)),
            "[3, 2]");
  EXPECT_TRUE(Throws(ErrorKind::kValue, "does not fit", [] {
    window_positions({2, 2}, {3, 3}, {1, 1}, per_edge(0), {1, 1}, false);
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "strides must be", [] { per_axis(0, "strides"); }));
  EXPECT_EQ(ToString(matrix_product({kAny, 1, 4, 2}, true, {5, 4, 3}, false)), "[?, 5, 2, 3]");
  EXPECT_EQ(ToString(matrix_product({4}, false, {4}, true)), "[]");
}

TEST(InferMeta, MergesUnknownExtentsAndSetsDTypes) {
  const TensorMeta a{{kAny, 3}, DType::kInt8};
  const TensorMeta b{{2, kAny}, DType::kInt8};
  EXPECT_EQ(Inferred("stack", {{a, b}}, {{"axis", -1}}), "int8[2, 3, 2]");
  EXPECT_EQ(Inferred("gather", {a, TensorMeta{{kAny, 7}, DType::kInt32}}, {{"axis", 1}}),
            "int8[?, ?, 7]");
  EXPECT_EQ(Inferred("unique", {b}, {{"return_inverse", true}, {"index_dtype", "int32"}}, 2),
            "int32[2, ?]");
  EXPECT_FALSE(phi::Registry::Global().Op("unstack").Infer({a})->at(0).count.known());
  EXPECT_EQ(phi::Registry::Global().Op("unique").Infer({a}, {{"axis", -1}})->at(0).bounded_axis, 1);
  const TensorMeta c{{4, 3}, DType::kInt8};
  EXPECT_TRUE(Throws(ErrorKind::kValue, "x[2] has shape [4, 3], but x[1] has shape [2, ?]", [&] {
    Inferred("stack", {{a, b, c}});
  }));
}

TEST(InferMeta, OnlyScalarAndDimAttributesMayBeUnknown) {
  const TensorMeta x{{kAny, 6}};
  EXPECT_EQ(Inferred("arange", {}, {{"start", 0}, {"end", Scalar::Unknown()}, {"dtype", "int32"}}),
            "int32[?]");
  EXPECT_EQ(Inferred("reshape", {x}, {{"shape", Dims{kAny, 2}}}), "float32[?, 2]");
  EXPECT_EQ(Inferred("unstack", {x}, {{"axis", Scalar::Unknown()}}), "waits");
  EXPECT_EQ(Inferred("squeeze", {x}), "waits");
}

}  // namespace
}  // namespace opferry::test
