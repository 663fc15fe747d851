op: power
doc: >-
  x to the power of y, with NumPy's broadcasting. Integers wrap around, and for a negative y round
  toward zero.
family: binary
examples:
  - {x: "float32[2, 1, 19]", y: "float32[3, 1] < 4"}
legacy: {op: elementwise_pow}
