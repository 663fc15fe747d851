// The elementwise ops against naive loops, on each instruction set and past the thread grain.
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

#include "fluid_compat/bound_op.h"
#include "phi/backends/cpu/unary.h"
#include "phi/core/registry.h"
#include "phi/layout/strides.h"
#include "tests/support/backend_test.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using fluid_compat::CallLegacy;
using phi::cpu::UnaryKind;

constexpr float kInf = std::numeric_limits<float>::infinity();

Tensor Call(const char* op, std::initializer_list<phi::TensorList> inputs,
            std::initializer_list<phi::NamedAttribute> attrs = {}) {
  return phi::Registry::Global().Op(op).Call({}, inputs, attrs).at(0);
}

class Vectors : public BackendTest {};

TEST_P(Vectors, FunctionsHoldOverTheWholeRange) {
  std::vector<float> x = {kNan, kInf, -kInf, 0.0F, -0.0F, 88.72F, 88.73F, -103.9F, -87.4F};
  for (uint64_t bits = 0; bits >> 32 == 0; bits += 40009) {
    x.push_back(std::bit_cast<float>(static_cast<uint32_t>(bits)));
  }
  for (int i = -11000; i < 11000; ++i) x.push_back(static_cast<float>(i) / 100);
  const auto check = [&](phi::cpu::UnaryFunction function, double tolerance,
                         double (*exact)(double)) {
    std::vector<float> y = x;
    ApplyUnary(function, y.data(), y.data(), std::ssize(y));
    // Only exp keeps results that are subnormal or nearly so.
    const double floor = function.kind == UnaryKind::kExp ? 2e-45 : 1e-36;
    for (size_t i = 0; i < x.size(); ++i) {
      const auto expected = static_cast<float>(exact(x[i]));
      const bool near = std::isfinite(expected) &&
                        std::abs(y[i] - expected) <= tolerance * std::abs(expected) + floor;
      ASSERT_TRUE(near || y[i] == expected || (std::isnan(y[i]) && std::isnan(expected)))
          << "kind " << static_cast<int>(function.kind) << " of " << x[i] << " is " << y[i]
          << ", not " << expected;
    }
  };
  check({UnaryKind::kExp}, 3e-7, [](double v) { return std::exp(v); });
  check({UnaryKind::kTanh}, 4e-7, [](double v) { return std::tanh(v); });
  check({UnaryKind::kSigmoid}, 4e-7, [](double v) { return 1 / (1 + std::exp(-v)); });
  check({UnaryKind::kSwish, 2}, 4e-7, [](double v) { return v / (1 + std::exp(-2 * v)); });
  // Far into the negative tail, the rounding of the exponent shows.
  check({UnaryKind::kGelu}, 1e-5, [](double v) { return v / 2 * std::erfc(-v / std::sqrt(2.0)); });
  check({UnaryKind::kGeluTanh}, 3e-5, [](double v) {
    return v / (1 + std::exp(-2 * std::sqrt(2 / std::numbers::pi) * (v + 0.044715 * v * v * v)));
  });
  check({UnaryKind::kRelu}, 0, [](double v) { return v < 0 ? 0 : v; });
  check({UnaryKind::kClip, -1, 6}, 0, [](double v) { return std::clamp(v, -1.0, 6.0); });
  check({UnaryKind::kHardSwish, 6, 6, 3}, 4e-7,
        [](double v) { return v * std::clamp(v + 3, 0.0, 6.0) / 6; });
}

TEST_P(Vectors, ARunOfAnyLengthIsMappedOnceAndNoFurther) {
  for (int64_t count = 0; count < 50; ++count) {
    std::vector<float> run(52, 1);
    phi::cpu::ApplyUnary({UnaryKind::kScale, 2, 1}, run.data() + 1, run.data() + 1, count);
    for (int64_t i = 0; i < 52; ++i) ASSERT_EQ(run[i], i >= 1 && i <= count ? 3 : 1) << count;
  }
}

