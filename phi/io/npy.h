// NumPy's .npy files.
#pragma once

#include <filesystem>

#include "phi/core/tensor.h"
#include "support/files.h"

namespace opferry::phi {

/// Reads format versions 1 to 3, in either byte order and either axis order. The result is dense.
/// Arrays of objects, text or records are refused.
Tensor LoadNpy(const std::filesystem::path& path);

/// NumPy has no bfloat16, so that is written as float32.
void SaveNpy(const std::filesystem::path& path, const Tensor& tensor);

/// Reads row-major elements. The file must be long enough before anything is allocated.
Tensor ReadTensorData(InputFile& file, const Ints& shape, DType dtype);

}  // namespace opferry::phi
