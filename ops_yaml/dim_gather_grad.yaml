op: dim_gather_grad
doc: The gradient of dim_gather. Only the shape of x is used. Repeats add up in index order.
inputs: {x: Tensor, index: Tensor, out_grad: Tensor}
attrs:
  dim: int
order: [x, dim, index, out_grad]
infer:
  - index_dtype: index_type(index)
  - dim: wrap_gather_dim(x.shape, index.shape, dim)
  - require: same_shape(out_grad.shape, index.shape)
outputs:
  x_grad: {shape: x.shape, dtype: out_grad.dtype}
kernels: {dispatch: out_grad, cpu: [integer, floating, complex], gpu: [integer, floating, complex],
          strided: [x, index]}
exact: true
examples:
  - {x: "float32[3, 5]", index: "int64[2, 7] < 5", out_grad: "float32[2, 7]", dim: 1}
legacy:
  - op: take_along_axis_grad
    args: {x: in.Input, index: in.Index, out_grad: in.Result@GRAD, dim: attr.Axis}
    outputs: {x_grad: Input@GRAD}
