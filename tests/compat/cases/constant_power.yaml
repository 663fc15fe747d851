format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "pow 0"
    op: pow
    attrs: {factor: 0.0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-2.25, -1.25, 1.25, 1.5, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [1.0, 1.0, 1.0, 1.0, 1.0]}
  - name: "pow 1"
    op: pow
    attrs: {factor: 0.5}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [1.5, 0.5, -0.75, 0.75, 1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [1.2247449, 0.70710677, nan, 0.8660254, 1.2247449]}
  - name: "pow 2"
    op: pow
    attrs: {factor: 1.0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [1.25, -1.5, 0.75, -0.25, 0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [1.25, -1.5, 0.75, -0.25, 0.75]}
  - name: "pow 3"
    op: pow
    attrs: {factor: 2.0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [1.0, 2.25, -2.0, -2.25, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [1.0, 5.0625, 4.0, 5.0625, 1.0]}
  - name: "pow 4"
    op: pow
    attrs: {factor: 2.5}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [2.0, -0.75, -1.0, -0.75, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [5.656854, nan, nan, nan, nan]}
  - name: "pow 5"
    op: pow
    attrs: {factor: 3.0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [2.25, 1.25, -1.0, -0.75, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [11.390625, 1.953125, -1.0, -0.421875, -0.125]}
  - name: "pow 6"
    op: pow
    attrs: {factor: 0.0}
    inputs:
      X:
        - {dtype: float64, shape: [5], values: [-0.75, 1.75, -1.75, -1.5, 2.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [1.0, 1.0, 1.0, 1.0, 1.0]}
  - name: "pow 7"
    op: pow
    attrs: {factor: 0.5}
    inputs:
      X:
        - {dtype: float64, shape: [5], values: [1.25, -1.25, 0.25, -0.25, -2.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [1.118033988749895, nan, 0.5, nan, nan]}
  - name: "pow 8"
    op: pow
    attrs: {factor: 1.0}
    inputs:
      X:
        - {dtype: float64, shape: [5], values: [1.5, -1.5, 1.25, 0.75, 0.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [1.5, -1.5, 1.25, 0.75, 0.75]}
  - name: "pow 9"
    op: pow
    attrs: {factor: 2.0}
    inputs:
      X:
        - {dtype: float64, shape: [5], values: [2.0, -1.25, 0.25, -1.5, 1.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [4.0, 1.5625, 0.0625, 2.25, 1.0]}
  - name: "pow 10"
    op: pow
    attrs: {factor: 2.5}
    inputs:
      X:
        - {dtype: float64, shape: [5], values: [1.25, 0.75, -2.5, -0.75, 0.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [1.7469281074217107, 0.48713928962874675, nan, nan, 0.48713928962874675]}
  - name: "pow 11"
    op: pow
    attrs: {factor: 3.0}
    inputs:
      X:
        - {dtype: float64, shape: [5], values: [1.0, -2.5, 0.5, 0.0, -2.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [1.0, -15.625, 0.125, 0.0, -15.625]}
  - name: "pow 12"
    op: pow
    attrs: {factor: 0.0}
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [1, 7, 9, 7, -4]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [1, 1, 1, 1, 1]}
  - name: "pow 13"
    op: pow
    attrs: {factor: 0.5}
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [-6, -8, -1, 9, 0]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [1, 1, 1, 1, 1]}
  - name: "pow 14"
    op: pow
    attrs: {factor: 1.0}
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [9, -1, -10, -7, 1]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [9, -1, -10, -7, 1]}
  - name: "pow 15"
    op: pow
    attrs: {factor: 2.0}
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [8, 9, -1, -5, -1]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [64, 81, 1, 25, 1]}
  - name: "pow 16"
    op: pow
    attrs: {factor: 2.5}
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [1, -10, 6, 0, 0]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [1, 100, 36, 0, 0]}
  - name: "pow 17"
    op: pow
    attrs: {factor: 3.0}
    inputs:
      X:
        - {dtype: int32, shape: [5], values: [4, 2, -7, -6, 7]}
    outputs:
      Out:
        - {dtype: int32, shape: [5], values: [64, 8, -343, -216, 343]}
  - name: "pow 18"
    op: pow
    attrs: {factor: 0.0}
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [2, -6, 0, -2, -9]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [1, 1, 1, 1, 1]}
  - name: "pow 19"
    op: pow
    attrs: {factor: 0.5}
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [-7, 0, 2, -4, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [1, 1, 1, 1, 1]}
  - name: "pow 20"
    op: pow
    attrs: {factor: 1.0}
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [1, 7, 9, 6, -7]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [1, 7, 9, 6, -7]}
  - name: "pow 21"
    op: pow
    attrs: {factor: 2.0}
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [2, -4, 9, -3, 4]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [4, 16, 81, 9, 16]}
  - name: "pow 22"
    op: pow
    attrs: {factor: 2.5}
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [-7, -10, -6, -9, 9]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [49, 100, 36, 81, 81]}
  - name: "pow 23"
    op: pow
    attrs: {factor: 3.0}
    inputs:
      X:
        - {dtype: int64, shape: [5], values: [2, -6, -1, 2, -10]}
    outputs:
      Out:
        - {dtype: int64, shape: [5], values: [8, -216, -1, 8, -1000]}
  - name: "pow 24"
    op: pow
    attrs: {factor: -1.0}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-1.25, 1.0, 2.0, -0.75, -1.0, -0.75, -0.75, -0.25, 1.5, -2.5, 2.0, -2.25, -0.25, 0.5, -0.25, 2.25, -2.25, -0.5, 1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [-0.8, 1.0, 0.5, -1.3333334, -1.0, -1.3333334, -1.3333334, -4.0, 0.6666667, -0.4, 0.5, -0.44444445, -4.0, 2.0, -4.0, 0.44444445, -0.44444445, -2.0, 0.6666667]}
  - name: "pow 25"
    op: pow
    attrs: {factor: 2.0}
    inputs:
      X:
        - {dtype: float32, shape: [19], values: [-1.25, 1.0, 2.0, -0.75, -1.0, -0.75, -0.75, -0.25, 1.5, -2.5, 2.0, -2.25, -0.25, 0.5, -0.25, 2.25, -2.25, -0.5, 1.5]}
      FactorTensor:
        - {dtype: float32, shape: [1], values: [3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [19], values: [-1.953125, 1.0, 8.0, -0.421875, -1.0, -0.421875, -0.421875, -0.015625, 3.375, -15.625, 8.0, -11.390625, -0.015625, 0.125, -0.015625, 11.390625, -11.390625, -0.125, 3.375]}
  - name: "pow 26"
    op: pow
    inputs:
      X:
        - {dtype: float32, shape: [], values: [17.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [17.25]}
