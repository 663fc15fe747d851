format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "scale 0"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-18.25, -17.75, 5.25, -8.0, 19.5, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-47.125, -45.875, 11.625, -21.5, 47.25, 30.375]}
  - name: "scale 1"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-18.25, -17.75, 5.25, -8.0, 19.5, 12.75]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-54.75, -53.25, 15.75, -24.0, 58.5, 38.25]}
  - name: "scale 2"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [19.75, -10.0, 18.25, 18.75, -14.0, 22.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [45.625, -28.75, 41.875, 43.125, -38.75, 51.25]}
  - name: "scale 3"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [19.75, -10.0, 18.25, 18.75, -14.0, 22.0]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [59.25, -30.0, 54.75, 56.25, -42.0, 66.0]}
  - name: "scale 4"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: true}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-5.25, -10.25, 16.5, -13.0, -11.75, 10.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [-14.625, -27.125, 39.75, -34.0, -30.875, 25.375]}
  - name: "scale 5"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-5.25, -10.25, 16.5, -13.0, -11.75, 10.75]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [-15.75, -30.75, 49.5, -39.0, -35.25, 32.25]}
  - name: "scale 6"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: false}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [21.0, 3.75, 6.5, 15.0, -1.75, -6.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [48.75, 5.625, 12.5, 33.75, -8.125, -20.625]}
  - name: "scale 7"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [21.0, 3.75, 6.5, 15.0, -1.75, -6.75]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [63.0, 11.25, 19.5, 45.0, -5.25, -20.25]}
  - name: "scale 8"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: true}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [13, -54, 81, -92, -73, 14]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 3], values: [25, -109, 161, -185, -147, 27]}
  - name: "scale 9"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [13, -54, 81, -92, -73, 14]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 3], values: [39, -162, 243, -276, -219, 42]}
  - name: "scale 10"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: false}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [53, -53, -86, 66, -78, 84]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 3], values: [104, -108, -174, 130, -158, 166]}
  - name: "scale 11"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [53, -53, -86, 66, -78, 84]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 3], values: [159, -159, -258, 198, -234, 252]}
  - name: "scale 12"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: true}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [38, -67, 83, -29, -76, -51]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3], values: [75, -135, 165, -59, -153, -103]}
  - name: "scale 13"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [38, -67, 83, -29, -76, -51]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3], values: [114, -201, 249, -87, -228, -153]}
  - name: "scale 14"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: false}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [-72, 23, -89, 12, 20, -96]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3], values: [-146, 44, -180, 22, 38, -194]}
  - name: "scale 15"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [-72, 23, -89, 12, 20, -96]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3], values: [-216, 69, -267, 36, 60, -288]}
  - name: "scale 16"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: true}
    inputs:
      X:
        - {dtype: int16, shape: [2, 3], values: [39, -7, 71, 3, -24, 40]}
    outputs:
      Out:
        - {dtype: int16, shape: [2, 3], values: [77, -15, 141, 5, -49, 79]}
  - name: "scale 17"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: int16, shape: [2, 3], values: [39, -7, 71, 3, -24, 40]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: int16, shape: [2, 3], values: [117, -21, 213, 9, -72, 120]}
  - name: "scale 18"
    op: scale
    attrs: {scale: 2.5, bias: -1.5, bias_after_scale: false}
    inputs:
      X:
        - {dtype: int16, shape: [2, 3], values: [-37, 93, 98, -79, 13, 82]}
    outputs:
      Out:
        - {dtype: int16, shape: [2, 3], values: [-76, 184, 194, -160, 24, 162]}
  - name: "scale 19"
    op: scale
    attrs: {scale: 9.0}
    inputs:
      X:
        - {dtype: int16, shape: [2, 3], values: [-37, 93, 98, -79, 13, 82]}
      ScaleTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: int16, shape: [2, 3], values: [-111, 279, 294, -237, 39, 246]}
  - name: "scale 20"
    op: scale
    attrs: {scale: -1.0, bias: 255.0}
    inputs:
      X:
        - {dtype: uint8, shape: [4], values: [206, 81, 0, 199]}
    outputs:
      Out:
        - {dtype: uint8, shape: [4], values: [49, 174, 255, 56]}
  - name: "scale 21"
    op: scale
    attrs: {scale: 0.5, bias: 1.0}
    inputs:
      X:
        - {dtype: float16, shape: [3], values: [-18.0, -19.75, 12.25]}
    outputs:
      Out:
        - {dtype: float16, shape: [3], values: [-8.0, -8.875, 7.125]}
  - name: "scale 22"
    op: scale
    attrs: {scale: 0.5, bias: 1.0}
    inputs:
      X:
        - {dtype: bfloat16, shape: [3], values: [-100.0, 63.0, -84.0]}
    outputs:
      Out:
        - {dtype: bfloat16, shape: [3], values: [-49.0, 32.5, -41.0]}
  - name: "scale 23"
    op: scale
    attrs: {scale: 0.5, bias: 1.0}
    inputs:
      X:
        - {dtype: complex64, shape: [3], values: [-45.0, -22.0, -59.0, -29.0, -77.0, -38.0]}
    outputs:
      Out:
        - {dtype: complex64, shape: [3], values: [-21.5, -11.0, -28.5, -14.5, -37.5, -19.0]}
  - name: "scale 24"
    op: scale
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-6.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-6.0]}
