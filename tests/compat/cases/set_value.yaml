format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "set_value 0"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [1], ends: [2147483647], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-18.0, 15.5, -10.0, 19.0, 4.5, 22.75, -10.5, 14.25, -16.0, 16.75, 15.5, 14.5]}
      ValueTensor:
        - {dtype: float32, shape: [2, 2, 2], values: [20.5, 0.0, 17.75, 13.75, -0.25, -16.5, 1.25, -20.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-18.0, 15.5, 20.5, 0.0, 17.75, 13.75, -10.5, 14.25, -0.25, -16.5, 1.25, -20.75]}
  - name: "set_value 1"
    op: set_value
    attrs: {dtype: 6, axes: [1], starts: [1], ends: [2147483647], steps: [1]}
    inputs:
      Input:
        - {dtype: float64, shape: [2, 3, 2], values: [-16.75, 0.0, -12.0, -19.5, 7.0, -7.5, -8.25, 15.0, 24.25, 19.25, 11.75, -6.5]}
      ValueTensor:
        - {dtype: float64, shape: [2, 2, 2], values: [19.0, 12.5, 3.75, -7.25, -15.0, 19.0, -2.25, 4.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3, 2], values: [-16.75, 0.0, 19.0, 12.5, 3.75, -7.25, -8.25, 15.0, -15.0, 19.0, -2.25, 4.5]}
  - name: "set_value 2"
    op: set_value
    attrs: {dtype: 2, axes: [1], starts: [1], ends: [2147483647], steps: [1]}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 2], values: [75, 0, -58, 69, 95, 2, 72, -73, 68, -92, -50, -77]}
      ValueTensor:
        - {dtype: int32, shape: [2, 2, 2], values: [-71, 75, -91, -6, 91, -1, 25, 71]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 3, 2], values: [75, 0, -71, 75, -91, -6, 72, -73, 91, -1, 25, 71]}
  - name: "set_value 3"
    op: set_value
    attrs: {dtype: 3, axes: [1], starts: [1], ends: [2147483647], steps: [1]}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 3, 2], values: [-39, 64, 13, -17, 52, 33, 16, -49, 31, 59, -78, 88]}
      ValueTensor:
        - {dtype: int64, shape: [2, 2, 2], values: [44, 65, 65, -89, 95, -89, -29, -50]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3, 2], values: [-39, 64, 44, 65, 65, -89, 16, -49, 95, -89, -29, -50]}
  - name: "set_value 4"
    op: set_value
    attrs: {dtype: 0, axes: [1], starts: [1], ends: [2147483647], steps: [1]}
    inputs:
      Input:
        - {dtype: bool, shape: [2, 3, 2], values: [false, true, false, false, false, false, true, true, true, true, true, true]}
      ValueTensor:
        - {dtype: bool, shape: [2, 2, 2], values: [true, false, false, false, true, false, false, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 3, 2], values: [false, true, true, false, false, false, true, true, true, false, false, true]}
  - name: "set_value 5"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [-1], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [3.25, -22.0, 1.25, -1.0, -0.5, 18.75, 24.5, 24.0, -9.5, 13.0, 12.75, 2.5]}
      ValueTensor:
        - {dtype: float32, shape: [], values: [3.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [3.75, 3.75, 3.75, 3.75, -0.5, 18.75, 3.75, 3.75, 3.75, 3.75, 12.75, 2.5]}
  - name: "set_value 6"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [-1], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [10.5, 16.25, -1.5, 23.25, 9.5, -6.5, -6.5, -2.0, 9.0, 23.5, -9.75, -24.25]}
      ValueTensor:
        - {dtype: float32, shape: [1], values: [-19.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-19.5, -19.5, -19.5, -19.5, 9.5, -6.5, -19.5, -19.5, -19.5, -19.5, -9.75, -24.25]}
  - name: "set_value 7"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [-1], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-9.5, -22.75, 19.75, 1.0, -14.75, 24.5, -18.75, 19.75, 4.25, -23.5, -19.25, 20.75]}
      ValueTensor:
        - {dtype: float32, shape: [2], values: [12.5, -13.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [12.5, -13.5, 12.5, -13.5, -14.75, 24.5, 12.5, -13.5, 12.5, -13.5, -19.25, 20.75]}
  - name: "set_value 8"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [-1], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-12.75, 22.75, 18.75, 11.75, 14.5, 17.25, 7.0, -22.25, -20.25, 23.75, -9.25, 11.25]}
      ValueTensor:
        - {dtype: float32, shape: [2, 1], values: [-3.25, -22.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-3.25, -3.25, -22.25, -22.25, 14.5, 17.25, -3.25, -3.25, -22.25, -22.25, -9.25, 11.25]}
  - name: "set_value 9"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [-1], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [0.0, 14.75, -14.0, 15.5, -2.25, 20.5, -5.25, 10.0, -5.0, 17.0, 4.25, -10.5]}
      ValueTensor:
        - {dtype: float32, shape: [1, 1, 2, 2], values: [7.75, 8.0, -15.5, 18.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [7.75, 8.0, -15.5, 18.25, -2.25, 20.5, 7.75, 8.0, -15.5, 18.25, 4.25, -10.5]}
  - name: "set_value 10"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [3], steps: [2]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [4.5, 8.0, 16.25, 1.75, -5.25, -2.75, 7.5, -8.0, -8.25, -1.25, -2.75, -8.25]}
      ValueTensor:
        - {dtype: float32, shape: [2, 1], values: [11.0, 18.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [11.0, 11.0, 16.25, 1.75, 18.5, 18.5, 11.0, 11.0, -8.25, -1.25, 18.5, 18.5]}
  - name: "set_value 11"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [2147483647], ends: [-1], steps: [-2]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-14.75, -19.75, 23.75, -7.75, 24.75, -14.25, -24.75, 15.75, -2.25, -20.25, 1.5, -11.25]}
      ValueTensor:
        - {dtype: float32, shape: [2, 1], values: [-5.75, 2.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [2.75, 2.75, 23.75, -7.75, -5.75, -5.75, 2.75, 2.75, -2.25, -20.25, -5.75, -5.75]}
  - name: "set_value 12"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [2], ends: [0], steps: [-1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [15.75, -5.0, 7.75, -12.5, -23.0, 11.5, -8.75, -11.25, -14.75, 8.25, -6.0, -11.75]}
      ValueTensor:
        - {dtype: float32, shape: [2, 1], values: [-8.0, -11.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [15.75, -5.0, -11.0, -11.0, -8.0, -8.0, -8.75, -11.25, -11.0, -11.0, -8.0, -8.0]}
  - name: "set_value 13"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [-1], ends: [-3], steps: [-1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [16.25, -6.25, 22.0, 17.25, -12.75, 10.5, -23.25, -25.0, 20.5, 1.5, -22.25, 24.0]}
      ValueTensor:
        - {dtype: float32, shape: [2, 1], values: [-7.5, 8.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [16.25, -6.25, 8.5, 8.5, -7.5, -7.5, -23.25, -25.0, 8.5, 8.5, -7.5, -7.5]}
  - name: "set_value 14"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [1], ends: [1], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-5.75, -20.5, -5.75, 3.0, 15.0, 5.5, 19.75, 15.0, 20.5, -7.25, 0.5, -17.75]}
      ValueTensor:
        - {dtype: float32, shape: [1], values: [11.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-5.75, -20.5, -5.75, 3.0, 15.0, 5.5, 19.75, 15.0, 20.5, -7.25, 0.5, -17.75]}
  - name: "set_value 15"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [3], ends: [4], steps: [1], decrease_axes: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [17.5, 2.25, 6.75, -7.5, 22.75, -16.75, -14.5, 4.25, 5.75, -22.0, -11.75, 19.5]}
      ValueTensor:
        - {dtype: float32, shape: [1], values: [-17.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [17.5, 2.25, 6.75, -7.5, 22.75, -16.75, -14.5, 4.25, 5.75, -22.0, -11.75, 19.5]}
  - name: "set_value 16"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [1], ends: [-9], steps: [-1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-13.0, -6.75, 23.0, -6.5, -2.25, -17.25, 17.5, -23.0, 19.0, -7.5, -10.0, -4.25]}
      ValueTensor:
        - {dtype: float32, shape: [1], values: [-3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-3.0, -3.0, -3.0, -3.0, -2.25, -17.25, -3.0, -3.0, -3.0, -3.0, -10.0, -4.25]}
  - name: "set_value 17"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [1], ends: [2], steps: [1], decrease_axes: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-15.0, -13.75, -0.75, 2.75, 3.0, -24.5, 7.0, 13.25, -0.5, 6.75, 10.25, 17.75]}
      ValueTensor:
        - {dtype: float32, shape: [2, 2], values: [19.0, -1.25, 4.25, -22.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-15.0, -13.75, 19.0, -1.25, 3.0, -24.5, 7.0, 13.25, 4.25, -22.0, 10.25, 17.75]}
  - name: "set_value 18"
    op: set_value
    attrs: {dtype: 5, axes: [2], starts: [-1], ends: [2147483647], steps: [1], decrease_axes: [2]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [24.25, 18.25, -10.5, 6.5, 15.5, -24.5, -20.25, -25.0, -8.5, 1.5, -8.25, -13.75]}
      ValueTensor:
        - {dtype: float32, shape: [2, 3], values: [-4.0, -15.25, -18.75, 22.5, -23.75, 6.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [24.25, -4.0, -10.5, -15.25, 15.5, -18.75, -20.25, 22.5, -8.5, -23.75, -8.25, 6.5]}
  - name: "set_value 19"
    op: set_value
    attrs: {dtype: 5, axes: [0, 2], starts: [1, 0], ends: [2, 1], steps: [1, 1], decrease_axes: [0, 2]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [22.0, 7.0, -22.25, -24.5, -12.5, 15.25, -5.75, -3.25, -23.5, 3.75, -22.5, 3.25]}
      ValueTensor:
        - {dtype: float32, shape: [3], values: [-19.25, -1.75, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [22.0, 7.0, -22.25, -24.5, -12.5, 15.25, -19.25, -3.25, -1.75, 3.75, -0.25, 3.25]}
  - name: "set_value 20"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [1], ends: [2], steps: [1], decrease_axes: [1], none_axes: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-3.75, -21.25, 1.5, -17.25, -4.0, 10.75, -16.75, 16.25, -19.0, -11.75, -4.5, 17.75]}
      ValueTensor:
        - {dtype: float32, shape: [2, 1, 2], values: [-24.25, 0.25, 14.5, 8.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-3.75, -21.25, -24.25, 0.25, -4.0, 10.75, -16.75, 16.25, 14.5, 8.75, -4.5, 17.75]}
  - name: "set_value 21"
    op: set_value
    attrs: {dtype: 5, axes: [0], starts: [0], ends: [1], steps: [1], none_axes: [3]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-22.75, -2.5, 10.0, 9.75, -6.25, 5.75, 2.75, 11.0, 10.75, 11.25, -25.0, 24.75]}
      ValueTensor:
        - {dtype: float32, shape: [3, 2, 1], values: [-9.5, 3.75, -8.0, -4.25, -5.75, 12.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-9.5, 3.75, -8.0, -4.25, -5.75, 12.25, 2.75, 11.0, 10.75, 11.25, -25.0, 24.75]}
  - name: "set_value 22"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [], ends: [], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-17.75, -0.25, -4.25, 1.0, 22.75, 1.0, -18.75, -3.75, -6.75, -2.5, -22.5, -20.5]}
      StartsTensorList:
        - {dtype: int32, shape: [1], values: [0]}
      EndsTensorList:
        - {dtype: int32, shape: [1], values: [3]}
      StepsTensorList:
        - {dtype: int32, shape: [1], values: [2]}
      ValueTensor:
        - {dtype: float32, shape: [2, 1], values: [22.5, 24.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [22.5, 22.5, -4.25, 1.0, 24.75, 24.75, 22.5, 22.5, -6.75, -2.5, 24.75, 24.75]}
  - name: "set_value 23"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [1], steps: [1], values: [0.5, -2.0], shape: [2]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-23.25, -17.75, -4.75, -2.0, 17.75, 18.75, 9.0, -15.5, -15.75, 1.25, -24.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [0.5, -2.0, -4.75, -2.0, 17.75, 18.75, 0.5, -2.0, -15.75, 1.25, -24.0, 12.75]}
  - name: "set_value 24"
    op: set_value
    attrs: {dtype: 3, axes: [1], starts: [0], ends: [1], steps: [1], values: [1152921504606846977, 3], shape: [2]}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 3, 2], values: [-66, 95, 54, 35, -32, 14, 24, -54, -95, -9, 45, -75]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3, 2], values: [1152921504606846977, 3, 54, 35, -32, 14, 1152921504606846977, 3, -95, -9, 45, -75]}
  - name: "set_value 25"
    op: set_value
    attrs: {dtype: 2, axes: [1], starts: [0], ends: [1], steps: [1], values: [2.5, 1], shape: [2]}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 2], values: [13, 12, 34, 34, -81, -19, -13, -82, -46, 95, -29, 69]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 3, 2], values: [2, 1, 34, 34, -81, -19, 2, 1, -46, 95, -29, 69]}
  - name: "set_value 26"
    op: set_value
    attrs: {dtype: 0, axes: [0], starts: [1], ends: [2], steps: [1], values: [true], shape: [1]}
    inputs:
      Input:
        - {dtype: bool, shape: [2, 3, 2], values: [true, false, true, false, false, false, true, true, true, false, true, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 3, 2], values: [true, false, true, false, false, false, true, true, true, true, true, true]}
  - name: "set_value 27"
    op: set_value
    attrs: {dtype: 5, axes: [0], starts: [1], ends: [2], steps: [1], values: [9.0], shape: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [10.25, -10.0, 14.25, 6.25, -4.0, 5.0, 17.25, 23.5, 18.25, -9.0, 22.25, 2.75]}
      ValueTensor:
        - {dtype: float32, shape: [2], values: [19.0, 21.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [10.25, -10.0, 14.25, 6.25, -4.0, 5.0, 19.0, 21.75, 19.0, 21.75, 19.0, 21.75]}
  - name: "set_value 28"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [2], steps: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [23.25, 24.25, 23.5, -12.25, -8.75, 9.75, 5.0, -24.0, 14.25, -11.5, 5.75, -10.25]}
      ValueTensor:
        - {dtype: float32, shape: [3], values: [17.25, 16.0, 23.25]}
    error: true
  - name: "set_value 29"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [2], steps: [1], decrease_axes: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [20.5, 18.25, -9.5, 2.75, 10.25, 16.75, 0.5, -13.5, 20.0, -16.75, -18.75, -11.25]}
      ValueTensor:
        - {dtype: float32, shape: [1], values: [-14.75]}
    error: true
  - name: "set_value 30"
    op: set_value
    attrs: {dtype: 5, axes: [1], starts: [0], ends: [2], steps: [0]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-3.5, -3.75, -20.75, 5.5, 22.25, -2.0, 8.25, 8.0, -23.75, 0.0, -12.0, -21.0]}
      ValueTensor:
        - {dtype: float32, shape: [1], values: [4.25]}
    error: true
