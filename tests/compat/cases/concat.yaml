format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "concat 0"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-20.25, -11.75]}
        - {dtype: float32, shape: [2, 3], values: [-14.5, 10.75, 7.75, 10.75, -1.25, -7.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [-20.25, -14.5, 10.75, 7.75, -11.75, 10.75, -1.25, -7.0]}
  - name: "concat 1"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float64, shape: [2, 1], values: [15.0, -1.0]}
        - {dtype: float64, shape: [2, 3], values: [1.75, -10.25, 2.5, -21.75, -13.75, -1.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [15.0, 1.75, -10.25, 2.5, -1.0, -21.75, -13.75, -1.75]}
  - name: "concat 2"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1], values: [21, 22]}
        - {dtype: int32, shape: [2, 3], values: [14, 67, -100, 36, 16, 25]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 4], values: [21, 14, 67, -100, 22, 36, 16, 25]}
  - name: "concat 3"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: int64, shape: [2, 1], values: [92, 58]}
        - {dtype: int64, shape: [2, 3], values: [-93, 19, 19, 43, -41, -11]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 4], values: [92, -93, 19, 19, 58, 43, -41, -11]}
  - name: "concat 4"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: bool, shape: [2, 1], values: [true, true]}
        - {dtype: bool, shape: [2, 3], values: [false, false, false, false, true, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 4], values: [true, false, false, false, true, false, true, true]}
  - name: "concat 5"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: uint8, shape: [2, 1], values: [53, 18]}
        - {dtype: uint8, shape: [2, 3], values: [6, 228, 192, 211, 56, 161]}
    outputs:
      Out:
        - {dtype: uint8, shape: [2, 4], values: [53, 6, 228, 192, 18, 211, 56, 161]}
  - name: "concat 6"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float16, shape: [2, 1], values: [-15.75, -3.5]}
        - {dtype: float16, shape: [2, 3], values: [5.75, -11.25, -0.25, 7.5, -17.5, 10.75]}
    outputs:
      Out:
        - {dtype: float16, shape: [2, 4], values: [-15.75, 5.75, -11.25, -0.25, -3.5, 7.5, -17.5, 10.75]}
  - name: "concat 7"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: complex64, shape: [2, 1], values: [-79.0, -39.0, 1.0, 1.0]}
        - {dtype: complex64, shape: [2, 3], values: [0.0, 0.5, -10.0, -4.5, -60.0, -29.5, 71.0, 36.0, -23.0, -11.0, -12.0, -5.5]}
    outputs:
      Out:
        - {dtype: complex64, shape: [2, 4], values: [-79.0, -39.0, 0.0, 0.5, -10.0, -4.5, -60.0, -29.5, 1.0, 1.0, 71.0, 36.0, -23.0, -11.0, -12.0, -5.5]}
  - name: "concat 8"
    op: concat
    inputs:
      X:
        - {dtype: float32, shape: [1, 2, 2], values: [-10.25, 24.5, -11.5, 0.0]}
        - {dtype: float32, shape: [3, 2, 2], values: [17.25, -23.75, -2.5, 18.75, -15.25, -4.0, 18.5, 17.0, -20.75, -10.5, -12.75, 3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2, 2], values: [-10.25, 24.5, -11.5, 0.0, 17.25, -23.75, -2.5, 18.75, -15.25, -4.0, 18.5, 17.0, -20.75, -10.5, -12.75, 3.0]}
  - name: "concat 9"
    op: concat
    attrs: {axis: -2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 2], values: [5.0, -9.5, -25.0, 4.5, 13.75, -11.75, 5.25, 20.5]}
        - {dtype: float32, shape: [2, 2, 2], values: [-12.0, -4.25, -9.25, -4.0, 23.25, -0.5, -23.25, -12.25]}
        - {dtype: float32, shape: [2, 1, 2], values: [-8.25, 23.0, 13.25, 12.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5, 2], values: [5.0, -9.5, -25.0, 4.5, -12.0, -4.25, -9.25, -4.0, -8.25, 23.0, 13.75, -11.75, 5.25, 20.5, 23.25, -0.5, -23.25, -12.25, 13.25, 12.0]}
  - name: "concat 10"
    op: concat
    attrs: {axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-12.5, -24.25, 10.5, -8.25, 2.0, 8.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-12.5, -24.25, 10.5, -8.25, 2.0, 8.75]}
  - name: "concat 11"
    op: concat
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 0], values: []}
        - {dtype: float32, shape: [2, 2], values: [-22.25, 9.0, 6.75, -21.0]}
        - {dtype: float32, shape: [2, 0], values: []}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-22.25, 9.0, 6.75, -21.0]}
  - name: "concat 12"
    op: concat
    inputs:
      X:
        - {dtype: int32, shape: [1], values: [-63]}
        - {dtype: int32, shape: [1], values: [24]}
        - {dtype: int32, shape: [1], values: [82]}
        - {dtype: int32, shape: [1], values: [16]}
        - {dtype: int32, shape: [1], values: [-5]}
        - {dtype: int32, shape: [1], values: [-58]}
        - {dtype: int32, shape: [1], values: [-96]}
        - {dtype: int32, shape: [1], values: [-97]}
        - {dtype: int32, shape: [1], values: [-75]}
        - {dtype: int32, shape: [1], values: [93]}
        - {dtype: int32, shape: [1], values: [-12]}
        - {dtype: int32, shape: [1], values: [-8]}
        - {dtype: int32, shape: [1], values: [15]}
        - {dtype: int32, shape: [1], values: [-86]}
        - {dtype: int32, shape: [1], values: [-8]}
        - {dtype: int32, shape: [1], values: [-72]}
        - {dtype: int32, shape: [1], values: [-72]}
        - {dtype: int32, shape: [1], values: [51]}
        - {dtype: int32, shape: [1], values: [-22]}
        - {dtype: int32, shape: [1], values: [-75]}
    outputs:
      Out:
        - {dtype: int32, shape: [20], values: [-63, 24, 82, 16, -5, -58, -96, -97, -75, 93, -12, -8, 15, -86, -8, -72, -72, 51, -22, -75]}
  - name: "concat 13"
    op: concat
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [-0.75, -10.0, 24.25, -18.25]}
        - {dtype: float32, shape: [2, 2], values: [-23.75, -21.5, 21.5, -1.0]}
      AxisTensor:
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [-0.75, -10.0, -23.75, -21.5, 24.25, -18.25, 21.5, -1.0]}
  - name: "concat 14"
    op: concat
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [0.75, 18.5, -21.25, 16.0]}
        - {dtype: float32, shape: [2, 2], values: [-22.5, 7.0, -24.75, -0.75]}
      AxisTensor:
        - {dtype: int64, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [0.75, 18.5, -22.5, 7.0, -21.25, 16.0, -24.75, -0.75]}
  - name: "concat 15"
    op: concat
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [13.75, 4.25, -9.5, 24.25]}
        - {dtype: float32, shape: [3, 3], values: [11.0, -4.25, 24.25, 21.0, 21.5, -6.0, 18.5, -22.0, -11.5]}
    error: true
  - name: "concat 16"
    op: concat
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [10.0, -6.5, -17.25, -16.0]}
        - {dtype: float32, shape: [2], values: [-16.5, -6.75]}
    error: true
  - name: "concat 17"
    op: concat
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [7.5, 10.25, 5.75, -8.5]}
        - {dtype: float32, shape: [2, 2], values: [-8.5, 24.0, 7.0, 12.25]}
    error: true
