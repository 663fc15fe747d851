// Combinators for recurrent layers.
#pragma once

#include <cstdint>
#include <string_view>

#include "infermeta/rules/shapes.h"

namespace opferry::infermeta {

inline int64_t gate_count(std::string_view cell) {
  if (cell == "lstm") return 4;
  return cell == "gru" ? 3 : 1;
}

/// The width of a layer's result. Checks the shapes of `weights`: two matrices for each layer and
/// direction, and then a bias for each matrix.
Dim recurrent_features(const ListInput& weights, Dim input, Dim hidden, int64_t gates,
                       int64_t directions);

}  // namespace opferry::infermeta
