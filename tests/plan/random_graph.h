#pragma once

#include <vector>

#include "phi/plan/graph.h"
#include "tests/support/tensors.h"

namespace opferry::test {

struct RandomGraph {
  phi::plan::Graph graph;
  /// Two sets of inputs, of the same shapes, for which data-dependent lengths differ.
  std::vector<Tensor> inputs;
  std::vector<Tensor> other_inputs;
};

enum class Mix { kOnlyCopies, kStatic, kWithDataDependentLengths };

/// Several runs of ops that branch and join, with views and constants.
RandomGraph MakeRandomGraph(Random& random, Mix mix);

}  // namespace opferry::test
