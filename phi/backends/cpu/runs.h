#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace opferry::phi::cpu {

/// Moves exactly kBytes.
template <int64_t kBytes>
struct ExactRun {
  static constexpr int64_t bytes = kBytes;
  void operator()(std::byte* to, const std::byte* from) const { std::memcpy(to, from, kBytes); }
};

/// Moves from kWord to 2 * kWord bytes, as two words that may overlap.
template <int64_t kWord>
struct TwoWordRun {
  int64_t bytes;
  void operator()(std::byte* to, const std::byte* from) const {
    std::memcpy(to, from, kWord);
    std::memcpy(to + bytes - kWord, from + bytes - kWord, kWord);
  }
};

/// Moves more than 32 bytes, but too few to pay for a call.
struct ShortRun {
  int64_t bytes;
  void operator()(std::byte* to, const std::byte* from) const {
    for (int64_t i = 0; i < bytes - 32; i += 32) {
      std::memcpy(to + i, from + i, 32);
      asm("");  // Keeps the compiler from turning the loop into that call.
    }
    std::memcpy(to + bytes - 32, from + bytes - 32, 32);
  }
};

/// At least 256 bytes.
void CopyLongRun(std::byte* to, const std::byte* from, int64_t bytes);

struct LongRun {
  int64_t bytes;
  void operator()(std::byte* to, const std::byte* from) const { CopyLongRun(to, from, bytes); }
};

/// Calls `visit(move)` with the cheapest way to move runs of a positive number of bytes.
template <class Visitor>
void VisitRun(int64_t bytes, const Visitor& visit) {
  switch (bytes) {
    case 1: return visit(ExactRun<1>{});
    case 2: return visit(ExactRun<2>{});
    case 3: return visit(ExactRun<3>{});
    case 4: return visit(ExactRun<4>{});
    case 8: return visit(ExactRun<8>{});
    case 16: return visit(ExactRun<16>{});
    default: break;
  }
  if (bytes < 8) return visit(TwoWordRun<4>{bytes});
  if (bytes < 16) return visit(TwoWordRun<8>{bytes});
  if (bytes <= 32) return visit(TwoWordRun<16>{bytes});
  if (bytes <= 256) return visit(ShortRun{bytes});
  visit(LongRun{bytes});
}

}  // namespace opferry::phi::cpu