TEST_P(Vectors, BinaryOpsBroadcastInEachPattern) {
  std::vector<std::pair<Ints, Ints>> shapes = {{{70001}, {70001}},
                                               {{70001}, {}},
                                               {{3, 5, 67, 71}, {5, 1, 1}},
                                               {{3, 23003}, {23003}},
                                               {{3, 41, 57, 10}, {3, 1, 1, 10}}};
  for (const int64_t channels : {2, 3, 8, 10, 16, 20, 63, 65}) {
    shapes.push_back({{2, 5, 7, channels}, {2, 1, 1, channels}});
    shapes.push_back({{2, 3, channels}, {3, 1}});
  }
  for (const auto& [full, part] : shapes) {
    const Tensor x = random().Reals(full);
    const Tensor y = random().Reals(part);
    const std::vector<float> a = Values<float>(x);
    const std::vector<float> b =
        Values<float>(y.AsStrided(full, phi::BroadcastStrides(part, y.strides(), full.size())));
    const auto expect = [&](const Tensor& actual, float (*combine)(float, float)) {
      std::vector<float> expected(a.size());
      std::transform(a.begin(), a.end(), b.begin(), expected.begin(), combine);
      EXPECT_TRUE(SameBits(actual, Make(actual.shape(), expected))) << ToString(x) << ToString(y);
    };
    expect(Call("subtract", {x, y}), [](float p, float q) { return p - q; });
    expect(Call("divide", {y, x}), [](float p, float q) { return q / p; });
    expect(Call("maximum", {x, y}), [](float p, float q) { return std::max(p, q); });
    expect(Call("cast", {Call("less", {x, y})}, {{"dtype", DType::kFloat32}}),
           [](float p, float q) { return p < q ? 1.0F : 0.0F; });
  }
}

TEST_P(Vectors, AddNAddsEachInputOnce) {
  const Tensor x = Iota({70001});
  const std::vector<Tensor> inputs(4, x);
  std::vector<float> expected = Values<float>(x);
  for (float& value : expected) value *= 4;
  EXPECT_TRUE(SameBits(Call("add_n", {inputs}), Vector(expected)));
}

INSTANTIATE_TEST_SUITE_P(On, Vectors, testing::ValuesIn(BackendsOf("relu", true)), ChoiceName);

TEST(Elementwise, IntegerDivisionNeverTraps) {
  constexpr int64_t kLowest = std::numeric_limits<int64_t>::min();
  const Tensor lowest = Vector<int64_t>({kLowest});
  const Tensor minus_one = Vector<int64_t>({-1});
  const Tensor zero = Vector<int64_t>({0});
  std::vector<int64_t> divisors(100000, 1);
  divisors.back() = 0;
  for (const char* op : {"divide", "floor_divide", "remainder"}) {
    EXPECT_TRUE(SameBits(Call(op, {lowest, minus_one}), op[0] == 'r' ? zero : lowest)) << op;
    EXPECT_TRUE(Throws(ErrorKind::kValue, "division by zero", [&] {
      Call(op, {lowest, Vector(divisors)});
    }));
  }
  EXPECT_TRUE(Throws(ErrorKind::kValue, "division by zero", [&] {
    Call("power", {zero, minus_one});
  }));
}

TEST(Elementwise, RealsFloorDivideAsInNumPy) {
  const Tensor x = Vector<float>({1, -1, 1, -1, 6});
  const Tensor y = Vector<float>({0.1F, kInf, 0, 0, -3});
  EXPECT_TRUE(SameBits(Call("floor_divide", {x, y}), Vector<float>({9, -1, kInf, -kInf, -2})));
}

