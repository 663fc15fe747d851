op: count
doc: The number of elements. Planted fault, the legacy op gives int64.
inputs: {x: Tensor}
outputs:
  out: {shape: "{}", dtype: "DType::kInt32"}
kernels: {cpu: any}
legacy:
  - op: size
    args: [in.Input]
    outputs: [Out]
