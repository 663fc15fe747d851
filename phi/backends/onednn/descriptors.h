// Describes oneDNN primitives. What differs between oneDNN 2 and 3 is all in descriptors.cc.
#pragma once

#include <dnnl.hpp>

#include "phi/core/tensor.h"

namespace opferry::phi::onednn {

const dnnl::engine& Engine();

/// float32, row-major.
dnnl::memory::desc Dense(const Ints& shape);
dnnl::memory::desc Strided(const Ints& shape, const Ints& strides);
/// float32, in whichever layout the primitive likes best.
dnnl::memory::desc AnyLayout(const Ints& shape);

/// Whether a memory descriptor can express the tensor's shape and strides, with an axis to spare.
bool CanDescribe(const TensorView& tensor);

/// A sliding window, in oneDNN's terms.
struct Window {
  void AddAxis(int64_t size, int64_t stride, int64_t dilation, int64_t before, int64_t after);

  Ints sizes;
  Ints strides;
  Ints gaps;
  Ints padding_before;
  Ints padding_after;
};

dnnl::primitive_desc_base DescribeConvolution(const dnnl::memory::desc& source,
                                              const dnnl::memory::desc& weights,
                                              const dnnl::memory::desc& bias,
                                              const dnnl::memory::desc& destination,
                                              const Window& window);
dnnl::primitive_desc_base DescribeDeconvolution(const dnnl::memory::desc& source,
                                                const dnnl::memory::desc& weights,
                                                const dnnl::memory::desc& bias,
                                                const dnnl::memory::desc& destination,
                                                const Window& window);
dnnl::primitive_desc_base DescribePooling(dnnl::algorithm algorithm,
                                          const dnnl::memory::desc& source,
                                          const dnnl::memory::desc& destination,
                                          const Window& window);
dnnl::primitive_desc_base DescribeMatmul(const dnnl::memory::desc& x, const dnnl::memory::desc& y,
                                         const dnnl::memory::desc& product);
dnnl::primitive_desc_base DescribeSoftmax(const dnnl::memory::desc& data, int axis);
dnnl::primitive_desc_base DescribePrelu(const dnnl::memory::desc& data,
                                        const dnnl::memory::desc& slopes);

}  // namespace opferry::phi::onednn
