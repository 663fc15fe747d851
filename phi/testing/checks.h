// The single conformance checks. Each throws an Error that says what is wrong.
#pragma once

#include "phi/testing/sample_call.h"

namespace opferry::phi {

/// The context names a backend that has the kernel. Only a kernel's memory is at stake here.
void CheckWrites(const SampleCall& call, const Context& ctx);

/// Compares the op's `backward` op with central differences. By convention that op takes the
/// forward op's inputs, attributes and outputs by name, and "NAME_grad" for an output's gradient;
/// it gives "NAME_grad" for an input's.
void CheckGradient(const SampleCall& call);

}  // namespace opferry::phi
