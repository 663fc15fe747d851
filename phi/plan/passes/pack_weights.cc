#include "infermeta/rules/packed_filters.h"
#include "phi/ops/batch_norm.h"
#include "phi/ops/conv2d.h"
#include "phi/ops/conv2d_transpose.h"
#include "phi/ops/matmul.h"
#include "phi/plan/passes/draft.h"
#include "phi/plan/passes/passes.h"

namespace opferry::phi::plan {
namespace {

// On few pixels, reading the larger weights costs more than the products that are saved.
bool WinogradPays(const Ints& x, const Ints& filter, const Conv2dAttrs& attrs) {
  constexpr int64_t kFewestPixels = 64;
  return filter[2] == 3 && filter[3] == 3 && std::min(x[1], x[2]) > 4 &&
         x[0] * x[1] * x[2] >= kFewestPixels &&
         infermeta::suits_winograd(x[3], attrs.strides, attrs.dilations, attrs.groups).yes();
}

// `x` is channels-last.
Tensor Convolve(Tracer& tracer, const Tensor& x, const Tensor& filter, const TensorList& scale = {},
                const TensorList& bias = {}, const Conv2dAttrs& attrs = {}) {
  const bool winograd = WinogradPays(x.shape(), filter.shape(), attrs);
  const Tensor packed = tracer.Apply("pack_filter", {filter, scale},
                                     {{"groups", attrs.groups}, {"winograd", winograd}});
  return tracer.Apply("fused_conv2d", {x, packed, {}, bias},
                      {{"channels", filter.shape()[0]},
                       {"strides", attrs.strides},
                       {"paddings", attrs.paddings},
                       {"dilations", attrs.dilations},
                       {"groups", attrs.groups},
                       {"winograd", winograd}});
}

bool CanPack(const Call& call) {
  return IsConstant(call.input(1)) && call.output().dtype() == DType::kFloat32 &&
         call.output().numel() > 0 && call.input(0).numel() > 0;
}

Tensor FromConvolution(Tracer& tracer, const Call& call, const TensorList& scale,
                       const TensorList& bias) {
  const Tensor x = Permute(tracer, call.input(0), kToChannelsLast);
  return Permute(tracer, Convolve(tracer, x, call.input(1), scale, bias, *call.As<ops::Conv2d>()),
                 kToChannelsFirst);
}

// Paddle Inference and ONNX Runtime round the weights in this way too, which on a sensitive model
// makes most of the difference from an exact result.
std::optional<Tensor> FromNormalized(Tracer& tracer, const Call& norm) {
  if (norm.As<ops::BatchNorm>() == nullptr || norm.As<ops::BatchNorm>()->axis != 1) {
    return std::nullopt;
  }
  const Call* const conv = tracer.Producer(norm.input(0));
  if (conv == nullptr || conv->As<ops::Conv2d>() == nullptr || !CanPack(*conv) ||
      !HasConstantParameters(*conv) || !HasConstantParameters(norm) ||
      StorageOf(norm.input(0))->uses != 1 || conv->output().shape() != norm.output().shape()) {
    return std::nullopt;
  }
  const int64_t channels = norm.output().shape()[1];
  const Tensor scale = Normalized(tracer, norm, Filled(tracer, channels, 1), false);
  const Tensor bias = Normalized(
      tracer, norm, conv->inputs[2].empty() ? Filled(tracer, channels, 0) : conv->input(2), true);
  if (!IsFinite(scale) || !IsFinite(bias)) return std::nullopt;
  tracer.set_node(conv->node);
  return FromConvolution(tracer, *conv, scale, bias);
}

// Each row of x is a pixel, and the matrix a filter of one tap.
std::optional<Tensor> FromProduct(Tracer& tracer, const Call& call, const MatmulAttrs& attrs) {
  const Tensor& x = call.input(0);
  const Tensor& y = call.input(1);
  if (y.rank() != 2 || attrs.transpose_x) return std::nullopt;
  const Tensor matrix = attrs.transpose_y ? y : Permuted(y, {1, 0});
  const Tensor filter = Reshaped(tracer, matrix, {matrix.shape()[0], matrix.shape()[1], 1, 1});
  const Tensor pixels = Reshaped(tracer, x, {1, 1, -1, x.shape().back()});
  return Reshaped(tracer, Convolve(tracer, pixels, filter), call.output().shape());
}

// Where the windows tile the result, each pixel gives one window's values as its channels.
std::optional<Tensor> FromTransposed(Tracer& tracer, const Call& call,
                                     const Conv2dTransposeAttrs& attrs) {
  const Ints& x = call.input(0).shape();
  const Ints& f = call.input(1).shape();
  if (attrs.groups != 1 || attrs.strides != Ints{f[2], f[3]} || attrs.dilations != Ints{1, 1} ||
      attrs.paddings != Ints{0, 0, 0, 0} || attrs.output_padding != Ints{0, 0} ||
      !call.inputs[2].empty()) {
    return std::nullopt;
  }
  const Tensor filter =
      Reshaped(tracer, Permute(tracer, call.input(1), {2, 3, 1, 0}), {-1, f[0], 1, 1});
  Tensor y = Convolve(tracer, Permute(tracer, call.input(0), kToChannelsLast), filter);
  y = Permute(tracer, Reshaped(tracer, y, {x[0] * x[2], x[3], f[2], f[3] * f[1]}), {0, 2, 1, 3});
  return Permute(tracer, Reshaped(tracer, y, {x[0], x[2] * f[2], x[3] * f[3], f[1]}),
                 kToChannelsFirst);
}

}  // namespace

void PackWeights(Tracer& tracer) {
  tracer.Rewrite([&](const Call& call) { return FromNormalized(tracer, call); });
  tracer.Rewrite([&](const Call& call) -> std::optional<Tensor> {
    const auto* const convolution = call.As<ops::Conv2d>();
    const auto* const transposed = call.As<ops::Conv2dTranspose>();
    const auto* const product = call.As<ops::Matmul>();
    if ((convolution == nullptr && transposed == nullptr && product == nullptr) || !CanPack(call)) {
      return std::nullopt;
    }
    if (convolution != nullptr) return FromConvolution(tracer, call, {}, call.inputs[2]);
    return product != nullptr ? FromProduct(tracer, call, *product)
                              : FromTransposed(tracer, call, *transposed);
  });
}

}  // namespace opferry::phi::plan
