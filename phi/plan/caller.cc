#include "phi/plan/caller.h"

#include <algorithm>

#include "infermeta/format.h"
#include "phi/core/registry.h"

namespace opferry::phi::plan {

Tensor Caller::Apply(std::string_view name, std::initializer_list<TensorList> inputs,
                     std::initializer_list<NamedAttribute> attrs) {
  const Operator& op = Registry::Global().Op(name);
  const InlineArray<TensorList, kMaxSlots> lists(op.def().inputs.size());
  if (inputs.size() > lists.size()) {
    Fail(ErrorKind::kType, "{} takes {} inputs, but got {}", name, lists.size(), inputs.size());
  }
  std::copy(inputs.begin(), inputs.end(), lists.begin());
  const AttributeValues values(op.def().attrs.size());
  for (const auto& [attr, value] : attrs) values[op.AttrIndex(attr)] = value;

  Context ctx = ctx_;
  ctx.backend.reset();
  const InlineArray<Tensor, kMaxSlots> results(op.def().outputs.size());
  std::vector<Tensor> list;
  Dispatch(ctx, op, lists.data(), values.data(), {results.data(), &list});
  return op.def().outputs[0].arity == Arity::kList ? list.at(0) : results[0];
}

}  // namespace opferry::phi::plan
