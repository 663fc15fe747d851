op: multiclass_nms
doc: |
  Non-maximum suppression within each class, of boxes [n, m, 4] as (left, top, right, bottom) with
  scores [n, classes, m]. A class's candidates are its best max_candidates scores above
  score_threshold. One is kept unless its intersection over union with a better kept box passes
  iou_threshold, which each kept box multiplies by decay while it is above 0.5. An image keeps its
  best max_detections. A negative limit is none, and ties go to the lower class and box. With
  pixel_edges, a box includes its right and bottom pixels.
  Rows of out are (class, score, box), ordered by image, class and falling score. index has each
  row's place among the n * m boxes, and counts has each image's number of rows.
include: [infermeta/rules/detections.h]
inputs: {boxes: Tensor, scores: Tensor}
attrs:
  score_threshold: float
  iou_threshold: float = 0.3
  max_candidates: int = -1
  max_detections: int = -1
  background_class: int = -1
  decay: float = 1
  pixel_edges: bool = false
infer:
  - require: boxes.rank() == 3 && scores.rank() == 3
  - require: same_shape(boxes.shape, {scores.shape[0], scores.shape[2], 4})
  - images: scores.shape[0]
  - require: images * scores.shape[2] <= max_value(DType::kInt32)
  - rows: images * most_detections(scores.shape, max_candidates, max_detections)
  - require: rows <= max_value(DType::kInt32)
outputs:
  out: {shape: "{rows, 6}", at_most: 0, dtype: "common_dtype(boxes, scores)"}
  index: {shape: "{rows, 1}", at_most: 0, dtype: "DType::kInt32"}
  counts: {shape: "{images}", dtype: "DType::kInt32"}
kernels: {cpu: [float32, float64]}
examples:
  - {boxes: "float32[2, 9, 4]", scores: "float32[2, 3, 9]", score_threshold: 0.1, max_detections: 7}
legacy:
  - op: [multiclass_nms, multiclass_nms2, multiclass_nms3]
    rewrite: pixel_edges_unless_normalized
    args: {boxes: in.BBoxes, scores: in.Scores, score_threshold: attr.score_threshold,
           iou_threshold: attr.nms_threshold, max_candidates: attr.nms_top_k,
           max_detections: attr.keep_top_k, background_class: attr.background_label | 0,
           decay: attr.nms_eta}
    outputs: {out: Out, index: Index, counts: NmsRoisNum}
