format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "op 1 (softshrink)"
    op: softshrink
    attrs: {lambda: 0.25, with_quant_attr: false}
    inputs:
      X:
        - {variable: x, dtype: float32, shape: [3, 4], values: [-2.0, -1.6363636, -1.2727273, -0.90909094, -0.54545456, -0.18181819, 0.18181819, 0.54545456, 0.90909094, 1.2727273, 1.6363636, 2.0]}
    outputs:
      Out:
        - {variable: "softshrink_0.tmp_0", dtype: float32, shape: [3, 4], values: [-1.75, -1.3863636, -1.0227273, -0.65909094, -0.29545456, 0.0, 0.0, 0.29545456, 0.65909094, 1.0227273, 1.3863636, 1.75]}
  - name: "op 2 (transpose2)"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {variable: "softshrink_0.tmp_0", dtype: float32, shape: [3, 4], values: [-1.75, -1.3863636, -1.0227273, -0.65909094, -0.29545456, 0.0, 0.0, 0.29545456, 0.65909094, 1.0227273, 1.3863636, 1.75]}
    outputs:
      Out:
        - {variable: "transpose_0.tmp_0", dtype: float32, shape: [4, 3], values: [-1.75, -0.29545456, 0.65909094, -1.3863636, 0.0, 1.0227273, -1.0227273, 0.0, 1.3863636, -0.65909094, 0.29545456, 1.75]}
  - name: "op 3 (softshrink)"
    op: softshrink
    attrs: {lambda: 0.5, with_quant_attr: false}
    inputs:
      X:
        - {variable: "transpose_0.tmp_0", dtype: float32, shape: [4, 3], values: [-1.75, -0.29545456, 0.65909094, -1.3863636, 0.0, 1.0227273, -1.0227273, 0.0, 1.3863636, -0.65909094, 0.29545456, 1.75]}
    outputs:
      Out:
        - {variable: "softshrink_1.tmp_0", dtype: float32, shape: [4, 3], values: [-1.25, 0.0, 0.15909094, -0.8863636, 0.0, 0.52272725, -0.52272725, 0.0, 0.8863636, -0.15909094, 0.0, 1.25]}
  - name: "op 4 (scale)"
    op: scale
    attrs: {bias: 0.0, bias_after_scale: true, scale: 1.0}
    inputs:
      X:
        - {variable: "softshrink_1.tmp_0", dtype: float32, shape: [4, 3], values: [-1.25, 0.0, 0.15909094, -0.8863636, 0.0, 0.52272725, -0.52272725, 0.0, 0.8863636, -0.15909094, 0.0, 1.25]}
    outputs:
      Out:
        - {variable: "save_infer_model/scale_0.tmp_0", dtype: float32, shape: [4, 3], values: [-1.25, 0.0, 0.15909094, -0.8863636, 0.0, 0.52272725, -0.52272725, 0.0, 0.8863636, -0.15909094, 0.0, 1.25]}
