format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "gather_nd 0"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [2.0, -11.5, 22.0, -13.75, 0.0, -5.5, -15.5, -11.75, -10.5, -4.25, 24.5, -24.25]}
      Index:
        - {dtype: int32, shape: [2, 2], values: [1, 2, 0, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [24.5, -24.25, 22.0, -13.75]}
  - name: "gather_nd 1"
    op: gather_nd
    inputs:
      X:
        - {dtype: float64, shape: [2, 3, 2], values: [-19.5, -0.25, -20.25, -4.75, 6.25, 10.0, 14.0, 6.75, 7.5, 23.25, -6.0, -14.25]}
      Index:
        - {dtype: int32, shape: [2, 2], values: [1, 2, 0, 1]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2], values: [-6.0, -14.25, -20.25, -4.75]}
  - name: "gather_nd 2"
    op: gather_nd
    inputs:
      X:
        - {dtype: int32, shape: [2, 3, 2], values: [-53, -24, -47, 47, 1, -37, -2, 71, -73, 26, 90, 44]}
      Index:
        - {dtype: int32, shape: [2, 2], values: [1, 2, 0, 1]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 2], values: [90, 44, -47, 47]}
  - name: "gather_nd 3"
    op: gather_nd
    inputs:
      X:
        - {dtype: int64, shape: [2, 3, 2], values: [-27, 23, 37, 62, 52, -5, 38, 37, 76, 63, -69, 80]}
      Index:
        - {dtype: int32, shape: [2, 2], values: [1, 2, 0, 1]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2], values: [-69, 80, 37, 62]}
  - name: "gather_nd 4"
    op: gather_nd
    inputs:
      X:
        - {dtype: bool, shape: [2, 3, 2], values: [true, false, false, false, false, true, false, false, false, false, true, true]}
      Index:
        - {dtype: int32, shape: [2, 2], values: [1, 2, 0, 1]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 2], values: [true, true, false, false]}
  - name: "gather_nd 5"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-7.0, 19.5, -5.25, -17.75, 9.25, -18.75, 13.25, 21.25, 16.75, 24.5, 15.5, -7.0]}
      Index:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [13.25, 21.25, 16.75, 24.5, 15.5, -7.0]}
  - name: "gather_nd 6"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [7.25, -9.75, -12.0, 14.25, 7.0, -5.75, 14.0, -22.5, -5.0, -6.25, -11.5, 3.5]}
      Index:
        - {dtype: int64, shape: [3], values: [1, 2, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-11.5]}
  - name: "gather_nd 7"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [20.25, 12.75, 14.0, 3.0, -16.0, -23.25, -12.75, -24.0, -15.75, -19.75, 21.0, 5.25]}
      Index:
        - {dtype: int64, shape: [2, 1, 3], values: [0, 0, 1, 1, 2, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1], values: [12.75, 5.25]}
  - name: "gather_nd 8"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-4.75, 22.5, 12.25, 12.5, 17.0, 2.75, -10.5, -5.75, -6.5, -0.5, -1.5, 14.0]}
      Index:
        - {dtype: int64, shape: [3, 1], values: [1, 1, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 3, 2], values: [-10.5, -5.75, -6.5, -0.5, -1.5, 14.0, -10.5, -5.75, -6.5, -0.5, -1.5, 14.0, -4.75, 22.5, 12.25, 12.5, 17.0, 2.75]}
  - name: "gather_nd 9"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-19.75, -20.0, 1.0, -21.25, 17.25, 14.25, -3.5, -8.75, -19.25, 4.75, 6.5, 3.5]}
      Index:
        - {dtype: int64, shape: [2, 0], values: []}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [-19.75, -20.0, 1.0, -21.25, 17.25, 14.25, -3.5, -8.75, -19.25, 4.75, 6.5, 3.5, -19.75, -20.0, 1.0, -21.25, 17.25, 14.25, -3.5, -8.75, -19.25, 4.75, 6.5, 3.5]}
  - name: "gather_nd 10"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [17.25, 0.0, 10.25, -9.75, 19.0, 21.0, -20.75, -12.75, -24.0, 1.0, -23.5, -11.5]}
      Index:
        - {dtype: int64, shape: [1, 2], values: [0, 3]}
    error: true
  - name: "gather_nd 11"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-7.0, 18.0, -22.25, -17.25, -3.0, 23.0, -15.5, -25.0, -10.0, 10.0, -19.0, -15.75]}
      Index:
        - {dtype: int64, shape: [1, 2], values: [2, 0]}
    error: true
  - name: "gather_nd 12"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-5.25, -14.25, 1.0, 2.5, 23.75, -21.25, 5.5, 5.25, 17.5, 21.25, 2.75, -17.75]}
      Index:
        - {dtype: int64, shape: [1, 2], values: [0, -4]}
    error: true
  - name: "gather_nd 13"
    op: gather_nd
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-16.5, 23.25, -14.0, -22.0, -11.0, -17.75, -13.25, -13.0, 17.0, 20.75, 1.0, 4.5]}
      Index:
        - {dtype: int64, shape: [1, 4], values: [0, 0, 0, 0]}
    error: true
  - name: "lookup_table 14"
    op: lookup_table
    attrs: {is_sparse: true, remote_prefetch: true}
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [-18.25, 16.0, -8.0, -24.0, -15.25, 2.0, 21.75, 7.0]}
      Ids:
        - {dtype: int64, shape: [2, 2, 1], values: [3, 0, 1, 3]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 2], values: [21.75, 7.0, -18.25, 16.0, -8.0, -24.0, 21.75, 7.0]}
  - name: "lookup_table 15"
    op: lookup_table
    attrs: {padding_idx: 3}
    inputs:
      W:
        - {dtype: float64, shape: [4, 2], values: [-13.25, 5.0, 14.0, -1.0, 16.0, 15.0, 22.0, 10.75]}
      Ids:
        - {dtype: int64, shape: [2, 2, 1], values: [3, 0, 1, 3]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2, 2], values: [0.0, 0.0, -13.25, 5.0, 14.0, -1.0, 0.0, 0.0]}
  - name: "lookup_table 16"
    op: lookup_table
    attrs: {padding_idx: 9}
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [-21.25, 22.25, 1.0, 18.25, -20.25, 11.25, -19.75, -10.75]}
      Ids:
        - {dtype: int64, shape: [2, 1], values: [9, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [0.0, 0.0, 1.0, 18.25]}
  - name: "lookup_table 17"
    op: lookup_table
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [-21.0, 3.5, 15.25, -6.75, -1.0, -1.25, 6.75, 18.75]}
      Ids:
        - {dtype: int64, shape: [1, 1], values: [4]}
    error: true
  - name: "lookup_table 18"
    op: lookup_table
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [-14.75, -4.25, -8.5, 20.0, 16.75, -3.5, -18.75, 12.5]}
      Ids:
        - {dtype: int64, shape: [1, 1], values: [-2]}
    error: true
  - name: "lookup_table_v2 19"
    op: lookup_table_v2
    attrs: {is_sparse: true, remote_prefetch: true}
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [11.5, -14.25, 21.5, -11.25, -23.25, 15.5, 2.5, -18.25]}
      Ids:
        - {dtype: int64, shape: [1, 3], values: [3, 0, 3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 2], values: [2.5, -18.25, 11.5, -14.25, 2.5, -18.25]}
  - name: "lookup_table_v2 20"
    op: lookup_table_v2
    attrs: {padding_idx: 3}
    inputs:
      W:
        - {dtype: float64, shape: [4, 2], values: [10.5, -23.5, -5.0, -6.0, -8.0, -23.25, -24.25, 6.5]}
      Ids:
        - {dtype: int64, shape: [1, 3], values: [3, 0, 3]}
    outputs:
      Out:
        - {dtype: float64, shape: [1, 3, 2], values: [0.0, 0.0, 10.5, -23.5, 0.0, 0.0]}
  - name: "lookup_table_v2 21"
    op: lookup_table_v2
    attrs: {padding_idx: 9}
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [-9.5, 5.5, -13.25, 12.0, -24.25, -8.25, -9.25, -1.75]}
      Ids:
        - {dtype: int64, shape: [2, 1], values: [9, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [0.0, 0.0, -13.25, 12.0]}
  - name: "lookup_table_v2 22"
    op: lookup_table_v2
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [21.25, 24.5, -16.75, 5.5, 5.0, -2.75, -6.0, 5.5]}
      Ids:
        - {dtype: int64, shape: [1, 1], values: [4]}
    error: true
  - name: "lookup_table_v2 23"
    op: lookup_table_v2
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [17.75, 16.75, -8.0, -0.75, -15.25, -5.25, -14.75, -17.5]}
      Ids:
        - {dtype: int64, shape: [1, 1], values: [-2]}
    error: true
  - name: "lookup_table_v2 24"
    op: lookup_table_v2
    attrs: {padding_idx: 0}
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [-14.25, -16.0, -16.75, -11.5, -20.5, 3.5, 17.25, 1.75]}
      Ids:
        - {dtype: int32, shape: [2, 1], values: [2, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2], values: [-20.5, 3.5, 0.0, 0.0]}
  - name: "lookup_table_v2 25"
    op: lookup_table_v2
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [23.0, 7.5, -7.5, -17.5, -3.25, 17.0, -8.25, 9.0]}
      Ids:
        - {dtype: int64, shape: [], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [-3.25, 17.0]}
  - name: "lookup_table 26"
    op: lookup_table
    inputs:
      W:
        - {dtype: float32, shape: [4, 2], values: [-23.75, 7.0, 23.75, -16.5, -0.75, 17.75, -23.25, -6.0]}
      Ids:
        - {dtype: int64, shape: [1, 2], values: [1, 2]}
    error: true
