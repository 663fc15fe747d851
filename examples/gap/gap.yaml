op: gap
doc: Global average pooling, the mean of each plane of images [n, c, h, w].
inputs: {x: Tensor}
infer:
  - require: x.rank() == 4
outputs:
  out: {shape: "{x.shape[0], x.shape[1], 1, 1}", dtype: x.dtype}
kernels: {cpu: [float32, float64]}
legacy:
  - op: gap
    args: {x: in.X}
    outputs: {out: Out}
    ignore: [test_attr1, test_attr2]
