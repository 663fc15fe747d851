format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "equal 0"
    op: equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [0.25, -0.25, -0.25, 0.0, -0.25, 0.0, 0.25, -0.25]}
      Y:
        - {dtype: float32, shape: [4], values: [0.25, 0.25, 0.25, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, false, true, false, false, true, false]}
  - name: "equal 1"
    op: equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-0.25, -0.25, -0.25, 0.25, 0.0, -0.25, 0.25, 0.25]}
      Y:
        - {dtype: float64, shape: [4], values: [-0.25, 0.0, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, false, false, false, false, false]}
  - name: "equal 2"
    op: equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [-1, 1, -1, 0, 1, 1, 1, 1]}
      Y:
        - {dtype: int32, shape: [4], values: [1, 1, 0, 1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, false, true, true, false, true]}
  - name: "equal 3"
    op: equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [-1, -1, 0, 1, 0, 0, 1, -1]}
      Y:
        - {dtype: int64, shape: [4], values: [0, 1, 0, 1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, false, true, true, true, false, false, false]}
  - name: "equal 4"
    op: equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: bool, shape: [2, 4], values: [false, false, false, false, false, false, false, true]}
      Y:
        - {dtype: bool, shape: [4], values: [false, true, false, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, true, true, false, true, false]}
  - name: "equal 5"
    op: equal
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [nan, nan, inf, -inf, -0.0, 1e-09, 1e-07]}
      Y:
        - {dtype: float32, shape: [7], values: [nan, 1.0, inf, inf, 0.0, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [7], values: [false, false, true, false, true, true, false]}
  - name: "equal 6"
    op: equal
    inputs:
      X:
        - {dtype: float32, shape: [], values: [7.0]}
      Y:
        - {dtype: float32, shape: [], values: [2.5]}
    outputs:
      Out:
        - {dtype: bool, shape: [], values: [false]}
  - name: "not_equal 7"
    op: not_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [0.25, 0.0, 0.0, 0.25, -0.25, 0.25, 0.25, 0.0]}
      Y:
        - {dtype: float32, shape: [4], values: [0.25, 0.25, 0.0, -0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, true, true, false, true, true]}
  - name: "not_equal 8"
    op: not_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [0.25, -0.25, -0.25, -0.25, -0.25, 0.0, 0.0, 0.0]}
      Y:
        - {dtype: float64, shape: [4], values: [-0.25, -0.25, 0.25, -0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, false, false, true, true, true]}
  - name: "not_equal 9"
    op: not_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [0, 1, -1, 1, 0, 1, -1, -1]}
      Y:
        - {dtype: int32, shape: [4], values: [-1, -1, -1, -1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, true, false, true, true, true, false, false]}
  - name: "not_equal 10"
    op: not_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [-1, 0, 0, 0, -1, -1, 1, -1]}
      Y:
        - {dtype: int64, shape: [4], values: [-1, -1, 0, 0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, false, false, false, true, true]}
  - name: "not_equal 11"
    op: not_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, true, false, false, true, true]}
      Y:
        - {dtype: bool, shape: [4], values: [true, true, false, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, false, false, true, true, true, false]}
  - name: "not_equal 12"
    op: not_equal
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [nan, nan, inf, -inf, -0.0, 1e-09, 1e-07]}
      Y:
        - {dtype: float32, shape: [7], values: [nan, 1.0, inf, inf, 0.0, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [7], values: [true, true, false, true, false, false, true]}
  - name: "not_equal 13"
    op: not_equal
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-2.75]}
      Y:
        - {dtype: float32, shape: [], values: [-13.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [], values: [true]}
  - name: "less_than 14"
    op: less_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [-0.25, 0.0, 0.0, 0.0, 0.25, -0.25, -0.25, 0.0]}
      Y:
        - {dtype: float32, shape: [4], values: [0.25, 0.0, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, false, false, false, true, false, false]}
  - name: "less_than 15"
    op: less_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [0.25, 0.25, -0.25, -0.25, 0.0, 0.0, 0.25, -0.25]}
      Y:
        - {dtype: float64, shape: [4], values: [-0.25, -0.25, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, false, true, true, false, false, false, true]}
  - name: "less_than 16"
    op: less_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [0, -1, -1, -1, -1, 1, 0, -1]}
      Y:
        - {dtype: int32, shape: [4], values: [1, -1, 1, 1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, true, true, false, true, true]}
  - name: "less_than 17"
    op: less_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [0, 1, 0, -1, -1, 0, 1, 0]}
      Y:
        - {dtype: int64, shape: [4], values: [1, -1, 0, -1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, false, false, true, false, false, false]}
  - name: "less_than 18"
    op: less_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: bool, shape: [2, 4], values: [false, false, false, false, false, false, false, false]}
      Y:
        - {dtype: bool, shape: [4], values: [false, true, false, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, false, false, true, false, false]}
  - name: "less_than 19"
    op: less_than
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [nan, nan, inf, -inf, -0.0, 1e-09, 1e-07]}
      Y:
        - {dtype: float32, shape: [7], values: [nan, 1.0, inf, inf, 0.0, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [7], values: [false, false, false, true, false, false, false]}
  - name: "less_than 20"
    op: less_than
    inputs:
      X:
        - {dtype: float32, shape: [], values: [6.5]}
      Y:
        - {dtype: float32, shape: [], values: [18.5]}
    outputs:
      Out:
        - {dtype: bool, shape: [], values: [true]}
  - name: "less_equal 21"
    op: less_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [0.25, 0.25, -0.25, -0.25, 0.25, 0.25, 0.0, 0.25]}
      Y:
        - {dtype: float32, shape: [4], values: [0.25, -0.25, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, true, true, false, false, false]}
  - name: "less_equal 22"
    op: less_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-0.25, 0.25, 0.0, -0.25, 0.25, -0.25, 0.25, -0.25]}
      Y:
        - {dtype: float64, shape: [4], values: [0.0, 0.0, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, false, true, false, true, false, true]}
  - name: "less_equal 23"
    op: less_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [-1, 1, 1, -1, 1, 0, -1, -1]}
      Y:
        - {dtype: int32, shape: [4], values: [1, -1, 0, 0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, false, true, true, false, true, true]}
  - name: "less_equal 24"
    op: less_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [1, -1, 1, -1, 0, -1, -1, 0]}
      Y:
        - {dtype: int64, shape: [4], values: [1, 0, 0, -1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, true, false, true, true, true, true, false]}
  - name: "less_equal 25"
    op: less_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, true, true, false, true, false]}
      Y:
        - {dtype: bool, shape: [4], values: [false, false, false, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, true, false, true, false, true]}
  - name: "less_equal 26"
    op: less_equal
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [nan, nan, inf, -inf, -0.0, 1e-09, 1e-07]}
      Y:
        - {dtype: float32, shape: [7], values: [nan, 1.0, inf, inf, 0.0, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [7], values: [false, false, true, true, true, false, false]}
  - name: "less_equal 27"
    op: less_equal
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-6.25]}
      Y:
        - {dtype: float32, shape: [], values: [22.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [], values: [true]}
  - name: "greater_than 28"
    op: greater_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [-0.25, -0.25, -0.25, 0.0, 0.25, 0.25, -0.25, 0.0]}
      Y:
        - {dtype: float32, shape: [4], values: [0.25, -0.25, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, false, false, false, false, true, false, false]}
  - name: "greater_than 29"
    op: greater_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [0.25, 0.0, -0.25, 0.0, 0.25, 0.0, 0.0, -0.25]}
      Y:
        - {dtype: float64, shape: [4], values: [0.25, 0.25, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, false, false, false, false, false, false, false]}
  - name: "greater_than 30"
    op: greater_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [-1, 0, 1, 1, 0, 0, 1, -1]}
      Y:
        - {dtype: int32, shape: [4], values: [0, -1, 0, -1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, true, true, false, true, true, false]}
  - name: "greater_than 31"
    op: greater_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [0, 0, 0, 1, 0, 0, -1, -1]}
      Y:
        - {dtype: int64, shape: [4], values: [-1, -1, 0, -1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, true, false, true, true, true, false, false]}
  - name: "greater_than 32"
    op: greater_than
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, true, true, false, false, true]}
      Y:
        - {dtype: bool, shape: [4], values: [false, true, false, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, true, true, false, false, true]}
  - name: "greater_than 33"
    op: greater_than
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [nan, nan, inf, -inf, -0.0, 1e-09, 1e-07]}
      Y:
        - {dtype: float32, shape: [7], values: [nan, 1.0, inf, inf, 0.0, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [7], values: [false, false, false, false, false, true, true]}
  - name: "greater_than 34"
    op: greater_than
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-24.0]}
      Y:
        - {dtype: float32, shape: [], values: [-22.5]}
    outputs:
      Out:
        - {dtype: bool, shape: [], values: [false]}
  - name: "greater_equal 35"
    op: greater_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [0.25, -0.25, 0.0, 0.25, 0.25, 0.25, 0.25, -0.25]}
      Y:
        - {dtype: float32, shape: [4], values: [0.25, 0.25, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, true, true, true, true, false]}
  - name: "greater_equal 36"
    op: greater_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [-0.25, 0.0, -0.25, 0.25, 0.0, 0.25, -0.25, 0.0]}
      Y:
        - {dtype: float64, shape: [4], values: [0.25, -0.25, 0.0, 0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, true, false, true, false, false]}
  - name: "greater_equal 37"
    op: greater_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [-1, 1, -1, 1, 1, -1, 1, 0]}
      Y:
        - {dtype: int32, shape: [4], values: [0, -1, 0, 1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, true, true, true, true, false]}
  - name: "greater_equal 38"
    op: greater_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [0, 0, 0, 1, 0, 0, 0, 1]}
      Y:
        - {dtype: int64, shape: [4], values: [-1, 1, 0, 1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, true, true, false, true, true]}
  - name: "greater_equal 39"
    op: greater_equal
    attrs: {axis: -1, force_cpu: true}
    inputs:
      X:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, true, false, false, true, false]}
      Y:
        - {dtype: bool, shape: [4], values: [false, true, false, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, true, true, true, true, false, true, true]}
  - name: "greater_equal 40"
    op: greater_equal
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [nan, nan, inf, -inf, -0.0, 1e-09, 1e-07]}
      Y:
        - {dtype: float32, shape: [7], values: [nan, 1.0, inf, inf, 0.0, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [7], values: [false, false, true, false, true, true, true]}
  - name: "greater_equal 41"
    op: greater_equal
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-15.0]}
      Y:
        - {dtype: float32, shape: [], values: [5.75]}
    outputs:
      Out:
        - {dtype: bool, shape: [], values: [false]}
  - name: "logical_and 42"
    op: logical_and
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [0.0, 0.0, 0.25, 0.25, -0.25, 0.0, -0.25, 0.25]}
      Y:
        - {dtype: float32, shape: [4], values: [0.0, -0.25, 0.0, -0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, false, false, true, false, false, false, true]}
  - name: "logical_and 43"
    op: logical_and
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [0.0, 0.25, -0.25, -0.25, 0.25, 0.25, 0.25, -0.25]}
      Y:
        - {dtype: float64, shape: [4], values: [0.0, 0.25, 0.0, -0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, false, true, false, true, false, true]}
  - name: "logical_and 44"
    op: logical_and
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [-1, -1, 0, -1, 1, 1, 0, -1]}
      Y:
        - {dtype: int32, shape: [4], values: [-1, 1, 0, -1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, true, false, true, true, true, false, true]}
  - name: "logical_and 45"
    op: logical_and
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [1, -1, 0, -1, 1, 1, -1, 1]}
      Y:
        - {dtype: int64, shape: [4], values: [-1, -1, 1, 0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, true, false, false, true, true, true, false]}
  - name: "logical_and 46"
    op: logical_and
    inputs:
      X:
        - {dtype: bool, shape: [2, 4], values: [false, false, true, false, false, false, true, false]}
      Y:
        - {dtype: bool, shape: [4], values: [false, false, true, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, false, true, false, false, false, true, false]}
  - name: "logical_and 47"
    op: logical_and
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [nan, nan, inf, -inf, -0.0, 1e-09, 1e-07]}
      Y:
        - {dtype: float32, shape: [7], values: [nan, 1.0, inf, inf, 0.0, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [7], values: [true, true, true, true, false, false, false]}
  - name: "logical_and 48"
    op: logical_and
    inputs:
      X:
        - {dtype: float32, shape: [], values: [22.0]}
      Y:
        - {dtype: float32, shape: [], values: [-2.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [], values: [true]}
  - name: "logical_or 49"
    op: logical_or
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [0.25, 0.0, -0.25, 0.0, 0.0, -0.25, -0.25, 0.0]}
      Y:
        - {dtype: float32, shape: [4], values: [0.25, -0.25, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, true, true, false, true, true, true, false]}
  - name: "logical_or 50"
    op: logical_or
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [0.0, -0.25, 0.25, 0.25, 0.25, 0.25, 0.25, -0.25]}
      Y:
        - {dtype: float64, shape: [4], values: [0.0, 0.0, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, true, true, true, true, true, true]}
  - name: "logical_or 51"
    op: logical_or
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [0, 1, -1, 1, 1, -1, 1, 1]}
      Y:
        - {dtype: int32, shape: [4], values: [0, 0, -1, 1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [false, true, true, true, true, true, true, true]}
  - name: "logical_or 52"
    op: logical_or
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [1, -1, 0, 1, 1, 0, 1, 1]}
      Y:
        - {dtype: int64, shape: [4], values: [0, -1, -1, 0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, true, true, true, true, true, true, true]}
  - name: "logical_or 53"
    op: logical_or
    inputs:
      X:
        - {dtype: bool, shape: [2, 4], values: [false, false, false, false, true, false, true, true]}
      Y:
        - {dtype: bool, shape: [4], values: [true, false, true, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, true, false, true, false, true, true]}
  - name: "logical_or 54"
    op: logical_or
    inputs:
      X:
        - {dtype: float32, shape: [7], values: [nan, nan, inf, -inf, -0.0, 1e-09, 1e-07]}
      Y:
        - {dtype: float32, shape: [7], values: [nan, 1.0, inf, inf, 0.0, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [7], values: [true, true, true, true, false, true, true]}
  - name: "logical_or 55"
    op: logical_or
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-20.0]}
      Y:
        - {dtype: float32, shape: [], values: [21.5]}
    outputs:
      Out:
        - {dtype: bool, shape: [], values: [true]}
  - name: "less_than 56"
    op: less_than
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [18.5, -10.75]}
      Y:
        - {dtype: float32, shape: [3], values: [18.5, -24.25, 13.75]}
    error: true
  - name: "logical_not 57"
    op: logical_not
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [0.0, 0.0, -0.25, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [5], values: [true, true, false, false, false]}
  - name: "logical_not 58"
    op: logical_not
    inputs:
      X:
        - {dtype: float64, shape: [5], values: [0.25, -0.25, -0.25, 0.25, -0.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [5], values: [false, false, false, false, false]}
  - name: "logical_not 59"
    op: logical_not
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [-1, 1, 0, 1, 1]}
    outputs:
      Out:
        - {dtype: bool, shape: [5], values: [false, false, true, false, false]}
  - name: "logical_not 60"
    op: logical_not
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [1, 1, 0, 0, -1]}
    outputs:
      Out:
        - {dtype: bool, shape: [5], values: [false, false, true, true, false]}
  - name: "logical_not 61"
    op: logical_not
    inputs:
      X:
        - {dtype: bool, shape: [5], values: [false, false, true, true, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [5], values: [true, true, false, false, true]}
  - name: "logical_not 62"
    op: logical_not
    inputs:
      X:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38]}
    outputs:
      Out:
        - {dtype: bool, shape: [10], values: [false, false, false, true, false, false, false, false, false, false]}
