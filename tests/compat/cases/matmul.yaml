format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "matmul 0"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false, alpha: 0.5}
    inputs:
      X:
        - {dtype: float32, shape: [3, 3], values: [-1.75, 2.0, 0.0, -2.25, -1.25, -0.75, -0.5, 0.5, 0.5]}
      Y:
        - {dtype: float32, shape: [3, 3], values: [-1.0, 0.25, -0.5, -0.75, 0.75, 1.25, -1.25, -0.25, -2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 3], values: [0.125, 0.53125, 1.6875, 2.0625, -0.65625, 0.53125, -0.25, 0.0625, -0.0625]}
  - name: "matmul 1"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3, 3], values: [-0.5, -2.5, -1.25, 1.5, -1.0, 1.0, -1.5, 2.25, 0.25, -1.25, -0.5, 0.5, 0.5, 1.5, -2.25, -1.75, -2.25, 0.75]}
      Y:
        - {dtype: float64, shape: [3, 3], values: [1.0, 1.5, -2.0, 0.5, 1.75, -1.0, 0.75, -1.25, 0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3, 3], values: [-2.6875, -3.5625, 2.875, 1.75, -0.75, -1.5, -0.1875, 1.375, 0.875, -1.125, -3.375, 3.25, -0.4375, 6.1875, -3.625, -2.3125, -7.5, 6.125]}
  - name: "matmul 2"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [-1.0, 0.5, 2.0, -2.25]}
      Y:
        - {dtype: float32, shape: [2, 2, 2], values: [-0.25, 1.75, -2.25, 1.5, 2.0, -2.25, -1.25, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 2], values: [-0.875, -1.0, 4.5625, 0.125, -2.625, 2.375, 6.8125, -5.0625]}
  - name: "matmul 3"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false}
    inputs:
      X:
        - {dtype: float32, shape: [1], values: [1.0]}
      Y:
        - {dtype: float32, shape: [1], values: [0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [0.0]}
  - name: "matmul 4"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: true, alpha: 0.5}
    inputs:
      X:
        - {dtype: float32, shape: [3, 3], values: [0.25, 2.25, 2.25, -1.0, -1.5, -2.5, 1.75, -1.25, 1.25]}
      Y:
        - {dtype: float32, shape: [3, 3], values: [1.75, -0.75, 1.25, 0.75, -0.25, -1.75, -2.5, 1.75, -2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 3], values: [0.78125, -2.15625, -0.59375, -1.875, 2.0, 2.4375, 2.78125, -0.28125, -4.53125]}
  - name: "matmul 5"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3, 3], values: [-2.0, 1.5, -1.5, 1.75, 0.25, -0.75, 0.75, 0.75, 0.5, -1.0, -2.0, 0.25, -0.25, -1.5, -1.5, 0.75, -2.0, -0.75]}
      Y:
        - {dtype: float64, shape: [3, 3], values: [2.25, -1.75, -1.0, -1.25, 0.5, -1.0, 0.0, -2.25, -0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3, 3], values: [-5.625, 4.75, -2.625, 4.25, -1.3125, -0.1875, -0.125, -1.0625, -1.9375, 1.0, 0.0, 4.375, 3.5625, 1.0625, 4.125, 5.9375, -1.1875, 4.875]}
  - name: "matmul 6"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [1.0, 0.25, -1.25, 1.0]}
      Y:
        - {dtype: float32, shape: [2, 2, 2], values: [2.25, -0.25, 1.75, -2.5, 1.25, 1.5, -1.5, -2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 2], values: [2.1875, 1.125, -3.0625, -4.6875, 1.625, -2.0625, -0.0625, -0.375]}
  - name: "matmul 7"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: true}
    inputs:
      X:
        - {dtype: float32, shape: [1], values: [1.25]}
      Y:
        - {dtype: float32, shape: [1], values: [-0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-0.3125]}
  - name: "matmul 8"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: false, alpha: 0.5}
    inputs:
      X:
        - {dtype: float32, shape: [3, 3], values: [1.75, -0.75, -0.5, 1.5, -2.25, 0.5, 1.75, 0.5, 1.5]}
      Y:
        - {dtype: float32, shape: [3, 3], values: [1.25, -1.75, 0.75, 0.25, -2.5, 2.25, -2.0, -1.75, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 3], values: [-0.46875, -4.9375, 3.21875, -1.25, 3.03125, -2.5625, -1.75, -1.5, 1.125]}
  - name: "matmul 9"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: false}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3, 3], values: [-0.75, -0.5, 0.0, -1.5, -1.0, 1.25, 0.25, -2.5, -2.0, -2.0, -2.5, -0.25, -1.75, 1.5, -2.5, -1.25, -2.25, -0.25]}
      Y:
        - {dtype: float64, shape: [3, 3], values: [1.25, 1.0, 1.0, 1.75, 0.0, -1.0, 2.0, -2.0, -0.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3, 3], values: [-3.0625, -1.25, 0.5625, -7.375, 4.5, 2.375, -1.8125, 4.0, 0.25, -8.0625, 0.5, 0.6875, -5.0, 2.0, -2.3125, -5.1875, 0.25, 2.4375]}
  - name: "matmul 10"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [-0.75, -0.75, -1.0, 1.0]}
      Y:
        - {dtype: float32, shape: [2, 2, 2], values: [1.75, 0.25, -0.25, 2.0, -1.0, -0.75, -1.75, -1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 2], values: [-1.0625, -2.1875, -1.5625, 1.8125, 2.5, 2.0625, -1.0, -0.9375]}
  - name: "matmul 11"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: false}
    inputs:
      X:
        - {dtype: float32, shape: [1], values: [-0.5]}
      Y:
        - {dtype: float32, shape: [1], values: [-2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [1.0]}
  - name: "matmul 12"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: true, alpha: 0.5}
    inputs:
      X:
        - {dtype: float32, shape: [3, 3], values: [-0.5, 0.25, -1.75, -0.25, 0.75, -2.25, -0.25, 1.0, 1.75]}
      Y:
        - {dtype: float32, shape: [3, 3], values: [0.5, 0.5, -1.75, 1.75, -0.75, 1.5, -1.5, -2.5, -2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 3], values: [0.03125, -0.53125, 0.96875, -0.625, 0.6875, -2.25, -2.53125, 0.625, 2.15625]}
  - name: "matmul 13"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3, 3], values: [-1.5, 0.5, 1.25, -1.0, -1.5, 1.25, -0.75, 0.0, -1.0, 1.25, -1.5, -0.25, -1.0, 1.5, 2.25, -1.0, 0.0, -2.5]}
      Y:
        - {dtype: float64, shape: [3, 3], values: [0.75, 0.75, -1.25, -1.75, 1.0, 1.0, -1.0, 0.5, 1.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3, 3], values: [-0.9375, 0.875, -0.3125, -0.75, -2.375, -1.25, 3.125, -1.9375, -2.375, 1.4375, -4.1875, -3.5, 0.0, 4.125, 2.25, 4.625, 0.1875, -3.0]}
  - name: "matmul 14"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [-1.5, -0.5, -1.75, 2.0]}
      Y:
        - {dtype: float32, shape: [2, 2, 2], values: [-2.5, -1.0, -2.25, 0.0, 1.5, -1.0, 1.25, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 2], values: [5.5, 3.375, -0.75, 1.125, -0.5, -0.5625, -2.75, -2.125]}
  - name: "matmul 15"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: true}
    inputs:
      X:
        - {dtype: float32, shape: [1], values: [0.75]}
      Y:
        - {dtype: float32, shape: [1], values: [-2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-1.875]}
  - name: "matmul 16"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false, alpha: -2.0}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-1.5, 0.25, -2.0]}
      Y:
        - {dtype: float32, shape: [3], values: [-1.5, 0.25, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-8.625]}
  - name: "matmul 17"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false, alpha: -2.0}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-2.25, -1.75, 0.5]}
      Y:
        - {dtype: float32, shape: [2, 3, 2], values: [1.5, -0.25, -2.5, -1.75, 0.75, 0.5, -0.75, -1.75, 2.25, -2.25, 0.0, 0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-2.75, -7.75, 4.5, -16.5]}
  - name: "matmul 18"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false, alpha: -2.0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [-0.5, 1.0, -1.25, 0.5, -2.25, -2.5, 2.25, 2.25, 0.25, 1.5, 2.25, 1.5]}
      Y:
        - {dtype: float32, shape: [3], values: [2.0, 2.25, 1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [0.625, 14.375, -19.75, -19.875]}
  - name: "matmul 19"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false, alpha: -2.0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [-2.25, -2.0, 0.5, 0.75, -1.0, 1.25, 0.5, 1.75, 1.5, 2.25, 1.5, -1.5]}
      Y:
        - {dtype: float32, shape: [2, 1, 3, 4], values: [-1.75, -2.5, 1.0, 0.75, 1.0, 0.0, 2.0, -0.25, 0.75, 1.75, 1.0, -0.25, 1.0, 0.25, 2.0, -1.0, -1.75, -1.0, 1.75, 1.0, -1.75, 2.0, 0.5, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2, 4], values: [-4.625, -13.0, 11.5, 2.625, 2.75, -0.625, 0.0, -1.0, 10.375, -2.75, -9.625, -2.5, -4.5, 7.875, -12.75, 1.5]}
  - name: "matmul 20"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [1.5, -2.0, -2.5]}
      Y:
        - {dtype: float32, shape: [2], values: [-2.5, -1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [-3.75, -1.875, 5.0, 2.5, 6.25, 3.125]}
  - name: "matmul 21"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [0.5, -1.5, 0.25]}
      Y:
        - {dtype: float32, shape: [1, 2], values: [-1.0, 2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [-0.5, 1.125, 1.5, -3.375, -0.25, 0.5625]}
  - name: "matmul 22"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-1.25, -1.25]}
      Y:
        - {dtype: float32, shape: [3], values: [1.5, 2.25, -1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-1.875, -2.8125, 2.1875, -1.875, -2.8125, 2.1875]}
  - name: "matmul 23"
    op: matmul
    attrs: {transpose_X: true, transpose_Y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [1.25, 0.25, -0.75]}
      Y:
        - {dtype: float32, shape: [3, 2], values: [-2.5, 1.5, 2.25, -2.5, 0.75, 2.0]}
    error: true
  - name: "matmul 24"
    op: matmul
    attrs: {transpose_X: false, transpose_Y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [0.75, -1.75, 0.75, 1.5, -0.5, -2.0]}
      Y:
        - {dtype: float32, shape: [2, 3], values: [0.5, -0.5, -1.0, 1.25, 1.0, 1.0]}
    error: true
  - name: "matmul_v2 25"
    op: matmul_v2
    attrs: {trans_y: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 1, 2, 3], values: [1.5, 1.0, 1.75, 0.75, 0.0, -2.0, -0.5, 0.25, 0.5, -1.75, 0.25, -1.75]}
      Y:
        - {dtype: float64, shape: [2, 2, 3], values: [-1.75, -1.5, -1.25, -0.5, -1.75, 1.75, 2.25, 1.0, -1.25, 0.75, -0.5, 1.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2, 2, 2], values: [-6.3125, 0.5625, 1.1875, -3.875, 2.1875, 2.8125, 4.1875, -1.9375, -0.125, 0.6875, 4.875, -2.625, -1.5, 0.125, -1.5, -3.625]}
  - name: "matmul_v2 26"
    op: matmul_v2
    attrs: {trans_y: true}
    inputs:
      X:
        - {dtype: float64, shape: [3], values: [-1.25, 1.0, 1.25]}
      Y:
        - {dtype: float64, shape: [2, 2, 3], values: [0.75, -0.25, -2.25, 2.0, -1.75, 1.0, -0.75, -1.5, -0.5, 0.0, -0.5, 2.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2], values: [-4.0, -3.0, -1.1875, 2.3125]}
  - name: "matmul_v2 27"
    op: matmul_v2
    attrs: {trans_y: false}
    inputs:
      X:
        - {dtype: float64, shape: [2, 2, 3], values: [-1.25, -1.5, -2.5, 0.75, 0.0, -0.75, 2.25, 1.75, 2.0, -1.5, 1.75, 1.5]}
      Y:
        - {dtype: float64, shape: [3], values: [0.0, -0.75, -2.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2], values: [6.125, 1.5, -5.3125, -4.3125]}
  - name: "matmul_v2 28"
    op: matmul_v2
    attrs: {trans_y: true}
    inputs:
      X:
        - {dtype: int32, shape: [2, 2, 3], values: [3, -7, 0, 8, 5, 1, -7, 9, -9, 7, -9, -9]}
      Y:
        - {dtype: int32, shape: [2, 3], values: [9, 1, -6, -8, 8, 0]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 2, 2], values: [20, -80, 71, -24, 0, 128, 108, -128]}
  - name: "matmul_v2 29"
    op: matmul_v2
    attrs: {trans_y: true}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 3], values: [-8, 6, -5, -5, 9, -1, 7, -2, 2, 2, 6, -6]}
      Y:
        - {dtype: int64, shape: [2, 3], values: [-2, 3, 8, -8, -1, -4]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 2], values: [-6, 78, 29, 35, -4, -62, -34, 2]}
