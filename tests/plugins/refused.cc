// A plug-in that conflicts with the registry in the way that the variable CONFLICT names.
#include <cstdlib>

#include "fluid_compat/plugin.h"
#include "phi/ops/softmax.h"

void opferry::fluid_compat::ExtendPlugin(Plugin& plugin) {
  const char* const variable = std::getenv("CONFLICT");
  const std::string_view conflict = variable != nullptr ? variable : "";
  plugin.module.AddKernel<phi::ops::Softmax>(
      "onednn", {conflict == "key" ? DType::kFloat32 : DType::kFloat64}, [](const auto&...) {});
  if (conflict == "signature") {
    plugin.module.kernels.back().signature = "softmax(x: Tensor) -> (out: Tensor)";
  }
  if (conflict == "rewrite") plugin.rewrites.push_back({"column_index", {}, nullptr});
}
