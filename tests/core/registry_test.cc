#include "phi/core/registry.h"

#include "phi/ops/gather.h"
#include "phi/ops/permute.h"
#include "phi/ops/scale.h"
#include "phi/ops/softmax.h"
#include "phi/ops/unique.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using phi::Backend;
using phi::Registry;

phi::Device& Emulated() { return Registry::Global().FindDevice("emulated"); }

TEST(Registry, TypedHandleGivesTheKernelItself) {
  const auto gather = Registry::Global().Op<phi::ops::Gather>();
  const Tensor out = Iota({2});
  gather.Find(Backend::kCpu, DType::kFloat32)({}, Vector<float>({5, 6, 7}), Vector<int32_t>({2, 0}),
                                              {.axis = 0}, out);
  EXPECT_TRUE(SameBits(out, Vector<float>({7, 5})));
  EXPECT_EQ(gather.Find(Backend::kOneDnn, DType::kFloat32), nullptr);
}

TEST(Registry, BoxedCallTakesNamesAndSplicesLists) {
  const Registry& registry = Registry::Global();
  const Tensor x = Iota({2, 2});
  EXPECT_TRUE(SameBits(registry.Op("gather").Call({}, {x, Vector<int64_t>({1})}, {{"axis", 1}})[0],
                       Make<float>({2, 1}, {1, 3})));
  EXPECT_EQ(registry.Op("stack").Call({}, {{x, x, x}})[0].shape(), (Ints{3, 2, 2}));
  EXPECT_EQ(registry.Op("unstack").Call({}, {x}).size(), 2);
  const auto unique = registry.Op("unique").Call({}, {x}, {{"return_counts", true}});
  EXPECT_FALSE(unique.at(1).defined());
  EXPECT_TRUE(SameBits(unique.at(3), Vector<int64_t>({1, 1, 1, 1})));
}

TEST(Registry, BoxedCallChecksItsArguments) {
  const phi::Operator& permute = Registry::Global().Op("permute");
  const Tensor x = Iota({2});
  EXPECT_TRUE(Throws(ErrorKind::kValue, "no op 'gahter'; did you mean 'gather'?",
                     [] { Registry::Global().Op("gahter"); }));
  EXPECT_TRUE(Throws(ErrorKind::kType, "permute: attribute 'perm' is required",
                     [&] { permute.Call({}, {x}); }));
  EXPECT_TRUE(Throws(ErrorKind::kType, "did you mean 'perm'?", [&] {
    permute.Call({}, {x}, {{"prem", 0}});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kType, "must be a list of integers, not 0.5", [&] {
    permute.Call({}, {x}, {{"perm", 0.5}});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kType, "takes 1 inputs, but got 2", [&] {
    permute.Call({}, {x, x}, {{"perm", 0}});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kType, "input 'x' takes one tensor, but got 0", [&] {
    permute.Call({}, {}, {{"perm", 0}});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "undefined tensor", [&] { phi::permute(Tensor(), 0); }));
}

TEST(Registry, AMissListsTheKeysThatExist) {
  EXPECT_TRUE(Throws(
      ErrorKind::kNoKernel,
      "softmax: there is no int32 kernel on cpu; the kernels are cpu (float32), onednn (float32)",
      [] { phi::softmax(Vector<int32_t>({1})); }));
  EXPECT_TRUE(Throws(ErrorKind::kNoKernel, "with backend onednn",
                     [] { phi::scale({.backend = Backend::kOneDnn}, Iota({1})); }));
  EXPECT_EQ(Registry::Global().Op("permute").Keys().at(1).backend_name, "onednn");
}

TEST(Registry, FallsBackToTheHostByPolicy) {
  const Tensor x = Random(1).Scatter(Iota({2, 2}), Emulated());
  testing::internal::CaptureStderr();
  const Tensor doubled =
      phi::scale({.device = &Emulated(), .fallback = phi::Fallback::kAllow}, x, 2);
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_EQ(&doubled.device(), &Emulated());
  EXPECT_TRUE(SameBits(doubled, Make<float>({2, 2}, {0, 2, 4, 6})));

  testing::internal::CaptureStderr();
  phi::scale_out({&Emulated()}, x, 3, 0, true, doubled);
  phi::scale(x);
  EXPECT_EQ(testing::internal::GetCapturedStderr(),
            "opferry: scale has no float32 kernel on emulated, so it runs on the host\n");
  EXPECT_TRUE(SameBits(doubled, Make<float>({2, 2}, {0, 3, 6, 9})));
  EXPECT_TRUE(Throws(ErrorKind::kNoKernel, "on emulated", [&] {
    phi::scale({.device = &Emulated(), .fallback = phi::Fallback::kError}, x);
  }));
}

TEST(Registry, RefusesInputsOnTwoDevices) {
  EXPECT_TRUE(Throws(ErrorKind::kValue, "input 'index' is on emulated, but the call runs on cpu",
                     [] { phi::gather(Iota({2}), Vector<int32_t>({0}).To(Emulated())); }));
}

TEST(Registry, ChecksTheCallersOutputs) {
  const Tensor x = Iota({2, 2});
  const auto into = [&](const Tensor& out) {
    return [&x, out] { phi::permute_out({}, x, {1, 0}, out); };
  };
  EXPECT_TRUE(Throws(ErrorKind::kValue, "must be float32[2, 2], not float32[4]", into(Iota({4}))));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "overlap", into(Iota({4}).AsStrided({2, 2}, {1, 1}))));
  const std::array<float, 4> constant{};
  EXPECT_TRUE(Throws(ErrorKind::kValue, "read-only",
                     into(Tensor::FromBlob(constant.data(), {2, 2}, {2, 1}, DType::kFloat32))));
}

TEST(Registry, AConflictAddsNothing) {
  Registry registry;
  phi::Module gather;
  phi::ops::Gather::AddTo(gather);
  registry.Add(gather);

  phi::Module module;
  module.backends.push_back({"other", &phi::Host()});
  phi::ops::Unique::AddTo(module);
  module.kernels.push_back(gather.kernels.front());
  EXPECT_TRUE(Throws(ErrorKind::kValue, "kernel (gather, cpu, bool) is registered already",
                     [&] { registry.Add(module); }));
  module.kernels.back().backend = "other";
  module.kernels.back().signature = "gather(x: Tensor) -> (out: Tensor)";
  EXPECT_TRUE(
      Throws(ErrorKind::kType, "was built for gather(x: Tensor)", [&] { registry.Add(module); }));
  EXPECT_EQ(registry.Ops().size(), 1);
  EXPECT_EQ(registry.Backends().size(), 3);

  module.kernels.pop_back();
  registry.Add(module);
  EXPECT_EQ(registry.Ops().back()->name(), "unique");
}

}  // namespace
}  // namespace opferry::test
