// Rewrites bridge a legacy op's rules and the new op's, where a mapping alone cannot.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "fluid_compat/descs.h"
#include "phi/plan/caller.h"

namespace opferry::fluid_compat {

/// A call of the new op, with its arguments mapped. Names are the spec's. While a plan is
/// compiled its tensors have no data: a rewrite may look at shapes, take views and call Apply.
class MappedCall {
 public:
  MappedCall(phi::plan::Caller& caller, const phi::Operator& op,
             std::span<const phi::Attribute> attrs, const ByName<LegacyAttr>& legacy_attrs);

  const phi::TensorList& inputs(std::string_view name) const {
    return inputs_[op_.InputIndex(name)];
  }
  /// Throws unless the input holds exactly one tensor.
  phi::Tensor& input(std::string_view name);
  /// Empty where the legacy op gave no value.
  phi::Attribute& attr(std::string_view name) { return attrs_[op_.AttrIndex(name)]; }
  template <class T>
  T AttrOr(const char* name, const T& fallback) {
    return attr(name).empty() ? fallback : attr(name).As<T>(name);
  }

  /// An attribute of the legacy op that the rewrite lists under `reads`.
  bool LegacyBool(const char* name, bool fallback) const;
  int64_t LegacyInt(const char* name, int64_t fallback) const;
  double LegacyFloat(const char* name, double fallback) const;
  Ints LegacyInts(const char* name, const Ints& fallback) const;
  std::vector<double> LegacyFloats(const char* name, const std::vector<double>& fallback) const;
  std::string LegacyString(const char* name, const std::string& fallback) const;
  /// As above, for any attribute type. Empty where the legacy op has no such attribute.
  phi::Attribute LegacyValue(const char* name, phi::AttrType type) const;

  /// Runs another op with one result, in the same context.
  phi::Tensor Apply(std::string_view op, std::initializer_list<phi::TensorList> inputs,
                    std::initializer_list<phi::NamedAttribute> attrs = {}) const;

  /// Runs the op, once. A rewrite calls it only if it has work to do afterwards.
  void Run();
  /// Undefined for an optional output that was not asked for.
  phi::Tensor& output(std::string_view name);

 private:
  friend class BoundOp;

  template <class T>
  T Legacy(const char* name, phi::AttrType type, const T& fallback) const;

  phi::plan::Caller& caller_;
  const phi::Operator& op_;
  const ByName<LegacyAttr>& legacy_attrs_;
  phi::InlineArray<phi::TensorList, phi::kMaxSlots> inputs_;
  // Where an input lives once a rewrite may have changed it.
  phi::InlineArray<phi::Tensor, phi::kMaxSlots> changed_inputs_;
  phi::AttributeValues attrs_;
  phi::InlineArray<phi::Tensor, phi::kMaxSlots> outputs_;
  std::vector<phi::Tensor> list_output_;
  bool has_run_ = false;
};

struct Rewrite {
  std::string_view name;
  /// The legacy attributes that it takes care of. An input slot named here reads as true if the op
  /// has it.
  std::vector<std::string_view> reads;
  void (*apply)(MappedCall& call);
};

}  // namespace opferry::fluid_compat
