# A test of two tensors of one dtype, with NumPy's broadcasting.
inputs: {x: Tensor, y: Tensor}
infer:
  - operands: common_dtype(x, y)
outputs:
  out: {shape: "broadcast(x.shape, y.shape)", dtype: "DType::kBool"}
kernels: {cpu: [bool, integer, float32, float64], strided: [x, y]}
elementwise: true
examples:
  - {x: "float32[2, 1, 19]", y: "float32[3, 1]"}
legacy:
  rewrite: align_at_axis
  args: {x: in.X, y: in.Y}
  outputs: {out: Out}
  ignore: [force_cpu]
