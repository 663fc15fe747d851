op: square_grad
doc: Planted fault, the kernel forgets the factor of 2.
inputs: {x: Tensor, out_grad: Tensor}
outputs:
  x_grad: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: float32}
