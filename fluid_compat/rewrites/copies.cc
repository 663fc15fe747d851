#include "fluid_compat/rewrite.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat::rewrites {
namespace {

void MinusOneKeepsExtent(MappedCall& call) {
  const Ints& x = call.inputs("x")[0].shape();
  auto shape = call.attr("shape").As<Ints>("shape");
  for (int64_t back = 1; back <= x.size() && back <= shape.size(); ++back) {
    if (int64_t& extent = shape[shape.size() - back]; extent == -1) extent = x[x.size() - back];
  }
  call.attr("shape") = shape;
}

// Each group of factor x factor channels becomes a square of pixels: a permute between two views.
void ShufflePixels(MappedCall& call) {
  phi::Tensor& x = call.input("x");
  const Dims in = x.shape();
  const Dim factor = call.LegacyInt("upscale_factor", 1);
  const bool channels_last = call.LegacyString("data_format", "NCHW") == "NHWC";
  const int64_t channel_axis = channels_last ? 3 : 1;
  if (in.rank() != 4 || factor.value() <= 0 || (in[channel_axis] % (factor * factor) != 0).yes()) {
    Fail(ErrorKind::kValue,
         "shape {} is not a batch of images with {} x {} channels for each new one", in, factor,
         factor);
  }
  const Dim channels = in[channel_axis] / (factor * factor);
  const Dims groups = channels_last ? Dims{in[0], in[1], in[2], channels, factor, factor}
                                    : Dims{in[0], channels, factor, factor, in[2], in[3]};
  const Dims result = channels_last ? Dims{in[0], in[1] * factor, in[2] * factor, channels}
                                    : Dims{in[0], channels, in[2] * factor, in[3] * factor};
  x = call.Apply("view", {x}, {{"shape", groups}});
  call.attr("perm") = Ints{0, 1, 4, 2, 5, 3};
  call.output("out") = call.Apply("reshape", {call.output("out")}, {{"shape", result}});
}

void MinusOnePadsNothing(MappedCall& call) {
  if (call.AttrOr<int64_t>("padding_index", -1) == -1) {
    call.attr("padding_index") = phi::Attribute();
  }
}

// The first version of the look-up takes each id as a row of one.
void IdsInAColumn(MappedCall& call) {
  phi::Tensor& ids = call.input("index");
  if (ids.rank() == 0 || ids.shape().back() != 1) {
    Fail(ErrorKind::kValue, "the shape of Ids must end in 1, but it is {}", ids.shape());
  }
  ids = call.Apply("squeeze", {ids}, {{"axis", -1}});
  MinusOnePadsNothing(call);
}

}  // namespace

std::vector<Rewrite> copies() {
  return {{"minus_one_keeps_extent", {}, MinusOneKeepsExtent},
          {"shuffle_pixels", {"upscale_factor", "data_format"}, ShufflePixels},
          {"minus_one_pads_nothing", {}, MinusOnePadsNothing},
          {"ids_in_a_column", {}, IdsInAColumn}};
}

}  // namespace opferry::fluid_compat::rewrites
