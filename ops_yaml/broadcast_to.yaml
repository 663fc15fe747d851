op: broadcast_to
doc: A dense copy of x, broadcast to a shape by NumPy's rules.
include: [infermeta/rules/constants.h, infermeta/rules/parts.h]
inputs: {x: Tensor}
attrs:
  shape: dim[]
infer:
  - require: broadcasts_to(x.shape, shape)
outputs:
  out: {shape: valid_shape(shape), dtype: x.dtype}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: x}
exact: true
examples:
  - {x: "float32[3, 1]", shape: [2, 3, 4]}
legacy:
  - op: expand_v2
    rewrite: minus_one_keeps_extent
    args: {x: in.X, shape: "in.Shape | in.expand_shapes_tensor | attr.shape | []"}
    outputs: {out: Out}
  - op: expand_as_v2
    rewrite: minus_one_keeps_extent
    args: {x: in.X, shape: shape(in.Y) | attr.target_shape}
    outputs: {out: Out}
