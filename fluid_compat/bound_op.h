#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fluid_compat/descs.h"
#include "fluid_compat/mapping.h"
#include "fluid_compat/rewrite.h"
#include "phi/plan/graph.h"

namespace opferry::fluid_compat {

/// The problem of an op whose type has no mapping at all.
inline constexpr const char* kUnmapped = "no spec maps this op";

/// A legacy op whose mapping is chosen and whose constant attributes are converted: the one
/// interpreter of the generated tables. It can be run any number of times, from any thread.
class BoundOp {
 public:
  /// Adds to `problems` each reason why the op cannot run, and then gives nothing. Only the slots'
  /// names and lengths matter, not the variables in them.
  static std::optional<BoundOp> Bind(const OpDesc& desc, std::vector<std::string>& problems);

  const phi::Operator& op() const { return *op_; }
  /// The slots that Run reads, and those that it can write.
  const std::vector<std::string>& input_slots() const { return input_slots_; }
  const std::vector<std::string>& output_slots() const { return output_slots_; }

  /// Whether an output slot holds a list, rather than one tensor.
  bool IsList(std::string_view output_slot) const;
  /// The slot whose dtype selects the kernel, if one does.
  std::optional<size_t> KeySlot() const;

  /// Takes one list for each input slot, and calls `take` for each output slot, with its position
  /// and its tensors, which it may move from. An optional output that the op was not asked for is
  /// an undefined tensor.
  void Run(phi::plan::Caller& caller, std::span<const phi::TensorList> inputs,
           phi::plan::Take take) const;
  void Run(const phi::Context& ctx, std::span<const phi::TensorList> inputs,
           phi::plan::Take take) const {
    phi::plan::Caller caller(ctx);
    Run(caller, inputs, take);
  }
  /// As Run, by slot name. The result has every slot that the op wrote.
  ByName<std::vector<phi::Tensor>> RunByName(const phi::Context& ctx,
                                             const ByName<std::vector<phi::Tensor>>& inputs) const;

 private:
  // A parameter of the new op that is filled from a slot in each run.
  struct SlotUse {
    size_t slot;
    phi::Parameter target;
    SourceKind kind;
  };
  struct OutputUse {
    size_t output;
    bool flat;
  };

  BoundOp() = default;
  size_t UseSlot(const std::string& name);
  bool BindSource(const OpDesc& desc, const Source& source, phi::Parameter target);
  void BindArg(const OpDesc& desc, const ArgMapping& arg, std::vector<std::string>& problems);
  phi::Attribute ReadAttr(const SlotUse& use, const phi::TensorList& tensors,
                          phi::Stream stream) const;

  const phi::Operator* op_ = nullptr;
  void (*rewrite_)(MappedCall&) = nullptr;
  ByName<LegacyAttr> rewrite_attrs_;
  std::vector<phi::Attribute> constants_;
  std::vector<std::string> input_slots_;
  std::vector<std::string> output_slots_;
  std::vector<SlotUse> slot_uses_;
  std::vector<OutputUse> output_uses_;
  std::optional<size_t> xshape_source_;
};

/// The op that a call with these tensors stands for.
OpDesc DescribeCall(const std::string& type, const ByName<std::vector<phi::Tensor>>& inputs,
                    const ByName<LegacyAttr>& attrs);

/// Whether an input slot of a legacy op type gives the new op a list of tensors.
bool IsListSlot(std::string_view type, std::string_view slot);

/// Throws ErrorKind::kUnsupported with all the op's problems.
BoundOp BindOrThrow(const OpDesc& desc);

/// Binds one legacy op and runs it by name.
ByName<std::vector<phi::Tensor>> CallLegacy(const std::string& type,
                                            const ByName<std::vector<phi::Tensor>>& inputs,
                                            const ByName<LegacyAttr>& attrs,
                                            const phi::Context& ctx = {});

}  // namespace opferry::fluid_compat
