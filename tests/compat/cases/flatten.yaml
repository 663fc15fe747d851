format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "flatten_contiguous_range 0"
    op: flatten_contiguous_range
    attrs: {start_axis: 0, stop_axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 1"
    op: flatten_contiguous_range
    attrs: {start_axis: -4, stop_axis: -4}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 2"
    op: flatten_contiguous_range
    attrs: {start_axis: 0, stop_axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 3"
    op: flatten_contiguous_range
    attrs: {start_axis: -4, stop_axis: -3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 4"
    op: flatten_contiguous_range
    attrs: {start_axis: 0, stop_axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 5"
    op: flatten_contiguous_range
    attrs: {start_axis: -4, stop_axis: -2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 6"
    op: flatten_contiguous_range
    attrs: {start_axis: 0, stop_axis: 3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [12], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 7"
    op: flatten_contiguous_range
    attrs: {start_axis: -4, stop_axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [12], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 8"
    op: flatten_contiguous_range
    attrs: {start_axis: 1, stop_axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 9"
    op: flatten_contiguous_range
    attrs: {start_axis: -3, stop_axis: -3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 10"
    op: flatten_contiguous_range
    attrs: {start_axis: 1, stop_axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 11"
    op: flatten_contiguous_range
    attrs: {start_axis: -3, stop_axis: -2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 12"
    op: flatten_contiguous_range
    attrs: {start_axis: 1, stop_axis: 3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 6], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 13"
    op: flatten_contiguous_range
    attrs: {start_axis: -3, stop_axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 6], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 14"
    op: flatten_contiguous_range
    attrs: {start_axis: 2, stop_axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 15"
    op: flatten_contiguous_range
    attrs: {start_axis: -2, stop_axis: -2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 16"
    op: flatten_contiguous_range
    attrs: {start_axis: 2, stop_axis: 3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 17"
    op: flatten_contiguous_range
    attrs: {start_axis: -2, stop_axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 18"
    op: flatten_contiguous_range
    attrs: {start_axis: 3, stop_axis: 3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 19"
    op: flatten_contiguous_range
    attrs: {start_axis: -1, stop_axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 20"
    op: flatten_contiguous_range
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten_contiguous_range 21"
    op: flatten_contiguous_range
    attrs: {start_axis: 0, stop_axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [20.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1], values: [20.75]}
  - name: "flatten_contiguous_range 22"
    op: flatten_contiguous_range
    attrs: {start_axis: 2, stop_axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    error: true
  - name: "flatten2 23"
    op: flatten2
    attrs: {axis: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 12], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten2 24"
    op: flatten2
    attrs: {axis: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 6], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten2 25"
    op: flatten2
    attrs: {axis: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten2 26"
    op: flatten2
    attrs: {axis: 3}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [6, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten2 27"
    op: flatten2
    attrs: {axis: 4}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [12, 1], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten2 28"
    op: flatten2
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 6], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
  - name: "flatten2 29"
    op: flatten2
    attrs: {axis: -1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 3, 1, 2], values: [-4.5, 10.75, -7.75, 24.5, -13.5, 19.25, 20.5, -8.75, -18.25, -25.0, 11.0, -5.5]}
    error: true
  - name: "flatten2_grad 30"
    op: flatten2_grad
    attrs: {axis: 1}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [2, 6], values: [4.5, -24.75, -5.5, -9.5, -15.0, 9.0, 5.75, 11.75, 12.5, 19.25, -2.75, 23.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3, 1, 2], values: [4.5, -24.75, -5.5, -9.5, -15.0, 9.0, 5.75, 11.75, 12.5, 19.25, -2.75, 23.5]}
  - name: "flatten_contiguous_range_grad 31"
    op: flatten_contiguous_range_grad
    attrs: {start_axis: 1, stop_axis: 3}
    inputs:
      XShape:
        - {dtype: float32, shape: [0, 2, 3, 1, 2], values: []}
      "Out@GRAD":
        - {dtype: float32, shape: [2, 6], values: [4.5, -24.75, -5.5, -9.5, -15.0, 9.0, 5.75, 11.75, 12.5, 19.25, -2.75, 23.5]}
    outputs:
      "X@GRAD":
        - {dtype: float32, shape: [2, 3, 1, 2], values: [4.5, -24.75, -5.5, -9.5, -15.0, 9.0, 5.75, 11.75, 12.5, 19.25, -2.75, 23.5]}
