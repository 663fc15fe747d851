op: concat
doc: Joins tensors along an axis that they have. They must agree on every other axis.
include: [infermeta/rules/parts.h]
inputs: {x: "Tensor[]"}
attrs:
  axis: int = 0
infer:
  - axis: wrap_axis(axis, common_rank(x))
outputs:
  out: {shape: "joined(x, axis)", dtype: common_dtype(x)}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: x}
exact: true
examples:
  - {x: ["float32[2, 3]", "float32[2, 3]", "float32[2, 0]", "float32[2, 5]"], axis: -1}
legacy:
  - op: concat
    args: {x: in.X, axis: in.AxisTensor | attr.axis}
    outputs: {out: Out}
