op: permute_grad
doc: The gradient of permute. perm is that of the forward call.
inputs: {out_grad: Tensor}
attrs:
  perm: int[]
infer:
  - perm: wrap_permutation(perm, out_grad.rank())
outputs:
  x_grad: {shape: "permuted(out_grad.shape, inverse_permutation(perm))", dtype: out_grad.dtype}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: out_grad}
exact: true
examples:
  - {out_grad: "float32[2, 3, 4]", perm: [2, 0, 1]}
legacy:
  - op: [transpose_grad, transpose2_grad]
    args: {out_grad: in.Out@GRAD, perm: attr.axis}
    outputs: {x_grad: X@GRAD}
    ignore: [X, Out, XShape, data_format]
