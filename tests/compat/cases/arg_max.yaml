format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "arg_max 0"
    op: arg_max
    attrs: {axis: 0, keepdims: false, dtype: 3, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [-0.5, 0.0, -0.5, -0.25, -0.25, 0.25, -0.5, -0.5, -0.5, -0.25, 0.5, 0.5, 0.25, -0.5, 0.0, 0.25, -0.5, -0.5, 0.25, 0.0, -0.25, -0.25, 0.25, 0.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [3, 4], values: [1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 0]}
  - name: "arg_max 1"
    op: arg_max
    attrs: {axis: 0, keepdims: true, dtype: 2, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [0.5, 0.5, -0.5, 0.5, -0.5, 0.0, 0.0, -0.5, 0.25, 0.0, -0.25, 0.0, -0.5, 0.25, 0.25, 0.0, 0.5, -0.25, 0.25, 0.25, 0.25, 0.5, 0.5, 0.5]}
    outputs:
      Out:
        - {dtype: int32, shape: [1, 3, 4], values: [0, 0, 1, 0, 1, 0, 1, 1, 0, 1, 1, 1]}
  - name: "arg_max 2"
    op: arg_max
    attrs: {axis: 1, keepdims: false, dtype: 3, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [-0.25, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, -0.5, -0.25, 0.25, 0.0, 0.0, -0.5, 0.25, -0.25, -0.25, -0.5, 0.25, 0.25, -0.5, 0.25, 0.5, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 4], values: [1, 1, 0, 2, 2, 2, 1, 2]}
  - name: "arg_max 3"
    op: arg_max
    attrs: {axis: 1, keepdims: true, dtype: 2, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [0.0, 0.5, 0.0, -0.25, 0.5, -0.25, 0.25, 0.0, -0.5, -0.5, 0.0, -0.5, 0.5, -0.25, -0.5, -0.5, -0.5, 0.0, 0.5, 0.0, -0.5, 0.25, 0.25, 0.25]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 1, 4], values: [1, 0, 1, 1, 0, 2, 1, 2]}
  - name: "arg_max 4"
    op: arg_max
    attrs: {axis: -1, keepdims: false, dtype: 3, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [-0.5, -0.25, -0.5, 0.0, -0.5, -0.25, -0.25, -0.5, 0.5, 0.5, 0.0, 0.5, 0.0, -0.5, 0.25, 0.25, 0.5, -0.5, 0.25, -0.5, 0.0, 0.0, 0.5, -0.5]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3], values: [3, 1, 0, 2, 0, 2]}
  - name: "arg_max 5"
    op: arg_max
    attrs: {axis: -1, keepdims: true, dtype: 2, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [-0.25, 0.25, 0.25, -0.25, 0.5, 0.25, 0.5, 0.25, -0.25, 0.25, 0.5, 0.25, 0.0, -0.25, -0.5, -0.25, 0.25, 0.25, 0.25, -0.25, 0.5, 0.25, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 3, 1], values: [1, 0, 2, 0, 0, 0]}
  - name: "arg_max 6"
    op: arg_max
    attrs: {axis: 1, dtype: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [0.25, 0.25, -0.25, -0.5, -0.25, -0.25, 0.5, 0.25, -0.5, 0.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [0, 1]}
  - name: "arg_max 7"
    op: arg_max
    attrs: {axis: 1, dtype: -1}
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [0.25, 0.5, 0.5, -0.25, 0.25, -0.25, 0.5, 0.0, 0.25, 0.25]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [1, 1]}
  - name: "arg_max 8"
    op: arg_max
    attrs: {axis: 1, dtype: -1}
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [-2, -1, 0, 2, -1, -1, -1, -1, -2, 1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [3, 4]}
  - name: "arg_max 9"
    op: arg_max
    attrs: {axis: 1, dtype: -1}
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [2, 2, -2, -1, -2, 1, 1, -1, -1, -2]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [0, 0]}
  - name: "arg_max 10"
    op: arg_max
    attrs: {axis: 1, dtype: -1}
    inputs:
      X:
        - {dtype: int16, shape: [2, 5], values: [2, -2, -2, -1, 2, -1, 1, -1, -2, 2]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [0, 4]}
  - name: "arg_max 11"
    op: arg_max
    attrs: {axis: 1, dtype: -1}
    inputs:
      X:
        - {dtype: uint8, shape: [2, 5], values: [255, 0, 0, 2, 255, 2, 0, 2, 255, 255]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [0, 3]}
  - name: "arg_max 12"
    op: arg_max
    attrs: {axis: 1, keepdims: false, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-0.25, 0.5, 0.25, 0.5, 0.5, 0.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2], values: [1, 0]}
  - name: "arg_max 13"
    op: arg_max
    attrs: {axis: 0, keepdims: false, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-0.5]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [0]}
  - name: "arg_max 14"
    op: arg_max
    attrs: {axis: 1, keepdims: false, flatten: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [0.25, 0.25, 0.0, 0.5, -0.5, -0.25]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [3]}
  - name: "arg_max 15"
    op: arg_max
    attrs: {axis: 0, keepdims: false, flatten: true}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-0.5]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [0]}
  - name: "arg_max 16"
    op: arg_max
    attrs: {axis: 1, keepdims: true, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-0.5, 0.0, -0.5, -0.25, 0.5, 0.0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 1], values: [1, 1]}
  - name: "arg_max 17"
    op: arg_max
    attrs: {axis: 0, keepdims: true, flatten: false}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.25]}
    outputs:
      Out:
        - {dtype: int64, shape: [1], values: [0]}
  - name: "arg_max 18"
    op: arg_max
    attrs: {axis: 1, keepdims: true, flatten: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [0.0, -0.25, 0.5, 0.0, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: int64, shape: [1, 1], values: [2]}
  - name: "arg_max 19"
    op: arg_max
    attrs: {axis: 0, keepdims: true, flatten: true}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [0.5]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [0]}
  - name: "arg_max 20"
    op: arg_max
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-0.5, -0.5, 0.5, -0.25, -0.5]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [2]}
  - name: "arg_max 21"
    op: arg_max
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [0.25, 0.0, 0.5, -0.5, -0.25, 0.5]}
    error: true
