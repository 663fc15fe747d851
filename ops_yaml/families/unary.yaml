# A function of each element.
inputs: {x: Tensor}
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: [float32, float64]}
elementwise: true
examples:
  - {x: "float32[3, 13]"}
legacy:
  args: {x: in.X}
  outputs: {out: Out}
  ignore: [is_test]
