op: add_n
doc: The sum of tensors of one shape, added in their order.
inputs: {x: "Tensor[]"}
outputs:
  out: {shape: common_shape(x), dtype: common_dtype(x)}
kernels: {cpu: [integer, float32, float64], strided: x}
elementwise: true
examples:
  - {x: ["float32[3, 13]", "float32[3, 13]", "float32[3, 13]"]}
  - {x: ["float32[2]"]}
legacy:
  - op: sum
    args: {x: in.X}
    outputs: {out: Out}
