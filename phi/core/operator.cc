#include "phi/core/operator.h"

#include <algorithm>
#include <iterator>

#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "phi/core/op_errors.h"

namespace opferry::phi {
namespace {

// One list for each input, where the caller may have left out the last ones.
template <class List>
struct PaddedInputs : InlineArray<List, kMaxSlots> {
  PaddedInputs(const OpDef& def, std::span<const List> inputs, size_t attrs)
      : InlineArray<List, kMaxSlots>(def.inputs.size()) {
    if (attrs != def.attrs.size()) {
      Fail(ErrorKind::kType, "takes {} attributes, but got {}", def.attrs.size(), attrs);
    }
    if (inputs.size() > def.inputs.size()) {
      Fail(ErrorKind::kType, "takes {} inputs, but got {}", def.inputs.size(), inputs.size());
    }
    std::copy(inputs.begin(), inputs.end(), this->begin());
  }
};

struct ValuesByPosition : AttributeValues {
  ValuesByPosition(const Operator& op, std::initializer_list<NamedAttribute> attrs)
      : AttributeValues(op.def().attrs.size()) {
    for (const auto& [attr, value] : attrs) (*this)[op.AttrIndex(attr)] = value;
  }
};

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

void FailArity(const InputDef& input, int64_t count) {
  Fail(ErrorKind::kType, "input '{}' takes one tensor, but got {}", input.name, count);
}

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

std::vector<Tensor> Operator::Call(const Context& ctx, std::initializer_list<TensorList> inputs,
                                   std::initializer_list<NamedAttribute> attrs) const {
  return Call(ctx, std::span(inputs.begin(), inputs.size()), ValuesByPosition(*this, attrs));
}

std::vector<Tensor> Operator::Call(const Context& ctx, std::span<const TensorList> inputs,
                                   std::span<const Attribute> attrs) const {
  return NamingOp(name(), [&] {
    const PaddedInputs padded(*def_, inputs, attrs.size());
    const bool ends_in_list = def_->outputs.back().arity == Arity::kList;
    std::vector<Tensor> results(def_->outputs.size() - (ends_in_list ? 1 : 0));
    std::vector<Tensor> list;
    Call(ctx, padded.data(), attrs.data(), {results.data(), &list});
    if (results.empty()) return list;
    std::move(list.begin(), list.end(), std::back_inserter(results));
    return results;
  });
}

void Operator::Call(const Context& ctx, const TensorList* inputs, const Attribute* attrs,
                    Outputs outputs) const {
  NamingOp(name(), [&] {
    CheckArity(*def_, inputs);
    AttrsBox box;
    def_->bind(attrs, box);
    Run(&ctx, inputs, box.get(), outputs);
  });
}

std::optional<std::vector<OutputMeta>> Operator::Infer(
    std::initializer_list<MetaList> inputs, std::initializer_list<NamedAttribute> attrs) const {
  return Infer(std::span(inputs.begin(), inputs.size()), ValuesByPosition(*this, attrs));
}

std::optional<std::vector<OutputMeta>> Operator::Infer(std::span<const MetaList> inputs,
                                                       std::span<const Attribute> attrs) const {
  std::vector<OutputMeta> outputs(def_->outputs.size());
  try {
    const PaddedInputs padded(*def_, inputs, attrs.size());
    CheckArity(*def_, padded.data());
    AttrsBox box;
    def_->bind(attrs.data(), box);
    def_->infer(padded.data(), box.get(), outputs.data());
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
