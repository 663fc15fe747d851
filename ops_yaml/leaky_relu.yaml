op: leaky_relu
doc: x where it is positive, and slope * x elsewhere.
family: unary
attrs: {slope: float = 0.01}
legacy: {op: leaky_relu, args: {slope: attr.alpha | 0.02}}
