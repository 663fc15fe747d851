#include "tests/gpu/emulated_gpu.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "phi/backends/gpu/portable/arange.h"
#include "phi/backends/gpu/portable/copy.h"
#include "phi/backends/gpu/portable/indexed_add.h"
#include "phi/backends/gpu/portable/indexed_copy.h"
#include "phi/backends/gpu/portable/unique.h"
#include "phi/ops.h"
#include "tests/gpu/host_executor.h"

namespace opferry::test {
namespace {

using namespace phi;

constexpr std::string_view kName = "emulated";

class EmulatedDevice final : public gpu::DeferringDevice {
 public:
  std::string_view name() const override { return kName; }

  Buffer Allocate(size_t bytes, Stream /*stream*/) override {
    // Not the host's cache, whose spare bytes would hide an overrun from AddressSanitizer.
    void* data = nullptr;
    if (posix_memalign(&data, 16, std::max<size_t>(bytes, 1)) != 0) {
      throw Error(ErrorKind::kMemory, "out of memory on the emulated GPU");
    }
    std::memset(data, HostExecutor::kUnsetByte, bytes);
    return {data, std::shared_ptr<void>(data, std::free)};
  }
  void CopyFromHost(void* destination, const void* source, size_t bytes, Stream stream) override {
    Read(destination, source, bytes, stream);
  }
  void Copy(const CopyBatch& batch, Stream stream) override {
    gpu::RunCopy(HostExecutor({this, stream}), batch);
  }

 private:
  void Read(void* destination, const void* source, size_t bytes, Stream stream) override {
    HostExecutor({this, stream}).CopyBytes(destination, source, bytes);
  }
  void Wait(Stream /*stream*/) override {}
};

void Arange(const Context& ctx, const ArangeAttrs& attrs, const TensorView& out) {
  gpu::Arange(HostExecutor(ctx), attrs.start, attrs.step, out);
}

void Unique(const Context& ctx, const TensorView& x, const UniqueAttrs& attrs,
            const BoundedOutput& out, const BoundedOutput& index, const TensorView* inverse,
            const BoundedOutput& counts) {
  gpu::Unique(HostExecutor(ctx), x, attrs.axis, attrs.sorted, {out, index, inverse, counts});
}

IndexPlan PlanSlices(const TensorView& x, const TensorView& index, int64_t axis,
                     const Ints& /*result_shape*/) {
  return PlanSliceGather(x, index, axis);
}

// `kAxis` points to the member of the op's attributes that holds the axis.
template <class Op, auto kPlan, auto kAxis, class Attrs>
void Gather(const Context& ctx, const TensorView& x, const TensorView& index, const Attrs& attrs,
            const TensorView& out) {
  const IndexPlan plan = kPlan(x, index, attrs.*kAxis, out.shape());
  gpu::IndexedCopy(HostExecutor(ctx), Op::kName, plan, x, index, out);
}

template <class Op, auto kPlan, auto kAxis, class Attrs>
void GatherGrad(const Context& ctx, const TensorView& /*x*/, const TensorView& index,
                const TensorView& out_grad, const Attrs& attrs, const TensorView& x_grad) {
  const IndexPlan plan = kPlan(x_grad, index, attrs.*kAxis, out_grad.shape());
  gpu::IndexedAdd(HostExecutor(ctx), Op::kName, plan, out_grad, index, x_grad);
}

template <class Op, auto kPlan, auto kAxis>
void AddGather(Module& module) {
  module.AddKernel<Op>(kName, kAllDTypes, Gather<Op, kPlan, kAxis>);
}

template <class Op, auto kPlan, auto kAxis>
void AddGatherGrad(Module& module) {
  module.AddKernel<Op>(kName, kIntegerDTypes | kFloatDTypes | kComplexDTypes,
                       GatherGrad<Op, kPlan, kAxis>);
}

}  // namespace

void RegisterEmulatedGpu(Registry& registry) {
  static auto* const device = new EmulatedDevice;
  Module module;
  module.backends.push_back({kName, device});
  module.AddKernel<ops::Arange>(kName, kRealDTypes, Arange);
  module.AddKernel<ops::Unique>(kName, kRealDTypes, Unique);
  AddGather<ops::Gather, PlanSlices, &GatherAttrs::axis>(module);
  AddGather<ops::TakeAlongAxis, PlanElementGather, &TakeAlongAxisAttrs::axis>(module);
  AddGather<ops::DimGather, PlanElementGather, &DimGatherAttrs::dim>(module);
  AddGatherGrad<ops::GatherGrad, PlanSlices, &GatherGradAttrs::axis>(module);
  AddGatherGrad<ops::TakeAlongAxisGrad, PlanElementGather, &TakeAlongAxisGradAttrs::axis>(module);
  AddGatherGrad<ops::DimGatherGrad, PlanElementGather, &DimGatherGradAttrs::dim>(module);
  module.AddKernel<ops::Permute>(kName, kAllDTypes, PermuteKernel);
  module.AddKernel<ops::PermuteGrad>(kName, kAllDTypes, PermuteGradKernel);
  module.AddKernel<ops::Stack>(kName, kAllDTypes, StackKernel);
  module.AddKernel<ops::StackGrad>(kName, kAllDTypes, StackGradKernel);
  module.AddKernel<ops::Unstack>(kName, kAllDTypes, UnstackKernel);
  module.AddKernel<ops::UnstackGrad>(kName, kAllDTypes, UnstackGradKernel);
  module.AddKernel<ops::Concat>(kName, kAllDTypes, ConcatKernel);
  module.AddKernel<ops::Split>(kName, kAllDTypes, SplitKernel);
  module.AddKernel<ops::Slice>(kName, kAllDTypes, SliceKernel);
  module.AddKernel<ops::SliceUpdate>(kName, kAllDTypes, SliceUpdateKernel);
  module.AddKernel<ops::BroadcastTo>(kName, kAllDTypes, BroadcastToKernel);
  module.AddKernel<ops::Tile>(kName, kAllDTypes, TileKernel);
  module.AddKernel<ops::Full>(kName, kAllDTypes, FullKernel);
  module.AddKernel<ops::FromValues>(kName, kAllDTypes, FromValuesKernel);
  registry.Add(module);
}

}  // namespace opferry::test
