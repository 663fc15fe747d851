op: flatten
doc: Merges the axes from start to stop, both included. Copies only where no view exists.
inputs: {x: Tensor}
attrs:
  start: int = 0
  stop: int = -1
outputs:
  out: {alias: x, or_copy: true, shape: "flattened(x.shape, start, stop)", dtype: x.dtype}
examples:
  - {x: "float32[2, 3, 4]", start: 1}
legacy:
  - op: flatten_contiguous_range
    args: {x: in.X, start: attr.start_axis | 1, stop: attr.stop_axis | 1}
    outputs: {out: Out}
