op: full
doc: A tensor with one value everywhere. An integer or bool dtype must hold the value exactly.
include: [infermeta/rules/constants.h]
attrs: {shape: "dim[]", value: scalar, dtype: dtype = float32}
outputs:
  out: {shape: valid_shape(shape), dtype: "dtype_for(dtype, value)"}
kernels: {dispatch: out, cpu: any, gpu: any, shared: [cpu, gpu]}
exact: true
examples:
  - {shape: [2, 3], value: 1}
  - {shape: [3, 7001], value: -2.5}
legacy:
  - op: fill_constant
    rewrite: fill_value
    args: {shape: "in.ShapeTensor | in.ShapeTensorList | attr.shape | []", value: in.ValueTensor | 0,
           dtype: attr.dtype}
    outputs: {out: Out}
    ignore: [force_cpu, place_type]
  - op: fill_constant_batch_size_like
    rewrite: fill_with_batch_size
    args: {shape: shape(in.Input), dtype: attr.dtype}
    outputs: {out: Out}
    ignore: [force_cpu]
  - op: [fill_any_like, fill_zeros_like]
    rewrite: fill_like
    args: {shape: shape(in.X), dtype: dtype(in.X)}
    outputs: {out: Out}
