#pragma once

#include <cstdint>

#include "phi/core/function_ref.h"

namespace opferry::phi {

/// The threads that host kernels may use: OMP_NUM_THREADS, or else the CPUs that the process may
/// run on. It is 1 in a forked child, where libgomp would hang.
int NumThreads();
void SetNumThreads(int count);

/// The number of threads for `size` items, given that fewer than `grain` do not pay for one.
int ThreadsFor(int64_t size, int64_t grain);

/// Calls `body(i)` for each i in [0, count), side by side. An exception reaches the caller; of
/// several, the one with the lowest i.
void ParallelTasks(int count, FunctionRef<void(int)> body);

/// Part `part` of `parts` nearly equal parts of [0, size) starts here.
inline int64_t PartBegin(int64_t size, int64_t part, int64_t parts) {
  return size / parts * part + (size % parts < part ? size % parts : part);
}

/// Covers [0, size) with calls of `body(begin, end)`, one per thread.
template <class Body>
void ParallelFor(int64_t size, int64_t grain, const Body& body) {
  const int parts = size < 2 * grain ? 1 : ThreadsFor(size, grain);
  if (parts == 1) return body(int64_t{0}, size);
  ParallelTasks(parts, [&](int part) {
    body(PartBegin(size, part, parts), PartBegin(size, part + 1, parts));
  });
}

}  // namespace opferry::phi
