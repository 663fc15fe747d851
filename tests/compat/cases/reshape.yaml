format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "reshape2 0"
    op: reshape2
    attrs: {shape: [24]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [24], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape 1"
    op: reshape
    attrs: {shape: [24]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [24], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
  - name: "reshape2 2"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [1], values: [24]}
    outputs:
      Out:
        - {dtype: float32, shape: [24], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 3"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [2, 12]}
      ShapeTensor:
        - {dtype: int32, shape: [1], values: [24]}
    outputs:
      Out:
        - {dtype: float32, shape: [24], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 4"
    op: reshape2
    attrs: {shape: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [24], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape 5"
    op: reshape
    attrs: {shape: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [24], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
  - name: "reshape2 6"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [24], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 7"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [2, 12]}
      ShapeTensor:
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [24], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 8"
    op: reshape2
    attrs: {shape: [4, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape 9"
    op: reshape
    attrs: {shape: [4, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
  - name: "reshape2 10"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [4, -1]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 11"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [2, 12]}
      ShapeTensor:
        - {dtype: int32, shape: [1], values: [4]}
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 12"
    op: reshape2
    attrs: {shape: [0, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 12], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape 13"
    op: reshape
    attrs: {shape: [0, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 12], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
  - name: "reshape2 14"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [0, -1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 12], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 15"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [2, 12]}
      ShapeTensor:
        - {dtype: int32, shape: [1], values: [0]}
        - {dtype: int32, shape: [1], values: [-1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 12], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 16"
    op: reshape2
    attrs: {shape: [-1, 0, 3, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3, 1], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape 17"
    op: reshape
    attrs: {shape: [-1, 0, 3, 1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3, 1], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
  - name: "reshape2 18"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [4], values: [-1, 0, 3, 1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3, 1], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 19"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [2, 12]}
      ShapeTensor:
        - {dtype: int32, shape: [1], values: [-1]}
        - {dtype: int32, shape: [1], values: [0]}
        - {dtype: int32, shape: [1], values: [3]}
        - {dtype: int32, shape: [1], values: [1]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3, 1], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 20"
    op: reshape2
    attrs: {shape: [0, 0, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape 21"
    op: reshape
    attrs: {shape: [0, 0, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
  - name: "reshape2 22"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [3], values: [0, 0, 0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 23"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [2, 12]}
      ShapeTensor:
        - {dtype: int32, shape: [1], values: [0]}
        - {dtype: int32, shape: [1], values: [0]}
        - {dtype: int32, shape: [1], values: [0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 24"
    op: reshape2
    attrs: {shape: [1, 2, 2, -1, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2, 2, 2, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape 25"
    op: reshape
    attrs: {shape: [1, 2, 2, -1, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2, 2, 2, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
  - name: "reshape2 26"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [5], values: [1, 2, 2, -1, 3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2, 2, 2, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 27"
    op: reshape2
    attrs: {shape: [12, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      Shape:
        - {dtype: int32, shape: [2], values: [2, 12]}
      ShapeTensor:
        - {dtype: int32, shape: [1], values: [1]}
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [-1]}
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 2, 2, 2, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
  - name: "reshape2 28"
    op: reshape2
    attrs: {shape: [5, 5]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    error: true
  - name: "reshape2 29"
    op: reshape2
    attrs: {shape: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    error: true
  - name: "reshape2 30"
    op: reshape2
    attrs: {shape: [-1, 5]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    error: true
  - name: "reshape2 31"
    op: reshape2
    attrs: {shape: [2, 4, 3, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    error: true
  - name: "reshape2 32"
    op: reshape2
    attrs: {shape: [-2, 12]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
    error: true
  - name: "reshape2 33"
    op: reshape2
    attrs: {shape: [3, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [0, 3], values: []}
    error: true
  - name: "reshape2 34"
    op: reshape2
    attrs: {shape: [0, 0]}
    inputs:
      X:
        - {dtype: float32, shape: [0, 3], values: []}
    outputs:
      Out:
        - {dtype: float32, shape: [0, 3], values: []}
      XShape:
        - {dtype: float32, shape: [0, 0, 3], values: []}
  - name: "reshape2 35"
    op: reshape2
    attrs: {shape: [-1, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [0, 3], values: []}
    outputs:
      Out:
        - {dtype: float32, shape: [0, 3], values: []}
      XShape:
        - {dtype: float32, shape: [0, 0, 3], values: []}
  - name: "reshape2 36"
    op: reshape2
    attrs: {shape: []}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1], values: [12.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [12.5]}
      XShape:
        - {dtype: float32, shape: [0, 1, 1], values: []}
  - name: "reshape2 37"
    op: reshape2
    attrs: {shape: [1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-22.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1], values: [-22.5]}
  - name: "reshape2 38"
    op: reshape2
    attrs: {shape: [3, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3], values: [12.5, 2.75, -19.75, -12.5, -17.0, -20.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [3, 2], values: [12.5, 2.75, -19.75, -12.5, -17.0, -20.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3], values: []}
  - name: "reshape2 39"
    op: reshape2
    attrs: {shape: [3, 2]}
    inputs:
      X:
        - {dtype: float64, shape: [2, 3], values: [-1.5, 16.75, -13.0, -16.0, -7.5, -22.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [3, 2], values: [-1.5, 16.75, -13.0, -16.0, -7.5, -22.0]}
      XShape:
        - {dtype: float64, shape: [0, 2, 3], values: []}
  - name: "reshape2 40"
    op: reshape2
    attrs: {shape: [3, 2]}
    inputs:
      X:
        - {dtype: int32, shape: [2, 3], values: [-31, 25, 62, 35, 28, -59]}
    outputs:
      Out:
        - {dtype: int32, shape: [3, 2], values: [-31, 25, 62, 35, 28, -59]}
      XShape:
        - {dtype: int32, shape: [0, 2, 3], values: []}
  - name: "reshape2 41"
    op: reshape2
    attrs: {shape: [3, 2]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [13, -64, 59, -99, -67, -35]}
    outputs:
      Out:
        - {dtype: int64, shape: [3, 2], values: [13, -64, 59, -99, -67, -35]}
      XShape:
        - {dtype: int64, shape: [0, 2, 3], values: []}
  - name: "reshape2 42"
    op: reshape2
    attrs: {shape: [3, 2]}
    inputs:
      X:
        - {dtype: bool, shape: [2, 3], values: [false, false, true, false, true, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [3, 2], values: [false, false, true, false, true, true]}
      XShape:
        - {dtype: bool, shape: [0, 2, 3], values: []}
  - name: "reshape2 43"
    op: reshape2
    attrs: {shape: [3, 2]}
    inputs:
      X:
        - {dtype: uint8, shape: [2, 3], values: [187, 186, 13, 31, 83, 18]}
    outputs:
      Out:
        - {dtype: uint8, shape: [3, 2], values: [187, 186, 13, 31, 83, 18]}
      XShape:
        - {dtype: uint8, shape: [0, 2, 3], values: []}
  - name: "reshape2_grad 44"
    op: reshape2_grad
    attrs: {shape: [8, 3]}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 4, 3], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [8, 3], values: [-22.5, 15.5, -23.0, 24.25, 16.0, 16.25, 4.75, -19.5, 21.25, 17.5, 24.25, -18.5, -5.25, 16.75, 23.5, 14.75, -21.5, 10.0, 7.5, 5.75, 12.0, -11.5, -17.75, -1.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 4, 3], values: [-22.5, 15.5, -23.0, 24.25, 16.0, 16.25, 4.75, -19.5, 21.25, 17.5, 24.25, -18.5, -5.25, 16.75, 23.5, 14.75, -21.5, 10.0, 7.5, 5.75, 12.0, -11.5, -17.75, -1.5]}
  - name: "reshape_grad 45"
    op: reshape_grad
    attrs: {shape: [8, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 4, 3], values: [22.0, 22.75, 5.5, 5.0, 8.25, -5.5, -13.0, -9.75, -24.25, 14.0, 23.75, -10.25, 5.25, -13.5, -3.5, -7.5, -14.25, 11.75, 16.25, -5.25, -13.5, 18.5, 21.0, 12.75]}
      "Out@GRAD":
        - {dtype: float32, shape: [8, 3], values: [-22.5, 15.5, -23.0, 24.25, 16.0, 16.25, 4.75, -19.5, 21.25, 17.5, 24.25, -18.5, -5.25, 16.75, 23.5, 14.75, -21.5, 10.0, 7.5, 5.75, 12.0, -11.5, -17.75, -1.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 4, 3], values: [-22.5, 15.5, -23.0, 24.25, 16.0, 16.25, 4.75, -19.5, 21.25, 17.5, 24.25, -18.5, -5.25, 16.75, 23.5, 14.75, -21.5, 10.0, 7.5, 5.75, 12.0, -11.5, -17.75, -1.5]}
