#include <algorithm>
#include <cmath>

#include "fluid_compat/rewrite.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat::rewrites {
namespace {

using Reals = std::vector<double>;

Reals Positive(MappedCall& call, const char* name) {
  Reals values = call.LegacyFloats(name, {});
  if (!std::ranges::all_of(values, [](double value) { return value > 0; })) {
    Fail(ErrorKind::kValue, "{} must be positive, not [{}]", name, Join(values));
  }
  return values;
}

// 1 comes first. A ratio that is listed already is skipped, with its inverse.
Reals AspectRatios(MappedCall& call) {
  Reals ratios = {1};
  for (const double ratio : Positive(call, "aspect_ratios")) {
    if (std::ranges::any_of(ratios, [&](double old) { return std::abs(ratio - old) < 1e-6; })) {
      continue;
    }
    ratios.push_back(ratio);
    if (call.LegacyBool("flip", true)) ratios.push_back(1 / ratio);
  }
  return ratios;
}

Reals PriorSizes(MappedCall& call) {
  const Reals least = Positive(call, "min_sizes");
  const Reals most = Positive(call, "max_sizes");
  if (least.empty() || (!most.empty() && most.size() != least.size())) {
    Fail(ErrorKind::kValue,
         "max_sizes [{}] must be empty or pair up with min_sizes [{}], which "
         "must not be empty",
         Join(most), Join(least));
  }
  const Reals ratios = AspectRatios(call);
  const size_t before_large_square =
      call.LegacyBool("min_max_aspect_ratios_order", false) ? 0 : ratios.size() - 1;
  Reals sizes;
  for (size_t i = 0; i < least.size(); ++i) {
    for (size_t k = 0; k < ratios.size(); ++k) {
      sizes.push_back(least[i] / std::sqrt(ratios[k]));
      sizes.push_back(least[i] * std::sqrt(ratios[k]));
      if (k == before_large_square && !most.empty()) {
        sizes.insert(sizes.end(), 2, std::sqrt(least[i] * most[i]));
      }
    }
  }
  return sizes;
}

void ListPriorSizes(MappedCall& call) {
  for (const char* name : {"grid", "image"}) {
    const auto shape = call.attr(name).As<Ints>(name);
    if (shape.size() != 4) {
      Fail(ErrorKind::kValue, "the {} must have 4 axes, not shape {}", name, shape);
    }
    call.attr(name) = Ints{shape[2], shape[3]};
  }
  call.attr("sizes") = PriorSizes(call);
  const Reals steps = {call.LegacyFloat("step_h", 0), call.LegacyFloat("step_w", 0)};
  if (steps[0] != 0 && steps[1] != 0) call.attr("steps") = steps;
}

void PixelEdgesUnlessNormalized(MappedCall& call) {
  call.attr("pixel_edges") = !call.LegacyBool("normalized", true);
}

}  // namespace

std::vector<Rewrite> detection() {
  return {{"list_prior_sizes",
           {"min_sizes", "max_sizes", "aspect_ratios", "flip", "min_max_aspect_ratios_order",
            "step_h", "step_w"},
           ListPriorSizes},
          {"pixel_edges_unless_normalized", {"normalized"}, PixelEdgesUnlessNormalized}};
}

}  // namespace opferry::fluid_compat::rewrites
