// From a program's records to steps over numbered values.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "fluid_compat/bound_op.h"
#include "fluid_compat/descs.h"

namespace opferry::fluid_compat {

/// A feed, a weight or a fetch, and its number among the values. Each write makes a new value, so
/// a legacy variable that is overwritten has several.
struct NamedValue {
  std::string name;
  size_t value;
};

struct Step {
  BoundOp op;
  /// For messages: the op's position and type, and its variables.
  std::string label;
  /// The values in each of the op's input slots and output slots. A slot that the program leaves
  /// out is empty.
  std::vector<std::vector<size_t>> inputs;
  std::vector<std::vector<size_t>> outputs;
  /// The values that no later step or fetch needs.
  std::vector<size_t> last_uses;
};

struct LoweredProgram {
  size_t value_count = 0;
  std::vector<NamedValue> feeds;
  std::vector<NamedValue> weights;
  std::vector<NamedValue> fetches;
  std::vector<Step> steps;
};

/// As BoundOp::Bind, with what the program's declarations add: dtypes that have no kernel, LoD and
/// sub-blocks. A feed or fetch op gives nothing, though it may have problems.
std::optional<BoundOp> BindInProgram(const ProgramDesc& program, const OpDesc& op,
                                     std::vector<std::string>& problems);

/// Throws ErrorKind::kUnsupported with every unsupported op and attribute of the program.
LoweredProgram Lower(const ProgramDesc& program);

}  // namespace opferry::fluid_compat
