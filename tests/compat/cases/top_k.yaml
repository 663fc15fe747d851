format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "top_k_v2 0"
    op: top_k_v2
    attrs: {k: 2, axis: 0, largest: true, sorted: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 3], values: [13.0, -3.0, -2.0, 0.0, -1.0, 11.0, -4.0, 12.0, 1.0, 9.0, 2.0, 4.0, 3.0, 6.0, 5.0, 10.0, 7.0, 8.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 3], values: [13.0, 2.0, 4.0, 3.0, 6.0, 11.0, 10.0, 12.0, 8.0, 9.0, -3.0, -2.0, 0.0, -1.0, 5.0, -4.0, 7.0, 1.0]}
      Indices:
        - {dtype: int64, shape: [2, 3, 3], values: [0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 1, 0]}
  - name: "top_k_v2 1"
    op: top_k_v2
    attrs: {k: 2, axis: 0, largest: false, sorted: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 3], values: [7.0, 8.0, 9.0, 12.0, 10.0, -1.0, -3.0, 2.0, 1.0, 11.0, 3.0, 5.0, 0.0, 4.0, -2.0, 6.0, -4.0, 13.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 3], values: [7.0, 3.0, 5.0, 0.0, 4.0, -2.0, -3.0, -4.0, 1.0, 11.0, 8.0, 9.0, 12.0, 10.0, -1.0, 6.0, 2.0, 13.0]}
      Indices:
        - {dtype: int64, shape: [2, 3, 3], values: [0, 1, 1, 1, 1, 1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1]}
  - name: "top_k_v2 2"
    op: top_k_v2
    attrs: {k: 2, axis: 1, largest: true, sorted: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 3], values: [-3.0, 5.0, 13.0, 6.0, -2.0, 11.0, 7.0, 10.0, 3.0, 1.0, 4.0, 8.0, 0.0, 9.0, 12.0, -4.0, -1.0, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3], values: [7.0, 10.0, 13.0, 6.0, 5.0, 11.0, 1.0, 9.0, 12.0, 0.0, 4.0, 8.0]}
      Indices:
        - {dtype: int64, shape: [2, 2, 3], values: [2, 2, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0]}
  - name: "top_k_v2 3"
    op: top_k_v2
    attrs: {k: 2, axis: 1, largest: false, sorted: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 3], values: [5.0, -1.0, 3.0, 11.0, 1.0, 8.0, 12.0, 0.0, 10.0, 7.0, 2.0, -4.0, 4.0, 9.0, -2.0, 6.0, -3.0, 13.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3], values: [5.0, -1.0, 3.0, 11.0, 0.0, 8.0, 4.0, -3.0, -4.0, 6.0, 2.0, -2.0]}
      Indices:
        - {dtype: int64, shape: [2, 2, 3], values: [0, 0, 0, 1, 2, 1, 1, 2, 0, 2, 0, 1]}
  - name: "top_k_v2 4"
    op: top_k_v2
    attrs: {k: 2, axis: -1, largest: true, sorted: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 3], values: [2.0, 8.0, 13.0, -2.0, 10.0, 0.0, 7.0, 9.0, -3.0, 11.0, 3.0, 4.0, 1.0, -1.0, 12.0, -4.0, 6.0, 5.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [13.0, 8.0, 10.0, 0.0, 9.0, 7.0, 11.0, 4.0, 12.0, 1.0, 6.0, 5.0]}
      Indices:
        - {dtype: int64, shape: [2, 3, 2], values: [2, 1, 1, 2, 1, 0, 0, 2, 2, 0, 1, 2]}
  - name: "top_k_v2 5"
    op: top_k_v2
    attrs: {k: 2, axis: -1, largest: false, sorted: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 3], values: [12.0, -3.0, 4.0, 10.0, -4.0, 8.0, 2.0, -1.0, 1.0, 13.0, 7.0, 11.0, -2.0, 0.0, 3.0, 5.0, 9.0, 6.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-3.0, 4.0, -4.0, 8.0, -1.0, 1.0, 7.0, 11.0, -2.0, 0.0, 5.0, 6.0]}
      Indices:
        - {dtype: int64, shape: [2, 3, 2], values: [1, 2, 1, 2, 1, 2, 1, 2, 0, 1, 0, 2]}
  - name: "top_k_v2 6"
    op: top_k_v2
    attrs: {k: 4}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [3.0, 2.0, -1.0, 0.0, -4.0, 1.0, -2.0, -3.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [3.0, 2.0, 0.0, -1.0, 1.0, -2.0, -3.0, -4.0]}
      Indices:
        - {dtype: int64, shape: [2, 4], values: [0, 1, 3, 2, 1, 2, 3, 0]}
  - name: "top_k_v2 7"
    op: top_k_v2
    attrs: {k: 4}
    inputs:
      X:
        - {dtype: float64, shape: [2, 4], values: [1.0, -4.0, -1.0, 3.0, 2.0, -2.0, 0.0, -3.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 4], values: [3.0, 1.0, -1.0, -4.0, 2.0, 0.0, -2.0, -3.0]}
      Indices:
        - {dtype: int64, shape: [2, 4], values: [3, 0, 2, 1, 0, 2, 1, 3]}
  - name: "top_k_v2 8"
    op: top_k_v2
    attrs: {k: 4}
    inputs:
      X:
        - {dtype: int32, shape: [2, 4], values: [3, 0, -2, -3, -4, 1, -1, 2]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 4], values: [3, 0, -2, -3, 2, 1, -1, -4]}
      Indices:
        - {dtype: int64, shape: [2, 4], values: [0, 1, 2, 3, 3, 1, 2, 0]}
  - name: "top_k_v2 9"
    op: top_k_v2
    attrs: {k: 4}
    inputs:
      X:
        - {dtype: int64, shape: [2, 4], values: [2, 1, 3, -1, -2, -4, 0, -3]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 4], values: [3, 2, 1, -1, 0, -2, -3, -4]}
      Indices:
        - {dtype: int64, shape: [2, 4], values: [2, 0, 1, 3, 2, 0, 3, 1]}
  - name: "top_k_v2 10"
    op: top_k_v2
    attrs: {k: 1, sorted: false}
    inputs:
      X:
        - {dtype: float32, shape: [40], values: [12.0, 10.0, 4.0, 6.0, 34.0, 14.0, 11.0, -1.0, 15.0, -3.0, 28.0, 30.0, 26.0, 17.0, -2.0, 16.0, -4.0, 21.0, 13.0, 23.0, 25.0, 7.0, 9.0, 24.0, 33.0, 1.0, 20.0, 0.0, 18.0, 2.0, 32.0, 31.0, 22.0, 8.0, 27.0, 5.0, 19.0, 3.0, 35.0, 29.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [35.0]}
      Indices:
        - {dtype: int64, shape: [1], values: [38]}
  - name: "top_k_v2 11"
    op: top_k_v2
    attrs: {k: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4], values: [2.0, -2.0, 3.0, 0.0, -1.0, -4.0, -3.0, 1.0]}
      K:
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [3.0, 2.0, 0.0, 1.0, -1.0, -3.0]}
      Indices:
        - {dtype: int64, shape: [2, 3], values: [2, 0, 3, 3, 0, 2]}
  - name: "top_k_v2 12"
    op: top_k_v2
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-4.0, -2.0, -3.0, 0.0, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [0.0]}
      Indices:
        - {dtype: int64, shape: [1], values: [3]}
  - name: "top_k_v2 13"
    op: top_k_v2
    attrs: {k: 1}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-4.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-4.0]}
      Indices:
        - {dtype: int64, shape: [], values: [0]}
  - name: "top_k_v2 14"
    op: top_k_v2
    attrs: {k: 4}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-3.0, -2.0, -4.0]}
    error: true
  - name: "top_k_v2 15"
    op: top_k_v2
    attrs: {k: 10, largest: true}
    inputs:
      X:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38]}
    outputs:
      Out:
        - {dtype: float32, shape: [10], values: [nan, inf, 3e+38, 100.0, 80.0, 1e-20, 0.0, -80.0, -200.0, -inf]}
      Indices:
        - {dtype: int64, shape: [10], values: [0, 1, 9, 7, 5, 4, 3, 6, 8, 2]}
  - name: "top_k_v2 16"
    op: top_k_v2
    attrs: {k: 10, largest: false}
    inputs:
      X:
        - {dtype: float32, shape: [10], values: [nan, inf, -inf, 0.0, 1e-20, 80.0, -80.0, 100.0, -200.0, 3e+38]}
    outputs:
      Out:
        - {dtype: float32, shape: [10], values: [-inf, -200.0, -80.0, 0.0, 1e-20, 80.0, 100.0, 3e+38, inf, nan]}
      Indices:
        - {dtype: int64, shape: [10], values: [2, 8, 6, 3, 4, 5, 7, 9, 1, 0]}
