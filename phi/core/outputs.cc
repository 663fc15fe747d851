#include "phi/core/outputs.h"

#include <algorithm>

#include "infermeta/format.h"
#include "phi/layout/strides.h"

namespace opferry::phi {
namespace {

// Small tensors of a list share blocks, so that there is no allocation for each. The blocks are
// bounded, because one tensor that is kept holds its whole block.
constexpr int64_t kSharedBlockBytes = 1 << 20;

void AllocateList(const Context& ctx, const OutputMeta& meta, std::vector<Tensor>& list) {
  const int64_t count = CheckedCount(meta);
  if (count <= 0) return;
  list.reserve(count);
  if (meta.ragged_axis >= 0) {
    for (int64_t i = 0; i < count; ++i) {
      list.push_back(Tensor::Empty(meta.item(i).shape.extents(), meta.dtype, ctx));
    }
    return;
  }
  list.push_back(Tensor::Empty(meta.shape.extents(), meta.dtype, ctx));
  const Tensor& first = list.front();
  const int64_t per_block = std::max<int64_t>(kSharedBlockBytes / (first.bytes() + 1), 1);
  for (int64_t done = 1; done < count; done += per_block) {
    const int64_t sharing = std::min(per_block, count - done);
    const Tensor block = Tensor::Empty({sharing * first.numel()}, meta.dtype, ctx);
    for (int64_t i = 0; i < sharing; ++i) {
      list.push_back(block.AsStrided(first.shape(), first.strides(), i * first.numel()));
    }
  }
}

bool Overlap(const TensorView& a, const TensorView& b) {
  if (a.numel() == 0 || b.numel() == 0) return false;
  const ByteRange of_a = SpannedBytes(a.shape(), a.strides(), a.element_bytes());
  const ByteRange of_b = SpannedBytes(b.shape(), b.strides(), b.element_bytes());
  const int64_t distance =
      reinterpret_cast<intptr_t>(b.data()) - reinterpret_cast<intptr_t>(a.data());
  return of_a.begin < distance + of_b.end && distance + of_b.begin < of_a.end;
}

void CheckGiven(const Context& ctx, std::string_view name, const TensorMeta& meta,
                const Tensor& given) {
  if (!given.defined() || &given.device() != ctx.device) {
    Fail(ErrorKind::kValue, "output '{}' must be a tensor on {}", name, ctx.device->name());
  }
  if (given.dtype() != meta.dtype || given.shape() != meta.shape.extents()) {
    Fail(given.dtype() != meta.dtype ? ErrorKind::kType : ErrorKind::kValue,
         "output '{}' must be {}, not {}", name, meta, given);
  }
  if (given.read_only()) Fail(ErrorKind::kValue, "output '{}' is read-only", name);
  if (!given.dense() && MayRepeatAddresses(given.shape(), given.strides())) {
    Fail(ErrorKind::kValue, "the elements of output '{}' overlap (strides {})", name,
         given.strides());
  }
}

}  // namespace

int64_t CheckedCount(const OutputMeta& meta) {
  if (meta.count.value() > kLongestList) {
    Fail(ErrorKind::kValue, "a list of {} results is past the limit of {}", meta.count,
         kLongestList);
  }
  return meta.count.value();
}

const TensorView& BoundedOutput::Allocate(int64_t length) const {
  Ints shape = meta_->shape.extents();
  int64_t& extent = shape[meta_->bounded_axis];
  if (length > extent) {
    Fail(ErrorKind::kValue, "the kernel asked for length {}, past the spec's bound of {}", length,
         extent);
  }
  extent = length;
  if (result_->defined()) {
    *result_ = result_->AsStrided(shape, DenseStrides(shape));
  } else {
    result_->Reset(shape, meta_->dtype, *ctx_);
  }
  return *result_;
}

void AllocateOutputs(const Context& ctx, const OpDef& def, const OutputMeta* metas,
                     Outputs outputs) {
  for (size_t i = 0; i < def.outputs.size(); ++i) {
    const OutputMeta& meta = metas[i];
    if (!meta.present || meta.bounded_axis >= 0) continue;
    if (def.outputs[i].arity == Arity::kList) {
      AllocateList(ctx, meta, *outputs.list);
    } else {
      outputs.tensors[i].Reset(meta.shape.extents(), meta.dtype, ctx);
    }
  }
}

Tensor AliasOutput(const Context& ctx, const Tensor& input, const Ints& shape, Alias alias) {
  if (const auto strides = ViewStrides(input.shape(), input.strides(), shape)) {
    return input.AsStrided(shape, *strides);
  }
  if (alias == Alias::kAlways) {
    Fail(ErrorKind::kValue, "shape {} with strides {} has no view of shape {}; reshape would copy",
         input.shape(), input.strides(), shape);
  }
  return input.Clone(ctx.stream).AsStrided(shape, DenseStrides(shape));
}

bool CheckGivenOutputs(const Context& ctx, const OpDef& def, const TensorList* inputs,
                       const OutputMeta* metas, Outputs outputs) {
  bool direct = true;
  for (size_t i = 0; i < def.outputs.size(); ++i) {
    const TensorList slot = OutputSlot(def, outputs, i);
    if (slot.size() != metas[i].count.value()) {
      Fail(ErrorKind::kValue, "output '{}' must hold {} tensors, not {}", def.outputs[i].name,
           metas[i].count, slot.size());
    }
    for (int64_t k = 0; k < slot.size(); ++k) {
      const Tensor& given = slot[k];
      CheckGiven(ctx, def.outputs[i].name, metas[i].item(k), given);
      direct = direct && given.dense();
      for (const TensorList& list : std::span(inputs, def.inputs.size())) {
        for (const Tensor& input : list) direct = direct && !Overlap(input, given);
      }
    }
  }
  return direct;
}

}  // namespace opferry::phi
