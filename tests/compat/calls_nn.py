"""The calls of the numeric ops that the compat suite records."""

import itertools

import numpy as np
from calls import BASE_DTYPES, Call, values

PADDINGS = [
    {},
    {"paddings": [1, 1]},
    {"paddings": [0, 1, 1, 0]},
    {"paddings": [1, 1], "padding_algorithm": "VALID"},
    {"paddings": [1, 1], "padding_algorithm": "SAME"},
]


def image(rng, shape, layout="NCHW", dtype="float32"):
    x = values(rng, shape, dtype, distinct=20)
    return x.transpose(0, 2, 3, 1) if layout == "NHWC" else x


def conv2d(rng):
    for padding, strides, dilations in itertools.product(PADDINGS, [[1, 1], [2, 3]], [1, 2]):
        groups, layout = int(rng.choice([1, 2])), str(rng.choice(["NCHW", "NHWC", "AnyLayout"]))
        inputs = {
            "Input": image(rng, (1, 4, 6, 5), layout),
            "Filter": image(rng, (2, 4 // groups, 3, 2)),
        }
        attrs = {"strides": strides, "dilations": [dilations, 1], "groups": groups, **padding}
        yield Call("conv2d", inputs, "Output", data_format=layout, **attrs)
    inputs = {"Input": image(rng, (2, 3, 4, 4)), "Filter": image(rng, (6, 1, 3, 3))}
    yield Call("depthwise_conv2d", inputs, "Output", groups=3, paddings=[1, 1])
    yield Call("conv2d", inputs, "Output", groups=1, fails=True)


def pool2d(rng):
    def call(shape=(1, 2, 6, 5), layout="NCHW", dtype="float32", **attrs):
        x = image(rng, shape, layout, dtype)
        return Call("pool2d", {"X": x}, "Out", data_format=layout, **attrs)

    for kind, exclusive in [("max", True), ("avg", True), ("avg", False)]:
        common = {"pooling_type": kind, "exclusive": exclusive}
        for padding, ceil_mode in itertools.product(PADDINGS, (False, True)):
            # Where Paddle's plain kernel is wrong, its oneDNN kernel is the oracle.
            uneven = len(padding.get("paddings", [])) == 4 or "SAME" in padding.values()
            onednn = uneven and not exclusive
            if not (onednn and ceil_mode):
                attrs = {"ceil_mode": ceil_mode, "use_mkldnn": onednn, **padding, **common}
                yield call(ksize=[3, 3], strides=[2, 2], **attrs)
        for size in [[1, 1], [3, 5]] + ([[4, 3], [7, 2]] if kind == "avg" else []):
            yield call(ksize=size, adaptive=True, use_mkldnn=kind == "max", **common)
        yield call(ksize=[2, 2], global_pooling=True, paddings=[1, 1], **common)
        yield call(ksize=[-1, -1], global_pooling=True, layout="NHWC", **common)
        for ceil_mode in (False, True):
            yield call((1, 2, 1, 5), ksize=[2, 2], strides=[2, 2], ceil_mode=ceil_mode, **common)
        yield call((1, 1, 1, 4), ksize=[3, 2], strides=[2, 2], ceil_mode=True, **common)
        yield call(ksize=[2, 3], layout="NHWC", **common)
        yield call(ksize=[2, 2], dtype="float64", **common)
    yield call(ksize=[2, 2], global_pooling=True, adaptive=True, pooling_type="avg")
    yield call(shape=(2, 6, 5), ksize=[2, 2], pooling_type="max", fails=True)


def prelu(rng):
    for shape, dtype in [((2, 3), "float32"), ((2, 3, 4), "float64"), ((2, 3, 2, 4), "float32")]:
        for mode, layout, alpha in [
            ("all", "NCHW", (1,)),
            ("channel", "NCHW", (3,)),
            ("channel", "NCHW", (1, 3, 1, 1)),
            ("channel", "NHWC", shape[-1:]),
            ("element", "NCHW", (1, *shape[1:])),
        ]:
            inputs = {"X": values(rng, shape, dtype), "Alpha": values(rng, alpha, dtype)}
            yield Call("prelu", inputs, "Out", mode=mode, data_format=layout)


def softmax(rng):
    for shape in [(5,), (3, 4), (2, 3, 4), (2, 3, 1, 2)]:
        for axis in range(-1, len(shape)):
            yield Call("softmax", {"X": values(rng, shape, distinct=30)}, "Out", axis=axis)
    yield Call("softmax", {"X": values(rng, ())}, "Out")
    yield Call("softmax", {"X": np.array([[1e4, -1e4, 9999]], "float32")}, "Out")
    special = np.array([[np.nan, 1, 2], [np.inf, 1, 0], [-np.inf, 1, 2], [0, 1, 2]], "float32")
    yield Call("softmax", {"X": special}, "Out")
    yield Call("softmax", {"X": values(rng, (2, 2))}, "Out", axis=2, fails=True)


def elementwise_add(rng):
    def call(x, y, dtype="float32", **attrs):
        inputs = {"X": values(rng, x, dtype), "Y": values(rng, y, dtype)}
        return Call("elementwise_add", inputs, "Out", **attrs)

    full = (2, 3, 4)
    for other, axis in [(full, -1), ((4,), -1), ((3,), 1), ((2,), 0), ((3, 4), 1), ((2, 1), 0)]:
        yield call(full, other, axis=axis)
        yield call(other, full, axis=axis)
    for dtype in BASE_DTYPES:
        yield call((2, 1, 3), (4, 1), dtype)
        yield call((), (2,), dtype)
    yield call(full, full, axis=1)
    yield call(full, (3,), fails=True)
    yield call(full, (3,), axis=2, fails=True)


def scale(rng):
    for dtype, after in itertools.product([*BASE_DTYPES, "int16"], (True, False)):
        x = {"X": values(rng, (2, 3), dtype)}
        yield Call("scale", x, "Out", scale=2.5, bias=-1.5, bias_after_scale=after)
        yield Call("scale", {**x, "ScaleTensor": np.array([3], "float32")}, "Out", scale=9.0)
    yield Call("scale", {"X": values(rng, (4,), "uint8")}, "Out", scale=-1.0, bias=255.0)
    for dtype in ["float16", "bfloat16", "complex64"]:
        yield Call("scale", {"X": values(rng, (3,), dtype)}, "Out", scale=0.5, bias=1.0)
    yield Call("scale", {"X": values(rng, ())}, "Out")


def matmul_v2(rng):
    def operand(shape, transposed):
        x = values(rng, shape, distinct=20)
        return x.swapaxes(-1, -2) if transposed and x.ndim > 1 else x

    lefts, rights = [(3,), (2, 3), (2, 1, 2, 3)], [(3,), (3, 4), (3, 3, 1)]
    for x, y, trans_x, trans_y in itertools.product(lefts, rights, (False, True), (False, True)):
        inputs = {"X": operand(x, trans_x), "Y": operand(y, trans_y)}
        yield Call("matmul_v2", inputs, "Out", trans_x=trans_x, trans_y=trans_y)
    for x, y in [((2, 3), (2, 3)), ((2, 2, 3), (3, 3, 2))]:
        yield Call("matmul_v2", {"X": values(rng, x), "Y": values(rng, y)}, "Out", fails=True)


def overhanging_conv2d(rng):
    for shape, dilation in [((1, 2, 2, 3), 1), ((1, 2, 5, 1), 1), ((1, 2, 3, 4), 2)]:
        inputs = {"Input": values(rng, shape), "Filter": values(rng, (2, 2, 3, 3))}
        attrs = {"strides": [3, 3], "paddings": [0, 0], "dilations": [dilation] * 2}
        yield Call("conv2d", inputs, "Output", Input0_threshold=1.0, **attrs)


def other_names(rng):
    """Legacy ops that are another's special case."""
    for dtype in ("float32", "float64"):
        x = values(rng, (2, 3, 4), dtype)
        yield Call("silu", {"X": x}, "Out")
        yield Call("square", {"X": x}, "Out")
        yield Call("brelu", {"X": x}, "Out")
        yield Call("brelu", {"X": x}, "Out", t_min=-1.0, t_max=0.5)
        yield Call("bmm", {"X": x, "Y": values(rng, (2, 4, 2), dtype)}, "Out")
        yield Call("unbind", {"X": x}, {"Out": 2})
        yield Call("unbind", {"X": x}, {"Out": 4}, axis=-1)


FAMILIES = [
    conv2d,
    overhanging_conv2d,
    other_names,
    pool2d,
    prelu,
    softmax,
    elementwise_add,
    scale,
    matmul_v2,
]
