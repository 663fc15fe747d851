#pragma once

#include <functional>
#include <memory>

#include "phi/core/device.h"
#include "phi/core/function_ref.h"

namespace opferry::phi {

/// What a device offers to plans, beyond one stream: work side by side, and replay.
class Streams {
 public:
  /// Puts captured work on a stream again.
  using Replay = std::function<void(Stream)>;

  virtual ~Streams() = default;

  /// The pointer is a Stream, which lasts for as long as any copy of it does.
  virtual std::shared_ptr<void> Create() = 0;
  /// Makes the later work of `waiter` wait for the work that is on `awaited` now.
  virtual void Order(Stream awaited, Stream waiter) = 0;
  /// Records, without running it, what `enqueue` puts on `stream` and on streams that are ordered
  /// after it and before it again. Empty if that work cannot be captured.
  virtual Replay Capture(Stream stream, FunctionRef<void()> enqueue) = 0;
};

}  // namespace opferry::phi
