format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "elementwise_sub 0"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-1.75, -2.5, 3.25, 1.5, 1.0, -2.5, 1.75, -1.0, -1.25, 2.0]}
      Y:
        - {dtype: float32, shape: [5], values: [0.75, -0.75, 0.25, 0.5, 0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [-2.5, -1.75, 3.0, 1.0, 0.25, -3.25, 2.5, -1.25, -1.75, 1.25]}
  - name: "elementwise_sub 1"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [0.5, 3.5, 3.0, 1.25, 1.25, -1.75, 0.5, 1.25, -2.5, 2.5]}
      Y:
        - {dtype: float64, shape: [5], values: [-1.0, 0.5, 3.0, -0.25, -1.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [1.5, 3.0, 0.0, 1.5, 2.25, -0.75, 0.0, -1.75, -2.25, 3.5]}
  - name: "elementwise_sub 2"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [-15, -14, -12, 12, 9, 7, -13, -15, -11, 0]}
      Y:
        - {dtype: int32, shape: [5], values: [3, 2, 3, 3, -3]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [-18, -16, -15, 9, 12, 4, -15, -18, -14, 3]}
  - name: "elementwise_sub 3"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [10, -11, -12, 12, -13, 13, 12, -9, 8, -15]}
      Y:
        - {dtype: int64, shape: [5], values: [1, 2, -1, -2, 3]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [9, -13, -11, 14, -16, 12, 10, -8, 10, -18]}
  - name: "elementwise_sub 4"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.0]}
      Y:
        - {dtype: float32, shape: [3], values: [0.5, 0.25, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-0.5, -0.25, 1.0]}
  - name: "elementwise_sub 5"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [0.0, 3.25]}
      Y:
        - {dtype: float32, shape: [1, 3], values: [-0.25, -0.75, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [0.25, 0.75, 1.0, 3.5, 4.0, 4.25]}
  - name: "elementwise_sub 6"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [1.5, 2.0, -3.5, -0.75, -3.0, -1.25]}
      Y:
        - {dtype: float32, shape: [2], values: [-0.5, -0.5]}
    error: true
  - name: "elementwise_mul 7"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-2.5, 0.25, -0.75, -0.75, -2.25, 0.75, -3.0, 3.5, 1.5, 2.25]}
      Y:
        - {dtype: float32, shape: [5], values: [-0.25, -0.25, 0.75, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [0.625, -0.0625, -0.5625, 0.1875, 0.5625, -0.1875, 0.75, 2.625, -0.375, -0.5625]}
  - name: "elementwise_mul 8"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [-2.5, -1.0, -3.25, -0.5, 1.75, -2.25, -0.25, 3.5, 1.75, -3.75]}
      Y:
        - {dtype: float64, shape: [5], values: [0.5, 0.25, 0.25, -0.25, -0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [-1.25, -0.25, -0.8125, 0.125, -0.875, -1.125, -0.0625, 0.875, -0.4375, 1.875]}
  - name: "elementwise_mul 9"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [-14, -13, -10, -10, 7, 13, -10, -5, -7, -12]}
      Y:
        - {dtype: int32, shape: [5], values: [2, 1, -1, 2, 1]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [-28, -13, 10, -20, 7, 26, -10, 5, -14, -12]}
  - name: "elementwise_mul 10"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [-10, -5, -5, -15, 9, 14, 4, 4, 12, -11]}
      Y:
        - {dtype: int64, shape: [5], values: [-4, -3, -2, -2, 3]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [40, 15, 10, 30, 27, -56, -12, -8, -24, -33]}
  - name: "elementwise_mul 11"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: float32, shape: [], values: [3.0]}
      Y:
        - {dtype: float32, shape: [3], values: [0.25, 0.5, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [0.75, 1.5, -3.0]}
  - name: "elementwise_mul 12"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [2.0, -1.0]}
      Y:
        - {dtype: float32, shape: [1, 3], values: [0.25, -0.75, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [0.5, -1.5, -1.5, -0.25, 0.75, 0.75]}
  - name: "elementwise_mul 13"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-2.0, 2.0, -2.0, 1.5, 1.0, 3.0]}
      Y:
        - {dtype: float32, shape: [2], values: [0.25, -0.5]}
    error: true
  - name: "elementwise_div 14"
    op: elementwise_div
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-0.75, -3.75, -2.0, 2.0, 2.0, 0.25, 1.75, -2.0, -3.0, -3.0]}
      Y:
        - {dtype: float32, shape: [5], values: [-0.75, 0.5, 0.5, 0.75, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [1.0, -7.5, -4.0, 2.6666667, -2.0, -0.33333334, 3.5, -4.0, -4.0, 3.0]}
  - name: "elementwise_div 15"
    op: elementwise_div
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [3.0, 3.0, 2.0, 3.25, 1.75, 0.75, 3.0, -1.75, -1.5, 3.5]}
      Y:
        - {dtype: float64, shape: [5], values: [0.25, 0.75, -0.5, -0.75, 0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [12.0, 4.0, -4.0, -4.333333333333333, 3.5, 3.0, 4.0, 3.5, 2.0, 7.0]}
  - name: "elementwise_div 16"
    op: elementwise_div
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [4, -3, 14, 1, -14, 1, 3, -7, 8, 3]}
      Y:
        - {dtype: int32, shape: [5], values: [3, 1, -2, 3, -4]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [1, -3, -7, 0, 3, 0, 3, 3, 2, 0]}
  - name: "elementwise_div 17"
    op: elementwise_div
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [7, -9, -8, 8, 6, -14, 1, -1, -15, 9]}
      Y:
        - {dtype: int64, shape: [5], values: [2, -2, -3, 3, -2]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [3, 4, 2, 2, -3, -7, 0, 0, -5, -4]}
  - name: "elementwise_div 18"
    op: elementwise_div
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-1.5]}
      Y:
        - {dtype: float32, shape: [3], values: [3.0, 0.75, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-0.5, -2.0, 2.0]}
  - name: "elementwise_div 19"
    op: elementwise_div
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-3.25, -3.75]}
      Y:
        - {dtype: float32, shape: [1, 3], values: [-1.0, -1.0, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [3.25, 3.25, 13.0, 3.75, 3.75, 15.0]}
  - name: "elementwise_div 20"
    op: elementwise_div
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-2.0, -3.25, 2.0, -2.25, 0.25, -0.5]}
      Y:
        - {dtype: float32, shape: [2], values: [-0.25, -0.75]}
    error: true
  - name: "elementwise_max 21"
    op: elementwise_max
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-2.75, -0.25, -0.5, -3.25, -1.0, 1.0, -3.5, -2.75, -3.25, 1.0]}
      Y:
        - {dtype: float32, shape: [5], values: [-0.75, 0.75, -0.5, 0.75, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [-0.75, 0.75, -0.5, 0.75, -0.75, 1.0, 0.75, -0.5, 0.75, 1.0]}
  - name: "elementwise_max 22"
    op: elementwise_max
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [2.75, -0.5, 2.0, 3.5, -3.0, 1.75, 3.0, -3.75, -3.75, 2.0]}
      Y:
        - {dtype: float64, shape: [5], values: [-0.25, -0.25, 0.75, 0.75, -1.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [2.75, -0.25, 2.0, 3.5, -1.0, 1.75, 3.0, 0.75, 0.75, 2.0]}
  - name: "elementwise_max 23"
    op: elementwise_max
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [-4, 2, 1, 7, 4, 10, -10, -4, -10, -4]}
      Y:
        - {dtype: int32, shape: [5], values: [2, -4, -2, 1, 2]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [2, 2, 1, 7, 4, 10, -4, -2, 1, 2]}
  - name: "elementwise_max 24"
    op: elementwise_max
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [-6, -15, -8, -11, 7, -15, -10, -6, -14, -8]}
      Y:
        - {dtype: int64, shape: [5], values: [-4, -3, 2, 3, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [-4, -3, 2, 3, 7, -4, -3, 2, 3, -1]}
  - name: "elementwise_max 25"
    op: elementwise_max
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-1.0]}
      Y:
        - {dtype: float32, shape: [3], values: [0.25, 0.25, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [0.25, 0.25, -0.5]}
  - name: "elementwise_max 26"
    op: elementwise_max
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-0.5, -2.75]}
      Y:
        - {dtype: float32, shape: [1, 3], values: [0.5, 0.5, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [0.5, 0.5, 0.25, 0.5, 0.5, 0.25]}
  - name: "elementwise_max 27"
    op: elementwise_max
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [1.75, 3.25, -1.0, 0.75, -1.25, -0.5]}
      Y:
        - {dtype: float32, shape: [2], values: [-0.75, -0.75]}
    error: true
  - name: "elementwise_min 28"
    op: elementwise_min
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-0.25, -2.75, 1.0, -3.5, -2.5, 0.75, 2.5, -2.5, 0.0, -3.5]}
      Y:
        - {dtype: float32, shape: [5], values: [0.5, -0.25, 3.0, 0.75, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [-0.25, -2.75, 1.0, -3.5, -2.5, 0.5, -0.25, -2.5, 0.0, -3.5]}
  - name: "elementwise_min 29"
    op: elementwise_min
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [-0.5, 3.0, 0.75, -3.25, -3.5, -1.0, 3.25, 1.5, 3.5, -1.0]}
      Y:
        - {dtype: float64, shape: [5], values: [-1.0, 0.25, 3.0, -0.5, 0.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [-1.0, 0.25, 0.75, -3.25, -3.5, -1.0, 0.25, 1.5, -0.5, -1.0]}
  - name: "elementwise_min 30"
    op: elementwise_min
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [6, 8, -7, -3, -12, -9, 7, -15, 6, -7]}
      Y:
        - {dtype: int32, shape: [5], values: [-3, -1, -4, -4, -4]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [-3, -1, -7, -4, -12, -9, -1, -15, -4, -7]}
  - name: "elementwise_min 31"
    op: elementwise_min
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [-5, 10, 3, -14, -11, 1, 5, -12, 11, -1]}
      Y:
        - {dtype: int64, shape: [5], values: [3, -3, -3, 2, 3]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [-5, -3, -3, -14, -11, 1, -3, -12, 2, -1]}
  - name: "elementwise_min 32"
    op: elementwise_min
    inputs:
      X:
        - {dtype: float32, shape: [], values: [2.0]}
      Y:
        - {dtype: float32, shape: [3], values: [-0.75, -0.75, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-0.75, -0.75, 0.5]}
  - name: "elementwise_min 33"
    op: elementwise_min
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [1.25, -3.25]}
      Y:
        - {dtype: float32, shape: [1, 3], values: [-0.25, 0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-0.25, 0.25, -0.25, -3.25, -3.25, -3.25]}
  - name: "elementwise_min 34"
    op: elementwise_min
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-3.25, 1.75, 0.5, 2.25, 0.0, -0.25]}
      Y:
        - {dtype: float32, shape: [2], values: [-0.5, 0.75]}
    error: true
  - name: "elementwise_pow 35"
    op: elementwise_pow
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [1.75, 1.0, 1.5, 3.0, 0.5, -1.75, -3.25, -1.75, 1.0, 3.25]}
      Y:
        - {dtype: float32, shape: [5], values: [-0.5, 0.25, 0.75, 0.75, 3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [0.75592893, 1.0, 1.355403, 2.2795072, 0.125, nan, nan, nan, 1.0, 34.328125]}
  - name: "elementwise_pow 36"
    op: elementwise_pow
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [-0.25, 2.75, -1.25, 0.75, 2.0, 1.25, -2.5, -0.5, -2.25, 1.5]}
      Y:
        - {dtype: float64, shape: [5], values: [-1.0, 0.75, 0.75, 0.75, 0.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [-4.0, 2.135499727637228, nan, 0.8059274488676564, 1.681792830507429, 0.8, nan, nan, nan, 1.3554030054147672]}
  - name: "elementwise_pow 37"
    op: elementwise_pow
    inputs:
      X:
        - {dtype: float32, shape: [], values: [2.25]}
      Y:
        - {dtype: float32, shape: [3], values: [3.0, -0.25, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [11.390625, 0.8164966, 0.6666667]}
  - name: "elementwise_pow 38"
    op: elementwise_pow
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-3.25, 2.0]}
      Y:
        - {dtype: float32, shape: [1, 3], values: [-0.5, 0.25, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [nan, nan, nan, 0.70710677, 1.1892071, 1.4142135]}
  - name: "elementwise_pow 39"
    op: elementwise_pow
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [0.25, 2.75, -3.0, 3.0, 1.25, -0.75]}
      Y:
        - {dtype: float32, shape: [2], values: [-0.5, -1.0]}
    error: true
  - name: "elementwise_floordiv 40"
    op: elementwise_floordiv
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [1.5, 3.25, -1.0, -1.25, 2.5, -0.25, -2.25, 2.5, 0.75, -1.0]}
      Y:
        - {dtype: float32, shape: [5], values: [0.25, 0.5, -1.0, -0.25, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [6.0, 6.0, 1.0, 5.0, -3.0, -1.0, -5.0, -3.0, -3.0, 1.0]}
  - name: "elementwise_floordiv 41"
    op: elementwise_floordiv
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [1.0, 3.5, 2.0, -0.75, 0.0, 3.0, -2.25, -2.0, 3.5, 0.5]}
      Y:
        - {dtype: float64, shape: [5], values: [3.0, 0.25, 0.25, 3.0, 0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [0.0, 14.0, 8.0, -1.0, 0.0, 1.0, -9.0, -8.0, 1.0, 1.0]}
  - name: "elementwise_floordiv 42"
    op: elementwise_floordiv
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [-14, 1, 10, -12, -4, -7, 2, 5, -2, -5]}
      Y:
        - {dtype: int32, shape: [5], values: [-1, 2, 1, 1, -4]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [14, 0, 10, -12, 1, 7, 1, 5, -2, 1]}
  - name: "elementwise_floordiv 43"
    op: elementwise_floordiv
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [1, -5, -13, 1, 4, -2, 13, -9, -2, -9]}
      Y:
        - {dtype: int64, shape: [5], values: [-3, 3, 3, -4, 2]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [-1, -2, -5, -1, 2, 0, 4, -3, 0, -5]}
  - name: "elementwise_floordiv 44"
    op: elementwise_floordiv
    inputs:
      X:
        - {dtype: float32, shape: [], values: [2.0]}
      Y:
        - {dtype: float32, shape: [3], values: [-0.5, -0.25, 3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-4.0, -8.0, 0.0]}
  - name: "elementwise_floordiv 45"
    op: elementwise_floordiv
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-2.25, -3.75]}
      Y:
        - {dtype: float32, shape: [1, 3], values: [0.5, -0.5, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-5.0, 4.0, -5.0, -8.0, 7.0, -8.0]}
  - name: "elementwise_floordiv 46"
    op: elementwise_floordiv
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-0.75, -0.5, -1.0, 1.5, 3.25, 1.5]}
      Y:
        - {dtype: float32, shape: [2], values: [3.0, 0.75]}
    error: true
  - name: "elementwise_mod 47"
    op: elementwise_mod
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-3.0, 3.25, 3.5, -0.25, -3.0, -1.5, -2.5, 0.0, -3.25, -3.5]}
      Y:
        - {dtype: float32, shape: [5], values: [-0.25, 3.0, -0.5, -0.5, 3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [-0.0, 0.25, 0.0, -0.25, -0.0, -0.0, 0.5, 0.0, -0.25, 2.5]}
  - name: "elementwise_mod 48"
    op: elementwise_mod
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [1.0, 1.0, 1.25, -2.5, 3.0, -0.5, 1.25, -3.25, -3.0, 1.0]}
      Y:
        - {dtype: float64, shape: [5], values: [0.75, 0.25, 3.0, 0.75, 3.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [0.25, 0.0, 1.25, 0.5, 0.0, 0.25, 0.0, 2.75, -0.0, 1.0]}
  - name: "elementwise_mod 49"
    op: elementwise_mod
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [-2, -15, -13, 0, -2, -2, 8, -5, -15, 0]}
      Y:
        - {dtype: int32, shape: [5], values: [-2, 1, 3, -1, -1]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [0, 0, 2, 0, 0, 0, 0, 1, 0, 0]}
  - name: "elementwise_mod 50"
    op: elementwise_mod
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [-13, -7, -6, -6, 13, -3, 1, -8, 12, 7]}
      Y:
        - {dtype: int64, shape: [5], values: [3, -1, -2, -1, 3]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [2, 0, 0, 0, 1, 0, 0, 0, 0, 1]}
  - name: "elementwise_mod 51"
    op: elementwise_mod
    inputs:
      X:
        - {dtype: float32, shape: [], values: [2.75]}
      Y:
        - {dtype: float32, shape: [3], values: [-0.25, 0.75, 0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [0.0, 0.5, 0.5]}
  - name: "elementwise_mod 52"
    op: elementwise_mod
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [2.75, -1.0]}
      Y:
        - {dtype: float32, shape: [1, 3], values: [-0.75, 0.5, 3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-0.25, 0.25, 2.75, -0.25, -0.0, 2.0]}
  - name: "elementwise_mod 53"
    op: elementwise_mod
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-0.25, -2.0, 1.5, 1.0, -2.0, -3.0]}
      Y:
        - {dtype: float32, shape: [2], values: [-0.25, -1.0]}
    error: true
  - name: "elementwise_sub 54"
    op: elementwise_sub
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-3.25, -2.5, 3.5, -0.25, 1.75, 1.0, -3.0, 2.0, -1.75, 2.75, -3.75, -2.75]}
      Y:
        - {dtype: float32, shape: [3], values: [-0.75, -0.25, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-2.5, -1.75, 3.75, 0.0, 1.5, 0.75, -2.25, 2.75, -1.5, 3.0, -4.0, -3.0]}
  - name: "elementwise_sub 55"
    op: elementwise_sub
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [3.25, 0.75]}
      Y:
        - {dtype: float32, shape: [2, 3], values: [-0.75, -0.5, 3.0, 0.75, -0.75, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [4.0, 3.75, 0.25, 0.0, 1.5, 0.25]}
  - name: "elementwise_sub 56"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38]}
      Y:
        - {dtype: float32, shape: [10], values: [3e+38, -200.0, 100.0, -80.0, 80.0, 1e-20, 0.0, -inf, inf, nan]}
    outputs:
      Out:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 80.0, -80.0, 80.0, -80.0, inf, -inf, nan]}
  - name: "elementwise_mul 57"
    op: elementwise_mul
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [3.25, 3.25, -3.75, -2.75, 2.0, 0.25, 3.5, -3.0, 2.75, -2.0, 0.5, -1.0]}
      Y:
        - {dtype: float32, shape: [3], values: [-0.25, 3.0, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-0.8125, -0.8125, -11.25, -8.25, -1.5, -0.1875, -0.875, 0.75, 8.25, -6.0, -0.375, 0.75]}
  - name: "elementwise_mul 58"
    op: elementwise_mul
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [0.5, 1.0]}
      Y:
        - {dtype: float32, shape: [2, 3], values: [-0.5, 0.75, -0.75, -0.5, 0.25, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-0.25, 0.375, -0.375, -0.5, 0.25, -0.5]}
  - name: "elementwise_mul 59"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38]}
      Y:
        - {dtype: float32, shape: [10], values: [3e+38, -200.0, 100.0, -80.0, 80.0, 1e-20, 0.0, -inf, inf, nan]}
    outputs:
      Out:
        - {dtype: float32, shape: [10], values: [nan, -inf, -inf, -0.0, 8e-19, 8e-19, -0.0, -inf, -inf, nan]}
  - name: "elementwise_div 60"
    op: elementwise_div
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-2.75, -3.5, -3.0, -0.5, -3.0, -1.5, 0.5, -2.0, -2.5, -2.0, 2.0, 1.25]}
      Y:
        - {dtype: float32, shape: [3], values: [-1.0, 0.5, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [2.75, 3.5, -6.0, -1.0, 6.0, 3.0, -0.5, 2.0, -5.0, -4.0, -4.0, -2.5]}
  - name: "elementwise_div 61"
    op: elementwise_div
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-3.5, -2.75]}
      Y:
        - {dtype: float32, shape: [2, 3], values: [0.25, 0.5, 3.0, 3.0, 0.5, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-14.0, -7.0, -1.1666666, -0.9166667, -5.5, 11.0]}
  - name: "elementwise_div 62"
    op: elementwise_div
    inputs:
      X:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38]}
      Y:
        - {dtype: float32, shape: [10], values: [3e+38, -200.0, 100.0, -80.0, 80.0, 1e-20, 0.0, -inf, inf, nan]}
    outputs:
      Out:
        - {dtype: float32, shape: [10], values: [nan, -inf, -inf, -0.0, 1.25e-22, 8e+21, -inf, -0.0, -0.0, nan]}
  - name: "elementwise_mul 63"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: bool, shape: [6], values: [true, true, true, false, false, true]}
      Y:
        - {dtype: bool, shape: [6], values: [true, true, true, true, true, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [6], values: [true, true, true, false, false, true]}
  - name: "elementwise_mul 64"
    op: elementwise_mul
    inputs:
      X:
        - {dtype: float32, shape: [0, 3], values: []}
      Y:
        - {dtype: float32, shape: [0, 3], values: []}
    outputs:
      Out:
        - {dtype: float32, shape: [0, 3], values: []}
  - name: "elementwise_pow 65"
    op: elementwise_pow
    inputs:
      X:
        - {dtype: int32, shape: [7], values: [-7, 7, 0, 2, -1, -1, 1]}
      Y:
        - {dtype: int32, shape: [7], values: [3, 2, 0, -2, -3, -2, -5]}
    outputs:
      Out:
        - {dtype: int32, shape: [7], values: [-343, 49, 1, 0, -1, 1, 1]}
  - name: "elementwise_pow 66"
    op: elementwise_pow
    inputs:
      X:
        - {dtype: int64, shape: [7], values: [-7, 7, 0, 2, -1, -1, 1]}
      Y:
        - {dtype: int64, shape: [7], values: [3, 2, 0, -2, -3, -2, -5]}
    outputs:
      Out:
        - {dtype: int64, shape: [7], values: [-343, 49, 1, 0, -1, 1, 1]}
  - name: "elementwise_div 67"
    op: elementwise_div
    inputs:
      X:
        - {dtype: int32, shape: [1], values: [1]}
      Y:
        - {dtype: int32, shape: [1], values: [0]}
    error: true
  - name: "elementwise_floordiv 68"
    op: elementwise_floordiv
    inputs:
      X:
        - {dtype: int32, shape: [1], values: [1]}
      Y:
        - {dtype: int32, shape: [1], values: [0]}
    error: true
  - name: "elementwise_sub 69"
    op: elementwise_sub
    inputs:
      X:
        - {dtype: int32, shape: [1], values: [1]}
      Y:
        - {dtype: int64, shape: [1], values: [1]}
    error: true
