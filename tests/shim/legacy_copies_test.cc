// Where the legacy ops that cut, look up and create tensors are refused, or differ from Paddle.
#include "fluid_compat/bound_op.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using fluid_compat::ByName;
using fluid_compat::CallLegacy;
using fluid_compat::LegacyAttr;
using Longs = std::vector<int64_t>;

void LookUp(int64_t id, const ByName<LegacyAttr>& attrs) {
  CallLegacy("lookup_table_v2", {{"W", {Iota({3, 2})}}, {"Ids", {Vector<int64_t>({id})}}}, attrs);
}

Tensor FillInt64(const std::string& text) {
  return CallLegacy("fill_constant", {},
                    {{"shape", Longs{1}}, {"dtype", int64_t{3}}, {"str_value", text}})["Out"][0];
}

TEST(Compat, RemoteLookUpsAreRefused) {
  LookUp(0, {{"remote_prefetch", true}, {"epmap", Longs{}}});
  EXPECT_TRUE(Throws(ErrorKind::kUnsupported, "is_distributed", [] {
    LookUp(0, {{"is_distributed", true}});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kUnsupported, "epmap", [] {
    LookUp(0, {{"epmap", fluid_compat::OpaqueAttr{"a list of strings"}}});
  }));
}

TEST(Differences, EveryIdIsChecked) {
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[0] = -1", [] {
    LookUp(-1, {{"padding_idx", int64_t{-1}}});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[0] = 3", [] {
    LookUp(3, {{"padding_idx", int64_t{0}}});
  }));
}

TEST(Differences, SplitWrapsANegativeAxis) {
  auto parts = CallLegacy("split", {{"X", {Iota({2, 3})}}},
                          {{"sections", Longs{1, 2}}, {"axis", int64_t{-1}}});
  EXPECT_TRUE(SameBits(parts["Out"][0], Make<float>({2, 1}, {0, 3})));
}

TEST(Differences, StridedSliceStaysWithinItsInput) {
  auto result = CallLegacy(
      "strided_slice", {{"Input", {Iota({4})}}},
      {{"axes", Longs{0}}, {"starts", Longs{9}}, {"ends", Longs{9}}, {"strides", Longs{1}}});
  EXPECT_EQ(result["Out"][0].numel(), 0);
}

TEST(Differences, SliceDecreasesOnlyAxesOfOne) {
  EXPECT_TRUE(Throws(ErrorKind::kValue, "does not have extent 1", [] {
    CallLegacy("slice", {{"Input", {Iota({4})}}},
               {{"axes", Longs{0}},
                {"starts", Longs{0}},
                {"ends", Longs{2}},
                {"decrease_axis", Longs{0}},
                {"infer_flags", Longs{-1}}});
  }));
}

TEST(Differences, FillValuesAreExactOrRefused) {
  EXPECT_TRUE(SameBits(FillInt64("9007199254740993"), Vector<int64_t>({9007199254740993})));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "'many' is not a number", [] { FillInt64("many"); }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "int64 cannot hold", [] { FillInt64("inf"); }));
}

}  // namespace
}  // namespace opferry::test
