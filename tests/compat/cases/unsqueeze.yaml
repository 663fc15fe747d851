format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "unsqueeze2 0"
    op: unsqueeze2
    attrs: {axes: [0]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 1"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 2"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 3"
    op: unsqueeze2
    attrs: {axes: [2]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 4"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [1], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 5"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 6"
    op: unsqueeze2
    attrs: {axes: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 7"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 8"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 9"
    op: unsqueeze2
    attrs: {axes: [-3]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 10"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [1], values: [-3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 11"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [-3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 12"
    op: unsqueeze2
    attrs: {axes: [2, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 13"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [2], values: [2, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 14"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 15"
    op: unsqueeze2
    attrs: {axes: [0, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 16"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [2], values: [0, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 17"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [0]}
        - {dtype: int32, shape: [1], values: [2]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 18"
    op: unsqueeze2
    attrs: {axes: [1, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 1, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 19"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [2], values: [1, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 1, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 20"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [1]}
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 1, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 21"
    op: unsqueeze2
    attrs: {axes: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 22"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [2], values: [-1, -1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 23"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [-1]}
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 4, 1, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 24"
    op: unsqueeze2
    attrs: {axes: [0, -2, 4]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 25"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [3], values: [0, -2, 4]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 26"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [0]}
        - {dtype: int32, shape: [1], values: [-2]}
        - {dtype: int32, shape: [1], values: [4]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 27"
    op: unsqueeze2
    attrs: {axes: [2, 1, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 28"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensor:
        - {dtype: int32, shape: [3], values: [2, 1, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 29"
    op: unsqueeze2
    attrs: {axes: []}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [1]}
        - {dtype: int32, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 3, 1, 4, 1], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 30"
    op: unsqueeze2
    attrs: {axes: [0]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      AxesTensorList:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [1]}
        - {dtype: int32, shape: [1], values: [0]}
      AxesTensor:
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 1, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
  - name: "unsqueeze2 31"
    op: unsqueeze2
    attrs: {axes: [0, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [4.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1], values: [4.75]}
  - name: "unsqueeze2 32"
    op: unsqueeze2
    attrs: {axes: [3]}
    inputs:
      X:
        - {dtype: float32, shape: [3, 4], values: [8.0, -24.0, -12.75, -8.5, 11.5, -24.75, 9.0, -9.0, -6.25, -5.0, -12.5, 16.5]}
    error: true
  - name: "unsqueeze2_grad 33"
    op: unsqueeze2_grad
    attrs: {axes: [0]}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 3, 4], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [1, 3, 4], values: [-20.25, -9.25, -20.75, 18.0, -3.5, -9.75, -11.25, 3.25, -1.25, -4.25, -23.25, 23.25]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [3, 4], values: [-20.25, -9.25, -20.75, 18.0, -3.5, -9.75, -11.25, 3.25, -1.25, -4.25, -23.25, 23.25]}
