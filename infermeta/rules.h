// Everything that a spec's expressions may call.
#pragma once

#include "infermeta/error.h"
#include "infermeta/rules/axes.h"
#include "infermeta/rules/dtypes.h"
#include "infermeta/rules/ranges.h"
#include "infermeta/rules/require.h"
#include "infermeta/rules/shapes.h"
#include "infermeta/rules/views.h"
#include "infermeta/rules/windows.h"
