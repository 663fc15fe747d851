op: max
doc: The largest element over `axes`, by default all. A NaN among them gives NaN.
family: reduce
infer:
  - require: reduced_count(x.shape, *axes) > 0
legacy: {op: reduce_max}
