op: square
doc: x * x. Planted fault, the rule refuses an unknown extent.
inputs: {x: Tensor}
infer:
  - require: x.shape[0].known()
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: float32}
backward: square_grad
examples: [{x: "float32[3]"}]
