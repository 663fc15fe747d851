#include "phi/backends/cpu/copy/ragged_rows.h"

#include <algorithm>

#include "phi/backends/cpu/runs.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

// So much of the whole stays in the first-level cache while each part takes its turn.
constexpr int64_t kBlockBytes = 16 << 10;
// With fewer rows in a block, turning to the next part would cost more than its copy.
constexpr int64_t kFewestRows = 16;
constexpr int64_t kRaggedBytesPerThread = 96 << 10;

struct Rows {
  std::byte* first;
  int64_t pitch;
};

void MoveRows(const Rows to, const Rows from, int64_t count, int64_t bytes) {
  VisitRun(bytes, [=](auto move) {
    for (int64_t i = 0; i < count; ++i) move(to.first + i * to.pitch, from.first + i * from.pitch);
  });
}

bool CopyRaggedRows(const ViewList& parts, const TensorView& whole, int64_t axis, bool joins) {
  if (&whole.device() != &Host() || whole.numel() == 0 || !whole.dense()) return false;
  int64_t slice_bytes = whole.element_bytes();
  for (int64_t i = axis + 1; i < whole.rank(); ++i) slice_bytes *= whole.shape()[i];
  const int64_t row_bytes = whole.shape()[axis] * slice_bytes;
  bool ragged = false;
  for (const TensorView& part : parts) {
    if (!part.dense()) return false;
    ragged = ragged || part.numel() != parts[0].numel();
  }
  if (!ragged || row_bytes > kBlockBytes) return false;

  const int64_t block = std::max(kBlockBytes / row_bytes, kFewestRows);
  ParallelFor(whole.bytes() / row_bytes, kRaggedBytesPerThread / row_bytes,
              [&](int64_t begin, int64_t end) {
                for (int64_t row = begin; row < end; row += block) {
                  Rows in_whole{whole.data<std::byte>() + row * row_bytes, row_bytes};
                  for (const TensorView& part : parts) {
                    const int64_t bytes = part.shape()[axis] * slice_bytes;
                    if (bytes == 0) continue;
                    const Rows in_part{part.data<std::byte>() + row * bytes, bytes};
                    MoveRows(joins ? in_whole : in_part, joins ? in_part : in_whole,
                             std::min(block, end - row), bytes);
                    in_whole.first += bytes;
                  }
                }
              });
  return true;
}

}  // namespace

bool JoinRaggedRows(const ViewList& parts, const TensorView& whole, int64_t axis) {
  return CopyRaggedRows(parts, whole, axis, true);
}

bool SplitRaggedRows(const TensorView& whole, int64_t axis, const ViewList& parts) {
  return CopyRaggedRows(parts, whole, axis, false);
}

}  // namespace opferry::phi::cpu
