op: take_along_axis
doc: Picks one element of x along an axis for each index. The other axes broadcast, as in NumPy.
inputs: {x: Tensor, index: Tensor}
attrs:
  axis: int = -1
infer:
  - index_dtype: index_type(index)
  - axis: wrap_axis(axis, x.rank())
outputs:
  out: {shape: "broadcast_off_axis(x.shape, index.shape, axis)", dtype: x.dtype}
kernels: {cpu: any, gpu: any, strided: [x, index]}
exact: true
backward: take_along_axis_grad
examples:
  - {x: "float32[1, 5, 3]", index: "int32[2, 4, 1] < 5", axis: 1}
