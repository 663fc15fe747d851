format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "sum 0"
    op: sum
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-22.5, -12.5, -8.25, -14.75, -3.0, 7.25]}
        - {dtype: float32, shape: [2, 3], values: [-24.75, -15.75, -12.25, -22.25, 6.75, 1.25]}
        - {dtype: float32, shape: [2, 3], values: [-1.0, 14.75, -12.75, -18.25, -16.0, 8.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-48.25, -13.5, -33.25, -55.25, -12.25, 17.25]}
  - name: "sum 1"
    op: sum
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [2.0, -20.75, 19.75, 13.25, 19.75, 20.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 3], values: [2.0, -20.75, 19.75, 13.25, 19.75, 20.25]}
  - name: "sum 2"
    op: sum
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [-61, -55, 56, -37, 5, 93]}
        - {dtype: int32, shape: [2, 3], values: [-16, -15, 42, 29, 96, -33]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 3], values: [-77, -70, 98, -8, 101, 60]}
  - name: "sum 3"
    op: sum
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [95, 15, 91, 55, -39, 81]}
        - {dtype: int64, shape: [2, 3], values: [34, -45, 24, 30, -64, 85]}
        - {dtype: int64, shape: [2, 3], values: [-7, -8, 34, 66, 28, 74]}
        - {dtype: int64, shape: [2, 3], values: [75, -24, 25, 2, 71, 49]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3], values: [197, -62, 174, 153, -4, 289]}
  - name: "sum 4"
    op: sum
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-18.0]}
        - {dtype: float32, shape: [], values: [13.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-4.25]}
  - name: "sum 5"
    op: sum
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-16.0, -5.5]}
        - {dtype: float32, shape: [1], values: [-9.0]}
    error: true
