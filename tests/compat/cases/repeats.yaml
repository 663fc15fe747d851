format: 1
source: "paddlepaddle 2.6.2"
cases:
  - name: "expand_v2 0"
    op: expand_v2
    attrs: {shape: [2, -1, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [4.25, -9.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3], values: [4.25, 4.25, 4.25, -9.5, -9.5, -9.5, 4.25, 4.25, 4.25, -9.5, -9.5, -9.5]}
  - name: "tile 1"
    op: tile
    attrs: {repeat_times: [2, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [-20.25, 18.25, -14.0, 16.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 4], values: [-20.25, 18.25, -20.25, 18.25, -14.0, 16.5, -14.0, 16.5, -20.25, 18.25, -20.25, 18.25, -14.0, 16.5, -14.0, 16.5]}
  - name: "expand_v2 2"
    op: expand_v2
    attrs: {shape: [2, -1, 3]}
    inputs:
      X:
        - {dtype: float64, shape: [2, 1], values: [3.0, -3.25]}
    outputs:
      Out:
        - {dtype: float64, shape: [2, 2, 3], values: [3.0, 3.0, 3.0, -3.25, -3.25, -3.25, 3.0, 3.0, 3.0, -3.25, -3.25, -3.25]}
  - name: "tile 3"
    op: tile
    attrs: {repeat_times: [2, 2]}
    inputs:
      X:
        - {dtype: float64, shape: [2, 2], values: [3.0, -23.25, -15.75, -13.5]}
    outputs:
      Out:
        - {dtype: float64, shape: [4, 4], values: [3.0, -23.25, 3.0, -23.25, -15.75, -13.5, -15.75, -13.5, 3.0, -23.25, 3.0, -23.25, -15.75, -13.5, -15.75, -13.5]}
  - name: "expand_v2 4"
    op: expand_v2
    attrs: {shape: [2, -1, 3]}
    inputs:
      X:
        - {dtype: int32, shape: [2, 1], values: [-70, -14]}
    outputs:
      Out:
        - {dtype: int32, shape: [2, 2, 3], values: [-70, -70, -70, -14, -14, -14, -70, -70, -70, -14, -14, -14]}
  - name: "tile 5"
    op: tile
    attrs: {repeat_times: [2, 2]}
    inputs:
      X:
        - {dtype: int32, shape: [2, 2], values: [-33, 69, -4, -5]}
    outputs:
      Out:
        - {dtype: int32, shape: [4, 4], values: [-33, 69, -33, 69, -4, -5, -4, -5, -33, 69, -33, 69, -4, -5, -4, -5]}
  - name: "expand_v2 6"
    op: expand_v2
    attrs: {shape: [2, -1, 3]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 1], values: [37, -17]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 2, 3], values: [37, 37, 37, -17, -17, -17, 37, 37, 37, -17, -17, -17]}
  - name: "tile 7"
    op: tile
    attrs: {repeat_times: [2, 2]}
    inputs:
      X:
        - {dtype: int64, shape: [2, 2], values: [11, 99, -68, 41]}
    outputs:
      Out:
        - {dtype: int64, shape: [4, 4], values: [11, 99, 11, 99, -68, 41, -68, 41, 11, 99, 11, 99, -68, 41, -68, 41]}
  - name: "expand_v2 8"
    op: expand_v2
    attrs: {shape: [2, -1, 3]}
    inputs:
      X:
        - {dtype: bool, shape: [2, 1], values: [false, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [2, 2, 3], values: [false, false, false, true, true, true, false, false, false, true, true, true]}
  - name: "tile 9"
    op: tile
    attrs: {repeat_times: [2, 2]}
    inputs:
      X:
        - {dtype: bool, shape: [2, 2], values: [false, false, false, true]}
    outputs:
      Out:
        - {dtype: bool, shape: [4, 4], values: [false, false, false, false, false, true, false, true, false, false, false, false, false, true, false, true]}
  - name: "expand_v2 10"
    op: expand_v2
    attrs: {shape: [2, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-18.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-18.25, -18.25, -18.25, -18.25]}
  - name: "expand_v2 11"
    op: expand_v2
    attrs: {shape: []}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [1.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [1.75]}
  - name: "expand_v2 12"
    op: expand_v2
    attrs: {shape: [2, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [1, 3], values: [1.75, -12.0, 11.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [1.75, -12.0, 11.0, 1.75, -12.0, 11.0]}
  - name: "expand_v2 13"
    op: expand_v2
    attrs: {shape: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [17.75, 18.5]}
    outputs:
      Out:
        - {dtype: float32, shape: [2], values: [17.75, 18.5]}
  - name: "expand_v2 14"
    op: expand_v2
    attrs: {shape: [3]}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [3.0, -24.25]}
    error: true
  - name: "expand_v2 15"
    op: expand_v2
    attrs: {shape: [-1, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-20.25, -22.75]}
    error: true
  - name: "expand_v2 16"
    op: expand_v2
    attrs: {shape: [2]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [21.25, 14.0, 1.75, -2.0]}
    error: true
  - name: "expand_as_v2 17"
    op: expand_as_v2
    attrs: {target_shape: [2, 2, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-21.75, 13.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 3], values: [-21.75, -21.75, -21.75, 13.25, 13.25, 13.25, -21.75, -21.75, -21.75, 13.25, 13.25, 13.25]}
  - name: "expand_as_v2 18"
    op: expand_as_v2
    attrs: {target_shape: [2, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-24.5, 7.5]}
      Y:
        - {dtype: float32, shape: [2, 3], values: [-16.75, -3.5, -21.5, -9.75, -23.75, 8.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [-24.5, -24.5, -24.5, 7.5, 7.5, 7.5]}
  - name: "tile 19"
    op: tile
    attrs: {repeat_times: [3]}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-14.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [3], values: [-14.0, -14.0, -14.0]}
  - name: "tile 20"
    op: tile
    attrs: {repeat_times: []}
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-13.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-13.0]}
  - name: "tile 21"
    op: tile
    attrs: {repeat_times: [2, 1, 2]}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-22.0, -16.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 4], values: [-22.0, -16.0, -22.0, -16.0, -22.0, -16.0, -22.0, -16.0]}
  - name: "tile 22"
    op: tile
    attrs: {repeat_times: [3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1, 2], values: [-20.5, -11.25, -19.75, -13.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 1, 6], values: [-20.5, -11.25, -20.5, -11.25, -20.5, -11.25, -19.75, -13.25, -19.75, -13.25, -19.75, -13.25]}
  - name: "tile 23"
    op: tile
    attrs: {repeat_times: [1, 4]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [5.0, -6.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 4], values: [5.0, 5.0, 5.0, 5.0, -6.0, -6.0, -6.0, -6.0]}
  - name: "tile 24"
    op: tile
    attrs: {repeat_times: [-1]}
    inputs:
      X:
        - {dtype: float32, shape: [2], values: [-1.75, -10.75]}
    error: true
  - name: "expand 25"
    op: expand
    attrs: {expand_times: [2, 3]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 2], values: [-7.0, -12.0, -21.75, -15.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 6], values: [-7.0, -12.0, -7.0, -12.0, -7.0, -12.0, -21.75, -15.0, -21.75, -15.0, -21.75, -15.0, -7.0, -12.0, -7.0, -12.0, -7.0, -12.0, -21.75, -15.0, -21.75, -15.0, -21.75, -15.0]}
  - name: "expand_v2 26"
    op: expand_v2
    attrs: {shape: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [14.25, 1.0]}
      expand_shapes_tensor:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 3], values: [14.25, 14.25, 14.25, 1.0, 1.0, 1.0]}
  - name: "expand_v2 27"
    op: expand_v2
    attrs: {shape: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-4.75, 4.25]}
      expand_shapes_tensor:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [3]}
      Shape:
        - {dtype: int32, shape: [2], values: [2, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2], values: [-4.75, -4.75, 4.25, 4.25]}
  - name: "tile 28"
    op: tile
    attrs: {repeat_times: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-4.25, -11.0]}
      repeat_times_tensor:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 3], values: [-4.25, -4.25, -4.25, -11.0, -11.0, -11.0, -4.25, -4.25, -4.25, -11.0, -11.0, -11.0]}
  - name: "tile 29"
    op: tile
    attrs: {repeat_times: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-10.0, -15.25]}
      repeat_times_tensor:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [3]}
      RepeatTimes:
        - {dtype: int32, shape: [2], values: [2, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2], values: [-10.0, -10.0, -15.25, -15.25, -10.0, -10.0, -15.25, -15.25]}
  - name: "expand 30"
    op: expand
    attrs: {expand_times: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [-17.5, -11.75]}
      expand_times_tensor:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [3]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 3], values: [-17.5, -17.5, -17.5, -11.75, -11.75, -11.75, -17.5, -17.5, -17.5, -11.75, -11.75, -11.75]}
  - name: "expand 31"
    op: expand
    attrs: {expand_times: [-1, -1]}
    inputs:
      X:
        - {dtype: float32, shape: [2, 1], values: [21.25, -10.0]}
      expand_times_tensor:
        - {dtype: int32, shape: [1], values: [2]}
        - {dtype: int32, shape: [1], values: [3]}
      ExpandTimes:
        - {dtype: int32, shape: [2], values: [2, 2]}
    outputs:
      Out:
        - {dtype: float32, shape: [4, 2], values: [21.25, 21.25, -10.0, -10.0, 21.25, 21.25, -10.0, -10.0]}
  - name: "assign 32"
    op: assign
    inputs:
      X:
        - {dtype: float32, shape: [], values: [-25.0]}
    outputs:
      Out:
        - {dtype: float32, shape: [], values: [-25.0]}
  - name: "assign 33"
    op: assign
    inputs:
      X:
        - {dtype: int64, shape: [2, 3], values: [45, -27, 39, 24, 20, 6]}
    outputs:
      Out:
        - {dtype: int64, shape: [2, 3], values: [45, -27, 39, 24, 20, 6]}
  - name: "assign 34"
    op: assign
    inputs:
      X:
        - {dtype: bool, shape: [2], values: [true, false]}
    outputs:
      Out:
        - {dtype: bool, shape: [2], values: [true, false]}
  - name: "pixel_shuffle 35"
    op: pixel_shuffle
    attrs: {upscale_factor: 2}
    inputs:
      X:
        - {dtype: float32, shape: [2, 8, 1, 2], values: [12.75, -3.0, 13.75, -3.5, 5.0, 18.0, -18.75, -12.25, 19.75, 9.5, 17.5, -8.5, 20.75, -19.75, 23.75, -4.25, 24.0, 0.75, 22.75, -8.0, -16.5, -24.5, 11.75, -23.25, -15.25, -10.5, 6.0, -8.0, 24.25, -21.5, 4.5, 17.75]}
    outputs:
      Out:
        - {dtype: float32, shape: [2, 2, 2, 4], values: [12.75, 13.75, -3.0, -3.5, 5.0, -18.75, 18.0, -12.25, 19.75, 17.5, 9.5, -8.5, 20.75, 23.75, -19.75, -4.25, 24.0, 22.75, 0.75, -8.0, -16.5, 11.75, -24.5, -23.25, -15.25, 6.0, -10.5, -8.0, 24.25, 4.5, -21.5, 17.75]}
  - name: "pixel_shuffle 36"
    op: pixel_shuffle
    attrs: {upscale_factor: 3}
    inputs:
      X:
        - {dtype: float64, shape: [1, 9, 2, 1], values: [4.75, 19.75, -22.75, 23.0, -6.0, -17.75, 9.0, 24.75, 0.0, -5.75, 11.25, 3.0, 4.25, 0.5, 3.5, 3.5, 17.0, 24.0]}
    outputs:
      Out:
        - {dtype: float64, shape: [1, 1, 6, 3], values: [4.75, -22.75, -6.0, 9.0, 0.0, 11.25, 4.25, 3.5, 17.0, 19.75, 23.0, -17.75, 24.75, -5.75, 3.0, 0.5, 3.5, 24.0]}
  - name: "pixel_shuffle 37"
    op: pixel_shuffle
    attrs: {upscale_factor: 2, data_format: "NHWC"}
    inputs:
      X:
        - {dtype: float32, shape: [1, 2, 3, 8], values: [0.5, 24.5, 4.75, -7.0, -22.75, -14.25, 4.5, 21.5, 7.0, -6.25, 11.25, -17.5, 23.25, 23.0, 17.75, 4.25, 17.5, 5.75, -3.25, -17.0, -3.5, 8.0, 21.0, 8.0, -3.75, -11.0, -11.75, 13.75, -10.25, -10.75, 4.25, -21.25, 8.5, 1.75, -20.75, -16.25, 2.75, -13.5, -22.0, -23.5, 17.0, -14.0, 5.25, 0.75, -0.25, -2.75, 18.0, 6.25]}
    outputs:
      Out:
        - {dtype: float32, shape: [1, 4, 6, 2], values: [0.5, -22.75, 24.5, -14.25, 7.0, 23.25, -6.25, 23.0, 17.5, -3.5, 5.75, 8.0, 4.75, 4.5, -7.0, 21.5, 11.25, 17.75, -17.5, 4.25, -3.25, 21.0, -17.0, 8.0, -3.75, -10.25, -11.0, -10.75, 8.5, 2.75, 1.75, -13.5, 17.0, -0.25, -14.0, -2.75, -11.75, 4.25, 13.75, -21.25, -20.75, -22.0, -16.25, -23.5, 5.25, 18.0, 0.75, 6.25]}
  - name: "pixel_shuffle 38"
    op: pixel_shuffle
    attrs: {upscale_factor: 2}
    inputs:
      X:
        - {dtype: float32, shape: [1, 6, 2, 2], values: [16.5, 17.5, -4.25, -13.5, -9.25, -2.5, 20.0, 7.25, -1.75, -18.25, -19.0, 3.5, 13.25, 17.0, 8.75, -20.25, 12.5, -5.0, 2.75, 12.0, -16.25, 12.0, 19.25, 19.5]}
    error: true
