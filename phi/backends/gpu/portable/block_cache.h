#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "phi/core/device.h"

namespace opferry::phi::gpu {

/// What a BlockCache needs of a device.
class MemoryDriver {
 public:
  using Event = std::shared_ptr<void>;

  virtual ~MemoryDriver() = default;

  /// Null if the memory is not there.
  virtual void* AllocateBlock(size_t bytes) = 0;
  virtual void FreeBlock(void* data) = 0;
  virtual void WaitForAllStreams() = 0;
  /// Makes `event`, which may be null, stand for the work that is on `stream` now.
  virtual void Record(Stream stream, Event& event) = 0;
  virtual bool HasPassed(const Event& event) = 0;
};

/// A handle can be destroyed and given out again. An id cannot.
struct KnownStream {
  Stream handle;
  uint64_t id;
};

/// Cached, stream-ordered memory, which must outlive its buffers.
///
/// A dropped block goes back to the stream that allocated it, whose later work comes after its
/// earlier work anyway, so one stream alone costs no call to the driver. If work was noted on other
/// streams during the block's life, they may have used it, and it is held until that work is done.
/// Dropping never calls the driver, and no handle is used after the call that was given it.
class BlockCache {
 public:
  /// Once more than `kept_bytes` are idle, the next miss or Shrink releases them. `exact_sizes`
  /// turns rounding off, so that a memory checker sees where each tensor ends.
  BlockCache(MemoryDriver& driver, size_t kept_bytes, bool exact_sizes = false)
      : driver_(driver), kept_bytes_(kept_bytes), exact_sizes_(exact_sizes) {}

  /// Empty if the memory is not there, even after a release.
  Buffer Allocate(size_t bytes, KnownStream stream);
  /// Memory on which no work is pending, and which is shared as below. It waits for nothing.
  Buffer AllocateUnordered(size_t bytes);
  /// Says that work which is never noted may use a buffer. Once dropped, it is then reused only
  /// after a wait for all streams. Another allocator's buffer is left alone.
  void ShareWithUnknownStreams(const std::shared_ptr<void>& owner);

  /// To be called after work is put on a stream.
  void NoteWork(KnownStream stream);
  /// These wait for all streams if they release anything.
  void Shrink();
  void Release();

 private:
  struct IdleBlock {
    void* data;
    size_t bytes;
    std::vector<MemoryDriver::Event> awaited;
  };

  struct Lane {
    /// By size. Those that await events are at the front, the latest first.
    std::unordered_map<size_t, std::deque<IdleBlock>> idle;
    int64_t live_blocks = 0;
    MemoryDriver::Event latest_work;
    int64_t latest_tick = 0;
  };

  /// Those that await a wait for all streams. A graph's come back on the driver's own thread, which
  /// must not block on a lock that is held across calls to the driver.
  struct SharedBlocks {
    void Add(void* data, size_t size);
    std::vector<IdleBlock> TakeAll();

    std::mutex mutex;
    std::vector<IdleBlock> blocks;
    std::atomic<size_t> count = 0;
    std::atomic<size_t> bytes = 0;
  };

  struct GiveBack {
    void operator()(void* data) const;

    BlockCache* cache;
    Lane* lane;
    size_t bytes;
    int64_t birth_tick;
    bool shared;
  };

  size_t SizeClass(size_t bytes) const;
  Lane& LaneOf(uint64_t id);
  void* TakeIdle(Lane& lane, size_t bytes);
  void ForgetQuietLanes();
  void ReclaimShared(uint64_t id);
  void WaitOrKeep(const std::vector<IdleBlock>& blocks);

  MemoryDriver& driver_;
  const size_t kept_bytes_;
  const bool exact_sizes_;

  SharedBlocks idle_shared_;
  /// For the rest. It is never held while waiting.
  std::mutex mutex_;
  std::unordered_map<uint64_t, Lane> lanes_;
  size_t idle_bytes_ = 0;
  int64_t live_blocks_ = 0;
  /// Counts recorded work.
  int64_t tick_ = 0;
};

}  // namespace opferry::phi::gpu
