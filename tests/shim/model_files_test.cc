#include "fluid_compat/program.h"
#include "tests/support/files.h"
#include "tests/support/program_writer.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using fluid_compat::Program;

// Declared in an order that is not the combined file's.
ProgramWriter TwoWeights(const std::string& first = "w_2") {
  return ProgramWriter()
      .Weight(first, Vector<float>({2}))
      .Weight("w_10", Vector<float>({10}))
      .Op("stack", {{"X", {first, "w_10"}}}, {{"Y", {"y"}}})
      .Fetch("y");
}

class ModelFiles : public testing::Test {
 protected:
  static testing::AssertionResult Runs(const std::filesystem::path& model) {
    return SameBits(Program::Load(model).Run({})[0], Make<float>({2, 1}, {2, 10}));
  }
  testing::AssertionResult Refused(std::string_view text) {
    return Throws(ErrorKind::kFile, text, [&] { Program::Load(dir.path()); });
  }

  TempDir dir;
  ProgramWriter writer = TwoWeights();
};

TEST_F(ModelFiles, TakesAFileAPrefixOrAFolder) {
  dir.Write("net.v2.pdiparams", writer.CombinedWeights());
  dir.Write("._net.v2.pdmodel", "resource fork");
  EXPECT_TRUE(Runs(dir.Write("net.v2.pdmodel", writer.Program())));
  EXPECT_TRUE(Runs(dir.path() / "net.v2"));
  EXPECT_TRUE(Runs(dir.path()));
  dir.Write("other.pdmodel", writer.Program());
  EXPECT_TRUE(Refused("several programs (net.v2.pdmodel, other.pdmodel)"));
}

TEST_F(ModelFiles, FindsTheCombinedWeightsOfAnOldFolderUnderAnyName) {
  dir.Write("__model__", writer.Program());
  dir.Write("notes.txt", "these are not the weights");
  EXPECT_TRUE(Refused("there are no weights"));
  dir.Write("my weights", writer.CombinedWeights());
  EXPECT_TRUE(Runs(dir.path()));
  dir.Write("older weights", writer.CombinedWeights());
  EXPECT_TRUE(Refused("several files hold weights (my weights, older weights)"));
}

TEST_F(ModelFiles, ReadsOneFileForEachVariable) {
  writer = TwoWeights("layer/w");
  dir.Write("__model__", writer.Program());
  for (const auto& [name, record] : writer.records()) dir.Write(name, record);
  EXPECT_TRUE(Runs(dir.path()));
  std::filesystem::remove(dir.path() / "w_10");
  EXPECT_TRUE(Refused("w_10: No such file"));
}

TEST_F(ModelFiles, TakesAnyWeightNameInACombinedFile) {
  writer = TwoWeights("/conv/w");
  dir.Write("__model__", writer.Program());
  dir.Write("__params__", writer.CombinedWeights());
  EXPECT_TRUE(Runs(dir.path()));
}

TEST_F(ModelFiles, KeepsWeightNamesInsideTheFolder) {
  for (const std::string& name : {std::string("../w"), (dir.path() / "w").string()}) {
    writer = TwoWeights(name);
    dir.Write("w", writer.records().at(name));
    dir.Write("inner/w_10", writer.records().at("w_10"));
    const auto model = dir.Write("inner/__model__", writer.Program());
    EXPECT_TRUE(Throws(ErrorKind::kFile, "leads outside", [&] { Program::Load(model); }));
  }
}

TEST_F(ModelFiles, ChecksEachRecordAgainstItsVariable) {
  dir.Write("m.pdmodel", writer.Program());
  EXPECT_TRUE(Refused("the weights are missing"));
  const std::string weights = writer.CombinedWeights();
  for (size_t length = 1; length < weights.size(); ++length) {
    dir.Write("m.pdiparams", weights.substr(0, length));
    EXPECT_TRUE(Refused("cut short")) << length;
  }
  dir.Write("m.pdiparams", weights + weights);
  EXPECT_TRUE(Refused("after the last weight"));
  dir.Write("m.pdiparams", ProgramWriter().Weight("other", Iota({3})).CombinedWeights());
  EXPECT_TRUE(
      Refused("weight 'w_10': the program declares float32[1], but the file has float32[3]"));
}

TEST_F(ModelFiles, SaysWhatAForeignFileIs) {
  const std::vector<std::pair<std::string, std::string>> files = {
      {"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"},
      {R"({"base_code": {"magic": "pir"}})", "Paddle 3"},
      {"\x80\x04\x95", "pickle"},
      {"\x08\x07\x12\x04onnx", "ONNX"},
      {"", "is empty"},
      {writer.Program().substr(0, 40), "damaged"}};
  for (const auto& [contents, verdict] : files) {
    dir.Write("m.pdmodel", contents);
    EXPECT_TRUE(Refused(verdict)) << verdict;
  }
}

TEST_F(ModelFiles, NoDamagedByteCrashes) {
  Random random(7);
  int refused = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    std::array files = {writer.Program(), writer.CombinedWeights()};
    std::string& damaged = files[trial % 3 / 2];
    damaged[random.Int(0, std::ssize(damaged) - 1)] = static_cast<char>(random.Bits());
    dir.Write("m.pdiparams", files[1]);
    try {
      Program::Load(dir.Write("m.pdmodel", files[0])).Run({});
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 750);
}

}  // namespace
}  // namespace opferry::test
