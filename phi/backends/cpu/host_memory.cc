#include "phi/backends/cpu/host_memory.h"

#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <mutex>
#include <vector>

#include "infermeta/format.h"

namespace opferry::phi::cpu {
namespace {

constexpr size_t kCacheLine = 64;
constexpr size_t kHugePage = size_t{2} << 20;
// Below this malloc does its own recycling, with no lock.
constexpr size_t kSmallestCached = size_t{16} << 10;
// Bounds the search for a block.
constexpr size_t kMostCachedBlocks = 256;

size_t RoundUp(size_t value, size_t multiple) { return (value + multiple - 1) & ~(multiple - 1); }

// Eight sizes per doubling: little waste, and a block still fits requests of a similar size.
size_t BlockSize(size_t bytes) {
  const size_t size = RoundUp(bytes, std::bit_floor(bytes) / 8);
  return size >= kHugePage ? RoundUp(size, kHugePage) : size;
}

class BlockCache {
 public:
  static BlockCache& Get() {
    // Never destroyed: tensors may be freed while the process exits.
    static auto* const cache = new BlockCache;
    return *cache;
  }

  void* Take(size_t size) {
    const std::lock_guard lock(mutex_);
    const auto newest = std::find_if(blocks_.rbegin(), blocks_.rend(),
                                     [size](const Block& block) { return block.size == size; });
    if (newest == blocks_.rend()) return nullptr;
    void* const data = newest->data;
    blocks_.erase(std::next(newest).base());
    bytes_ -= size;
    return data;
  }

  void Keep(void* data, size_t size) {
    const std::lock_guard lock(mutex_);
    if (size > limit_) return std::free(data);
    blocks_.push_back({data, size});
    bytes_ += size;
    TrimTo(limit_);
  }

  void SetLimit(size_t limit) {
    const std::lock_guard lock(mutex_);
    TrimTo(limit_ = limit);
  }

  void Release() {
    const std::lock_guard lock(mutex_);
    TrimTo(0);
  }

  size_t bytes() {
    const std::lock_guard lock(mutex_);
    return bytes_;
  }

 private:
  struct Block {
    void* data;
    size_t size;
  };

  BlockCache() {
    blocks_.reserve(kMostCachedBlocks + 1);  // Keep runs in destructors, and must not throw.
    const auto unlock = [] { Get().mutex_.unlock(); };
    pthread_atfork([] { Get().mutex_.lock(); }, unlock, unlock);
  }

  void TrimTo(size_t limit) {
    while (bytes_ > limit || blocks_.size() > kMostCachedBlocks) {
      std::free(blocks_.front().data);
      bytes_ -= blocks_.front().size;
      blocks_.erase(blocks_.begin());
    }
  }

  std::mutex mutex_;
  std::vector<Block> blocks_;  // Oldest first.
  size_t bytes_ = 0;
  size_t limit_ = size_t{1} << 30;
};

void* NewBlock(size_t size) {
  const bool huge = size >= kHugePage;
  void* const data = std::aligned_alloc(huge ? kHugePage : kCacheLine, size);
  if (data != nullptr && huge) madvise(data, size, MADV_HUGEPAGE);
  return data;
}

// One allocation holds the data and its reference count.
Buffer AllocateSmall(size_t bytes) {
  struct alignas(16) Tiny {
    Tiny() {}  // NOLINT(modernize-use-equals-default): leaves the bytes unset.
    std::array<std::byte, 256> bytes;
  };
  if (bytes <= sizeof(Tiny)) {
    std::shared_ptr<Tiny> owner = std::make_shared<Tiny>();
    return {owner.get(), std::move(owner)};
  }
  size_t space = bytes + kCacheLine;
  auto owner = std::make_shared_for_overwrite<std::byte[]>(space);  // NOLINT(*-avoid-c-arrays)
  void* data = owner.get();
  return {std::align(kCacheLine, bytes, data, space), std::move(owner)};
}

}  // namespace

Buffer AllocateHost(size_t bytes) {
  if (bytes < kSmallestCached) return AllocateSmall(bytes);
  BlockCache& cache = BlockCache::Get();
  const size_t size = BlockSize(bytes);
  void* data = cache.Take(size);
  if (data == nullptr) data = NewBlock(size);
  if (data == nullptr) {
    cache.Release();
    data = NewBlock(size);
  }
  if (data == nullptr) Fail(ErrorKind::kMemory, "cannot allocate {} bytes on cpu", bytes);
  return {data, {data, [size](void* block) { BlockCache::Get().Keep(block, size); }}};
}

void SetHostCacheLimit(size_t bytes) { BlockCache::Get().SetLimit(bytes); }

size_t HostCachedBytes() { return BlockCache::Get().bytes(); }

void ReleaseHostCache() { BlockCache::Get().Release(); }

}  // namespace opferry::phi::cpu
