"""The calls of interpolation and of the detection ops."""

import itertools

import numpy as np
from calls import Call, each_as_tensor, ints, values
from calls_nn import image

SAMPLINGS = [
    {"align_corners": True},
    {"align_corners": False, "align_mode": 0},
    {"align_corners": False, "align_mode": 1},
]


def interpolate(rng):
    def call(
        method, version, more=None, shape=(1, 1, 3, 4), layout="NCHW", dtype="float32", **attrs
    ):
        inputs = {"X": image(rng, shape, layout, dtype), **(more or {})}
        op = f"{method}_interp{version}"
        return Call(op, inputs, "Out", interp_method=method, data_layout=layout, **attrs)

    for method, version in itertools.product(["nearest", "bilinear"], ["", "_v2"]):
        kind = (method, version)
        scale = [1.5, 1.7] if version else 1.7
        for sampling in SAMPLINGS:
            yield call(*kind, out_h=5, out_w=6, **sampling)
            yield call(*kind, out_h=1, out_w=3, **sampling)
            yield call(*kind, scale=scale, out_h=2, out_w=2, **sampling)
            yield call(*kind, shape=(2, 2, 2, 3), layout="NHWC", out_h=3, out_w=2, **sampling)
        plain = {"scale": scale, "out_h": 2, "out_w": 2, **SAMPLINGS[1]}
        tensors = {"Scale": np.array([1.4, 1.3] if version else [1.4], "float32")}
        yield call(*kind, tensors, **plain)
        yield call(*kind, {"Scale": np.array([0.6], "float32")}, **plain)
        tensors = {**tensors, "OutSize": ints([2, 5])}
        yield call(*kind, tensors, **plain)
        yield call(*kind, {**tensors, "SizeTensor": each_as_tensor([4, 3])}, **plain)
        yield call(*kind, {"OutSize": ints([4, 5])})
        yield call(*kind, scale=[1.2, 1.2] if version else 1.2, **SAMPLINGS[1])
        yield call(*kind, dtype="float64", out_h=4, out_w=5, **SAMPLINGS[1])
        yield call(*kind, fails=True)
        yield call(*kind, {"OutSize": ints([2, 0])}, fails=True)
        yield call(*kind, {"Scale": np.array([-1], "float32")}, fails=True)
    for dtype in ["uint8", "int32", "int64"]:
        yield call("nearest", "_v2", dtype=dtype, scale=[2.0, 2.0], align_corners=False)
    # Sizes at which the rounding of a position decides the pixel.
    for (size, result), corners in itertools.product([(2, 82), (14, 46), (26, 22)], (False, True)):
        row = {"X": np.arange(size, dtype="float32").reshape(1, 1, 1, size)}
        yield call("nearest", "_v2", row, out_h=1, out_w=result, align_corners=corners)


def prior_box(rng):
    def call(grid=(1, 2), dtype="float32", **attrs):
        inputs = {
            "Input": values(rng, (1, 1, *grid), dtype),
            "Image": np.zeros((1, 1, 4, 8), dtype),
        }
        attrs = {"min_sizes": [2.0], "variances": [0.125, 0.125, 0.25, 0.5], **attrs}
        return Call("prior_box", inputs, "Boxes Variances", **attrs)

    for flip, order in itertools.product((False, True), repeat=2):
        sizes = {"min_sizes": [1.0, 3.0], "max_sizes": [2.0, 7.0], "aspect_ratios": [2.0, 1.0, 0.5]}
        yield call((1, 1), flip=flip, min_max_aspect_ratios_order=order, clip=order, **sizes)
    yield call(aspect_ratios=[9.0])
    yield call((3, 2), aspect_ratios=[1.0], step_w=3.0, step_h=1.5, offset=0.25, clip=False)
    yield call((2, 3), aspect_ratios=[1.0], step_w=3.0, step_h=0.0)
    yield call(dtype="float64", aspect_ratios=[4.0], max_sizes=[8.0])
    yield call(aspect_ratios=[1.0], max_sizes=[3.0, 4.0], fails=True)


def multiclass_nms(rng):
    outputs = {"": "Out", "2": "Out Index", "3": "Out Index NmsRoisNum"}

    def call(version="3", images=2, count=8, dtype="float32", extents=(1, 5), **attrs):
        corners = rng.integers(0, 3, (images, count, 2))
        boxes = np.concatenate([corners, corners + rng.integers(*extents, corners.shape)], -1)
        scores = rng.integers(0, 8, (images, 3, count)) / 8  # With many ties.
        inputs = {"BBoxes": boxes.astype(dtype), "Scores": scores.astype(dtype)}
        attrs = {"score_threshold": 0.25, "nms_top_k": -1, "keep_top_k": -1, **attrs}
        return Call(f"multiclass_nms{version}", inputs, outputs[version], **attrs)

    for version in outputs:
        yield call(version)
    for top, keep in [(3, -1), (-1, 4), (4, 1), (100, 100)]:
        yield call(nms_top_k=top, keep_top_k=keep, background_label=-1, nms_threshold=0.5)
    yield call(background_label=2, normalized=False, nms_threshold=0.5)
    yield call(nms_threshold=0.9, nms_eta=0.7, score_threshold=0.0)
    yield call(dtype="float64", nms_threshold=0.25)
    for normalized in (False, True):
        yield call(extents=(-1, 2), normalized=normalized)
    yield call(images=5, count=1, score_threshold=0.6)
    yield call(
        images=1, count=60, extents=(1, 9), nms_threshold=0.9, score_threshold=0.0, keep_top_k=75
    )
    yield call(score_threshold=1.0)
    yield call("2", score_threshold=1.0)
    yield call(keep_top_k=0)
    inputs = {"BBoxes": values(rng, (1, 3, 4)), "Scores": values(rng, (1, 2, 2))}
    limits = {"score_threshold": 0.0, "nms_top_k": 1, "keep_top_k": 1}
    yield Call("multiclass_nms3", inputs, outputs["3"], fails=True, **limits)


FAMILIES = [interpolate, prior_box, multiclass_nms]
