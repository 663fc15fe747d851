op: hard_sigmoid
doc: clip(slope * x + offset, 0, 1).
family: unary
attrs: {slope: float = 0.2, offset: float = 0.5}
legacy: {op: hard_sigmoid, args: {slope: attr.slope, offset: attr.offset}}
