#include "phi/backends/onednn/descriptors.h"

#include "phi/layout/strides.h"

namespace opferry::phi::onednn {
namespace {

constexpr auto kInference = dnnl::prop_kind::forward_inference;
constexpr auto kFloat32 = dnnl::memory::data_type::f32;

dnnl::memory::dims ToDims(const Ints& ints) { return {ints.begin(), ints.end()}; }

template <class Primitive, class... Args>
dnnl::primitive_desc_base Describe(const Args&... args) {
#if DNNL_VERSION_MAJOR >= 3
  return typename Primitive::primitive_desc(Engine(), kInference, args...);
#else
  return
      typename Primitive::primitive_desc(typename Primitive::desc(kInference, args...), Engine());
#endif
}

}  // namespace

const dnnl::engine& Engine() {
  // Never destroyed: each thread's cached primitives refer to it until that thread ends.
  static const auto* const engine = new dnnl::engine(dnnl::engine::kind::cpu, 0);
  return *engine;
}

dnnl::memory::desc Dense(const Ints& shape) { return Strided(shape, DenseStrides(shape)); }

dnnl::memory::desc Strided(const Ints& shape, const Ints& strides) {
  return {ToDims(shape), kFloat32, ToDims(strides)};
}

dnnl::memory::desc AnyLayout(const Ints& shape) {
  return {ToDims(shape), kFloat32, dnnl::memory::format_tag::any};
}

bool CanDescribe(const TensorView& tensor) {
  if (tensor.numel() == 0 || tensor.rank() >= DNNL_MAX_NDIMS) return false;
  // oneDNN wants each stride to pass the whole extent of the finer axes, and counts in int.
  const Ints& shape = tensor.shape();
  const Ints& strides = tensor.strides();
  for (int64_t axis = 0; axis < tensor.rank(); ++axis) {
    if (shape[axis] == 1) continue;
    if (strides[axis] <= 0) return false;
    for (int64_t finer = 0; finer < tensor.rank(); ++finer) {
      if (finer != axis && shape[finer] > 1 && strides[finer] <= strides[axis] &&
          strides[finer] * shape[finer] > strides[axis]) {
        return false;
      }
    }
  }
  return SpannedBytes(shape, strides, tensor.element_bytes()).size() <= INT32_MAX;
}

void Window::AddAxis(int64_t size, int64_t stride, int64_t dilation, int64_t before,
                     int64_t after) {
  sizes.push_back(size);
  strides.push_back(stride);
  gaps.push_back(dilation - 1);
  padding_before.push_back(before);
  padding_after.push_back(after);
}

dnnl::primitive_desc_base DescribeConvolution(const dnnl::memory::desc& source,
                                              const dnnl::memory::desc& weights,
                                              const dnnl::memory::desc& bias,
                                              const dnnl::memory::desc& destination,
                                              const Window& window) {
  return Describe<dnnl::convolution_forward>(dnnl::algorithm::convolution_direct, source, weights,
                                             bias, destination, ToDims(window.strides),
                                             ToDims(window.gaps), ToDims(window.padding_before),
                                             ToDims(window.padding_after));
}

dnnl::primitive_desc_base DescribeDeconvolution(const dnnl::memory::desc& source,
                                                const dnnl::memory::desc& weights,
                                                const dnnl::memory::desc& bias,
                                                const dnnl::memory::desc& destination,
                                                const Window& window) {
  return Describe<dnnl::deconvolution_forward>(dnnl::algorithm::deconvolution_direct, source,
                                               weights, bias, destination, ToDims(window.strides),
                                               ToDims(window.gaps), ToDims(window.padding_before),
                                               ToDims(window.padding_after));
}

dnnl::primitive_desc_base DescribePooling(dnnl::algorithm algorithm,
                                          const dnnl::memory::desc& source,
                                          const dnnl::memory::desc& destination,
                                          const Window& window) {
#if DNNL_VERSION_MAJOR >= 3
  using Pooling = dnnl::pooling_forward;
#else
  using Pooling = dnnl::pooling_v2_forward;
#endif
  return Describe<Pooling>(algorithm, source, destination, ToDims(window.strides),
                           ToDims(window.sizes), ToDims(window.gaps), ToDims(window.padding_before),
                           ToDims(window.padding_after));
}

dnnl::primitive_desc_base DescribeMatmul(const dnnl::memory::desc& x, const dnnl::memory::desc& y,
                                         const dnnl::memory::desc& product) {
#if DNNL_VERSION_MAJOR >= 3
  return dnnl::matmul::primitive_desc(Engine(), x, y, product);
#else
  return dnnl::matmul::primitive_desc(dnnl::matmul::desc(x, y, product), Engine());
#endif
}

dnnl::primitive_desc_base DescribeSoftmax(const dnnl::memory::desc& data, int axis) {
#if DNNL_VERSION_MAJOR >= 3
  using Softmax = dnnl::softmax_forward;
#else
  using Softmax = dnnl::softmax_v2_forward;
#endif
  return Describe<Softmax>(dnnl::algorithm::softmax_accurate, data, data, axis);
}

dnnl::primitive_desc_base DescribePrelu(const dnnl::memory::desc& data,
                                        const dnnl::memory::desc& slopes) {
#if DNNL_VERSION_MAJOR >= 3
  return Describe<dnnl::prelu_forward>(data, slopes, data);
#else
  return Describe<dnnl::prelu_forward>(data, slopes);
#endif
}

}  // namespace opferry::phi::onednn
