#include "tests/fuzz/target.h"

#include <cstdint>
#include <cstdlib>
#include <new>

#include "infermeta/error.h"
#include "phi/backends/cpu/host_memory.h"
#include "phi/core/parallel.h"
#include "tests/support/files.h"

namespace opferry::fuzz {

std::filesystem::path Write(const char* name, std::string_view bytes) {
  static const test::TempDir folder;
  return folder.Write(name, std::string(bytes));
}

void Check(bool holds) {
  if (!holds) std::abort();
}

}  // namespace opferry::fuzz

// A large allocation fails, as on a small machine, and that keeps each input quick.
extern "C" const char* __asan_default_options() {
  return "allocator_may_return_null=1:max_allocation_size_mb=32";
}

// AddressSanitizer's own operator would end the process, where a real one throws.
void* operator new(size_t bytes) {
  void* const memory = std::malloc(bytes);
  return memory != nullptr ? memory : throw std::bad_alloc();
}
void* operator new(size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(bytes);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*bytes*/) noexcept { std::free(memory); }

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  opferry::phi::SetNumThreads(1);
  opferry::phi::cpu::SetHostCacheLimit(0);  // A recycled block would hide a use after free.
  try {
    opferry::fuzz::Fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const opferry::Error&) {
  } catch (const std::bad_alloc&) {
  }
  return 0;
}
