#pragma once

#include <initializer_list>
#include <string_view>

#include "phi/core/operator.h"

namespace opferry::phi::plan {

/// Makes the op calls of a graph's node. This one runs them at once. The compiler's only notes
/// them, and its tensors have shapes and strides but no data.
class Caller {
 public:
  explicit Caller(const Context& ctx) : ctx_(ctx) {}
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  virtual ~Caller() = default;

  const Context& context() const { return ctx_; }

  /// Takes one list for each input and one value for each attribute.
  void Call(const Operator& op, const TensorList* inputs, const Attribute* attrs, Outputs outputs) {
    Dispatch(ctx_, op, inputs, attrs, outputs);
  }
  /// Calls a helping op and gives its first result. A backend that the context names does not
  /// apply to it.
  Tensor Apply(std::string_view name, std::initializer_list<TensorList> inputs,
               std::initializer_list<NamedAttribute> attrs = {});

 protected:
  virtual void Dispatch(const Context& ctx, const Operator& op, const TensorList* inputs,
                        const Attribute* attrs, Outputs outputs) {
    op.Call(ctx, inputs, attrs, outputs);
  }

 private:
  const Context& ctx_;
};

}  // namespace opferry::phi::plan
