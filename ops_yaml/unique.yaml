op: unique
doc: |
  Distinct elements, or distinct slices along an axis, in ascending order or, with sorted false, in
  order of first appearance. Each NaN is distinct and sorts last. index holds first positions.
inputs: {x: Tensor}
attrs:
  return_index: bool = false
  return_inverse: bool = false
  return_counts: bool = false
  axis: int?
  sorted: bool = true
  index_dtype: dtype = int64
infer:
  - require: is_index(index_dtype)
  - axis: wrap_axis(axis, x.rank())
  - source: "axis ? x.shape : Dims{numel(x.shape)}"
  - along: axis.value_or(0)
  - n: source[along]
  - require: n <= max_value(index_dtype)
outputs:
  out: {shape: source, at_most: along, dtype: x.dtype}
  index: {when: return_index, shape: "{n}", at_most: 0, dtype: index_dtype}
  inverse: {when: return_inverse, shape: "axis ? Dims{n} : x.shape", dtype: index_dtype}
  counts: {when: return_counts, shape: "{n}", at_most: 0, dtype: index_dtype}
kernels: {cpu: real, gpu: real}
exact: true
examples:
  - {x: "int32[4, 6] < 9", return_index: true, return_inverse: true, return_counts: true}
  - {x: "int64[2, 9] < 2", axis: 1, sorted: false, return_inverse: true}
legacy:
  - op: unique
    when: {attr.is_sorted: true}
    rewrite: swap_axis_first
    args: {x: in.X, axis: attr.axis, index_dtype: attr.dtype, return_index: attr.return_index,
           return_inverse: attr.return_inverse, return_counts: attr.return_counts}
    outputs: {out: Out, index: Indices, inverse: flat(Index), counts: Counts}
  - op: unique
    args: {x: in.X, sorted: false, return_inverse: true, index_dtype: attr.dtype}
    outputs: {out: Out, inverse: Index}
    drop: [Indices, Counts]
    ignore: [is_sorted, axis, return_index, return_inverse, return_counts]
  - op: unique_with_counts
    args: {x: in.X, sorted: false, return_inverse: true, return_counts: true,
           index_dtype: attr.dtype}
    outputs: {out: Out, inverse: Index, counts: Count}
