op: gather_grad
doc: The gradient of gather. Only the shape of x is used. Repeated indices add up in index order.
inputs: {x: Tensor, index: Tensor, out_grad: Tensor}
attrs:
  axis: int = 0
infer:
  - index_dtype: index_type(index)
  - axis: wrap_axis(axis, x.rank())
  - out_shape: splice(x.shape, axis, 1, index.shape)
  - require: same_shape(out_grad.shape, out_shape)
outputs:
  x_grad: {shape: x.shape, dtype: out_grad.dtype}
kernels: {dispatch: out_grad, cpu: [integer, floating, complex], gpu: [integer, floating, complex],
          strided: [x, index]}
exact: true
examples:
  - {x: "float32[2, 5]", index: "int64[7] < 5", out_grad: "float32[2, 7]", axis: 1}
legacy:
  - op: gather_grad
    rewrite: column_index
    args: {x: in.X, index: in.Index, out_grad: in.Out@GRAD, axis: in.Axis | attr.axis}
    outputs: {x_grad: X@GRAD}
    ignore: [overwrite]
  - op: index_select_grad
    rewrite: column_index
    args: {x: in.X, index: in.Index, out_grad: in.Out@GRAD, axis: attr.dim}
    outputs: {x_grad: X@GRAD}
