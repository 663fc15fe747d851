// The shim against what real Paddle gave, and the places where it differs on purpose.
#include <cmath>

#include "fluid_compat/bound_op.h"
#include "fluid_compat/cases/verify.h"
#include "fluid_compat/program.h"
#include "phi/io/compare.h"
#include "phi/io/npy.h"
#include "tests/support/files.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using fluid_compat::CallLegacy;
using fluid_compat::Verdict;
using Longs = std::vector<int64_t>;

TEST(Compat, EveryRecordedCasePassesOnEveryBackend) {
  std::map<std::string_view, int> passed;
  fluid_compat::ForEachCase(
      kSourceDir / "tests/compat/cases", [&](const fluid_compat::Case& recorded) {
        for (const auto& [backend, verdict, detail] : fluid_compat::Verify(recorded)) {
          EXPECT_NE(verdict, Verdict::kNotMigrated) << recorded.location;
          EXPECT_NE(verdict, Verdict::kFailed)
              << recorded.location << " on " << backend << ": " << detail;
          passed[backend] += verdict == Verdict::kPassed ? 1 : 0;
        }
      });
  EXPECT_GT(passed["cpu"], 600);
  EXPECT_GT(passed["emulated"], 500);
  EXPECT_GT(passed["onednn"], 150);
}

// `folder` holds the input, and Paddle's results as expected_0.npy and so on.
void ExpectPaddlesResults(const std::filesystem::path& model, const std::filesystem::path& folder,
                          const std::string& feed) {
  const auto results =
      fluid_compat::Program::Load(model).Run({{feed, phi::LoadNpy(folder / (feed + ".npy"))}});
  const auto expected = [&](size_t i) {
    return folder / ("expected_" + std::to_string(i) + ".npy");
  };
  EXPECT_FALSE(std::filesystem::exists(expected(results.size())));
  for (size_t i = 0; i < results.size(); ++i) {
    EXPECT_EQ(phi::FindDifference(results[i], phi::LoadNpy(expected(i)), 1e-5), std::nullopt)
        << "result " << i;
  }
}

TEST(Compat, TheExampleMatchesPaddle) {
  const auto example = kSourceDir / "examples/embedding_lookup";
  ExpectPaddlesResults(example, example, "ids");
}

TEST(Compat, FaceDetectorsMatchPaddle) {
  if (!std::filesystem::exists(kSharedModels)) GTEST_SKIP() << "needs " << kSharedModels;
  for (const auto& [model, feed] :
       {std::pair{"mtcnn_pnet_v1x", "image"}, {"mtcnn_pnet_v20", "x"}}) {
    ExpectPaddlesResults(kSharedModels / model, kSourceDir / "tests/compat/models" / model, feed);
  }
}

TEST(Compat, OpsThatPaddleHasRemovedMapLikeTheirSuccessors) {
  const Tensor x = Iota({1, 3, 2});
  const Tensor grad = Iota({6});
  EXPECT_TRUE(SameBits(CallLegacy("squeeze", {{"X", {x}}}, {{"axes", Longs{0, 1}}})["Out"][0],
                       Iota({3, 2})));
  EXPECT_TRUE(SameBits(CallLegacy("unsqueeze", {{"X", {grad}}}, {{"axes", Longs{1, 0}}})["Out"][0],
                       Iota({1, 6, 1})));
  EXPECT_TRUE(SameBits(CallLegacy("flatten", {{"X", {x}}}, {{"axis", int64_t{2}}})["Out"][0],
                       Iota({3, 2})));
  for (const char* op : {"squeeze_grad", "unsqueeze_grad", "flatten_grad"}) {
    EXPECT_TRUE(SameBits(CallLegacy(op, {{"X", {x}}, {"Out@GRAD", {grad}}}, {})["X@GRAD"][0], x))
        << op;
  }
  EXPECT_TRUE(SameBits(CallLegacy("transpose_grad", {{"Out@GRAD", {Iota({2, 2})}}},
                                  {{"axis", Longs{1, 0}}})["X@GRAD"][0],
                       Make<float>({2, 2}, {0, 2, 1, 3})));
}

TEST(Differences, RangeValuesDoNotDrift) {
  const auto one = [](float value) { return std::vector{Vector<float>({value})}; };
  const Tensor out = CallLegacy(
      "range", {{"Start", one(0)}, {"End", one(1000)}, {"Step", one(0.1F)}}, {})["Out"][0];
  ASSERT_EQ(out.numel(), 10'000);
  EXPECT_EQ(out.data<float>()[9999], static_cast<float>(9999 * double{0.1F}));
}

TEST(Differences, EveryIndexIsCheckedAndNegativesWrap) {
  const auto gather = [](int32_t index, int64_t axis) {
    return CallLegacy("gather", {{"X", {Iota({2, 3})}}, {"Index", {Vector<int32_t>({index})}}},
                      {{"axis", axis}})["Out"][0];
  };
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "which has length 2", [&] { gather(3, 0); }));
  EXPECT_TRUE(SameBits(gather(-1, -1), Make<float>({2, 1}, {2, 5})));
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[0, 0] = 3", [&] {
    CallLegacy("take_along_axis",
               {{"Input", {Iota({2, 3})}}, {"Index", {Make<int32_t>({2, 1}, {3, 0})}}},
               {{"Axis", int64_t{1}}});
  }));
}

