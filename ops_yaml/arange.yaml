op: arange
doc: Values from start up to, not including, end. The default dtype is int64 or float32.
attrs: {start: scalar, end: scalar, step: scalar = 1, dtype: "dtype?"}
outputs:
  out: {shape: "{range_length(start, end, step)}", dtype: "range_dtype(dtype, start, end, step)"}
kernels: {dispatch: out, cpu: real, gpu: real}
exact: true
examples:
  - {start: 1, end: 20, step: 3}
  - {start: 0.5, end: -2, step: -0.3, dtype: float16}
legacy:
  - op: range
    rewrite: length_in_element_type
    args: {start: in.Start, end: in.End, step: in.Step, dtype: dtype(in.Start)}
    outputs: {out: Out}
