op: add
doc: x + y, with NumPy's broadcasting. Integers wrap around.
inputs: {x: Tensor, y: Tensor}
outputs:
  out: {shape: "broadcast(x.shape, y.shape)", dtype: "common_dtype(x, y)"}
kernels: {cpu: [integer, float32, float64], strided: [x, y]}
elementwise: true
examples:
  - {x: "float32[2, 1, 4]", y: "float32[3, 1]"}
legacy:
  - op: elementwise_add
    rewrite: align_at_axis
    args: {x: in.X, y: in.Y}
    outputs: {out: Out}
    expect: {Scale_x: 1, Scale_y: 1, Scale_out: 1}
