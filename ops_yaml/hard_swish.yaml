op: hard_swish
doc: x * clip(x + offset, 0, threshold) / scale.
family: unary
attrs: {threshold: float = 6, scale: float = 6, offset: float = 3}
legacy:
  op: hard_swish
  args: {threshold: attr.threshold, scale: attr.scale, offset: attr.offset}
