#include "fluid_compat/rewrite.h"

#include <algorithm>
#include <utility>

#include "fluid_compat/conversions.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat {

MappedCall::MappedCall(phi::plan::Caller& caller, const phi::Operator& op,
                       std::span<const phi::Attribute> attrs,
                       const ByName<LegacyAttr>& legacy_attrs)
    : caller_(caller),
      op_(op),
      legacy_attrs_(legacy_attrs),
      inputs_(op.def().inputs.size()),
      changed_inputs_(inputs_.size()),
      attrs_(attrs.size()),
      outputs_(op.def().outputs.size()) {
  std::copy(attrs.begin(), attrs.end(), attrs_.begin());
}

phi::Tensor& MappedCall::input(std::string_view name) {
  const size_t i = op_.InputIndex(name);
  if (inputs_[i].size() != 1) {
    Fail(ErrorKind::kType, "input '{}' takes one tensor, but got {}", name, inputs_[i].size());
  }
  inputs_[i] = changed_inputs_[i] = inputs_[i][0];
  return changed_inputs_[i];
}

phi::Attribute MappedCall::LegacyValue(const char* name, phi::AttrType type) const {
  const auto found = legacy_attrs_.find(name);
  if (found == legacy_attrs_.end()) return {};
  return InContext(name, [&] { return ConvertAttr(found->second, type); });
}

template <class T>
T MappedCall::Legacy(const char* name, phi::AttrType type, const T& fallback) const {
  return legacy_attrs_.contains(name) ? LegacyValue(name, type).As<T>(name) : fallback;
}

bool MappedCall::LegacyBool(const char* name, bool fallback) const {
  return Legacy(name, phi::AttrType::kBool, fallback);
}

int64_t MappedCall::LegacyInt(const char* name, int64_t fallback) const {
  return Legacy(name, phi::AttrType::kInt, fallback);
}

double MappedCall::LegacyFloat(const char* name, double fallback) const {
  return Legacy(name, phi::AttrType::kFloat, fallback);
}

Ints MappedCall::LegacyInts(const char* name, const Ints& fallback) const {
  return Legacy(name, phi::AttrType::kInts, fallback);
}

std::vector<double> MappedCall::LegacyFloats(const char* name,
                                             const std::vector<double>& fallback) const {
  return Legacy(name, phi::AttrType::kFloats, fallback);
}

std::string MappedCall::LegacyString(const char* name, const std::string& fallback) const {
  return Legacy(name, phi::AttrType::kString, fallback);
}

phi::Tensor MappedCall::Apply(std::string_view op, std::initializer_list<phi::TensorList> inputs,
                              std::initializer_list<phi::NamedAttribute> attrs) const {
  return caller_.Apply(op, inputs, attrs);
}

void MappedCall::Run() {
  if (std::exchange(has_run_, true)) return;
  caller_.Call(op_, inputs_.data(), attrs_.data(), {outputs_.data(), &list_output_});
}

phi::Tensor& MappedCall::output(std::string_view name) {
  Run();
  return outputs_[op_.OutputIndex(name)];
}

}  // namespace opferry::fluid_compat
