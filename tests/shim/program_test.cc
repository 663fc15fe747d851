#include "fluid_compat/program.h"

#include <thread>

#include "phi/core/registry.h"
#include "tests/support/files.h"
#include "tests/support/program_writer.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using fluid_compat::Program;

Program Load(const ProgramWriter& writer) {
  const TempDir dir;
  dir.Write("m.pdiparams", writer.CombinedWeights());
  return Program::Load(dir.Write("m.pdmodel", writer.Program()));
}

ProgramWriter WithInput(const Ints& shape = {-1}) {
  return ProgramWriter().Feed("x", DType::kFloat32, shape);
}

ProgramWriter& AddScale(ProgramWriter& writer, const std::string& from, const std::string& to,
                        float factor) {
  return writer.Op("scale", {{"X", {from}}}, {{"Out", {to}}}, {FloatAttr("scale", factor)});
}

TEST(Program, OrdersFeedsByPositionAndLetsOpsOverwriteVariables) {
  ProgramWriter writer = WithInput().Feed("y", DType::kFloat32, {-1});
  AddScale(writer, "x", "x", 2).Fetch("x");
  AddScale(writer, "x", "x", 5)
      .Op("elementwise_add", {{"X", {"x"}}, {"Y", {"y"}}}, {{"Out", {"y"}}})
      .Fetch("y")
      .Fetch("x");
  const Program program = Load(writer);
  EXPECT_EQ(program.feeds()[0].name, "x");
  const Tensor x = Vector<float>({1, 2});
  const std::vector<Tensor> results = program.Run({{"x", x}, {"y", Vector<float>({100, 200})}});
  EXPECT_TRUE(SameBits(results.at(0), Vector<float>({2, 4})));
  EXPECT_TRUE(SameBits(results.at(1), Vector<float>({110, 220})));
  EXPECT_TRUE(SameBits(results.at(2), Vector<float>({10, 20})));
  EXPECT_TRUE(SameBits(x, Vector<float>({1, 2})));
}

TEST(Program, ResultsShareNoMemoryWithFeedsOrWeights) {
  const Program program = Load(WithInput()
                                   .Weight("w", Iota({2, 1}))
                                   .Op("squeeze2", {{"X", {"w"}}}, {{"Out", {"v"}}})
                                   .Fetch("v")
                                   .Fetch("x"));
  const Tensor x = Iota({2});
  for (const Tensor& result : program.Run({{"x", x}})) result.data<float>()[0] = 99;
  for (const Tensor& result : program.Run({{"x", x}})) EXPECT_TRUE(SameBits(result, Iota({2})));
}

TEST(Program, TakesAttributesOfDriftedTypesAndFromVariables) {
  const Program program =
      Load(WithInput({1, 2, 1})
               .Weight("axes", Vector<int64_t>({-1}))
               .Op("squeeze2", {{"X", {"x"}}}, {{"Out", {"a"}}, {"XShape", {"s"}}},
                   {VarAttr("axes", "axes")})
               .Op("stack", {{"X", {"a", "a"}}}, {{"Y", {"b"}}}, {LongAttr("axis", -1)})
               .Op("scale", {{"X", {"b"}}, {"ScaleTensor", {}}}, {{"Out", {"c"}}},
                   {IntAttr("scale", 3), IntAttr("bias_after_scale", 1)})
               .Fetch("c")
               .Fetch("s"));
  const std::vector<Tensor> results = program.Run({{"x", Iota({1, 2, 1})}});
  EXPECT_TRUE(SameBits(results[0], Make<float>({1, 2, 2}, {0, 0, 3, 3})));
  EXPECT_EQ(results[1].shape(), (Ints{0, 1, 2, 1}));
}

TEST(Program, ReportsEverythingUnsupportedAtOnce) {
  const ProgramWriter writer = WithInput()
                                   .Feed("words", DType::kInt64, {-1, 1}, 1)
                                   .Feed("wide", DType::kFloat64, {-1})
                                   .Op("mystery", {{"X", {"x"}}}, {{"Out", {"a"}}})
                                   .Op("mystery", {{"X", {"a"}}}, {{"Out", {"b"}}})
                                   .Op("conv2d", {{"Input", {"b"}}, {"ResidualData", {"x"}}},
                                       {{"Output", {"c"}}}, {IntAttr("fuse_relu", 1)})
                                   .Op("stack", {{"X", {"c"}}}, {{"Y", {"d"}}, {"Extra", {"e"}}},
                                       {StringAttr("axis", "last"), IntAttr("novel", 1)})
                                   .Op("softmax", {{"X", {"wide"}}}, {{"Out", {"f"}}})
                                   .Op("while", {}, {}, {BlockAttr("sub_block")})
                                   .Fetch("d");
  for (const char* line :
       {"mystery (2 ops): no spec maps this op",
        "conv2d (1 op): attribute fuse_relu is 1, and only false is supported",
        "input ResidualData is not supported", "input Filter is missing",
        "attribute novel is not supported", "attribute axis: 'last' has the wrong type",
        "output Extra is not supported", "softmax (1 op): dtype float64 has no kernel",
        "sub-blocks are not supported", "LoD input is not supported"}) {
    EXPECT_TRUE(Throws(ErrorKind::kUnsupported, line, [&] { Load(writer); })) << line;
  }
}

