format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "mul 0"
    op: mul
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-2.0, -0.25, -2.25, -2.0, 0.0, -2.25]}
      Y:
        - {dtype: float32, shape: [3, 4], values: [-2.5, 1.25, 1.0, -2.0, 1.0, -2.0, 0.75, 0.25, -0.5, 1.75, -2.5, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [5.875, -5.9375, 3.4375, 5.0625, 6.125, -6.4375, 3.625, 5.125]}
  - name: "mul 1"
    op: mul
    inputs:
      X:
        - {dtype: float64, shape: [2, 3, 2, 1], values: [1.0, 0.5, -0.5, -0.25, -2.5, 0.75, -1.25, -1.75, -1.5, -1.0, -0.75, -1.5]}
      Y:
        - {dtype: float64, shape: [6, 2], values: [-0.75, -2.25, -2.25, 1.75, -2.25, -1.5, -0.75, -2.0, -0.5, 0.25, 1.5, -2.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2], values: [1.8125, -2.25, 7.125, 6.8125]}
  - name: "mul 2"
    op: mul
    attrs: {x_num_col_dims: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [-2.0, -2.25, -2.0, 1.75, 0.0, -1.5, 1.75, -0.25, -2.5, 1.25, -1.0, 1.75]}
      Y:
        - {dtype: float32, shape: [3, 4], values: [-1.5, -2.5, 2.25, 1.75, -1.5, -1.75, -2.25, -1.5, -1.5, 0.25, 0.25, -2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 4], values: [9.375, 8.4375, 0.0625, 3.875, -0.375, -4.75, 3.5625, 6.0625, 1.5, -4.5625, 3.875, 8.4375, -3.0, -0.9375, 5.5, 0.1875]}
  - name: "mul 3"
    op: mul
    attrs: {x_num_col_dims: 2, y_num_col_dims: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 2, 2], values: [0.75, -1.25, -1.75, 0.75, -1.25, 0.0, 1.25, 0.5, 1.75, 2.25, 2.0, -2.25, 0.25, -2.0, 1.75, -1.0]}
      Y:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [0.25, 1.0, 0.5, -2.0, -0.5, -2.5, -1.5, 2.25, 2.25, 2.25, -1.0, 1.25, 0.25, 2.25, 0.5, -2.25, -2.25, -1.75, -1.5, -1.0, -0.75, 0.75, -0.5, 2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [0.5, -6.75, -3.875, 0.1875, 4.4375, 1.3125, -0.75, 1.0625, -0.375, 0.0625, -2.4375, 2.0625, 0.9375, 13.5625, 8.625, -4.625, -6.5, -10.125, 5.0, 0.6875, -2.75, -9.6875, -1.5625, -8.4375]}
  - name: "mul 4"
    op: mul
    attrs: {scale_x: 1.0, scale_y: [1.0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-2.5, -0.5, -1.75, 0.5, -2.25, 2.25]}
      Y:
        - {dtype: float32, shape: [3, 2, 2], values: [-2.0, 2.25, 0.0, 1.5, -1.5, -1.25, -1.5, 0.75, 0.75, 1.0, 0.0, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 2], values: [4.4375, -6.75, 0.75, -2.375, 4.0625, 6.1875, 3.375, -3.1875]}
  - name: "mul 5"
    op: mul
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [2.0, 1.25, 1.75, -1.5, -0.5, 1.75]}
      Y:
        - {dtype: float32, shape: [4, 2], values: [1.75, 1.75, -2.25, 0.5, 0.75, 1.25, 0.75, 2.0]}
    error: true
  - name: "mul 6"
    op: mul
    attrs: {x_num_col_dims: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [0.5, -1.75, -1.0, -0.75, -2.0, -1.0]}
      Y:
        - {dtype: float32, shape: [1, 2], values: [1.0, -0.75]}
    error: true
  - name: "mul 7"
    op: mul
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [0.0, 0.75, -0.5]}
      Y:
        - {dtype: float32, shape: [3, 2], values: [1.25, 1.5, 0.5, 1.5, 0.25, -1.25]}
    error: true
