#include "tests/gpu/emulated_gpu.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <memory>
#include <vector>

#include "phi/backends/gpu/portable/arange.h"
#include "phi/backends/gpu/portable/copy/copy.h"
#include "phi/backends/gpu/portable/gather/indexed_add.h"
#include "phi/backends/gpu/portable/gather/indexed_copy.h"
#include "phi/backends/gpu/portable/unique/unique.h"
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
  void QueueFromHost(void* destination, const void* source, size_t bytes, Stream stream) override {
    gpu::Upload(HostExecutor({this, stream}), destination, source, static_cast<int64_t>(bytes));
  }
  void Copy(const CopyBatch& batch, Stream stream) override {
    gpu::RunCopy(HostExecutor({this, stream}), batch);
  }

 private:
  void Read(void* destination, const void* source, size_t bytes, Stream /*stream*/) override {
    ++CountsOfEmulatedGpu().waits;
    if (bytes > 0) std::memcpy(destination, source, bytes);
  }
  void Wait(Stream /*stream*/) override { ++CountsOfEmulatedGpu().waits; }
  gpu::FailureSite NewFailureSites(int count) override {
    return {failures_.emplace_back(count).data(), flags_.emplace_back(count).data()};
  }

  std::deque<std::vector<gpu::IndexFailure>> failures_;
  std::deque<std::vector<int>> flags_;
};

void CopyPicked(const Context& ctx, const gpu::Picking& picking, const TensorView& x,
                const TensorView& index, const TensorView& out) {
  gpu::IndexedCopy(HostExecutor(ctx), picking, x, index, out);
}

void Arange(const Context& ctx, const ArangeAttrs& attrs, const TensorView& out) {
  gpu::Arange(HostExecutor(ctx), attrs.start, attrs.step, out);
}

void Unique(const Context& ctx, const TensorView& x, const UniqueAttrs& attrs,
            const BoundedOutput& out, const BoundedOutput& index, const TensorView* inverse,
            const BoundedOutput& counts) {
  gpu::Unique(HostExecutor(ctx), x, attrs.axis, attrs.sorted, {out, index, inverse, counts},
              CopyPicked);
}

gpu::Picking PickSlices(std::string_view op, const TensorView& x, const TensorView& index,
                        int64_t axis, const Ints& /*result_shape*/) {
  return gpu::PickSlices(op, x, index, axis);
}

// `kAxis` points to the member of the op's attributes that holds the axis.
template <class Op, auto kPick, auto kAxis, class Attrs>
void Gather(const Context& ctx, const TensorView& x, const TensorView& index, const Attrs& attrs,
            const TensorView& out) {
  CopyPicked(ctx, kPick(Op::kName, x, index, attrs.*kAxis, out.shape()), x, index, out);
}

template <class Op, auto kPick, auto kAxis, class Attrs>
void GatherGrad(const Context& ctx, const TensorView& /*x*/, const TensorView& index,
                const TensorView& out_grad, const Attrs& attrs, const TensorView& x_grad) {
  const gpu::Picking picking = kPick(Op::kName, x_grad, index, attrs.*kAxis, out_grad.shape());
  gpu::IndexedAdd(HostExecutor(ctx), picking, out_grad, index, x_grad);
}

template <class Op, auto kPick, auto kAxis>
void AddGather(Module& module) {
  module.AddKernel<Op>(kName, kAllDTypes, Gather<Op, kPick, kAxis>);
}

template <class Op, auto kPick, auto kAxis>
void AddGatherGrad(Module& module) {
  module.AddKernel<Op>(kName, kIntegerDTypes | kFloatDTypes | kComplexDTypes,
                       GatherGrad<Op, kPick, kAxis>);
}

}  // namespace

EmulatedCounts& CountsOfEmulatedGpu() {
  static thread_local EmulatedCounts counts;
  return counts;
}

void RegisterEmulatedGpu(Registry& registry) {
  static auto* const device = new EmulatedDevice;
  Module module;
  module.backends.push_back({kName, device});
  module.AddKernel<ops::Arange>(kName, kRealDTypes, Arange);
  module.AddKernel<ops::Unique>(kName, kRealDTypes, Unique);
  AddGather<ops::Gather, PickSlices, &GatherAttrs::axis>(module);
  AddGather<ops::TakeAlongAxis, gpu::PickElements, &TakeAlongAxisAttrs::axis>(module);
  AddGather<ops::DimGather, gpu::PickElements, &DimGatherAttrs::dim>(module);
  AddGatherGrad<ops::GatherGrad, PickSlices, &GatherGradAttrs::axis>(module);
  AddGatherGrad<ops::TakeAlongAxisGrad, gpu::PickElements, &TakeAlongAxisGradAttrs::axis>(module);
  AddGatherGrad<ops::DimGatherGrad, gpu::PickElements, &DimGatherGradAttrs::dim>(module);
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
