format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "unique 0"
    op: unique
    attrs: {dtype: 2}
    inputs:
      X:
        - {dtype: float32, shape: [14], values: [0.0, -0.25, -0.25, 0.5, -0.25, -0.25, 0.5, -0.5, 0.25, 0.75, -0.75, -0.75, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [7], values: [0.0, -0.25, 0.5, -0.5, 0.25, 0.75, -0.75]}
      Index:
        - {dtype: int32, shape: [14], values: [0, 1, 1, 2, 1, 1, 2, 3, 4, 5, 6, 6, 0, 0]}
  - name: "unique_with_counts 1"
    op: unique_with_counts
    attrs: {dtype: 2}
    inputs:
      X:
        - {dtype: float32, shape: [14], values: [0.0, -0.25, -0.25, 0.5, -0.25, -0.25, 0.5, -0.5, 0.25, 0.75, -0.75, -0.75, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [7], values: [0.0, -0.25, 0.5, -0.5, 0.25, 0.75, -0.75]}
      Index:
        - {dtype: int32, shape: [14], values: [0, 1, 1, 2, 1, 1, 2, 3, 4, 5, 6, 6, 0, 0]}
      Count:
        - {dtype: int32, shape: [7], values: [3, 4, 2, 1, 1, 1, 2]}
  - name: "unique 2"
    op: unique
    attrs: {is_sorted: true, dtype: 2, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: float32, shape: [3, 5], values: [0.75, -0.5, -0.75, -0.75, 0.0, -0.5, 0.5, -0.5, -0.25, 0.75, 0.25, 0.0, 0.75, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [7], values: [-0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75]}
      Indices:
        - {dtype: int32, shape: [7], values: [2, 1, 8, 4, 10, 6, 0]}
      Index:
        - {dtype: int32, shape: [15], values: [6, 1, 0, 0, 3, 1, 5, 1, 2, 6, 4, 3, 6, 2, 2]}
      Counts:
        - {dtype: int32, shape: [7], values: [2, 3, 3, 2, 1, 1, 3]}
  - name: "unique 3"
    op: unique
    attrs: {is_sorted: true, dtype: 2, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: float32, shape: [9, 2], values: [-0.25, -0.25, -0.25, 0.0, -0.25, 0.0, -0.25, -0.25, 0.0, -0.25, 0.0, -0.25, -0.25, -0.25, -0.25, -0.25, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [-0.25, -0.25, -0.25, 0.0, 0.0, -0.25]}
      Indices:
        - {dtype: int32, shape: [3], values: [0, 1, 4]}
      Index:
        - {dtype: int32, shape: [9], values: [0, 1, 1, 0, 2, 2, 0, 0, 0]}
      Counts:
        - {dtype: int32, shape: [3], values: [5, 2, 2]}
  - name: "unique 4"
    op: unique
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: float32, shape: [14], values: [-0.5, -0.5, 0.75, -0.5, -0.75, -0.75, 0.5, -0.75, 0.5, 0.5, -0.5, 0.0, 0.0, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [-0.5, 0.75, -0.75, 0.5, 0.0]}
      Index:
        - {dtype: int64, shape: [14], values: [0, 0, 1, 0, 2, 2, 3, 2, 3, 3, 0, 4, 4, 0]}
  - name: "unique_with_counts 5"
    op: unique_with_counts
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: float32, shape: [14], values: [-0.5, -0.5, 0.75, -0.5, -0.75, -0.75, 0.5, -0.75, 0.5, 0.5, -0.5, 0.0, 0.0, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [-0.5, 0.75, -0.75, 0.5, 0.0]}
      Index:
        - {dtype: int64, shape: [14], values: [0, 0, 1, 0, 2, 2, 3, 2, 3, 3, 0, 4, 4, 0]}
      Count:
        - {dtype: int64, shape: [5], values: [5, 1, 3, 3, 2]}
  - name: "unique 6"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: float32, shape: [3, 5], values: [0.5, 0.0, -0.25, 0.25, 0.5, 0.25, -0.25, -0.25, 0.25, 0.25, -0.5, -0.75, 0.0, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [6], values: [-0.75, -0.5, -0.25, 0.0, 0.25, 0.5]}
      Indices:
        - {dtype: int64, shape: [6], values: [11, 10, 2, 1, 3, 0]}
      Index:
        - {dtype: int64, shape: [15], values: [5, 3, 2, 4, 5, 4, 2, 2, 4, 4, 1, 0, 3, 2, 3]}
      Counts:
        - {dtype: int64, shape: [6], values: [1, 1, 4, 3, 4, 2]}
  - name: "unique 7"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: float32, shape: [9, 2], values: [0.0, 0.0, -0.25, 0.0, -0.25, 0.0, -0.25, 0.0, -0.25, -0.25, -0.25, 0.0, 0.0, 0.0, 0.0, 0.0, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [-0.25, -0.25, -0.25, 0.0, 0.0, 0.0]}
      Indices:
        - {dtype: int64, shape: [3], values: [4, 1, 0]}
      Index:
        - {dtype: int64, shape: [9], values: [2, 1, 1, 1, 0, 1, 2, 2, 1]}
      Counts:
        - {dtype: int64, shape: [3], values: [1, 5, 3]}
  - name: "unique 8"
    op: unique
    attrs: {dtype: 2}
    inputs:
      X:
        - {dtype: float64, shape: [14], values: [0.0, 0.0, 0.0, 0.0, -0.5, -0.5, -0.5, 0.0, 0.5, 0.75, 0.25, 0.0, -0.5, 0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [0.0, -0.5, 0.5, 0.75, 0.25]}
      Index:
        - {dtype: int32, shape: [14], values: [0, 0, 0, 0, 1, 1, 1, 0, 2, 3, 4, 0, 1, 2]}
  - name: "unique_with_counts 9"
    op: unique_with_counts
    attrs: {dtype: 2}
    inputs:
      X:
        - {dtype: float64, shape: [14], values: [0.0, 0.0, 0.0, 0.0, -0.5, -0.5, -0.5, 0.0, 0.5, 0.75, 0.25, 0.0, -0.5, 0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [5], values: [0.0, -0.5, 0.5, 0.75, 0.25]}
      Index:
        - {dtype: int32, shape: [14], values: [0, 0, 0, 0, 1, 1, 1, 0, 2, 3, 4, 0, 1, 2]}
      Count:
        - {dtype: int32, shape: [5], values: [6, 4, 2, 1, 1]}
  - name: "unique 10"
    op: unique
    attrs: {is_sorted: true, dtype: 2, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: float64, shape: [3, 5], values: [0.5, -0.5, 0.25, 0.5, 0.5, 0.25, 0.25, -0.5, -0.5, 0.0, 0.75, 0.25, -0.75, -0.5, -0.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [7], values: [-0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75]}
      Indices:
        - {dtype: int32, shape: [7], values: [12, 1, 14, 9, 2, 0, 10]}
      Index:
        - {dtype: int32, shape: [15], values: [5, 1, 4, 5, 5, 4, 4, 1, 1, 3, 6, 4, 0, 1, 2]}
      Counts:
        - {dtype: int32, shape: [7], values: [1, 4, 1, 1, 4, 3, 1]}
  - name: "unique 11"
    op: unique
    attrs: {is_sorted: true, dtype: 2, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: float64, shape: [9, 2], values: [0.0, 0.0, 0.0, -0.25, -0.25, 0.0, -0.25, -0.25, 0.0, 0.0, -0.25, 0.0, -0.25, -0.25, 0.0, -0.25, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [4, 2], values: [-0.25, -0.25, -0.25, 0.0, 0.0, -0.25, 0.0, 0.0]}
      Indices:
        - {dtype: int32, shape: [4], values: [3, 2, 1, 0]}
      Index:
        - {dtype: int32, shape: [9], values: [3, 2, 1, 0, 3, 1, 0, 2, 0]}
      Counts:
        - {dtype: int32, shape: [4], values: [3, 2, 2, 2]}
  - name: "unique 12"
    op: unique
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: float64, shape: [14], values: [0.0, 0.25, 0.25, -0.75, 0.25, -0.75, -0.75, 0.75, 0.75, 0.5, 0.25, -0.75, -0.5, 0.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [6], values: [0.0, 0.25, -0.75, 0.75, 0.5, -0.5]}
      Index:
        - {dtype: int64, shape: [14], values: [0, 1, 1, 2, 1, 2, 2, 3, 3, 4, 1, 2, 5, 3]}
  - name: "unique_with_counts 13"
    op: unique_with_counts
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: float64, shape: [14], values: [0.0, 0.25, 0.25, -0.75, 0.25, -0.75, -0.75, 0.75, 0.75, 0.5, 0.25, -0.75, -0.5, 0.75]}
    outputs:
      Out:
        - {dtype: float64, shape: [6], values: [0.0, 0.25, -0.75, 0.75, 0.5, -0.5]}
      Index:
        - {dtype: int64, shape: [14], values: [0, 1, 1, 2, 1, 2, 2, 3, 3, 4, 1, 2, 5, 3]}
      Count:
        - {dtype: int64, shape: [6], values: [1, 4, 4, 3, 1, 1]}
  - name: "unique 14"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: float64, shape: [3, 5], values: [-0.25, -0.75, -0.5, -0.25, 0.5, -0.25, 0.5, -0.5, 0.75, 0.25, -0.5, 0.25, -0.5, -0.25, 0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [6], values: [-0.75, -0.5, -0.25, 0.25, 0.5, 0.75]}
      Indices:
        - {dtype: int64, shape: [6], values: [1, 2, 0, 9, 4, 8]}
      Index:
        - {dtype: int64, shape: [15], values: [2, 0, 1, 2, 4, 2, 4, 1, 5, 3, 1, 3, 1, 2, 4]}
      Counts:
        - {dtype: int64, shape: [6], values: [1, 4, 4, 2, 3, 1]}
  - name: "unique 15"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: float64, shape: [9, 2], values: [-0.25, -0.25, 0.0, -0.25, 0.0, 0.0, 0.0, 0.0, 0.0, -0.25, -0.25, -0.25, 0.0, 0.0, 0.0, -0.25, 0.0, -0.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [3, 2], values: [-0.25, -0.25, 0.0, -0.25, 0.0, 0.0]}
      Indices:
        - {dtype: int64, shape: [3], values: [0, 1, 2]}
      Index:
        - {dtype: int64, shape: [9], values: [0, 1, 2, 2, 1, 0, 2, 1, 1]}
      Counts:
        - {dtype: int64, shape: [3], values: [2, 4, 3]}
  - name: "unique 16"
    op: unique
    attrs: {dtype: 2}
    inputs:
      X:
        - {dtype: int32, shape: [14], values: [-2, 2, -2, -1, 0, -1, -3, -3, 2, 0, -2, 1, 3, 3]}
    outputs:
      Out:
        - {dtype: int32, shape: [7], values: [-2, 2, -1, 0, -3, 1, 3]}
      Index:
        - {dtype: int32, shape: [14], values: [0, 1, 0, 2, 3, 2, 4, 4, 1, 3, 0, 5, 6, 6]}
  - name: "unique_with_counts 17"
    op: unique_with_counts
    attrs: {dtype: 2}
    inputs:
      X:
        - {dtype: int32, shape: [14], values: [-2, 2, -2, -1, 0, -1, -3, -3, 2, 0, -2, 1, 3, 3]}
    outputs:
      Out:
        - {dtype: int32, shape: [7], values: [-2, 2, -1, 0, -3, 1, 3]}
      Index:
        - {dtype: int32, shape: [14], values: [0, 1, 0, 2, 3, 2, 4, 4, 1, 3, 0, 5, 6, 6]}
      Count:
        - {dtype: int32, shape: [7], values: [3, 2, 2, 2, 2, 1, 2]}
  - name: "unique 18"
    op: unique
    attrs: {is_sorted: true, dtype: 2, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: int32, shape: [3, 5], values: [1, 3, -1, -1, 2, -2, -1, 2, 3, 3, -3, -3, 3, 0, -1]}
    outputs:
      Out:
        - {dtype: int32, shape: [7], values: [-3, -2, -1, 0, 1, 2, 3]}
      Indices:
        - {dtype: int32, shape: [7], values: [10, 5, 2, 13, 0, 4, 1]}
      Index:
        - {dtype: int32, shape: [15], values: [4, 6, 2, 2, 5, 1, 2, 5, 6, 6, 0, 0, 6, 3, 2]}
      Counts:
        - {dtype: int32, shape: [7], values: [2, 1, 4, 1, 1, 2, 4]}
  - name: "unique 19"
    op: unique
    attrs: {is_sorted: true, dtype: 2, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: int32, shape: [9, 2], values: [-1, -1, -1, 0, -1, 0, 0, 0, -1, 0, -1, -1, -1, -1, 0, 0, 0, -1]}
    outputs:
      Out:
        - {dtype: int32, shape: [4, 2], values: [-1, -1, -1, 0, 0, -1, 0, 0]}
      Indices:
        - {dtype: int32, shape: [4], values: [0, 1, 8, 3]}
      Index:
        - {dtype: int32, shape: [9], values: [0, 1, 1, 3, 1, 0, 0, 3, 2]}
      Counts:
        - {dtype: int32, shape: [4], values: [3, 3, 1, 2]}
  - name: "unique 20"
    op: unique
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: int32, shape: [14], values: [2, -3, -3, 1, -2, 2, -1, -2, -2, -3, 1, 0, 2, 1]}
    outputs:
      Out:
        - {dtype: int32, shape: [6], values: [2, -3, 1, -2, -1, 0]}
      Index:
        - {dtype: int64, shape: [14], values: [0, 1, 1, 2, 3, 0, 4, 3, 3, 1, 2, 5, 0, 2]}
  - name: "unique_with_counts 21"
    op: unique_with_counts
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: int32, shape: [14], values: [2, -3, -3, 1, -2, 2, -1, -2, -2, -3, 1, 0, 2, 1]}
    outputs:
      Out:
        - {dtype: int32, shape: [6], values: [2, -3, 1, -2, -1, 0]}
      Index:
        - {dtype: int64, shape: [14], values: [0, 1, 1, 2, 3, 0, 4, 3, 3, 1, 2, 5, 0, 2]}
      Count:
        - {dtype: int64, shape: [6], values: [3, 3, 3, 3, 1, 1]}
  - name: "unique 22"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: int32, shape: [3, 5], values: [1, 0, 3, 2, -2, 3, 3, -2, -2, -1, 0, 3, 1, 0, 0]}
    outputs:
      Out:
        - {dtype: int32, shape: [6], values: [-2, -1, 0, 1, 2, 3]}
      Indices:
        - {dtype: int64, shape: [6], values: [4, 9, 1, 0, 3, 2]}
      Index:
        - {dtype: int64, shape: [15], values: [3, 2, 5, 4, 0, 5, 5, 0, 0, 1, 2, 5, 3, 2, 2]}
      Counts:
        - {dtype: int64, shape: [6], values: [3, 1, 4, 2, 1, 4]}
  - name: "unique 23"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: int32, shape: [9, 2], values: [-1, 0, 0, -1, -1, -1, 0, 0, -1, 0, -1, 0, 0, -1, 0, -1, 0, -1]}
    outputs:
      Out:
        - {dtype: int32, shape: [4, 2], values: [-1, -1, -1, 0, 0, -1, 0, 0]}
      Indices:
        - {dtype: int64, shape: [4], values: [2, 0, 1, 3]}
      Index:
        - {dtype: int64, shape: [9], values: [1, 2, 0, 3, 1, 1, 2, 2, 2]}
      Counts:
        - {dtype: int64, shape: [4], values: [1, 3, 4, 1]}
  - name: "unique 24"
    op: unique
    attrs: {dtype: 2}
    inputs:
      X:
        - {dtype: int64, shape: [14], values: [-3, 2, 2, 0, 2, 3, 0, 0, 1, 3, 2, -1, 3, 2]}
    outputs:
      Out:
        - {dtype: int64, shape: [6], values: [-3, 2, 0, 3, 1, -1]}
      Index:
        - {dtype: int32, shape: [14], values: [0, 1, 1, 2, 1, 3, 2, 2, 4, 3, 1, 5, 3, 1]}
  - name: "unique_with_counts 25"
    op: unique_with_counts
    attrs: {dtype: 2}
    inputs:
      X:
        - {dtype: int64, shape: [14], values: [-3, 2, 2, 0, 2, 3, 0, 0, 1, 3, 2, -1, 3, 2]}
    outputs:
      Out:
        - {dtype: int64, shape: [6], values: [-3, 2, 0, 3, 1, -1]}
      Index:
        - {dtype: int32, shape: [14], values: [0, 1, 1, 2, 1, 3, 2, 2, 4, 3, 1, 5, 3, 1]}
      Count:
        - {dtype: int32, shape: [6], values: [1, 5, 3, 3, 1, 1]}
  - name: "unique 26"
    op: unique
    attrs: {is_sorted: true, dtype: 2, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: int64, shape: [3, 5], values: [2, 2, 0, 3, 0, -2, 0, 1, 0, -2, 0, -3, -3, 0, 1]}
    outputs:
      Out:
        - {dtype: int64, shape: [6], values: [-3, -2, 0, 1, 2, 3]}
      Indices:
        - {dtype: int32, shape: [6], values: [11, 5, 2, 7, 0, 3]}
      Index:
        - {dtype: int32, shape: [15], values: [4, 4, 2, 5, 2, 1, 2, 3, 2, 1, 2, 0, 0, 2, 3]}
      Counts:
        - {dtype: int32, shape: [6], values: [2, 2, 6, 2, 2, 1]}
  - name: "unique 27"
    op: unique
    attrs: {is_sorted: true, dtype: 2, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: int64, shape: [9, 2], values: [-1, 0, -1, 0, -1, 0, -1, -1, 0, 0, -1, 0, 0, 0, 0, -1, -1, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [4, 2], values: [-1, -1, -1, 0, 0, -1, 0, 0]}
      Indices:
        - {dtype: int32, shape: [4], values: [3, 0, 7, 4]}
      Index:
        - {dtype: int32, shape: [9], values: [1, 1, 1, 0, 3, 1, 3, 2, 0]}
      Counts:
        - {dtype: int32, shape: [4], values: [2, 4, 1, 2]}
  - name: "unique 28"
    op: unique
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: int64, shape: [14], values: [-1, 2, 3, 3, 1, 2, -1, 2, 0, -2, 2, -2, 2, -2]}
    outputs:
      Out:
        - {dtype: int64, shape: [6], values: [-1, 2, 3, 1, 0, -2]}
      Index:
        - {dtype: int64, shape: [14], values: [0, 1, 2, 2, 3, 1, 0, 1, 4, 5, 1, 5, 1, 5]}
  - name: "unique_with_counts 29"
    op: unique_with_counts
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: int64, shape: [14], values: [-1, 2, 3, 3, 1, 2, -1, 2, 0, -2, 2, -2, 2, -2]}
    outputs:
      Out:
        - {dtype: int64, shape: [6], values: [-1, 2, 3, 1, 0, -2]}
      Index:
        - {dtype: int64, shape: [14], values: [0, 1, 2, 2, 3, 1, 0, 1, 4, 5, 1, 5, 1, 5]}
      Count:
        - {dtype: int64, shape: [6], values: [2, 5, 2, 1, 1, 3]}
  - name: "unique 30"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: int64, shape: [3, 5], values: [1, 3, -1, 1, 0, 3, -3, 3, 0, 3, -2, -1, 0, 1, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [6], values: [-3, -2, -1, 0, 1, 3]}
      Indices:
        - {dtype: int64, shape: [6], values: [6, 10, 2, 4, 0, 1]}
      Index:
        - {dtype: int64, shape: [15], values: [4, 5, 2, 4, 3, 5, 0, 5, 3, 5, 1, 2, 3, 4, 2]}
      Counts:
        - {dtype: int64, shape: [6], values: [1, 1, 3, 3, 3, 4]}
  - name: "unique 31"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: int64, shape: [9, 2], values: [-1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, -1, 0, -1, 0, 0, -1, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [4, 2], values: [-1, -1, -1, 0, 0, -1, 0, 0]}
      Indices:
        - {dtype: int64, shape: [4], values: [0, 3, 5, 4]}
      Index:
        - {dtype: int64, shape: [9], values: [0, 0, 0, 1, 3, 2, 2, 3, 0]}
      Counts:
        - {dtype: int64, shape: [4], values: [4, 1, 2, 2]}
  - name: "unique 32"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: false, return_inverse: false, return_counts: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [-0.25, -0.25, -0.5, -0.25, 0.0, -0.25, 0.25, -0.5, -0.25, 0.0, 0.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-0.5, -0.25, 0.0, 0.25]}
  - name: "unique 33"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: false, return_inverse: false, return_counts: false, axis: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8], values: [-0.25, -0.25, -0.25, -0.25, 0.0, -0.25, -0.25, -0.25, -0.25, 0.0, 0.0, -0.25, 0.0, -0.25, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-0.25, -0.25, 0.0, -0.25, 0.0, 0.0]}
  - name: "unique 34"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: false, return_inverse: false, return_counts: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [-0.5, 0.0, 0.0, 0.25, 0.25, 0.5, -0.5, 0.25, -0.25, -0.5, -0.5, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [-0.5, -0.25, 0.0, 0.25, 0.5]}
      Counts:
        - {dtype: int64, shape: [5], values: [4, 1, 2, 4, 1]}
  - name: "unique 35"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: false, return_inverse: false, return_counts: true, axis: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8], values: [-0.25, -0.25, 0.0, -0.25, -0.25, 0.0, -0.25, 0.0, -0.25, -0.25, 0.0, 0.0, -0.25, 0.0, 0.0, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [-0.25, -0.25, 0.0, 0.0, -0.25, 0.0, -0.25, 0.0]}
      Counts:
        - {dtype: int64, shape: [4], values: [3, 2, 1, 2]}
  - name: "unique 36"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: false, return_inverse: true, return_counts: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [-0.25, -0.5, -0.25, -0.5, 0.25, -0.25, 0.0, 0.0, -0.25, 0.25, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-0.5, -0.25, 0.0, 0.25]}
      Index:
        - {dtype: int64, shape: [12], values: [1, 0, 1, 0, 3, 1, 2, 2, 1, 3, 1, 1]}
  - name: "unique 37"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: false, return_inverse: true, return_counts: false, axis: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8], values: [-0.25, -0.25, -0.25, 0.0, 0.0, -0.25, -0.25, 0.0, -0.25, -0.25, 0.0, -0.25, -0.25, -0.25, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [-0.25, -0.25, 0.0, 0.0, -0.25, 0.0, -0.25, 0.0]}
      Index:
        - {dtype: int64, shape: [8], values: [0, 0, 1, 2, 2, 0, 1, 3]}
  - name: "unique 38"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: false, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [0.0, 0.25, -0.5, 0.25, -0.25, -0.25, 0.25, -0.5, -0.5, -0.5, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-0.5, -0.25, 0.0, 0.25]}
      Index:
        - {dtype: int64, shape: [12], values: [2, 3, 0, 3, 1, 1, 3, 0, 0, 0, 1, 2]}
      Counts:
        - {dtype: int64, shape: [4], values: [4, 3, 2, 3]}
  - name: "unique 39"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: false, return_inverse: true, return_counts: true, axis: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8], values: [0.0, 0.0, 0.0, 0.0, 0.0, -0.25, 0.0, 0.0, -0.25, 0.0, -0.25, 0.0, -0.25, -0.25, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-0.25, 0.0, 0.0, -0.25, -0.25, 0.0]}
      Index:
        - {dtype: int64, shape: [8], values: [1, 2, 1, 2, 1, 0, 1, 1]}
      Counts:
        - {dtype: int64, shape: [3], values: [1, 5, 2]}
  - name: "unique 40"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: false, return_counts: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [0.0, -0.5, -0.5, -0.25, 0.25, -0.25, 0.5, 0.25, 0.25, 0.25, 0.0, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [-0.5, -0.25, 0.0, 0.25, 0.5]}
      Indices:
        - {dtype: int64, shape: [5], values: [1, 3, 0, 4, 6]}
  - name: "unique 41"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: false, return_counts: false, axis: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8], values: [0.0, -0.25, 0.0, 0.0, 0.0, 0.0, -0.25, 0.0, 0.0, 0.0, 0.0, -0.25, -0.25, -0.25, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [-0.25, -0.25, 0.0, 0.0, -0.25, 0.0, -0.25, 0.0]}
      Indices:
        - {dtype: int64, shape: [4], values: [6, 1, 3, 0]}
  - name: "unique 42"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: false, return_counts: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [0.5, 0.25, 0.25, -0.5, 0.5, 0.5, 0.0, 0.5, 0.25, -0.25, -0.25, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [-0.5, -0.25, 0.0, 0.25, 0.5]}
      Indices:
        - {dtype: int64, shape: [5], values: [3, 9, 6, 1, 0]}
      Counts:
        - {dtype: int64, shape: [5], values: [1, 2, 1, 4, 4]}
  - name: "unique 43"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: false, return_counts: true, axis: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8], values: [0.0, 0.0, -0.25, 0.0, 0.0, 0.0, -0.25, 0.0, 0.0, -0.25, -0.25, 0.0, 0.0, 0.0, -0.25, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-0.25, 0.0, 0.0, -0.25, -0.25, 0.0]}
      Indices:
        - {dtype: int64, shape: [3], values: [2, 1, 0]}
      Counts:
        - {dtype: int64, shape: [3], values: [2, 1, 5]}
  - name: "unique 44"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: false}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [-0.25, 0.0, -0.25, 0.5, -0.5, -0.5, 0.0, -0.25, -0.5, 0.0, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-0.5, -0.25, 0.0, 0.5]}
      Indices:
        - {dtype: int64, shape: [4], values: [4, 0, 1, 3]}
      Index:
        - {dtype: int64, shape: [12], values: [1, 2, 1, 3, 0, 0, 2, 1, 0, 2, 1, 1]}
  - name: "unique 45"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: false, axis: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8], values: [-0.25, -0.25, -0.25, 0.0, 0.0, -0.25, 0.0, -0.25, 0.0, -0.25, -0.25, 0.0, -0.25, -0.25, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [-0.25, -0.25, 0.0, 0.0, -0.25, 0.0, -0.25, 0.0]}
      Indices:
        - {dtype: int64, shape: [4], values: [1, 0, 4, 3]}
      Index:
        - {dtype: int64, shape: [8], values: [1, 0, 0, 3, 2, 0, 2, 0]}
  - name: "unique 46"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3], values: [0.0, -0.25, 0.5, 0.0, -0.25, 0.25, 0.5, 0.5, 0.25, 0.0, 0.5, -0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [5], values: [-0.5, -0.25, 0.0, 0.25, 0.5]}
      Indices:
        - {dtype: int64, shape: [5], values: [11, 1, 0, 5, 2]}
      Index:
        - {dtype: int64, shape: [12], values: [2, 1, 4, 2, 1, 3, 4, 4, 3, 2, 4, 0]}
      Counts:
        - {dtype: int64, shape: [5], values: [1, 2, 3, 2, 4]}
  - name: "unique 47"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8], values: [0.0, 0.0, -0.25, 0.0, 0.0, -0.25, -0.25, -0.25, -0.25, -0.25, -0.25, -0.25, -0.25, 0.0, -0.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-0.25, -0.25, 0.0, -0.25, 0.0, -0.25]}
      Indices:
        - {dtype: int64, shape: [3], values: [2, 5, 0]}
      Index:
        - {dtype: int64, shape: [8], values: [2, 2, 0, 2, 2, 1, 0, 0]}
      Counts:
        - {dtype: int64, shape: [3], values: [3, 1, 4]}
  - name: "unique 48"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [2]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 9], values: [0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, -1, -1, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, 0, -1, -1, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 5], values: [0, 0, 0, 0, 0, -1, -1, 0, -1, 0, -1, -1, -1, 0, 0, -1, 0, -1, -1, -1]}
      Indices:
        - {dtype: int64, shape: [5], values: [6, 5, 1, 0, 8]}
      Index:
        - {dtype: int64, shape: [9], values: [3, 2, 2, 2, 2, 1, 0, 2, 4]}
      Counts:
        - {dtype: int64, shape: [5], values: [1, 1, 5, 1, 1]}
  - name: "unique 49"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [2]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 9], values: [-1, -1, -1, -1, -1, -1, -1, 0, -1, -1, 0, -1, 0, 0, -1, -1, 0, -1, -1, 0, 0, -1, 0, -1, 0, -1, 0, -1, 0, -1, 0, -1, -1, 0, 0, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 7], values: [-1, -1, -1, -1, -1, -1, 0, -1, 0, -1, -1, 0, 0, 0, -1, -1, 0, 0, 0, 0, -1, -1, 0, -1, 0, -1, 0, 0]}
      Indices:
        - {dtype: int64, shape: [7], values: [0, 3, 2, 6, 4, 1, 7]}
      Index:
        - {dtype: int64, shape: [9], values: [0, 5, 2, 1, 4, 0, 3, 6, 2]}
      Counts:
        - {dtype: int64, shape: [7], values: [2, 1, 2, 1, 1, 1, 1]}
  - name: "unique 50"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [2]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 9], values: [0, 0, 0, 0, 0, 0, 0, -1, 0, -1, -1, 0, 0, 0, -1, -1, 0, -1, 0, -1, 0, 0, 0, 0, -1, -1, -1, 0, 0, 0, 0, 0, -1, 0, -1, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 5], values: [-1, 0, 0, 0, 0, 0, -1, -1, -1, 0, -1, -1, 0, 0, 0, -1, 0, -1, 0, 0]}
      Indices:
        - {dtype: int64, shape: [5], values: [7, 1, 5, 0, 2]}
      Index:
        - {dtype: int64, shape: [9], values: [3, 1, 4, 4, 4, 2, 1, 0, 1]}
      Counts:
        - {dtype: int64, shape: [5], values: [1, 3, 1, 1, 3]}
  - name: "unique 51"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [2]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 9], values: [-1, -1, -1, 0, 0, 0, 0, 0, -1, 0, -1, -1, 0, 0, -1, -1, -1, 0, 0, -1, 0, 0, 0, 0, -1, 0, 0, 0, -1, -1, 0, 0, -1, 0, -1, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 6], values: [-1, -1, -1, 0, 0, 0, -1, -1, 0, -1, -1, 0, -1, 0, 0, -1, 0, 0, -1, -1, 0, 0, -1, 0]}
      Indices:
        - {dtype: int64, shape: [6], values: [1, 2, 0, 6, 5, 3]}
      Index:
        - {dtype: int64, shape: [9], values: [2, 0, 1, 5, 5, 4, 3, 4, 2]}
      Counts:
        - {dtype: int64, shape: [6], values: [1, 1, 2, 1, 2, 2]}
  - name: "unique 52"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [-1]}
    inputs:
      X:
        - {dtype: int64, shape: [3, 2, 8], values: [-1, -1, 0, 0, 0, 0, 0, 0, 0, -1, 0, -1, -1, 0, 0, 0, -1, 0, 0, 0, -1, 0, 0, 0, -1, -1, -1, -1, 0, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [3, 2, 5], values: [-1, -1, 0, 0, 0, 0, -1, -1, -1, 0, -1, 0, -1, 0, 0, -1, -1, 0, -1, -1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1]}
      Indices:
        - {dtype: int64, shape: [5], values: [0, 1, 4, 3, 2]}
      Index:
        - {dtype: int64, shape: [8], values: [0, 1, 4, 3, 2, 4, 4, 4]}
      Counts:
        - {dtype: int64, shape: [5], values: [1, 1, 1, 1, 4]}
  - name: "unique 53"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [-1]}
    inputs:
      X:
        - {dtype: int64, shape: [3, 2, 8], values: [0, 0, -1, -1, 0, 0, 0, -1, 0, 0, -1, -1, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [3, 2, 4], values: [-1, -1, -1, 0, -1, -1, 0, 0, -1, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, -1, 0, 0]}
      Indices:
        - {dtype: int64, shape: [4], values: [2, 3, 7, 0]}
      Index:
        - {dtype: int64, shape: [8], values: [3, 3, 0, 1, 3, 3, 3, 2]}
      Counts:
        - {dtype: int64, shape: [4], values: [1, 1, 1, 5]}
  - name: "unique 54"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [-1]}
    inputs:
      X:
        - {dtype: int64, shape: [3, 2, 8], values: [-1, -1, -1, -1, -1, 0, 0, -1, 0, -1, -1, -1, -1, 0, -1, -1, 0, 0, 0, 0, 0, -1, -1, 0, 0, -1, -1, -1, -1, -1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, 0, 0, 0, 0, 0, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [3, 2, 5], values: [-1, -1, -1, 0, 0, -1, -1, 0, -1, 0, 0, 0, 0, -1, -1, -1, -1, 0, 0, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0]}
      Indices:
        - {dtype: int64, shape: [5], values: [1, 2, 0, 6, 5]}
      Index:
        - {dtype: int64, shape: [8], values: [2, 0, 1, 1, 1, 4, 3, 0]}
      Counts:
        - {dtype: int64, shape: [5], values: [2, 3, 1, 1, 1]}
  - name: "unique 55"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [-1]}
    inputs:
      X:
        - {dtype: int64, shape: [3, 2, 8], values: [0, 0, -1, 0, -1, 0, 0, 0, -1, -1, 0, 0, -1, 0, 0, 0, -1, -1, 0, 0, -1, -1, 0, -1, 0, 0, -1, -1, -1, -1, -1, 0, -1, -1, 0, 0, -1, -1, -1, 0, 0, 0, -1, -1, 0, 0, -1, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [3, 2, 7], values: [-1, -1, 0, 0, 0, 0, 0, -1, 0, -1, 0, 0, 0, 0, -1, 0, -1, -1, -1, 0, 0, -1, -1, 0, -1, 0, -1, -1, -1, 0, -1, -1, 0, -1, 0, 0, -1, 0, 0, 0, -1, -1]}
      Indices:
        - {dtype: int64, shape: [7], values: [4, 2, 0, 5, 7, 6, 3]}
      Index:
        - {dtype: int64, shape: [8], values: [2, 2, 1, 6, 0, 3, 5, 4]}
      Counts:
        - {dtype: int64, shape: [7], values: [1, 1, 2, 1, 1, 1, 1]}
  - name: "unique 56"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [1]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 9, 2], values: [0, 0, 0, -1, -1, 0, 0, 0, 0, 0, -1, 0, 0, -1, -1, 0, 0, 0, 0, 0, 0, -1, -1, 0, 0, 0, 0, -1, -1, -1, -1, 0, -1, 0, -1, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 7, 2], values: [-1, 0, -1, 0, 0, -1, 0, -1, 0, 0, 0, 0, 0, 0, -1, -1, -1, 0, -1, 0, 0, -1, -1, 0, 0, -1, 0, 0]}
      Indices:
        - {dtype: int64, shape: [7], values: [5, 2, 6, 1, 8, 4, 0]}
      Index:
        - {dtype: int64, shape: [9], values: [6, 3, 1, 6, 5, 0, 2, 1, 4]}
      Counts:
        - {dtype: int64, shape: [7], values: [1, 2, 1, 1, 1, 1, 2]}
  - name: "unique 57"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [1]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 9, 2], values: [-1, -1, -1, 0, 0, -1, 0, -1, 0, -1, 0, -1, -1, -1, -1, 0, -1, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, -1, 0, -1, -1, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5, 2], values: [-1, -1, -1, 0, -1, 0, -1, 0, 0, -1, 0, -1, -1, -1, -1, 0, 0, -1, -1, -1]}
      Indices:
        - {dtype: int64, shape: [5], values: [0, 1, 8, 7, 2]}
      Index:
        - {dtype: int64, shape: [9], values: [0, 1, 4, 4, 4, 4, 0, 3, 2]}
      Counts:
        - {dtype: int64, shape: [5], values: [2, 1, 1, 1, 4]}
  - name: "unique 58"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [1]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 9, 2], values: [-1, 0, 0, -1, -1, 0, -1, -1, 0, -1, 0, -1, 0, 0, -1, 0, -1, -1, 0, 0, 0, 0, 0, 0, -1, -1, 0, 0, 0, 0, 0, -1, -1, -1, 0, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 6, 2], values: [-1, -1, -1, -1, -1, 0, -1, 0, 0, -1, 0, 0, -1, -1, 0, -1, -1, -1, 0, 0, 0, 0, 0, -1]}
      Indices:
        - {dtype: int64, shape: [6], values: [3, 8, 7, 0, 1, 6]}
      Index:
        - {dtype: int64, shape: [9], values: [3, 4, 3, 0, 4, 4, 5, 2, 1]}
      Counts:
        - {dtype: int64, shape: [6], values: [1, 1, 1, 2, 3, 1]}
  - name: "unique 59"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [1]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 9, 2], values: [0, 0, -1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, 0, -1, 0, 0, -1, 0, -1, -1, -1, -1, -1, 0, -1, -1, -1, 0, 0, -1, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 5, 2], values: [-1, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, -1, -1, -1, 0, 0, -1]}
      Indices:
        - {dtype: int64, shape: [5], values: [1, 7, 3, 0, 5]}
      Index:
        - {dtype: int64, shape: [9], values: [3, 0, 0, 2, 2, 4, 2, 1, 2]}
      Counts:
        - {dtype: int64, shape: [5], values: [2, 1, 4, 1, 1]}
  - name: "unique 60"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [3]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 2, 7], values: [-1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, -1, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, -1, 0, 0, -1, 0, 0, -1, -1, 0, -1, 0, 0, 0, 0, -1, 0, -1, -1, -1, -1, -1, 0, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 2, 5], values: [-1, -1, -1, -1, -1, 0, -1, -1, 0, 0, -1, -1, 0, 0, -1, 0, -1, -1, 0, 0, -1, 0, 0, 0, 0, -1, -1, 0, -1, 0, -1, 0, -1, 0, 0, 0, -1, -1, -1, -1]}
      Indices:
        - {dtype: int64, shape: [5], values: [5, 4, 0, 1, 2]}
      Index:
        - {dtype: int64, shape: [7], values: [2, 3, 4, 4, 1, 0, 4]}
      Counts:
        - {dtype: int64, shape: [5], values: [1, 1, 1, 1, 3]}
  - name: "unique 61"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [3]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 2, 7], values: [0, 0, -1, -1, 0, -1, 0, 0, 0, 0, -1, -1, 0, -1, -1, -1, -1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 0, -1, 0, 0, -1, 0, 0, -1, 0, -1, -1, -1, 0, 0, -1, 0, -1, -1, 0, 0, 0, 0, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 2, 4], values: [-1, -1, 0, 0, -1, 0, -1, 0, 0, -1, 0, -1, 0, 0, 0, 0, -1, 0, -1, 0, 0, -1, 0, 0, 0, -1, 0, -1, 0, 0, 0, -1]}
      Indices:
        - {dtype: int64, shape: [4], values: [3, 2, 4, 0]}
      Index:
        - {dtype: int64, shape: [7], values: [3, 3, 1, 0, 2, 1, 2]}
      Counts:
        - {dtype: int64, shape: [4], values: [1, 2, 2, 2]}
  - name: "unique 62"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [3]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 2, 7], values: [0, -1, 0, -1, 0, 0, -1, 0, 0, 0, 0, 0, -1, -1, 0, -1, 0, 0, 0, -1, 0, -1, -1, -1, 0, -1, 0, -1, -1, 0, 0, -1, -1, -1, -1, -1, -1, 0, 0, -1, -1, -1, 0, 0, 0, -1, 0, -1, -1, -1, 0, -1, -1, -1, -1, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 2, 6], values: [-1, -1, -1, 0, 0, 0, -1, 0, 0, -1, 0, 0, 0, 0, -1, -1, 0, 0, -1, 0, -1, 0, -1, -1, -1, -1, 0, -1, -1, 0, -1, 0, -1, -1, -1, 0, -1, -1, 0, -1, 0, 0, 0, -1, 0, -1, -1, -1]}
      Indices:
        - {dtype: int64, shape: [6], values: [6, 3, 1, 5, 0, 2]}
      Index:
        - {dtype: int64, shape: [7], values: [4, 2, 5, 1, 4, 3, 0]}
      Counts:
        - {dtype: int64, shape: [6], values: [1, 1, 1, 1, 2, 1]}
  - name: "unique 63"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [3]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2, 2, 7], values: [0, -1, 0, 0, 0, 0, 0, 0, -1, -1, 0, -1, 0, 0, -1, -1, -1, 0, -1, -1, 0, -1, 0, 0, 0, 0, -1, 0, -1, 0, -1, -1, -1, -1, -1, -1, 0, -1, 0, -1, -1, 0, 0, -1, -1, -1, -1, 0, -1, 0, 0, 0, -1, 0, 0, -1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 2, 4], values: [-1, 0, 0, 0, -1, -1, 0, 0, -1, -1, -1, 0, 0, 0, -1, 0, 0, -1, -1, -1, 0, -1, -1, 0, -1, -1, 0, -1, 0, 0, 0, -1]}
      Indices:
        - {dtype: int64, shape: [4], values: [1, 2, 0, 3]}
      Index:
        - {dtype: int64, shape: [7], values: [2, 0, 1, 3, 1, 2, 3]}
      Counts:
        - {dtype: int64, shape: [4], values: [1, 2, 2, 2]}
  - name: "unique 64"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [23.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [23.75]}
      Indices:
        - {dtype: int64, shape: [1], values: [0]}
      Index:
        - {dtype: int64, shape: [1], values: [0]}
      Counts:
        - {dtype: int64, shape: [1], values: [1]}
  - name: "unique 65"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: float32, shape: [6], values: [0.25, 0.25, 0.25, 0.25, 0.0, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-0.25, 0.0, 0.25]}
      Indices:
        - {dtype: int64, shape: [3], values: [5, 4, 0]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 2, 2, 2, 1, 0]}
      Counts:
        - {dtype: int64, shape: [3], values: [1, 1, 4]}
  - name: "unique 66"
    op: unique
    attrs: {is_sorted: true, dtype: 3, return_index: true, return_inverse: true, return_counts: true, axis: [2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-24.25, -20.0, -22.25, -18.0, -7.25, 16.0]}
    error: true
  - name: "unique 67"
    op: unique
    attrs: {dtype: 3, is_sorted: false, return_counts: true, axis: [0]}
    inputs:
      X:
        - {dtype: int32, shape: [6], values: [2, 3, 3, 1, 5, 3]}
    outputs:
      Out:
        - {dtype: int32, shape: [4], values: [2, 3, 1, 5]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 1, 1, 2, 3, 1]}
  - name: "unique 68"
    op: unique
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: int32, shape: [0], values: []}
    outputs:
      Out:
        - {dtype: int32, shape: [0], values: []}
      Index:
        - {dtype: int64, shape: [0], values: []}
  - name: "unique 69"
    op: unique
    attrs: {dtype: 3}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-0.0, nan, 5.0, 0.0, nan]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-0.0, nan, 5.0, nan]}
      Index:
        - {dtype: int64, shape: [5], values: [0, 1, 2, 0, 3]}
