op: stack_grad
doc: The gradient of stack, which is one slice of out_grad for each input.
inputs: {out_grad: Tensor}
attrs:
  axis: int = 0
infer:
  - axis: wrap_axis(axis, out_grad.rank())
outputs:
  x_grad:
    count: out_grad.shape[axis]
    shape: splice(out_grad.shape, axis, 1, {})
    dtype: out_grad.dtype
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: out_grad}
exact: true
examples:
  - {out_grad: "float32[2, 3, 4]", axis: 1}
legacy:
  - op: stack_grad
    args: {out_grad: in.Y@GRAD, axis: attr.axis}
    outputs: {x_grad: X@GRAD}
    ignore: [X]
