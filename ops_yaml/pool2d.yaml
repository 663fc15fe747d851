op: pool2d
doc: |
  The "max" or "avg" of each window of images [n, c, h, w], or with channels_last [n, h, w, c]. An
  exclusive average does not count padding. With adaptive, window is the size of the result, and
  strides and paddings are unused.
inputs: {x: Tensor}
attrs:
  kind: string
  window: int[]
  strides: int[] = [1, 1]
  paddings: int[] = [0, 0]
  ceil_mode: bool = false
  exclusive: bool = true
  adaptive: bool = false
  channels_last: bool = false
infer:
  - require: x.rank() == 4
  - rows: "int64_t{channels_last ? 1 : 2}"
  - image: "Dims{x.shape[rows], x.shape[rows + 1]}"
  - require: image[0] > 0 && image[1] > 0
  - require: one_of(kind, {"max", "avg"})
  - window: per_axis(window, "window")
  - strides: per_axis(strides, "strides")
  - paddings: per_edge(paddings)
  - plane: "adaptive ? Dims(window)
                     : window_positions(image, window, strides, paddings, {1, 1}, ceil_mode)"
outputs:
  out: {shape: "splice(x.shape, rows, 2, plane)", dtype: x.dtype}
kernels: {onednn: float32, cpu: [float32, float64]}
examples:
  - {x: "float32[2, 3, 7, 6]", kind: max, window: [3, 2], strides: [2, 2], ceil_mode: true}
  - {x: "float32[2, 3, 7, 6]", kind: avg, window: [3, 3], paddings: [1, 1]}
  - {x: "float32[2, 3, 8, 6]", kind: avg, window: [2, 3], adaptive: true}
  - {x: "float32[2, 7, 6, 10]", kind: avg, window: [2, 3], channels_last: true}
legacy:
  - op: pool2d
    rewrite: pool_padding_and_layout
    args: {x: in.X, kind: attr.pooling_type, window: attr.ksize, strides: attr.strides,
           paddings: attr.paddings, ceil_mode: attr.ceil_mode, exclusive: attr.exclusive,
           adaptive: attr.adaptive}
    outputs: {out: Out}
    ignore: [is_test]
