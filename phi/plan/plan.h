#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "phi/plan/trace.h"

namespace opferry::phi::plan {

/// When and where the call of the same position runs.
struct Task {
  /// A chain runs in order, on one stream.
  size_t chain_id = 0;
  size_t order_in_chain = 0;
  /// A device's stream, or a thread of the host.
  size_t stream = 0;
  /// The tasks of other chains that it waits for.
  std::vector<size_t> after;
  /// The memory that may be reused once it is done.
  std::vector<const Storage*> frees;
};

/// The tasks in [begin, end). Their streams do not depend on one another, and all wait for the
/// phase before.
struct Phase {
  size_t begin = 0;
  size_t end = 0;
  /// The tasks of each stream, in order.
  std::vector<std::vector<size_t>> streams;
  /// The memory that may be reused once all its streams are done.
  std::vector<const Storage*> frees;
};

struct Arena {
  Device* device = nullptr;
  int64_t bytes = 0;
  /// The most bytes that are in use at once, below which no arena can go.
  int64_t live_peak_bytes = 0;
  int64_t bytes_without_reuse = 0;
};

/// Work for fixed input shapes, with every kernel, stream and offset chosen.
struct Plan {
  /// Of its inputs and results.
  Device* device = nullptr;
  Trace trace;
  std::vector<Task> tasks;
  std::vector<Phase> phases;
  size_t stream_count = 1;
  /// The plan's device has one, and so has the host if ops fall back to it.
  std::vector<Arena> arenas;
};

/// Fills in the phases, chains and streams of a placed trace.
void Schedule(Plan& plan);

/// Then fills in the arenas and offsets.
void PlanMemory(Plan& plan, bool reuse);

}  // namespace opferry::phi::plan
