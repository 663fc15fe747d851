op: softmax
doc: exp(x), scaled to sum to 1 along an axis.
inputs: {x: Tensor}
attrs:
  axis: int = -1
infer:
  - axis: "wrap_axis(axis, x.rank() > 0 ? x.rank() : 1)"
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: float32, onednn: float32}
examples:
  - {x: "float32[2, 3, 4]", axis: 1}
legacy:
  - op: softmax
    args: {x: in.X, axis: attr.axis}
    outputs: {out: Out}
    ignore: [data_format, is_test]
