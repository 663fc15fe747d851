op: fused_conv2d
doc: |
  conv2d of channels-last images [n, h, w, c], with a filter from pack_filter for `channels` outputs.
  Then, as far as each is given: times scale, plus bias, plus residual, clip to low and high,
  hard_swish, prelu with slopes, times out_factor, plus out_bias. Plans put it in place of conv2d.
  winograd must be as it was for pack_filter.
include: [infermeta/rules/packed_filters.h]
inputs: {x: Tensor, filter: Tensor, scale: "Tensor?", bias: "Tensor?", residual: "Tensor?",
         slopes: "Tensor?"}
attrs:
  channels: int
  strides: int[] = [1, 1]
  paddings: int[] = [0, 0]
  dilations: int[] = [1, 1]
  groups: int = 1
  low: float?
  high: float?
  hard_swish: bool = false
  out_factor: float = 1
  out_bias: float = 0
  winograd: bool = false
order: [x, filter, channels, scale, bias, residual, slopes, strides, paddings, dilations, groups, low,
        high, hard_swish, out_factor, out_bias, winograd]
infer:
  - require: x.rank() == 4 && filter.rank() == 5 && groups > 0 && channels > 0
  - require: channels % groups == 0 && x.shape[3] > 0 && x.shape[3] == filter.shape[3] * groups
  - window: "Dims{filter.shape[1], filter.shape[2]}"
  - packed: "packed_filter({channels, filter.shape[3], window[0], window[1]}, groups)"
  - require: same_shape(filter.shape, packed)
  - require: absent_or(scale, {channels}, x.dtype) && absent_or(bias, {channels}, x.dtype)
  - require: absent_or(slopes, {channels}, x.dtype)
  - strides: per_axis(strides, "strides")
  - dilations: per_axis(dilations, "dilations")
  - paddings: per_edge(paddings)
  - require: '!winograd || suits_winograd(x.shape[3], strides, dilations, groups)'
  - require: '!winograd || same_shape(window, {4, 4})'
  - taps: "winograd ? Dims{3, 3} : window"
  - plane: window_positions(splice(x.shape, 3, 1, {}), taps, strides, paddings, dilations, false)
  - result: "Dims{x.shape[0], plane[0], plane[1], channels}"
  - require: absent_or(residual, result, x.dtype)
outputs:
  out: {shape: result, dtype: "common_dtype(x, filter)"}
kernels: {cpu: float32}
examples:
  - {x: "float32[2, 7, 6, 4]", filter: "float32[2, 3, 2, 2, 16]", bias: "float32[6]", channels: 6,
     groups: 2, strides: [2, 1], paddings: [1, 0, 2, 1], low: 0}
  - {x: "float32[1, 4, 9, 10]", filter: "float32[1, 3, 3, 1, 10]", channels: 10, groups: 10,
     residual: "float32[1, 4, 9, 10]", paddings: [1, 1], hard_swish: true}
  - {x: "float32[2, 5, 8, 17]", filter: "float32[1, 4, 4, 17, 16]", channels: 11, paddings: [1, 0],
     winograd: true}
