op: mean
doc: The mean over `axes`, by default all. Integers round toward zero. The mean of no reals is NaN.
family: reduce
infer:
  - require: is_float(x.dtype) || reduced_count(x.shape, *axes) > 0
legacy: {op: reduce_mean}
