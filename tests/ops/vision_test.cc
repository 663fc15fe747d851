// Resizing and suppression, at sizes that the recorded cases are too small for.
#include <cmath>

#include "fluid_compat/bound_op.h"
#include "phi/ops/multiclass_nms.h"
#include "phi/ops/resize2d.h"
#include "tests/support/backend_test.h"
#include "tests/support/reference.h"

namespace opferry::test {
namespace {

using fluid_compat::CallLegacy;

class Resize : public BackendTest {};
INSTANTIATE_TEST_SUITE_P(On, Resize, testing::ValuesIn(BackendsOf("resize2d", true)), ChoiceName);

float Position(std::string_view sampling, int64_t i, int64_t pixels, int64_t results) {
  const int64_t ends = sampling == "align_corners" ? 1 : 0;
  const float step =
      results > ends ? static_cast<float>(pixels - ends) / static_cast<float>(results - ends) : 0;
  const double position =
      sampling == "half_pixel" ? step * (i + 0.5) - 0.5 : step * static_cast<float>(i);
  return static_cast<float>(std::clamp<double>(position, 0, pixels - 1));
}

TEST_P(Resize, MatchesSamplingPixelByPixel) {
  for (int trial = 0; trial < 120; ++trial) {
    const bool nearest = trial % 2 == 0;
    const int64_t rows = trial % 4 < 2 ? 1 : 2;
    const auto sampling = random().Pick<std::string>({"half_pixel", "asymmetric", "align_corners"});
    const Ints plane = {random().Int(1, 6), random().Int(1, 40)};
    const Ints size = trial < 4 ? Ints{47, 93} : Ints{random().Int(1, 9), random().Int(1, 70)};
    const Ints others = {trial < 4 ? 3 : 2,
                         trial < 4 ? 9 : random().Pick<int64_t>({1, 2, 3, 8, 19})};
    const Tensor x = random().Reals(Splice(others, rows, 0, plane));
    const Tensor expected = Tabulate(Splice(others, rows, 0, size), [&](const Ints& at) {
      const double row = Position(sampling, at[rows], plane[0], size[0]);
      const double column = Position(sampling, at[rows + 1], plane[1], size[1]);
      const auto pixel = [&](double r, double c) {
        return At(x, Splice(at, rows, 2, {static_cast<int64_t>(r), static_cast<int64_t>(c)}));
      };
      const double rounding = sampling == "asymmetric" ? 0 : 0.5;
      if (nearest) return pixel(row + rounding, column + rounding);
      const auto along = [&](double r) {
        return std::lerp(pixel(r, column), pixel(r, column + 1), column - std::floor(column));
      };
      return std::lerp(along(row), along(row + 1), row - std::floor(row));
    });
    ASSERT_TRUE(Close(
        phi::resize2d(ctx(), x, size, nearest ? "nearest" : "bilinear", sampling, {}, rows == 1),
        expected))
        << trial;
  }
}

TEST(Resize2d, KeepsInfinitiesApartWhenTheSizeStays) {
  const Tensor x = Make<float>({1, 1, 2, 2}, {1, INFINITY, NAN, 2});
  EXPECT_TRUE(SameBits(phi::resize2d(x, {2, 2}), x));
}

TEST(MulticlassNms, KeepsEveryOtherBoxOfAChain) {
  // Each box overlaps only its neighbours, and the best one is last.
  constexpr int64_t kCount = 301;
  const Tensor boxes = Tabulate({1, kCount, 4}, [](const Ints& at) {
    return (at[2] % 2 == 0 ? at[1] : 0) + (at[2] >= 2 ? 2 : 0);
  });
  const auto [out, index, counts] = phi::multiclass_nms(boxes, Iota({1, 1, kCount}), -1);
  std::vector<int32_t> expected;
  for (int32_t box = kCount - 1; box >= 0; box -= 2) expected.push_back(box);
  EXPECT_EQ(Values<int32_t>(index), expected);
  EXPECT_EQ(Values<int32_t>(counts), std::vector<int32_t>{151});
}

TEST(MulticlassNms, TakesEmptyInputsAndSkipsNanScores) {
  for (const Ints& scores : {Ints{0, 2, 3}, {2, 0, 3}, {2, 3, 0}, {1, 1, 2}}) {
    const auto [out, index, counts] = phi::multiclass_nms(
        Iota({scores[0], scores[2], 4}), Tabulate(scores, [](const Ints&) { return NAN; }), 0);
    EXPECT_EQ(out.shape(), (Ints{0, 6}));
    EXPECT_EQ(Values<int32_t>(counts), std::vector<int32_t>(scores[0]));
  }
}

TEST(Differences, NoDetectionsGiveNoRows) {
  const auto result =
      CallLegacy("multiclass_nms", {{"BBoxes", {Iota({1, 2, 4})}}, {"Scores", {Iota({1, 2, 2})}}},
                 {{"score_threshold", 9.0}});
  EXPECT_EQ(result.at("Out")[0].shape(), (Ints{0, 6}));
}

TEST(Differences, InterpolationStaysInsideTheImage) {
  const auto result = CallLegacy(
      "nearest_interp_v2", {{"X", {Iota({1, 1, 1, 2})}}, {"OutSize", {Vector<int32_t>({1, 4})}}},
      {{"interp_method", "nearest"}, {"align_corners", false}, {"scale", std::vector{1.0, 1.0}}});
  EXPECT_TRUE(SameBits(result.at("Out")[0], Make<float>({1, 1, 1, 4}, {0, 1, 1, 1})));
}

}  // namespace
}  // namespace opferry::test
