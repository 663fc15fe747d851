#include <algorithm>

#include "phi/ops/batch_norm.h"
#include "phi/ops/concat.h"
#include "phi/ops/permute.h"
#include "phi/ops/pool2d.h"
#include "phi/ops/resize2d.h"
#include "phi/ops/softmax.h"
#include "phi/plan/passes/draft.h"
#include "phi/plan/passes/passes.h"

namespace opferry::phi::plan {
namespace {

bool WasChannelsLast(const Tracer& tracer, const Tensor& tensor) {
  const Call* const producer = tracer.Producer(tensor);
  const PermuteAttrs* const attrs = producer != nullptr ? producer->As<ops::Permute>() : nullptr;
  return attrs != nullptr && attrs->perm == kToChannelsFirst &&
         producer->output().shape() == tensor.shape();
}

Tensor ToChannelsLast(Tracer& tracer, const Tensor& tensor) {
  Ints shape = Ints::Filled(4 - tensor.rank(), 1);
  for (const int64_t extent : tensor.shape()) shape.push_back(extent);
  return Permute(tracer, Reshaped(tracer, tensor, shape), kToChannelsLast);
}

template <class Op>
bool MoveAxis(const Call& call, Draft& draft) {
  const auto* const attrs = call.As<Op>();
  if (attrs != nullptr) draft.attr("axis") = kToChannelsFirst[attrs->axis];
  return attrs != nullptr;
}

template <class Op>
bool SetChannelsLast(const Call& call, Draft& draft) {
  const auto* const attrs = call.As<Op>();
  if (attrs == nullptr || attrs->channels_last) return false;
  draft.attr("channels_last") = true;
  return true;
}

}  // namespace

void CarryChannelsLast(Tracer& tracer) {
  tracer.Rewrite([&](const Call& call) -> std::optional<Tensor> {
    if (call.op == nullptr || call.outputs.size() != 1 || call.output().rank() != 4) {
      return std::nullopt;
    }
    const bool elementwise = call.op->def().elementwise;
    // The other ops have their images in the first input.
    const size_t images =
        elementwise ? call.inputs.size() : std::min<size_t>(call.inputs.size(), 1);
    const auto has_one = [&](const std::vector<Tensor>& list) {
      return std::ranges::any_of(list, [&](const Tensor& x) { return WasChannelsLast(tracer, x); });
    };
    if (std::ranges::none_of(std::span(call.inputs).first(images), has_one)) return std::nullopt;
    Draft draft(call);
    if (!elementwise && !MoveAxis<ops::Concat>(call, draft) &&
        !MoveAxis<ops::BatchNorm>(call, draft) && !MoveAxis<ops::Softmax>(call, draft) &&
        !SetChannelsLast<ops::Pool2d>(call, draft) &&
        !SetChannelsLast<ops::Resize2d>(call, draft)) {
      return std::nullopt;
    }
    for (std::vector<Tensor>& list : std::span(draft.inputs()).first(images)) {
      for (Tensor& input : list) input = ToChannelsLast(tracer, input);
    }
    return Permute(tracer, draft.Run(tracer), kToChannelsFirst);
  });
}

}  // namespace opferry::phi::plan
