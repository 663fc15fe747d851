op: pack_filter
doc: |
  A filter [m, c / groups, kh, kw] of conv2d, in the layout that fused_conv2d reads. Each of the m
  parts is multiplied by its scale, if that is given. With winograd, a 3 by 3 filter becomes 4 by 4.
include: [infermeta/rules/packed_filters.h]
inputs: {filter: Tensor, scale: "Tensor?"}
attrs:
  groups: int = 1
  winograd: bool = false
order: [filter, groups, scale, winograd]
infer:
  - require: filter.rank() == 4 && groups > 0
  - require: filter.shape[0] % groups == 0 && absent_or(scale, {filter.shape[0]}, filter.dtype)
  - window: "Dims{filter.shape[2], filter.shape[3]}"
  - require: '!winograd || (same_shape(window, {3, 3}) && groups == 1)'
  - shape: "winograd ? splice(filter.shape, 2, 2, {4, 4}) : filter.shape"
outputs:
  out: {shape: "packed_filter(shape, groups)", dtype: filter.dtype}
kernels: {cpu: float32, strided: filter}
exact: true
examples:
  - {filter: "float32[36, 2, 3, 2]", scale: "float32[36]", groups: 2}
  - {filter: "float32[5, 1, 3, 3]", groups: 5}
  - {filter: "float32[17, 2, 3, 3]", winograd: true}
