op: negate
doc: Gives -x, "quoted", with a \ and ??/
inputs: {x: Tensor}
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {toy: float32, cpu: float32, shared: [toy, cpu]}
legacy:
  - op: negate_repeatedly
    rewrite: repeat_negation
    args: [in.X]
    outputs: [Out]
