#include "fluid_compat/accounting.h"

#include <algorithm>
#include <array>
#include <set>

#include "fluid_compat/conversions.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat {
namespace {

constexpr auto kBookkeeping = std::to_array<std::string_view>(
    {// Notes on where the op came from.
     "op_role", "op_role_var", "op_namescope", "op_callstack", "op_device",
     "@ENABLE_CACHE_RUNTIME_CONTEXT@",
     // Hints for Paddle's backends.
     "use_mkldnn", "use_onednn", "use_cudnn", "mkldnn_data_type", "use_quantizer", "use_addto",
     "workspace_size_MB", "exhaustive_search", "x_data_format", "y_data_format",
     // Statistics for a later quantisation.
     "with_quant_attr", "skip_quant", "quantization_type", "activation_bits", "out_threshold",
     "bit_length"});

// Such as X0_threshold: the range seen in a slot's variable.
bool IsSlotThreshold(std::string_view attr) {
  constexpr std::string_view kEnding = "_threshold";
  if (!attr.ends_with(kEnding)) return false;
  attr.remove_suffix(kEnding.size());
  return !attr.empty() && attr.front() >= 'A' && attr.front() <= 'Z' && attr.back() >= '0' &&
         attr.back() <= '9';
}

}  // namespace

bool HasXShape(std::string_view type) {
  constexpr auto kTypes = std::to_array<std::string_view>(
      {"transpose2", "reshape2", "squeeze2", "unsqueeze2", "flatten2", "flatten_contiguous_range"});
  return std::find(kTypes.begin(), kTypes.end(), type) != kTypes.end();
}

bool IsBookkeeping(std::string_view attr, const LegacyAttr& value) {
  // Ops are migrated in their inference form. Turned off, this flag asks some for other arithmetic.
  if (attr == "is_test") return SameValue(value, true);
  return IsSlotThreshold(attr) ||
         std::find(kBookkeeping.begin(), kBookkeeping.end(), attr) != kBookkeeping.end();
}

std::vector<std::string> FindUnaccounted(const OpDesc& op, const Mapping& mapping,
                                         const std::vector<std::string_view>& rewrite_reads) {
  std::set<std::string, std::less<>> inputs(mapping.ignore.begin(), mapping.ignore.end());
  std::set<std::string_view> attrs(mapping.ignore);
  std::set<std::string_view> outputs(mapping.drop);
  attrs.insert(rewrite_reads.begin(), rewrite_reads.end());
  for (const std::string_view name : mapping.ignore) {
    inputs.insert(fmt::format("{}{}", kTensorAttrPrefix, name));
  }
  for (const ArgMapping& arg : mapping.args) {
    for (const Source& source : arg.sources) {
      const bool is_attr = source.kind == SourceKind::kAttr;
      if (is_attr) attrs.insert(source.name);
      inputs.insert(fmt::format("{}{}", is_attr ? kTensorAttrPrefix : "", source.name));
    }
  }
  for (const Pin& pin : mapping.when) attrs.insert(pin.attr);
  for (const OutputMapping& output : mapping.outputs) outputs.insert(output.slot);
  if (HasXShape(op.type)) outputs.insert(kXShapeSlot);

  std::vector<std::string> problems;
  for (const Pin& pin : mapping.expect) {
    attrs.insert(pin.attr);
    const auto found = op.attrs.find(pin.attr);
    if (found != op.attrs.end() && !SameValue(found->second, pin.value())) {
      problems.push_back(fmt::format("attribute {} is {}, and only {} is supported", pin.attr,
                                     ToString(found->second), pin.value()));
    }
  }
  for (const auto& [name, value] : op.attrs) {
    if (!attrs.contains(name) && !IsBookkeeping(name, value)) {
      problems.push_back(fmt::format("attribute {} is not supported", name));
    }
  }
  for (const auto& [slot, variables] : op.inputs) {
    if (!inputs.contains(slot)) problems.push_back(fmt::format("input {} is not supported", slot));
  }
  for (const auto& [slot, variables] : op.outputs) {
    if (!outputs.contains(slot)) {
      problems.push_back(fmt::format("output {} is not supported", slot));
    }
  }
  return problems;
}

}  // namespace opferry::fluid_compat
