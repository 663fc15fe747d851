op: tanh
doc: The hyperbolic tangent.
family: unary
legacy: {op: tanh}
