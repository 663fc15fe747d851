// Replaces operator new, to count what a warm run allocates.
#include <atomic>
#include <cstdlib>
#include <new>

#include "phi/plan/executable.h"
#include "tests/support/tensors.h"

namespace {
std::atomic<int64_t> allocations = 0;
}

[[gnu::noinline]] void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(bytes + 1);
}
[[gnu::noinline]] void* operator new(size_t bytes) {
  void* const data = operator new(bytes, std::nothrow);
  return data != nullptr ? data : throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* data) noexcept { std::free(data); }
[[gnu::noinline]] void operator delete(void* data, size_t /*bytes*/) noexcept { std::free(data); }

namespace opferry::test {
namespace {

TEST(Plans, AllocateOnlyTheirResultsWhenWarm) {
  phi::plan::Graph graph;
  phi::plan::Value x = graph.AddInput();
  const phi::plan::Value index = graph.AddConstant(Vector<int>({2, 0, 1}));
  for (int i = 0; i < 20; ++i) {
    x = graph.Add("permute", {graph.Add("add", {x, x})}, {{"perm", {1, 0}}})[0];
    x = graph.Add("stack", {graph.Add("unstack", {graph.Add("gather", {x, index})}, {}, 3)})[0];
  }
  graph.AddOutput(x);
  const phi::plan::Executable executable(graph);
  const std::array inputs = {Iota({3, 3})};
  executable.Run(inputs);
  const int64_t before = allocations;
  executable.Run(inputs);
  EXPECT_EQ(allocations - before, 2);  // The result, and the vector that holds it.
}

}  // namespace
}  // namespace opferry::test
