op: logical_and
doc: Whether both x and y are nonzero, with NumPy's broadcasting.
family: comparison
legacy: {op: logical_and}
