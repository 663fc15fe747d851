#pragma once

#include "phi/plan/graph.h"
#include "phi/plan/tracer.h"

namespace opferry::phi::plan {

/// Chooses each call's kernel, and adds the copies that bring its inputs to the kernel's device and
/// make them dense. The results end dense, on the context's device. With `private_results`, none
/// shares memory with an input or a constant.
void Place(const Graph& graph, Tracer& tracer, bool private_results);

}  // namespace opferry::phi::plan
