op: remainder
doc: What floor_divide leaves over. It has the sign of y.
family: binary
legacy: {op: elementwise_mod}
