#pragma once

#include <cstdint>
#include <vector>

#include "phi/backends/cpu/conv/convolution.h"

namespace opferry::phi::cpu {

/// Where the inputs of a block of output pixels lie. Each row of a pixel's window is one run of
/// floats: in the image itself where it can be, and otherwise gathered into a patch.
class Windows {
 public:
  void Locate(const Convolution& conv, int64_t group, int64_t first_pixel, int64_t pixels);

  /// For each tile, each row of the window and each pixel of the tile. Pixels past the end repeat
  /// the last one.
  const float* const* runs() const { return runs_.data(); }

 private:
  std::vector<const float*> runs_;
  std::vector<float> zeros_;
  std::vector<float> patches_;
};

}  // namespace opferry::phi::cpu
