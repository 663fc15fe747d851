op: divide
doc: x / y, with NumPy's broadcasting. Integers round toward zero, and refuse a zero y.
family: binary
legacy: {op: elementwise_div}
