op: unstack
doc: Splits a tensor into its slices along an axis, dropping that axis.
inputs: {x: Tensor}
attrs:
  axis: int = 0
infer:
  - axis: wrap_axis(axis, x.rank())
outputs:
  out: {count: "x.shape[axis]", shape: "splice(x.shape, axis, 1, {})", dtype: x.dtype}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: x}
exact: true
backward: unstack_grad
examples:
  - {x: "float32[2, 3, 4]", axis: 1}
legacy:
  - op: unstack
    args: {x: in.X, axis: attr.axis}
    outputs: {out: Y}
    ignore: [num]  # The length of slot Y says the same, and is checked.
  - op: unbind
    args: {x: in.X, axis: attr.axis}
    outputs: {out: Out}
