#include "infermeta/rules/parts.h"

#include <algorithm>

#include "infermeta/format.h"

namespace opferry::infermeta {
namespace {

Dim SizeOfPart(const Scalar& size) {
  if (!size.known()) return Dim::Unknown();
  if (!size.is_whole() || size.integer() < -1 || size.integer() > INT64_MAX) {
    Fail(ErrorKind::kValue, "{} is not the size of a part", size);
  }
  return static_cast<int64_t>(size.integer());
}

std::vector<Dim> UnequalParts(Dim extent, const std::vector<Scalar>& sizes) {
  std::vector<Dim> extents(sizes.size());
  Dim* open = nullptr;
  Dim rest = extent;
  for (size_t i = 0; i < sizes.size(); ++i) {
    extents[i] = SizeOfPart(sizes[i]);
    if (!(extents[i] == -1).yes()) {
      rest = rest - extents[i];
    } else if (open == nullptr) {
      open = &extents[i];
    } else {
      Fail(ErrorKind::kValue, "sizes [{}] may hold only one -1", Join(sizes));
    }
  }
  if ((open != nullptr ? rest >= 0 : rest == 0).no()) {
    Fail(ErrorKind::kValue, "sizes [{}] do not add up to the axis's length, {}", Join(sizes),
         extent);
  }
  if (open != nullptr) *open = rest;
  return extents;
}

}  // namespace

int64_t common_rank(const ListInput& tensors) {
  if (tensors.empty()) Fail(ErrorKind::kValue, "{} holds no tensor", tensors.name);
  for (int64_t i = 1; i < tensors.size(); ++i) {
    if (tensors[i].rank() != tensors[0].rank()) {
      Fail(ErrorKind::kValue, "{0}[{1}] has shape {2}, whose rank differs from {0}[0]'s {3}",
           tensors.name, i, tensors[i].shape, tensors[0].shape);
    }
  }
  return tensors[0].rank();
}

Dims joined(const ListInput& tensors, int64_t axis) {
  Dims result = tensors[0].shape;
  for (int64_t i = 1; i < tensors.size(); ++i) {
    const Dims& shape = tensors[i].shape;
    for (int64_t k = 0; k < result.rank(); ++k) {
      if (k == axis) {
        result.set(k, result[k] + shape[k]);
      } else if ((shape[k] == result[k]).no()) {
        Fail(ErrorKind::kValue, "{}[{}] has shape {}, but those before it have {} on axis {}",
             tensors.name, i, shape, result[k], k);
      } else if (shape[k].known()) {
        result.set(k, shape[k]);
      }
    }
  }
  return result;
}

std::vector<Dim> part_extents(Dim extent, const std::optional<std::vector<Scalar>>& sizes,
                              std::optional<int64_t> parts) {
  if (sizes.has_value() == parts.has_value()) Fail(ErrorKind::kValue, "give either sizes or parts");
  if (sizes) return UnequalParts(extent, *sizes);
  if (*parts <= 0 || (extent % *parts == 0).no()) {
    Fail(ErrorKind::kValue, "an axis of length {} has no {} equal parts", extent, *parts);
  }
  if (*parts > kLongestList) {
    Fail(ErrorKind::kValue, "{} parts are past the limit of {}", *parts, kLongestList);
  }
  std::vector<Dim> extents(*parts, extent / *parts);
  return extents;
}

SliceRange slice_range(int64_t extent, int64_t start, int64_t end, int64_t step) {
  const int64_t lowest = step > 0 ? 0 : -1;
  const auto resolve = [&](int64_t bound) {
    return std::clamp(bound < 0 ? bound + extent : bound, lowest, extent + lowest);
  };
  const int64_t first = resolve(start);
  const int64_t span = resolve(end) - first;
  if (step > 0 ? span <= 0 : span >= 0) return {0, 0};
  return {first, (span > 0 ? span - 1 : span + 1) / step + 1};
}

Ints slice_steps(const Ints& steps, const Ints& axes) {
  return steps.empty() ? Ints::Filled(axes.size(), 1) : steps;
}

Dims sliced(const Dims& shape, const Ints& axes, const Dims& starts, const Dims& ends,
            const Ints& steps) {
  if (starts.rank() != axes.size() || ends.rank() != axes.size() || steps.size() != axes.size()) {
    Fail(ErrorKind::kValue, "starts {}, ends {} and steps {} need one item for each of axes {}",
         starts, ends, steps, axes);
  }
  Dims result = shape;
  for (int64_t i = 0; i < axes.size(); ++i) {
    if (steps[i] == 0) Fail(ErrorKind::kValue, "steps {} hold a 0", steps);
    const Dim extent = shape[axes[i]];
    Dim count = Dim::Unknown();
    if (extent.known() && starts[i].known() && ends[i].known()) {
      count = slice_range(extent.value(), starts[i].value(), ends[i].value(), steps[i]).count;
    }
    result.set(axes[i], count);
  }
  return result;
}

Truth broadcasts_to(const Dims& shape, const Dims& target) {
  const int64_t added = target.rank() - shape.rank();
  Truth fits = added >= 0;
  for (int64_t i = 0; i < shape.rank() && !fits.no(); ++i) {
    fits = fits && (shape[i] == 1 || shape[i] == target[added + i]);
  }
  return fits;
}

Dims tiled(const Dims& shape, const Dims& repeats) {
  Dims result;
  for (int64_t back = std::max(shape.rank(), repeats.rank()); back > 0; --back) {
    const Dim times = back <= repeats.rank() ? repeats[repeats.rank() - back] : 1;
    if ((times < 0).yes()) Fail(ErrorKind::kValue, "repeats {} hold a negative count", repeats);
    result.push_back(times * (back <= shape.rank() ? shape[shape.rank() - back] : 1));
  }
  return result;
}

}  // namespace opferry::infermeta
