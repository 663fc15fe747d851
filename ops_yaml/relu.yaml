op: relu
doc: x where it is positive, and 0 elsewhere. NaN stays NaN.
family: unary
legacy: {op: relu}
