// From legacy values to attributes. The target's type decides how a value is read.
#pragma once

#include "fluid_compat/descs.h"
#include "phi/core/attribute.h"
#include "phi/core/op_def.h"
#include "phi/core/tensor.h"

namespace opferry::fluid_compat {

/// An empty list gives an empty attribute where one value is needed.
phi::Attribute ConvertAttr(const LegacyAttr& value, phi::AttrType type);

/// From the elements of all the tensors, in order. Tensors on a device are read back.
phi::Attribute ConvertTensors(const phi::TensorList& tensors, phi::AttrType type,
                              phi::Stream stream);

/// Compares by value, so that true, 1 and 1.0 are the same.
bool SameValue(const LegacyAttr& value, const phi::Attribute& constant);

}  // namespace opferry::fluid_compat
