#pragma once

#include <new>
#include <stdexcept>
#include <string_view>

#include "infermeta/error.h"

namespace opferry::phi {

[[noreturn]] inline void FailOutOfMemory(std::string_view op) {
  Error error(ErrorKind::kMemory, "out of memory");
  error.NameOp(op);
  throw Error(error);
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
