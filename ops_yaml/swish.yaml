op: swish
doc: x * sigmoid(beta * x).
family: unary
attrs: {beta: float = 1}
legacy:
  - {op: swish, args: {beta: attr.beta}}
  - {op: silu}
