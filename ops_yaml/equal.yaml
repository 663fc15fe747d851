op: equal
doc: Whether x == y, with NumPy's broadcasting. Reals closer than `tolerance` count as equal.
family: comparison
attrs: {tolerance: float = 0}
legacy: {op: equal, args: {tolerance: 1e-8}}
