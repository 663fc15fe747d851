format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "unstack 0"
    op: unstack
    attrs: {axis: -1, num: 3}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [21.25, 18.25, 24.75]}
    outputs:
      Y:
        - {dtype: float32, shape: [], values: [21.25]}
        - {dtype: float32, shape: [], values: [18.25]}
        - {dtype: float32, shape: [], values: [24.75]}
  - name: "unstack_grad 1"
    op: unstack_grad
    attrs: {axis: -1, num: 3}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [], values: [21.25]}
        - {dtype: float32, shape: [], values: [18.25]}
        - {dtype: float32, shape: [], values: [24.75]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [3], values: [21.25, 18.25, 24.75]}
  - name: "unstack 2"
    op: unstack
    attrs: {axis: 0, num: 3}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-16.0, -6.25, -7.0]}
    outputs:
      Y:
        - {dtype: float32, shape: [], values: [-16.0]}
        - {dtype: float32, shape: [], values: [-6.25]}
        - {dtype: float32, shape: [], values: [-7.0]}
  - name: "unstack_grad 3"
    op: unstack_grad
    attrs: {axis: 0, num: 3}
    inputs:
      "Y@GRAD":
        - {dtype: float32, shape: [], values: [-16.0]}
        - {dtype: float32, shape: [], values: [-6.25]}
        - {dtype: float32, shape: [], values: [-7.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [3], values: [-16.0, -6.25, -7.0]}
  - name: "unstack 4"
    op: unstack
    attrs: {axis: -2, num: 2}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [23.0, -19.0, -3.25, -10.75, -15.0, -12.75]}
    outputs:
      Y:
        - {dtype: float64, shape: [3], values: [23.0, -19.0, -3.25]}
        - {dtype: float64, shape: [3], values: [-10.75, -15.0, -12.75]}
  - name: "unstack_grad 5"
    op: unstack_grad
    attrs: {axis: -2, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: float64, shape: [3], values: [23.0, -19.0, -3.25]}
        - {dtype: float64, shape: [3], values: [-10.75, -15.0, -12.75]}
    outputs:
      "X@GRAD":
        - {dtype: float64, shape: [2, 3], values: [23.0, -19.0, -3.25, -10.75, -15.0, -12.75]}
  - name: "unstack 6"
    op: unstack
    attrs: {axis: -1, num: 3}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-23.75, 2.25, -13.5, 5.25, -11.0, 21.75]}
    outputs:
      Y:
        - {dtype: float64, shape: [2], values: [-23.75, 5.25]}
        - {dtype: float64, shape: [2], values: [2.25, -11.0]}
        - {dtype: float64, shape: [2], values: [-13.5, 21.75]}
  - name: "unstack_grad 7"
    op: unstack_grad
    attrs: {axis: -1, num: 3}
    inputs:
      "Y@GRAD":
        - {dtype: float64, shape: [2], values: [-23.75, 5.25]}
        - {dtype: float64, shape: [2], values: [2.25, -11.0]}
        - {dtype: float64, shape: [2], values: [-13.5, 21.75]}
    outputs:
      "X@GRAD":
        - {dtype: float64, shape: [2, 3], values: [-23.75, 2.25, -13.5, 5.25, -11.0, 21.75]}
  - name: "unstack 8"
    op: unstack
    attrs: {axis: 0, num: 2}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [2.0, 13.5, -8.5, 24.0, 15.0, 12.0]}
    outputs:
      Y:
        - {dtype: float64, shape: [3], values: [2.0, 13.5, -8.5]}
        - {dtype: float64, shape: [3], values: [24.0, 15.0, 12.0]}
  - name: "unstack_grad 9"
    op: unstack_grad
    attrs: {axis: 0, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: float64, shape: [3], values: [2.0, 13.5, -8.5]}
        - {dtype: float64, shape: [3], values: [24.0, 15.0, 12.0]}
    outputs:
      "X@GRAD":
        - {dtype: float64, shape: [2, 3], values: [2.0, 13.5, -8.5, 24.0, 15.0, 12.0]}
  - name: "unstack 10"
    op: unstack
    attrs: {axis: 1, num: 3}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [12.75, -14.0, -17.25, 11.25, -23.25, 18.75]}
    outputs:
      Y:
        - {dtype: float64, shape: [2], values: [12.75, 11.25]}
        - {dtype: float64, shape: [2], values: [-14.0, -23.25]}
        - {dtype: float64, shape: [2], values: [-17.25, 18.75]}
  - name: "unstack_grad 11"
    op: unstack_grad
    attrs: {axis: 1, num: 3}
    inputs:
      "Y@GRAD":
        - {dtype: float64, shape: [2], values: [12.75, 11.25]}
        - {dtype: float64, shape: [2], values: [-14.0, -23.25]}
        - {dtype: float64, shape: [2], values: [-17.25, 18.75]}
    outputs:
      "X@GRAD":
        - {dtype: float64, shape: [2, 3], values: [12.75, -14.0, -17.25, 11.25, -23.25, 18.75]}
  - name: "unstack 12"
    op: unstack
    attrs: {axis: -3, num: 2}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1, 4], values: [-10, 35, 54, 55, 13, -62, 55, -36]}
    outputs:
      Y:
        - {dtype: int32, shape: [1, 4], values: [-10, 35, 54, 55]}
        - {dtype: int32, shape: [1, 4], values: [13, -62, 55, -36]}
  - name: "unstack_grad 13"
    op: unstack_grad
    attrs: {axis: -3, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: int32, shape: [1, 4], values: [-10, 35, 54, 55]}
        - {dtype: int32, shape: [1, 4], values: [13, -62, 55, -36]}
    outputs:
      "X@GRAD":
        - {dtype: int32, shape: [2, 1, 4], values: [-10, 35, 54, 55, 13, -62, 55, -36]}
  - name: "unstack 14"
    op: unstack
    attrs: {axis: -2, num: 1}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1, 4], values: [26, -89, -2, 63, -58, 72, 0, 13]}
    outputs:
      Y:
        - {dtype: int32, shape: [2, 4], values: [26, -89, -2, 63, -58, 72, 0, 13]}
  - name: "unstack_grad 15"
    op: unstack_grad
    attrs: {axis: -2, num: 1}
    inputs:
      "Y@GRAD":
        - {dtype: int32, shape: [2, 4], values: [26, -89, -2, 63, -58, 72, 0, 13]}
    outputs:
      "X@GRAD":
        - {dtype: int32, shape: [2, 1, 4], values: [26, -89, -2, 63, -58, 72, 0, 13]}
  - name: "unstack 16"
    op: unstack
    attrs: {axis: -1, num: 4}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1, 4], values: [54, -58, 32, 60, 3, 34, -82, 38]}
    outputs:
      Y:
        - {dtype: int32, shape: [2, 1], values: [54, 3]}
        - {dtype: int32, shape: [2, 1], values: [-58, 34]}
        - {dtype: int32, shape: [2, 1], values: [32, -82]}
        - {dtype: int32, shape: [2, 1], values: [60, 38]}
  - name: "unstack_grad 17"
    op: unstack_grad
    attrs: {axis: -1, num: 4}
    inputs:
      "Y@GRAD":
        - {dtype: int32, shape: [2, 1], values: [54, 3]}
        - {dtype: int32, shape: [2, 1], values: [-58, 34]}
        - {dtype: int32, shape: [2, 1], values: [32, -82]}
        - {dtype: int32, shape: [2, 1], values: [60, 38]}
    outputs:
      "X@GRAD":
        - {dtype: int32, shape: [2, 1, 4], values: [54, -58, 32, 60, 3, 34, -82, 38]}
  - name: "unstack 18"
    op: unstack
    attrs: {axis: 0, num: 2}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1, 4], values: [61, 65, 62, 10, 59, -87, -46, 66]}
    outputs:
      Y:
        - {dtype: int32, shape: [1, 4], values: [61, 65, 62, 10]}
        - {dtype: int32, shape: [1, 4], values: [59, -87, -46, 66]}
  - name: "unstack_grad 19"
    op: unstack_grad
    attrs: {axis: 0, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: int32, shape: [1, 4], values: [61, 65, 62, 10]}
        - {dtype: int32, shape: [1, 4], values: [59, -87, -46, 66]}
    outputs:
      "X@GRAD":
        - {dtype: int32, shape: [2, 1, 4], values: [61, 65, 62, 10, 59, -87, -46, 66]}
  - name: "unstack 20"
    op: unstack
    attrs: {axis: 1, num: 1}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1, 4], values: [34, 28, -62, 23, 4, 87, -31, 16]}
    outputs:
      Y:
        - {dtype: int32, shape: [2, 4], values: [34, 28, -62, 23, 4, 87, -31, 16]}
  - name: "unstack_grad 21"
    op: unstack_grad
    attrs: {axis: 1, num: 1}
    inputs:
      "Y@GRAD":
        - {dtype: int32, shape: [2, 4], values: [34, 28, -62, 23, 4, 87, -31, 16]}
    outputs:
      "X@GRAD":
        - {dtype: int32, shape: [2, 1, 4], values: [34, 28, -62, 23, 4, 87, -31, 16]}
  - name: "unstack 22"
    op: unstack
    attrs: {axis: 2, num: 4}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1, 4], values: [-63, 42, -11, 76, 4, -14, -14, 85]}
    outputs:
      Y:
        - {dtype: int32, shape: [2, 1], values: [-63, 4]}
        - {dtype: int32, shape: [2, 1], values: [42, -14]}
        - {dtype: int32, shape: [2, 1], values: [-11, -14]}
        - {dtype: int32, shape: [2, 1], values: [76, 85]}
  - name: "unstack_grad 23"
    op: unstack_grad
    attrs: {axis: 2, num: 4}
    inputs:
      "Y@GRAD":
        - {dtype: int32, shape: [2, 1], values: [-63, 4]}
        - {dtype: int32, shape: [2, 1], values: [42, -14]}
        - {dtype: int32, shape: [2, 1], values: [-11, -14]}
        - {dtype: int32, shape: [2, 1], values: [76, 85]}
    outputs:
      "X@GRAD":
        - {dtype: int32, shape: [2, 1, 4], values: [-63, 42, -11, 76, 4, -14, -14, 85]}
  - name: "unstack 24"
    op: unstack
    attrs: {axis: -4, num: 2}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-2, 13, 71, -39, 68, 20, -26, 35, 89, 6, -96, 55, 49, 8, 36, 58, -60, 69, -20, -90, -13, 74, -63, 12]}
    outputs:
      Y:
        - {dtype: int64, shape: [3, 2, 2], values: [-2, 13, 71, -39, 68, 20, -26, 35, 89, 6, -96, 55]}
        - {dtype: int64, shape: [3, 2, 2], values: [49, 8, 36, 58, -60, 69, -20, -90, -13, 74, -63, 12]}
  - name: "unstack_grad 25"
    op: unstack_grad
    attrs: {axis: -4, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: int64, shape: [3, 2, 2], values: [-2, 13, 71, -39, 68, 20, -26, 35, 89, 6, -96, 55]}
        - {dtype: int64, shape: [3, 2, 2], values: [49, 8, 36, 58, -60, 69, -20, -90, -13, 74, -63, 12]}
    outputs:
      "X@GRAD":
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-2, 13, 71, -39, 68, 20, -26, 35, 89, 6, -96, 55, 49, 8, 36, 58, -60, 69, -20, -90, -13, 74, -63, 12]}
  - name: "unstack 26"
    op: unstack
    attrs: {axis: -3, num: 3}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-81, 89, -98, -53, -23, 83, 92, 33, -33, -20, -72, 36, -50, -78, -31, 66, -42, -73, 97, 4, 41, 10, 96, 73]}
    outputs:
      Y:
        - {dtype: int64, shape: [2, 2, 2], values: [-81, 89, -98, -53, -50, -78, -31, 66]}
        - {dtype: int64, shape: [2, 2, 2], values: [-23, 83, 92, 33, -42, -73, 97, 4]}
        - {dtype: int64, shape: [2, 2, 2], values: [-33, -20, -72, 36, 41, 10, 96, 73]}
  - name: "unstack_grad 27"
    op: unstack_grad
    attrs: {axis: -3, num: 3}
    inputs:
      "Y@GRAD":
        - {dtype: int64, shape: [2, 2, 2], values: [-81, 89, -98, -53, -50, -78, -31, 66]}
        - {dtype: int64, shape: [2, 2, 2], values: [-23, 83, 92, 33, -42, -73, 97, 4]}
        - {dtype: int64, shape: [2, 2, 2], values: [-33, -20, -72, 36, 41, 10, 96, 73]}
    outputs:
      "X@GRAD":
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-81, 89, -98, -53, -23, 83, 92, 33, -33, -20, -72, 36, -50, -78, -31, 66, -42, -73, 97, 4, 41, 10, 96, 73]}
  - name: "unstack 28"
    op: unstack
    attrs: {axis: -2, num: 2}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2, 2], values: [5, 69, -45, 24, -84, 93, -97, 85, -45, -81, 19, 47, 92, 13, 88, 85, -70, 85, -22, -19, 38, -84, 34, -46]}
    outputs:
      Y:
        - {dtype: int64, shape: [2, 3, 2], values: [5, 69, -84, 93, -45, -81, 92, 13, -70, 85, 38, -84]}
        - {dtype: int64, shape: [2, 3, 2], values: [-45, 24, -97, 85, 19, 47, 88, 85, -22, -19, 34, -46]}
  - name: "unstack_grad 29"
    op: unstack_grad
    attrs: {axis: -2, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: int64, shape: [2, 3, 2], values: [5, 69, -84, 93, -45, -81, 92, 13, -70, 85, 38, -84]}
        - {dtype: int64, shape: [2, 3, 2], values: [-45, 24, -97, 85, 19, 47, 88, 85, -22, -19, 34, -46]}
    outputs:
      "X@GRAD":
        - {dtype: int64, shape: [2, 3, 2, 2], values: [5, 69, -45, 24, -84, 93, -97, 85, -45, -81, 19, 47, 92, 13, 88, 85, -70, 85, -22, -19, 38, -84, 34, -46]}
  - name: "unstack 30"
    op: unstack
    attrs: {axis: -1, num: 2}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2, 2], values: [69, 33, -73, -70, -53, -79, -87, 81, 44, 1, 37, -64, 64, 1, -1, -75, 12, -87, 3, 77, -16, -69, -6, 6]}
    outputs:
      Y:
        - {dtype: int64, shape: [2, 3, 2], values: [69, -73, -53, -87, 44, 37, 64, -1, 12, 3, -16, -6]}
        - {dtype: int64, shape: [2, 3, 2], values: [33, -70, -79, 81, 1, -64, 1, -75, -87, 77, -69, 6]}
  - name: "unstack_grad 31"
    op: unstack_grad
    attrs: {axis: -1, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: int64, shape: [2, 3, 2], values: [69, -73, -53, -87, 44, 37, 64, -1, 12, 3, -16, -6]}
        - {dtype: int64, shape: [2, 3, 2], values: [33, -70, -79, 81, 1, -64, 1, -75, -87, 77, -69, 6]}
    outputs:
      "X@GRAD":
        - {dtype: int64, shape: [2, 3, 2, 2], values: [69, 33, -73, -70, -53, -79, -87, 81, 44, 1, 37, -64, 64, 1, -1, -75, 12, -87, 3, 77, -16, -69, -6, 6]}
  - name: "unstack 32"
    op: unstack
    attrs: {axis: 0, num: 2}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-79, 76, -99, -5, -11, 68, 8, -94, -22, -2, 6, 16, 43, -42, -95, -9, -54, 32, -42, -37, 15, 73, 77, -44]}
    outputs:
      Y:
        - {dtype: int64, shape: [3, 2, 2], values: [-79, 76, -99, -5, -11, 68, 8, -94, -22, -2, 6, 16]}
        - {dtype: int64, shape: [3, 2, 2], values: [43, -42, -95, -9, -54, 32, -42, -37, 15, 73, 77, -44]}
  - name: "unstack_grad 33"
    op: unstack_grad
    attrs: {axis: 0, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: int64, shape: [3, 2, 2], values: [-79, 76, -99, -5, -11, 68, 8, -94, -22, -2, 6, 16]}
        - {dtype: int64, shape: [3, 2, 2], values: [43, -42, -95, -9, -54, 32, -42, -37, 15, 73, 77, -44]}
    outputs:
      "X@GRAD":
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-79, 76, -99, -5, -11, 68, 8, -94, -22, -2, 6, 16, 43, -42, -95, -9, -54, 32, -42, -37, 15, 73, 77, -44]}
  - name: "unstack 34"
    op: unstack
    attrs: {axis: 1, num: 3}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-3, 36, 59, -40, -97, -25, 33, 70, 23, 42, 94, 31, -98, -28, 50, 31, -49, -26, -97, -18, -80, -77, 86, 55]}
    outputs:
      Y:
        - {dtype: int64, shape: [2, 2, 2], values: [-3, 36, 59, -40, -98, -28, 50, 31]}
        - {dtype: int64, shape: [2, 2, 2], values: [-97, -25, 33, 70, -49, -26, -97, -18]}
        - {dtype: int64, shape: [2, 2, 2], values: [23, 42, 94, 31, -80, -77, 86, 55]}
  - name: "unstack_grad 35"
    op: unstack_grad
    attrs: {axis: 1, num: 3}
    inputs:
      "Y@GRAD":
        - {dtype: int64, shape: [2, 2, 2], values: [-3, 36, 59, -40, -98, -28, 50, 31]}
        - {dtype: int64, shape: [2, 2, 2], values: [-97, -25, 33, 70, -49, -26, -97, -18]}
        - {dtype: int64, shape: [2, 2, 2], values: [23, 42, 94, 31, -80, -77, 86, 55]}
    outputs:
      "X@GRAD":
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-3, 36, 59, -40, -97, -25, 33, 70, 23, 42, 94, 31, -98, -28, 50, 31, -49, -26, -97, -18, -80, -77, 86, 55]}
  - name: "unstack 36"
    op: unstack
    attrs: {axis: 2, num: 2}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2, 2], values: [92, 57, 21, -59, 38, -19, 77, -24, -88, -77, 84, -69, 16, -79, -42, 80, -3, 41, -25, 76, -29, -81, 89, -6]}
    outputs:
      Y:
        - {dtype: int64, shape: [2, 3, 2], values: [92, 57, 38, -19, -88, -77, 16, -79, -3, 41, -29, -81]}
        - {dtype: int64, shape: [2, 3, 2], values: [21, -59, 77, -24, 84, -69, -42, 80, -25, 76, 89, -6]}
  - name: "unstack_grad 37"
    op: unstack_grad
    attrs: {axis: 2, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: int64, shape: [2, 3, 2], values: [92, 57, 38, -19, -88, -77, 16, -79, -3, 41, -29, -81]}
        - {dtype: int64, shape: [2, 3, 2], values: [21, -59, 77, -24, 84, -69, -42, 80, -25, 76, 89, -6]}
    outputs:
      "X@GRAD":
        - {dtype: int64, shape: [2, 3, 2, 2], values: [92, 57, 21, -59, 38, -19, 77, -24, -88, -77, 84, -69, 16, -79, -42, 80, -3, 41, -25, 76, -29, -81, 89, -6]}
  - name: "unstack 38"
    op: unstack
    attrs: {axis: 3, num: 2}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-7, 62, -15, -36, 16, -41, 69, 80, -7, -23, 31, -34, -23, -27, 2, -93, 54, 62, -88, 3, -42, -100, -68, 29]}
    outputs:
      Y:
        - {dtype: int64, shape: [2, 3, 2], values: [-7, -15, 16, 69, -7, 31, -23, 2, 54, -88, -42, -68]}
        - {dtype: int64, shape: [2, 3, 2], values: [62, -36, -41, 80, -23, -34, -27, -93, 62, 3, -100, 29]}
  - name: "unstack_grad 39"
    op: unstack_grad
    attrs: {axis: 3, num: 2}
    inputs:
      "Y@GRAD":
        - {dtype: int64, shape: [2, 3, 2], values: [-7, -15, 16, 69, -7, 31, -23, 2, 54, -88, -42, -68]}
        - {dtype: int64, shape: [2, 3, 2], values: [62, -36, -41, 80, -23, -34, -27, -93, 62, 3, -100, 29]}
    outputs:
      "X@GRAD":
        - {dtype: int64, shape: [2, 3, 2, 2], values: [-7, 62, -15, -36, 16, -41, 69, 80, -7, -23, 31, -34, -23, -27, 2, -93, 54, 62, -88, 3, -42, -100, -68, 29]}
  - name: "unstack 40"
    op: unstack
    attrs: {axis: 1, num: 2}
    inputs:
      X:
        - {dtype: complex64, shape: [2, 2], values: [-29.0, -14.0, -50.0, -24.5, -27.0, -13.0, -11.0, -5.0]}
    outputs:
      Y:
        - {dtype: complex64, shape: [2], values: [-29.0, -14.0, -27.0, -13.0]}
        - {dtype: complex64, shape: [2], values: [-50.0, -24.5, -11.0, -5.0]}
  - name: "unstack 41"
    op: unstack
    attrs: {axis: 2, num: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [4.5, 12.5, 9.5, 6.5, -4.25, 24.75]}
    error: true
  - name: "unstack 42"
    op: unstack
    attrs: {axis: 0, num: 1}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [17.75]}
    error: true
