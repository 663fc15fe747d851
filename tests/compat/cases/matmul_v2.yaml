format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "matmul_v2 0"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-2.0, 0.75, 0.25]}
      Y:
        - {dtype: float32, shape: [3], values: [-2.25, 1.0, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [5.25]}
  - name: "matmul_v2 1"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-0.25, 2.0, -1.5]}
      Y:
        - {dtype: float32, shape: [3], values: [1.75, -1.0, 1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-5.0625]}
  - name: "matmul_v2 2"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-1.0, -0.75, -1.25]}
      Y:
        - {dtype: float32, shape: [3], values: [0.0, 0.25, 1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-2.375]}
  - name: "matmul_v2 3"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-2.0, 0.0, -1.0]}
      Y:
        - {dtype: float32, shape: [3], values: [-2.0, 2.25, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [5.0]}
  - name: "matmul_v2 4"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-0.75, -1.75, -1.75]}
      Y:
        - {dtype: float32, shape: [3, 4], values: [1.0, -2.0, 0.75, 1.5, -1.25, -1.0, 2.25, -1.75, 1.0, 0.25, 2.25, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-0.3125, 2.8125, -8.4375, 6.3125]}
  - name: "matmul_v2 5"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-0.25, 0.25, -2.0]}
      Y:
        - {dtype: float32, shape: [4, 3], values: [1.25, 1.75, 1.75, -1.5, 1.5, 1.0, -1.0, -0.25, 0.75, -1.75, 1.75, -1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-3.375, -1.25, -1.3125, 3.375]}
  - name: "matmul_v2 6"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-0.75, 0.0, -0.25]}
      Y:
        - {dtype: float32, shape: [3, 4], values: [-2.5, 1.75, -1.0, -1.0, -2.25, -2.5, 0.0, 2.0, -0.25, 0.0, -1.25, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [1.9375, -1.3125, 1.0625, 0.6875]}
  - name: "matmul_v2 7"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-1.75, -0.75, 1.5]}
      Y:
        - {dtype: float32, shape: [4, 3], values: [0.5, -2.25, -0.25, 2.25, 2.0, -2.0, -0.75, -0.75, -2.5, 2.25, -2.0, 1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [0.4375, -8.4375, -1.875, 0.1875]}
  - name: "matmul_v2 8"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [0.75, 0.25, -0.25]}
      Y:
        - {dtype: float32, shape: [3, 3, 1], values: [-1.5, 2.0, -0.25, 1.25, -1.25, 0.25, 1.25, 0.5, -2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1], values: [-0.5625, 0.5625, 1.625]}
  - name: "matmul_v2 9"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [1.25, -2.25, -1.5]}
      Y:
        - {dtype: float32, shape: [3, 1, 3], values: [-1.25, -1.5, -1.25, 1.25, 0.75, 2.0, -1.25, -0.5, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1], values: [3.6875, -3.125, 1.0625]}
  - name: "matmul_v2 10"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-2.0, 2.0, -1.5]}
      Y:
        - {dtype: float32, shape: [3, 3, 1], values: [2.0, 0.5, 1.5, 1.25, 0.0, -2.25, -0.5, 2.0, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1], values: [-5.25, 0.875, 8.75]}
  - name: "matmul_v2 11"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [2.25, 0.25, 2.25]}
      Y:
        - {dtype: float32, shape: [3, 1, 3], values: [-0.25, -2.25, -0.75, -2.0, -1.5, -0.25, 0.0, -1.0, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1], values: [-2.8125, -5.4375, 0.3125]}
  - name: "matmul_v2 12"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [2.25, 1.5, -0.75, -1.25, 2.0, 0.0]}
      Y:
        - {dtype: float32, shape: [3], values: [1.75, 0.25, 2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [2.625, -1.6875]}
  - name: "matmul_v2 13"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [0.25, -2.5, 1.5, 0.0, 1.75, 2.25]}
      Y:
        - {dtype: float32, shape: [3], values: [-0.25, 2.0, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-4.3125, 4.625]}
  - name: "matmul_v2 14"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [1.0, 1.0, -2.25, 0.0, -2.25, 1.5]}
      Y:
        - {dtype: float32, shape: [3], values: [-1.25, -1.0, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [2.125, -2.0]}
  - name: "matmul_v2 15"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [-1.75, 0.5, 0.25, 2.0, 1.25, 0.25]}
      Y:
        - {dtype: float32, shape: [3], values: [1.0, 0.5, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-2.25, 1.375]}
  - name: "matmul_v2 16"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-0.75, 0.75, -1.75, 1.75, 0.0, -2.0]}
      Y:
        - {dtype: float32, shape: [3, 4], values: [-1.25, -1.75, 0.75, -1.25, -1.25, -0.5, 0.25, -0.25, -0.5, -2.5, -2.25, -1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [0.875, 5.3125, 3.5625, 3.8125, -1.1875, 1.9375, 5.8125, 1.3125]}
  - name: "matmul_v2 17"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-2.0, -0.5, -0.25, 2.25, 0.75, 0.75]}
      Y:
        - {dtype: float32, shape: [4, 3], values: [-1.25, 0.75, -1.0, 2.25, 0.0, -0.75, 0.0, 1.25, -0.25, -2.0, -1.75, -1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [2.375, -4.3125, -0.5625, 5.3125, -3.0, 4.5, 0.75, -7.125]}
  - name: "matmul_v2 18"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [2.0, -1.5, 0.0, -1.5, -0.75, -0.5]}
      Y:
        - {dtype: float32, shape: [3, 4], values: [-0.5, -2.0, -1.5, -1.0, 0.5, -2.0, 2.25, 0.0, 1.25, 2.0, -1.0, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [-1.9375, -5.5, -2.25, -2.75, -0.625, 5.0, -0.625, 1.0]}
  - name: "matmul_v2 19"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [0.5, 2.25, -1.0, 0.5, -0.75, -1.25]}
      Y:
        - {dtype: float32, shape: [4, 3], values: [-2.0, -1.25, -0.75, -1.75, -1.0, -0.25, 1.0, 1.25, -2.5, -0.75, -2.5, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [0.8125, 0.3125, 1.125, 4.0, -4.1875, -4.125, 6.0, 0.1875]}
  - name: "matmul_v2 20"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-1.0, 0.75, 0.25, 2.0, -2.0, 0.5]}
      Y:
        - {dtype: float32, shape: [3, 3, 1], values: [1.5, -2.5, 0.75, -0.75, 0.0, 1.5, 0.75, -0.75, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 1], values: [-3.1875, 8.375, 1.125, -0.75, -1.0625, 3.5]}
  - name: "matmul_v2 21"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-1.0, -2.25, -0.75, 2.25, -0.75, -1.0]}
      Y:
        - {dtype: float32, shape: [3, 1, 3], values: [-2.5, -0.75, -0.25, 1.0, -2.5, -2.5, -2.5, 2.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 1], values: [4.375, -4.8125, 6.5, 6.625, -2.5625, -7.3125]}
  - name: "matmul_v2 22"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [-0.5, 0.5, -0.25, -1.0, 0.0, 1.0]}
      Y:
        - {dtype: float32, shape: [3, 3, 1], values: [0.0, 0.75, 0.25, -1.75, 0.5, -1.0, 1.0, 0.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 1], values: [-0.1875, -0.5, 0.75, -2.375, -0.5625, 0.25]}
  - name: "matmul_v2 23"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [0.0, 0.5, -2.5, 2.0, 1.25, -1.5]}
      Y:
        - {dtype: float32, shape: [3, 1, 3], values: [-1.75, 1.0, 2.0, 0.75, 1.0, -1.75, -0.25, 1.25, 1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 1], values: [0.0, -1.875, -4.6875, 5.0, -1.25, 0.125]}
  - name: "matmul_v2 24"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [1.5, -2.5, -0.5, -0.75, 2.25, 1.5, -1.0, -1.75, 0.5, 0.5, 0.0, 1.25]}
      Y:
        - {dtype: float32, shape: [3], values: [0.5, 0.5, -2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [0.5, -2.25, -2.375, -2.25]}
  - name: "matmul_v2 25"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [0.75, 1.75, 0.0, 1.75, -2.0, -2.25, -0.75, 0.0, 1.75, 0.5, -0.5, -0.25]}
      Y:
        - {dtype: float32, shape: [3], values: [-2.25, -1.5, 1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [-4.3125, -3.75, 3.875, -0.6875]}
  - name: "matmul_v2 26"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-0.75, -1.75, 1.75, 0.75, 1.5, -0.25, -1.25, -0.5, -0.5, 1.75, 1.25, 0.75]}
      Y:
        - {dtype: float32, shape: [3], values: [-0.25, 1.25, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [5.375, 0.875, 2.1875, 3.8125]}
  - name: "matmul_v2 27"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-2.5, 1.5, -2.5, -1.0, 1.5, 2.0, 0.25, -1.5, 0.25, 1.5, -0.5, -1.25]}
      Y:
        - {dtype: float32, shape: [3], values: [1.75, 1.75, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [-5.75, 4.875, -0.125, -2.5]}
  - name: "matmul_v2 28"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [2.25, -0.25, -1.5, -1.5, -1.5, -2.5, -2.0, 1.0, 0.75, -1.0, -1.0, 1.5]}
      Y:
        - {dtype: float32, shape: [3, 4], values: [2.25, 2.25, 1.25, -1.25, 1.5, 0.25, 1.25, 1.5, -2.5, -2.25, 2.25, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2, 4], values: [8.4375, 8.375, -0.875, -3.5625, 0.625, 1.875, -9.375, -1.0, -4.875, -5.9375, 0.4375, 4.1875, -7.5, -5.875, 0.875, 0.125]}
  - name: "matmul_v2 29"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [-0.25, -0.25, 1.5, -1.0, -1.0, 1.75, -1.0, 0.0, -1.75, 2.0, -0.75, -1.0]}
      Y:
        - {dtype: float32, shape: [4, 3], values: [1.25, -0.25, -2.5, 1.25, 0.25, 2.25, 1.25, 0.25, 0.0, 1.0, 0.5, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2, 4], values: [-4.0, 3.0, -0.375, -1.5, -5.375, 2.4375, -1.5, -2.8125, 3.125, -5.1875, -1.25, 0.3125, 5.1875, 0.0625, 2.3125, 2.375]}
  - name: "matmul_v2 30"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-0.75, 1.25, 0.0, 1.0, -1.75, 0.75, 1.0, 0.75, -0.25, 0.5, -2.5, -1.25]}
      Y:
        - {dtype: float32, shape: [3, 4], values: [-2.0, 1.5, 1.5, 0.0, 2.25, 0.75, 1.25, 1.25, -2.0, -2.25, 1.75, -1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2, 4], values: [5.0, 2.8125, -4.1875, 3.0625, -1.75, 0.9375, 4.4375, -0.0625, 2.4375, 6.9375, -3.1875, 4.0625, 2.125, 4.3125, -0.4375, 2.8125]}
  - name: "matmul_v2 31"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [2.25, 1.0, -2.0, -2.25, -1.0, 0.25, 0.0, -2.0, -0.75, 2.0, -0.5, 1.25]}
      Y:
        - {dtype: float32, shape: [4, 3], values: [-1.25, -2.5, -0.25, -0.5, 0.5, -2.5, -0.5, 1.0, -1.0, 0.0, 0.75, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2, 4], values: [2.4375, 0.375, -2.125, -3.5, 4.3125, -2.25, -3.0, -1.1875, 2.0, 0.875, -0.25, -1.5625, -2.8125, -1.125, 1.75, 4.0]}
  - name: "matmul_v2 32"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [1.5, 1.0, -0.75, -2.5, -0.75, -0.25, -2.0, -0.5, -1.75, 1.25, 0.5, 1.0]}
      Y:
        - {dtype: float32, shape: [3, 3, 1], values: [-1.0, -0.5, -2.25, -1.5, 2.0, 0.0, 2.25, 1.5, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 1], values: [-0.3125, 3.4375, -0.25, 2.25, 5.625, -6.5, 6.1875, -3.75, 2.0, -0.875, -3.5, 2.5625]}
  - name: "matmul_v2 33"
    op: matmul_v2
    attrs: {trans_x: false, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [0.75, -2.0, -2.25, 1.25, 1.0, -1.5, 1.75, -1.25, 1.0, -2.5, 0.0, 1.5]}
      Y:
        - {dtype: float32, shape: [3, 1, 3], values: [0.25, -2.5, -2.5, -2.25, -0.25, -0.25, 0.5, -2.0, 1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 1], values: [10.8125, 1.5625, -0.625, -2.6875, 1.5625, -3.25, 1.0625, -4.375, -3.875, 5.25, 4.625, 0.625]}
  - name: "matmul_v2 34"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-1.5, -1.0, -2.5, -0.25, -1.0, -2.25, -1.25, -1.25, -2.25, 2.25, -1.75, 1.25]}
      Y:
        - {dtype: float32, shape: [3, 3, 1], values: [2.25, -2.0, 1.75, -1.75, 0.25, 1.5, -0.25, 0.5, -1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 1], values: [-0.125, -5.6875, 0.5, -1.6875, 0.625, 3.5, -1.375, -5.125, -1.0, 4.625, 1.8125, -0.4375]}
  - name: "matmul_v2 35"
    op: matmul_v2
    attrs: {trans_x: true, trans_y: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [1.25, -0.75, -2.0, -2.0, 1.5, 1.5, -2.5, -1.75, -2.5, 2.25, -1.0, 1.25]}
      Y:
        - {dtype: float32, shape: [3, 1, 3], values: [1.75, 1.0, -2.0, -2.5, 1.5, -0.75, 1.75, -0.5, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 1], values: [-2.8125, -6.3125, -7.25, -2.25, 3.9375, 0.4375, -4.875, -3.3125, 3.25, 6.8125, -3.625, -3.5625]}
  - name: "matmul_v2 36"
    op: matmul_v2
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-22.0, -6.25, 3.25, -24.5, 5.5, 3.75]}
      Y:
        - {dtype: float32, shape: [2, 3], values: [5.75, -7.25, -18.75, -3.25, -0.25, -1.75]}
    error: true
  - name: "matmul_v2 37"
    op: matmul_v2
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [13.75, -6.25, 0.75, 10.25, 10.25, -11.0, -19.5, 3.5, 18.5, -21.5, 24.0, 17.25]}
      Y:
        - {dtype: float32, shape: [3, 3, 2], values: [16.5, -21.75, 13.25, -0.5, 17.75, 2.5, -3.5, 6.0, -23.0, -2.0, -4.75, -20.75, -24.25, 17.75, 16.0, 19.75, -1.75, 11.75]}
    error: true
