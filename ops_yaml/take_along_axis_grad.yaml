op: take_along_axis_grad
doc: The gradient of take_along_axis. Only the shape of x is used. Repeats add up in index order.
inputs: {x: Tensor, index: Tensor, out_grad: Tensor}
attrs:
  axis: int = -1
infer:
  - index_dtype: index_type(index)
  - axis: wrap_axis(axis, x.rank())
  - out_shape: broadcast_off_axis(x.shape, index.shape, axis)
  - require: same_shape(out_grad.shape, out_shape)
outputs:
  x_grad: {shape: x.shape, dtype: out_grad.dtype}
kernels: {dispatch: out_grad, cpu: [integer, floating, complex], gpu: [integer, floating, complex],
          strided: [x, index]}
exact: true
examples:
  - {x: "float32[1, 5]", index: "int32[2, 4] < 5", out_grad: "float32[2, 4]"}
