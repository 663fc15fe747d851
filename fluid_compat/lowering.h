// From a program's records to a neutral graph.
#pragma once

#include <string>
#include <vector>

#include "fluid_compat/bound_op.h"
#include "fluid_compat/descs.h"

namespace opferry::fluid_compat {

struct LoweredProgram {
  /// Its inputs are the feeds and its outputs the fetches, in order. Each write of a variable makes
  /// a new value.
  phi::plan::Graph graph;
  /// The constants that are declared and still to be set.
  std::vector<std::string> weight_names;
  phi::plan::Values weights;
};

/// As BoundOp::Bind, with what the program's declarations add: dtypes that have no kernel, LoD and
/// sub-blocks. A feed or fetch op gives nothing, though it may have problems.
std::optional<BoundOp> BindInProgram(const ProgramDesc& program, const OpDesc& op,
                                     std::vector<std::string>& problems);

/// Throws ErrorKind::kUnsupported with every unsupported op and attribute of the program.
LoweredProgram Lower(const ProgramDesc& program);

}  // namespace opferry::fluid_compat
