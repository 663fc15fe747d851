op: permute
doc: A dense copy with the axes reordered. Axis i of the result is axis perm[i] of x.
inputs: {x: Tensor}
attrs:
  perm: int[]
infer:
  - perm: wrap_permutation(perm, x.rank())
outputs:
  out: {shape: "permuted(x.shape, perm)", dtype: x.dtype}
kernels: {cpu: any, onednn: any, gpu: any, shared: [cpu, gpu], strided: x}
exact: true
backward: permute_grad
examples:
  - {x: "float32[2, 3, 4]", perm: [2, 0, 1]}
legacy:
  - op: [transpose, transpose2]
    args: {x: in.X, perm: attr.axis}
    outputs: {out: Out}
    ignore: [data_format]
  - op: pixel_shuffle
    rewrite: shuffle_pixels
    args: {x: in.X}
    outputs: {out: Out}
