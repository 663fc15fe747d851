format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "slice 0"
    op: slice
    attrs: {axes: [1, 0], starts: [1, -2], ends: [3, 2147483647], infer_flags: [1, 1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 4], values: [20.25, 17.5, -21.25, 0.75, 10.75, -17.25, 11.0, 11.0, -20.5, 19.75, 16.75, 12.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-17.25, 11.0, 19.75, 16.75]}
  - name: "slice 1"
    op: slice
    attrs: {axes: [1, 0], starts: [1, -2], ends: [3, 2147483647], infer_flags: [1, 1]}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-4.25, 22.5, 4.75, 8.25, -11.25, -1.75, 0.25, -16.75, 12.5, 10.75, -8.75, 2.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2], values: [-1.75, 0.25, 10.75, -8.75]}
  - name: "slice 2"
    op: slice
    attrs: {axes: [1, 0], starts: [1, -2], ends: [3, 2147483647], infer_flags: [1, 1]}
    inputs:
      Input:
        - {dtype: int32, shape: [3, 4], values: [-39, 90, -90, 78, -93, -19, 93, 80, -15, -85, -87, -11]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 2], values: [-19, 93, -85, -87]}
  - name: "slice 3"
    op: slice
    attrs: {axes: [1, 0], starts: [1, -2], ends: [3, 2147483647], infer_flags: [1, 1]}
    inputs:
      Input:
        - {dtype: int64, shape: [3, 4], values: [-83, 18, 22, 82, 9, -77, -18, -36, 85, -2, 74, 33]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2], values: [-77, -18, -2, 74]}
  - name: "slice 4"
    op: slice
    attrs: {axes: [1, 0], starts: [1, -2], ends: [3, 2147483647], infer_flags: [1, 1]}
    inputs:
      Input:
        - {dtype: bool, shape: [3, 4], values: [true, true, true, true, true, false, false, true, false, true, false, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 2], values: [false, false, true, false]}
  - name: "slice 5"
    op: slice
    attrs: {axes: [1], starts: [0], ends: [10000000], infer_flags: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 4], values: [-2.5, 8.75, -10.0, -20.25, 7.75, -10.75, 8.75, -18.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [-2.5, 8.75, -10.0, -20.25, 7.75, -10.75, 8.75, -18.75]}
  - name: "slice 6"
    op: slice
    attrs: {axes: [1], starts: [-9], ends: [-1], infer_flags: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 4], values: [10.75, -21.5, 16.0, -19.75, -25.0, -25.0, 10.5, 17.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [10.75, -21.5, 16.0, -25.0, -25.0, 10.5]}
  - name: "slice 7"
    op: slice
    attrs: {axes: [1], starts: [-1], ends: [5], infer_flags: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 4], values: [-7.5, -20.0, 8.25, -4.25, -23.0, -16.0, 6.75, 23.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1], values: [-4.25, 23.0]}
  - name: "slice 8"
    op: slice
    attrs: {axes: [1], starts: [2], ends: [2], infer_flags: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 4], values: [12.25, 10.75, 13.25, 23.0, 13.25, -5.0, 11.25, -10.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 0], values: []}
  - name: "slice 9"
    op: slice
    attrs: {axes: [1], starts: [7], ends: [9], infer_flags: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 4], values: [-16.5, -21.5, 1.25, -21.25, -8.25, -2.25, -5.75, 9.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 0], values: []}
  - name: "slice 10"
    op: slice
    attrs: {axes: [0], starts: [2], ends: [3], infer_flags: [1], decrease_axis: [0]}
    inputs:
      Input:
        - {dtype: int32, shape: [4], values: [-47, 81, 90, -84]}
    outputs:
      Out:
        - {dtype: int32, shape: [], values: [90]}
  - name: "slice 11"
    op: slice
    attrs: {axes: [0, 2], starts: [1, 0], ends: [2, 1], infer_flags: [1, 1], decrease_axis: [0, 2]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [1.25, -3.5, -22.0, 17.0, -25.0, 3.75, 9.75, 16.25, -2.5, 0.75, 21.0, 7.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [9.75, -2.5, 21.0]}
  - name: "slice 12"
    op: slice
    attrs: {axes: [0, 1], starts: [1, 1], ends: [2, 3], infer_flags: [1, 1], decrease_axis: [0]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 3, 2], values: [-24.5, 4.5, 7.5, 24.0, -4.25, -4.5, 22.25, 1.25, 8.0, -1.5, -22.0, 12.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [8.0, -1.5, -22.0, 12.25]}
  - name: "slice 13"
    op: slice
    attrs: {axes: [0, 1], starts: [0, 1], ends: [2, 2], infer_flags: [-1, -1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 4], values: [2.5, -13.5, -19.5, -16.5, -5.25, -6.0, -20.25, -24.75, -17.5, 2.5, -22.25, 6.75]}
      StartsTensorList:
        - {dtype: int32, shape: [1], values: [1]}
        - {dtype: int32, shape: [1], values: [0]}
      EndsTensorList:
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-5.25, -6.0, -20.25, -17.5, 2.5, -22.25]}
  - name: "slice 14"
    op: slice
    attrs: {axes: [0, 1], starts: [0, 1], ends: [2, 2], infer_flags: [-1, -1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 4], values: [1.25, -19.0, -18.0, -6.75, -22.0, 14.75, 6.5, -15.5, 22.25, 8.25, 24.5, -1.0]}
      StartsTensor:
        - {dtype: int64, shape: [2], values: [0, 2]}
      EndsTensor:
        - {dtype: int64, shape: [2], values: [1, 4]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2], values: [-18.0, -6.75]}
  - name: "slice 15"
    op: slice
    attrs: {axes: [0, 1], starts: [0, 1], ends: [2, 2], infer_flags: [-1, -1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 4], values: [-4.75, -21.0, -18.5, 10.75, 6.0, -6.25, 14.75, 7.25, 16.25, -13.75, 22.25, -17.0]}
      StartsTensorList:
        - {dtype: int32, shape: [1], values: [1]}
        - {dtype: int32, shape: [1], values: [0]}
      EndsTensorList:
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int32, shape: [1], values: [-1]}
      StartsTensor:
        - {dtype: int64, shape: [2], values: [0, 2]}
      EndsTensor:
        - {dtype: int64, shape: [2], values: [1, 4]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2], values: [-18.5, 10.75]}
  - name: "slice 16"
    op: slice
    attrs: {axes: [0, 1], starts: [0, 1], ends: [2, 2], infer_flags: [-1, -1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 4], values: [-23.5, 17.5, -0.25, 9.0, -16.0, -3.25, -23.25, -0.5, -2.5, -19.25, -13.0, 15.75]}
      EndsTensorList:
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [17.5, -0.25, -3.25, -23.25, -19.25, -13.0]}
  - name: "slice 17"
    op: slice
    attrs: {axes: [0], starts: [-1], ends: [-1], infer_flags: [-1], decrease_axis: [0]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 2], values: [13.0, -12.5, 5.25, -6.25, -20.0, -23.75]}
      StartsTensorList:
        - {dtype: int32, shape: [], values: [-1]}
      EndsTensorList:
        - {dtype: int32, shape: [], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-20.0, -23.75]}
  - name: "slice 18"
    op: slice
    attrs: {axes: [0], starts: [0], ends: [2], infer_flags: [1], decrease_axis: [0]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 2], values: [3.5, -5.25, 11.5, 20.75, -2.25, -23.0]}
    error: true
  - name: "slice 19"
    op: slice
    attrs: {axes: [0, 1], starts: [0], ends: [2], infer_flags: [1, 1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 2], values: [13.0, -8.0, -20.25, -7.25, -0.25, -3.0]}
    error: true
  - name: "slice 20"
    op: slice
    attrs: {axes: [2], starts: [0], ends: [1], infer_flags: [1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 2], values: [24.75, 10.5, -8.75, -13.0, -8.25, -14.5]}
    error: true
  - name: "strided_slice 21"
    op: strided_slice
    attrs: {axes: [1], starts: [0], ends: [2147483647], infer_flags: [1], strides: [2]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 6], values: [-17.75, -8.75, 16.0, -18.25, 15.75, -24.5, -21.25, -14.5, -18.75, 13.25, 21.0, 5.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-17.75, 16.0, 15.75, -21.25, -18.75, 21.0]}
  - name: "strided_slice 22"
    op: strided_slice
    attrs: {axes: [1], starts: [1], ends: [-1], infer_flags: [1], strides: [3]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 6], values: [23.5, 0.75, 19.25, -13.75, -24.5, 7.25, -21.5, 24.75, -0.75, -25.0, 2.75, 14.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [0.75, -24.5, 24.75, 2.75]}
  - name: "strided_slice 23"
    op: strided_slice
    attrs: {axes: [1], starts: [2147483647], ends: [-1], infer_flags: [1], strides: [-1]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 6], values: [-0.75, 0.75, -12.0, 19.75, -0.25, -14.0, 3.75, -18.5, 19.75, -23.0, -14.75, 19.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 6], values: [-14.0, -0.25, 19.75, -12.0, 0.75, -0.75, 19.0, -14.75, -23.0, 19.75, -18.5, 3.75]}
  - name: "strided_slice 24"
    op: strided_slice
    attrs: {axes: [1], starts: [4], ends: [0], infer_flags: [1], strides: [-3]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 6], values: [-13.25, -10.5, -24.75, 22.25, -8.25, 4.0, 0.25, 20.75, 12.75, 12.5, -4.5, 22.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-8.25, -10.5, -4.5, 20.75]}
  - name: "strided_slice 25"
    op: strided_slice
    attrs: {axes: [1], starts: [-2], ends: [-5], infer_flags: [1], strides: [-2]}
    inputs:
      Input:
        - {dtype: float32, shape: [2, 6], values: [-21.75, 14.0, 17.25, -19.75, 14.0, -16.75, 15.5, -9.0, -2.75, -8.0, 24.5, -5.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [14.0, 17.25, 24.5, -2.75]}
  - name: "strided_slice 26"
    op: strided_slice
    attrs: {axes: [0, 1], starts: [1, 3], ends: [2, 0], infer_flags: [1, 1], strides: [1, -2], decrease_axis: [0]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 4], values: [10.5, 19.75, 21.5, 7.75, -20.5, -10.25, 17.25, -1.75, -9.75, -18.0, 8.75, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-1.75, -10.25]}
  - name: "strided_slice 27"
    op: strided_slice
    attrs: {axes: [0], starts: [3], ends: [-9], infer_flags: [1], strides: [-1]}
    inputs:
      Input:
        - {dtype: float32, shape: [4], values: [-6.75, 22.25, -25.0, 15.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [15.25, -25.0, 22.25]}
  - name: "strided_slice 28"
    op: strided_slice
    attrs: {axes: [0], starts: [1], ends: [2], infer_flags: [1], strides: [1], decrease_axis: [0]}
    inputs:
      Input:
        - {dtype: float32, shape: [4], values: [-10.25, 16.0, 14.25, -15.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [16.0]}
  - name: "strided_slice 29"
    op: strided_slice
    attrs: {axes: [0, 1], starts: [0, 0], ends: [1, 1], infer_flags: [-1, -1], strides: [1, 1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 4], values: [-12.75, 4.25, -17.5, 11.5, -17.5, -7.5, 23.75, 17.5, -23.0, -4.5, 6.0, -9.0]}
      StartsTensorList:
        - {dtype: int32, shape: [1], values: [1]}
        - {dtype: int32, shape: [1], values: [0]}
      EndsTensorList:
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int32, shape: [1], values: [-1]}
      StridesTensor:
        - {dtype: int32, shape: [2], values: [1, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-17.5, 23.75, -23.0, 6.0]}
  - name: "strided_slice 30"
    op: strided_slice
    attrs: {axes: [0, 1], starts: [0, 0], ends: [1, 1], infer_flags: [-1, -1], strides: [1, 1]}
    inputs:
      Input:
        - {dtype: float32, shape: [3, 4], values: [16.0, 3.0, -17.5, -14.75, -18.5, 18.5, 10.0, 22.0, -8.75, -2.25, 19.0, 1.5]}
      StartsTensorList:
        - {dtype: int32, shape: [1], values: [1]}
        - {dtype: int32, shape: [1], values: [0]}
      EndsTensorList:
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int32, shape: [1], values: [-1]}
      StridesTensorList:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3], values: [-18.5, 18.5, 10.0]}
  - name: "strided_slice 31"
    op: strided_slice
    attrs: {axes: [0], starts: [0], ends: [2], infer_flags: [1], strides: [0]}
    inputs:
      Input:
        - {dtype: float32, shape: [3], values: [-19.75, -16.25, 4.25]}
    error: true
