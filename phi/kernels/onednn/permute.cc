#include "phi/ops/permute.h"

#include "phi/backends/onednn/primitives.h"
#include "phi/core/copy.h"
#include "phi/layout/copy_plan.h"

namespace opferry::phi {

namespace {

using DataType = dnnl::memory::data_type;

dnnl::reorder::primitive_desc Describe(const CopyPlan& plan, int64_t unit, DataType type) {
  dnnl::memory::dims extents;
  std::array<dnnl::memory::dims, 2> strides;
  const auto add = [&](int64_t extent, OffsetPair byte_strides) {
    extents.push_back(extent);
    for (const int side : {kSource, kDestination}) {
      strides[side].push_back(byte_strides[side] / unit);
    }
  };
  for (int i = 0; i < plan.nest.rank; ++i) add(plan.nest.axes[i].extent, plan.nest.axes[i].strides);
  if (plan.run_bytes > unit || extents.empty()) add(plan.run_bytes / unit, {unit, unit});
  return {onednn::Engine(),
          {extents, type, strides[kSource]},
          onednn::Engine(),
          {extents, type, strides[kDestination]}};
}

// Elements move as 4-byte words or as bytes, with one more axis if they are wider. oneDNN's
// portable reorder computes with values, and its fast one converts int32 to float and back, so the
// only exact words are float32 in the fast one.
dnnl::reorder::primitive_desc DescribeExactly(const CopyPlan& plan, int64_t element_bytes) {
  if (element_bytes >= 4) {
    auto words = Describe(plan, 4, DataType::f32);
    if (std::string_view(words.impl_info_str()).starts_with("jit")) return words;
  }
  return Describe(plan, 1, DataType::u8);
}

}  // namespace

void PermuteKernel(const OnednnContext& ctx, const TensorView& x, const PermuteAttrs& attrs,
                   const TensorView& out) {
  const Ints strides = x.strides().Permuted(attrs.perm);
  if (!onednn::CanDescribe(x)) return CopyStrided(ctx, x, strides, out);
  const void* const source = x.data();
  void* const destination = out.data();
  const onednn::Key key = onednn::MakeKey("permute", out.shape(), strides, x.element_bytes());
  onednn::Execute(key, {{DNNL_ARG_SRC, x.data()}, {DNNL_ARG_DST, out.data()}}, [&] {
    const CopyPlan plan = PlanCopy(
        {out.shape(), strides, out.strides(), x.element_bytes(), {&source, 1}, {&destination, 1}});
    return onednn::Recipe{DescribeExactly(plan, x.element_bytes()), {}};
  });
}

}  // namespace opferry::phi
