// The vectorised loops between elements and keys (see OrderKeys). Positions count elements.
#pragma once

#include <cstdint>

#include "phi/backends/cpu/unique/grouping.h"

namespace opferry::phi::cpu {

void EncodeKeys(const TensorView& x, int64_t begin, int64_t count, uint64_t* keys);
void DecodeKeys(const uint64_t* keys, int64_t begin, int64_t count, const TensorView& out);
void IncludeKeys(const uint64_t* keys, int64_t count, KeyRange& range);
int64_t CountNans(const TensorView& x, int64_t begin, int64_t end);

/// Whether Highway runs on real vectors here. Its own query is too slow for a small call.
bool HasVectors();

}  // namespace opferry::phi::cpu
