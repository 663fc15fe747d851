op: refused
doc: A view that must not appear when its plug-in is refused.
inputs: {x: Tensor}
outputs:
  out: {alias: x, shape: x.shape, dtype: x.dtype}
legacy:
  - op: refused
    args: [in.X]
    outputs: [Out]
