#include "tests/plan/lazy_device.h"

#include <cstring>
#include <functional>
#include <map>
#include <vector>

#include "phi/core/registry.h"
#include "phi/core/streams.h"
#include "phi/ops/permute.h"
#include "phi/ops/stack.h"
#include "phi/ops/unstack.h"

namespace opferry::test {
namespace {

using phi::Stream;

struct Queue {
  void RunTo(size_t end) {
    while (done < end) std::exchange(work[done++], nullptr)();
  }

  std::vector<std::function<void()>> work;
  size_t done = 0;
};

class Lazy final : public phi::Device, public phi::Streams {
 public:
  std::string_view name() const override { return "lazy"; }
  Streams* streams() override { return this; }

  // Memory is never reused, since work that is still queued may name it.
  phi::Buffer Allocate(size_t bytes, Stream /*stream*/) override {
    phi::Buffer buffer = phi::Host().Allocate(bytes, nullptr);
    std::memset(buffer.data, 0xFF, bytes);
    return kept_.emplace_back(buffer);
  }
  void ReleaseCache() override { kept_.clear(); }

  void CopyFromHost(void* to, const void* from, size_t bytes, Stream stream) override {
    ++CountsOfLazyDevice().transfers;
    if (bytes == 0) return;
    Enqueue(stream, [to, copy = std::string(static_cast<const char*>(from), bytes)] {
      std::memcpy(to, copy.data(), copy.size());
    });
  }
  void CopyToHost(void* to, const void* from, size_t bytes, Stream stream) override {
    ++CountsOfLazyDevice().transfers;
    Synchronize(stream);
    if (bytes > 0) std::memcpy(to, from, bytes);
  }
  void Copy(const phi::CopyBatch& batch, Stream stream) override {
    Enqueue(stream, [shape = batch.shape, from = batch.source_strides,
                     to = batch.destination_strides, width = batch.element_bytes,
                     sources = std::vector(batch.sources.begin(), batch.sources.end()),
                     targets = std::vector(batch.destinations.begin(), batch.destinations.end())] {
      phi::Host().Copy({shape, from, to, width, sources, targets}, nullptr);
    });
  }
  void Synchronize(Stream stream) override { queues_[stream].RunTo(queues_[stream].work.size()); }

  std::shared_ptr<void> Create() override { return std::make_shared<char>(); }
  void Order(Stream awaited, Stream waiter) override {
    if (captured_ != nullptr) {
      captured_->emplace_back([=, this] { Order(awaited, waiter); });
      return;
    }
    ++CountsOfLazyDevice().orders;
    Queue& queue = queues_[awaited];
    Enqueue(waiter, [&queue, end = queue.work.size()] { queue.RunTo(end); });
  }
  Replay Capture(Stream /*stream*/, phi::FunctionRef<void()> enqueue) override {
    std::vector<std::function<void()>> calls;
    captured_ = &calls;
    enqueue();
    captured_ = nullptr;
    return [calls](Stream /*stream*/) {
      ++CountsOfLazyDevice().replays;
      for (const auto& call : calls) call();
    };
  }

 private:
  void Enqueue(Stream stream, const std::function<void()>& work) {
    if (captured_ != nullptr) {
      captured_->emplace_back([=, this] { Enqueue(stream, work); });
    } else {
      queues_[stream].work.push_back(work);
    }
  }

  std::map<Stream, Queue> queues_;
  std::vector<phi::Buffer> kept_;
  std::vector<std::function<void()>>* captured_ = nullptr;
};

}  // namespace

phi::Device& LazyDevice() {
  static phi::Device* const device = [] {
    auto* const lazy = new Lazy;
    phi::Module module;
    module.backends.push_back({"lazy", lazy});
    module.AddKernel<phi::ops::Permute>("lazy", kAllDTypes, phi::PermuteKernel);
    module.AddKernel<phi::ops::Stack>("lazy", kAllDTypes, phi::StackKernel);
    module.AddKernel<phi::ops::Unstack>("lazy", kAllDTypes, phi::UnstackKernel);
    phi::Registry::Global().Add(module);
    return lazy;
  }();
  return *device;
}

LazyCounts& CountsOfLazyDevice() {
  static LazyCounts counts;
  return counts;
}

}  // namespace opferry::test
