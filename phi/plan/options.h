#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace opferry::phi::plan {

struct Options {
  /// Names from PassNames, or "all".
  std::vector<std::string> skipped_passes;
  bool reuse_memory = true;
  /// Overwrites each buffer when its life ends, so that a kernel which reads it later is caught.
  bool poison_freed_memory = false;
  /// The sets of input shapes whose plans are kept.
  size_t cached_plans = 32;
};

/// In the order in which they run.
std::vector<std::string> PassNames();

/// One timed step of a run.
struct Span {
  std::string name;
  /// The type of the node that it comes from, or "compile".
  std::string type;
  std::string kernel;
  size_t stream = 0;
  /// By std::chrono::steady_clock.
  int64_t begin_ns = 0;
  int64_t end_ns = 0;
};
using Profile = std::vector<Span>;

}  // namespace opferry::phi::plan
