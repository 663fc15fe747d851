op: slice
doc: A dense copy of starts[i]:ends[i]:steps[i], by Python's rules, on each of axes. Steps default to 1.
include: [infermeta/rules/parts.h]
inputs: {x: Tensor}
attrs:
  axes: int[]
  starts: dim[]
  ends: dim[]
  steps: int[] = []
infer:
  - axes: wrap_axes(axes, x.rank())
  - steps: slice_steps(steps, axes)
outputs:
  out: {shape: "sliced(x.shape, axes, starts, ends, steps)", dtype: x.dtype}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: x}
exact: true
examples:
  - {x: "float32[3, 4, 7]", axes: [0, -1], starts: [1, -2], ends: [9, 0], steps: [1, -2]}
legacy:
  - op: slice
    rewrite: slice_and_decrease
    args: {x: in.Input, axes: attr.axes, starts: in.StartsTensor | in.StartsTensorList | attr.starts,
           ends: in.EndsTensor | in.EndsTensorList | attr.ends}
    outputs: {out: Out}
    ignore: [infer_flags]
  - op: strided_slice
    rewrite: slice_with_strides
    args: {x: in.Input, axes: attr.axes, starts: in.StartsTensor | in.StartsTensorList | attr.starts,
           ends: in.EndsTensor | in.EndsTensorList | attr.ends,
           steps: in.StridesTensor | in.StridesTensorList | attr.strides}
    outputs: {out: Out}
    ignore: [infer_flags]
