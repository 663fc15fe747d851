op: matmul
doc: The matrix product, as NumPy's matmul. A transposed operand has its last two axes swapped.
inputs: {x: Tensor, y: Tensor}
attrs:
  transpose_x: bool = false
  transpose_y: bool = false
outputs:
  out:
    shape: matrix_product(x.shape, transpose_x, y.shape, transpose_y)
    dtype: common_dtype(x, y)
kernels: {onednn: float32}
examples:
  - {x: "float32[2, 1, 3, 4]", y: "float32[3, 5, 4]", transpose_y: true}
  - {x: "float32[4]", y: "float32[4, 2]"}
legacy:
  - op: matmul_v2
    args: {x: in.X, y: in.Y, transpose_x: attr.trans_x, transpose_y: attr.trans_y}
    outputs: {out: Out}
    expect: {fused_reshape_X: [], fused_reshape_Y: [], fused_reshape_Out: [],
             fused_transpose_X: [], fused_transpose_Y: [], fused_transpose_Out: []}
