op: top_k
doc: >-
  The k largest or smallest elements along an axis, in order, and their positions. NaN counts as the
  largest. Of equal elements, the earlier comes first.
inputs: {x: Tensor}
attrs:
  k: dim
  axis: int = -1
  largest: bool = true
infer:
  - axis: wrap_axis(axis, x.rank())
  - require: k >= 0 && k <= x.shape[axis]
  - shape: splice(x.shape, axis, 1, {k})
outputs:
  values: {shape: shape, dtype: x.dtype}
  indices: {shape: shape, dtype: "DType::kInt64"}
kernels: {cpu: real}
exact: true
examples:
  - {x: "float32[3, 19]", k: 4}
  - {x: "float32[2, 5, 3]", k: 5, axis: 1, largest: false}
legacy:
  - op: top_k_v2
    rewrite: top_k_of_scalar
    args: {x: in.X, k: in.K | attr.k | 1, axis: attr.axis, largest: attr.largest}
    outputs: {values: Out, indices: Indices}
    ignore: [sorted]
