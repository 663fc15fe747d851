format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "squeeze2 0"
    op: squeeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 1"
    op: squeeze2
    attrs: {axes: [0]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 2"
    op: squeeze2
    attrs: {axes: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 2], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 3"
    op: squeeze2
    attrs: {axes: [2, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 4"
    op: squeeze2
    attrs: {axes: [1]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 5"
    op: squeeze2
    attrs: {axes: [1, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 6"
    op: squeeze2
    attrs: {axes: [0, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 7"
    op: squeeze2
    attrs: {axes: [0, -5]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 8"
    op: squeeze2
    attrs: {axes: [4, 2, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 9"
    op: squeeze2
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      "attr.axes":
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 2], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
  - name: "squeeze2 10"
    op: squeeze2
    attrs: {axes: [5]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [-17.75, 8.75, 3.0, -23.0, 22.5, -7.5]}
    error: true
  - name: "squeeze2 11"
    op: squeeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: int64, shape: [], values: [80]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [80]}
  - name: "squeeze2 12"
    op: squeeze2
    attrs: {axes: [0]}
    inputs:
      X:
        - {dtype: int64, shape: [], values: [27]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [27]}
  - name: "squeeze2 13"
    op: squeeze2
    attrs: {axes: [-1]}
    inputs:
      X:
        - {dtype: int64, shape: [], values: [99]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [99]}
  - name: "squeeze2 14"
    op: squeeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: int64, shape: [1], values: [-67]}
    outputs:
      Out:
        - {dtype: int64, shape: [], values: [-67]}
      XShape:
        - {dtype: int64, shape: [0, 1], values: []}
  - name: "squeeze2 15"
    op: squeeze2
    attrs: {axes: [0]}
    inputs:
      X:
        - {dtype: int64, shape: [1, 1, 4], values: [-40, -22, 13, -13]}
    outputs:
      Out:
        - {dtype: int64, shape: [1, 4], values: [-40, -22, 13, -13]}
      XShape:
        - {dtype: int64, shape: [0, 1, 1, 4], values: []}
  - name: "squeeze2_grad 16"
    op: squeeze2_grad
    attrs: {axes: []}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 1, 3, 1, 2, 1], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [3, 2], values: [8.5, 3.5, 8.5, 0.0, 9.0, 24.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [1, 3, 1, 2, 1], values: [8.5, 3.5, 8.5, 0.0, 9.0, 24.25]}
