op: sqrt
doc: The square root. A negative x gives NaN.
family: unary
legacy: {op: sqrt}
