#pragma once

#include "fluid_compat/descs.h"
#include "phi/core/attribute.h"
#include "phi/core/op_def.h"
#include "python/src/bindings.h"

namespace opferry::python {

/// None gives an empty attribute, which asks for the default.
phi::Attribute ToAttribute(nb::handle object, const phi::AttrDef& def);

fluid_compat::LegacyAttr ToLegacyAttr(nb::handle object);

}  // namespace opferry::python
