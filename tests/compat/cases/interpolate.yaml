format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "nearest_interp 0"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.5, -1.5, 1.25, 1.0, -0.5, -2.0, -0.75, 0.25, 0.0, -2.5, -0.75, -1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [-2.5, -1.5, -1.5, 1.25, 1.25, 1.0, -0.5, -2.0, -2.0, -0.75, -0.75, 0.25, -0.5, -2.0, -2.0, -0.75, -0.75, 0.25, 0.0, -2.5, -2.5, -0.75, -0.75, -1.5, 0.0, -2.5, -2.5, -0.75, -0.75, -1.5]}
  - name: "nearest_interp 1"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.0, 0.0, -1.5, -0.75, 0.5, -1.5, 0.25, 1.25, 1.25, -2.25, -0.75, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [-1.0, -1.5, -0.75]}
  - name: "nearest_interp 2"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.25, -0.25, -2.5, -2.25, -1.5, 2.25, -2.0, -1.75, 0.25, -1.0, 1.75, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [0.25, -0.25, -0.25, -2.5, -2.5, -2.25, -1.5, 2.25, 2.25, -2.0, -2.0, -1.75, -1.5, 2.25, 2.25, -2.0, -2.0, -1.75, 0.25, -1.0, -1.0, 1.75, 1.75, -0.75, 0.25, -1.0, -1.0, 1.75, 1.75, -0.75]}
  - name: "nearest_interp 3"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [1.0, -1.25, -1.0, 0.75, -2.0, -0.5, 2.25, -1.5, 1.25, -1.0, 0.5, -2.0, -2.0, -0.75, 1.0, 2.0, 1.5, 2.25, -1.75, 0.5, -2.5, -0.5, 1.25, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [1.0, -1.25, -2.0, -0.5, 2.25, -1.5, 0.5, -2.0, 2.25, -1.5, 0.5, -2.0, -2.0, -0.75, 1.5, 2.25, -1.75, 0.5, 1.25, 2.0, -1.75, 0.5, 1.25, 2.0]}
  - name: "nearest_interp 4"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.25, 0.25, -0.25, -2.25, 2.25, 2.0, -1.5, -1.25, 1.0, 1.75, -1.25, -1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [1.25, 1.25, 0.25, -0.25, -0.25, -2.25, 1.25, 1.25, 0.25, -0.25, -0.25, -2.25, 2.25, 2.25, 2.0, -1.5, -1.5, -1.25, 2.25, 2.25, 2.0, -1.5, -1.5, -1.25, 1.0, 1.0, 1.75, -1.25, -1.25, -1.5]}
  - name: "nearest_interp 5"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.5, 1.0, 0.0, 1.0, -2.0, 1.0, 0.25, 2.0, 1.75, 2.25, -1.25, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [1.5, 1.0, 0.0]}
  - name: "nearest_interp 6"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-0.25, 2.25, 1.5, -1.5, 0.75, 0.5, 1.5, -2.25, 0.75, 0.75, -2.25, -1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [-0.25, -0.25, 2.25, 1.5, 1.5, -1.5, -0.25, -0.25, 2.25, 1.5, 1.5, -1.5, 0.75, 0.75, 0.5, 1.5, 1.5, -2.25, 0.75, 0.75, 0.5, 1.5, 1.5, -2.25, 0.75, 0.75, 0.75, -2.25, -2.25, -1.75]}
  - name: "nearest_interp 7"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [-0.25, 0.5, -2.25, -0.25, 0.75, -2.25, -0.5, -0.75, 0.5, 2.25, 2.0, 1.25, 1.5, -1.75, -0.25, 1.5, 2.0, -1.25, -1.75, 1.75, -2.5, -0.75, 0.0, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [-0.25, 0.5, -2.25, -0.25, -0.25, 0.5, -2.25, -0.25, -0.5, -0.75, 0.5, 2.25, 1.5, -1.75, -0.25, 1.5, 1.5, -1.75, -0.25, 1.5, -1.75, 1.75, -2.5, -0.75]}
  - name: "nearest_interp 8"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.75, -1.25, 2.0, 0.5, -2.0, 1.75, 0.0, 1.0, 0.5, -2.5, 0.25, 1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [-1.75, -1.75, -1.25, 2.0, 2.0, 0.5, -1.75, -1.75, -1.25, 2.0, 2.0, 0.5, -2.0, -2.0, 1.75, 0.0, 0.0, 1.0, -2.0, -2.0, 1.75, 0.0, 0.0, 1.0, 0.5, 0.5, -2.5, 0.25, 0.25, 1.75]}
  - name: "nearest_interp 9"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.0, 0.5, 1.25, -0.25, -2.25, -2.5, -1.5, 0.25, 1.25, 1.0, 2.25, 2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [-1.0, 0.5, 1.25]}
  - name: "nearest_interp 10"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.25, 1.0, 0.5, -0.25, 0.75, -0.25, -1.0, -1.5, 1.75, -2.25, -2.25, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [0.25, 0.25, 1.0, 0.5, 0.5, -0.25, 0.25, 0.25, 1.0, 0.5, 0.5, -0.25, 0.75, 0.75, -0.25, -1.0, -1.0, -1.5, 0.75, 0.75, -0.25, -1.0, -1.0, -1.5, 1.75, 1.75, -2.25, -2.25, -2.25, 2.0]}
  - name: "nearest_interp 11"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [-2.5, -0.5, 2.25, -0.75, -1.0, -1.75, 0.5, -2.0, 0.5, -0.75, -0.5, -1.75, 0.75, 2.25, 1.5, -0.5, 0.75, 2.0, 1.5, -2.25, 1.25, 1.25, -2.25, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [-2.5, -0.5, 2.25, -0.75, -2.5, -0.5, 2.25, -0.75, 0.5, -2.0, 0.5, -0.75, 0.75, 2.25, 1.5, -0.5, 0.75, 2.25, 1.5, -0.5, 1.5, -2.25, 1.25, 1.25]}
  - name: "nearest_interp 12"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.0, 2.25, 0.5, 2.0, 1.5, 0.25, 2.25, -1.5, 2.25, -2.0, -2.0, -1.0]}
      Scale:
        - {dtype: float32, shape: [1], values: [1.4]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 5], values: [2.0, 2.0, 2.25, 0.5, 2.0, 2.0, 2.0, 2.25, 0.5, 2.0, 1.5, 1.5, 0.25, 2.25, -1.5, 2.25, 2.25, -2.0, -2.0, -1.0]}
  - name: "nearest_interp 13"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.75, -1.75, 0.0, -1.5, -2.0, 1.0, 1.5, -1.5, 0.75, -1.0, 1.0, -1.0]}
      Scale:
        - {dtype: float32, shape: [1], values: [0.6]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 2], values: [0.75, 0.0]}
  - name: "nearest_interp 14"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.5, -2.0, -2.25, 1.25, 1.25, 0.25, 1.25, 1.0, -2.5, 0.25, -1.75, 0.75]}
      Scale:
        - {dtype: float32, shape: [1], values: [1.4]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 2, 5], values: [-1.5, -1.5, -2.0, -2.25, 1.25, 1.25, 1.25, 0.25, 1.25, 1.0]}
  - name: "nearest_interp 15"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, 1.5, 2.25, -1.0, -1.75, 2.25, -1.5, -2.5, -0.75, 1.0, 0.25, -0.5]}
      Scale:
        - {dtype: float32, shape: [1], values: [1.4]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 5]}
      SizeTensor:
        - {dtype: int32, shape: [1], values: [4]}
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 3], values: [2.25, 1.5, 2.25, 2.25, 1.5, 2.25, -1.75, 2.25, -1.5, -0.75, 1.0, 0.25]}
  - name: "nearest_interp 16"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, 0.25, 0.75, -0.5, 1.75, 1.25, 1.5, 1.5, -2.5, 1.0, -0.5, 1.5]}
      OutSize:
        - {dtype: int32, shape: [2], values: [4, 5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 5], values: [2.25, 0.25, 0.75, 0.75, -0.5, 1.75, 1.25, 1.5, 1.5, 1.5, 1.75, 1.25, 1.5, 1.5, 1.5, -2.5, 1.0, -0.5, -0.5, 1.5]}
  - name: "nearest_interp 17"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: 1.2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.25, -0.5, 1.25, -1.5, -1.25, 1.75, 0.25, 0.75, 0.5, 0.5, 2.0, 1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.25, -0.5, 1.25, -1.5, -1.25, 1.75, 0.25, 0.75, 0.5, 0.5, 2.0, 1.5]}
  - name: "nearest_interp 18"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 4, out_w: 5, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float64, shape: [1, 1, 3, 4], values: [2.0, -0.25, -0.5, -1.5, -1.0, 2.25, 0.25, -0.25, 1.5, -2.0, -1.25, 1.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [1, 1, 4, 5], values: [2.0, 2.0, -0.25, -0.5, -1.5, 2.0, 2.0, -0.25, -0.5, -1.5, -1.0, -1.0, 2.25, 0.25, -0.25, 1.5, 1.5, -2.0, -1.25, 1.25]}
  - name: "nearest_interp 19"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.0, 1.25, -0.25, -2.5, -0.25, -2.5, -0.5, -1.5, 1.75, 0.0, -1.5, 0.25]}
    error: true
  - name: "nearest_interp 20"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.0, -0.5, -1.5, 2.25, -0.25, -1.25, -1.5, 0.0, -0.75, -2.0, -1.75, 0.75]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 0]}
    error: true
  - name: "nearest_interp 21"
    op: nearest_interp
    attrs: {interp_method: "nearest", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.0, -2.25, -0.25, -1.5, -2.5, 1.75, -1.75, 0.0, -0.25, -1.75, -2.5, -0.5]}
      Scale:
        - {dtype: float32, shape: [1], values: [-1.0]}
    error: true
  - name: "nearest_interp_v2 22"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-0.25, 1.25, -2.25, -1.0, -2.25, 2.0, -1.0, 2.0, -1.25, -0.5, 1.75, -1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [-0.25, 1.25, 1.25, -2.25, -2.25, -1.0, -2.25, 2.0, 2.0, -1.0, -1.0, 2.0, -2.25, 2.0, 2.0, -1.0, -1.0, 2.0, -1.25, -0.5, -0.5, 1.75, 1.75, -1.5, -1.25, -0.5, -0.5, 1.75, 1.75, -1.5]}
  - name: "nearest_interp_v2 23"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.25, -1.75, 0.75, -2.25, 1.75, 2.25, -1.0, 1.75, -0.5, 1.0, 0.0, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [1.25, 0.75, -2.25]}
  - name: "nearest_interp_v2 24"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.5, 2.25, -0.75, 1.25, -0.5, -1.5, 0.25, 1.25, 1.5, -2.25, -0.5, 1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 6], values: [1.5, 2.25, 2.25, -0.75, -0.75, 1.25, -0.5, -1.5, -1.5, 0.25, 0.25, 1.25, -0.5, -1.5, -1.5, 0.25, 0.25, 1.25, 1.5, -2.25, -2.25, -0.5, -0.5, 1.75]}
  - name: "nearest_interp_v2 25"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [2.25, 0.25, 0.0, -2.0, -2.5, -2.5, 1.0, -1.0, 1.5, -1.75, 1.0, -1.25, 1.75, -0.5, -1.75, 1.25, -1.0, 0.25, 1.25, -1.25, -1.0, -1.0, -2.25, -1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [2.25, 0.25, -2.5, -2.5, 1.0, -1.0, 1.0, -1.25, 1.0, -1.0, 1.0, -1.25, 1.75, -0.5, -1.0, 0.25, 1.25, -1.25, -2.25, -1.5, 1.25, -1.25, -2.25, -1.5]}
  - name: "nearest_interp_v2 26"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.75, -1.25, 0.75, 1.75, 1.25, -2.5, 0.75, 2.25, -1.25, 0.0, -1.0, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [-1.75, -1.75, -1.25, 0.75, 0.75, 1.75, -1.75, -1.75, -1.25, 0.75, 0.75, 1.75, 1.25, 1.25, -2.5, 0.75, 0.75, 2.25, 1.25, 1.25, -2.5, 0.75, 0.75, 2.25, -1.25, -1.25, 0.0, -1.0, -1.0, 1.0]}
  - name: "nearest_interp_v2 27"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.25, 2.0, -0.5, -0.25, -2.0, 0.0, -2.25, -2.25, -1.5, 0.0, -1.75, -2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [0.25, 2.0, -0.5]}
  - name: "nearest_interp_v2 28"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.0, 2.25, -2.25, -2.0, 1.5, 2.0, -0.5, 2.0, -2.0, 0.5, 1.75, -1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 6], values: [2.0, 2.0, 2.25, 2.25, -2.25, -2.25, 2.0, 2.0, 2.25, 2.25, -2.25, -2.25, 1.5, 1.5, 2.0, 2.0, -0.5, -0.5, -2.0, -2.0, 0.5, 0.5, 1.75, 1.75]}
  - name: "nearest_interp_v2 29"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [1.25, -0.25, 1.75, -1.5, -0.75, 1.5, -0.5, 0.5, 1.25, -1.0, 1.25, -2.0, 1.0, -2.5, -1.25, -1.75, 0.75, -0.5, 0.0, 1.75, 1.0, -1.25, -2.5, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [1.25, -0.25, 1.75, -1.5, 1.25, -0.25, 1.75, -1.5, -0.5, 0.5, 1.25, -1.0, 1.0, -2.5, -1.25, -1.75, 1.0, -2.5, -1.25, -1.75, 0.0, 1.75, 1.0, -1.25]}
  - name: "nearest_interp_v2 30"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.0, 1.5, 1.0, 1.5, 0.75, 1.75, -1.25, 1.25, -2.5, -2.0, -1.25, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [2.0, 2.0, 1.5, 1.0, 1.0, 1.5, 2.0, 2.0, 1.5, 1.0, 1.0, 1.5, 0.75, 0.75, 1.75, -1.25, -1.25, 1.25, 0.75, 0.75, 1.75, -1.25, -1.25, 1.25, -2.5, -2.5, -2.0, -1.25, -1.25, -0.25]}
  - name: "nearest_interp_v2 31"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.75, -2.25, -1.5, -1.75, -0.25, -1.75, 0.75, -1.0, -0.75, -0.75, -2.0, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [1.75, -2.25, -1.5]}
  - name: "nearest_interp_v2 32"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.0, -1.0, -1.5, -1.5, 0.0, -1.75, -1.0, -0.75, 2.0, 0.25, -2.0, -1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 6], values: [2.0, 2.0, -1.0, -1.0, -1.5, -1.5, 2.0, 2.0, -1.0, -1.0, -1.5, -1.5, 0.0, 0.0, -1.75, -1.75, -1.0, -1.0, 2.0, 2.0, 0.25, 0.25, -2.0, -2.0]}
  - name: "nearest_interp_v2 33"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [-2.25, 1.25, -2.25, -1.5, -1.75, 1.5, 1.25, 0.5, 1.75, 0.0, 1.5, -1.25, 1.0, -1.0, -0.75, -1.5, -1.0, -1.75, -0.25, 2.0, 0.0, 1.75, 1.0, -0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [-2.25, 1.25, -2.25, -1.5, -2.25, 1.25, -2.25, -1.5, 1.25, 0.5, 1.75, 0.0, 1.0, -1.0, -0.75, -1.5, 1.0, -1.0, -0.75, -1.5, -0.25, 2.0, 0.0, 1.75]}
  - name: "nearest_interp_v2 34"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.0, 1.25, 1.5, 2.25, -2.0, -2.0, -2.0, -2.5, -1.25, 0.0, 1.5, -0.25]}
      Scale:
        - {dtype: float32, shape: [2], values: [1.4, 1.3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 5], values: [2.0, 2.0, 1.25, 1.5, 2.25, 2.0, 2.0, 1.25, 1.5, 2.25, -2.0, -2.0, -2.0, -2.0, -2.5, -1.25, -1.25, 0.0, 1.5, -0.25]}
  - name: "nearest_interp_v2 35"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.5, 1.75, -0.25, 1.0, 0.5, -1.5, 2.0, -2.5, 1.5, -1.0, -0.5, -1.25]}
      Scale:
        - {dtype: float32, shape: [1], values: [0.6]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 2], values: [-1.5, 1.75]}
  - name: "nearest_interp_v2 36"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.25, -2.25, -0.25, -1.75, -1.25, -1.75, -0.75, -2.0, 1.25, -2.0, 2.0, 0.75]}
      Scale:
        - {dtype: float32, shape: [2], values: [1.4, 1.3]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 2, 5], values: [-2.25, -2.25, -2.25, -0.25, -1.75, -2.25, -2.25, -2.25, -0.25, -1.75]}
  - name: "nearest_interp_v2 37"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.5, 0.5, 2.25, 1.5, 0.0, 1.75, -0.75, -1.0, -0.5, -2.25, 0.75, 1.5]}
      Scale:
        - {dtype: float32, shape: [2], values: [1.4, 1.3]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 5]}
      SizeTensor:
        - {dtype: int32, shape: [1], values: [4]}
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 3], values: [-1.5, 0.5, 2.25, -1.5, 0.5, 2.25, 0.0, 1.75, -0.75, -0.5, -2.25, 0.75]}
  - name: "nearest_interp_v2 38"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.0, 1.25, 1.75, 1.0, 2.0, -1.0, -1.5, -2.25, 1.5, -0.5, 0.75, 1.0]}
      OutSize:
        - {dtype: int32, shape: [2], values: [4, 5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 5], values: [-1.0, 1.25, 1.75, 1.75, 1.0, 2.0, -1.0, -1.5, -1.5, -2.25, 2.0, -1.0, -1.5, -1.5, -2.25, 1.5, -0.5, 0.75, 0.75, 1.0]}
  - name: "nearest_interp_v2 39"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [1.2, 1.2], align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, -0.25, 2.0, -0.5, -2.0, 1.75, 0.75, 1.5, 0.0, -0.25, 2.25, -1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, -0.25, 2.0, -0.5, -2.0, 1.75, 0.75, 1.5, 0.0, -0.25, 2.25, -1.5]}
  - name: "nearest_interp_v2 40"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 4, out_w: 5, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float64, shape: [1, 1, 3, 4], values: [-0.25, 0.5, -0.75, 0.5, -2.25, 0.25, 0.75, 1.75, 2.25, -1.0, 2.25, 2.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [1, 1, 4, 5], values: [-0.25, -0.25, 0.5, -0.75, 0.5, -0.25, -0.25, 0.5, -0.75, 0.5, -2.25, -2.25, 0.25, 0.75, 1.75, 2.25, 2.25, -1.0, 2.25, 2.25]}
  - name: "nearest_interp_v2 41"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, -2.25, 0.25, -0.5, -0.5, 2.0, -0.75, -2.0, 1.25, 2.0, -0.25, 0.5]}
    error: true
  - name: "nearest_interp_v2 42"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.0, 1.25, -2.25, -2.25, 2.0, -1.75, -2.0, -1.5, -2.5, 2.0, 1.75, -1.25]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 0]}
    error: true
  - name: "nearest_interp_v2 43"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.0, 1.25, 1.75, 2.25, 0.5, -1.0, 0.5, 0.75, -2.5, -1.75, 0.75, 0.75]}
      Scale:
        - {dtype: float32, shape: [1], values: [-1.0]}
    error: true
  - name: "bilinear_interp 44"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.5, 1.5, -1.0, -2.25, 0.5, 2.25, 0.25, -1.5, 1.5, -0.75, 1.0, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [-1.5, 0.30000007, 0.9999999, -0.5000002, -1.5000001, -2.25, -0.5, 0.9250001, 1.425, 0.074999854, -0.97500014, -1.875, 0.5, 1.55, 1.8499999, 0.64999986, -0.45000017, -1.5, 1.0, 0.85, 0.725, 0.65, -0.42500025, -2.0, 1.5, 0.14999995, -0.39999992, 0.6500001, -0.40000033, -2.5]}
  - name: "bilinear_interp 45"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.25, -2.5, 1.0, 0.25, 2.25, 2.25, -0.25, -1.25, -0.75, 1.25, -1.0, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [-2.25, -0.75, 0.25]}
  - name: "bilinear_interp 46"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, -0.25, -1.5, -2.25, -1.5, 0.75, 0.25, -1.0, -1.75, -2.25, 0.75, -1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [2.25, 0.75, -0.50000006, -1.25, -1.8000001, -2.25, 0.375, 0.3, 0.07499996, -0.45000005, -1.0250001, -1.625, -1.5, -0.14999995, 0.65, 0.34999996, -0.25000012, -1.0, -1.625, -1.0999999, -0.5, 0.25000006, -0.15000015, -1.125, -1.75, -2.05, -1.6499999, 0.15000018, -0.05000019, -1.25]}
  - name: "bilinear_interp 47"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [1.0, 1.75, -2.25, -0.75, -2.25, -2.5, -1.75, 1.5, 0.5, -2.0, -2.0, -1.5, -1.75, -0.5, 1.75, -0.5, -1.25, 0.25, -2.0, 1.0, -0.5, 1.5, 1.0, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [1.0, 1.75, -2.25, -2.5, -0.375, 1.625, -2.125, -2.0, -1.75, 1.5, -2.0, -1.5, -1.75, -0.5, -1.25, 0.25, -1.875, 0.25, -0.125, 1.125, -2.0, 1.0, 1.0, 2.0]}
  - name: "bilinear_interp 48"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, 1.5, -0.25, -1.5, -2.5, -1.0, 2.25, 0.0, -1.5, 2.25, 0.0, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [2.25, 1.875, 1.2083333, 0.041666597, -0.875, -1.5, 0.3499998, 0.42499986, 0.5416666, 0.70833343, -0.07499993, -0.9, -2.5, -1.75, -0.45833308, 1.7083335, 1.125, 0.0, -1.8999999, -0.47499967, 0.9416671, 0.9083332, 0.22499979, -0.4500001, -1.5, 0.37500003, 1.8749998, 0.37499994, -0.375, -0.75]}
  - name: "bilinear_interp 49"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.75, -0.5, -1.0, -1.5, 0.25, 2.0, 2.25, 0.5, 1.75, 1.0, -1.0, 1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [1.3749999, -0.75, -1.4166667]}
  - name: "bilinear_interp 50"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.75, 0.5, -1.25, 1.0, 1.75, -2.0, -1.0, 0.5, -0.75, -1.5, -0.5, 1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [-1.75, -0.625, 0.2083332, -0.95833343, -0.125, 1.0, -0.3499999, -0.425, -0.6083335, -1.0416667, -0.175, 0.79999995, 1.75, -0.125, -1.8333333, -1.1666666, -0.25, 0.5, 0.24999964, -0.72500014, -1.5333333, -0.8666665, 0.12500009, 0.95000005, -0.75, -1.125, -1.3333333, -0.6666666, 0.375, 1.25]}
  - name: "bilinear_interp 51"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [1.25, -0.5, 0.25, 1.75, -1.5, 1.0, 0.0, -2.5, 2.25, 0.0, 1.5, -1.5, 1.75, -0.25, 1.25, 1.0, 0.0, -2.0, 0.5, 1.0, -0.75, -1.5, 0.25, 1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [1.0, 0.0625, -1.0625, 1.1875, 0.78125, -0.90625, 0.3125, 0.03125, 0.5625, -1.8749999, 1.6875, -1.125, 1.625, 0.0625, 0.3125, -1.25, 0.90625, 0.21875, 0.15625, -0.34375, 0.1875, 0.375, 0.0, 0.56249994]}
  - name: "bilinear_interp 52"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.25, -2.25, 1.25, -0.75, -1.75, -0.5, 1.25, 1.0, 1.5, 0.5, 0.0, 0.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [0.25, -1.4166666, -1.0833331, 1.25, -0.08333349, -0.75, -0.95000005, -1.1166667, -0.38333324, 1.25, 0.6166666, 0.30000004, -1.0999998, -0.56666654, 0.1333334, 0.99999994, 0.9333333, 0.9, 0.85000014, 0.48333347, 0.28333336, 0.24999991, 0.4833333, 0.5999999, 1.5, 0.8333333, 0.3333333, 0.0, 0.33333337, 0.5]}
  - name: "bilinear_interp 53"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.5, 2.0, 2.0, -1.25, 2.25, 1.75, -1.75, 0.75, -1.75, 0.75, -1.75, 0.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [-2.5, 2.0, -0.16666692]}
  - name: "bilinear_interp 54"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.5, 1.25, 2.0, 2.0, 1.5, 0.5, 1.75, 1.5, 1.5, 1.0, 0.5, -2.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [1.5, 1.3333334, 1.5, 2.0, 2.0, 2.0, 1.5, 1.0333333, 1.15, 1.85, 1.75, 1.7, 1.5, 0.90000004, 0.90000004, 1.4999999, 0.96666646, 0.69999975, 1.5, 1.1, 0.85, 0.7499999, -0.88333374, -1.7000003, 1.5, 1.1666666, 0.8333334, 0.5, -1.5000002, -2.5]}
  - name: "bilinear_interp 55"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [-1.0, 2.0, -1.75, -1.25, -2.0, 2.0, -2.5, -1.0, -0.25, 1.5, -1.25, 1.5, -1.5, 1.75, 2.25, -1.25, -2.0, 0.25, 0.25, 2.0, -2.5, 1.75, -1.75, 1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [-1.0, 2.0, -1.875, 0.375, -2.0, -5.9604645e-08, -1.125, 1.125, -2.5, -1.0, -0.75, 1.5, -1.5, 1.75, 0.125, -0.5, -0.3333333, 1.9166667, -1.3750001, 1.0000001, 0.25, 2.0, -2.125, 1.75]}
  - name: "bilinear_interp 56"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.5, -2.0, -0.5, -0.25, 0.0, 1.25, 0.0, -2.25, -2.5, 0.0, 2.0, 0.25]}
      Scale:
        - {dtype: float32, shape: [1], values: [1.4]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 5], values: [-2.5, -2.15, -1.25, -0.425, -0.25, -0.9375, -0.25937492, -0.078125, -0.58124995, -1.5, -0.9375, 0.26562512, 0.765625, 0.13125008, -1.3125, -2.5, -0.7499999, 1.0, 1.475, 0.25]}
  - name: "bilinear_interp 57"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.75, -0.75, 0.5, 2.0, -0.25, 0.5, 0.0, 1.25, -1.75, -1.0, -1.5, 0.5]}
      Scale:
        - {dtype: float32, shape: [1], values: [0.6]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 2], values: [0.0, 1.25]}
  - name: "bilinear_interp 58"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.0, 0.0, -0.75, 0.75, 1.5, -1.5, 1.25, 2.0, 0.5, -1.5, 1.0, 0.25]}
      Scale:
        - {dtype: float32, shape: [1], values: [1.4]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 2, 5], values: [0.375, -0.15000004, -0.3125, 0.14374995, 1.0625, 0.75, -0.82500005, -0.21875, 0.95, 0.6875]}
  - name: "bilinear_interp 59"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: 1.7, out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.0, 0.0, -0.25, 0.75, -1.0, 1.25, -2.0, -1.0, 1.25, 0.0, -1.25, 2.0]}
      Scale:
        - {dtype: float32, shape: [1], values: [1.4]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 5]}
      SizeTensor:
        - {dtype: int32, shape: [1], values: [4]}
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 3], values: [0.0, -0.125, 0.5833335, -0.39062497, -0.28125, -0.5104165, 2.9802322e-08, -0.46875, -0.18229139, 1.0416666, -0.625, 1.4583338]}
  - name: "bilinear_interp 60"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.25, -1.5, 0.75, -1.25, 0.5, 2.25, 1.25, 1.25, -1.25, 1.5, -1.5, -1.0]}
      OutSize:
        - {dtype: int32, shape: [2], values: [4, 5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 5], values: [-2.25, -1.6875, -0.375, 0.25, -1.25, -0.4166666, 0.6458334, 1.0416667, 0.91666675, 0.41666675, -0.0833334, 1.4791665, 1.1666666, 0.37499985, 0.49999988, -1.25, 0.8125, 0.0, -1.375, -1.0]}
  - name: "bilinear_interp 61"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: 1.2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.5, -0.5, 0.25, -0.5, -0.25, 2.25, -1.25, 0.0, 1.0, -2.0, -0.5, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.5, -0.5, 0.25, -0.5, -0.25, 2.25, -1.25, 0.0, 1.0, -2.0, -0.5, -0.75]}
  - name: "bilinear_interp 62"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 4, out_w: 5, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float64, shape: [1, 1, 3, 4], values: [1.0, -0.25, -2.5, 2.0, 2.0, 1.75, -2.0, -1.25, -0.75, 1.0, -0.5, -0.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [1, 1, 4, 5], values: [1.0, 0.12499994039535522, -1.375, -1.1500002145767212, 2.0, 1.625, 1.1874999701976776, -0.59375, -1.5406251028180122, -0.03125, 0.96875, 1.318750023841858, 0.015625, -1.2687500268220901, -0.875, -0.75, 0.4750000834465027, 0.25, -0.42500001192092896, -0.25]}
  - name: "bilinear_interp 63"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.0, 1.75, 0.5, 2.25, 2.0, -0.75, -0.25, -0.5, 1.75, 2.25, 2.0, -2.5]}
    error: true
  - name: "bilinear_interp 64"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.25, 0.75, 1.5, 0.75, -0.75, 0.25, -0.25, -2.5, -2.0, -1.5, -1.5, -0.75]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 0]}
    error: true
  - name: "bilinear_interp 65"
    op: bilinear_interp
    attrs: {interp_method: "bilinear", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.75, 2.0, -2.0, 0.0, 0.0, -2.25, -1.25, 0.75, 0.0, -1.25, 0.5, 1.25]}
      Scale:
        - {dtype: float32, shape: [1], values: [-1.0]}
    error: true
  - name: "bilinear_interp_v2 66"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-0.25, -1.0, -0.75, -1.25, 0.75, -2.5, -0.25, 0.0, -1.25, -1.75, 2.25, 2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [-0.25, -0.70000005, -0.95, -0.79999995, -0.95000005, -1.25, 0.25, -0.95000005, -1.4999999, -0.7499999, -0.55, -0.625, 0.75, -1.2, -2.05, -0.6999998, -0.14999998, 0.0, -0.25, -1.375, -1.4999998, 0.37500024, 1.05, 1.125, -1.25, -1.5500001, -0.94999975, 1.4500003, 2.25, 2.25]}
  - name: "bilinear_interp_v2 67"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.5, -1.75, -0.25, -2.0, 1.5, -2.25, 1.75, 1.25, -2.25, -1.75, 2.0, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [-2.5, -1.0, -2.0]}
  - name: "bilinear_interp_v2 68"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, 1.5, -1.25, 1.25, 1.0, 2.25, -0.75, -2.0, 2.0, 1.5, -2.5, 1.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 6], values: [2.25, 1.8, 0.94999987, -0.7000002, -0.24999976, 1.25, 1.4166666, 1.7666667, 1.4166665, -0.33333352, -0.9166667, -0.91666675, 1.3333334, 1.7333333, 1.3333331, -0.666667, -1.1666665, -0.9166665, 2.0, 1.7, 0.6999998, -1.7000003, -0.99999964, 1.25]}
  - name: "bilinear_interp_v2 69"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [0.75, 1.0, -2.25, -2.25, 2.0, -1.75, -1.5, 0.25, 2.25, 0.5, 1.75, 0.5, -2.0, 1.25, 2.25, -2.5, 0.0, -2.25, 1.0, 1.75, 2.0, 0.5, 0.25, 1.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [0.75, 1.0, 2.0, -1.75, -0.375, 0.625, 1.875, -0.625, -1.5, 0.25, 1.75, 0.5, -2.0, 1.25, 0.0, -2.25, -0.5, 1.5, 0.125, -0.375, 1.0, 1.75, 0.25, 1.5]}
  - name: "bilinear_interp_v2 70"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.0, -1.25, -2.0, -1.5, 1.5, -1.0, 1.5, -1.5, 0.75, 1.75, -0.25, 1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [1.0, -0.125, -1.375, -1.8750001, -1.75, -1.5, 1.2, 0.025000036, -1.0583333, -0.6916665, -1.05, -1.5, 1.5, 0.25, -0.58333313, 1.0833337, 0.0, -1.5, 1.05, 0.85000014, 0.61666685, 0.4833331, 0.45000008, 0.4500004, 0.75, 1.25, 1.4166665, 0.083333015, 0.75, 1.75]}
  - name: "bilinear_interp_v2 71"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.25, -2.0, -1.5, -1.25, -1.75, -0.75, 0.75, 0.5, -1.5, 0.0, -1.0, 0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [0.70833325, -1.75, -1.2916666]}
  - name: "bilinear_interp_v2 72"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.0, -0.5, -2.5, -0.75, 2.0, 0.5, -1.25, 0.0, 1.5, -2.5, -1.25, 2.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 6], values: [2.0, 1.0441178, -0.42647052, -1.6176467, -2.2426474, -1.2132357, 2.0, 1.2352942, 0.058823586, -1.0477937, -1.654412, -0.7720592, 1.9166666, 1.1838235, 0.056372374, -0.69852924, -1.017157, -0.0857846, 1.5833333, 0.2132352, -1.8946083, -1.5808828, -0.8210787, 0.8946073]}
  - name: "bilinear_interp_v2 73"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [-0.75, 0.75, 1.5, -0.25, -1.75, -2.25, -0.75, 1.5, -1.0, 2.25, -0.25, -1.25, -1.25, -2.5, -0.25, 1.75, 0.25, 2.0, -1.0, -0.75, -1.75, 2.0, 1.75, -0.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [-0.1875, 0.5, -0.9375, -1.75, -0.5, 1.09375, -0.6875, -1.0625, -0.8125, 1.6875, -0.4375, -0.37499994, -1.0, -1.4375, 0.125, 1.9375, -1.09375, -0.75, 0.5, 0.9375, -1.1875, -0.0625, 0.8750001, -0.062499985]}
  - name: "bilinear_interp_v2 74"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 5, out_w: 6, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [2.25, -0.25, 0.0, -1.25, -0.25, 2.0, -2.5, 0.0, -1.25, 0.75, 0.0, 0.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 5, 6], values: [2.25, 0.58333325, -0.16666666, 0.0, -0.83333343, -1.25, 0.75, 0.9833334, 0.23333329, -1.5, -0.83333325, -0.49999994, -0.45000005, 1.0166667, 0.49999982, -1.9999999, -0.66666645, 0.0, -1.0500001, 0.31666663, 0.49999994, -0.49999982, -0.16666657, 0.0, -1.25, 0.08333337, 0.49999994, 0.0, 0.0, 0.0]}
  - name: "bilinear_interp_v2 75"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 1, out_w: 3, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.5, -1.5, 0.0, -0.75, 0.25, 1.25, 2.25, 0.0, -1.75, -1.25, -0.25, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 3], values: [-2.5, -0.99999994, -0.50000006]}
  - name: "bilinear_interp_v2 76"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-1.75, 1.0, 1.5, 1.75, 0.25, 1.25, -2.5, -2.0, 1.5, 2.0, -1.5, 1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 6], values: [-1.75, -0.13235307, 1.0882353, 1.382353, 1.5882353, 1.7352941, -0.41666663, 0.51470584, 0.7549021, -0.6176469, -1.0196079, -0.77450985, 0.66666675, 1.1568627, 0.85294145, -1.3039212, -1.6666667, -0.8333332, 1.5, 1.7941177, 1.3823532, -0.6764703, -0.35294163, 1.5588233]}
  - name: "bilinear_interp_v2 77"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NHWC", out_h: 3, out_w: 2, align_corners: false, align_mode: 1}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2, 3, 2], values: [-0.75, 1.75, -0.5, 1.5, -1.0, -2.0, -1.5, -1.0, 2.0, 2.25, 1.0, 0.25, -1.25, -1.5, -2.25, 2.25, -2.25, 0.0, 0.0, 1.0, -1.5, -2.25, 1.0, -2.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3, 2, 2], values: [-0.75, 1.75, -0.75, -0.25, -1.25, -0.08333337, 0.75000006, 0.75, -1.5, -1.0, 1.5, 1.25, -1.25, -1.5, -2.25, 1.125, -0.41666663, 0.16666672, -0.9166666, -1.125, 0.0, 1.0, -0.25, -2.25]}
  - name: "bilinear_interp_v2 78"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.0, -1.0, 1.25, 2.25, 0.25, -2.0, -0.25, -1.25, -0.5, -1.25, 2.25, 1.5]}
      Scale:
        - {dtype: float32, shape: [2], values: [1.4, 1.3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 5], values: [1.0, -0.3076923, -0.04807675, 1.4423077, 2.2115386, 0.5714286, -0.8296703, -0.7403845, 0.36538464, 0.2554946, 0.03571421, -1.1552197, -0.8337909, 0.28571457, -0.42857122, -0.5, -0.99038464, 0.23076952, 2.1057692, 1.528846]}
  - name: "bilinear_interp_v2 79"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.75, -2.25, -1.25, -1.0, -0.5, -0.75, 2.25, -2.5, 0.25, 2.25, 1.5, -1.0]}
      Scale:
        - {dtype: float32, shape: [1], values: [0.6]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 2], values: [0.4166668, -1.25]}
  - name: "bilinear_interp_v2 80"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.75, 1.5, 2.25, -1.75, 0.25, 0.25, 0.0, -1.25, 2.25, 1.0, -2.0, -1.25]}
      Scale:
        - {dtype: float32, shape: [2], values: [1.4, 1.3]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 2, 5], values: [1.75, 1.5865386, 1.8173077, 1.4807692, -1.5961542, 0.8928572, 0.8228022, 0.8612638, 0.49725276, -1.3708794]}
  - name: "bilinear_interp_v2 81"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: [1.5, 1.7], out_h: 2, out_w: 2, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.5, 1.5, 0.0, 2.25, 2.0, -2.5, -2.5, 2.25, 1.5, 1.75, -1.5, -0.25]}
      Scale:
        - {dtype: float32, shape: [2], values: [1.4, 1.3]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 5]}
      SizeTensor:
        - {dtype: int32, shape: [1], values: [4]}
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 3], values: [1.5, 0.75, 1.8750004, 1.34375, -1.28125, 1.614584, 1.359375, -1.515625, 0.7395839, 1.5416667, 0.125, -0.45833313]}
  - name: "bilinear_interp_v2 82"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [1.25, -2.25, -2.5, -1.75, -1.25, 1.25, 1.0, 0.5, 0.0, -1.5, 1.75, 1.25]}
      OutSize:
        - {dtype: int32, shape: [2], values: [4, 5]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 4, 5], values: [1.25, -1.375, -2.375, -2.3125, -1.75, -0.41666675, -0.041666627, -0.041666567, -0.18749991, -0.24999997, -0.83333325, 0.041666567, 0.7916666, 1.125, 0.75, 0.0, -1.125, 0.125, 1.625, 1.25]}
  - name: "bilinear_interp_v2 83"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", scale: [1.2, 1.2], align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.0, -1.25, -2.25, 1.75, -0.75, 0.5, -2.25, 2.25, 2.0, -2.5, -1.5, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.0, -1.25, -2.25, 1.75, -0.75, 0.5, -2.25, 2.25, 2.0, -2.5, -1.5, 1.0]}
  - name: "bilinear_interp_v2 84"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW", out_h: 4, out_w: 5, align_corners: false, align_mode: 0}
    inputs:
      X:
        - {dtype: float64, shape: [1, 1, 3, 4], values: [0.25, -1.75, -1.0, 1.25, -2.5, 0.0, 0.0, 0.0, -0.75, -0.5, -0.75, -0.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [1, 1, 4, 5], values: [0.25, -1.1500000953674316, -1.375, -0.3250001072883606, 1.25, -1.46875, -0.8999999612569809, -0.515625, -0.12187504023313522, 0.46875, -1.84375, -0.6843749210238457, -0.234375, -0.25312500447034836, -0.1875, -0.75, -0.574999988079071, -0.625, -0.675000011920929, -0.5]}
  - name: "bilinear_interp_v2 85"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [0.25, -2.5, 1.5, -0.75, 0.0, -0.25, 1.5, 0.5, 0.75, -2.0, 0.75, -2.25]}
    error: true
  - name: "bilinear_interp_v2 86"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-2.5, -2.25, 0.0, -1.75, -0.25, 0.25, 0.0, 1.75, 0.25, 2.0, 0.5, -2.25]}
      OutSize:
        - {dtype: int32, shape: [2], values: [2, 0]}
    error: true
  - name: "bilinear_interp_v2 87"
    op: bilinear_interp_v2
    attrs: {interp_method: "bilinear", data_layout: "NCHW"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 3, 4], values: [-0.75, -1.25, 2.0, 0.5, -1.5, 0.0, -1.75, 0.5, -2.0, -0.75, -2.25, -1.75]}
      Scale:
        - {dtype: float32, shape: [1], values: [-1.0]}
    error: true
  - name: "nearest_interp_v2 88"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [2.0, 2.0], align_corners: false}
    inputs:
      X:
        - {dtype: uint8, shape: [1, 1, 3, 4], values: [246, 248, 249, 7, 247, 0, 252, 250, 248, 249, 6, 1]}
    outputs:
      Out:
        - {dtype: uint8, shape: [1, 1, 6, 8], values: [246, 246, 248, 248, 249, 249, 7, 7, 246, 246, 248, 248, 249, 249, 7, 7, 247, 247, 0, 0, 252, 252, 250, 250, 247, 247, 0, 0, 252, 252, 250, 250, 248, 248, 249, 249, 6, 6, 1, 1, 248, 248, 249, 249, 6, 6, 1, 1]}
  - name: "nearest_interp_v2 89"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [2.0, 2.0], align_corners: false}
    inputs:
      X:
        - {dtype: int32, shape: [1, 1, 3, 4], values: [8, -7, 6, -4, -9, -8, 1, -5, -2, -5, 7, 5]}
    outputs:
      Out:
        - {dtype: int32, shape: [1, 1, 6, 8], values: [8, 8, -7, -7, 6, 6, -4, -4, 8, 8, -7, -7, 6, 6, -4, -4, -9, -9, -8, -8, 1, 1, -5, -5, -9, -9, -8, -8, 1, 1, -5, -5, -2, -2, -5, -5, 7, 7, 5, 5, -2, -2, -5, -5, 7, 7, 5, 5]}
  - name: "nearest_interp_v2 90"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", scale: [2.0, 2.0], align_corners: false}
    inputs:
      X:
        - {dtype: int64, shape: [1, 1, 3, 4], values: [5, -7, 3, 6, -2, -8, 3, -7, 8, 9, -2, -4]}
    outputs:
      Out:
        - {dtype: int64, shape: [1, 1, 6, 8], values: [5, 5, -7, -7, 3, 3, 6, 6, 5, 5, -7, -7, 3, 3, 6, 6, -2, -2, -8, -8, 3, 3, -7, -7, -2, -2, -8, -8, 3, 3, -7, -7, 8, 8, 9, 9, -2, -2, -4, -4, 8, 8, 9, 9, -2, -2, -4, -4]}
  - name: "nearest_interp_v2 91"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 82, align_corners: false}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 1, 2], values: [0.0, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 82], values: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - name: "nearest_interp_v2 92"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 82, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 1, 2], values: [0.0, 1.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 82], values: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]}
  - name: "nearest_interp_v2 93"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 46, align_corners: false}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 1, 14], values: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 46], values: [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 2.0, 2.0, 2.0, 3.0, 3.0, 3.0, 3.0, 4.0, 4.0, 4.0, 5.0, 5.0, 5.0, 6.0, 6.0, 6.0, 6.0, 7.0, 7.0, 7.0, 8.0, 8.0, 8.0, 9.0, 9.0, 9.0, 10.0, 10.0, 10.0, 10.0, 11.0, 11.0, 11.0, 12.0, 12.0, 12.0, 13.0, 13.0, 13.0]}
  - name: "nearest_interp_v2 94"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 46, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 1, 14], values: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 46], values: [0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 2.0, 2.0, 2.0, 3.0, 3.0, 3.0, 3.0, 4.0, 4.0, 4.0, 5.0, 5.0, 5.0, 5.0, 6.0, 6.0, 6.0, 7.0, 7.0, 7.0, 8.0, 8.0, 8.0, 8.0, 9.0, 9.0, 9.0, 10.0, 10.0, 10.0, 10.0, 11.0, 11.0, 11.0, 12.0, 12.0, 12.0, 12.0, 13.0, 13.0]}
  - name: "nearest_interp_v2 95"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 22, align_corners: false}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 1, 26], values: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 22], values: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 14.0, 15.0, 16.0, 17.0, 18.0, 20.0, 21.0, 22.0, 23.0, 24.0]}
  - name: "nearest_interp_v2 96"
    op: nearest_interp_v2
    attrs: {interp_method: "nearest", data_layout: "NCHW", out_h: 1, out_w: 22, align_corners: true}
    inputs:
      X:
        - {dtype: float32, shape: [1, 1, 1, 26], values: [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 1, 1, 22], values: [0.0, 1.0, 2.0, 4.0, 5.0, 6.0, 7.0, 8.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 17.0, 18.0, 19.0, 20.0, 21.0, 23.0, 24.0, 25.0]}
