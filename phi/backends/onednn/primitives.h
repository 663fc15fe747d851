// Runs oneDNN primitives from a cache, since building one costs more than a small call.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "phi/backends/onednn/descriptors.h"
#include "phi/core/function_ref.h"
#include "phi/core/lru_cache.h"

namespace opferry::phi::onednn {

/// Everything that a primitive's description depends on.
using Key = std::string;

using phi::AppendToKey;
void AppendToKey(Key& key, const Window& window);

template <class... Parts>
Key MakeKey(std::string_view op, const Parts&... parts) {
  Key key(op);
  (AppendToKey(key, parts), ...);
  return key;
}

struct Recipe {
  dnnl::primitive_desc_base primitive;
  /// The caller's layout of each argument for which the primitive chose its own.
  std::map<int, dnnl::memory::desc> layouts;
};

/// A DNNL_ARG_* number and its memory. Null leaves the argument out.
struct Argument {
  int role;
  void* data;
};

/// Runs the primitive, with reorders around it where layouts differ. `describe` is called only if
/// this thread has not run `key` lately.
void Execute(Key key, std::initializer_list<Argument> arguments, FunctionRef<Recipe()> describe);

}  // namespace opferry::phi::onednn