TEST(Differences, GatherGradReadsEachBlockOfTheGradient) {
  const auto result = CallLegacy("gather_grad",
                                 {{"X", {Iota({2, 2})}},
                                  {"Index", {Vector<int32_t>({0, 0})}},
                                  {"Out@GRAD", {Make<float>({2, 2}, {1, 2, 10, 20})}}},
                                 {{"axis", int64_t{1}}});
  EXPECT_TRUE(SameBits(result.at("X@GRAD")[0], Make<float>({2, 2}, {3, 0, 30, 0})));
}

TEST(Differences, SortedUniqueKeepsNumbersBesideNans) {
  const auto result = CallLegacy("unique", {{"X", {Vector<float>({NAN, 7, NAN, -2, 7})}}},
                                 {{"is_sorted", true}, {"return_counts", true}});
  EXPECT_TRUE(SameBits(result.at("Out")[0], Vector<float>({-2, 7, NAN, NAN})));
  EXPECT_TRUE(SameBits(result.at("Counts")[0], Vector<int64_t>({1, 2, 1, 1})));
}

TEST(Differences, MaxPoolingKeepsNansAndInfinities) {
  const Tensor x = Make<float>({1, 1, 1, 4}, {NAN, 1, -INFINITY, -INFINITY});
  const auto result =
      CallLegacy("pool2d", {{"X", {x}}},
                 {{"pooling_type", "max"}, {"ksize", Longs{1, 2}}, {"strides", Longs{1, 2}}});
  EXPECT_EQ(
      phi::FindDifference(result.at("Out")[0], Make<float>({1, 1, 1, 2}, {NAN, -INFINITY}), 0),
      std::nullopt);
}

TEST(Differences, TakeAlongAxisTakesASmallerIndex) {
  const auto result = CallLegacy(
      "take_along_axis", {{"Input", {Iota({2, 3})}}, {"Index", {Make<int32_t>({1, 2}, {1, 1})}}},
      {{"Axis", int64_t{0}}});
  EXPECT_TRUE(SameBits(result.at("Result")[0], Make<float>({1, 2}, {3, 4})));
}

TEST(Differences, ConvolutionAddsItsBias) {
  const Tensor one = Make<float>({1, 1, 1, 1}, {1});
  const auto result = CallLegacy(
      "conv2d", {{"Input", {one}}, {"Filter", {one}}, {"Bias", {Vector<float>({5})}}}, {});
  EXPECT_TRUE(SameBits(result.at("Output")[0], Make<float>({1, 1, 1, 1}, {6})));
}

TEST(Compat, ATrainingFlagIsRefusedUnlessTheSpecIgnoresIt) {
  const auto call = [](const char* op, bool is_test) {
    return CallLegacy(op, {{"X", {Iota({1})}}}, {{"is_test", is_test}});
  };
  EXPECT_EQ(call("scale", true).size() + call("softmax", false).size(), 2);
  EXPECT_TRUE(Throws(ErrorKind::kUnsupported, "attribute is_test", [&] { call("scale", false); }));
}

TEST(Compat, AHugeElementDoesNotLoosenTheComparison) {
  const Tensor expected = Vector<float>({-1e9, 1, 2, INFINITY});
  EXPECT_EQ(phi::FindDifference(Vector<float>({-1.00001e9, 1.0001, 2, INFINITY}), expected, 1e-4),
            std::nullopt);
  EXPECT_EQ(phi::FindDifference(Vector<float>({-1e9, 1.5, 2, INFINITY}), expected, 1e-4),
            "at [1], expected 1, got 1.5");
  EXPECT_EQ(phi::FindDifference(Vector<float>({-1e9, 1, 2, 3}), expected, 1e-4),
            "at [3], expected inf, got 3");
}

TEST(Differences, PoolingUsesTheRealWindow) {
  const Tensor x = Iota({1, 1, 4, 4});
  const auto adaptive =
      CallLegacy("pool2d", {{"X", {x}}},
                 {{"pooling_type", "max"}, {"adaptive", true}, {"ksize", Longs{2, 2}}});
  EXPECT_TRUE(SameBits(adaptive.at("Out")[0], Make<float>({1, 1, 2, 2}, {5, 7, 13, 15})));
  const auto padded = CallLegacy("pool2d", {{"X", {x}}},
                                 {{"pooling_type", "avg"},
                                  {"exclusive", false},
                                  {"ksize", Longs{3, 3}},
                                  {"strides", Longs{2, 2}},
                                  {"paddings", Longs{0, 1, 0, 1}}});
  EXPECT_TRUE(Close(padded.at("Out")[0],
                    Make<float>({1, 1, 2, 2}, {45 / 9.0F, 39 / 9.0F, 66 / 9.0F, 50 / 9.0F})));
}

}  // namespace
}  // namespace opferry::test
