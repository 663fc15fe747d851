#include "phi/core/parallel.h"

#include <omp.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "infermeta/format.h"

namespace opferry::phi {
namespace {

constexpr int kMostThreads = 1024;

std::atomic<bool> in_forked_child = false;

std::atomic<int>& ThreadCount() {
  static std::atomic<int> count = [] {
    pthread_atfork(nullptr, nullptr, [] { in_forked_child = true; });
    return std::min(omp_get_max_threads(), kMostThreads);
  }();
  return count;
}

}  // namespace

int NumThreads() {
  const int count = ThreadCount();
  return in_forked_child ? 1 : count;
}

void SetNumThreads(int count) {
  if (count < 1 || count > kMostThreads) {
    Fail(ErrorKind::kValue, "the thread count must be from 1 to {}, not {}", kMostThreads, count);
  }
  ThreadCount() = count;
}

int ThreadsFor(int64_t size, int64_t grain) {
  return static_cast<int>(std::clamp<int64_t>(size / std::max<int64_t>(grain, 1), 1, NumThreads()));
}

void ParallelTasks(int count, FunctionRef<void(int)> body) {
  const int threads = count > 1 ? NumThreads() : 1;
  if (threads == 1) {
    for (int task = 0; task < count; ++task) body(task);
    return;
  }
  std::vector<std::exception_ptr> failures(count);
  const auto run = [&](int task) {
    try {
      body(task);
    } catch (...) {
      failures[task] = std::current_exception();
    }
  };
#ifdef __SANITIZE_THREAD__
  // ThreadSanitizer cannot see how libgomp orders its threads.
  std::vector<std::jthread> team;
  for (int task = 0; task < count; ++task) team.emplace_back(run, task);
  team.clear();
#else
  // Always the full team: libgomp ends and starts threads whenever the size changes.
#pragma omp parallel for num_threads(threads) schedule(static, 1)
  for (int task = 0; task < count; ++task) run(task);
#endif
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace opferry::phi
