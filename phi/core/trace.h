// glog traces of the dispatcher's decisions. GLOG_v=1 shows fallbacks, and 2 every kernel too.
#pragma once

#include <string_view>

#include "infermeta/dtype.h"

namespace opferry::phi {

void TraceKernel(std::string_view op, std::string_view backend, DType dtype);
void TraceFallback(std::string_view op, std::string_view device, DType dtype);

}  // namespace opferry::phi
