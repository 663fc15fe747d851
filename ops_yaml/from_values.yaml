op: from_values
doc: >-
  A tensor of the listed values, in row-major order; without a shape, a vector. An integer or bool
  dtype must hold them exactly.
include: [infermeta/rules/constants.h]
attrs: {values: "scalar[]", shape: "dim[]?", dtype: dtype = float32}
infer:
  - length: Dim(std::ssize(values))
outputs:
  out: {shape: "shape ? reshaped({length}, *shape) : Dims{length}", dtype: "dtype_for(dtype, values)"}
kernels: {dispatch: out, cpu: any, gpu: any, shared: [cpu, gpu]}
exact: true
examples:
  - {values: [1, 0, 0, 1, 1, 0], shape: [2, 3]}
  - {values: [0.1, -3]}
legacy:
  - op: assign_value
    rewrite: listed_values
    args: {shape: attr.shape, dtype: attr.dtype}
    outputs: {out: Out}
  - op: shape
    args: {values: shape(in.Input), dtype: int32}
    outputs: {out: Out}
