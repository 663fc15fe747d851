#include "phi/core/trace.h"

#include <glog/logging.h>

namespace opferry::phi {

void TraceKernel(std::string_view op, std::string_view backend, DType dtype) {
  VLOG(2) << op << ": kernel (" << backend << ", " << ToString(dtype) << ")";
}

void TraceFallback(std::string_view op, std::string_view device, DType dtype) {
  VLOG(1) << op << ": no " << ToString(dtype) << " kernel on " << device << ", using the host";
}

}  // namespace opferry::phi
