#include <gmock/gmock.h>

#include "codegen/emit.h"
#include "codegen/parse_spec.h"
#include "tests/support/files.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using codegen::NamesOf;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string kFamily = R"(include: [family.h]
inputs: {x: Tensor}
attrs: {axis: int = 0}
infer:
  - require: x.rank() > axis
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: float32, strided: x}
elementwise: true
legacy:
  args: {x: in.X}
  outputs: {out: Out}
  ignore: [is_test]
)";

const std::string kMember = R"(op: twice
doc: Doubles x.
family: lines
include: [own.h]
attrs: {dtype: dtype = int32}
infer:
  - require: axis >= 0
outputs: {out: {dtype: dtype}}
kernels: {gpu: float32, cpu: float64}
legacy:
  - {op: double, args: {axis: attr.dim}}
  - {op: double2, ignore: [seed]}
)";

std::string Replaced(std::string text, const std::string& old_text, const std::string& new_text) {
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

class Family : public testing::Test {
 protected:
  codegen::Spec Parse(const std::string& member, const std::string& family = kFamily) const {
    dir_.Write("families/lines.yaml", family);
    return codegen::ParseSpec(member, dir_.path() / "twice.yaml", kSourceDir / "ops_yaml/families");
  }

  TempDir dir_;
};

TEST_F(Family, AMemberAddsToItAndOverridesIt) {
  const codegen::Spec spec = Parse(kMember);
  EXPECT_THAT(spec.includes, ElementsAre("family.h", "own.h"));
  EXPECT_THAT(spec.ParameterNames(), ElementsAre("x", "axis", "dtype"));
  ASSERT_EQ(spec.steps.size(), 2);
  EXPECT_EQ(spec.steps[1].value.text, "axis >= 0");
  EXPECT_EQ(spec.outputs[0].shape.text, "x.shape");
  EXPECT_EQ(spec.outputs[0].dtype.text, "dtype");
  ASSERT_EQ(spec.kernels.size(), 2);
  EXPECT_EQ(spec.kernels[0].dtypes, DTypeSet{DType::kFloat64});
  EXPECT_TRUE(spec.elementwise && spec.inputs[0].strided);
  ASSERT_EQ(spec.legacy.size(), 2);
  EXPECT_EQ(spec.legacy[0].args.size(), 2);
  EXPECT_EQ(spec.legacy[1].args.size(), 1);
  EXPECT_THAT(spec.legacy[0].ignore, ElementsAre("is_test"));
  EXPECT_THAT(spec.legacy[1].ignore, ElementsAre("seed"));
  EXPECT_TRUE(Parse(kMember.substr(0, kMember.find("legacy"))).legacy.empty());
}

TEST_F(Family, OneBesideTheSpecComesBeforeABuiltInOne) {
  const std::string member = "op: twice\ndoc: Doubles x.\nfamily: unary\n";
  EXPECT_THAT(NamesOf(Parse(member).attrs), ElementsAre());
  dir_.Write("families/unary.yaml", kFamily);
  EXPECT_THAT(NamesOf(Parse(member).attrs), ElementsAre("axis"));
}

TEST_F(Family, AMistakeNamesTheFileThatHoldsIt) {
  const std::vector<std::array<std::string, 3>> in_family = {
      {"attrs:", "atrs:", "3: unknown key 'atrs'; did you mean 'attrs'?"},
      {"elementwise: true", "family: unary", "9: a family cannot have 'family'"},
      {"shape: x.shape", "shape: f(x", "7: ')' is missing"},
      {"{out: Out}", "{otu: Out}", "12: unknown output 'otu'"},
      {"ignore: [is_test]", "op: relu", "11: a family's legacy block is one case without 'op'"}};
  for (const auto& mistake : in_family) {
    EXPECT_TRUE(Throws(ErrorKind::kValue, "families/lines.yaml:" + mistake[2],
                       [&] { Parse(kMember, Replaced(kFamily, mistake[0], mistake[1])); }));
  }
  const std::vector<std::array<std::string, 3>> in_member = {
      {"lines", "unery", "3: unknown family 'unery'; did you mean 'unary'?"},
      {"lines", "../twice", "3: unknown family '../twice'"},
      {"dtype: dtype = int32", "x: int", "5: the name 'x' is taken"},
      {"{dtype: dtype}}", "{dtpye: dtype}}", "8: unknown key 'dtpye'"},
      {"op: double2, ", "", "12: key 'op' is missing"}};
  for (const auto& mistake : in_member) {
    EXPECT_TRUE(Throws(ErrorKind::kValue, "twice.yaml:" + mistake[2],
                       [&] { Parse(Replaced(kMember, mistake[0], mistake[1])); }));
  }
}

TEST_F(Family, ExpressionsPointBackAtTheirOwnFile) {
  const std::string code = EmitOpSource(Parse(kMember));
  const std::string folder = dir_.path();
  EXPECT_THAT(code, HasSubstr("file_ = \"families/lines.yaml\";\n#line 5 \"" + folder +
                              "/families/lines.yaml\"\n"));
  EXPECT_THAT(code, HasSubstr("/twice.yaml\";\n#line 7 \"" + folder + "/twice.yaml\"\n"));
}

}  // namespace
}  // namespace opferry::test
