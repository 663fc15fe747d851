op: exp
doc: e to the power of x.
family: unary
legacy: {op: exp, rewrite: integers_to_float32}
