# Arithmetic on two tensors of one dtype, with NumPy's broadcasting.
inputs: {x: Tensor, y: Tensor}
outputs:
  out: {shape: "broadcast(x.shape, y.shape)", dtype: "common_dtype(x, y)"}
kernels: {cpu: [int32, int64, float32, float64], strided: [x, y]}
elementwise: true
examples:
  - {x: "float32[2, 1, 19]", y: "float32[3, 1]"}
  - {x: "float32[7, 3]", y: "float32[3]"}
legacy:
  rewrite: align_at_axis
  args: {x: in.X, y: in.Y}
  outputs: {out: Out}
  expect: {Scale_x: 1, Scale_y: 1, Scale_out: 1}
