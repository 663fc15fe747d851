op: sum
doc: The sum over `axes`, by default all. Bools and integers add up in 64 bits.
family: reduce
outputs: {out: {dtype: sum_dtype(x.dtype)}}
kernels: {cpu: [bool, integer, float32, float64]}
legacy: {op: reduce_sum, rewrite: sum_in_out_dtype}
