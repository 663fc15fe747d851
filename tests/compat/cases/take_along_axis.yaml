format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "take_along_axis 0"
    op: take_along_axis
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: float32, shape: [5], values: [21.75, -11.75, -4.0, -10.5, -9.0]}
      Index:
        - {dtype: int32, shape: [1], values: [2]}
    outputs:
      Result:
        - {dtype: float32, shape: [1], values: [-4.0]}
  - name: "take_along_axis_grad 1"
    op: take_along_axis_grad
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: float32, shape: [5], values: [21.75, -11.75, -4.0, -10.5, -9.0]}
      Index:
        - {dtype: int32, shape: [1], values: [2]}
      "Result@GRAD":
        - {dtype: float32, shape: [1], values: [17.5]}
    outputs:
      "Input@GRAD":
        - {dtype: float32, shape: [5], values: [0.0, 0.0, 17.5, 0.0, 0.0]}
  - name: "take_along_axis 2"
    op: take_along_axis
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: float32, shape: [5], values: [14.0, -3.0, 21.0, -7.5, -14.5]}
      Index:
        - {dtype: int64, shape: [5], values: [4, 0, 1, 3, 0]}
    outputs:
      Result:
        - {dtype: float32, shape: [5], values: [-14.5, 14.0, -3.0, -7.5, 14.0]}
  - name: "take_along_axis_grad 3"
    op: take_along_axis_grad
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: float32, shape: [5], values: [14.0, -3.0, 21.0, -7.5, -14.5]}
      Index:
        - {dtype: int64, shape: [5], values: [4, 0, 1, 3, 0]}
      "Result@GRAD":
        - {dtype: float32, shape: [5], values: [-8.5, -13.0, -2.75, -22.25, -12.5]}
    outputs:
      "Input@GRAD":
        - {dtype: float32, shape: [5], values: [-25.5, -2.75, 0.0, -22.25, -8.5]}
  - name: "take_along_axis 4"
    op: take_along_axis
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-5.25, 5.0, -15.0, -4.25, 16.25, -18.0, 15.5, -11.0, 11.25, -5.75, -13.25, -3.5]}
      Index:
        - {dtype: int32, shape: [1, 4], values: [2, 1, 0, 0]}
    outputs:
      Result:
        - {dtype: float64, shape: [1, 4], values: [11.25, -18.0, -15.0, -4.25]}
  - name: "take_along_axis_grad 5"
    op: take_along_axis_grad
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-5.25, 5.0, -15.0, -4.25, 16.25, -18.0, 15.5, -11.0, 11.25, -5.75, -13.25, -3.5]}
      Index:
        - {dtype: int32, shape: [1, 4], values: [2, 1, 0, 0]}
      "Result@GRAD":
        - {dtype: float64, shape: [1, 4], values: [15.5, 16.25, -11.75, 18.25]}
    outputs:
      "Input@GRAD":
        - {dtype: float64, shape: [3, 4], values: [0.0, 0.0, -11.75, 18.25, 0.0, 16.25, 0.0, 0.0, 15.5, 0.0, 0.0, 0.0]}
  - name: "take_along_axis 6"
    op: take_along_axis
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-23.75, -10.0, 3.5, -13.75, -7.0, -6.0, -21.75, -21.75, 12.5, -11.0, -16.5, 12.25]}
      Index:
        - {dtype: int64, shape: [5, 4], values: [0, 0, 2, 2, 1, 2, 2, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 0, 2]}
    outputs:
      Result:
        - {dtype: float64, shape: [5, 4], values: [-23.75, -10.0, -16.5, 12.25, -7.0, -11.0, -16.5, -13.75, -23.75, -10.0, 3.5, -13.75, -23.75, -10.0, -21.75, -21.75, 12.5, -11.0, 3.5, 12.25]}
  - name: "take_along_axis_grad 7"
    op: take_along_axis_grad
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-23.75, -10.0, 3.5, -13.75, -7.0, -6.0, -21.75, -21.75, 12.5, -11.0, -16.5, 12.25]}
      Index:
        - {dtype: int64, shape: [5, 4], values: [0, 0, 2, 2, 1, 2, 2, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 0, 2]}
      "Result@GRAD":
        - {dtype: float64, shape: [5, 4], values: [7.5, 18.5, 4.5, 8.75, 13.0, -4.5, -1.25, -1.25, -10.0, 23.0, 20.75, 14.75, -24.25, -4.0, 11.5, -22.0, 16.75, 7.75, -4.75, -14.0]}
    outputs:
      "Input@GRAD":
        - {dtype: float64, shape: [3, 4], values: [-26.75, 37.5, 16.0, 13.5, 13.0, 0.0, 11.5, -22.0, 16.75, 3.25, 3.25, -5.25]}
  - name: "take_along_axis 8"
    op: take_along_axis
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-15.0, 2.25, 4.75, 3.0, -16.25, -23.5, -17.0, 7.5, 12.75, 22.5, 1.5, -3.25]}
      Index:
        - {dtype: int32, shape: [3, 1], values: [1, 3, 3]}
    outputs:
      Result:
        - {dtype: float64, shape: [3, 1], values: [2.25, 7.5, -3.25]}
  - name: "take_along_axis_grad 9"
    op: take_along_axis_grad
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-15.0, 2.25, 4.75, 3.0, -16.25, -23.5, -17.0, 7.5, 12.75, 22.5, 1.5, -3.25]}
      Index:
        - {dtype: int32, shape: [3, 1], values: [1, 3, 3]}
      "Result@GRAD":
        - {dtype: float64, shape: [3, 1], values: [-16.75, 24.75, -21.5]}
    outputs:
      "Input@GRAD":
        - {dtype: float64, shape: [3, 4], values: [0.0, -16.75, 0.0, 0.0, 0.0, 0.0, 0.0, 24.75, 0.0, 0.0, 0.0, -21.5]}
  - name: "take_along_axis 10"
    op: take_along_axis
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-18.75, -6.0, 23.75, -16.5, -22.75, -5.5, 9.75, 2.0, 23.5, 20.0, 8.5, -15.5]}
      Index:
        - {dtype: int64, shape: [3, 5], values: [3, 1, 2, 3, 1, 1, 1, 3, 0, 1, 0, 3, 1, 1, 2]}
    outputs:
      Result:
        - {dtype: float64, shape: [3, 5], values: [-16.5, -6.0, 23.75, -16.5, -6.0, -5.5, -5.5, 2.0, -22.75, -5.5, 23.5, -15.5, 20.0, 20.0, 8.5]}
  - name: "take_along_axis_grad 11"
    op: take_along_axis_grad
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: float64, shape: [3, 4], values: [-18.75, -6.0, 23.75, -16.5, -22.75, -5.5, 9.75, 2.0, 23.5, 20.0, 8.5, -15.5]}
      Index:
        - {dtype: int64, shape: [3, 5], values: [3, 1, 2, 3, 1, 1, 1, 3, 0, 1, 0, 3, 1, 1, 2]}
      "Result@GRAD":
        - {dtype: float64, shape: [3, 5], values: [5.25, 16.0, -0.75, 9.0, -20.0, 15.75, -14.25, -5.0, 14.75, -15.0, 19.0, 16.0, 13.75, 11.25, 11.75]}
    outputs:
      "Input@GRAD":
        - {dtype: float64, shape: [3, 4], values: [0.0, -4.0, -0.75, 14.25, 14.75, -13.5, 0.0, -5.0, 19.0, 25.0, 11.75, 16.0]}
  - name: "take_along_axis 12"
    op: take_along_axis
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [-17, -50, 75, 7, 58, 95, 77, -63, -71, -91, -87, 89, -43, -29, -63, -20, 87, -17, 27, 77, 74, 96, -35, -92]}
      Index:
        - {dtype: int32, shape: [1, 3, 4], values: [0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0]}
    outputs:
      Result:
        - {dtype: int32, shape: [1, 3, 4], values: [-17, -29, 75, 7, 58, -17, 27, -63, 74, -91, -35, 89]}
  - name: "take_along_axis_grad 13"
    op: take_along_axis_grad
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [-17, -50, 75, 7, 58, 95, 77, -63, -71, -91, -87, 89, -43, -29, -63, -20, 87, -17, 27, 77, 74, 96, -35, -92]}
      Index:
        - {dtype: int32, shape: [1, 3, 4], values: [0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0]}
      "Result@GRAD":
        - {dtype: int32, shape: [1, 3, 4], values: [16, 10, -72, 77, 87, 64, 94, -90, 47, 67, -20, 67]}
    outputs:
      "Input@GRAD":
        - {dtype: int32, shape: [2, 3, 4], values: [16, 0, -72, 77, 87, 0, 0, -90, 0, 67, 0, 67, 0, 10, 0, 0, 0, 64, 94, 0, 47, 0, -20, 0]}
  - name: "take_along_axis 14"
    op: take_along_axis
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [-83, 15, -1, -14, 82, -70, -43, -52, -40, 69, -8, -90, 33, 30, 18, -63, -52, -33, 16, 89, 29, 34, 41, 48]}
      Index:
        - {dtype: int64, shape: [5, 3, 4], values: [0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0, 0, 0]}
    outputs:
      Result:
        - {dtype: int32, shape: [5, 3, 4], values: [-83, 15, 18, -14, 82, -70, -43, 89, -40, 34, 41, 48, 33, 30, 18, -14, -52, -33, -43, -52, -40, 34, 41, 48, -83, 30, -1, -14, -52, -70, 16, -52, 29, 34, 41, -90, -83, 15, -1, -14, 82, -33, 16, -52, -40, 69, -8, 48, -83, 15, 18, -14, -52, -33, -43, 89, 29, 69, -8, -90]}
  - name: "take_along_axis_grad 15"
    op: take_along_axis_grad
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [-83, 15, -1, -14, 82, -70, -43, -52, -40, 69, -8, -90, 33, 30, 18, -63, -52, -33, 16, 89, 29, 34, 41, 48]}
      Index:
        - {dtype: int64, shape: [5, 3, 4], values: [0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 0, 0, 0]}
      "Result@GRAD":
        - {dtype: int32, shape: [5, 3, 4], values: [65, -2, 55, 6, 13, 75, 59, -10, 50, -51, -29, -58, -56, -100, -51, 65, -50, -96, 81, 76, -35, 13, 89, 36, -81, -11, 34, -96, 83, 28, -62, -63, -100, -81, 14, -43, -26, -32, -75, 52, -61, -46, 39, -30, 24, -16, 62, 66, 85, -37, 38, 31, 93, 17, 67, 30, -45, -82, -52, -100]}
    outputs:
      "Input@GRAD":
        - {dtype: int32, shape: [2, 3, 4], values: [43, -71, -41, 58, -48, 103, 207, -17, 39, -98, 10, -143, -56, -111, 42, 0, 126, -125, -23, 20, -145, -119, 74, 44]}
  - name: "take_along_axis 16"
    op: take_along_axis
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [67, 72, 24, -88, -11, -15, 38, -5, 44, -38, 88, -91, 55, -90, -99, -30, -23, 81, -26, -78, -86, 63, -32, -37]}
      Index:
        - {dtype: int32, shape: [2, 1, 4], values: [2, 2, 1, 0, 2, 2, 0, 1]}
    outputs:
      Result:
        - {dtype: int32, shape: [2, 1, 4], values: [44, -38, 38, -88, -86, 63, -99, -78]}
  - name: "take_along_axis_grad 17"
    op: take_along_axis_grad
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [67, 72, 24, -88, -11, -15, 38, -5, 44, -38, 88, -91, 55, -90, -99, -30, -23, 81, -26, -78, -86, 63, -32, -37]}
      Index:
        - {dtype: int32, shape: [2, 1, 4], values: [2, 2, 1, 0, 2, 2, 0, 1]}
      "Result@GRAD":
        - {dtype: int32, shape: [2, 1, 4], values: [44, -71, 87, -21, 10, 28, 94, -33]}
    outputs:
      "Input@GRAD":
        - {dtype: int32, shape: [2, 3, 4], values: [0, 0, 0, -21, 0, 0, 87, 0, 44, -71, 0, 0, 0, 0, 94, 0, 0, 0, 0, -33, 10, 28, 0, 0]}
  - name: "take_along_axis 18"
    op: take_along_axis
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [59, -10, -95, -19, 41, -32, 42, 98, -89, 90, -58, -31, -15, -67, -13, -45, -81, 67, -65, 91, 12, 80, 23, -21]}
      Index:
        - {dtype: int64, shape: [2, 5, 4], values: [2, 0, 2, 0, 0, 1, 2, 0, 2, 1, 1, 0, 2, 2, 2, 2, 0, 1, 0, 1, 2, 0, 2, 0, 1, 0, 1, 1, 2, 1, 1, 2, 1, 1, 1, 0, 1, 1, 0, 0]}
    outputs:
      Result:
        - {dtype: int32, shape: [2, 5, 4], values: [-89, -10, -58, -19, 59, -32, -58, -19, -89, -32, 42, -19, -89, 90, -58, -31, 59, -32, -95, 98, 12, -67, 23, -45, -81, -67, -65, 91, 12, 67, -65, -21, -81, 67, -65, -45, -81, 67, -13, -45]}
  - name: "take_along_axis_grad 19"
    op: take_along_axis_grad
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [59, -10, -95, -19, 41, -32, 42, 98, -89, 90, -58, -31, -15, -67, -13, -45, -81, 67, -65, 91, 12, 80, 23, -21]}
      Index:
        - {dtype: int64, shape: [2, 5, 4], values: [2, 0, 2, 0, 0, 1, 2, 0, 2, 1, 1, 0, 2, 2, 2, 2, 0, 1, 0, 1, 2, 0, 2, 0, 1, 0, 1, 1, 2, 1, 1, 2, 1, 1, 1, 0, 1, 1, 0, 0]}
      "Result@GRAD":
        - {dtype: int32, shape: [2, 5, 4], values: [-93, -61, -36, -15, 59, 31, -67, 79, -78, 2, 95, -85, 60, 32, -75, -69, -1, -67, 62, 40, -37, -16, 72, 64, -39, 55, -22, -15, -66, 12, 53, -40, -37, 68, 55, -59, -73, 37, 2, -29]}
    outputs:
      "Input@GRAD":
        - {dtype: int32, shape: [2, 3, 4], values: [58, -61, 62, -21, 0, -34, 95, 40, -111, 32, -178, -69, 0, 39, 2, -24, -149, 117, 86, -15, -103, 0, 72, -40]}
  - name: "take_along_axis 20"
    op: take_along_axis
    attrs: {Axis: 2}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [85, 59, -100, -11, 70, 57, -26, 1, 27, -41, 97, -25, -98, 51, 29, 44, 70, -48, -54, 8, -90, -87, 90, -48]}
      Index:
        - {dtype: int32, shape: [2, 3, 1], values: [3, 2, 1, 2, 3, 3]}
    outputs:
      Result:
        - {dtype: int32, shape: [2, 3, 1], values: [-11, -26, -41, 29, 8, -48]}
  - name: "take_along_axis_grad 21"
    op: take_along_axis_grad
    attrs: {Axis: 2}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [85, 59, -100, -11, 70, 57, -26, 1, 27, -41, 97, -25, -98, 51, 29, 44, 70, -48, -54, 8, -90, -87, 90, -48]}
      Index:
        - {dtype: int32, shape: [2, 3, 1], values: [3, 2, 1, 2, 3, 3]}
      "Result@GRAD":
        - {dtype: int32, shape: [2, 3, 1], values: [-32, -98, -34, 84, 95, 94]}
    outputs:
      "Input@GRAD":
        - {dtype: int32, shape: [2, 3, 4], values: [0, 0, 0, -32, 0, 0, -98, 0, 0, -34, 0, 0, 0, 0, 84, 0, 0, 0, 0, 95, 0, 0, 0, 94]}
  - name: "take_along_axis 22"
    op: take_along_axis
    attrs: {Axis: 2}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [42, 96, -29, 80, 55, -80, -61, -45, -24, -51, 53, -60, 79, 23, -29, -80, 87, 13, -15, 15, -8, 86, -52, -29]}
      Index:
        - {dtype: int64, shape: [2, 3, 5], values: [0, 0, 0, 1, 1, 3, 2, 3, 0, 2, 0, 2, 3, 0, 0, 2, 3, 2, 3, 3, 3, 0, 0, 3, 1, 0, 0, 3, 0, 2]}
    outputs:
      Result:
        - {dtype: int32, shape: [2, 3, 5], values: [42, 42, 42, 96, 96, -45, -61, -45, 55, -61, -24, 53, -60, -24, -24, -29, -80, -29, -80, -80, 15, 87, 87, 15, 13, -8, -8, -29, -8, -52]}
  - name: "take_along_axis_grad 23"
    op: take_along_axis_grad
    attrs: {Axis: 2}
    inputs:
      Input:
        - {dtype: int32, shape: [2, 3, 4], values: [42, 96, -29, 80, 55, -80, -61, -45, -24, -51, 53, -60, 79, 23, -29, -80, 87, 13, -15, 15, -8, 86, -52, -29]}
      Index:
        - {dtype: int64, shape: [2, 3, 5], values: [0, 0, 0, 1, 1, 3, 2, 3, 0, 2, 0, 2, 3, 0, 0, 2, 3, 2, 3, 3, 3, 0, 0, 3, 1, 0, 0, 3, 0, 2]}
      "Result@GRAD":
        - {dtype: int32, shape: [2, 3, 5], values: [-70, -54, -89, 25, 63, -15, 4, 21, -30, -30, -66, 69, 80, -46, 26, 24, -39, -99, -30, -76, 67, 75, -39, -22, -10, 57, -73, 24, -23, 66]}
    outputs:
      "Input@GRAD":
        - {dtype: int32, shape: [2, 3, 4], values: [-213, 88, 0, 0, -30, 0, -26, 6, -86, 0, 69, 80, 0, 0, -75, -145, 36, -10, 0, 45, -39, 0, 66, 24]}
  - name: "take_along_axis 24"
    op: take_along_axis
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [30, 2, 99, -14, 46, 14, 98, -40, 64, -87, -20, -59, 19, 76, 5, -52, -19, 63, 30, 98, -66, -66, -67, -13]}
      Index:
        - {dtype: int32, shape: [1, 2, 3, 2], values: [0, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0]}
    outputs:
      Result:
        - {dtype: int64, shape: [1, 2, 3, 2], values: [30, 2, 99, -14, -19, 63, 98, 98, 64, -66, -20, -59]}
  - name: "take_along_axis_grad 25"
    op: take_along_axis_grad
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [30, 2, 99, -14, 46, 14, 98, -40, 64, -87, -20, -59, 19, 76, 5, -52, -19, 63, 30, 98, -66, -66, -67, -13]}
      Index:
        - {dtype: int32, shape: [1, 2, 3, 2], values: [0, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0]}
      "Result@GRAD":
        - {dtype: int64, shape: [1, 2, 3, 2], values: [-41, -53, -48, -27, -89, 46, 81, 48, 91, 3, 52, -2]}
    outputs:
      "Input@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-41, -53, -48, -27, 0, 0, 81, 0, 91, 0, 52, -2, 0, 0, 0, 0, -89, 46, 0, 48, 0, 3, 0, 0]}
  - name: "take_along_axis 26"
    op: take_along_axis
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-15, 3, 88, 91, -54, -40, 11, 24, -95, 28, 71, -28, -93, -71, 32, 12, 31, -37, -55, 77, 68, 59, 67, -3]}
      Index:
        - {dtype: int64, shape: [5, 2, 3, 2], values: [1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1]}
    outputs:
      Result:
        - {dtype: int64, shape: [5, 2, 3, 2], values: [-93, -71, 88, 12, -54, -37, 11, 77, -95, 59, 67, -28, -93, 3, 88, 91, -54, -37, 11, 24, 68, 59, 67, -28, -15, 3, 88, 91, -54, -40, -55, 24, -95, 59, 67, -28, -93, 3, 88, 12, -54, -37, 11, 24, -95, 28, 67, -28, -15, -71, 32, 12, 31, -37, 11, 24, 68, 59, 67, -3]}
  - name: "take_along_axis_grad 27"
    op: take_along_axis_grad
    attrs: {Axis: 0}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-15, 3, 88, 91, -54, -40, 11, 24, -95, 28, 71, -28, -93, -71, 32, 12, 31, -37, -55, 77, 68, 59, 67, -3]}
      Index:
        - {dtype: int64, shape: [5, 2, 3, 2], values: [1, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1]}
      "Result@GRAD":
        - {dtype: int64, shape: [5, 2, 3, 2], values: [-66, 78, 6, 56, -96, -94, -54, 52, 69, 42, -61, -16, -89, 68, -4, -87, -11, 22, 70, 52, 42, -93, -64, 2, -2, 73, 8, 98, -46, 99, 68, 64, -51, -77, -33, 72, -74, -26, 50, 24, 97, -91, -33, 25, 70, 50, 11, -59, 51, -89, -10, 9, -99, -17, 57, 79, -52, -61, 82, 3]}
    outputs:
      "Input@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 2], values: [49, 115, 60, 11, -56, 99, 40, 220, 88, 50, 0, -1, -229, -11, -10, 89, -99, -180, 68, 52, -10, -189, -65, 3]}
  - name: "take_along_axis 28"
    op: take_along_axis
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-65, 29, 92, -64, -58, 6, -67, -65, 27, 86, 19, -26, 27, 84, 75, 37, 59, 53, 64, 83, 31, -57, 93, -75]}
      Index:
        - {dtype: int32, shape: [2, 1, 3, 2], values: [0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1]}
    outputs:
      Result:
        - {dtype: int64, shape: [2, 1, 3, 2], values: [-65, -65, 27, -64, 19, -26, 27, 83, 31, -57, 93, -75]}
  - name: "take_along_axis_grad 29"
    op: take_along_axis_grad
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-65, 29, 92, -64, -58, 6, -67, -65, 27, 86, 19, -26, 27, 84, 75, 37, 59, 53, 64, 83, 31, -57, 93, -75]}
      Index:
        - {dtype: int32, shape: [2, 1, 3, 2], values: [0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1]}
      "Result@GRAD":
        - {dtype: int64, shape: [2, 1, 3, 2], values: [-61, -37, -54, 51, 89, 78, 38, 74, -9, -79, 5, 45]}
    outputs:
      "Input@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-61, 0, 0, 51, 0, 0, 0, -37, -54, 0, 89, 78, 38, 0, 0, 0, 0, 0, 0, 74, -9, -79, 5, 45]}
  - name: "take_along_axis 30"
    op: take_along_axis
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [64, -29, -11, -27, -93, 94, -59, 91, -33, -58, 9, 75, -85, 44, -83, -69, 65, 2, -66, -65, -45, 77, 60, 60]}
      Index:
        - {dtype: int64, shape: [2, 5, 3, 2], values: [1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 0, 1, 0]}
    outputs:
      Result:
        - {dtype: int64, shape: [2, 5, 3, 2], values: [-59, 91, -11, -58, 9, 94, -59, 91, -11, -58, 9, 75, -59, 91, -33, -58, 9, 94, 64, 91, -33, -27, 9, 75, 64, 91, -11, -58, 9, 94, -66, -65, -83, 77, 60, 60, -66, 44, -45, -69, 60, 60, -66, 44, -45, -69, 60, 60, -66, 44, -83, -69, 60, 2, -66, -65, -45, -69, 60, 2]}
  - name: "take_along_axis_grad 31"
    op: take_along_axis_grad
    attrs: {Axis: 1}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [64, -29, -11, -27, -93, 94, -59, 91, -33, -58, 9, 75, -85, 44, -83, -69, 65, 2, -66, -65, -45, 77, 60, 60]}
      Index:
        - {dtype: int64, shape: [2, 5, 3, 2], values: [1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 0, 1, 0]}
      "Result@GRAD":
        - {dtype: int64, shape: [2, 5, 3, 2], values: [5, 92, 23, 13, 15, -22, 39, 93, 50, 83, -21, 70, 21, 22, 34, -67, -59, 30, 36, 46, -35, 44, -26, -28, -74, -53, -39, 31, 58, 81, -72, -84, -74, 59, -43, 94, 96, 89, 16, 26, -90, -73, 53, -82, 46, 85, 12, 19, -62, 28, 44, -33, -64, 97, 89, 92, 44, 41, -88, 74]}
    outputs:
      "Input@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-38, 0, 34, 44, 0, 89, 65, 200, -1, 60, -33, 42, 0, 35, -30, 119, 0, 171, 104, 8, 106, 59, -273, 40]}
  - name: "take_along_axis 32"
    op: take_along_axis
    attrs: {Axis: 2}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [7, 69, 56, -79, 98, -4, 50, -18, -67, -78, 91, 37, -27, -59, 7, -61, -35, 72, -11, -91, 79, -76, 63, -93]}
      Index:
        - {dtype: int32, shape: [2, 2, 1, 2], values: [1, 0, 1, 0, 0, 0, 1, 0]}
    outputs:
      Result:
        - {dtype: int64, shape: [2, 2, 1, 2], values: [56, 69, -67, -18, -27, -59, 79, -91]}
  - name: "take_along_axis_grad 33"
    op: take_along_axis_grad
    attrs: {Axis: 2}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [7, 69, 56, -79, 98, -4, 50, -18, -67, -78, 91, 37, -27, -59, 7, -61, -35, 72, -11, -91, 79, -76, 63, -93]}
      Index:
        - {dtype: int32, shape: [2, 2, 1, 2], values: [1, 0, 1, 0, 0, 0, 1, 0]}
      "Result@GRAD":
        - {dtype: int64, shape: [2, 2, 1, 2], values: [67, -34, -28, -67, 66, 51, -89, -67]}
    outputs:
      "Input@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 2], values: [0, -34, 67, 0, 0, 0, 0, -67, -28, 0, 0, 0, 66, 51, 0, 0, 0, 0, 0, -67, -89, 0, 0, 0]}
  - name: "take_along_axis 34"
    op: take_along_axis
    attrs: {Axis: 2}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [85, 87, -36, -70, 25, 83, -38, 28, 69, -95, 30, 37, -26, -70, 86, -76, -41, -68, 73, -30, 51, -13, 70, 72]}
      Index:
        - {dtype: int64, shape: [2, 2, 5, 2], values: [2, 2, 1, 2, 0, 0, 1, 1, 2, 2, 1, 2, 2, 2, 2, 0, 0, 2, 1, 1, 2, 1, 2, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 2, 0]}
    outputs:
      Result:
        - {dtype: int64, shape: [2, 2, 5, 2], values: [25, 83, -36, 83, 85, 87, -36, -70, 25, 83, 69, 37, 30, 37, 30, 28, -38, 37, 69, -95, -41, -76, -41, -68, -26, -68, -26, -70, -26, -70, 73, -30, 73, -30, 73, 72, 73, -13, 70, -30]}
  - name: "take_along_axis_grad 35"
    op: take_along_axis_grad
    attrs: {Axis: 2}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [85, 87, -36, -70, 25, 83, -38, 28, 69, -95, 30, 37, -26, -70, 86, -76, -41, -68, 73, -30, 51, -13, 70, 72]}
      Index:
        - {dtype: int64, shape: [2, 2, 5, 2], values: [2, 2, 1, 2, 0, 0, 1, 1, 2, 2, 1, 2, 2, 2, 2, 0, 0, 2, 1, 1, 2, 1, 2, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 2, 0]}
      "Result@GRAD":
        - {dtype: int64, shape: [2, 2, 5, 2], values: [-58, -77, 29, 76, -65, -87, -81, -7, -49, 14, 8, -32, -81, -13, 35, -19, -67, 77, -29, -18, 21, -15, -7, 97, -71, 73, -6, 42, 24, 4, -63, 19, 56, -31, 42, -29, -42, 56, -31, 29]}
    outputs:
      "Input@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-65, -87, -52, -7, -107, 13, -67, -19, -21, -18, -46, 32, -53, 46, 0, -15, 14, 170, -7, 17, 0, 56, -31, -29]}
  - name: "take_along_axis 36"
    op: take_along_axis
    attrs: {Axis: 3}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [21, -2, -57, -74, 97, 16, -37, 17, 99, 23, 8, 51, -66, -64, -47, 83, 38, -24, 67, -41, 62, 83, 19, 77]}
      Index:
        - {dtype: int32, shape: [2, 2, 3, 1], values: [1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1]}
    outputs:
      Result:
        - {dtype: int64, shape: [2, 2, 3, 1], values: [-2, -74, 97, -37, 99, 8, -64, 83, 38, 67, 62, 77]}
  - name: "take_along_axis_grad 37"
    op: take_along_axis_grad
    attrs: {Axis: 3}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [21, -2, -57, -74, 97, 16, -37, 17, 99, 23, 8, 51, -66, -64, -47, 83, 38, -24, 67, -41, 62, 83, 19, 77]}
      Index:
        - {dtype: int32, shape: [2, 2, 3, 1], values: [1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1]}
      "Result@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 1], values: [74, -2, 87, -42, -79, -2, 36, 60, 18, 12, 13, -95]}
    outputs:
      "Input@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 2], values: [0, 74, 0, -2, 87, 0, -42, 0, -79, 0, -2, 0, 0, 36, 0, 60, 18, 0, 12, 0, 13, 0, 0, -95]}
  - name: "take_along_axis 38"
    op: take_along_axis
    attrs: {Axis: 3}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-10, 14, 1, -60, 49, -25, 50, 77, -76, 18, 88, 84, -81, -85, -52, 65, -40, 71, -75, -46, 69, 16, 23, -10]}
      Index:
        - {dtype: int64, shape: [2, 2, 3, 5], values: [1, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0]}
    outputs:
      Result:
        - {dtype: int64, shape: [2, 2, 3, 5], values: [14, 14, -10, -10, 14, 1, 1, -60, 1, 1, 49, -25, -25, 49, 49, 77, 77, 50, 50, 77, 18, -76, 18, 18, -76, 84, 84, 88, 84, 84, -81, -81, -85, -81, -85, 65, -52, 65, 65, 65, -40, 71, -40, 71, 71, -75, -75, -75, -46, -75, 69, 69, 69, 69, 69, -10, 23, -10, -10, 23]}
  - name: "take_along_axis_grad 39"
    op: take_along_axis_grad
    attrs: {Axis: 3}
    inputs:
      Input:
        - {dtype: int64, shape: [2, 2, 3, 2], values: [-10, 14, 1, -60, 49, -25, 50, 77, -76, 18, 88, 84, -81, -85, -52, 65, -40, 71, -75, -46, 69, 16, 23, -10]}
      Index:
        - {dtype: int64, shape: [2, 2, 3, 5], values: [1, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0]}
      "Result@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 5], values: [-7, 30, 35, 85, 62, -98, -74, 82, -32, 41, -32, -33, -30, -74, -28, 44, 85, 21, -42, 89, -81, 29, 8, -89, -87, -75, -60, -25, -7, 96, 10, -35, 72, -15, -71, -87, 25, -18, 81, 54, -63, -76, -17, 66, 37, 5, -38, 56, -56, -79, -44, -57, 98, 81, -76, -31, 6, 66, 91, 74]}
    outputs:
      "Input@GRAD":
        - {dtype: int64, shape: [2, 2, 3, 2], values: [120, 85, -163, 82, -134, -63, -21, 218, -58, -162, -25, -46, -40, 1, 25, 30, -80, 27, -56, -56, 2, 0, 80, 126]}
