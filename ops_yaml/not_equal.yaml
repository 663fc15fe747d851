op: not_equal
doc: The opposite of `equal`, so true where x or y is NaN.
family: comparison
attrs: {tolerance: float = 0}
legacy: {op: not_equal, args: {tolerance: 1e-8}}