TEST(Program, RefusesBrokenDataFlow) {
  ProgramWriter cycle = WithInput();
  AddScale(AddScale(cycle, "b", "a", 1), "a", "b", 1).Fetch("b");
  EXPECT_TRUE(Throws(ErrorKind::kFile, "op 1 (scale X=b -> Out=a): variable 'b' is not a feed",
                     [&] { Load(cycle); }));
  EXPECT_TRUE(Throws(ErrorKind::kFile, "no fetch op", [&] { Load(WithInput()); }));
  EXPECT_TRUE(Throws(ErrorKind::kUnsupported, "takes one variable, not 2", [&] {
    Load(WithInput().Op("scale", {{"X", {"x", "x"}}}, {{"Out", {"y"}}}).Fetch("y"));
  }));
  const auto unique = [] {
    return WithInput().Op("unique", {{"X", {"x"}}}, {{"Out", {"y"}}, {"Counts", {"n"}}});
  };
  EXPECT_TRUE(Throws(ErrorKind::kFile, "variable 'n' is not", [&] { Load(unique().Fetch("n")); }));
}

TEST(Program, NamesTheStepThatFails) {
  const Program program =
      Load(WithInput()
               .Op("unstack", {{"X", {"x"}}}, {{"Y", {"a", "@EMPTY@"}}}, {IntAttr("num", 2)})
               .Fetch("a"));
  EXPECT_TRUE(SameBits(program.Run({{"x", Vector<float>({7, 8})}})[0], Make<float>({}, {7})));
  EXPECT_TRUE(Throws(
      ErrorKind::kValue,
      "op 1 (unstack X=x -> Y=a,@EMPTY@): output Y has 2 variables, but the op gives 3", [&] {
        program.Run({{"x", Iota({3})}});
      }));
}

TEST(Program, ChecksAndConvertsFeeds) {
  const Program program = Load(WithInput({1}).Feed("n", DType::kInt32, {-1}).Fetch("x").Fetch("n"));
  const Tensor n = Vector<int64_t>({5});
  const std::vector<Tensor> results =
      program.Run({{"x", Vector<double>({0.1, 2})}, {"n", Vector<float>({3})}});
  EXPECT_TRUE(SameBits(results[0], Vector<float>({0.1F, 2})));
  EXPECT_TRUE(SameBits(results[1], Vector<int32_t>({3})));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "needs these inputs:\n  x: float32[1]", [&] {
    program.Run({{"n", n}});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "no input 'xx'; did you mean 'x'?", [&] {
    program.Run({{"xx", n}, {"n", n}});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "input 'x': shape [1, 1] does not have the 1 axes", [&] {
    program.Run({{"x", Iota({1, 1})}, {"n", n}});
  }));
  EXPECT_TRUE(
      Throws(ErrorKind::kType, "int32 is needed, and it cannot hold the float32 value 0.5", [&] {
        program.Run({{"x", n}, {"n", Vector<float>({0.5})}});
      }));
}

TEST(Program, RunsOnADeviceAndFromSeveralThreads) {
  const Program program = Load(WithInput()
                                   .Weight("i", Vector<int32_t>({2, 0}))
                                   .Op("gather", {{"X", {"x"}}, {"Index", {"i"}}}, {{"Out", {"y"}}})
                                   .Fetch("y"));
  const phi::Context device{&phi::Registry::Global().FindDevice("emulated")};
  const Tensor result = program.Run({{"x", Iota({3})}}, device)[0];
  EXPECT_EQ(&result.device(), device.device);
  EXPECT_TRUE(SameBits(result, Vector<float>({2, 0})));
  EXPECT_TRUE(
      Throws(ErrorKind::kIndex, "op 1 (gather Index=i X=x -> Out=y): gather: index[0] = 2", [&] {
        program.Run({{"x", Iota({2})}}, device);
      }));

  std::vector<std::jthread> threads;
  for (const float offset : {1.0F, 2.0F, 3.0F, 4.0F}) {
    threads.emplace_back([&, offset] {
      for (int run = 0; run < 200; ++run) {
        EXPECT_TRUE(SameBits(program.Run({{"x", Vector<float>({offset, 0, 9})}})[0],
                             Vector<float>({9, offset})));
      }
    });
  }
}

}  // namespace
}  // namespace opferry::test
