// A result row draws on a few input rows. For each column tap, their channels are mixed in vectors
// along the row, and the mix is added to every stride-th result.
#include "phi/backends/cpu/nn/spread.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/nn/spread.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <vector>

#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/nn/vector_loop-inl.h"
#include "phi/core/parallel.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Twelve sums, three vectors of input and a weight fill AVX2's sixteen registers.
constexpr int64_t kTileOutputs = 4;
constexpr int64_t kTileVectors = 3;
constexpr int64_t kTileWidth = kTileVectors * kLanesOf<float>;
// In multiplications.
constexpr int64_t kGrain = 128 << 10;

// To [groups, row taps, column taps, outputs, inputs].
void PackFilter(const Spreading& job, float* to) {
  const int64_t taps = job.rows.taps * job.columns.taps;
  for (int64_t group = 0; group < job.groups; ++group) {
    for (int64_t output = 0; output < job.outputs; ++output) {
      for (int64_t tap = 0; tap < taps; ++tap) {
        const float* const from =
            job.filter + (group * job.inputs * job.outputs + output) * taps + tap;
        float* const row = to + ((group * taps + tap) * job.outputs + output) * job.inputs;
        for (int64_t i = 0; i < job.inputs; ++i) row[i] = from[i * job.outputs * taps];
      }
    }
  }
}

class RowSpreader {
 public:
  RowSpreader(const Spreading& job, const float* packed_filter)
      : job_(job),
        filter_(packed_filter),
        width_((job.columns.pixels + kTileWidth - 1) / kTileWidth * kTileWidth),
        panels_(job.rows.taps * job.inputs * width_),
        mix_(kTileOutputs * width_),
        origins_(job.rows.taps) {}

  /// `plane` counts groups through all images.
  void Write(int64_t plane, int64_t row) {
    LoadSources(plane, row);
    int64_t output = 0;
    for (; output + kTileOutputs <= job_.outputs; output += kTileOutputs) {
      WriteOutputs<kTileOutputs>(plane, row, output);
    }
    for (; output < job_.outputs; ++output) WriteOutputs<1>(plane, row, output);
  }

 private:
  // Copies each input row that reaches this one into a panel [tiles, inputs, kTileWidth], since in
  // x its channels lie so far apart that they would share cache sets.
  void LoadSources(int64_t plane, int64_t row) {
    const SpreadAxis& rows = job_.rows;
    const int64_t pixels = job_.columns.pixels;
    row_taps_.clear();
    for (int64_t tap = 0; tap < rows.taps; ++tap) {
      const int64_t reach = row + rows.padding - tap * rows.dilation;
      if (reach < 0 || reach % rows.stride != 0 || reach / rows.stride >= rows.pixels) continue;
      const size_t slot = row_taps_.size();
      row_taps_.push_back(tap);
      const float* from =
          job_.x + (plane * job_.inputs * rows.pixels + reach / rows.stride) * pixels;
      if (origins_[slot] == from) continue;
      origins_[slot] = from;
      for (int64_t input = 0; input < job_.inputs; ++input, from += rows.pixels * pixels) {
        for (int64_t at = 0; at < pixels; at += kTileWidth) {
          float* const to = Panel(slot, at) + input * kTileWidth;
          if (at + kTileWidth > pixels) std::fill_n(to, kTileWidth, 0.0F);
          CopyElements(from + at, std::min(kTileWidth, pixels - at), to);
        }
      }
    }
  }

  float* Panel(size_t slot, int64_t column) const {
    return &panels_[(slot * width_ + column) * job_.inputs];
  }

