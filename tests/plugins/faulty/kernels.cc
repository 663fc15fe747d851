// Planted faults, which verify and the conformance checks must catch.
#include <algorithm>

#include "fluid_compat/plugin.h"
#include "phi/core/copy.h"
#include "phi/core/registry.h"
#include "phi/ops.h"
#include "phi/ops/count.h"
#include "phi/ops/square.h"
#include "phi/ops/square_grad.h"

namespace opferry::phi {
namespace {

template <class Tag>
auto Right(Backend backend = Backend::kCpu) {
  return Registry::Global().Op<Tag>().Find(backend, DType::kFloat32);
}

void GatherOffByOne(const Context& ctx, const TensorView& x, const TensorView& index,
                    const GatherAttrs& attrs, const TensorView& out) {
  const Tensor before = Tensor::Empty(index.shape(), index.dtype());
  Copy(ctx, index, before);
  Right<ops::Gather>()(ctx, x, scale(before, 1, -1), attrs, out);
}

void UniqueWithSwappedOutputs(const Context& ctx, const TensorView& x, const UniqueAttrs& attrs,
                              const BoundedOutput& out, const BoundedOutput& index,
                              const TensorView* inverse, const BoundedOutput& counts) {
  Right<ops::Unique>()(ctx, x, attrs, out, counts, inverse, index);
}

void ScaleIgnoringBias(const Context& ctx, const TensorView& x, const ScaleAttrs& attrs,
                       const TensorView& out) {
  Right<ops::Scale>()(ctx, x, {.factor = attrs.factor}, out);
}

void PermuteIgnoringStrides(const Context& ctx, const TensorView& x, const PermuteAttrs& attrs,
                            const TensorView& out) {
  if (x.dense()) return Right<ops::Permute>()(ctx, x, attrs, out);
  CopyStrided(ctx, x, Ints::Filled(x.rank(), 0), out);
}

void AddSkippingAnElement(const Context& ctx, const TensorView& x, const TensorView& y,
                          const AddAttrs& attrs, const TensorView& out) {
  const float found = *out.data<float>();
  Right<ops::Add>()(ctx, x, y, attrs, out);
  *out.data<float>() = found;
}

void SoftmaxOverItsInput(const Context& ctx, const TensorView& x, const SoftmaxAttrs& attrs,
                         const TensorView& out) {
  Right<ops::Softmax>(Backend::kOneDnn)(ctx, x, attrs, out);
  *x.data<float>() += 1;
}

}  // namespace

void CountKernel(const CpuContext& /*ctx*/, const TensorView& x, const CountAttrs& /*attrs*/,
                 const TensorView& out) {
  *out.data<int32_t>() = static_cast<int32_t>(x.numel());
}

void SquareGradKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& out_grad,
                      const SquareGradAttrs& /*attrs*/, const TensorView& x_grad) {
  std::transform(x.data<float>(), x.data<float>() + x.numel(), out_grad.data<float>(),
                 x_grad.data<float>(), std::multiplies<>());
}

void SquareKernel(const CpuContext& ctx, const TensorView& x, const SquareAttrs& /*attrs*/,
                  const TensorView& out) {
  SquareGradKernel(ctx, x, x, {}, out);
}

}  // namespace opferry::phi

void opferry::fluid_compat::ExtendPlugin(Plugin& plugin) {
  phi::Module& module = plugin.module;
  const DTypeSet floats{DType::kFloat32};
  module.backends.push_back({"faulty", &phi::Host()});
  module.AddKernel<phi::ops::Gather>("faulty", floats, phi::GatherOffByOne);
  module.AddKernel<phi::ops::Unique>("faulty", floats, phi::UniqueWithSwappedOutputs);
  module.AddKernel<phi::ops::Scale>("faulty", floats, phi::ScaleIgnoringBias);
  module.AddKernel<phi::ops::Permute>("faulty", floats, phi::PermuteIgnoringStrides);
  module.AddKernel<phi::ops::Add>("faulty", floats, phi::AddSkippingAnElement);
  module.AddKernel<phi::ops::Softmax>("faulty", floats, phi::SoftmaxOverItsInput);
}
