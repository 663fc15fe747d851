#include <algorithm>

#include "fluid_compat/rewrite.h"
#include "infermeta/format.h"
#include "infermeta/rules/transposed_windows.h"
#include "infermeta/rules/windows.h"

namespace opferry::fluid_compat::rewrites {
namespace {

// Runs `body` on channels-first images, whichever way the legacy op has them.
template <class Body>
void InChannelsFirst(MappedCall& call, const Body& body) {
  phi::Tensor& x = call.input("x");
  if (x.rank() != 4) Fail(ErrorKind::kValue, "the input must have 4 axes, not shape {}", x.shape());
  if (call.LegacyString("data_format", "NCHW") != "NHWC") return body();
  x = call.Apply("permute", {x}, {{"perm", {0, 3, 1, 2}}});
  body();
  call.output("out") = call.Apply("permute", {call.output("out")}, {{"perm", {0, 2, 3, 1}}});
}

// Turns padding_algorithm into explicit paddings. Returns whether it is SAME.
bool ResolvePadding(MappedCall& call, const Ints& window) {
  const std::string algorithm = call.LegacyString("padding_algorithm", "EXPLICIT");
  if (algorithm == "VALID") call.attr("paddings") = 0;
  if (algorithm == "VALID" || algorithm == "EXPLICIT") return false;
  if (algorithm != "SAME") Fail(ErrorKind::kValue, "padding_algorithm '{}' is unknown", algorithm);
  const Ints strides = infermeta::per_axis(call.AttrOr<Ints>("strides", 1), "strides");
  Ints paddings;
  for (int64_t axis = 0; axis < 2; ++axis) {
    const int64_t extent = call.input("x").shape()[2 + axis];
    const int64_t last_start = (extent - 1) / strides[axis] * strides[axis];
    const int64_t total = std::max<int64_t>(last_start - extent + window[axis], 0);
    paddings.push_back(total / 2);
    paddings.push_back(total - total / 2);
  }
  call.attr("paddings") = paddings;
  return true;
}

void ResolveConvPadding(MappedCall& call) {
  const Dims& filter = call.input("filter").meta().shape;
  if (ResolvePadding(call, {filter[2].value(), filter[3].value()})) call.attr("dilations") = 1;
}

// Paddle's division rounds toward zero, so a window that overhangs the padded image by less than a
// stride still gives one result.
void PadConvolution(MappedCall& call) {
  ResolveConvPadding(call);
  const Ints strides = infermeta::per_axis(call.AttrOr<Ints>("strides", 1), "strides");
  const Ints dilations = infermeta::per_axis(call.AttrOr<Ints>("dilations", 1), "dilations");
  Ints paddings = infermeta::per_edge(call.AttrOr<Ints>("paddings", 0));
  for (int64_t axis = 0; axis < 2; ++axis) {
    const Dim reach = (call.input("filter").meta().shape[2 + axis] - 1) * dilations[axis] + 1;
    const int64_t overhang =
        (reach - call.input("x").shape()[2 + axis] - paddings[2 * axis] - paddings[2 * axis + 1])
            .value();
    if (overhang > 0 && overhang < strides[axis]) paddings[2 * axis + 1] += overhang;
  }
  call.attr("paddings") = paddings;
}

void ConvPaddingAndLayout(MappedCall& call) {
  InChannelsFirst(call, [&] { PadConvolution(call); });
}

void ConvThenRelu(MappedCall& call) {
  InChannelsFirst(call, [&] {
    PadConvolution(call);
    call.output("out") = call.Apply("relu", {call.output("out")});
  });
}

Ints PaddingToReach(MappedCall& call, const Ints& output_size) {
  const Ints size = infermeta::per_axis(output_size, "output_size");
  const Ints strides = infermeta::per_axis(call.AttrOr<Ints>("strides", 1), "strides");
  const Dims least = infermeta::spread_plane(
      call.input("x").shape(), call.input("filter").shape(), strides,
      infermeta::per_edge(call.AttrOr<Ints>("paddings", 0)),
      infermeta::per_axis(call.AttrOr<Ints>("dilations", 1), "dilations"), {0, 0});
  return InContext(fmt::format("output_size {} instead of {}", size, least), [&] {
    return infermeta::within_strides({size[0] - least[0].value(), size[1] - least[1].value()},
                                     strides);
  });
}

// output_size wins. It may come in tensors, so the mapping brings it, in place of output_padding.
void TransposedConvSizeAndLayout(MappedCall& call) {
  InChannelsFirst(call, [&] {
    ResolveConvPadding(call);
    const Ints size = call.attr("output_padding").As<Ints>("output_size");
    const Ints extra =
        size.empty() ? call.LegacyInts("output_padding", {}) : PaddingToReach(call, size);
    call.attr("output_padding") = extra.empty() ? Ints{0, 0} : extra;
  });
}

// As in a convolution, but the result is from the part that fits.
Ints ClipToImage(MappedCall& call, Ints window) {
  const Ints strides = infermeta::per_axis(call.AttrOr<Ints>("strides", 1), "strides");
  const Ints paddings = infermeta::per_edge(call.AttrOr<Ints>("paddings", 0));
  for (int64_t axis = 0; axis < 2; ++axis) {
    const int64_t padded =
        call.input("x").shape()[2 + axis] + paddings[2 * axis] + paddings[2 * axis + 1];
    const int64_t allowance = (strides[axis] - 1) * (call.AttrOr("ceil_mode", false) ? 2 : 1);
    if (window[axis] > padded && window[axis] - allowance <= padded) window[axis] = padded;
  }
  return window;
}

void PoolPaddingAndLayout(MappedCall& call) {
  InChannelsFirst(call, [&] {
    if (call.LegacyBool("global_pooling", false)) {
      // Paddle sets the window to the whole plane, and an adaptive op takes that as its output
      // size.
      const Ints& shape = call.input("x").shape();
      call.attr("window") = call.AttrOr("adaptive", false) ? Ints{shape[2], shape[3]} : Ints{1, 1};
      call.attr("adaptive") = true;
    } else {
      const Ints window = infermeta::per_axis(call.attr("window").As<Ints>("ksize"), "ksize");
      ResolvePadding(call, window);
      if (!call.AttrOr("adaptive", false)) call.attr("window") = ClipToImage(call, window);
    }
  });
}

}  // namespace

std::vector<Rewrite> windows() {
  return {{"conv_padding_and_layout", {"data_format", "padding_algorithm"}, ConvPaddingAndLayout},
          {"conv_then_relu", {"data_format", "padding_algorithm"}, ConvThenRelu},
          {"transposed_conv_size_and_layout",
           {"data_format", "padding_algorithm", "output_padding"},
           TransposedConvSizeAndLayout},
          {"pool_padding_and_layout",
           {"data_format", "padding_algorithm", "global_pooling"},
           PoolPaddingAndLayout}};
}

}  // namespace opferry::fluid_compat::rewrites