  // `weights` are those of row tap 0.
  template <int64_t kOutputs>
  void MixTile(const float* weights, int64_t column) const {
    const hn::ScalableTag<float> d;
    using Vectors = std::array<hn::Vec<decltype(d)>, kTileVectors>;
    const int64_t inputs = job_.inputs;
    std::array<Vectors, kOutputs> sums;
    for (Vectors& sum : sums) sum = {hn::Zero(d), hn::Zero(d), hn::Zero(d)};
    for (size_t slot = 0; slot < row_taps_.size(); ++slot) {
      const float* const own =
          weights + row_taps_[slot] * job_.columns.taps * job_.outputs * inputs;
      const float* panel = Panel(slot, column);
      for (int64_t input = 0; input < inputs; ++input, panel += kTileWidth) {
        Vectors values;
        for (int64_t v = 0; v < kTileVectors; ++v) {
          values[v] = hn::LoadU(d, panel + v * kLanesOf<float>);
        }
        for (int64_t k = 0; k < kOutputs; ++k) {
          const auto weight = hn::Set(d, own[k * inputs + input]);
          for (int64_t v = 0; v < kTileVectors; ++v) {
            sums[k][v] = hn::MulAdd(values[v], weight, sums[k][v]);
          }
        }
      }
    }
    float* const mix = &mix_[column];
    for (int64_t k = 0; k < kOutputs; ++k) {
      for (int64_t v = 0; v < kTileVectors; ++v) {
        hn::StoreU(sums[k][v], d, mix + k * width_ + v * kLanesOf<float>);
      }
    }
  }

  template <int64_t kOutputs>
  void WriteOutputs(int64_t plane, int64_t row, int64_t output) const {
    const SpreadAxis columns = job_.columns;
    const int64_t group = plane % job_.groups;
    const int64_t plane_size = job_.rows.results * columns.results;
    float* const out =
        job_.out + (plane * job_.outputs + output) * plane_size + row * columns.results;
    for (int64_t k = 0; k < kOutputs; ++k) {
      const float bias = job_.bias != nullptr ? job_.bias[group * job_.outputs + output + k] : 0;
      std::fill_n(out + k * plane_size, columns.results, bias);
    }
    for (int64_t tap = 0; tap < columns.taps && !row_taps_.empty(); ++tap) {
      const float* const weights =
          filter_ +
          ((group * job_.rows.taps * columns.taps + tap) * job_.outputs + output) * job_.inputs;
      const int64_t shift = tap * columns.dilation - columns.padding;
      // The first pixel that lands on this result or after it.
      const auto pixel_at = [&](int64_t result) {
        return std::clamp<int64_t>((result - shift + columns.stride - 1) / columns.stride, 0,
                                   columns.pixels);
      };
      const int64_t begin = pixel_at(0);
      const int64_t end = pixel_at(columns.results);
      for (int64_t at = 0; at < end; at += kTileWidth) MixTile<kOutputs>(weights, at);
      for (int64_t i = begin; i < end; ++i) {
        for (int64_t k = 0; k < kOutputs; ++k) {
          out[k * plane_size + i * columns.stride + shift] += mix_[k * width_ + i];
        }
      }
    }
  }

  Spreading job_;
  const float* filter_;
  int64_t width_;
  Scratch<float> panels_;
  Scratch<float> mix_;
  // Where each panel was copied from.
  std::vector<const float*> origins_;
  // The tap that each panel in use goes through.
  std::vector<int64_t> row_taps_;
};

}  // namespace

void SpreadRows(const Spreading& job) {
  const int64_t tap_size = job.inputs * job.outputs;
  const Scratch<float> filter(job.groups * job.rows.taps * job.columns.taps * tap_size);
  PackFilter(job, filter.data());
  const int64_t rows = job.rows.results;
  const int64_t grain = kGrain / (tap_size * job.columns.taps) / job.columns.pixels + 1;
  ParallelFor(job.images * job.groups * rows, grain, [&](int64_t begin, int64_t end) {
    RowSpreader spreader(job, filter.data());
    for (int64_t i = begin; i < end; ++i) spreader.Write(i / rows, i % rows);
  });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(SpreadRows);

void Spread(const Spreading& job) { HWY_DYNAMIC_DISPATCH(SpreadRows)(job); }

}  // namespace opferry::phi::cpu
#endif
