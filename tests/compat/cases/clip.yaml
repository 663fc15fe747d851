format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "clip 0"
    op: clip
    attrs: {min: -1.5, max: 2.5}
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-1.75, -0.5, 1.5, 0.25, 0.0, -0.5, -0.25, -2.25, -1.5, 2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [-1.5, -0.5, 1.5, 0.25, 0.0, -0.5, -0.25, -1.5, -1.5, 2.5]}
  - name: "clip 1"
    op: clip
    attrs: {min: 0.0, max: 2.0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-1.75, -0.5, 1.5, 0.25, 0.0, -0.5, -0.25, -2.25, -1.5, 2.5]}
      Min:
        - {dtype: float32, shape: [1], values: [-2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [-1.75, -0.5, 1.5, 0.25, 0.0, -0.5, -0.25, -2.0, -1.5, 2.0]}
  - name: "clip 2"
    op: clip
    attrs: {min: 0.0, max: 0.0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 5], values: [-1.75, -0.5, 1.5, 0.25, 0.0, -0.5, -0.25, -2.25, -1.5, 2.5]}
      Min:
        - {dtype: float32, shape: [1], values: [-2.0]}
      Max:
        - {dtype: float32, shape: [1], values: [1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 5], values: [-1.75, -0.5, 1.0, 0.25, 0.0, -0.5, -0.25, -2.0, -1.5, 1.0]}
  - name: "clip 3"
    op: clip
    attrs: {min: -1.5, max: 2.5}
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [1.5, 2.25, 0.75, 1.25, 1.0, -1.25, -1.5, 0.25, -1.0, 0.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [1.5, 2.25, 0.75, 1.25, 1.0, -1.25, -1.5, 0.25, -1.0, 0.25]}
  - name: "clip 4"
    op: clip
    attrs: {min: 0.0, max: 2.0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [1.5, 2.25, 0.75, 1.25, 1.0, -1.25, -1.5, 0.25, -1.0, 0.25]}
      Min:
        - {dtype: float64, shape: [1], values: [-2.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [1.5, 2.0, 0.75, 1.25, 1.0, -1.25, -1.5, 0.25, -1.0, 0.25]}
  - name: "clip 5"
    op: clip
    attrs: {min: 0.0, max: 0.0}
    inputs:
      X:
        - {dtype: float64, shape: [2, 5], values: [1.5, 2.25, 0.75, 1.25, 1.0, -1.25, -1.5, 0.25, -1.0, 0.25]}
      Min:
        - {dtype: float64, shape: [1], values: [-2.0]}
      Max:
        - {dtype: float64, shape: [1], values: [1.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 5], values: [1.0, 1.0, 0.75, 1.0, 1.0, -1.25, -1.5, 0.25, -1.0, 0.25]}
  - name: "clip 6"
    op: clip
    attrs: {min: -1.5, max: 2.5}
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [0, -9, 1, 10, -9, -1, -8, -1, -8, 9]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [0, -1, 1, 2, -1, -1, -1, -1, -1, 2]}
  - name: "clip 7"
    op: clip
    attrs: {min: 0.0, max: 2.0}
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [0, -9, 1, 10, -9, -1, -8, -1, -8, 9]}
      Min:
        - {dtype: int32, shape: [1], values: [-2]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [0, -2, 1, 2, -2, -1, -2, -1, -2, 2]}
  - name: "clip 8"
    op: clip
    attrs: {min: 0.0, max: 0.0}
    inputs:
      X:
        - {dtype: int32, shape: [2, 5], values: [0, -9, 1, 10, -9, -1, -8, -1, -8, 9]}
      Min:
        - {dtype: int32, shape: [1], values: [-2]}
      Max:
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 5], values: [0, -2, 1, 1, -2, -1, -2, -1, -2, 1]}
  - name: "clip 9"
    op: clip
    attrs: {min: -1.5, max: 2.5}
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [6, 6, 8, -12, -11, -5, 10, 7, -11, 10]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [2, 2, 2, -1, -1, -1, 2, 2, -1, 2]}
  - name: "clip 10"
    op: clip
    attrs: {min: 0.0, max: 2.0}
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [6, 6, 8, -12, -11, -5, 10, 7, -11, 10]}
      Min:
        - {dtype: int64, shape: [1], values: [-2]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [2, 2, 2, -2, -2, -2, 2, 2, -2, 2]}
  - name: "clip 11"
    op: clip
    attrs: {min: 0.0, max: 0.0}
    inputs:
      X:
        - {dtype: int64, shape: [2, 5], values: [6, 6, 8, -12, -11, -5, 10, 7, -11, 10]}
      Min:
        - {dtype: int64, shape: [1], values: [-2]}
      Max:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5], values: [1, 1, 1, -2, -2, -2, 1, 1, -2, 1]}
  - name: "clip 12"
    op: clip
    attrs: {min: -3.4e+38, max: 2.0}
    inputs:
      X:
        - {dtype: int32, shape: [4], values: [91, 97, 37, 64]}
    outputs:
      Out:
        - {dtype: int32, shape: [4], values: [2, 2, 2, 2]}
  - name: "clip 13"
    op: clip
    attrs: {min: -1.0, max: 90.0}
    inputs:
      X:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38]}
    outputs:
      Out:
        - {dtype: float32, shape: [10], values: [nan, 90.0, -1.0, 0.0, 1e-20, 80.0, -1.0, 90.0, -1.0, 90.0]}
  - name: "clip 14"
    op: clip
    attrs: {min: 1.0, max: 1.0}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [19.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [1.0]}
  - name: "clip 15"
    op: clip
    attrs: {min: 3.0, max: 2.0}
    inputs:
      X:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38]}
    error: true
