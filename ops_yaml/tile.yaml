op: tile
doc: Repeats x along each axis, as NumPy's tile does.
include: [infermeta/rules/parts.h]
inputs: {x: Tensor}
attrs:
  repeats: dim[]
outputs:
  out: {shape: "tiled(x.shape, repeats)", dtype: x.dtype}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: x}
exact: true
examples:
  - {x: "float32[2, 3]", repeats: [2, 1, 3]}
legacy:
  - op: tile
    args: {x: in.X, repeats: "in.RepeatTimes | in.repeat_times_tensor | attr.repeat_times | []"}
    outputs: {out: Out}
  - op: expand
    args: {x: in.X, repeats: in.ExpandTimes | in.expand_times_tensor | attr.expand_times}
    outputs: {out: Out}
