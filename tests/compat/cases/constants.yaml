format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "fill_constant 0"
    op: fill_constant
    attrs: {dtype: 0, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: bool, shape: [2], values: [true, true]}
  - name: "fill_constant 1"
    op: fill_constant
    attrs: {dtype: 1, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: int16, shape: [2], values: [2, 2]}
  - name: "fill_constant 2"
    op: fill_constant
    attrs: {dtype: 2, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [2, 2]}
  - name: "fill_constant 3"
    op: fill_constant
    attrs: {dtype: 3, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [2, 2]}
  - name: "fill_constant 4"
    op: fill_constant
    attrs: {dtype: 4, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: float16, shape: [2], values: [2.75, 2.75]}
  - name: "fill_constant 5"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [2.75, 2.75]}
  - name: "fill_constant 6"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [2.75, 2.75]}
  - name: "fill_constant 7"
    op: fill_constant
    attrs: {dtype: 20, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: uint8, shape: [2], values: [2, 2]}
  - name: "fill_constant 8"
    op: fill_constant
    attrs: {dtype: 22, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: bfloat16, shape: [2], values: [2.75, 2.75]}
  - name: "fill_constant 9"
    op: fill_constant
    attrs: {dtype: 23, shape: [2], value: 2.75}
    outputs:
      Out:
        - {dtype: complex64, shape: [2], values: [2.75, 0.0, 2.75, 0.0]}
  - name: "fill_constant 10"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], value: 5.0, str_value: "-3.7"}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-3.7, -3.7]}
  - name: "fill_constant 11"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], value: 5.0, str_value: "-3.7"}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [-3.7, -3.7]}
  - name: "fill_constant 12"
    op: fill_constant
    attrs: {dtype: 2, shape: [2], value: 5.0, str_value: "-3.7"}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [-3, -3]}
  - name: "fill_constant 13"
    op: fill_constant
    attrs: {dtype: 3, shape: [2], value: 5.0, str_value: "-3.7"}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [-3, -3]}
  - name: "fill_constant 14"
    op: fill_constant
    attrs: {dtype: 0, shape: [2], value: 5.0, str_value: "-3.7"}
    outputs:
      Out:
        - {dtype: bool, shape: [2], values: [true, true]}
  - name: "fill_constant 15"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], str_value: "inf"}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [inf, inf]}
  - name: "fill_constant 16"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], str_value: "inf"}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [inf, inf]}
  - name: "fill_constant 17"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], str_value: "-inf"}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-inf, -inf]}
  - name: "fill_constant 18"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], str_value: "-inf"}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [-inf, -inf]}
  - name: "fill_constant 19"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], str_value: "nan"}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [nan, nan]}
  - name: "fill_constant 20"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], str_value: "nan"}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [nan, nan]}
  - name: "fill_constant 21"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], str_value: "1e-12"}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [1e-12, 1e-12]}
  - name: "fill_constant 22"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], str_value: "1e-12"}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [1e-12, 1e-12]}
  - name: "fill_constant 23"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], str_value: "0.1"}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [0.1, 0.1]}
  - name: "fill_constant 24"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], str_value: "0.1"}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [0.1, 0.1]}
  - name: "fill_constant 25"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], str_value: "1.77113e+279"}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [inf, inf]}
  - name: "fill_constant 26"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], str_value: "1.77113e+279"}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [1.77113e+279, 1.77113e+279]}
  - name: "fill_constant 27"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], str_value: "-0.0"}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-0.0, -0.0]}
  - name: "fill_constant 28"
    op: fill_constant
    attrs: {dtype: 6, shape: [2], str_value: "-0.0"}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [-0.0, -0.0]}
  - name: "fill_constant 29"
    op: fill_constant
    attrs: {dtype: 3, shape: [2], value: 1099511627776.0, str_value: "1099511627777", force_cpu: true}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [1099511627777, 1099511627777]}
  - name: "fill_constant 30"
    op: fill_constant
    attrs: {dtype: 2, shape: [2], value: 2147483648.0, str_value: "2147483647"}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [2147483647, 2147483647]}
  - name: "fill_constant 31"
    op: fill_constant
    attrs: {dtype: 0, shape: [2], str_value: "0"}
    outputs:
      Out:
        - {dtype: bool, shape: [2], values: [false, false]}
  - name: "fill_constant 32"
    op: fill_constant
    attrs: {dtype: 5, shape: [], value: 1.0}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [1.0]}
  - name: "fill_constant 33"
    op: fill_constant
    attrs: {dtype: 5, shape: [2, 0], value: 1.0}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 0], values: []}
  - name: "fill_constant 34"
    op: fill_constant
    attrs: {dtype: 5, shape: [-1, 1], value: 1.0}
    inputs:
      ShapeTensorList:
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int64, shape: [], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1], values: [1.0, 1.0, 1.0]}
  - name: "fill_constant 35"
    op: fill_constant
    attrs: {dtype: 5, shape: [], value: 1.0}
    inputs:
      ShapeTensorList:
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int64, shape: [], values: [1]}
      ShapeTensor:
        - {dtype: int32, shape: [2], values: [1, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2], values: [1.0, 1.0]}
  - name: "fill_constant 36"
    op: fill_constant
    attrs: {dtype: 5, shape: [2], value: 3.0, str_value: "0"}
    inputs:
      ValueTensor:
        - {dtype: float32, shape: [1], values: [0.1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [0.1, 0.1]}
  - name: "fill_constant 37"
    op: fill_constant
    attrs: {dtype: 3, shape: [2], value: 3.0, str_value: "0"}
    inputs:
      ValueTensor:
        - {dtype: int64, shape: [1], values: [1152921504606846977]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [1152921504606846977, 1152921504606846977]}
  - name: "fill_constant 38"
    op: fill_constant
    attrs: {dtype: 0, shape: [2], value: 3.0, str_value: "0"}
    inputs:
      ValueTensor:
        - {dtype: bool, shape: [], values: [true]}
    outputs:
      Out:
        - {dtype: bool, shape: [2], values: [true, true]}
  - name: "fill_constant 39"
    op: fill_constant
    attrs: {dtype: 2, shape: [2]}
    inputs:
      ValueTensor:
        - {dtype: float32, shape: [1], values: [2.5]}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [2, 2]}
  - name: "fill_constant 40"
    op: fill_constant
    attrs: {dtype: 5, shape: [-1, 2]}
    error: true
  - name: "fill_constant_batch_size_like 41"
    op: fill_constant_batch_size_like
    attrs: {shape: [-1, 2], value: 1.5}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 2], values: [-1.75, -2.25, 0.5, 4.75, -21.5, -9.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [1.5, 1.5, 1.5, 1.5, 1.5, 1.5]}
  - name: "fill_constant_batch_size_like 42"
    op: fill_constant_batch_size_like
    attrs: {shape: [2, -1, 1], output_dim_idx: 1, dtype: 3, str_value: "7.0"}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 2], values: [-1.75, -2.25, 0.5, 4.75, -21.5, -9.75]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3, 1], values: [7, 7, 7, 7, 7, 7]}
  - name: "fill_constant_batch_size_like 43"
    op: fill_constant_batch_size_like
    attrs: {shape: [1], input_dim_idx: 1, dtype: 0, value: 1.0, force_cpu: true}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 2], values: [-1.75, -2.25, 0.5, 4.75, -21.5, -9.75]}
    outputs:
      Out:
        - {dtype: bool, shape: [2], values: [true, true]}
  - name: "fill_any_like 44"
    op: fill_any_like
    attrs: {value: 1.0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-7.25, -8.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1], values: [1.0, 1.0]}
  - name: "fill_any_like 45"
    op: fill_any_like
    attrs: {value: 0.5, dtype: 5}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-20.25, -18.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [0.5, 0.5]}
  - name: "fill_zeros_like 46"
    op: fill_zeros_like
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-7.25, -8.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1], values: [0.0, 0.0]}
  - name: "fill_any_like 47"
    op: fill_any_like
    attrs: {value: 1.0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 1], values: [-0.75, 19.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 1], values: [1.0, 1.0]}
  - name: "fill_any_like 48"
    op: fill_any_like
    attrs: {value: 0.5, dtype: 6}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-7.25, 4.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2], values: [0.5, 0.5]}
  - name: "fill_zeros_like 49"
    op: fill_zeros_like
    inputs:
      X:
        - {dtype: float64, shape: [2, 1], values: [-0.75, 19.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 1], values: [0.0, 0.0]}
  - name: "fill_any_like 50"
    op: fill_any_like
    attrs: {value: 1.0}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1], values: [-54, 56]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 1], values: [1, 1]}
  - name: "fill_any_like 51"
    op: fill_any_like
    attrs: {value: 0.5, dtype: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [12.25, 23.25]}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [0, 0]}
  - name: "fill_zeros_like 52"
    op: fill_zeros_like
    inputs:
      X:
        - {dtype: int32, shape: [2, 1], values: [-54, 56]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 1], values: [0, 0]}
  - name: "fill_any_like 53"
    op: fill_any_like
    attrs: {value: 1.0}
    inputs:
      X:
        - {dtype: int64, shape: [2, 1], values: [-27, 15]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 1], values: [1, 1]}
  - name: "fill_any_like 54"
    op: fill_any_like
    attrs: {value: 0.5, dtype: 3}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-3.75, 4.25]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [0, 0]}
  - name: "fill_zeros_like 55"
    op: fill_zeros_like
    inputs:
      X:
        - {dtype: int64, shape: [2, 1], values: [-27, 15]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 1], values: [0, 0]}
  - name: "fill_any_like 56"
    op: fill_any_like
    attrs: {value: 1.0}
    inputs:
      X:
        - {dtype: bool, shape: [2, 1], values: [true, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 1], values: [true, true]}
  - name: "fill_any_like 57"
    op: fill_any_like
    attrs: {value: 0.5, dtype: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [19.25, -6.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [2], values: [true, true]}
  - name: "fill_zeros_like 58"
    op: fill_zeros_like
    inputs:
      X:
        - {dtype: bool, shape: [2, 1], values: [true, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 1], values: [false, false]}
  - name: "fill_any_like 59"
    op: fill_any_like
    attrs: {value: -2.0, dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-12.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-2.0]}
  - name: "assign_value 60"
    op: assign_value
    attrs: {dtype: 5, shape: [2, 2], fp32_values: [0.5, inf, -2.0, 0.1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [0.5, inf, -2.0, 0.1]}
  - name: "assign_value 61"
    op: assign_value
    attrs: {dtype: 2, shape: [2, 20], int32_values: [-20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 20], values: [-20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
  - name: "assign_value 62"
    op: assign_value
    attrs: {dtype: 3, shape: [2, 1], int64_values: [4611686018427387905, -9223372036854775808]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 1], values: [4611686018427387905, -9223372036854775808]}
  - name: "assign_value 63"
    op: assign_value
    attrs: {dtype: 0, shape: [2, 1], bool_values: [1, 0]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 1], values: [true, false]}
  - name: "assign_value 64"
    op: assign_value
    attrs: {dtype: 5, shape: [], fp32_values: [1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [1.5]}
  - name: "shape 65"
    op: shape
    inputs:
      Input:
        - {dtype: int64, shape: [3], values: [78, -14, 25]}
    outputs:
      Out:
        - {dtype: int32, shape: [1], values: [3]}
  - name: "shape 66"
    op: shape
    inputs:
      Input:
        - {dtype: float32, shape: [2, 1, 3], values: [21.75, -9.25, 24.25, 16.5, 17.5, -25.0]}
    outputs:
      Out:
        - {dtype: int32, shape: [3], values: [2, 1, 3]}
  - name: "shape 67"
    op: shape
    inputs:
      Input:
        - {dtype: bool, shape: [2, 0], values: []}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [2, 0]}
