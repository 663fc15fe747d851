#include <unordered_map>

#include "phi/layout/strides.h"
#include "phi/ops/permute.h"
#include "phi/plan/passes/draft.h"
#include "phi/plan/passes/passes.h"

namespace opferry::phi::plan {
namespace {

// The same values, read from the input of the permute that wrote them, if strides can show that.
std::optional<Tensor> BeforePermute(const Tracer& tracer, const Tensor& x) {
  const Call* const producer = tracer.Producer(x);
  const PermuteAttrs* const attrs = producer != nullptr ? producer->As<ops::Permute>() : nullptr;
  if (attrs == nullptr) return std::nullopt;
  const Tensor source = Permuted(producer->input(0), attrs->perm);
  const std::optional<Ints> strides = ViewStrides(source.shape(), source.strides(), x.shape());
  return strides ? std::optional(source.AsStrided(x.shape(), *strides)) : std::nullopt;
}

}  // namespace

void MergePermutes(Tracer& tracer) {
  std::unordered_map<std::string, Tensor> made;
  tracer.Rewrite([&](const Call& call) -> std::optional<Tensor> {
    const PermuteAttrs* const attrs = call.As<ops::Permute>();
    if (attrs == nullptr) return std::nullopt;
    if (const Tensor view = Permuted(call.input(0), attrs->perm); view.dense()) return view;
    const std::optional<Tensor> earlier = BeforePermute(tracer, call.input(0));
    const Tensor view = Permuted(earlier.value_or(call.input(0)), attrs->perm);
    if (view.dense()) return view;
    const auto [entry, is_new] = made.emplace(ViewKey(view), call.output());
    if (is_new && !earlier) return std::nullopt;
    if (is_new) entry->second = Permute(tracer, *earlier, attrs->perm);
    return entry->second;
  });
}

}  // namespace opferry::phi::plan
