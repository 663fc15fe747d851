format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "reduce_sum 0"
    op: reduce_sum
    attrs: {dim: [1], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [2.5, 14.75, 17.5, 23.75, -14.25, -20.0, -12.25, -15.75, 14.5, 14.75, 4.0, -5.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [5.75, 18.5, 6.25, -6.75]}
  - name: "reduce_sum 1"
    op: reduce_sum
    attrs: {dim: [-1], keep_dim: false, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [10.0, 10.25, -15.75, 13.5, 18.0, 18.5, 3.75, -4.25, -1.25, -23.25, -15.25, -4.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [20.25, -2.25, 36.5, -0.5, -24.5, -19.5]}
  - name: "reduce_sum 2"
    op: reduce_sum
    attrs: {dim: [2, 0], keep_dim: false, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-9.5, -12.25, 3.75, -24.25, 20.5, 8.0, -2.5, -3.5, 6.5, -16.25, -18.5, -11.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-27.75, -30.25, -1.75]}
  - name: "reduce_sum 3"
    op: reduce_sum
    attrs: {dim: [1, 2], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-12.75, 3.0, -3.0, 10.25, 6.75, 19.25, 22.5, 14.25, 20.0, 11.5, 2.5, -16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 1], values: [23.5, 54.25]}
  - name: "reduce_sum 4"
    op: reduce_sum
    attrs: {dim: [], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [8.75, 10.25, 12.25, 20.25, 23.5, 20.75, -17.75, -18.0, -21.0, -4.25, -4.5, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1], values: [27.75]}
  - name: "reduce_sum 5"
    op: reduce_sum
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [1.25, 16.75, 6.75, -12.25, -24.0, 3.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-11.0, -7.25, 10.0]}
  - name: "reduce_sum 6"
    op: reduce_sum
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-17.25, 16.25, -24.75, 14.0, 19.25, -18.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [3], values: [-3.25, 35.5, -43.5]}
  - name: "reduce_sum 7"
    op: reduce_sum
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [85, -79, 28, 29, -93, 92]}
    outputs:
      Out:
        - {dtype: int64, shape: [3], values: [114, -172, 120]}
  - name: "reduce_sum 8"
    op: reduce_sum
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [-98, -89, 75, -89, -95, -46]}
    outputs:
      Out:
        - {dtype: int64, shape: [3], values: [-187, -184, 29]}
  - name: "reduce_sum 9"
    op: reduce_sum
    attrs: {dim: [1], reduce_all: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [9.5, 14.0, -6.25, -16.25, -17.25, -12.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-28.25]}
  - name: "reduce_sum 10"
    op: reduce_sum
    attrs: {dim: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-1.75]}
  - name: "reduce_sum 11"
    op: reduce_sum
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-21.25, -24.0, 13.25, -10.5, 18.25, -21.75]}
      "attr.dim":
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-32.0, -14.0]}
  - name: "reduce_sum 12"
    op: reduce_sum
    attrs: {dim: [2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-6.5, -24.25, 14.0, -2.25, -5.25, 16.25]}
    error: true
  - name: "reduce_sum 13"
    op: reduce_sum
    attrs: {dim: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [1.0, nan, inf, 1.0, -inf, -inf]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [nan, inf, -inf]}
  - name: "reduce_mean 14"
    op: reduce_mean
    attrs: {dim: [1], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [11.5, 2.25, -19.0, 18.25, -2.25, 22.25, -18.75, -16.75, -23.0, 22.75, -24.25, 6.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [-3.25, 14.25, -22.0, 4.1666665]}
  - name: "reduce_mean 15"
    op: reduce_mean
    attrs: {dim: [-1], keep_dim: false, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [18.0, -1.0, -24.25, 21.75, 2.5, -20.0, -14.25, -5.25, -20.0, 9.5, 24.75, 1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [8.5, -1.25, -8.75, -9.75, -5.25, 13.0]}
  - name: "reduce_mean 16"
    op: reduce_mean
    attrs: {dim: [2, 0], keep_dim: false, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [16.5, -23.5, 16.75, -22.0, -7.0, 14.0, -21.75, -8.75, -24.75, 24.0, 2.0, -18.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-9.375, -1.5, -2.4375]}
  - name: "reduce_mean 17"
    op: reduce_mean
    attrs: {dim: [1, 2], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [7.5, 18.75, -2.0, 1.0, -4.0, -22.75, -5.5, -21.5, 11.75, -21.25, -1.25, 21.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 1], values: [-0.25, -2.75]}
  - name: "reduce_mean 18"
    op: reduce_mean
    attrs: {dim: [], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [5.5, 0.5, 23.0, 14.5, -9.5, 21.5, 14.25, 16.75, -6.75, 20.5, 24.75, -17.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1], values: [8.979167]}
  - name: "reduce_mean 19"
    op: reduce_mean
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [17.0, 6.5, -23.0, 2.5, 11.5, -14.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [9.75, 9.0, -18.875]}
  - name: "reduce_mean 20"
    op: reduce_mean
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [4.25, -18.5, 13.75, -19.0, 5.75, -5.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [3], values: [-7.375, -6.375, 4.125]}
  - name: "reduce_mean 21"
    op: reduce_mean
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [-95, 23, -26, 35, 62, 67]}
    outputs:
      Out:
        - {dtype: int32, shape: [3], values: [-30, 42, 20]}
  - name: "reduce_mean 22"
    op: reduce_mean
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [94, 91, 67, -95, -35, -7]}
    outputs:
      Out:
        - {dtype: int64, shape: [3], values: [0, 28, 30]}
  - name: "reduce_mean 23"
    op: reduce_mean
    attrs: {dim: [1], reduce_all: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [7.75, 24.25, 22.5, -5.0, 13.25, -17.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [7.5416665]}
  - name: "reduce_mean 24"
    op: reduce_mean
    attrs: {dim: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-14.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-14.25]}
  - name: "reduce_mean 25"
    op: reduce_mean
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [18.5, -11.75, 8.0, -4.25, -0.75, -5.25]}
      "attr.dim":
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [4.9166665, -3.4166667]}
  - name: "reduce_mean 26"
    op: reduce_mean
    attrs: {dim: [2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-14.0, 14.75, -24.25, -4.25, -17.75, -9.25]}
    error: true
  - name: "reduce_mean 27"
    op: reduce_mean
    attrs: {dim: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [1.0, nan, inf, 1.0, -inf, -inf]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [nan, inf, -inf]}
  - name: "reduce_max 28"
    op: reduce_max
    attrs: {dim: [1], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [20.25, 15.75, 1.75, -10.25, 23.0, 23.0, -11.75, 4.0, 6.0, 8.75, -8.25, 4.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [23.0, 23.0, 6.0, 8.75]}
  - name: "reduce_max 29"
    op: reduce_max
    attrs: {dim: [-1], keep_dim: false, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-1.0, 15.0, -8.5, -17.5, -0.5, 3.0, -16.0, -13.25, -11.0, -22.25, -18.5, 8.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [15.0, -8.5, 3.0, -13.25, -11.0, 8.5]}
  - name: "reduce_max 30"
    op: reduce_max
    attrs: {dim: [2, 0], keep_dim: false, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-21.5, 13.25, 16.25, -1.25, 23.75, -1.25, -6.0, -0.5, -7.75, -19.0, 13.25, 11.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [13.25, 16.25, 23.75]}
  - name: "reduce_max 31"
    op: reduce_max
    attrs: {dim: [1, 2], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-13.25, 22.25, -4.25, 5.5, -5.0, 21.75, -22.0, -23.0, 6.0, -15.5, -21.0, -13.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 1], values: [22.25, 6.0]}
  - name: "reduce_max 32"
    op: reduce_max
    attrs: {dim: [], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [15.25, 24.0, 11.25, -24.25, -21.5, -3.25, -1.25, -4.25, 5.5, 5.5, 23.25, 17.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1], values: [24.0]}
  - name: "reduce_max 33"
    op: reduce_max
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [6.5, -3.0, 9.25, -6.25, 5.75, -10.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [6.5, 5.75, 9.25]}
  - name: "reduce_max 34"
    op: reduce_max
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [24.75, -10.5, -4.0, -24.75, -3.0, 21.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [3], values: [24.75, -3.0, 21.0]}
  - name: "reduce_max 35"
    op: reduce_max
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [28, -64, -98, 89, -98, -96]}
    outputs:
      Out:
        - {dtype: int32, shape: [3], values: [89, -64, -96]}
  - name: "reduce_max 36"
    op: reduce_max
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [50, -93, 45, -29, -48, -60]}
    outputs:
      Out:
        - {dtype: int64, shape: [3], values: [50, -48, 45]}
  - name: "reduce_max 37"
    op: reduce_max
    attrs: {dim: [1], reduce_all: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-12.25, -6.5, 23.25, -18.25, 21.25, -19.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [23.25]}
  - name: "reduce_max 38"
    op: reduce_max
    attrs: {dim: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-0.5]}
  - name: "reduce_max 39"
    op: reduce_max
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [12.25, -16.0, 7.25, -17.25, 5.75, -20.75]}
      "attr.dim":
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [12.25, 5.75]}
  - name: "reduce_max 40"
    op: reduce_max
    attrs: {dim: [2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-17.25, -18.25, -16.75, -6.25, -5.75, 1.5]}
    error: true
  - name: "reduce_max 41"
    op: reduce_max
    attrs: {dim: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [1.0, nan, inf, 1.0, -inf, -inf]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [nan, inf, -inf]}
  - name: "reduce_min 42"
    op: reduce_min
    attrs: {dim: [1], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [5.0, -15.0, 16.75, -16.0, -14.75, -12.75, -22.75, 23.25, -18.75, -15.25, 4.0, 4.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [-14.75, -16.0, -22.75, -15.25]}
  - name: "reduce_min 43"
    op: reduce_min
    attrs: {dim: [-1], keep_dim: false, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [16.5, -15.75, 24.75, -1.75, 3.5, 22.0, -0.5, -23.75, 22.25, 13.75, 18.75, -23.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-15.75, -1.75, 3.5, -23.75, 13.75, -23.0]}
  - name: "reduce_min 44"
    op: reduce_min
    attrs: {dim: [2, 0], keep_dim: false, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [24.0, -14.5, 0.75, -24.0, 7.75, 15.5, 4.5, -12.5, -5.0, -19.0, 16.0, -20.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-14.5, -24.0, -20.5]}
  - name: "reduce_min 45"
    op: reduce_min
    attrs: {dim: [1, 2], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-10.75, -1.25, 17.25, -7.0, 8.0, 2.0, 12.25, 6.75, -8.0, 22.5, -4.25, -15.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 1], values: [-10.75, -15.5]}
  - name: "reduce_min 46"
    op: reduce_min
    attrs: {dim: [], keep_dim: true, in_dtype: -1, out_dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [17.25, 11.5, 11.75, -25.0, -23.5, -3.0, 19.5, -24.5, 2.0, -4.5, 18.75, -13.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1], values: [-25.0]}
  - name: "reduce_min 47"
    op: reduce_min
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [12.5, 6.25, -22.25, -24.5, -8.0, 2.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-24.5, -8.0, -22.25]}
  - name: "reduce_min 48"
    op: reduce_min
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-25.0, 20.75, 1.75, 22.25, 2.25, 17.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [3], values: [-25.0, 2.25, 1.75]}
  - name: "reduce_min 49"
    op: reduce_min
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [-52, -45, -56, -93, -83, 5]}
    outputs:
      Out:
        - {dtype: int32, shape: [3], values: [-93, -83, -56]}
  - name: "reduce_min 50"
    op: reduce_min
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [12, 2, 7, -82, 12, 69]}
    outputs:
      Out:
        - {dtype: int64, shape: [3], values: [-82, 2, 7]}
  - name: "reduce_min 51"
    op: reduce_min
    attrs: {dim: [1], reduce_all: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [20.25, 5.5, 2.25, -1.0, -6.75, 17.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-6.75]}
  - name: "reduce_min 52"
    op: reduce_min
    attrs: {dim: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-10.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-10.5]}
  - name: "reduce_min 53"
    op: reduce_min
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [7.5, 15.25, -17.75, -12.0, 7.0, 24.5]}
      "attr.dim":
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-17.75, -12.0]}
  - name: "reduce_min 54"
    op: reduce_min
    attrs: {dim: [2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [9.75, 10.25, -13.0, -15.5, -14.5, -12.5]}
    error: true
  - name: "reduce_min 55"
    op: reduce_min
    attrs: {dim: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 2], values: [1.0, nan, inf, 1.0, -inf, -inf]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [nan, 1.0, -inf]}
  - name: "reduce_sum 56"
    op: reduce_sum
    attrs: {dim: [1], out_dtype: -1}
    inputs:
      X:
        - {dtype: bool, shape: [2, 3], values: [false, true, true, true, false, false]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [2, 1]}
  - name: "reduce_sum 57"
    op: reduce_sum
    attrs: {dim: [1], out_dtype: -1}
    inputs:
      X:
        - {dtype: int16, shape: [2, 3], values: [50, -32, 67, 72, -62, -86]}
    outputs:
      Out:
        - {dtype: int16, shape: [2], values: [85, -76]}
  - name: "reduce_sum 58"
    op: reduce_sum
    attrs: {dim: [1], out_dtype: 2}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [-88, 45, 34, -72, -34, -4]}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [-9, -110]}
  - name: "reduce_sum 59"
    op: reduce_sum
    attrs: {dim: [1], out_dtype: 5}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [43, 75, 12, 38, -100, 42]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [130.0, -20.0]}
  - name: "reduce_sum 60"
    op: reduce_sum
    attrs: {dim: [1], out_dtype: 2}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-21.75, -21.25, 22.75, -16.0, -2.75, 16.25]}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [-20, -2]}
  - name: "reduce_mean 61"
    op: reduce_mean
    attrs: {dim: [1], in_dtype: 2, out_dtype: 5}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [-57, 55, 43, -44, -76, 60]}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [13, -20]}
  - name: "reduce_max 62"
    op: reduce_max
    attrs: {dim: [0]}
    inputs:
      X:
        - {dtype: float32, shape: [0, 2], values: []}
    error: true
