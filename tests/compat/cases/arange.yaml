format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "range 0"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.0]}
      End:
        - {dtype: float32, shape: [1], values: [5.0]}
      Step:
        - {dtype: float32, shape: [1], values: [1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [0.0, 1.0, 2.0, 3.0, 4.0]}
  - name: "range 1"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [3.0]}
      End:
        - {dtype: float32, shape: [1], values: [20.0]}
      Step:
        - {dtype: float32, shape: [1], values: [4.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [3.0, 7.0, 11.0, 15.0, 19.0]}
  - name: "range 2"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [9.0]}
      End:
        - {dtype: float32, shape: [1], values: [-4.0]}
      Step:
        - {dtype: float32, shape: [1], values: [-3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [9.0, 6.0, 3.0, 0.0, -3.0]}
  - name: "range 3"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [-7.0]}
      End:
        - {dtype: float32, shape: [1], values: [0.0]}
      Step:
        - {dtype: float32, shape: [1], values: [7.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [-7.0]}
  - name: "range 4"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [2.0]}
      End:
        - {dtype: float32, shape: [1], values: [3.0]}
      Step:
        - {dtype: float32, shape: [1], values: [50.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [2.0]}
  - name: "range 5"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [4.0]}
      End:
        - {dtype: float32, shape: [1], values: [4.0]}
      Step:
        - {dtype: float32, shape: [1], values: [1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [0], values: []}
  - name: "range 6"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [], values: [1.0]}
      End:
        - {dtype: float32, shape: [], values: [9.0]}
      Step:
        - {dtype: float32, shape: [], values: [2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [1.0, 3.0, 5.0, 7.0]}
  - name: "range 7"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.0]}
      End:
        - {dtype: float32, shape: [1], values: [5.0]}
      Step:
        - {dtype: float32, shape: [1], values: [0.0]}
    error: true
  - name: "range 8"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.0]}
      End:
        - {dtype: float32, shape: [1], values: [5.0]}
      Step:
        - {dtype: float32, shape: [1], values: [-1.0]}
    error: true
  - name: "range 9"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [5.0]}
      End:
        - {dtype: float32, shape: [1], values: [0.0]}
      Step:
        - {dtype: float32, shape: [1], values: [1.0]}
    error: true
  - name: "range 10"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [0.0]}
      End:
        - {dtype: float64, shape: [1], values: [5.0]}
      Step:
        - {dtype: float64, shape: [1], values: [1.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [0.0, 1.0, 2.0, 3.0, 4.0]}
  - name: "range 11"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [3.0]}
      End:
        - {dtype: float64, shape: [1], values: [20.0]}
      Step:
        - {dtype: float64, shape: [1], values: [4.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [3.0, 7.0, 11.0, 15.0, 19.0]}
  - name: "range 12"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [9.0]}
      End:
        - {dtype: float64, shape: [1], values: [-4.0]}
      Step:
        - {dtype: float64, shape: [1], values: [-3.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [9.0, 6.0, 3.0, 0.0, -3.0]}
  - name: "range 13"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [-7.0]}
      End:
        - {dtype: float64, shape: [1], values: [0.0]}
      Step:
        - {dtype: float64, shape: [1], values: [7.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [1], values: [-7.0]}
  - name: "range 14"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [2.0]}
      End:
        - {dtype: float64, shape: [1], values: [3.0]}
      Step:
        - {dtype: float64, shape: [1], values: [50.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [1], values: [2.0]}
  - name: "range 15"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [4.0]}
      End:
        - {dtype: float64, shape: [1], values: [4.0]}
      Step:
        - {dtype: float64, shape: [1], values: [1.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [0], values: []}
  - name: "range 16"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [], values: [1.0]}
      End:
        - {dtype: float64, shape: [], values: [9.0]}
      Step:
        - {dtype: float64, shape: [], values: [2.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [1.0, 3.0, 5.0, 7.0]}
  - name: "range 17"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [0.0]}
      End:
        - {dtype: float64, shape: [1], values: [5.0]}
      Step:
        - {dtype: float64, shape: [1], values: [0.0]}
    error: true
  - name: "range 18"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [0.0]}
      End:
        - {dtype: float64, shape: [1], values: [5.0]}
      Step:
        - {dtype: float64, shape: [1], values: [-1.0]}
    error: true
  - name: "range 19"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [5.0]}
      End:
        - {dtype: float64, shape: [1], values: [0.0]}
      Step:
        - {dtype: float64, shape: [1], values: [1.0]}
    error: true
  - name: "range 20"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [0]}
      End:
        - {dtype: int32, shape: [1], values: [5]}
      Step:
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [0, 1, 2, 3, 4]}
  - name: "range 21"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [3]}
      End:
        - {dtype: int32, shape: [1], values: [20]}
      Step:
        - {dtype: int32, shape: [1], values: [4]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [3, 7, 11, 15, 19]}
  - name: "range 22"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [9]}
      End:
        - {dtype: int32, shape: [1], values: [-4]}
      Step:
        - {dtype: int32, shape: [1], values: [-3]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [9, 6, 3, 0, -3]}
  - name: "range 23"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [-7]}
      End:
        - {dtype: int32, shape: [1], values: [0]}
      Step:
        - {dtype: int32, shape: [1], values: [7]}
    outputs:
      Out:
        - {dtype: int32, shape: [1], values: [-7]}
  - name: "range 24"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [2]}
      End:
        - {dtype: int32, shape: [1], values: [3]}
      Step:
        - {dtype: int32, shape: [1], values: [50]}
    outputs:
      Out:
        - {dtype: int32, shape: [1], values: [2]}
  - name: "range 25"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [4]}
      End:
        - {dtype: int32, shape: [1], values: [4]}
      Step:
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: int32, shape: [0], values: []}
  - name: "range 26"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [], values: [1]}
      End:
        - {dtype: int32, shape: [], values: [9]}
      Step:
        - {dtype: int32, shape: [], values: [2]}
    outputs:
      Out:
        - {dtype: int32, shape: [4], values: [1, 3, 5, 7]}
  - name: "range 27"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [0]}
      End:
        - {dtype: int32, shape: [1], values: [5]}
      Step:
        - {dtype: int32, shape: [1], values: [0]}
    error: true
  - name: "range 28"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [0]}
      End:
        - {dtype: int32, shape: [1], values: [5]}
      Step:
        - {dtype: int32, shape: [1], values: [-1]}
    error: true
  - name: "range 29"
    op: range
    inputs:
      Start:
        - {dtype: int32, shape: [1], values: [5]}
      End:
        - {dtype: int32, shape: [1], values: [0]}
      Step:
        - {dtype: int32, shape: [1], values: [1]}
    error: true
  - name: "range 30"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [0]}
      End:
        - {dtype: int64, shape: [1], values: [5]}
      Step:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [0, 1, 2, 3, 4]}
  - name: "range 31"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [3]}
      End:
        - {dtype: int64, shape: [1], values: [20]}
      Step:
        - {dtype: int64, shape: [1], values: [4]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [3, 7, 11, 15, 19]}
  - name: "range 32"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [9]}
      End:
        - {dtype: int64, shape: [1], values: [-4]}
      Step:
        - {dtype: int64, shape: [1], values: [-3]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [9, 6, 3, 0, -3]}
  - name: "range 33"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [-7]}
      End:
        - {dtype: int64, shape: [1], values: [0]}
      Step:
        - {dtype: int64, shape: [1], values: [7]}
    outputs:
      Out:
        - {dtype: int64, shape: [1], values: [-7]}
  - name: "range 34"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [2]}
      End:
        - {dtype: int64, shape: [1], values: [3]}
      Step:
        - {dtype: int64, shape: [1], values: [50]}
    outputs:
      Out:
        - {dtype: int64, shape: [1], values: [2]}
  - name: "range 35"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [4]}
      End:
        - {dtype: int64, shape: [1], values: [4]}
      Step:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: int64, shape: [0], values: []}
  - name: "range 36"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [], values: [1]}
      End:
        - {dtype: int64, shape: [], values: [9]}
      Step:
        - {dtype: int64, shape: [], values: [2]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [1, 3, 5, 7]}
  - name: "range 37"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [0]}
      End:
        - {dtype: int64, shape: [1], values: [5]}
      Step:
        - {dtype: int64, shape: [1], values: [0]}
    error: true
  - name: "range 38"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [0]}
      End:
        - {dtype: int64, shape: [1], values: [5]}
      Step:
        - {dtype: int64, shape: [1], values: [-1]}
    error: true
  - name: "range 39"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [5]}
      End:
        - {dtype: int64, shape: [1], values: [0]}
      Step:
        - {dtype: int64, shape: [1], values: [1]}
    error: true
  - name: "range 40"
    op: range
    inputs:
      Start:
        - {dtype: int64, shape: [1], values: [0]}
      End:
        - {dtype: int64, shape: [1], values: [1152921504606846977]}
      Step:
        - {dtype: int64, shape: [1], values: [576460752303423488]}
    outputs:
      Out:
        - {dtype: int64, shape: [3], values: [0, 576460752303423488, 1152921504606846976]}
  - name: "range 41"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.5]}
      End:
        - {dtype: float32, shape: [1], values: [0.8]}
      Step:
        - {dtype: float32, shape: [1], values: [0.1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [0.5, 0.6, 0.70000005]}
    tolerance: 1e-06
  - name: "range 42"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [1.0]}
      End:
        - {dtype: float32, shape: [1], values: [1.3]}
      Step:
        - {dtype: float32, shape: [1], values: [0.1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [1.0, 1.1, 1.2]}
    tolerance: 1e-06
  - name: "range 43"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.0]}
      End:
        - {dtype: float32, shape: [1], values: [0.7]}
      Step:
        - {dtype: float32, shape: [1], values: [0.1]}
    outputs:
      Out:
        - {dtype: float32, shape: [7], values: [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]}
    tolerance: 1e-06
  - name: "range 44"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.0]}
      End:
        - {dtype: float32, shape: [1], values: [1.0]}
      Step:
        - {dtype: float32, shape: [1], values: [0.02]}
    outputs:
      Out:
        - {dtype: float32, shape: [50], values: [0.0, 0.02, 0.04, 0.06, 0.08, 0.099999994, 0.11999999, 0.13999999, 0.15999998, 0.17999998, 0.19999997, 0.21999997, 0.23999996, 0.25999996, 0.27999997, 0.29999998, 0.32, 0.34, 0.36, 0.38000003, 0.40000004, 0.42000005, 0.44000006, 0.46000007, 0.48000008, 0.50000006, 0.52000004, 0.54, 0.56, 0.58, 0.59999996, 0.61999995, 0.6399999, 0.6599999, 0.6799999, 0.69999987, 0.71999985, 0.73999983, 0.7599998, 0.7799998, 0.7999998, 0.81999975, 0.83999974, 0.8599997, 0.8799997, 0.8999997, 0.91999966, 0.93999964, 0.9599996, 0.9799996]}
    tolerance: 1e-06
  - name: "range 45"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [1.0]}
      End:
        - {dtype: float32, shape: [1], values: [-1.0]}
      Step:
        - {dtype: float32, shape: [1], values: [-0.3]}
    outputs:
      Out:
        - {dtype: float32, shape: [7], values: [1.0, 0.7, 0.39999998, 0.099999964, -0.20000005, -0.50000006, -0.8000001]}
    tolerance: 1e-06
  - name: "range 46"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [1.4]}
      End:
        - {dtype: float32, shape: [1], values: [2.9]}
      Step:
        - {dtype: float32, shape: [1], values: [0.3]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [1.4, 1.7, 2.0, 2.3, 2.6]}
    tolerance: 1e-06
  - name: "range 47"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.6]}
      End:
        - {dtype: float32, shape: [1], values: [2.1]}
      Step:
        - {dtype: float32, shape: [1], values: [0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [0.6, 1.1, 1.6]}
    tolerance: 1e-06
  - name: "range 48"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [-0.6]}
      End:
        - {dtype: float32, shape: [1], values: [1.0]}
      Step:
        - {dtype: float32, shape: [1], values: [0.8]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-0.6, 0.19999999]}
    tolerance: 1e-06
  - name: "range 49"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [1.8]}
      End:
        - {dtype: float32, shape: [1], values: [3.9]}
      Step:
        - {dtype: float32, shape: [1], values: [0.7]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [1.8, 2.5, 3.2, 3.9]}
    tolerance: 1e-06
  - name: "range 50"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.8]}
      End:
        - {dtype: float32, shape: [1], values: [5.6]}
      Step:
        - {dtype: float32, shape: [1], values: [0.6]}
    outputs:
      Out:
        - {dtype: float32, shape: [8], values: [0.8, 1.4000001, 2.0, 2.6, 3.1999998, 3.7999997, 4.3999996, 4.9999995]}
    tolerance: 1e-06
  - name: "range 51"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [-1.6]}
      End:
        - {dtype: float32, shape: [1], values: [4.4]}
      Step:
        - {dtype: float32, shape: [1], values: [0.6]}
    outputs:
      Out:
        - {dtype: float32, shape: [10], values: [-1.6, -1.0, -0.39999998, 0.20000005, 0.8000001, 1.4000001, 2.0, 2.6, 3.1999998, 3.7999997]}
    tolerance: 1e-06
  - name: "range 52"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [0.0]}
      End:
        - {dtype: float32, shape: [1], values: [0.3]}
      Step:
        - {dtype: float32, shape: [1], values: [0.3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [0.0]}
    tolerance: 1e-06
  - name: "range 53"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [-0.1]}
      End:
        - {dtype: float32, shape: [1], values: [7.9]}
      Step:
        - {dtype: float32, shape: [1], values: [0.8]}
    outputs:
      Out:
        - {dtype: float32, shape: [10], values: [-0.1, 0.7, 1.5, 2.3, 3.1, 3.8999999, 4.7, 5.5, 6.3, 7.1000004]}
    tolerance: 1e-06
  - name: "range 54"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [-1.8]}
      End:
        - {dtype: float32, shape: [1], values: [-0.0]}
      Step:
        - {dtype: float32, shape: [1], values: [0.6]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-1.8, -1.1999999, -0.5999999]}
    tolerance: 1e-06
  - name: "range 55"
    op: range
    inputs:
      Start:
        - {dtype: float32, shape: [1], values: [-1.8]}
      End:
        - {dtype: float32, shape: [1], values: [-1.2]}
      Step:
        - {dtype: float32, shape: [1], values: [0.3]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-1.8, -1.5]}
    tolerance: 1e-06
  - name: "range 56"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [0.5]}
      End:
        - {dtype: float64, shape: [1], values: [0.8]}
      Step:
        - {dtype: float64, shape: [1], values: [0.1]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [0.5, 0.6, 0.7, 0.7999999999999999]}
    tolerance: 1e-14
  - name: "range 57"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [1.0]}
      End:
        - {dtype: float64, shape: [1], values: [1.3]}
      Step:
        - {dtype: float64, shape: [1], values: [0.1]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [1.0, 1.1, 1.2000000000000002, 1.3000000000000003]}
    tolerance: 1e-14
  - name: "range 58"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [0.0]}
      End:
        - {dtype: float64, shape: [1], values: [0.7]}
      Step:
        - {dtype: float64, shape: [1], values: [0.1]}
    outputs:
      Out:
        - {dtype: float64, shape: [7], values: [0.0, 0.1, 0.2, 0.30000000000000004, 0.4, 0.5, 0.6]}
    tolerance: 1e-14
  - name: "range 59"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [0.0]}
      End:
        - {dtype: float64, shape: [1], values: [1.0]}
      Step:
        - {dtype: float64, shape: [1], values: [0.02]}
    outputs:
      Out:
        - {dtype: float64, shape: [50], values: [0.0, 0.02, 0.04, 0.06, 0.08, 0.1, 0.12000000000000001, 0.14, 0.16, 0.18, 0.19999999999999998, 0.21999999999999997, 0.23999999999999996, 0.25999999999999995, 0.27999999999999997, 0.3, 0.32, 0.34, 0.36000000000000004, 0.38000000000000006, 0.4000000000000001, 0.4200000000000001, 0.4400000000000001, 0.46000000000000013, 0.48000000000000015, 0.5000000000000001, 0.5200000000000001, 0.5400000000000001, 0.5600000000000002, 0.5800000000000002, 0.6000000000000002, 0.6200000000000002, 0.6400000000000002, 0.6600000000000003, 0.6800000000000003, 0.7000000000000003, 0.7200000000000003, 0.7400000000000003, 0.7600000000000003, 0.7800000000000004, 0.8000000000000004, 0.8200000000000004, 0.8400000000000004, 0.8600000000000004, 0.8800000000000004, 0.9000000000000005, 0.9200000000000005, 0.9400000000000005, 0.9600000000000005, 0.9800000000000005]}
    tolerance: 1e-14
  - name: "range 60"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [1.0]}
      End:
        - {dtype: float64, shape: [1], values: [-1.0]}
      Step:
        - {dtype: float64, shape: [1], values: [-0.3]}
    outputs:
      Out:
        - {dtype: float64, shape: [7], values: [1.0, 0.7, 0.39999999999999997, 0.09999999999999998, -0.2, -0.5, -0.8]}
    tolerance: 1e-14
  - name: "range 61"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [-0.1]}
      End:
        - {dtype: float64, shape: [1], values: [1.1]}
      Step:
        - {dtype: float64, shape: [1], values: [0.4]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [-0.1, 0.30000000000000004, 0.7000000000000001, 1.1]}
    tolerance: 1e-14
  - name: "range 62"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [-1.0]}
      End:
        - {dtype: float64, shape: [1], values: [0.2]}
      Step:
        - {dtype: float64, shape: [1], values: [0.4]}
    outputs:
      Out:
        - {dtype: float64, shape: [3], values: [-1.0, -0.6, -0.19999999999999996]}
    tolerance: 1e-14
  - name: "range 63"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [-0.7]}
      End:
        - {dtype: float64, shape: [1], values: [0.9]}
      Step:
        - {dtype: float64, shape: [1], values: [0.4]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [-0.7, -0.29999999999999993, 0.10000000000000009, 0.5000000000000001]}
    tolerance: 1e-14
  - name: "range 64"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [1.5]}
      End:
        - {dtype: float64, shape: [1], values: [5.9]}
      Step:
        - {dtype: float64, shape: [1], values: [0.4]}
    outputs:
      Out:
        - {dtype: float64, shape: [11], values: [1.5, 1.9, 2.3, 2.6999999999999997, 3.0999999999999996, 3.4999999999999996, 3.8999999999999995, 4.3, 4.7, 5.1000000000000005, 5.500000000000001]}
    tolerance: 1e-14
  - name: "range 65"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [0.2]}
      End:
        - {dtype: float64, shape: [1], values: [3.8]}
      Step:
        - {dtype: float64, shape: [1], values: [0.6]}
    outputs:
      Out:
        - {dtype: float64, shape: [6], values: [0.2, 0.8, 1.4, 2.0, 2.6, 3.2]}
    tolerance: 1e-14
  - name: "range 66"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [1.3]}
      End:
        - {dtype: float64, shape: [1], values: [3.5]}
      Step:
        - {dtype: float64, shape: [1], values: [0.2]}
    outputs:
      Out:
        - {dtype: float64, shape: [11], values: [1.3, 1.5, 1.7, 1.9, 2.1, 2.3000000000000003, 2.5000000000000004, 2.7000000000000006, 2.900000000000001, 3.100000000000001, 3.300000000000001]}
    tolerance: 1e-14
  - name: "range 67"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [1.1]}
      End:
        - {dtype: float64, shape: [1], values: [1.6]}
      Step:
        - {dtype: float64, shape: [1], values: [0.1]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [1.1, 1.2000000000000002, 1.3000000000000003, 1.4000000000000004, 1.5000000000000004]}
    tolerance: 1e-14
  - name: "range 68"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [-1.9]}
      End:
        - {dtype: float64, shape: [1], values: [0.2]}
      Step:
        - {dtype: float64, shape: [1], values: [0.7]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [-1.9, -1.2, -0.5, 0.19999999999999996]}
    tolerance: 1e-14
  - name: "range 69"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [0.9]}
      End:
        - {dtype: float64, shape: [1], values: [2.4]}
      Step:
        - {dtype: float64, shape: [1], values: [0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [3], values: [0.9, 1.4, 1.9]}
    tolerance: 1e-14
  - name: "range 70"
    op: range
    inputs:
      Start:
        - {dtype: float64, shape: [1], values: [-1.4]}
      End:
        - {dtype: float64, shape: [1], values: [0.6]}
      Step:
        - {dtype: float64, shape: [1], values: [0.4]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [-1.4, -0.9999999999999999, -0.5999999999999999, -0.19999999999999984, 0.20000000000000018]}
    tolerance: 1e-14
