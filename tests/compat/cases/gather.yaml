format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "gather 0"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-23.5, -23.0, 1.0, 4.0, -10.5]}
      Index:
        - {dtype: int32, shape: [6], values: [0, 4, 1, 1, 0, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [6], values: [-23.5, -10.5, -23.0, -23.0, -23.5, 1.0]}
  - name: "gather 1"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-23.5, -23.0, 1.0, 4.0, -10.5]}
      Index:
        - {dtype: int32, shape: [6], values: [0, 4, 1, 1, 0, 2]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [6], values: [-23.5, -10.5, -23.0, -23.0, -23.5, 1.0]}
  - name: "index_select 2"
    op: index_select
    attrs: {dim: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-23.5, -23.0, 1.0, 4.0, -10.5]}
      Index:
        - {dtype: int32, shape: [6], values: [0, 4, 1, 1, 0, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [6], values: [-23.5, -10.5, -23.0, -23.0, -23.5, 1.0]}
  - name: "index_select 3"
    op: index_select
    attrs: {dim: -1}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-23.5, -23.0, 1.0, 4.0, -10.5]}
      Index:
        - {dtype: int32, shape: [6], values: [0, 4, 1, 1, 0, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [6], values: [-23.5, -10.5, -23.0, -23.0, -23.5, 1.0]}
  - name: "index_select_grad 4"
    op: index_select_grad
    attrs: {dim: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-23.5, -23.0, 1.0, 4.0, -10.5]}
      Index:
        - {dtype: int32, shape: [6], values: [0, 4, 1, 1, 0, 2]}
      "Out@GRAD":
        - {dtype: float32, shape: [6], values: [-15.5, -8.0, -7.75, 21.0, -13.25, -20.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [5], values: [-28.75, 13.25, -20.5, 0.0, -8.0]}
  - name: "gather_grad 5"
    op: gather_grad
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [-23.5, -23.0, 1.0, 4.0, -10.5]}
      Index:
        - {dtype: int32, shape: [6], values: [0, 4, 1, 1, 0, 2]}
      "Out@GRAD":
        - {dtype: float32, shape: [6], values: [-15.5, -8.0, -7.75, 21.0, -13.25, -20.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [5], values: [-28.75, 13.25, -20.5, 0.0, -8.0]}
  - name: "gather 6"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [8.75, 2.0, 0.25, 13.0, 19.25]}
      Index:
        - {dtype: int64, shape: [2, 1], values: [4, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [19.25, 0.25]}
  - name: "gather 7"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [8.75, 2.0, 0.25, 13.0, 19.25]}
      Index:
        - {dtype: int64, shape: [2, 1], values: [4, 2]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [19.25, 0.25]}
  - name: "gather 8"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [15.0, 8.75, -1.75, 10.0, -13.25]}
      Index:
        - {dtype: int32, shape: [], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [10.0]}
  - name: "gather 9"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [5], values: [15.0, 8.75, -1.75, 10.0, -13.25]}
      Index:
        - {dtype: int32, shape: [], values: [3]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [10.0]}
  - name: "gather 10"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -1.75, -13.0, -20.25, -7.75, -19.25, 11.0]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 1, 0, 1, 3, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 3], values: [-1.75, -13.0, -20.25, 6.5, 11.0, -24.25, -5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -7.75, -19.25, 11.0, 6.5, 11.0, -24.25]}
  - name: "gather 11"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -1.75, -13.0, -20.25, -7.75, -19.25, 11.0]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 1, 0, 1, 3, 1]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 3], values: [-1.75, -13.0, -20.25, 6.5, 11.0, -24.25, -5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -7.75, -19.25, 11.0, 6.5, 11.0, -24.25]}
  - name: "index_select 12"
    op: index_select
    attrs: {dim: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -1.75, -13.0, -20.25, -7.75, -19.25, 11.0]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 1, 0, 1, 3, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 3], values: [-1.75, -13.0, -20.25, 6.5, 11.0, -24.25, -5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -7.75, -19.25, 11.0, 6.5, 11.0, -24.25]}
  - name: "index_select 13"
    op: index_select
    attrs: {dim: -2}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -1.75, -13.0, -20.25, -7.75, -19.25, 11.0]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 1, 0, 1, 3, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 3], values: [-1.75, -13.0, -20.25, 6.5, 11.0, -24.25, -5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -7.75, -19.25, 11.0, 6.5, 11.0, -24.25]}
  - name: "index_select_grad 14"
    op: index_select_grad
    attrs: {dim: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -1.75, -13.0, -20.25, -7.75, -19.25, 11.0]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 1, 0, 1, 3, 1]}
      "Out@GRAD":
        - {dtype: float32, shape: [6, 3], values: [13.75, 12.0, -7.25, 12.25, 7.0, -10.25, 15.5, -21.25, 6.75, 18.5, 2.25, 10.5, -8.25, 23.75, -2.0, -8.5, -9.25, 10.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [4, 3], values: [15.5, -21.25, 6.75, 22.25, 0.0, 10.5, 13.75, 12.0, -7.25, -8.25, 23.75, -2.0]}
  - name: "gather_grad 15"
    op: gather_grad
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-5.5, 5.5, 10.5, 6.5, 11.0, -24.25, -1.75, -13.0, -20.25, -7.75, -19.25, 11.0]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 1, 0, 1, 3, 1]}
      "Out@GRAD":
        - {dtype: float32, shape: [6, 3], values: [13.75, 12.0, -7.25, 12.25, 7.0, -10.25, 15.5, -21.25, 6.75, 18.5, 2.25, 10.5, -8.25, 23.75, -2.0, -8.5, -9.25, 10.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [4, 3], values: [15.5, -21.25, 6.75, 22.25, 0.0, 10.5, 13.75, 12.0, -7.25, -8.25, 23.75, -2.0]}
  - name: "gather 16"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [16.5, -6.25, -8.75, 16.0, 9.5, 9.5, -4.0, 1.25, 1.75, 5.5, -1.75, 15.5]}
      Index:
        - {dtype: int32, shape: [2, 1], values: [0, 3]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [16.5, -6.25, -8.75, 5.5, -1.75, 15.5]}
  - name: "gather 17"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [16.5, -6.25, -8.75, 16.0, 9.5, 9.5, -4.0, 1.25, 1.75, 5.5, -1.75, 15.5]}
      Index:
        - {dtype: int32, shape: [2, 1], values: [0, 3]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [16.5, -6.25, -8.75, 5.5, -1.75, 15.5]}
  - name: "gather 18"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [11.25, 16.0, -21.5, 18.25, 5.0, 2.75, -7.0, 19.5, -15.75, 21.5, 24.75, -1.0]}
      Index:
        - {dtype: int64, shape: [], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-7.0, 19.5, -15.75]}
  - name: "gather 19"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [11.25, 16.0, -21.5, 18.25, 5.0, 2.75, -7.0, 19.5, -15.75, 21.5, 24.75, -1.0]}
      Index:
        - {dtype: int64, shape: [], values: [2]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-7.0, 19.5, -15.75]}
  - name: "gather 20"
    op: gather
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [6.25, -12.25, -6.25, -9.25, -12.25, -18.25, 4.5, -15.0, 3.25, -17.0, 20.25, -15.25]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 0, 1, 1, 1, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [-6.25, 6.25, -12.25, -12.25, -12.25, -6.25, -18.25, -9.25, -12.25, -12.25, -12.25, -18.25, 3.25, 4.5, -15.0, -15.0, -15.0, 3.25, -15.25, -17.0, 20.25, 20.25, 20.25, -15.25]}
  - name: "gather 21"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [6.25, -12.25, -6.25, -9.25, -12.25, -18.25, 4.5, -15.0, 3.25, -17.0, 20.25, -15.25]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 0, 1, 1, 1, 2]}
      Axis:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [-6.25, 6.25, -12.25, -12.25, -12.25, -6.25, -18.25, -9.25, -12.25, -12.25, -12.25, -18.25, 3.25, 4.5, -15.0, -15.0, -15.0, 3.25, -15.25, -17.0, 20.25, 20.25, 20.25, -15.25]}
  - name: "index_select 22"
    op: index_select
    attrs: {dim: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [6.25, -12.25, -6.25, -9.25, -12.25, -18.25, 4.5, -15.0, 3.25, -17.0, 20.25, -15.25]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 0, 1, 1, 1, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [-6.25, 6.25, -12.25, -12.25, -12.25, -6.25, -18.25, -9.25, -12.25, -12.25, -12.25, -18.25, 3.25, 4.5, -15.0, -15.0, -15.0, 3.25, -15.25, -17.0, 20.25, 20.25, 20.25, -15.25]}
  - name: "index_select 23"
    op: index_select
    attrs: {dim: -1}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [6.25, -12.25, -6.25, -9.25, -12.25, -18.25, 4.5, -15.0, 3.25, -17.0, 20.25, -15.25]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 0, 1, 1, 1, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [-6.25, 6.25, -12.25, -12.25, -12.25, -6.25, -18.25, -9.25, -12.25, -12.25, -12.25, -18.25, 3.25, 4.5, -15.0, -15.0, -15.0, 3.25, -15.25, -17.0, 20.25, 20.25, 20.25, -15.25]}
  - name: "index_select_grad 24"
    op: index_select_grad
    attrs: {dim: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [6.25, -12.25, -6.25, -9.25, -12.25, -18.25, 4.5, -15.0, 3.25, -17.0, 20.25, -15.25]}
      Index:
        - {dtype: int64, shape: [6], values: [2, 0, 1, 1, 1, 2]}
      "Out@GRAD":
        - {dtype: float32, shape: [4, 6], values: [3.25, 1.5, 6.5, 3.75, 16.75, 5.75, 9.5, 7.25, 10.75, -7.5, -5.0, -12.0, 15.75, 8.0, 22.5, -13.25, -11.25, -13.0, 19.5, 19.5, 0.25, -8.5, -11.75, 22.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [4, 3], values: [1.5, 27.0, 9.0, 7.25, -1.75, -2.5, 8.0, -2.0, 2.75, 19.5, -20.0, 42.0]}
  - name: "gather 25"
    op: gather
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [13.5, 15.0, 9.75, 20.75, 0.75, 3.25, -3.0, 14.25, 19.75, 13.0, 21.25, 6.5]}
      Index:
        - {dtype: int64, shape: [2, 1], values: [1, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2], values: [15.0, 15.0, 0.75, 0.75, 14.25, 14.25, 21.25, 21.25]}
  - name: "gather 26"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [13.5, 15.0, 9.75, 20.75, 0.75, 3.25, -3.0, 14.25, 19.75, 13.0, 21.25, 6.5]}
      Index:
        - {dtype: int64, shape: [2, 1], values: [1, 1]}
      Axis:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2], values: [15.0, 15.0, 0.75, 0.75, 14.25, 14.25, 21.25, 21.25]}
  - name: "gather 27"
    op: gather
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [15.75, -19.5, 4.5, -12.25, 9.5, -3.5, 8.5, -20.0, -17.0, -19.75, -12.75, -24.5]}
      Index:
        - {dtype: int32, shape: [], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-19.5, 9.5, -20.0, -12.75]}
  - name: "gather 28"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [15.75, -19.5, 4.5, -12.25, 9.5, -3.5, 8.5, -20.0, -17.0, -19.75, -12.75, -24.5]}
      Index:
        - {dtype: int32, shape: [], values: [1]}
      Axis:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [4], values: [-19.5, 9.5, -20.0, -12.75]}
  - name: "gather 29"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
      Index:
        - {dtype: int32, shape: [6], values: [2, 2, 1, 0, 2, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 4, 2], values: [10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
  - name: "gather 30"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
      Index:
        - {dtype: int32, shape: [6], values: [2, 2, 1, 0, 2, 2]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 4, 2], values: [10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
  - name: "index_select 31"
    op: index_select
    attrs: {dim: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
      Index:
        - {dtype: int32, shape: [6], values: [2, 2, 1, 0, 2, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 4, 2], values: [10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
  - name: "index_select 32"
    op: index_select
    attrs: {dim: -3}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
      Index:
        - {dtype: int32, shape: [6], values: [2, 2, 1, 0, 2, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 4, 2], values: [10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
  - name: "index_select_grad 33"
    op: index_select_grad
    attrs: {dim: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
      Index:
        - {dtype: int32, shape: [6], values: [2, 2, 1, 0, 2, 2]}
      "Out@GRAD":
        - {dtype: float32, shape: [6, 4, 2], values: [-10.0, -21.75, -9.75, 16.25, -2.75, -17.5, -6.25, 0.75, -7.0, -21.25, 12.75, 4.25, 20.0, -15.5, -4.75, -16.5, -7.0, -10.5, -12.0, 22.0, -19.25, 11.25, -18.5, -20.25, -24.25, -21.25, 17.5, 3.25, -5.0, -20.5, -21.0, 21.25, -8.0, 16.25, 12.0, 20.75, 24.75, 0.75, 23.75, -15.75, -7.5, 1.25, 5.25, -3.75, -22.5, -20.5, 23.5, -8.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [3, 4, 2], values: [-24.25, -21.25, 17.5, 3.25, -5.0, -20.5, -21.0, 21.25, -7.0, -10.5, -12.0, 22.0, -19.25, 11.25, -18.5, -20.25, -32.5, -25.5, 20.25, 37.5, 19.5, -52.75, 36.25, -39.75]}
  - name: "gather_grad 34"
    op: gather_grad
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [0.5, 13.5, -9.75, 2.0, 14.0, 6.25, 4.5, 6.25, -16.75, 9.0, -3.75, -0.25, -12.5, 15.25, -22.5, -5.25, 10.25, 13.5, 12.75, -12.25, -20.5, -3.75, 13.5, 20.0]}
      Index:
        - {dtype: int32, shape: [6], values: [2, 2, 1, 0, 2, 2]}
      "Out@GRAD":
        - {dtype: float32, shape: [6, 4, 2], values: [-10.0, -21.75, -9.75, 16.25, -2.75, -17.5, -6.25, 0.75, -7.0, -21.25, 12.75, 4.25, 20.0, -15.5, -4.75, -16.5, -7.0, -10.5, -12.0, 22.0, -19.25, 11.25, -18.5, -20.25, -24.25, -21.25, 17.5, 3.25, -5.0, -20.5, -21.0, 21.25, -8.0, 16.25, 12.0, 20.75, 24.75, 0.75, 23.75, -15.75, -7.5, 1.25, 5.25, -3.75, -22.5, -20.5, 23.5, -8.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [3, 4, 2], values: [-24.25, -21.25, 17.5, 3.25, -5.0, -20.5, -21.0, 21.25, -7.0, -10.5, -12.0, 22.0, -19.25, 11.25, -18.5, -20.25, -32.5, -25.5, 20.25, 37.5, 19.5, -52.75, 36.25, -39.75]}
  - name: "gather 35"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [20.5, -9.0, 21.5, -25.0, -2.25, -5.25, -17.5, 23.25, 2.75, 7.25, 24.5, -23.0, -16.0, 5.75, -0.75, -7.75, -24.0, -12.5, 2.5, 24.0, -6.25, -8.75, 4.5, -12.75]}
      Index:
        - {dtype: int32, shape: [2, 1], values: [2, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 2], values: [-24.0, -12.5, 2.5, 24.0, -6.25, -8.75, 4.5, -12.75, -24.0, -12.5, 2.5, 24.0, -6.25, -8.75, 4.5, -12.75]}
  - name: "gather 36"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [20.5, -9.0, 21.5, -25.0, -2.25, -5.25, -17.5, 23.25, 2.75, 7.25, 24.5, -23.0, -16.0, 5.75, -0.75, -7.75, -24.0, -12.5, 2.5, 24.0, -6.25, -8.75, 4.5, -12.75]}
      Index:
        - {dtype: int32, shape: [2, 1], values: [2, 2]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 2], values: [-24.0, -12.5, 2.5, 24.0, -6.25, -8.75, 4.5, -12.75, -24.0, -12.5, 2.5, 24.0, -6.25, -8.75, 4.5, -12.75]}
  - name: "gather 37"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-16.5, 19.0, 7.0, -9.75, 18.5, -15.5, -7.75, 20.5, -20.5, -2.25, -2.25, 2.5, 22.25, -2.25, -21.75, -14.0, -12.25, -23.5, -10.5, -13.75, -4.5, 17.75, 9.25, -16.75]}
      Index:
        - {dtype: int32, shape: [], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2], values: [-12.25, -23.5, -10.5, -13.75, -4.5, 17.75, 9.25, -16.75]}
  - name: "gather 38"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-16.5, 19.0, 7.0, -9.75, 18.5, -15.5, -7.75, 20.5, -20.5, -2.25, -2.25, 2.5, 22.25, -2.25, -21.75, -14.0, -12.25, -23.5, -10.5, -13.75, -4.5, 17.75, 9.25, -16.75]}
      Index:
        - {dtype: int32, shape: [], values: [2]}
      Axis:
        - {dtype: int64, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2], values: [-12.25, -23.5, -10.5, -13.75, -4.5, 17.75, 9.25, -16.75]}
  - name: "gather 39"
    op: gather
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [11.0, -14.0, 7.75, 2.0, 7.5, -4.0, -8.75, -22.5, 22.5, -23.0, 10.0, -22.75, -0.5, 9.75, -11.25, 7.75, -11.25, -11.25, 22.5, -14.0, -14.0, -0.25, -9.5, -7.25]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 3, 3, 0, 0, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 6, 2], values: [11.0, -14.0, -8.75, -22.5, -8.75, -22.5, 11.0, -14.0, 11.0, -14.0, 7.5, -4.0, 22.5, -23.0, -11.25, 7.75, -11.25, 7.75, 22.5, -23.0, 22.5, -23.0, -0.5, 9.75, -11.25, -11.25, -9.5, -7.25, -9.5, -7.25, -11.25, -11.25, -11.25, -11.25, -14.0, -0.25]}
  - name: "gather 40"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [11.0, -14.0, 7.75, 2.0, 7.5, -4.0, -8.75, -22.5, 22.5, -23.0, 10.0, -22.75, -0.5, 9.75, -11.25, 7.75, -11.25, -11.25, 22.5, -14.0, -14.0, -0.25, -9.5, -7.25]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 3, 3, 0, 0, 2]}
      Axis:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 6, 2], values: [11.0, -14.0, -8.75, -22.5, -8.75, -22.5, 11.0, -14.0, 11.0, -14.0, 7.5, -4.0, 22.5, -23.0, -11.25, 7.75, -11.25, 7.75, 22.5, -23.0, 22.5, -23.0, -0.5, 9.75, -11.25, -11.25, -9.5, -7.25, -9.5, -7.25, -11.25, -11.25, -11.25, -11.25, -14.0, -0.25]}
  - name: "index_select 41"
    op: index_select
    attrs: {dim: 1}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [11.0, -14.0, 7.75, 2.0, 7.5, -4.0, -8.75, -22.5, 22.5, -23.0, 10.0, -22.75, -0.5, 9.75, -11.25, 7.75, -11.25, -11.25, 22.5, -14.0, -14.0, -0.25, -9.5, -7.25]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 3, 3, 0, 0, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 6, 2], values: [11.0, -14.0, -8.75, -22.5, -8.75, -22.5, 11.0, -14.0, 11.0, -14.0, 7.5, -4.0, 22.5, -23.0, -11.25, 7.75, -11.25, 7.75, 22.5, -23.0, 22.5, -23.0, -0.5, 9.75, -11.25, -11.25, -9.5, -7.25, -9.5, -7.25, -11.25, -11.25, -11.25, -11.25, -14.0, -0.25]}
  - name: "index_select 42"
    op: index_select
    attrs: {dim: -2}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [11.0, -14.0, 7.75, 2.0, 7.5, -4.0, -8.75, -22.5, 22.5, -23.0, 10.0, -22.75, -0.5, 9.75, -11.25, 7.75, -11.25, -11.25, 22.5, -14.0, -14.0, -0.25, -9.5, -7.25]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 3, 3, 0, 0, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 6, 2], values: [11.0, -14.0, -8.75, -22.5, -8.75, -22.5, 11.0, -14.0, 11.0, -14.0, 7.5, -4.0, 22.5, -23.0, -11.25, 7.75, -11.25, 7.75, 22.5, -23.0, 22.5, -23.0, -0.5, 9.75, -11.25, -11.25, -9.5, -7.25, -9.5, -7.25, -11.25, -11.25, -11.25, -11.25, -14.0, -0.25]}
  - name: "index_select_grad 43"
    op: index_select_grad
    attrs: {dim: 1}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [11.0, -14.0, 7.75, 2.0, 7.5, -4.0, -8.75, -22.5, 22.5, -23.0, 10.0, -22.75, -0.5, 9.75, -11.25, 7.75, -11.25, -11.25, 22.5, -14.0, -14.0, -0.25, -9.5, -7.25]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 3, 3, 0, 0, 2]}
      "Out@GRAD":
        - {dtype: float32, shape: [3, 6, 2], values: [-23.25, 7.5, -6.0, -15.0, -12.75, 2.75, -19.75, -2.75, -5.25, 10.5, -14.75, -23.0, 19.5, 16.0, -24.0, 24.75, -6.0, 15.75, -19.25, -22.25, -23.75, -23.25, 15.25, 6.0, 20.25, -16.5, 7.5, -6.5, 21.75, 14.0, 5.0, -3.25, 7.75, -23.75, 5.0, 3.75]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [3, 4, 2], values: [-48.25, 15.25, 0.0, 0.0, -14.75, -23.0, -18.75, -12.25, -23.5, -29.5, 0.0, 0.0, 15.25, 6.0, -30.0, 40.5, 33.0, -43.5, 0.0, 0.0, 5.0, 3.75, 29.25, 7.5]}
  - name: "gather 44"
    op: gather
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-17.75, 13.5, 5.5, 10.5, -16.25, -24.75, -3.25, 2.25, 7.25, -23.25, 13.75, -11.0, 5.25, 1.25, 7.5, -6.5, -22.0, -20.0, 14.0, -7.75, -7.0, 10.0, -19.75, -13.5]}
      Index:
        - {dtype: int64, shape: [2, 1], values: [3, 3]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 2], values: [-3.25, 2.25, -3.25, 2.25, 7.5, -6.5, 7.5, -6.5, -19.75, -13.5, -19.75, -13.5]}
  - name: "gather 45"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-17.75, 13.5, 5.5, 10.5, -16.25, -24.75, -3.25, 2.25, 7.25, -23.25, 13.75, -11.0, 5.25, 1.25, 7.5, -6.5, -22.0, -20.0, 14.0, -7.75, -7.0, 10.0, -19.75, -13.5]}
      Index:
        - {dtype: int64, shape: [2, 1], values: [3, 3]}
      Axis:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 2], values: [-3.25, 2.25, -3.25, 2.25, 7.5, -6.5, 7.5, -6.5, -19.75, -13.5, -19.75, -13.5]}
  - name: "gather 46"
    op: gather
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-5.0, 2.5, -23.25, -7.25, 17.25, 24.75, 13.75, -22.75, -18.25, 9.25, -16.75, 21.0, -3.0, -20.0, 7.0, -3.0, 18.75, -2.25, 1.25, 1.75, 23.0, -24.75, 8.5, -7.0]}
      Index:
        - {dtype: int64, shape: [], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [13.75, -22.75, 7.0, -3.0, 8.5, -7.0]}
  - name: "gather 47"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-5.0, 2.5, -23.25, -7.25, 17.25, 24.75, 13.75, -22.75, -18.25, 9.25, -16.75, 21.0, -3.0, -20.0, 7.0, -3.0, 18.75, -2.25, 1.25, 1.75, 23.0, -24.75, 8.5, -7.0]}
      Index:
        - {dtype: int64, shape: [], values: [3]}
      Axis:
        - {dtype: int64, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [13.75, -22.75, 7.0, -3.0, 8.5, -7.0]}
  - name: "gather 48"
    op: gather
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-1.25, -6.25, 12.5, 13.75, -0.5, 7.75, 19.5, 13.5, 22.5, -18.25, -2.25, 13.0, 24.25, -13.75, -18.0, 0.75, 11.0, -8.5, -2.75, -5.75, -18.75, -4.0, 14.25, -3.5]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 1, 0, 0, 0, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 6], values: [-1.25, -6.25, -1.25, -1.25, -1.25, -1.25, 12.5, 13.75, 12.5, 12.5, 12.5, 12.5, -0.5, 7.75, -0.5, -0.5, -0.5, -0.5, 19.5, 13.5, 19.5, 19.5, 19.5, 19.5, 22.5, -18.25, 22.5, 22.5, 22.5, 22.5, -2.25, 13.0, -2.25, -2.25, -2.25, -2.25, 24.25, -13.75, 24.25, 24.25, 24.25, 24.25, -18.0, 0.75, -18.0, -18.0, -18.0, -18.0, 11.0, -8.5, 11.0, 11.0, 11.0, 11.0, -2.75, -5.75, -2.75, -2.75, -2.75, -2.75, -18.75, -4.0, -18.75, -18.75, -18.75, -18.75, 14.25, -3.5, 14.25, 14.25, 14.25, 14.25]}
  - name: "gather 49"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-1.25, -6.25, 12.5, 13.75, -0.5, 7.75, 19.5, 13.5, 22.5, -18.25, -2.25, 13.0, 24.25, -13.75, -18.0, 0.75, 11.0, -8.5, -2.75, -5.75, -18.75, -4.0, 14.25, -3.5]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 1, 0, 0, 0, 0]}
      Axis:
        - {dtype: int64, shape: [1], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 6], values: [-1.25, -6.25, -1.25, -1.25, -1.25, -1.25, 12.5, 13.75, 12.5, 12.5, 12.5, 12.5, -0.5, 7.75, -0.5, -0.5, -0.5, -0.5, 19.5, 13.5, 19.5, 19.5, 19.5, 19.5, 22.5, -18.25, 22.5, 22.5, 22.5, 22.5, -2.25, 13.0, -2.25, -2.25, -2.25, -2.25, 24.25, -13.75, 24.25, 24.25, 24.25, 24.25, -18.0, 0.75, -18.0, -18.0, -18.0, -18.0, 11.0, -8.5, 11.0, 11.0, 11.0, 11.0, -2.75, -5.75, -2.75, -2.75, -2.75, -2.75, -18.75, -4.0, -18.75, -18.75, -18.75, -18.75, 14.25, -3.5, 14.25, 14.25, 14.25, 14.25]}
  - name: "index_select 50"
    op: index_select
    attrs: {dim: 2}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-1.25, -6.25, 12.5, 13.75, -0.5, 7.75, 19.5, 13.5, 22.5, -18.25, -2.25, 13.0, 24.25, -13.75, -18.0, 0.75, 11.0, -8.5, -2.75, -5.75, -18.75, -4.0, 14.25, -3.5]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 1, 0, 0, 0, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 6], values: [-1.25, -6.25, -1.25, -1.25, -1.25, -1.25, 12.5, 13.75, 12.5, 12.5, 12.5, 12.5, -0.5, 7.75, -0.5, -0.5, -0.5, -0.5, 19.5, 13.5, 19.5, 19.5, 19.5, 19.5, 22.5, -18.25, 22.5, 22.5, 22.5, 22.5, -2.25, 13.0, -2.25, -2.25, -2.25, -2.25, 24.25, -13.75, 24.25, 24.25, 24.25, 24.25, -18.0, 0.75, -18.0, -18.0, -18.0, -18.0, 11.0, -8.5, 11.0, 11.0, 11.0, 11.0, -2.75, -5.75, -2.75, -2.75, -2.75, -2.75, -18.75, -4.0, -18.75, -18.75, -18.75, -18.75, 14.25, -3.5, 14.25, 14.25, 14.25, 14.25]}
  - name: "index_select 51"
    op: index_select
    attrs: {dim: -1}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-1.25, -6.25, 12.5, 13.75, -0.5, 7.75, 19.5, 13.5, 22.5, -18.25, -2.25, 13.0, 24.25, -13.75, -18.0, 0.75, 11.0, -8.5, -2.75, -5.75, -18.75, -4.0, 14.25, -3.5]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 1, 0, 0, 0, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 6], values: [-1.25, -6.25, -1.25, -1.25, -1.25, -1.25, 12.5, 13.75, 12.5, 12.5, 12.5, 12.5, -0.5, 7.75, -0.5, -0.5, -0.5, -0.5, 19.5, 13.5, 19.5, 19.5, 19.5, 19.5, 22.5, -18.25, 22.5, 22.5, 22.5, 22.5, -2.25, 13.0, -2.25, -2.25, -2.25, -2.25, 24.25, -13.75, 24.25, 24.25, 24.25, 24.25, -18.0, 0.75, -18.0, -18.0, -18.0, -18.0, 11.0, -8.5, 11.0, 11.0, 11.0, 11.0, -2.75, -5.75, -2.75, -2.75, -2.75, -2.75, -18.75, -4.0, -18.75, -18.75, -18.75, -18.75, 14.25, -3.5, 14.25, 14.25, 14.25, 14.25]}
  - name: "index_select_grad 52"
    op: index_select_grad
    attrs: {dim: 2}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-1.25, -6.25, 12.5, 13.75, -0.5, 7.75, 19.5, 13.5, 22.5, -18.25, -2.25, 13.0, 24.25, -13.75, -18.0, 0.75, 11.0, -8.5, -2.75, -5.75, -18.75, -4.0, 14.25, -3.5]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 1, 0, 0, 0, 0]}
      "Out@GRAD":
        - {dtype: float32, shape: [3, 4, 6], values: [-22.5, 16.0, -20.0, 19.25, 10.5, -16.75, 3.25, 23.25, 12.75, 6.0, 8.25, -24.5, -9.25, -13.5, -17.75, 21.25, 17.25, 17.75, 16.0, 18.25, -21.5, -16.0, 0.5, 19.25, -10.25, 11.0, -20.0, -13.0, -20.0, -18.25, 11.0, 4.25, 23.25, 1.25, -15.0, 17.25, -12.25, 20.5, 24.5, 18.0, 20.0, 0.5, -19.0, -16.25, 8.25, -8.5, 11.25, 12.5, 12.75, 24.5, 5.25, -17.0, -22.75, -6.25, -15.25, 23.5, -23.0, -6.0, -3.75, -13.75, -7.25, -5.25, 16.0, 5.75, -2.0, 24.75, 6.75, 14.5, -6.25, 18.25, -0.5, -19.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [3, 4, 2], values: [-29.5, 16.0, 5.75, 23.25, 29.25, -13.5, -1.75, 18.25, -81.5, 11.0, 37.75, 4.25, 50.75, 20.5, 4.5, -16.25, -28.0, 24.5, -61.75, 23.5, 37.25, -5.25, -1.0, 14.5]}
  - name: "gather 53"
    op: gather
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-7.75, 6.25, -10.25, 0.5, -14.75, -14.0, 5.75, -2.0, -24.0, 15.0, -17.75, -12.75, -13.5, -3.5, 20.0, -23.0, -13.25, 21.25, 17.75, 8.5, 17.25, 15.25, -8.0, 21.5]}
      Index:
        - {dtype: int32, shape: [2, 1], values: [1, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 2], values: [6.25, 6.25, 0.5, 0.5, -14.0, -14.0, -2.0, -2.0, 15.0, 15.0, -12.75, -12.75, -3.5, -3.5, -23.0, -23.0, 21.25, 21.25, 8.5, 8.5, 15.25, 15.25, 21.5, 21.5]}
  - name: "gather 54"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [-7.75, 6.25, -10.25, 0.5, -14.75, -14.0, 5.75, -2.0, -24.0, 15.0, -17.75, -12.75, -13.5, -3.5, 20.0, -23.0, -13.25, 21.25, 17.75, 8.5, 17.25, 15.25, -8.0, 21.5]}
      Index:
        - {dtype: int32, shape: [2, 1], values: [1, 1]}
      Axis:
        - {dtype: int64, shape: [1], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 2], values: [6.25, 6.25, 0.5, 0.5, -14.0, -14.0, -2.0, -2.0, 15.0, 15.0, -12.75, -12.75, -3.5, -3.5, -23.0, -23.0, 21.25, 21.25, 8.5, 8.5, 15.25, 15.25, 21.5, 21.5]}
  - name: "gather 55"
    op: gather
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [12.0, -23.0, -24.0, -15.0, 5.5, 20.0, -12.0, -22.5, -8.5, -12.75, -6.25, 13.75, 4.5, -0.25, 0.5, 12.25, -9.5, -22.0, -13.25, -5.0, 19.75, 15.0, 22.75, 6.5]}
      Index:
        - {dtype: int32, shape: [], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4], values: [-23.0, -15.0, 20.0, -22.5, -12.75, 13.75, -0.25, 12.25, -22.0, -5.0, 15.0, 6.5]}
  - name: "gather 56"
    op: gather
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4, 2], values: [12.0, -23.0, -24.0, -15.0, 5.5, 20.0, -12.0, -22.5, -8.5, -12.75, -6.25, 13.75, 4.5, -0.25, 0.5, 12.25, -9.5, -22.0, -13.25, -5.0, 19.75, 15.0, 22.75, 6.5]}
      Index:
        - {dtype: int32, shape: [], values: [1]}
      Axis:
        - {dtype: int64, shape: [1], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4], values: [-23.0, -15.0, 20.0, -22.5, -12.75, 13.75, -0.25, 12.25, -22.0, -5.0, 15.0, 6.5]}
  - name: "gather_grad 57"
    op: gather_grad
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 4, 2], values: [-22.25, -0.75, 19.25, 11.5, 7.0, 1.0, -4.5, 22.5]}
      Index:
        - {dtype: int64, shape: [6], values: [0, 0, 2, 1, 0, 1]}
      "Out@GRAD":
        - {dtype: float32, shape: [1, 6, 2], values: [-9.75, -15.5, 5.5, -7.75, -3.75, -7.25, 20.0, 15.5, -21.0, 10.25, -16.0, -6.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [1, 4, 2], values: [-25.25, -13.0, 4.0, 9.0, -3.75, -7.25, 0.0, 0.0]}
  - name: "gather 58"
    op: gather
    inputs:
      X:
        - {dtype: float32, shape: [4, 2], values: [20.5, 7.25, 4.0, -5.75, 13.5, -23.0, 4.75, 11.25]}
      Index:
        - {dtype: int32, shape: [3], values: [0, 1, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [20.5, 7.25, 4.0, -5.75, 20.5, 7.25]}
  - name: "gather 59"
    op: gather
    inputs:
      X:
        - {dtype: float64, shape: [4, 2], values: [-18.5, -16.0, -8.0, 5.25, 5.25, 7.75, -16.25, 7.25]}
      Index:
        - {dtype: int32, shape: [3], values: [1, 1, 2]}
    outputs:
      Out:
        - {dtype: float64, shape: [3, 2], values: [-8.0, 5.25, -8.0, 5.25, 5.25, 7.75]}
  - name: "gather 60"
    op: gather
    inputs:
      X:
        - {dtype: int32, shape: [4, 2], values: [91, -53, 45, 0, -80, 38, -31, 40]}
      Index:
        - {dtype: int64, shape: [3], values: [0, 0, 2]}
    outputs:
      Out:
        - {dtype: int32, shape: [3, 2], values: [91, -53, 91, -53, -80, 38]}
  - name: "gather 61"
    op: gather
    inputs:
      X:
        - {dtype: int64, shape: [4, 2], values: [-5, 33, 37, -31, 84, -9, -12, -25]}
      Index:
        - {dtype: int64, shape: [3], values: [1, 1, 0]}
    outputs:
      Out:
        - {dtype: int64, shape: [3, 2], values: [37, -31, 37, -31, -5, 33]}
  - name: "gather 62"
    op: gather
    inputs:
      X:
        - {dtype: uint8, shape: [4, 2], values: [28, 21, 74, 39, 179, 251, 81, 84]}
      Index:
        - {dtype: int32, shape: [3], values: [0, 0, 0]}
    outputs:
      Out:
        - {dtype: uint8, shape: [3, 2], values: [28, 21, 28, 21, 28, 21]}
  - name: "gather 63"
    op: gather
    inputs:
      X:
        - {dtype: bfloat16, shape: [4, 2], values: [59.0, -76.0, -87.0, 66.0, 14.0, -87.0, -42.0, 74.0]}
      Index:
        - {dtype: int32, shape: [3], values: [0, 0, 2]}
    outputs:
      Out:
        - {dtype: bfloat16, shape: [3, 2], values: [59.0, -76.0, 59.0, -76.0, 14.0, -87.0]}
  - name: "gather 64"
    op: gather
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-4.25, -6.5, -6.5, 2.75, -24.25, 22.0, 8.0, -18.25, 23.5, 4.25, -6.25, 5.5]}
      Index:
        - {dtype: int32, shape: [0], values: []}
    outputs:
      Out:
        - {dtype: float32, shape: [0, 3], values: []}
  - name: "gather 65"
    op: gather
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-4.25, -6.5, -6.5, 2.75, -24.25, 22.0, 8.0, -18.25, 23.5, 4.25, -6.25, 5.5]}
      Index:
        - {dtype: int32, shape: [2], values: [1, 99]}
    error: true
  - name: "gather 66"
    op: gather
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-4.25, -6.5, -6.5, 2.75, -24.25, 22.0, 8.0, -18.25, 23.5, 4.25, -6.25, 5.5]}
      Index:
        - {dtype: int32, shape: [1], values: [3]}
    error: true
  - name: "gather 67"
    op: gather
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-4.25, -6.5, -6.5, 2.75, -24.25, 22.0, 8.0, -18.25, 23.5, 4.25, -6.25, 5.5]}
      Index:
        - {dtype: int32, shape: [2, 2], values: [0, 1, 3, 0]}
    error: true
  - name: "index_select 68"
    op: index_select
    attrs: {dim: 0}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-4.25, -6.5, -6.5, 2.75, -24.25, 22.0, 8.0, -18.25, 23.5, 4.25, -6.25, 5.5]}
      Index:
        - {dtype: int32, shape: [1], values: [4]}
    error: true
  - name: "index_select 69"
    op: index_select
    attrs: {dim: 2}
    inputs:
      X:
        - {dtype: float32, shape: [4, 3], values: [-4.25, -6.5, -6.5, 2.75, -24.25, 22.0, 8.0, -18.25, 23.5, 4.25, -6.25, 5.5]}
      Index:
        - {dtype: int32, shape: [1], values: [0]}
    error: true
