#include "phi/core/operator.h"

#include <algorithm>
#include <iterator>

#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "phi/core/op_errors.h"

namespace opferry::phi {
namespace {

template <class List>
std::array<List, kMaxSlots> CheckedInputs(const OpDef& def, std::span<const List> inputs,
                                          size_t attrs) {
  if (attrs != def.attrs.size())
    Fail(ErrorKind::kType, "takes {} attributes, but got {}", def.attrs.size(), attrs);
  if (inputs.size() > def.inputs.size()) {
    Fail(ErrorKind::kType, "takes {} inputs, but got {}", def.inputs.size(), inputs.size());
  }
  std::array<List, kMaxSlots> padded;
  std::copy(inputs.begin(), inputs.end(), padded.begin());
  for (size_t i = 0; i < def.inputs.size(); ++i) {
    const InputDef& input = def.inputs[i];
    const int64_t count = padded[i].size();
    if ((input.arity == Arity::kOne && count == 0) || (input.arity != Arity::kList && count > 1)) {
      Fail(ErrorKind::kType, "input '{}' takes one tensor, but got {}", input.name, count);
    }
  }
  return padded;
}

template <class Def>
size_t IndexOf(std::span<const Def> defs, std::string_view name, std::string_view op,
               const char* what) {
  for (size_t i = 0; i < defs.size(); ++i) {
    if (defs[i].name == name) return i;
  }
  std::vector<std::string> names;
  for (const Def& def : defs) names.emplace_back(def.name);
  Fail(ErrorKind::kType, "{} has no {} '{}'{}", op, what, name, Suggest(name, names));
}

}  // namespace

std::vector<KernelKeys> Operator::Keys() const {
  std::vector<KernelKeys> keys;
  for (const Backend backend : std::span(preference_.data(), backend_count_.load())) {
    DTypeSet dtypes;
    for (const DType dtype : kAllDTypes.members()) {
      if (Find(backend, dtype) != nullptr) dtypes = dtypes | DTypeSet{dtype};
    }
    keys.push_back({backend, backends_[static_cast<int>(backend)].name, dtypes});
  }
  return keys;
}

void Operator::AddKernel(Backend backend, DTypeSet dtypes, AnyKernel kernel) {
  for (const DType dtype : dtypes.members()) {
    kernels_[static_cast<int>(backend)][static_cast<int>(dtype)] = kernel;
  }
  const int count = backend_count_;
  if (std::count(preference_.begin(), preference_.begin() + count, backend) == 0) {
    preference_[count] = backend;
    backend_count_ = count + 1;
  }
}

size_t Operator::InputIndex(std::string_view input) const {
  return IndexOf(def_->inputs, input, name(), "input");
}

size_t Operator::AttrIndex(std::string_view attr) const {
  return IndexOf(def_->attrs, attr, name(), "attribute");
}

size_t Operator::OutputIndex(std::string_view output) const {
  return IndexOf(def_->outputs, output, name(), "output");
}

std::vector<Attribute> Operator::ByPosition(std::initializer_list<NamedAttribute> attrs) const {
  std::vector<Attribute> values(def_->attrs.size());
  for (const auto& [attr, value] : attrs) values[AttrIndex(attr)] = value;
  return values;
}

std::vector<Tensor> Operator::Call(const Context& ctx, std::initializer_list<TensorList> inputs,
                                   std::initializer_list<NamedAttribute> attrs) const {
  return Call(ctx, std::span(inputs.begin(), inputs.size()), ByPosition(attrs));
}

std::vector<Tensor> Operator::Call(const Context& ctx, std::span<const TensorList> inputs,
                                   std::span<const Attribute> attrs) const {
  return NamingOp(name(), [&] {
    const auto padded = CheckedInputs(*def_, inputs, attrs.size());
    const bool ends_in_list = def_->outputs.back().arity == Arity::kList;
    std::vector<Tensor> results(def_->outputs.size() - (ends_in_list ? 1 : 0));
    std::vector<Tensor> list;
    Run(&ctx, padded.data(), def_->bind(attrs.data()).get(), {results.data(), &list});
    if (results.empty()) return list;
    std::move(list.begin(), list.end(), std::back_inserter(results));
    return results;
  });
}

std::optional<std::vector<OutputMeta>> Operator::Infer(
    std::initializer_list<MetaList> inputs, std::initializer_list<NamedAttribute> attrs) const {
  return Infer(std::span(inputs.begin(), inputs.size()), ByPosition(attrs));
}

std::optional<std::vector<OutputMeta>> Operator::Infer(std::span<const MetaList> inputs,
                                                       std::span<const Attribute> attrs) const {
  std::vector<OutputMeta> outputs(def_->outputs.size());
  try {
    const auto padded = CheckedInputs(*def_, inputs, attrs.size());
    def_->infer(padded.data(), def_->bind(attrs.data()).get(), outputs.data());
  } catch (Error& error) {
    if (error.kind() == ErrorKind::kUndecided) return std::nullopt;
    error.NameOp(name());
    throw;
  }
  return outputs;
}

std::string ToString(const std::vector<KernelKeys>& keys) {
  std::vector<std::string> parts;
  parts.reserve(keys.size());
  for (const KernelKeys& key : keys) {
    parts.push_back(fmt::format("{} ({})", key.backend_name, key.dtypes));
  }
  return Join(parts);
}

}  // namespace opferry::phi
