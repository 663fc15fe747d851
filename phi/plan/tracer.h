#pragma once

#include <optional>

#include "phi/core/function_ref.h"
#include "phi/plan/caller.h"
#include "phi/plan/constants.h"
#include "phi/plan/trace.h"

namespace opferry::phi::plan {

/// Adds calls to a trace instead of running them. A view needs no call, and a call on constants is
/// folded. A call whose length depends on the data throws ErrorKind::kUndecided.
class Tracer final : public Caller {
 public:
  /// Gives a dense tensor to stand for the call's one output, or nothing to keep the call.
  using Rule = FunctionRef<std::optional<Tensor>(const plan::Call&)>;

  Tracer(const Context& ctx, ConstantPool& constants, Trace& trace)
      : Caller(ctx), constants_(constants), trace_(trace) {}

  Trace& trace() const { return trace_; }
  ConstantPool& constants() const { return constants_; }
  /// The node that new calls come from.
  void set_node(size_t node) { node_ = node; }
  /// Takes each data-dependent length to be its bound, for showing a plan without running it.
  void AssumeBounds() { assumes_bounds_ = true; }

  /// A dense copy. Its device is set when the trace is placed, unless it is given.
  Tensor Copy(const Tensor& source, Device* device = nullptr);
  /// The call whose one output holds just the elements of `tensor`, in their order; or null.
  const plan::Call* Producer(const Tensor& tensor) const;
  /// Builds the trace again, with what `rule` gives for each call. The rule sees inputs that are
  /// rebuilt already.
  void Rewrite(Rule rule);

 private:
  void Dispatch(const Context& ctx, const Operator& op, const TensorList* inputs,
                const Attribute* attrs, Outputs outputs) override;
  std::vector<Tensor> Results(const Context& ctx, const Operator& op, const TensorList* inputs,
                              const Attribute* attrs);
  Tensor View(Tensor input, const Ints& shape, Alias alias);

  ConstantPool& constants_;
  Trace& trace_;
  size_t node_ = 0;
  bool assumes_bounds_ = false;
};

}  // namespace opferry::phi::plan
