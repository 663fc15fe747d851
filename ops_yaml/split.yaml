op: split
doc: >-
  Cuts x along an axis into dense copies of the given sizes, of which one may be -1 for the rest, or
  into a number of equal parts.
include: [infermeta/rules/parts.h]
inputs: {x: Tensor}
attrs:
  sizes: scalar[]?
  axis: int = 0
  parts: int?
infer:
  - axis: wrap_axis(axis, x.rank())
outputs:
  out: {extents: "part_extents(x.shape[axis], sizes, parts)", along: axis, shape: x.shape,
        dtype: x.dtype}
kernels: {cpu: any, gpu: any, shared: [cpu, gpu], strided: x}
exact: true
examples:
  - {x: "float32[2, 7, 3]", sizes: [2, 0, -1, 1], axis: 1}
  - {x: "float32[2, 6]", parts: 3, axis: -1}
legacy:
  - op: split
    rewrite: sizes_before_parts
    args: {x: in.X, sizes: in.SectionsTensorList | attr.sections, parts: attr.num,
           axis: in.AxisTensor | attr.axis}
    outputs: {out: Out}
