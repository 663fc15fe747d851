#include "phi/core/element_type.h"

#include "infermeta/format.h"

namespace opferry::phi {

void FailUnhandledDType(DType dtype, DTypeSet handled) {
  Fail(ErrorKind::kType, "dtype {} is not supported; the supported ones are {}", dtype, handled);
}

}  // namespace opferry::phi
