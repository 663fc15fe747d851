op: unstack_grad
doc: The gradient of unstack, which is the slices' gradients joined again.
inputs: {out_grad: "Tensor[]"}
attrs:
  axis: int = 0
infer:
  - item: common_shape(out_grad)
  - axis: wrap_axis(axis, item.rank() + 1)
outputs:
  x_grad: {shape: "splice(item, axis, 0, {out_grad.size()})", dtype: common_dtype(out_grad)}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: out_grad}
exact: true
examples:
  - {out_grad: ["float32[2, 3]", "float32[2, 3]"], axis: -1}
legacy:
  - op: unstack_grad
    args: {out_grad: in.Y@GRAD, axis: attr.axis}
    outputs: {x_grad: X@GRAD}
    ignore: [num]