TEST(Elementwise, AnyNonzeroByteIsTrue) {
  const std::vector<uint8_t> bytes = {0, 1, 2, 128};
  const Tensor odd = Tensor::FromBlob(bytes.data(), {4}, {1}, DType::kBool);
  const Tensor plain = Vector<bool>({false, true, true, true});
  EXPECT_TRUE(SameBits(Call("equal", {odd, Vector<bool>({true})}), plain));
  EXPECT_TRUE(SameBits(Call("multiply", {odd, plain}), plain));
  EXPECT_TRUE(SameBits(Call("cast", {odd}, {{"dtype", DType::kBool}}), plain));
  EXPECT_TRUE(SameBits(Call("sum", {odd}), Make<int64_t>({}, {3})));
}

TEST(Elementwise, ABrokenRuleNamesTheFamilysFileOrTheSpecs) {
  EXPECT_TRUE(Throws(ErrorKind::kValue, "(families/binary.yaml:4)", [] {
    Call("add", {Iota({2}), Iota({3})});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "(ops_yaml/clip.yaml:7)", [] {
    Call("clip", {Iota({2})}, {{"min", 2}, {"max", 1}});
  }));
}

TEST(Compat, DropoutIsRefusedInTraining) {
  EXPECT_TRUE(Throws(ErrorKind::kUnsupported, "is_test", [] {
    CallLegacy("dropout", {{"X", {Iota({2})}}}, {});
  }));
}

TEST(Differences, ActivationsReadTheirAttributes) {
  const auto call = [](const char* op,
                       const fluid_compat::ByName<fluid_compat::LegacyAttr>& attrs) {
    return Values<float>(CallLegacy(op, {{"X", {Vector<float>({4})}}}, attrs).at("Out")[0])[0];
  };
  EXPECT_EQ(call("relu6", {{"threshold", 2.0}}), 2);
  EXPECT_EQ(call("swish", {{"beta", 0.0}}), 2);
  EXPECT_EQ(call("hard_swish", {{"threshold", 8.0}, {"scale", 2.0}, {"offset", 1.0}}), 10);
}

TEST(Compat, ComparisonsReadTheirAxis) {
  const auto result = CallLegacy("equal", {{"X", {Iota({2, 2})}}, {"Y", {Vector<float>({1, 2})}}},
                                 {{"axis", int64_t{0}}});
  EXPECT_TRUE(SameBits(result.at("Out")[0], Make<bool>({2, 2}, {false, true, true, false})));
}

TEST(Differences, ReluAndExtremesKeepNans) {
  const Tensor nans = Vector(std::vector<float>(19, kNan));
  const auto all_nan = [](const auto& result) {
    return std::ranges::all_of(Values<float>(result.at("Out")[0]),
                               [](float v) { return std::isnan(v); });
  };
  EXPECT_TRUE(all_nan(CallLegacy("relu", {{"X", {nans}}}, {})));
  for (const char* op : {"elementwise_max", "elementwise_min"}) {
    EXPECT_TRUE(all_nan(CallLegacy(op, {{"X", {nans}}, {"Y", {Iota({19})}}}, {})));
    EXPECT_TRUE(all_nan(CallLegacy(op, {{"X", {Iota({19})}}, {"Y", {nans}}}, {})));
  }
}

TEST(Differences, TheRootOfInfinityIsInfinite) {
  const Tensor infinite = Vector(std::vector<float>(19, kInf));
  EXPECT_TRUE(SameBits(CallLegacy("sqrt", {{"X", {infinite}}}, {}).at("Out")[0], infinite));
}

TEST(Differences, CastRoundsToBFloat16) {
  const auto result =
      CallLegacy("cast", {{"X", {Vector<float>({279})}}}, {{"out_dtype", int64_t{22}}});
  EXPECT_EQ(Values<uint16_t>(result.at("Out")[0])[0], std::bit_cast<uint32_t>(280.0F) >> 16);
}

TEST(Differences, IntegerPowersAreExact) {
  const auto result = CallLegacy(
      "elementwise_pow", {{"X", {Vector<int64_t>({3})}}, {"Y", {Vector<int64_t>({39})}}}, {});
  EXPECT_TRUE(SameBits(result.at("Out")[0], Vector<int64_t>({4052555153018976267})));
}

}  // namespace
}  // namespace opferry::test
