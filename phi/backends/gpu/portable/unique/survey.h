#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "phi/backends/gpu/portable/intrinsics.h"
#include "phi/backends/gpu/portable/unique/keys.h"
#include "phi/backends/gpu/portable/unique/method.h"

namespace opferry::phi::gpu {

struct SurveyKeys {
  static constexpr int kItems = 8;
  static constexpr int kFirstKeys = Batch<kItems>::kBlockItems;

  struct Extremes {
    OPFERRY_DEVICE void Add(const Extremes& other) {
      inverted_lowest = std::max(inverted_lowest, other.inverted_lowest);
      highest = std::max(highest, other.highest);
      lossy |= other.lossy;
    }

    uint64_t inverted_lowest;
    uint64_t highest;
    bool lossy;
  };

  struct Shared {
    std::array<Extremes, kBlockThreads> extremes;
    std::array<uint32_t, kBlockThreads> sketch;
    /// The sketch of the first keys. Few later ones raise it, so few need an atomic.
    std::array<uint32_t, kBlockThreads> settled;
  };

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Shared& shared) const {
    block.Threads([&](int thread) {
      shared.extremes[thread] = {};
      shared.sketch[thread] = 0;
    });
    OPFERRY_KEEP_ROLLED
    for (int pass = 0; pass < 2; ++pass) {
      const int64_t begin = stretches.At(block.number, pass == 0 ? 0 : kFirstKeys);
      const int64_t end = stretches.At(block.number, pass == 0 ? kFirstKeys : stretches.length);
      block.Threads([&](int thread) { shared.settled[thread] = shared.sketch[thread]; });
      block.Threads([&](int thread) { Scan(thread, begin, end, shared); });
    }
    for (int threads = kBlockThreads / 2; threads > 0; threads /= 2) {
      block.Threads([&](int thread) {
        if (thread < threads) shared.extremes[thread].Add(shared.extremes[thread + threads]);
      });
    }
    block.Threads([&](int thread) {
      if (shared.sketch[thread] > Live(survey->sketch[thread])) {
        AtomicMax(&survey->sketch[thread], shared.sketch[thread]);
      }
      if (thread > 0) return;
      AtomicMax(&survey->inverted_lowest, shared.extremes[0].inverted_lowest);
      AtomicMax(&survey->highest, shared.extremes[0].highest);
      if (shared.extremes[0].lossy) AtomicOr(&survey->lossy, 1);
    });
  }

  OPFERRY_DEVICE void Scan(int thread, int64_t begin, int64_t end, Shared& shared) const {
    Extremes own = shared.extremes[thread];
    ForEachOwnBatch<kItems>(thread, begin, end, [&](const Batch<kItems>& batch) {
      const auto keys = source.Read(batch, own.lossy);
      // A repeated key changes nothing, so the batch's padding may count.
      OPFERRY_UNROLL
      for (const uint64_t key : keys) {
        own.Add({~key, key, false});
        const uint64_t hash = HashKey(key);
        const auto bucket = static_cast<int>(hash >> 56);
        const uint32_t zeros = CountLeadingZeros(static_cast<uint32_t>(hash >> 24)) + 1;
        if (zeros > shared.settled[bucket]) AtomicMax(&shared.sketch[bucket], zeros);
      }
    });
    shared.extremes[thread] = own;
  }

  KeySource source;
  Stretches stretches;
  Survey* survey;
};

/// Reads at least one key, and waits for the findings.
template <class Executor>
Survey TakeSurvey(const Executor& executor, const KeySource& source) {
  static_assert(kBlockThreads == 1 << 8, "a hash's top byte picks its bucket");
  const Context& ctx = executor.context();
  const Buffer memory = ctx.device->Allocate(sizeof(Survey), ctx.stream);
  executor.Zero(memory.data, sizeof(Survey));
  const Stretches stretches(source.size(), SurveyKeys::kFirstKeys);
  executor.ForEachBlock(stretches.count(),
                        SurveyKeys{source, stretches, static_cast<Survey*>(memory.data)});
  Survey survey{};
  ctx.device->CopyToHost(&survey, memory.data, sizeof(survey), ctx.stream);
  return survey;
}

}  // namespace opferry::phi::gpu
