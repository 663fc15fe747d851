#include "phi/backends/gpu/portable/block_cache.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace opferry::phi::gpu {
namespace {

// Nothing says when a stream is destroyed, so its blocks lie idle until a release.
constexpr size_t kMostLanes = 256;
// One wait for all streams brings back this many shared blocks.
constexpr size_t kMostIdleShared = 16;

}  // namespace

size_t BlockCache::SizeClass(size_t bytes) const {
  if (exact_sizes_) return std::max<size_t>(bytes, 1);
  const size_t step = std::clamp<size_t>(std::bit_floor(bytes) / 8, 512, 64 << 20);
  return std::max((bytes + step - 1) & ~(step - 1), step);
}

Buffer BlockCache::Allocate(size_t bytes, KnownStream stream) {
  const size_t size = SizeClass(bytes);
  std::unique_lock lock(mutex_);
  void* data = TakeIdle(LaneOf(stream.id), size);
  if (data == nullptr &&
      (idle_shared_.count >= kMostIdleShared || idle_shared_.bytes > kept_bytes_ / 2)) {
    lock.unlock();
    ReclaimShared(stream.id);
    lock.lock();
    data = TakeIdle(LaneOf(stream.id), size);
  }
  if (data == nullptr) {
    lock.unlock();
    Shrink();
    data = driver_.AllocateBlock(size);
    if (data == nullptr) {
      Release();
      data = driver_.AllocateBlock(size);
    }
    lock.lock();
  }
  if (data == nullptr) return {};
  Lane& lane = LaneOf(stream.id);
  ++lane.live_blocks;
  ++live_blocks_;
  const GiveBack give_back{this, &lane, size, tick_, false};
  lock.unlock();
  return {data, std::shared_ptr<void>(data, give_back)};
}

Buffer BlockCache::AllocateUnordered(size_t bytes) {
  const size_t size = SizeClass(bytes);
  void* const data = driver_.AllocateBlock(size);
  if (data == nullptr) return {};
  return {data, std::shared_ptr<void>(data, GiveBack{this, nullptr, size, 0, true})};
}

void BlockCache::ShareWithUnknownStreams(const std::shared_ptr<void>& owner) {
  const std::lock_guard lock(mutex_);
  if (auto* const give_back = std::get_deleter<GiveBack>(owner)) give_back->shared = true;
}

void BlockCache::NoteWork(KnownStream stream) {
  const std::lock_guard lock(mutex_);
  Lane& lane = LaneOf(stream.id);
  if (lane.live_blocks == live_blocks_) return;
  // An event that a block awaits must stay where it is, or a busy stream would hold it for ever.
  MemoryDriver::Event event = lane.latest_work.use_count() == 1 ? lane.latest_work : nullptr;
  driver_.Record(stream.handle, event);
  lane.latest_work = std::move(event);
  lane.latest_tick = ++tick_;
}

void BlockCache::Shrink() {
  std::unique_lock lock(mutex_);
  const auto is_unused = [](const auto& entry) { return entry.second.live_blocks == 0; };
  const bool crowded =
      lanes_.size() > kMostLanes && std::ranges::count_if(lanes_, is_unused) > int64_t{kMostLanes};
  if (idle_bytes_ + idle_shared_.bytes <= kept_bytes_ && !crowded) return;
  lock.unlock();
  Release();
}

void BlockCache::Release() {
  std::vector<IdleBlock> blocks = idle_shared_.TakeAll();
  std::unique_lock lock(mutex_);
  for (auto& [id, lane] : lanes_) {
    for (auto& [size, idle] : lane.idle) std::ranges::move(idle, std::back_inserter(blocks));
    lane.idle.clear();
  }
  idle_bytes_ = 0;
  lock.unlock();
  if (blocks.empty()) return;
  WaitOrKeep(blocks);
  for (const IdleBlock& block : blocks) driver_.FreeBlock(block.data);
  lock.lock();
  ForgetQuietLanes();
}

void BlockCache::ReclaimShared(uint64_t id) {
  const std::vector<IdleBlock> blocks = idle_shared_.TakeAll();
  WaitOrKeep(blocks);
  const std::lock_guard lock(mutex_);
  for (const IdleBlock& block : blocks) {
    LaneOf(id).idle[block.bytes].push_back(block);
    idle_bytes_ += block.bytes;
  }
}

// The wait fails while someone captures a graph, and the blocks must not be lost then.
void BlockCache::WaitOrKeep(const std::vector<IdleBlock>& blocks) {
  try {
    driver_.WaitForAllStreams();
  } catch (...) {
    for (const IdleBlock& block : blocks) idle_shared_.Add(block.data, block.bytes);
    throw;
  }
}

BlockCache::Lane& BlockCache::LaneOf(uint64_t id) {
  if (const auto found = lanes_.find(id); found != lanes_.end()) return found->second;
  if (lanes_.size() >= kMostLanes / 2) ForgetQuietLanes();
  return lanes_[id];
}

void BlockCache::ForgetQuietLanes() {
  std::erase_if(lanes_, [&](const auto& entry) {
    const Lane& lane = entry.second;
    return lane.live_blocks == 0 && lane.idle.empty() &&
           (lane.latest_work == nullptr || driver_.HasPassed(lane.latest_work));
  });
}

void* BlockCache::TakeIdle(Lane& lane, size_t bytes) {
  const auto found = lane.idle.find(bytes);
  if (found == lane.idle.end() || found->second.empty()) return nullptr;
  const IdleBlock& block = found->second.back();
  if (!std::ranges::all_of(block.awaited,
                           [&](const auto& work) { return driver_.HasPassed(work); })) {
    return nullptr;
  }
  void* const data = block.data;
  found->second.pop_back();
  idle_bytes_ -= bytes;
  return data;
}

void BlockCache::SharedBlocks::Add(void* data, size_t size) {
  const std::lock_guard lock(mutex);
  blocks.push_back({data, size});
  ++count;
  bytes += size;
}

std::vector<BlockCache::IdleBlock> BlockCache::SharedBlocks::TakeAll() {
  const std::lock_guard lock(mutex);
  count = 0;
  bytes = 0;
  return std::exchange(blocks, {});
}

void BlockCache::GiveBack::operator()(void* data) const {
  if (shared) cache->idle_shared_.Add(data, bytes);
  if (lane == nullptr) return;
  const std::lock_guard lock(cache->mutex_);
  --lane->live_blocks;
  --cache->live_blocks_;
  if (shared) return;
  cache->idle_bytes_ += bytes;
  IdleBlock block{data, bytes};
  if (cache->tick_ > birth_tick) {
    for (const auto& [id, other] : cache->lanes_) {
      if (&other != lane && other.latest_tick > birth_tick) {
        block.awaited.push_back(other.latest_work);
      }
    }
  }
  std::deque<IdleBlock>& idle = lane->idle[bytes];
  idle.insert(block.awaited.empty() ? idle.end() : idle.begin(), std::move(block));
}

}  // namespace opferry::phi::gpu
