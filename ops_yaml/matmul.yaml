op: matmul
doc: |
  The matrix product, as NumPy's matmul. A transposed operand has its last two axes swapped.
  Integers wrap around.
inputs: {x: Tensor, y: Tensor}
attrs:
  transpose_x: bool = false
  transpose_y: bool = false
outputs:
  out:
    shape: matrix_product(x.shape, transpose_x, y.shape, transpose_y)
    dtype: common_dtype(x, y)
kernels: {onednn: float32, cpu: [float64, integer]}
examples:
  - {x: "float32[2, 1, 3, 4]", y: "float32[3, 5, 4]", transpose_y: true}
  - {x: "float32[4]", y: "float32[4, 2]"}
legacy:
  - op: matmul_v2
    args: {x: in.X, y: in.Y, transpose_x: attr.trans_x, transpose_y: attr.trans_y}
    outputs: {out: Out}
    expect: {fused_reshape_X: [], fused_reshape_Y: [], fused_reshape_Out: [],
             fused_transpose_X: [], fused_transpose_Y: [], fused_transpose_Out: []}
  - op: matmul
    rewrite: product_times_alpha
    args: {x: in.X, y: in.Y, transpose_x: attr.transpose_X, transpose_y: attr.transpose_Y}
    outputs: {out: Out}
    expect: {fused_reshape_X: [], fused_reshape_Y: [], fused_reshape_Out: [],
             fused_transpose_X: [], fused_transpose_Y: [], fused_transpose_Out: [],
             head_number: 1, force_fp32_output: false, Scale_x: 1, Scale_y: 1, Scale_out: 1}
  - op: mul
    rewrite: fold_operands_to_matrices
    args: {x: in.X, y: in.Y}
    outputs: {out: Out}
    expect: {force_fp32_output: false, scale_x: 1, scale_y: [1], scale_out: 1}
  - op: bmm
    args: {x: in.X, y: in.Y}
    outputs: {out: Out}
