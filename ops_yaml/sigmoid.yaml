op: sigmoid
doc: 1 / (1 + exp(-x)).
family: unary
legacy: {op: sigmoid}
