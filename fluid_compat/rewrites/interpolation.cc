#include "fluid_compat/rewrite.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat::rewrites {
namespace {

using Reals = std::vector<double>;

Ints InputPlane(MappedCall& call) {
  const Ints& shape = call.input("x").shape();
  if (shape.size() != 4) Fail(ErrorKind::kValue, "the input must have 4 axes, not shape {}", shape);
  const int64_t rows = call.AttrOr("channels_last", false) ? 1 : 2;
  return {shape[rows], shape[rows + 1]};
}

// [vertical, horizontal] as float32, or none. An attribute that is not positive stands for none.
Reals GivenScales(MappedCall& call) {
  const auto given = call.AttrOr<Reals>("scales", {});
  if (given.empty() || call.LegacyBool("SizeTensor", false)) return {};
  if (given.size() == 1 && given[0] <= 0 && !call.LegacyBool("Scale", false)) return {};
  if (given.size() > 2 || !(given[0] > 0 && given.back() > 0)) {
    Fail(ErrorKind::kValue, "scale must be one or two positive numbers, not [{}]", Join(given));
  }
  return {static_cast<float>(given[0]), static_cast<float>(given.back())};
}

Ints ResultPlane(MappedCall& call, const Ints& input, const Reals& scales) {
  if (Ints given = call.attr("size").As<Ints>("size"); !given.empty()) return given;
  if (scales.empty()) return {call.LegacyInt("out_h", 0), call.LegacyInt("out_w", 0)};
  Ints size;
  for (int64_t axis = 0; axis < 2; ++axis) {
    const float extent = static_cast<float>(input[axis]) * static_cast<float>(scales[axis]);
    if (!(extent < 0x1p62F)) Fail(ErrorKind::kValue, "scale {} is too large", scales[axis]);
    size.push_back(static_cast<int64_t>(extent));
  }
  return size;
}

const char* Sampling(MappedCall& call) {
  if (call.LegacyBool("align_corners", true)) return "align_corners";
  const bool bilinear = call.AttrOr<std::string>("method", "bilinear") == "bilinear";
  return bilinear && call.LegacyInt("align_mode", 1) == 0 ? "half_pixel" : "asymmetric";
}

// The first version of the ops uses a scale only to find the size. The second also samples by it.
template <bool kSamplesByScale>
void Interpolation(MappedCall& call) {
  call.attr("channels_last") = call.LegacyString("data_layout", "NCHW") == "NHWC";
  call.attr("sampling") = Sampling(call);
  const Ints input = InputPlane(call);
  Reals scales = GivenScales(call);
  const Ints size = ResultPlane(call, input, scales);
  if (size.size() != 2) Fail(ErrorKind::kValue, "the size must have two values, not {}", size);
  if (!kSamplesByScale || size == input) scales.clear();
  // A lone result is the first pixel, not the middle one.
  if (size[0] == 1 || size[1] == 1) {
    for (int64_t axis = std::ssize(scales); axis < 2; ++axis) {
      scales.push_back(static_cast<double>(size[axis]) / static_cast<double>(input[axis]));
    }
    for (int64_t axis = 0; axis < 2; ++axis) {
      if (size[axis] == 1) scales[axis] = 1;
    }
  }
  call.attr("size") = size;
  call.attr("scales") = scales;
}

}  // namespace

std::vector<Rewrite> interpolation() {
  const std::vector<std::string_view> reads = {
      "data_layout", "align_corners", "align_mode", "out_h", "out_w", "SizeTensor", "Scale"};
  return {{"interpolation_by_size", reads, Interpolation<false>},
          {"interpolation_by_scale", reads, Interpolation<true>}};
}

}  // namespace opferry::fluid_compat::rewrites
