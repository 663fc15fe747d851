op: logical_or
doc: Whether x or y is nonzero, with NumPy's broadcasting.
family: comparison
legacy: {op: logical_or}
