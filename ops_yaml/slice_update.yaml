op: slice_update
doc: A copy of x in which value, broadcast, replaces the elements that slice would pick.
include: [infermeta/rules/parts.h]
inputs: {x: Tensor, value: Tensor}
attrs:
  axes: int[]
  starts: dim[]
  ends: dim[]
  steps: int[] = []
infer:
  - axes: wrap_axes(axes, x.rank())
  - steps: slice_steps(steps, axes)
  - window: sliced(x.shape, axes, starts, ends, steps)
  - require: broadcasts_to(value.shape, window)
outputs:
  out: {shape: x.shape, dtype: "common_dtype(x, value)"}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: [x, value]}
exact: true
examples:
  - {x: "float32[3, 4, 7]", value: "float32[4, 1]", axes: [0, -1], starts: [1, -2], ends: [9, 0],
     steps: [1, -2]}
legacy:
  - op: set_value
    rewrite: fit_value_to_window
    args:
      x: in.Input
      value: in.ValueTensor | in.Input   # Input stands in until the rewrite has read the attributes
      axes: attr.axes
      starts: in.StartsTensorList | attr.starts | []
      ends: in.EndsTensorList | attr.ends | []
      steps: in.StepsTensorList | attr.steps
    outputs: {out: Out}
    ignore: [dtype]
