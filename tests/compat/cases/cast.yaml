format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "cast 0"
    op: cast
    attrs: {in_dtype: 0, out_dtype: 3}
    inputs:
      X:
        - {dtype: bool, shape: [4], values: [true, false, false, false]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [1, 0, 0, 0]}
  - name: "cast 1"
    op: cast
    attrs: {in_dtype: 0, out_dtype: 5}
    inputs:
      X:
        - {dtype: bool, shape: [4], values: [true, true, true, true]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [1.0, 1.0, 1.0, 1.0]}
  - name: "cast 2"
    op: cast
    attrs: {in_dtype: 1, out_dtype: 3}
    inputs:
      X:
        - {dtype: int16, shape: [4], values: [144, 128, -121, -54]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [144, 128, -121, -54]}
  - name: "cast 3"
    op: cast
    attrs: {in_dtype: 1, out_dtype: 5}
    inputs:
      X:
        - {dtype: int16, shape: [4], values: [-295, 193, -251, 40]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-295.0, 193.0, -251.0, 40.0]}
  - name: "cast 4"
    op: cast
    attrs: {in_dtype: 2, out_dtype: 3}
    inputs:
      X:
        - {dtype: int32, shape: [4], values: [55, -141, 34, 247]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [55, -141, 34, 247]}
  - name: "cast 5"
    op: cast
    attrs: {in_dtype: 2, out_dtype: 5}
    inputs:
      X:
        - {dtype: int32, shape: [4], values: [78, 274, -206, 295]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [78.0, 274.0, -206.0, 295.0]}
  - name: "cast 6"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 0}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [292, 286, 25, 178]}
    outputs:
      Out:
        - {dtype: bool, shape: [4], values: [true, true, true, true]}
  - name: "cast 7"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 1}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [-279, -256, -174, -28]}
    outputs:
      Out:
        - {dtype: int16, shape: [4], values: [-279, -256, -174, -28]}
  - name: "cast 8"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 2}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [56, 35, -83, -275]}
    outputs:
      Out:
        - {dtype: int32, shape: [4], values: [56, 35, -83, -275]}
  - name: "cast 9"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 3}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [-82, -135, 64, -32]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [-82, -135, 64, -32]}
  - name: "cast 10"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 4}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [-189, -175, -122, -235]}
    outputs:
      Out:
        - {dtype: float16, shape: [4], values: [-189.0, -175.0, -122.0, -235.0]}
  - name: "cast 11"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 5}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [35, -78, 279, -237]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [35.0, -78.0, 279.0, -237.0]}
  - name: "cast 12"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 6}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [223, 195, -276, -232]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [223.0, 195.0, -276.0, -232.0]}
  - name: "cast 13"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 20}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [-220, -143, 87, 169]}
    outputs:
      Out:
        - {dtype: uint8, shape: [4], values: [36, 113, 87, 169]}
  - name: "cast 14"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 21}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [112, -220, 298, 96]}
    outputs:
      Out:
        - {dtype: int8, shape: [4], values: [112, 36, 42, 96]}
  - name: "cast 15"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 22}
    inputs:
      X:
        - {dtype: int64, shape: [4], values: [93, 59, 78, -85]}
    outputs:
      Out:
        - {dtype: bfloat16, shape: [4], values: [93.0, 59.0, 78.0, -85.0]}
  - name: "cast 16"
    op: cast
    attrs: {in_dtype: 4, out_dtype: 3}
    inputs:
      X:
        - {dtype: float16, shape: [4], values: [-25.5, 56.0, -42.75, -29.75]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [-25, 56, -42, -29]}
  - name: "cast 17"
    op: cast
    attrs: {in_dtype: 4, out_dtype: 5}
    inputs:
      X:
        - {dtype: float16, shape: [4], values: [-10.0, 7.25, 37.0, -43.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-10.0, 7.25, 37.0, -43.0]}
  - name: "cast 18"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-71.75, 17.0, -32.25, -8.75]}
    outputs:
      Out:
        - {dtype: bool, shape: [4], values: [true, true, true, true]}
  - name: "cast 19"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [58.25, 16.25, -11.75, 59.0]}
    outputs:
      Out:
        - {dtype: int16, shape: [4], values: [58, 16, -11, 59]}
  - name: "cast 20"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 2}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-26.5, 28.25, 8.75, 72.0]}
    outputs:
      Out:
        - {dtype: int32, shape: [4], values: [-26, 28, 8, 72]}
  - name: "cast 21"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 3}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-57.75, -73.75, 14.25, -2.75]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [-57, -73, 14, -2]}
  - name: "cast 22"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 4}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-31.5, 61.0, -22.5, 54.25]}
    outputs:
      Out:
        - {dtype: float16, shape: [4], values: [-31.5, 61.0, -22.5, 54.25]}
  - name: "cast 23"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 5}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [48.5, -29.5, 36.75, 45.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [48.5, -29.5, 36.75, 45.0]}
  - name: "cast 24"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 6}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [25.5, -40.0, 0.5, -56.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [25.5, -40.0, 0.5, -56.0]}
  - name: "cast 25"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 20}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-1.5, 18.0, -29.25, -23.5]}
    outputs:
      Out:
        - {dtype: uint8, shape: [4], values: [255, 18, 227, 233]}
  - name: "cast 26"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 21}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [-63.5, 74.0, -39.0, -61.0]}
    outputs:
      Out:
        - {dtype: int8, shape: [4], values: [-63, 74, -39, -61]}
  - name: "cast 27"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 22}
    inputs:
      X:
        - {dtype: float32, shape: [4], values: [6.0, -19.75, -5.25, -11.25]}
    outputs:
      Out:
        - {dtype: bfloat16, shape: [4], values: [6.0, -19.75, -5.25, -11.25]}
  - name: "cast 28"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 0}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [45.0, 55.75, -7.0, 64.25]}
    outputs:
      Out:
        - {dtype: bool, shape: [4], values: [true, true, true, true]}
  - name: "cast 29"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 1}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [65.75, -52.25, -52.0, 3.25]}
    outputs:
      Out:
        - {dtype: int16, shape: [4], values: [65, -52, -52, 3]}
  - name: "cast 30"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 2}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [18.0, 25.75, 19.25, -2.0]}
    outputs:
      Out:
        - {dtype: int32, shape: [4], values: [18, 25, 19, -2]}
  - name: "cast 31"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 3}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [-26.75, 40.25, 56.0, -3.25]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [-26, 40, 56, -3]}
  - name: "cast 32"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 4}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [-36.25, -73.5, -9.5, 56.0]}
    outputs:
      Out:
        - {dtype: float16, shape: [4], values: [-36.25, -73.5, -9.5, 56.0]}
  - name: "cast 33"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 5}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [22.25, 19.5, -39.25, 42.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [22.25, 19.5, -39.25, 42.25]}
  - name: "cast 34"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 6}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [42.0, -7.5, -75.0, -2.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [4], values: [42.0, -7.5, -75.0, -2.25]}
  - name: "cast 35"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 20}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [-35.75, -23.5, -47.75, -39.25]}
    outputs:
      Out:
        - {dtype: uint8, shape: [4], values: [221, 233, 209, 217]}
  - name: "cast 36"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 21}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [49.5, 74.5, 39.5, 44.5]}
    outputs:
      Out:
        - {dtype: int8, shape: [4], values: [49, 74, 39, 44]}
  - name: "cast 37"
    op: cast
    attrs: {in_dtype: 6, out_dtype: 22}
    inputs:
      X:
        - {dtype: float64, shape: [4], values: [-21.25, 13.5, -25.0, -7.0]}
    outputs:
      Out:
        - {dtype: bfloat16, shape: [4], values: [-21.25, 13.5, -25.0, -7.0]}
  - name: "cast 38"
    op: cast
    attrs: {in_dtype: 20, out_dtype: 3}
    inputs:
      X:
        - {dtype: uint8, shape: [4], values: [0, 161, 123, 242]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [0, 161, 123, 242]}
  - name: "cast 39"
    op: cast
    attrs: {in_dtype: 20, out_dtype: 5}
    inputs:
      X:
        - {dtype: uint8, shape: [4], values: [173, 174, 228, 108]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [173.0, 174.0, 228.0, 108.0]}
  - name: "cast 40"
    op: cast
    attrs: {in_dtype: 21, out_dtype: 3}
    inputs:
      X:
        - {dtype: int8, shape: [4], values: [-14, -35, -66, -53]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [-14, -35, -66, -53]}
  - name: "cast 41"
    op: cast
    attrs: {in_dtype: 21, out_dtype: 5}
    inputs:
      X:
        - {dtype: int8, shape: [4], values: [76, -33, 112, 108]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [76.0, -33.0, 112.0, 108.0]}
  - name: "cast 42"
    op: cast
    attrs: {in_dtype: 22, out_dtype: 3}
    inputs:
      X:
        - {dtype: bfloat16, shape: [4], values: [-113.0, -63.0, 112.0, 105.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [4], values: [-113, -63, 112, 105]}
  - name: "cast 43"
    op: cast
    attrs: {in_dtype: 22, out_dtype: 5}
    inputs:
      X:
        - {dtype: bfloat16, shape: [4], values: [-274.0, 164.0, 197.0, -212.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-274.0, 164.0, 197.0, -212.0]}
  - name: "cast 44"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 0}
    inputs:
      X:
        - {dtype: float32, shape: [11], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38, 30000000000.0]}
    outputs:
      Out:
        - {dtype: bool, shape: [11], values: [true, true, true, false, true, true, true, true, true, true, true]}
  - name: "cast 45"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 2}
    inputs:
      X:
        - {dtype: float32, shape: [11], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38, 30000000000.0]}
    outputs:
      Out:
        - {dtype: int32, shape: [11], values: [-2147483648, -2147483648, -2147483648, 0, 0, 80, -80, 100, -200, -2147483648, -2147483648]}
  - name: "cast 46"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 3}
    inputs:
      X:
        - {dtype: float32, shape: [11], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38, 30000000000.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [11], values: [-9223372036854775808, -9223372036854775808, -9223372036854775808, 0, 0, 80, -80, 100, -200, -9223372036854775808, 30000001024]}
  - name: "cast 47"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 20}
    inputs:
      X:
        - {dtype: float32, shape: [11], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38, 30000000000.0]}
    outputs:
      Out:
        - {dtype: uint8, shape: [11], values: [0, 0, 0, 0, 0, 80, 176, 100, 56, 0, 0]}
  - name: "cast 48"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 4}
    inputs:
      X:
        - {dtype: float32, shape: [11], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38, 30000000000.0]}
    outputs:
      Out:
        - {dtype: float16, shape: [11], values: [nan, inf, -inf, 0.0, 0.0, 80.0, -80.0, 100.0, -200.0, inf, inf]}
  - name: "cast 49"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 6}
    inputs:
      X:
        - {dtype: float32, shape: [11], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38, 30000000000.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [11], values: [nan, inf, -inf, 0.0, 9.999999682655225e-21, 80.0, -80.0, 100.0, -200.0, 3.0000000054977558e+38, 30000001024.0]}
  - name: "cast 50"
    op: cast
    attrs: {in_dtype: 3, out_dtype: 2}
    inputs:
      X:
        - {dtype: int64, shape: [2], values: [1099511627781, -2147483649]}
    outputs:
      Out:
        - {dtype: int32, shape: [2], values: [5, 2147483647]}
  - name: "cast 51"
    op: cast
    attrs: {in_dtype: 5, out_dtype: 3}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-15.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [-15]}
