#include <gmock/gmock.h>

#include "codegen/emit.h"
#include "codegen/generate.h"
#include "codegen/parse_spec.h"
#include "tests/support/files.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using codegen::ParseSpec;
using testing::HasSubstr;
using testing::Not;

const std::string kSpec = R"(op: twice
doc: Doubles x.
inputs: {x: Tensor}
attrs:
  axis: int = 0
infer:
  - require: x.rank() > axis
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: float32}
legacy:
  - op: double
    args: {x: in.X, axis: attr.dim | 1}
    outputs: {out: Out}
)";

std::string With(const std::string& old_text, const std::string& new_text) {
  return std::string(kSpec).replace(kSpec.find(old_text), old_text.size(), new_text);
}

std::string Emitted(const std::string& text) {
  const codegen::Spec spec = ParseSpec(text, "specs/twice.yaml");
  return EmitOpHeader(spec) + EmitOpSource(spec) + codegen::EmitMappings({spec}, false);
}

TEST(Codegen, TakesAClosingMarkerButNoSecondDocument) {
  EXPECT_EQ(Emitted(kSpec + "---\n# The end.\n"), Emitted(kSpec));
  for (const char* rest : {"---\nop: thrice\n", "---\n---\nop: thrice\n"}) {
    EXPECT_THAT(MessageOf([&] { Emitted(kSpec + rest); }),
                HasSubstr("15: expected one YAML document"));
  }
}

TEST(Codegen, ABadSpecNamesFileLineAndCure) {
  const std::vector<std::array<std::string, 3>> mistakes = {
      {"attrs:", "atrs:", "4: unknown key 'atrs'; did you mean 'attrs'?"},
      {"doc: Doubles x.", "doc: a\ndoc: b", "3: key 'doc' is repeated"},
      {"doc: Doubles x.", "doc: TODO", "2: this is still a draft"},
      {"doc: Doubles x.\n", "", "1: key 'doc' is missing"},
      {"op: twice", "op: thrice", "1: the spec of op 'thrice' must be named thrice.yaml"},
      {"x: Tensor}", "x: Tenser}", "3: unknown input type 'Tenser'; did you mean 'Tensor'?"},
      {"{x: Tensor}", "{X: Tensor}", "3: \"X\" is not a name"},
      {"axis: int = 0", "class: int", "5: the name 'class' is reserved"},
      {"axis: int = 0", "x: int", "5: the name 'x' is taken"},
      {"int = 0", "int = zero", "5: expected an integer, not 'zero'"},
      {"int = 0", "itn = 0", "5: unknown attribute type 'itn'; did you mean 'int'?"},
      {"require:", "requires:", "7: unknown key 'requires'; did you mean 'require'?"},
      {"> axis", "> axis; exit(1)", "7: ';' cannot stand in an expression"},
      {"> axis", "> axis) || (1", "7: ')' closes nothing"},
      {"shape: x.shape", "shape: f(a, b)", "9: ')' is missing in: f(a; between braces, quote"},
      {"shape: x.shape", "shape: {3}",
       "9: expected one value; quote a text that starts with [ or {"},
      {"shape: x.shape", "shape: x.shape, along: 0", "9: extents and along go together"},
      {"float32", "flaot32", "10: unknown dtype 'flaot32'; did you mean 'float32'?"},
      {"float32", "float32, strded: x", "10: unknown key 'strded'; did you mean 'strided'?"},
      {"x: in.X, ", "", "13: 'x' has no default, so args must give it"},
      {"attr.dim", "atr.dim", "13: unknown source 'atr'; did you mean 'attr'?"},
      {"attr.dim | 1", "1 | attr.dim", "13: a constant ends the chain"},
      {"{out: Out}", "{otu: Out}", "14: unknown output 'otu'; did you mean 'out'?"},
      {"{cpu: float32}", "{cpu: [float32}", "10: "}};
  for (const auto& mistake : mistakes) {
    EXPECT_TRUE(Throws(ErrorKind::kValue, "specs/twice.yaml:" + mistake[2], [&] {
      Emitted(With(mistake[0], mistake[1]));
    })) << mistake[2];
  }
}

TEST(Codegen, TheWayAFileIsSavedDoesNotMatter) {
  std::string windows = "\xef\xbb\xbf";
  for (const char c : kSpec) windows += c == '\n' ? std::string("  # note\r\n") : std::string(1, c);
  EXPECT_EQ(Emitted(windows), Emitted(kSpec));
  EXPECT_EQ(Emitted(With("int = 0", "'int=0'")), Emitted(kSpec));
  EXPECT_EQ(Emitted(With("{x: in.X, axis: attr.dim | 1}", "[in.X, \"attr.dim|1\"]")),
            Emitted(kSpec));
}

TEST(Codegen, ExpressionsPointBackAtTheSpec) {
  EXPECT_THAT(Emitted(kSpec),
              HasSubstr("#line 7 \"specs/twice.yaml\"\n    line_ = 7; if (Truth(x.rank() > axis)"));
}

TEST(Codegen, TextStaysText) {
  const std::string code = Emitted(With("Doubles x.", R"("a \"b\" \\\nint leaked;\r{0} \\")"));
  EXPECT_THAT(code, HasSubstr("/// a \"b\" \\ .\n/// int leaked; {0} \\ .\n"));
  EXPECT_THAT(code, HasSubstr(R"(.doc = "a \"b\" \\\nint leaked;\015{0} \\",)"));
  EXPECT_THAT(code, Not(HasSubstr("\nint leaked")));
  EXPECT_THAT(Emitted(With("op: double", R"(op: 'a"), b("')")), HasSubstr(R"({"a\"), b(\""})"));
}

TEST(Codegen, RewritesOnlyFilesThatChange) {
  const TempDir dir;
  const codegen::Options options{.out = dir.path() / "out",
                                 .spec_paths = {dir.Write("twice.yaml", kSpec)}};
  codegen::Generate(options);
  const auto header = options.out / "phi/ops/twice.h";
  const auto source = options.out / "phi/ops/twice.cc";
  const auto long_ago = last_write_time(header) - std::chrono::hours(1);
  last_write_time(header, long_ago);
  dir.Write("twice.yaml", With("> axis", ">= axis"));
  codegen::Generate(options);
  EXPECT_EQ(last_write_time(header), long_ago);
  EXPECT_THAT(Contents(source), HasSubstr(">= axis"));
}

TEST(Codegen, ChecksTheBackwardOpAcrossSpecs) {
  const codegen::Spec spec = ParseSpec(kSpec + "backward: twise\n", "twice.yaml");
  EXPECT_TRUE(Throws(ErrorKind::kValue,
                     "twice.yaml:15: unknown backward op 'twise'; did you mean 'twice'?",
                     [&] { codegen::CheckSpecSet({spec}); }));
}

}  // namespace
}  // namespace opferry::test
