#include "phi/backends/cpu/conv/windows.h"

#include <algorithm>

namespace opferry::phi::cpu {
namespace {

bool IsPointwise(const ConvAxis& axis) {
  return axis.taps == 1 && axis.stride == 1 && axis.out_extent == axis.extent;
}

template <class T>
void Grow(std::vector<T>& items, int64_t size) {
  if (std::ssize(items) < size) items.resize(size);
}

}  // namespace

void Windows::Locate(const Convolution& conv, int64_t group, int64_t first_pixel, int64_t pixels) {
  const ConvAxis rows = conv.rows;
  const ConvAxis columns = conv.columns;
  const int64_t depth = conv.in_channels / conv.groups;
  const int64_t run = columns.taps * depth;
  const float* const x = conv.x + group * depth;
  const int64_t padded = DivideUp(pixels, kTilePixels) * kTilePixels;
  Grow(runs_, padded * rows.taps);
  if (IsPointwise(rows) && IsPointwise(columns)) {
    for (int64_t i = 0; i < padded; ++i) {
      runs_[i] = x + (first_pixel + std::min(i, pixels - 1)) * conv.in_channels;
    }
    return;
  }

  Grow(zeros_, run);
  Grow(patches_, padded * rows.taps * run);
  float* patch = patches_.data();
  const bool adjacent = columns.taps == 1 || (columns.dilation == 1 && conv.groups == 1);
  const int64_t row_step = rows.dilation * columns.extent * conv.in_channels;
  PixelCursor at(conv, first_pixel);
  for (int64_t tile = 0; tile < padded; tile += kTilePixels) {
    for (int64_t i = 0; i < kTilePixels; ++i) {
      const float** entry = runs_.data() + tile * rows.taps + i;
      const int64_t top = rows.Start(at.row);
      const int64_t left = columns.Start(at.column);
      const bool in_place = adjacent && columns.IsInside(at.column);
      int64_t offset = at.Offset(conv, top, left);
      for (int64_t tap = 0; tap < rows.taps; ++tap, offset += row_step, entry += kTilePixels) {
        if (!rows.Contains(top + tap * rows.dilation)) {
          *entry = zeros_.data();
        } else if (in_place) {
          *entry = x + offset;
        } else {
          *entry = patch;
          for (int64_t right = 0; right < columns.taps * columns.dilation;
               right += columns.dilation) {
            const bool inside = columns.Contains(left + right);
            patch = std::copy_n(inside ? x + (offset + right * conv.in_channels) : zeros_.data(),
                                depth, patch);
          }
        }
      }
      if (tile + i + 1 < pixels) at.Advance(conv);
    }
  }
}

}  // namespace opferry::phi::cpu
