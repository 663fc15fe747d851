#include "phi/backends/gpu/cuda_device.h"
#include "phi/core/registry.h"

namespace opferry::phi {

std::vector<BackendDef> BuiltinBackends() {
  return {{"cpu", &Host()}, {"onednn", &Host()}, {"gpu", &Cuda()}};
}

}  // namespace opferry::phi
