op: gelu
doc: x times the normal distribution function at x. `approximate` asks for the form with tanh.
family: unary
attrs: {approximate: bool = false}
legacy: {op: gelu, args: {approximate: attr.approximate}}
