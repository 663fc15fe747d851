// Tensors, host memory and threads.
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>

#include "phi/backends/cpu/host_memory.h"
#include "phi/core/parallel.h"
#include "phi/ops/permute.h"
#include "phi/ops/unstack.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

TEST(Tensor, ViewsKeepTheirStorageAlive) {
  auto memory = std::make_shared<std::array<int32_t, 4>>(std::array{1, 2, 3, 4});
  const std::weak_ptr<void> watcher = memory;
  Tensor view = Tensor::FromBlob(memory->data(), {4}, {1}, DType::kInt32, phi::Host(), memory)
                    .AsStrided({2}, {-2}, 3);
  memory.reset();
  EXPECT_TRUE(SameBits(view.Contiguous(), Vector<int32_t>({4, 2})));
  view = Tensor();
  EXPECT_TRUE(watcher.expired());
}

TEST(Tensor, RefusesImpossibleLayouts) {
  std::array<int32_t, 2> memory{};
  EXPECT_TRUE(
      Throws(ErrorKind::kValue, "negative extent", [] { Tensor::Empty({-1}, DType::kBool); }));
  EXPECT_TRUE(Throws(ErrorKind::kMemory, "too large", [] {
    Tensor::Empty({0, 1L << 40, 1L << 40}, DType::kBool);
  }));
  EXPECT_TRUE(Throws(ErrorKind::kMemory, "cannot allocate",
                     [] { Tensor::Empty({INT64_MAX}, DType::kBool); }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "results is past the limit of 4000000", [] {
    phi::unstack(Tensor::Empty({1L << 50, 0}, DType::kBool));
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "multiple of 4", [&] {
    Tensor::FromBlob(reinterpret_cast<char*>(memory.data()) + 1, {1}, {1}, DType::kInt32);
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "differ in length", [&] {
    Tensor::FromBlob(memory.data(), {1}, {1, 1}, DType::kInt32);
  }));
}

TEST(HostMemory, RecyclesBlocksUpToItsLimit) {
  constexpr size_t kBlock = 4 << 20;
  phi::Host().ReleaseCache();
  const void* const first = phi::cpu::AllocateHost(kBlock).data;
  EXPECT_EQ(phi::cpu::HostCachedBytes(), kBlock);
  EXPECT_EQ(phi::cpu::AllocateHost(kBlock - 100).data, first);

  phi::cpu::SetHostCacheLimit(2 * kBlock);
  {
    const std::array held = {phi::cpu::AllocateHost(kBlock), phi::cpu::AllocateHost(kBlock),
                             phi::cpu::AllocateHost(kBlock)};
  }
  EXPECT_EQ(phi::cpu::HostCachedBytes(), 2 * kBlock);
  phi::cpu::SetHostCacheLimit(size_t{1} << 30);
  phi::Host().ReleaseCache();
  EXPECT_EQ(phi::cpu::HostCachedBytes(), 0);
}

TEST(Parallel, CoversEachItemOnce) {
  for (const int64_t size : {0, 1, 19, 20, 31, 1000}) {
    std::vector<std::atomic<int>> visits(size);
    phi::ParallelFor(size, 10, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) ++visits[i];
    });
    EXPECT_EQ(std::count(visits.begin(), visits.end(), 1), size);
  }
}

TEST(Parallel, TheFirstErrorReachesTheCaller) {
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "task 1", [] {
    phi::ParallelTasks(3, [](int task) {
      if (task > 0) throw Error(ErrorKind::kIndex, "task " + std::to_string(task));
    });
  }));
}

TEST(Parallel, AForkedChildRunsKernels) {
  const Tensor x = Iota({600, 600});
  const auto transposes = [&] {
    return phi::permute(x, {1, 0}).data<float>()[1] == 600 &&
           phi::permute({.backend = phi::Backend::kOneDnn}, x, {1, 0}).data<float>()[1] == 600;
  };
  ASSERT_TRUE(transposes());
  const pid_t child = fork();
  if (child == 0) {
    alarm(20);
    _exit(transposes() ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace opferry::test
