op: prior_box
doc: |
  Anchor boxes [rows, columns, k, 4] for a grid [rows, columns] over an image [height, width], as
  (left, top, right, bottom) in fractions of the image. Each cell has a box for each of the k
  (height, width) pairs in sizes, centred at (cell + offset) * steps. steps is [vertical,
  horizontal], and by default image over grid. variances repeats the four of variance for each box.
attrs:
  grid: dim[]
  image: dim[]
  sizes: float[]
  variance: float[] = [0.1, 0.1, 0.2, 0.2]
  steps: float[] = []
  offset: float = 0.5
  clip: bool = false
  dtype: dtype = float32
infer:
  - require: grid.rank() == 2 && image.rank() == 2
  - require: grid[0] >= 0 && grid[1] >= 0 && image[0] > 0 && image[1] > 0
  - require: sizes.size() % 2 == 0 && variance.size() == 4 && (steps.empty() || steps.size() == 2)
  - shape: Dims{grid[0], grid[1], std::ssize(sizes) / 2, 4}
outputs:
  boxes: {shape: shape, dtype: dtype}
  variances: {shape: shape, dtype: dtype}
kernels: {dispatch: boxes, cpu: [float32, float64]}
examples:
  - {grid: [2, 3], image: [20, 30], sizes: [4, 4, 8, 16], clip: true}
legacy:
  - op: prior_box
    rewrite: list_prior_sizes
    args: {grid: shape(in.Input), image: shape(in.Image), dtype: dtype(in.Input),
           variance: attr.variances, offset: attr.offset, clip: attr.clip | true}
    outputs: {boxes: Boxes, variances: Variances}
