format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "transpose2 0"
    op: transpose2
    attrs: {axis: []}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-20.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-20.75]}
  - name: "transpose2 1"
    op: transpose2
    attrs: {axis: [0]}
    inputs:
      X:
        - {dtype: float32, shape: [3], values: [-19.0, 21.0, -11.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-19.0, 21.0, -11.5]}
      XShape:
        - {dtype: float32, shape: [0, 3], values: []}
  - name: "transpose2 2"
    op: transpose2
    attrs: {axis: [0, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-7.5, 0.5, -21.25, -9.75, -9.75, 6.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-7.5, 0.5, -21.25, -9.75, -9.75, 6.0]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3], values: []}
  - name: "transpose2 3"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [14.75, 11.75, -22.0, -2.75, 19.5, -21.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [14.75, -2.75, 11.75, 19.5, -22.0, -21.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3], values: []}
  - name: "transpose2 4"
    op: transpose2
    attrs: {axis: [0, 1, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [5.0, 9.5, -13.25, -24.25, -12.0, -19.0, 16.75, -12.0, -14.75, 23.25, -6.75, 0.5, -3.25, 22.5, -19.0, -22.25, -14.5, 18.75, -8.0, -17.75, -10.5, 0.75, -8.25, -19.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 4], values: [5.0, 9.5, -13.25, -24.25, -12.0, -19.0, 16.75, -12.0, -14.75, 23.25, -6.75, 0.5, -3.25, 22.5, -19.0, -22.25, -14.5, 18.75, -8.0, -17.75, -10.5, 0.75, -8.25, -19.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
  - name: "transpose 5"
    op: transpose
    attrs: {axis: [0, 1, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [5.0, 9.5, -13.25, -24.25, -12.0, -19.0, 16.75, -12.0, -14.75, 23.25, -6.75, 0.5, -3.25, 22.5, -19.0, -22.25, -14.5, 18.75, -8.0, -17.75, -10.5, 0.75, -8.25, -19.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 4], values: [5.0, 9.5, -13.25, -24.25, -12.0, -19.0, 16.75, -12.0, -14.75, 23.25, -6.75, 0.5, -3.25, 22.5, -19.0, -22.25, -14.5, 18.75, -8.0, -17.75, -10.5, 0.75, -8.25, -19.25]}
  - name: "transpose2_grad 6"
    op: transpose2_grad
    attrs: {axis: [0, 1, 2]}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [2, 3, 4], values: [5.0, 9.5, -13.25, -24.25, -12.0, -19.0, 16.75, -12.0, -14.75, 23.25, -6.75, 0.5, -3.25, 22.5, -19.0, -22.25, -14.5, 18.75, -8.0, -17.75, -10.5, 0.75, -8.25, -19.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3, 4], values: [5.0, 9.5, -13.25, -24.25, -12.0, -19.0, 16.75, -12.0, -14.75, 23.25, -6.75, 0.5, -3.25, 22.5, -19.0, -22.25, -14.5, 18.75, -8.0, -17.75, -10.5, 0.75, -8.25, -19.25]}
  - name: "transpose2 7"
    op: transpose2
    attrs: {axis: [0, 2, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [3.75, 4.0, -1.0, -5.75, -21.0, -24.0, 17.75, 14.75, 18.25, 3.0, 3.5, -23.0, 11.0, -16.75, -13.25, 20.25, -7.0, 19.75, -0.75, -17.0, 16.0, 5.25, -4.0, -21.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3], values: [3.75, -21.0, 18.25, 4.0, -24.0, 3.0, -1.0, 17.75, 3.5, -5.75, 14.75, -23.0, 11.0, -7.0, 16.0, -16.75, 19.75, 5.25, -13.25, -0.75, -4.0, 20.25, -17.0, -21.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
  - name: "transpose 8"
    op: transpose
    attrs: {axis: [0, 2, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [3.75, 4.0, -1.0, -5.75, -21.0, -24.0, 17.75, 14.75, 18.25, 3.0, 3.5, -23.0, 11.0, -16.75, -13.25, 20.25, -7.0, 19.75, -0.75, -17.0, 16.0, 5.25, -4.0, -21.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3], values: [3.75, -21.0, 18.25, 4.0, -24.0, 3.0, -1.0, 17.75, 3.5, -5.75, 14.75, -23.0, 11.0, -7.0, 16.0, -16.75, 19.75, 5.25, -13.25, -0.75, -4.0, 20.25, -17.0, -21.25]}
  - name: "transpose2_grad 9"
    op: transpose2_grad
    attrs: {axis: [0, 2, 1]}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [2, 4, 3], values: [3.75, -21.0, 18.25, 4.0, -24.0, 3.0, -1.0, 17.75, 3.5, -5.75, 14.75, -23.0, 11.0, -7.0, 16.0, -16.75, 19.75, 5.25, -13.25, -0.75, -4.0, 20.25, -17.0, -21.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3, 4], values: [3.75, 4.0, -1.0, -5.75, -21.0, -24.0, 17.75, 14.75, 18.25, 3.0, 3.5, -23.0, 11.0, -16.75, -13.25, 20.25, -7.0, 19.75, -0.75, -17.0, 16.0, 5.25, -4.0, -21.25]}
  - name: "transpose2 10"
    op: transpose2
    attrs: {axis: [1, 0, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [24.5, -10.25, 22.0, -14.75, 9.25, -2.0, -20.5, -11.75, 10.0, -19.25, -3.5, 15.25, 16.75, 17.5, -6.5, -2.25, 6.25, -22.75, -3.25, -24.25, -15.0, -13.75, 16.5, -3.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 4], values: [24.5, -10.25, 22.0, -14.75, 16.75, 17.5, -6.5, -2.25, 9.25, -2.0, -20.5, -11.75, 6.25, -22.75, -3.25, -24.25, 10.0, -19.25, -3.5, 15.25, -15.0, -13.75, 16.5, -3.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
  - name: "transpose 11"
    op: transpose
    attrs: {axis: [1, 0, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [24.5, -10.25, 22.0, -14.75, 9.25, -2.0, -20.5, -11.75, 10.0, -19.25, -3.5, 15.25, 16.75, 17.5, -6.5, -2.25, 6.25, -22.75, -3.25, -24.25, -15.0, -13.75, 16.5, -3.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 4], values: [24.5, -10.25, 22.0, -14.75, 16.75, 17.5, -6.5, -2.25, 9.25, -2.0, -20.5, -11.75, 6.25, -22.75, -3.25, -24.25, 10.0, -19.25, -3.5, 15.25, -15.0, -13.75, 16.5, -3.25]}
  - name: "transpose2_grad 12"
    op: transpose2_grad
    attrs: {axis: [1, 0, 2]}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [3, 2, 4], values: [24.5, -10.25, 22.0, -14.75, 16.75, 17.5, -6.5, -2.25, 9.25, -2.0, -20.5, -11.75, 6.25, -22.75, -3.25, -24.25, 10.0, -19.25, -3.5, 15.25, -15.0, -13.75, 16.5, -3.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3, 4], values: [24.5, -10.25, 22.0, -14.75, 9.25, -2.0, -20.5, -11.75, 10.0, -19.25, -3.5, 15.25, 16.75, 17.5, -6.5, -2.25, 6.25, -22.75, -3.25, -24.25, -15.0, -13.75, 16.5, -3.25]}
  - name: "transpose2 13"
    op: transpose2
    attrs: {axis: [1, 2, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [11.75, 22.5, 8.75, -13.0, -7.0, 17.5, -8.5, 15.25, -14.0, -17.0, -4.0, -5.75, 16.0, 16.0, 20.0, 18.5, 3.25, 0.75, 23.0, -12.25, -22.5, 13.5, -18.25, -5.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 2], values: [11.75, 16.0, 22.5, 16.0, 8.75, 20.0, -13.0, 18.5, -7.0, 3.25, 17.5, 0.75, -8.5, 23.0, 15.25, -12.25, -14.0, -22.5, -17.0, 13.5, -4.0, -18.25, -5.75, -5.0]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
  - name: "transpose 14"
    op: transpose
    attrs: {axis: [1, 2, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [11.75, 22.5, 8.75, -13.0, -7.0, 17.5, -8.5, 15.25, -14.0, -17.0, -4.0, -5.75, 16.0, 16.0, 20.0, 18.5, 3.25, 0.75, 23.0, -12.25, -22.5, 13.5, -18.25, -5.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 2], values: [11.75, 16.0, 22.5, 16.0, 8.75, 20.0, -13.0, 18.5, -7.0, 3.25, 17.5, 0.75, -8.5, 23.0, 15.25, -12.25, -14.0, -22.5, -17.0, 13.5, -4.0, -18.25, -5.75, -5.0]}
  - name: "transpose2_grad 15"
    op: transpose2_grad
    attrs: {axis: [1, 2, 0]}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [3, 4, 2], values: [11.75, 16.0, 22.5, 16.0, 8.75, 20.0, -13.0, 18.5, -7.0, 3.25, 17.5, 0.75, -8.5, 23.0, 15.25, -12.25, -14.0, -22.5, -17.0, 13.5, -4.0, -18.25, -5.75, -5.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3, 4], values: [11.75, 22.5, 8.75, -13.0, -7.0, 17.5, -8.5, 15.25, -14.0, -17.0, -4.0, -5.75, 16.0, 16.0, 20.0, 18.5, 3.25, 0.75, 23.0, -12.25, -22.5, 13.5, -18.25, -5.0]}
  - name: "transpose2 16"
    op: transpose2
    attrs: {axis: [2, 0, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [23.25, -0.5, 11.75, 4.25, -7.5, 3.5, -10.75, 4.5, -16.0, -5.5, 14.0, -8.25, 9.25, -15.75, -3.25, -16.25, -15.5, 7.0, -20.25, -12.0, -8.75, -14.25, 8.5, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2, 3], values: [23.25, -7.5, -16.0, 9.25, -15.5, -8.75, -0.5, 3.5, -5.5, -15.75, 7.0, -14.25, 11.75, -10.75, 14.0, -3.25, -20.25, 8.5, 4.25, 4.5, -8.25, -16.25, -12.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
  - name: "transpose 17"
    op: transpose
    attrs: {axis: [2, 0, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [23.25, -0.5, 11.75, 4.25, -7.5, 3.5, -10.75, 4.5, -16.0, -5.5, 14.0, -8.25, 9.25, -15.75, -3.25, -16.25, -15.5, 7.0, -20.25, -12.0, -8.75, -14.25, 8.5, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2, 3], values: [23.25, -7.5, -16.0, 9.25, -15.5, -8.75, -0.5, 3.5, -5.5, -15.75, 7.0, -14.25, 11.75, -10.75, 14.0, -3.25, -20.25, 8.5, 4.25, 4.5, -8.25, -16.25, -12.0, 12.75]}
  - name: "transpose2_grad 18"
    op: transpose2_grad
    attrs: {axis: [2, 0, 1]}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [4, 2, 3], values: [23.25, -7.5, -16.0, 9.25, -15.5, -8.75, -0.5, 3.5, -5.5, -15.75, 7.0, -14.25, 11.75, -10.75, 14.0, -3.25, -20.25, 8.5, 4.25, 4.5, -8.25, -16.25, -12.0, 12.75]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3, 4], values: [23.25, -0.5, 11.75, 4.25, -7.5, 3.5, -10.75, 4.5, -16.0, -5.5, 14.0, -8.25, 9.25, -15.75, -3.25, -16.25, -15.5, 7.0, -20.25, -12.0, -8.75, -14.25, 8.5, 12.75]}
  - name: "transpose2 19"
    op: transpose2
    attrs: {axis: [2, 1, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [-13.75, -5.0, -18.25, -7.75, -1.0, 22.25, -2.75, 8.25, -13.0, 17.25, -1.75, 23.25, 6.75, 16.75, 10.75, 11.5, -19.75, 21.0, 1.75, 18.25, -16.5, 10.0, -1.75, 11.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 3, 2], values: [-13.75, 6.75, -1.0, -19.75, -13.0, -16.5, -5.0, 16.75, 22.25, 21.0, 17.25, 10.0, -18.25, 10.75, -2.75, 1.75, -1.75, -1.75, -7.75, 11.5, 8.25, 18.25, 23.25, 11.0]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
  - name: "transpose 20"
    op: transpose
    attrs: {axis: [2, 1, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 4], values: [-13.75, -5.0, -18.25, -7.75, -1.0, 22.25, -2.75, 8.25, -13.0, 17.25, -1.75, 23.25, 6.75, 16.75, 10.75, 11.5, -19.75, 21.0, 1.75, 18.25, -16.5, 10.0, -1.75, 11.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 3, 2], values: [-13.75, 6.75, -1.0, -19.75, -13.0, -16.5, -5.0, 16.75, 22.25, 21.0, 17.25, 10.0, -18.25, 10.75, -2.75, 1.75, -1.75, -1.75, -7.75, 11.5, 8.25, 18.25, 23.25, 11.0]}
  - name: "transpose2_grad 21"
    op: transpose2_grad
    attrs: {axis: [2, 1, 0]}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 4], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [4, 3, 2], values: [-13.75, 6.75, -1.0, -19.75, -13.0, -16.5, -5.0, 16.75, 22.25, 21.0, 17.25, 10.0, -18.25, 10.75, -2.75, 1.75, -1.75, -1.75, -7.75, 11.5, 8.25, 18.25, 23.25, 11.0]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3, 4], values: [-13.75, -5.0, -18.25, -7.75, -1.0, 22.25, -2.75, 8.25, -13.0, 17.25, -1.75, 23.25, 6.75, 16.75, 10.75, 11.5, -19.75, 21.0, 1.75, 18.25, -16.5, 10.0, -1.75, 11.0]}
  - name: "transpose2 22"
    op: transpose2
    attrs: {axis: [0, 1, 2, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [24.25, 6.25, -14.25, -10.75, 3.75, -9.75, -7.75, 18.25, 12.25, -14.0, -4.5, -16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [24.25, 6.25, -14.25, -10.75, 3.75, -9.75, -7.75, 18.25, 12.25, -14.0, -4.5, -16.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 23"
    op: transpose2
    attrs: {axis: [0, 1, 3, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-10.25, 4.75, 10.25, -19.5, 22.25, -13.5, -9.5, 2.5, 4.75, -18.5, -24.5, 14.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [-10.25, 10.25, 22.25, 4.75, -19.5, -13.5, -9.5, 4.75, -24.5, 2.5, -18.5, 14.0]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 24"
    op: transpose2
    attrs: {axis: [0, 2, 1, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-4.25, 11.5, -13.0, -2.5, -24.5, 12.0, -4.5, 21.25, 6.25, -10.0, -0.75, 1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.25, 11.5, -13.0, -2.5, -24.5, 12.0, -4.5, 21.25, 6.25, -10.0, -0.75, 1.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 25"
    op: transpose2
    attrs: {axis: [0, 2, 3, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-7.0, 1.5, -15.5, -19.75, -10.75, 20.5, 11.5, -1.0, 17.0, 20.25, -24.25, -23.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 1], values: [-7.0, 1.5, -15.5, -19.75, -10.75, 20.5, 11.5, -1.0, 17.0, 20.25, -24.25, -23.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 26"
    op: transpose2
    attrs: {axis: [0, 3, 1, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-12.75, -12.25, -5.0, 5.25, 2.0, -20.5, -5.0, -6.5, 17.75, 7.75, -16.75, -7.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 1, 3], values: [-12.75, -5.0, 2.0, -12.25, 5.25, -20.5, -5.0, 17.75, -16.75, -6.5, 7.75, -7.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 27"
    op: transpose2
    attrs: {axis: [0, 3, 2, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [22.75, 17.25, 13.0, -24.5, 13.5, 19.5, 4.75, -13.25, 3.0, -15.5, -7.25, 6.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3, 1], values: [22.75, 13.0, 13.5, 17.25, -24.5, 19.5, 4.75, 3.0, -7.25, -13.25, -15.5, 6.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 28"
    op: transpose2
    attrs: {axis: [1, 0, 2, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [2.5, -18.75, -5.5, -17.75, -4.0, -22.75, 11.25, 22.75, -17.25, -7.25, -4.5, -18.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2, 3, 2], values: [2.5, -18.75, -5.5, -17.75, -4.0, -22.75, 11.25, 22.75, -17.25, -7.25, -4.5, -18.0]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 29"
    op: transpose2
    attrs: {axis: [1, 0, 3, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [6.75, -24.5, 14.25, 12.75, -0.5, 8.0, -8.25, -4.5, -22.75, -16.75, 13.0, -15.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2, 2, 3], values: [6.75, 14.25, -0.5, -24.5, 12.75, 8.0, -8.25, -22.75, 13.0, -4.5, -16.75, -15.0]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 30"
    op: transpose2
    attrs: {axis: [1, 2, 0, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [12.75, -9.0, 16.5, 14.5, 24.25, 7.75, -14.0, 17.5, 10.5, 7.0, 14.5, 19.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 2, 2], values: [12.75, -9.0, -14.0, 17.5, 16.5, 14.5, 10.5, 7.0, 24.25, 7.75, 14.5, 19.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 31"
    op: transpose2
    attrs: {axis: [1, 2, 3, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-7.25, -7.0, -3.25, -20.75, -12.0, -10.75, 18.25, 7.5, 14.25, 2.5, -7.25, 12.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 2, 2], values: [-7.25, 18.25, -7.0, 7.5, -3.25, 14.25, -20.75, 2.5, -12.0, -7.25, -10.75, 12.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 32"
    op: transpose2
    attrs: {axis: [1, 3, 0, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [5.75, -12.25, 12.0, -0.25, -13.75, 22.25, -2.0, -5.75, 2.5, 19.75, 4.25, -22.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2, 2, 3], values: [5.75, 12.0, -13.75, -2.0, 2.5, 4.25, -12.25, -0.25, 22.25, -5.75, 19.75, -22.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 33"
    op: transpose2
    attrs: {axis: [1, 3, 2, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-21.25, 12.25, -17.0, -2.5, -14.25, 17.25, -3.25, -13.5, -2.25, -3.25, 20.0, 16.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2, 3, 2], values: [-21.25, -3.25, -17.0, -2.25, -14.25, 20.0, 12.25, -13.5, -2.5, -3.25, 17.25, 16.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 34"
    op: transpose2
    attrs: {axis: [2, 0, 1, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [18.25, 17.5, 15.75, -9.75, 17.75, -9.75, -17.5, -22.75, -14.25, 14.5, 22.0, -15.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 1, 2], values: [18.25, 17.5, -17.5, -22.75, 15.75, -9.75, -14.25, 14.5, 17.75, -9.75, 22.0, -15.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 35"
    op: transpose2
    attrs: {axis: [2, 0, 3, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-1.5, 11.0, 14.0, 19.0, 20.75, -6.75, 24.75, 11.0, -6.5, 7.0, -16.75, 6.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 2, 1], values: [-1.5, 11.0, 24.75, 11.0, 14.0, 19.0, -6.5, 7.0, 20.75, -6.75, -16.75, 6.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 36"
    op: transpose2
    attrs: {axis: [2, 1, 0, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-0.25, -6.75, -1.0, 17.5, 20.25, 7.5, -7.25, 16.25, -16.0, 20.75, 4.25, -20.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 2, 2], values: [-0.25, -6.75, -7.25, 16.25, -1.0, 17.5, -16.0, 20.75, 20.25, 7.5, 4.25, -20.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 37"
    op: transpose2
    attrs: {axis: [2, 1, 3, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [8.25, -21.75, -23.25, 9.0, -23.0, 5.25, -15.25, 16.5, 2.0, 2.25, -24.25, 13.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 2, 2], values: [8.25, -15.25, -21.75, 16.5, -23.25, 2.0, 9.0, 2.25, -23.0, -24.25, 5.25, 13.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 38"
    op: transpose2
    attrs: {axis: [2, 3, 0, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [8.25, -0.75, -13.5, -15.0, -13.75, -24.75, 21.25, -15.5, -6.25, -16.5, -6.0, -3.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 2, 1], values: [8.25, 21.25, -0.75, -15.5, -13.5, -6.25, -15.0, -16.5, -13.75, -6.0, -24.75, -3.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 39"
    op: transpose2
    attrs: {axis: [2, 3, 1, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-21.5, -12.75, -12.5, 18.25, -1.75, -20.75, 13.75, -0.75, 15.75, 20.75, 2.0, -10.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 1, 2], values: [-21.5, 13.75, -12.75, -0.75, -12.5, 15.75, 18.25, 20.75, -1.75, 2.0, -20.75, -10.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 40"
    op: transpose2
    attrs: {axis: [3, 0, 1, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [19.25, -8.0, -8.25, -2.25, 16.25, -1.5, 6.25, 1.0, 11.0, 17.5, 0.75, -15.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 1, 3], values: [19.25, -8.25, 16.25, 6.25, 11.0, 0.75, -8.0, -2.25, -1.5, 1.0, 17.5, -15.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 41"
    op: transpose2
    attrs: {axis: [3, 0, 2, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [19.25, 20.25, -1.25, 0.25, -22.5, -5.25, 1.0, -24.5, -15.5, -20.25, 15.0, 6.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3, 1], values: [19.25, -1.25, -22.5, 1.0, -15.5, 15.0, 20.25, 0.25, -5.25, -24.5, -20.25, 6.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 42"
    op: transpose2
    attrs: {axis: [3, 1, 0, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [11.0, 24.5, -24.25, -19.5, 3.75, 4.0, 0.25, 2.0, -19.5, -15.0, -22.0, -13.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 2, 3], values: [11.0, -24.25, 3.75, 0.25, -19.5, -22.0, 24.5, -19.5, 4.0, 2.0, -15.0, -13.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 43"
    op: transpose2
    attrs: {axis: [3, 1, 2, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [9.75, -6.75, 9.0, 20.25, -21.25, 5.5, -8.25, -22.5, -2.5, 18.5, 10.5, -8.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [9.75, -8.25, 9.0, -2.5, -21.25, 10.5, -6.75, -22.5, 20.25, 18.5, 5.5, -8.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 44"
    op: transpose2
    attrs: {axis: [3, 2, 0, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [-3.5, 8.0, 12.5, -10.5, 23.25, 18.75, 16.25, 21.75, 8.0, -12.5, -0.75, -5.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 1], values: [-3.5, 16.25, 12.5, 8.0, 23.25, -0.75, 8.0, 21.75, -10.5, -12.5, 18.75, -5.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 45"
    op: transpose2
    attrs: {axis: [3, 2, 1, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 3, 2], values: [19.75, -3.75, 1.0, 17.0, 1.5, 3.25, -21.25, -18.5, 2.0, 9.75, 11.5, 14.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [19.75, -21.25, 1.0, 2.0, 1.5, 11.5, -3.75, -18.5, 17.0, 9.75, 3.25, 14.25]}
      XShape:
        - {dtype: float32, shape: [0, 2, 1, 3, 2], values: []}
  - name: "transpose2 46"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [-16.5, -12.0, -5.75, -5.5, -18.5, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [-16.5, -5.5, -12.0, -18.5, -5.75, -0.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3], values: []}
  - name: "transpose2 47"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-0.5, 6.5, 20.75, 4.5, -14.5, -19.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [3, 2], values: [-0.5, 4.5, 6.5, -14.5, 20.75, -19.25]}
      XShape:
        - {dtype: float64, shape: [0, 2, 3], values: []}
  - name: "transpose2 48"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [85, 90, -62, 61, -8, -99]}
    outputs:
      Out:
        - {dtype: int32, shape: [3, 2], values: [85, 61, 90, -8, -62, -99]}
      XShape:
        - {dtype: int32, shape: [0, 2, 3], values: []}
  - name: "transpose2 49"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [-95, -29, -83, 71, -24, 38]}
    outputs:
      Out:
        - {dtype: int64, shape: [3, 2], values: [-95, 71, -29, -24, -83, 38]}
      XShape:
        - {dtype: int64, shape: [0, 2, 3], values: []}
  - name: "transpose2 50"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: bool, shape: [2, 3], values: [false, true, false, false, true, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [3, 2], values: [false, false, true, true, false, true]}
      XShape:
        - {dtype: bool, shape: [0, 2, 3], values: []}
  - name: "transpose2 51"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: float16, shape: [2, 3], values: [-18.25, -13.75, 1.25, -15.0, 8.0, 24.25]}
    outputs:
      Out:
        - {dtype: float16, shape: [3, 2], values: [-18.25, -15.0, -13.75, 8.0, 1.25, 24.25]}
      XShape:
        - {dtype: float16, shape: [0, 2, 3], values: []}
  - name: "transpose2 52"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: bfloat16, shape: [2, 3], values: [62.0, -11.0, 21.0, -18.0, -78.0, 58.0]}
    outputs:
      Out:
        - {dtype: bfloat16, shape: [3, 2], values: [62.0, -18.0, -11.0, -78.0, 21.0, 58.0]}
      XShape:
        - {dtype: bfloat16, shape: [0, 2, 3], values: []}
  - name: "transpose2 53"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: complex64, shape: [2, 3], values: [-38.0, -18.5, 96.0, 48.5, -65.0, -32.0, 77.0, 39.0, 40.0, 20.5, -72.0, -35.5]}
    outputs:
      Out:
        - {dtype: complex64, shape: [3, 2], values: [-38.0, -18.5, 77.0, 39.0, 96.0, 48.5, 40.0, 20.5, -65.0, -32.0, -72.0, -35.5]}
      XShape:
        - {dtype: complex64, shape: [0, 2, 3], values: []}
  - name: "transpose2 54"
    op: transpose2
    attrs: {axis: [1, 0]}
    inputs:
      X:
        - {dtype: complex128, shape: [2, 3], values: [17.0, 9.0, -76.0, -37.5, 16.0, 8.5, 8.0, 4.5, -32.0, -15.5, 44.0, 22.5]}
    outputs:
      Out:
        - {dtype: complex128, shape: [3, 2], values: [17.0, 9.0, 8.0, 4.5, -76.0, -37.5, -32.0, -15.5, 16.0, 8.5, 44.0, 22.5]}
      XShape:
        - {dtype: complex128, shape: [0, 2, 3], values: []}
  - name: "transpose2 55"
    op: transpose2
    attrs: {axis: [-1, 0, -2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-21.0, 19.0, -2.0, -23.5, -21.25, 20.0, -2.25, 22.25, -15.5, -3.0, 1.0, -6.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3], values: [-21.0, -2.0, -21.25, -2.25, -15.5, 1.0, 19.0, -23.5, 20.0, 22.25, -3.0, -6.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 2], values: []}
  - name: "transpose2 56"
    op: transpose2
    attrs: {axis: [2, 0, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 0, 3], values: []}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 0], values: []}
      XShape:
        - {dtype: float32, shape: [0, 2, 0, 3], values: []}
  - name: "transpose2 57"
    op: transpose2
    attrs: {axis: [0, 0, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-21.0, 19.0, -2.0, -23.5, -21.25, 20.0, -2.25, 22.25, -15.5, -3.0, 1.0, -6.5]}
    error: true
  - name: "transpose2 58"
    op: transpose2
    attrs: {axis: [0, 1, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-21.0, 19.0, -2.0, -23.5, -21.25, 20.0, -2.25, 22.25, -15.5, -3.0, 1.0, -6.5]}
    error: true
  - name: "transpose2 59"
    op: transpose2
    attrs: {axis: [0, 1, 2, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 2], values: [-21.0, 19.0, -2.0, -23.5, -21.25, 20.0, -2.25, 22.25, -15.5, -3.0, 1.0, -6.5]}
    error: true
