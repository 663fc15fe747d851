op: stack
doc: Joins tensors of one shape along a new axis.
inputs: {x: "Tensor[]"}
attrs:
  axis: int = 0
infer:
  - item: common_shape(x)
  - axis: wrap_axis(axis, item.rank() + 1)
outputs:
  out: {shape: "splice(item, axis, 0, {x.size()})", dtype: common_dtype(x)}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: x}
exact: true
backward: stack_grad
examples:
  - {x: ["float32[2, 3]", "float32[2, 3]", "float32[2, 3]"], axis: 1}
legacy:
  - op: stack
    args: {x: in.X, axis: attr.axis}
    outputs: {out: Y}
