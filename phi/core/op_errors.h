#pragma once

#include <new>
#include <stdexcept>
#include <string_view>

#include "infermeta/error.h"
#include "phi/core/op_def.h"

namespace opferry::phi {

[[noreturn]] inline void FailOutOfMemory(std::string_view op) {
  Error error(ErrorKind::kMemory, "out of memory");
  error.NameOp(op);
  throw Error(error);
}

[[noreturn]] void FailArity(const InputDef& input, int64_t count);

template <class List>
void CheckArity(const OpDef& def, const List* inputs) {
  for (size_t i = 0; i < def.inputs.size(); ++i) {
    const InputDef& input = def.inputs[i];
    const int64_t count = inputs[i].size();
    if ((input.arity == Arity::kOne && count == 0) || (input.arity != Arity::kList && count > 1)) {
      FailArity(input, count);
    }
  }
}

/// Runs `body`. What it throws leaves as an Error that opens with the op's name.
template <class Body>
auto NamingOp(std::string_view op, const Body& body) {
  try {
    return body();
  } catch (Error& error) {
    error.NameOp(op);
    throw;
  } catch (const std::bad_alloc&) {
    FailOutOfMemory(op);
  } catch (const std::length_error&) {
    FailOutOfMemory(op);
  }
}

}  // namespace opferry::phi
