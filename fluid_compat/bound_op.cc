#include "fluid_compat/bound_op.h"

#include <algorithm>

#include "fluid_compat/accounting.h"
#include "fluid_compat/catalog.h"
#include "fluid_compat/conversions.h"
#include "infermeta/format.h"
#include "phi/core/registry.h"
#include "phi/layout/strides.h"

namespace opferry::fluid_compat {
namespace {

using phi::Tensor;

const Mapping* ChooseMapping(const OpDesc& desc, std::vector<std::string>& problems) {
  std::vector<std::string> conditions;
  for (const Mapping* mapping : Catalog::Global().MappingsOf(desc.type)) {
    const auto holds = [&](const Pin& pin) {
      const auto found = desc.attrs.find(pin.attr);
      return found != desc.attrs.end() && SameValue(found->second, pin.value());
    };
    const Pin* failed = std::find_if_not(mapping->when.begin(), mapping->when.end(), holds);
    if (failed == mapping->when.end()) return mapping;
    conditions.push_back(fmt::format("{} is {}", failed->attr, failed->value()));
  }
  problems.push_back(conditions.empty() ? kUnmapped
                                        : "it is mapped only where " + Join(conditions, " or "));
  return nullptr;
}

phi::Parameter ParameterNamed(const phi::OpDef& def, std::string_view name) {
  return *std::find_if(def.parameters.begin(), def.parameters.end(), [&](phi::Parameter p) {
    return (p.is_input ? def.inputs[p.index].name : def.attrs[p.index].name) == name;
  });
}

Tensor XShapeOf(const Tensor& x, phi::Device& device) {
  Ints shape = {0};
  for (const int64_t extent : x.shape()) shape.push_back(extent);
  return Tensor::FromBlob(static_cast<void*>(nullptr), shape, phi::DenseStrides(shape), x.dtype(),
                          device);
}

}  // namespace

std::optional<BoundOp> BoundOp::Bind(const OpDesc& desc, std::vector<std::string>& problems) {
  const Mapping* mapping = ChooseMapping(desc, problems);
  if (mapping == nullptr) return std::nullopt;
  BoundOp bound;
  bound.op_ = &phi::Registry::Global().Op(mapping->op);
  const Rewrite rewrite =
      mapping->rewrite.empty() ? Rewrite{} : Catalog::Global().RewriteNamed(mapping->rewrite);
  bound.rewrite_ = rewrite.apply;
  for (const std::string_view name : rewrite.reads) {
    if (const auto found = desc.attrs.find(name); found != desc.attrs.end()) {
      bound.rewrite_attrs_.insert(*found);
    }
    if (desc.inputs.contains(name)) bound.rewrite_attrs_.emplace(name, true);
  }

  std::vector<std::string> found = FindUnaccounted(desc, *mapping, rewrite.reads);
  bound.constants_.resize(bound.op_->def().attrs.size());
  for (const ArgMapping& arg : mapping->args) bound.BindArg(desc, arg, found);
  for (const OutputMapping& output : mapping->outputs) {
    bound.output_slots_.emplace_back(output.slot);
    bound.output_uses_.push_back({bound.op_->OutputIndex(output.target), output.flat});
  }
  if (desc.outputs.contains(kXShapeSlot) && desc.inputs.contains("X")) {
    bound.output_slots_.emplace_back(kXShapeSlot);
    bound.xshape_source_ = bound.UseSlot("X");
  }
  problems.insert(problems.end(), found.begin(), found.end());
  return found.empty() ? std::optional(std::move(bound)) : std::nullopt;
}

bool BoundOp::IsList(std::string_view output_slot) const {
  const size_t i = std::ranges::find(output_slots_, output_slot) - output_slots_.begin();
  return i < output_uses_.size() &&
         op_->def().outputs[output_uses_[i].output].arity == phi::Arity::kList;
}

std::optional<size_t> BoundOp::KeySlot() const {
  const phi::OpDef& def = op_->def();
  for (const auto& [slot, target, kind] : slot_uses_) {
    if (def.launch != nullptr && def.dispatch_on_input && target.is_input &&
        target.index == def.dispatch_index) {
      return slot;
    }
  }
  return std::nullopt;
}

size_t BoundOp::UseSlot(const std::string& name) {
  const size_t slot =
      std::find(input_slots_.begin(), input_slots_.end(), name) - input_slots_.begin();
  if (slot == input_slots_.size()) input_slots_.push_back(name);
  return slot;
}

bool BoundOp::BindSource(const OpDesc& desc, const Source& source, phi::Parameter target) {
  if (source.kind == SourceKind::kLiteral) {
    constants_[target.index] = source.literal();
    return true;
  }
  const bool is_attr = source.kind == SourceKind::kAttr;
  const std::string slot = fmt::format("{}{}", is_attr ? kTensorAttrPrefix : "", source.name);
  if (const auto found = desc.inputs.find(slot); found != desc.inputs.end()) {
    const bool takes_list = target.is_input
                                ? op_->def().inputs[target.index].arity == phi::Arity::kList
                                : is_attr || source.kind == SourceKind::kInput;
    if (!takes_list && found->second.size() != 1) {
      Fail(ErrorKind::kValue, "it takes one variable, not {}", found->second.size());
    }
    slot_uses_.push_back({UseSlot(slot), target, source.kind});
    return true;
  }
  const auto found = is_attr ? desc.attrs.find(source.name) : desc.attrs.end();
  if (found == desc.attrs.end()) return false;
  constants_[target.index] = ConvertAttr(found->second, op_->def().attrs[target.index].type);
  return !constants_[target.index].empty();
}

void BoundOp::BindArg(const OpDesc& desc, const ArgMapping& arg,
                      std::vector<std::string>& problems) {
  const phi::OpDef& def = op_->def();
  const phi::Parameter target = ParameterNamed(def, arg.target);
  std::vector<std::string> missing;
  for (const Source& source : arg.sources) {
    const std::string label =
        fmt::format("{} {}", source.kind == SourceKind::kAttr ? "attribute" : "input", source.name);
    try {
      if (BindSource(desc, source, target)) return;
    } catch (const Error& error) {
      return problems.push_back(fmt::format("{}: {}", label, error.what()));
    }
    missing.push_back(label);
  }
  if (target.is_input ? def.inputs[target.index].arity != phi::Arity::kOptional
                      : def.attrs[target.index].required) {
    problems.push_back(Join(missing, " or ") + " is missing");
  }
}

phi::Attribute BoundOp::ReadAttr(const SlotUse& use, const phi::TensorList& tensors,
                                 phi::Stream stream) const {
  if (use.kind == SourceKind::kDTypeOf) return tensors[0].dtype();
  if (use.kind == SourceKind::kShapeOf) return tensors[0].shape();
  return InContext(input_slots_[use.slot], [&] {
    return ConvertTensors(tensors, op_->def().attrs[use.target.index].type, stream);
  });
}

void BoundOp::Run(phi::plan::Caller& caller, std::span<const phi::TensorList> inputs,
                  phi::plan::Take take) const {
  const phi::Context& ctx = caller.context();
  if (inputs.size() != input_slots_.size()) {
    Fail(ErrorKind::kType, "{} slots are needed, not {}", input_slots_.size(), inputs.size());
  }
  for (size_t slot = 0; slot < inputs.size(); ++slot) {
    const auto defined = std::mem_fn(&Tensor::defined);
    if (inputs[slot].empty() || !std::all_of(inputs[slot].begin(), inputs[slot].end(), defined)) {
      Fail(ErrorKind::kValue, "input {} has no value", input_slots_[slot]);
    }
  }
  MappedCall call(caller, *op_, constants_, rewrite_attrs_);
  for (const SlotUse& use : slot_uses_) {
    const phi::TensorList& tensors = inputs[use.slot];
    if (use.target.is_input) {
      call.inputs_[use.target.index] = tensors;
    } else {
      call.attrs_[use.target.index] = ReadAttr(use, tensors, ctx.stream);
    }
  }
  if (rewrite_ != nullptr) rewrite_(call);
  call.Run();

  // Made first, since `take` may overwrite what the inputs refer to.
  Tensor xshape = xshape_source_ ? XShapeOf(inputs[*xshape_source_][0], *ctx.device) : Tensor();
  for (size_t slot = 0; slot < output_uses_.size(); ++slot) {
    const auto [output, flat] = output_uses_[slot];
    const bool is_list = op_->def().outputs[output].arity == phi::Arity::kList;
    const std::span<Tensor> tensors =
        is_list ? call.list_output_ : std::span(&call.outputs_[output], 1);
    for (Tensor& tensor : tensors) {
      if (flat && tensor.defined()) {
        tensor = tensor.Contiguous(ctx.stream).AsStrided({tensor.numel()}, {1});
      }
    }
    take(slot, tensors);
  }
  if (xshape_source_) take(output_uses_.size(), {&xshape, 1});
}

ByName<std::vector<Tensor>> BoundOp::RunByName(const phi::Context& ctx,
                                               const ByName<std::vector<Tensor>>& inputs) const {
  std::vector<phi::TensorList> lists(input_slots_.size());
  for (size_t i = 0; i < lists.size(); ++i) {
    if (const auto found = inputs.find(input_slots_[i]); found != inputs.end()) {
      lists[i] = found->second;
    }
  }
  ByName<std::vector<Tensor>> by_slot;
  Run(ctx, lists, [&](size_t slot, std::span<Tensor> tensors) {
    if (tensors.empty() || tensors[0].defined()) {
      by_slot[output_slots_[slot]].assign(tensors.begin(), tensors.end());
    }
  });
  return by_slot;
}

OpDesc DescribeCall(const std::string& type, const ByName<std::vector<Tensor>>& inputs,
                    const ByName<LegacyAttr>& attrs) {
  OpDesc desc{.type = type, .attrs = attrs};
  for (const auto& [slot, tensors] : inputs) {
    if (!tensors.empty()) desc.inputs[slot].resize(tensors.size());
  }
  if (HasXShape(type)) desc.outputs[std::string(kXShapeSlot)].resize(1);
  return desc;
}

bool IsListSlot(std::string_view type, std::string_view slot) {
  for (const Mapping* mapping : Catalog::Global().MappingsOf(type)) {
    const phi::OpDef& def = phi::Registry::Global().Op(mapping->op).def();
    for (const ArgMapping& arg : mapping->args) {
      const phi::Parameter target = ParameterNamed(def, arg.target);
      const bool is_list = target.is_input && def.inputs[target.index].arity == phi::Arity::kList;
      if (is_list && std::ranges::count(arg.sources, slot, &Source::name) > 0) return true;
    }
  }
  return false;
}

BoundOp BindOrThrow(const OpDesc& desc) {
  std::vector<std::string> problems;
  std::optional<BoundOp> bound = BoundOp::Bind(desc, problems);
  if (!bound) Fail(ErrorKind::kUnsupported, "legacy op {}: {}", desc.type, Join(problems, "; "));
  return *std::move(bound);
}

ByName<std::vector<Tensor>> CallLegacy(const std::string& type,
                                       const ByName<std::vector<Tensor>>& inputs,
                                       const ByName<LegacyAttr>& attrs, const phi::Context& ctx) {
  return BindOrThrow(DescribeCall(type, inputs, attrs)).RunByName(ctx, inputs);
}

}  // namespace opferry::fluid_compat
