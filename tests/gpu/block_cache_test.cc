#include "phi/backends/gpu/portable/block_cache.h"

#include <gtest/gtest.h>

#include <map>
#include <vector>

#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using phi::Buffer;
using phi::gpu::BlockCache;

// Each stream's work is numbered, and is done only when a test says so.
struct PaperDriver final : phi::gpu::MemoryDriver {
  struct Queue {
    int64_t queued = 0;
    int64_t done = 0;
  };
  struct Point {
    Queue* queue;
    int64_t work;
  };

  void* AllocateBlock(size_t bytes) override {
    ++calls;
    if (used + bytes > capacity) return nullptr;
    used += bytes;
    auto block = std::make_unique<size_t>(bytes);
    size_t* const address = block.get();
    blocks[address] = std::move(block);
    return address;
  }
  void FreeBlock(void* data) override {
    ++calls;
    for (const Point& use : uses[data]) EXPECT_GE(use.queue->done, use.work) << "freed in use";
    uses.erase(data);
    used -= *blocks.at(data);
    blocks.erase(data);
  }
  void WaitForAllStreams() override {
    ++calls;
    if (capturing) throw Error(ErrorKind::kDevice, "capturing");
    for (auto& [id, queue] : queues) queue.done = queue.queued;
  }
  void Record(phi::Stream stream, Event& event) override {
    ++calls;
    if (event == nullptr) event = std::make_shared<Point>();
    auto* const queue = static_cast<Queue*>(stream);
    *static_cast<Point*>(event.get()) = {queue, queue->queued};
  }
  bool HasPassed(const Event& event) override {
    ++calls;
    const auto* const point = static_cast<Point*>(event.get());
    return point->queue->done >= point->work;
  }

  phi::gpu::KnownStream stream(uint64_t id) { return {&queues[id], id}; }
  void Use(const Buffer& buffer, uint64_t id) {
    uses[buffer.data].push_back({&queues[id], ++queues[id].queued});
  }

  size_t capacity = 1 << 20;
  size_t used = 0;
  int64_t calls = 0;
  bool capturing = false;
  std::map<uint64_t, Queue> queues;
  std::map<void*, std::unique_ptr<size_t>> blocks;
  std::map<void*, std::vector<Point>> uses;
};

class GpuBlockCache : public testing::Test {
 protected:
  Buffer Allocate(size_t bytes, uint64_t id = 0) {
    return cache_.Allocate(bytes, driver_.stream(id));
  }
  void Launch(const Buffer& buffer, uint64_t id) {
    driver_.Use(buffer, id);
    cache_.NoteWork(driver_.stream(id));
  }

  PaperDriver driver_;
  BlockCache cache_{driver_, 200'000};
};

TEST_F(GpuBlockCache, OneStreamNeverCallsTheDriverOnceWarm) {
  const Buffer input = Allocate(100, 7);
  Launch(Allocate(5000, 7), 7);
  driver_.calls = 0;
  for (size_t bytes = 4900; bytes < 5100; ++bytes) Launch(Allocate(bytes, 7), 7);
  EXPECT_EQ(driver_.calls, 0);
}

TEST_F(GpuBlockCache, HoldsABlockOnlyUntilTheOtherStreamHasPassedIt) {
  Buffer table = Allocate(100, 0);
  const Buffer other = Allocate(9000, 0);
  void* const address = table.data;
  Launch(table, 1);
  table = {};
  const Buffer meanwhile = Allocate(100, 0);
  EXPECT_NE(meanwhile.data, address);
  Launch(other, 1);
  driver_.queues[1].done = 1;
  EXPECT_EQ(Allocate(100, 0).data, address);
}

TEST_F(GpuBlockCache, ReleasesItsBlocksRatherThanFail) {
  Launch(Allocate(150'000), 0);
  EXPECT_NE(Allocate(1'000'000).data, nullptr);
  EXPECT_EQ(Allocate(2'000'000).data, nullptr);
  EXPECT_NE(Allocate(10).data, nullptr);
}

TEST_F(GpuBlockCache, IsBoundedInBytesAndInStreams) {
  Launch(Allocate(150'000), 0);
  cache_.Shrink();
  EXPECT_GT(driver_.used, 0);
  Launch(Allocate(100'000), 0);
  cache_.Shrink();
  EXPECT_EQ(driver_.used, 0);
  for (uint64_t id = 0; id < 380; ++id) Launch(Allocate(1, id), id);
  EXPECT_LT(driver_.blocks.size(), 300);
}

TEST_F(GpuBlockCache, ReusesSharedBlocksOfAnySize) {
  for (const size_t bytes : {500, 40'000}) {
    const auto share = [&] { cache_.ShareWithUnknownStreams(Allocate(bytes).owner); };
    for (int i = 0; i < 20; ++i) share();
    driver_.calls = 0;
    for (int i = 0; i < 60; ++i) share();
    EXPECT_LE(driver_.calls, 20) << bytes;
  }
}

TEST_F(GpuBlockCache, LosesNothingWhenItCannotWait) {
  Launch(Allocate(100), 0);
  driver_.capturing = true;
  EXPECT_THROW(cache_.Release(), Error);
  driver_.capturing = false;
  cache_.Release();
  EXPECT_EQ(driver_.used, 0);
}

TEST_F(GpuBlockCache, NeverLendsABlockThatAnotherStreamMayStillUse) {
  Random random(5);
  std::vector<Buffer> live(12);
  int reused = 0;
  for (int step = 0; step < 20'000 && !HasFailure(); ++step) {
    Buffer& buffer = live[random.Int(0, std::ssize(live) - 1)];
    const uint64_t id = random.Int(0, step / 1000 % 3);
    const int64_t action = buffer.data == nullptr ? 0 : random.Int(1, 20);
    if (action == 0) {
      const bool in_graph = random.Int(0, 30) == 0;
      const auto bytes = random.Pick<size_t>({0, 700, 4000, 30'000});
      buffer = in_graph ? cache_.AllocateUnordered(bytes) : Allocate(bytes, id);
      if (buffer.data == nullptr) continue;
      EXPECT_GE(*driver_.blocks.at(buffer.data), bytes);
      reused += driver_.uses[buffer.data].empty() ? 0 : 1;
      for (const auto& [queue, work] : driver_.uses[buffer.data]) {
        EXPECT_TRUE(queue->done >= work || (queue == &driver_.queues[id] && !in_graph)) << step;
      }
      if (in_graph) driver_.Use(buffer, 99);
    } else if (action < 11) {
      Launch(buffer, id);
    } else if (action < 16) {
      buffer = {};
    } else if (action < 20) {
      PaperDriver::Queue& queue = driver_.queues[id];
      queue.done = random.Int(queue.done, queue.queued);
    } else {
      cache_.ShareWithUnknownStreams(buffer.owner);
      driver_.Use(buffer, 99);
    }
  }
  EXPECT_GT(reused, 1000);
  live.clear();
  cache_.Release();
  EXPECT_EQ(driver_.used, 0);
}

}  // namespace
}  // namespace opferry::test
