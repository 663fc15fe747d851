#pragma once

#include <vector>

#include "tests/support/backend_test.h"

namespace opferry::test {

/// "emulated" and, in a build with CUDA, "gpu".
inline std::vector<BackendChoice> GpuBackends() {
  std::vector<BackendChoice> choices = BackendsOf("gather");
  std::erase_if(choices, [](const BackendChoice& choice) {
    return choice.backend != "gpu" && choice.backend != "emulated";
  });
  return choices;
}

}  // namespace opferry::test
