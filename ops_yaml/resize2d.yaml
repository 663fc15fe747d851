op: resize2d
doc: |
  Resamples images [n, c, h, w], or with channels_last [n, h, w, c], to size [height, width], by
  the method "nearest" or "bilinear". sampling says where result i lies in the input: at
  (i + 0.5) / scale - 0.5 for "half_pixel", at i / scale for "asymmetric", and evenly from the first
  pixel to the last for "align_corners". "nearest" rounds that position, downward if asymmetric.
  scales is [vertical, horizontal], and by default size over the input's size.
inputs: {x: Tensor}
attrs:
  size: dim[]
  method: string = bilinear
  sampling: string = half_pixel
  scales: float[] = []
  channels_last: bool = false
infer:
  - require: x.rank() == 4 && size.rank() == 2
  - rows: "int64_t{channels_last ? 1 : 2}"
  - require: x.shape[rows] > 0 && x.shape[rows + 1] > 0 && size[0] > 0 && size[1] > 0
  - require: one_of(method, {"nearest", "bilinear"})
  - require: one_of(sampling, {"half_pixel", "asymmetric", "align_corners"})
  - require: scales.empty() || (scales.size() == 2 && scales[0] > 0 && scales[1] > 0)
  - require: method == "nearest" || x.dtype == DType::kFloat32 || x.dtype == DType::kFloat64
outputs:
  out: {shape: "splice(x.shape, rows, 2, size)", dtype: x.dtype}
kernels: {cpu: real}
examples:
  - {x: "float32[2, 3, 4, 9]", size: [7, 19]}
  - {x: "float32[2, 4, 5, 9]", size: [3, 8], sampling: align_corners, channels_last: true}
  - {x: "float32[2, 3, 4, 9]", size: [8, 18], method: nearest, sampling: asymmetric}
legacy:
  - op: [nearest_interp_v2, bilinear_interp_v2]
    rewrite: interpolation_by_scale
    args: &args {x: in.X, size: "in.SizeTensor | in.OutSize | []",
                 scales: in.Scale | attr.scale, method: attr.interp_method}
    outputs: {out: Out}
    ignore: [out_d]
  - op: [nearest_interp, bilinear_interp]
    rewrite: interpolation_by_size
    args: *args
    outputs: {out: Out}
    ignore: [out_d]
