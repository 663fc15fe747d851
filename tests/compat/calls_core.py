"""The calls of the core ops that the compat suite records."""

import itertools

import numpy as np
from calls import BASE_DTYPES, INT32, INT64, Call, each_as_tensor, ints, values

MOVED_DTYPES = [*BASE_DTYPES, "bool", "int8", "uint8", "int16", "float16", "bfloat16", "complex64"]


def stack(rng):
    for shape, count in [((), 3), ((4,), 1), ((2, 3), 2), ((2, 1, 3), 5)]:
        for axis in range(-len(shape) - 1, len(shape) + 1):
            parts = [values(rng, shape) for _ in range(count)]
            yield Call("stack", {"X": parts}, "Y", axis=axis)
            grad = values(rng, np.stack(parts, axis).shape)
            yield Call("stack_grad", {"Y@GRAD": grad}, {"X@GRAD": count}, axis=axis)
    for dtype in [*MOVED_DTYPES, "complex128"]:
        yield Call("stack", {"X": [values(rng, (2, 2), dtype) for _ in range(3)]}, "Y", axis=1)
    yield Call("stack", {"X": [values(rng, (2,))] * 2}, "Y")
    yield Call("stack", {"X": [values(rng, (2,))] * 2}, "Y", axis=2, fails=True)
    yield Call("stack", {"X": [values(rng, (2,)), values(rng, (3,))]}, "Y", fails=True)


def unstack(rng):
    for shape, dtype in zip([(3,), (2, 3), (2, 1, 4), (2, 3, 2, 2)], BASE_DTYPES):
        for axis in range(-len(shape), len(shape)):
            x, count = values(rng, shape, dtype), shape[axis]
            yield Call("unstack", {"X": x}, {"Y": count}, axis=axis, num=count)
            grads = [np.asarray(part) for part in np.moveaxis(x, axis, 0)]
            yield Call("unstack_grad", {"Y@GRAD": grads}, "X@GRAD", axis=axis, num=count)
    yield Call("unstack", {"X": values(rng, (2, 2), "complex64")}, {"Y": 2}, axis=1, num=2)
    yield Call("unstack", {"X": values(rng, (2, 3))}, {"Y": 2}, axis=2, num=2, fails=True)
    yield Call("unstack", {"X": values(rng, ())}, {"Y": 1}, axis=0, num=1, fails=True)


def arange(rng):
    def call(bounds, dtype, shape=(1,), **options):
        slots = zip(("Start", "End", "Step"), bounds)
        return Call("range", {s: np.full(shape, v, dtype) for s, v in slots}, "Out", **options)

    for dtype in BASE_DTYPES:
        for bounds in [(0, 5, 1), (3, 20, 4), (9, -4, -3), (-7, 0, 7), (2, 3, 50), (4, 4, 1)]:
            yield call(bounds, dtype)
        yield call((1, 9, 2), dtype, shape=())
        for bounds in [(0, 5, 0), (0, 5, -1), (5, 0, 1)]:
            yield call(bounds, dtype, fails=True)
    yield call((0, 2**60 + 1, 2**59), "int64")
    # Paddle adds the step again and again, so its values drift by a few roundings.
    for dtype, tolerance in [("float32", 1e-6), ("float64", 1e-14)]:
        for bounds in [(0.5, 0.8, 0.1), (1, 1.3, 0.1), (0, 0.7, 0.1), (0, 1, 0.02), (1, -1, -0.3)]:
            yield call(bounds, dtype, tolerance=tolerance)
        for _ in range(10):
            start, step = rng.integers(-20, 20) / 10, rng.integers(1, 9) / 10
            bounds = (start, round(start + step * rng.integers(1, 12), 1), step)
            yield call(bounds, dtype, tolerance=tolerance)


def unique(rng):
    def sorted_call(x, flags=(True, True, True), dtype=INT64, **options):
        flags = dict(zip(("return_index", "return_inverse", "return_counts"), flags))
        outputs = "Out Indices Index Counts"
        return Call("unique", {"X": x}, outputs, is_sorted=True, dtype=dtype, **flags, **options)

    for dtype, index_dtype in itertools.product(BASE_DTYPES, (INT32, INT64)):
        x = values(rng, (14,), dtype, distinct=7)
        yield Call("unique", {"X": x}, "Out Index", dtype=index_dtype)
        yield Call("unique_with_counts", {"X": x}, "Out Index Count", dtype=index_dtype)
        yield sorted_call(values(rng, (3, 5), dtype, distinct=7), dtype=index_dtype)
        # Up to 16 slices Paddle's sort is stable, so that Indices has one right answer.
        yield sorted_call(values(rng, (9, 2), dtype, distinct=2), dtype=index_dtype, axis=[0])
    for flags in itertools.product((False, True), repeat=3):
        yield sorted_call(values(rng, (2, 2, 3), distinct=5), flags)
        yield sorted_call(values(rng, (2, 8), distinct=2), flags, axis=[1])
    for shape, axis in [((2, 2, 9), 2), ((3, 2, 8), -1), ((2, 9, 2), 1), ((2, 2, 2, 7), 3)]:
        for _ in range(4):
            distinct = values(rng, shape, "int64", distinct=2)
            x = distinct.take(rng.integers(0, shape[axis], shape[axis]), axis)
            yield sorted_call(x, axis=[axis])
    yield sorted_call(values(rng, ()))
    yield sorted_call(values(rng, (6,), distinct=3), axis=[0])
    yield sorted_call(values(rng, (2, 3)), axis=[2], fails=True)
    ignored = {"is_sorted": False, "return_counts": True, "axis": [0]}
    yield Call("unique", {"X": ints([2, 3, 3, 1, 5, 3])}, "Out Index", dtype=INT64, **ignored)
    yield Call("unique", {"X": ints([])}, "Out Index", dtype=INT64)
    zeros_and_nans = np.array([-0.0, np.nan, 5, 0.0, np.nan], "float32")
    yield Call("unique", {"X": zeros_and_nans}, "Out Index", dtype=INT64)


def gather(rng):
    def index(length, shape):
        return np.asarray(rng.integers(0, length, shape), rng.choice(["int32", "int64"]))

    for shape in [(5,), (4, 3), (3, 4, 2)]:
        for axis, index_shape in itertools.product(range(len(shape)), [(6,), (2, 1), ()]):
            inputs = {"X": values(rng, shape), "Index": index(shape[axis], index_shape)}
            yield Call("gather", inputs, "Out", axis=axis)
            yield Call("gather", {**inputs, "Axis": ints([axis], "int64")}, "Out", axis=0)
            if index_shape == (6,):
                yield Call("index_select", inputs, "Out", dim=axis)
                yield Call("index_select", inputs, "Out", dim=axis - len(shape))
                grad = values(rng, inputs["X"].take(inputs["Index"], axis).shape)
                inputs["Out@GRAD"] = grad
                yield Call("index_select_grad", inputs, "X@GRAD", dim=axis)
                if axis == 0:
                    yield Call("gather_grad", inputs, "X@GRAD", axis=axis)
    # Off axis 0, Paddle's gradient is right only with nothing before the axis.
    inputs = {"X": values(rng, (1, 4, 2)), "Index": index(4, (6,))}
    yield Call("gather_grad", {**inputs, "Out@GRAD": values(rng, (1, 6, 2))}, "X@GRAD", axis=1)
    for dtype in [*BASE_DTYPES, "uint8", "bfloat16"]:
        yield Call("gather", {"X": values(rng, (4, 2), dtype), "Index": index(4, (3,))}, "Out")
    x = values(rng, (4, 3))
    yield Call("gather", {"X": x, "Index": ints([])}, "Out")
    yield Call("gather", {"X": x, "Index": ints([1, 99])}, "Out", fails=True)
    yield Call("gather", {"X": x, "Index": ints([3])}, "Out", axis=1, fails=True)
    yield Call("gather", {"X": x, "Index": index(4, (2, 2))}, "Out", fails=True)
    yield Call("index_select", {"X": x, "Index": ints([4])}, "Out", dim=0, fails=True)
    yield Call("index_select", {"X": x, "Index": ints([0])}, "Out", dim=2, fails=True)


def take_along_axis(rng):
    for shape, dtype in zip([(5,), (3, 4), (2, 3, 4), (2, 2, 3, 2)], BASE_DTYPES):
        for axis, length in itertools.product(range(len(shape)), (1, 5)):
            index_shape = (*shape[:axis], length, *shape[axis + 1 :])
            index = rng.integers(0, shape[axis], index_shape).astype(f"int{32 << length // 5}")
            inputs = {"Input": values(rng, shape, dtype), "Index": index}
            yield Call("take_along_axis", inputs, "Result", Axis=axis)
            inputs["Result@GRAD"] = values(rng, index_shape, dtype)
            yield Call("take_along_axis_grad", inputs, "Input@GRAD", Axis=axis)


def xshape(x):
    return np.empty((0, *x.shape), x.dtype)


def transpose(rng):
    for shape in [(), (3,), (2, 3), (2, 3, 4), (2, 1, 3, 2)]:
        for perm in map(list, itertools.permutations(range(len(shape)))):
            x = values(rng, shape)
            yield Call("transpose2", {"X": x}, "Out XShape", axis=perm)
            if len(shape) == 3:
                grad = {"Out@GRAD": x.transpose(perm)}
                yield Call("transpose", {"X": x}, "Out", axis=perm)
                yield Call("transpose2_grad", {"XShape": xshape(x), **grad}, "X@GRAD", axis=perm)
    for dtype in [*BASE_DTYPES, "bool", "float16", "bfloat16", "complex64", "complex128"]:
        yield Call("transpose2", {"X": values(rng, (2, 3), dtype)}, "Out XShape", axis=[1, 0])
    x = {"X": values(rng, (2, 3, 2))}
    yield Call("transpose2", x, "Out XShape", axis=[-1, 0, -2])
    yield Call("transpose2", {"X": values(rng, (2, 0, 3))}, "Out XShape", axis=[2, 0, 1])
    for perm in [[0, 0, 1], [0, 1, 3], [0, 1, 2, 3]]:
        yield Call("transpose2", x, "Out XShape", axis=perm, fails=True)


def reshape(rng):
    x = values(rng, (2, 4, 3))
    for shape in [[24], [-1], [4, -1], [0, -1], [-1, 0, 3, 1], [0, 0, 0], [1, 2, 2, -1, 3]]:
        yield Call("reshape2", {"X": x}, "Out XShape", shape=shape)
        yield Call("reshape", {"X": x}, "Out", shape=shape)
        yield Call("reshape2", {"X": x, "Shape": ints(shape)}, "Out XShape", shape=[12, 2])
        both = {"X": x, "Shape": ints([2, 12]), "ShapeTensor": each_as_tensor(shape)}
        yield Call("reshape2", both, "Out XShape", shape=[12, 2])
    for shape in [[5, 5], [-1, -1], [-1, 5], [2, 4, 3, 0], [-2, 12]]:
        yield Call("reshape2", {"X": x}, "Out XShape", shape=shape, fails=True)
    empty = {"X": values(rng, (0, 3))}
    yield Call("reshape2", empty, "Out XShape", shape=[3, 0], fails=True)
    for shape in [[0, 0], [-1, 3]]:
        yield Call("reshape2", empty, "Out XShape", shape=shape)
    yield Call("reshape2", {"X": values(rng, (1, 1))}, "Out XShape", shape=[])
    yield Call("reshape2", {"X": values(rng, ())}, "Out XShape", shape=[1, -1])
    for dtype in [*BASE_DTYPES, "bool", "uint8"]:
        yield Call("reshape2", {"X": values(rng, (2, 3), dtype)}, "Out XShape", shape=[3, 2])
    grad = {"Out@GRAD": values(rng, (8, 3))}
    yield Call("reshape2_grad", {"XShape": xshape(x), **grad}, "X@GRAD", shape=[8, 3])
    yield Call("reshape_grad", {"X": x, **grad}, "X@GRAD", shape=[8, 3])


def squeeze(rng):
    x = values(rng, (1, 3, 1, 2, 1))
    for axes in [[], [0], [-1], [2, 0], [1], [1, 2], [0, 0], [0, -5], [4, 2, 0]]:
        yield Call("squeeze2", {"X": x}, "Out XShape", axes=axes)
    yield Call("squeeze2", {"X": x, "attr.axes": each_as_tensor([2, -1])}, "Out XShape")
    yield Call("squeeze2", {"X": x}, "Out XShape", axes=[5], fails=True)
    for shape, axes in [((), []), ((), [0]), ((), [-1]), ((1,), []), ((1, 1, 4), [0])]:
        yield Call("squeeze2", {"X": values(rng, shape, "int64")}, "Out XShape", axes=axes)
    grad = {"XShape": xshape(x), "Out@GRAD": values(rng, (3, 2))}
    yield Call("squeeze2_grad", grad, "X@GRAD", axes=[])


def unsqueeze(rng):
    x = values(rng, (3, 4))
    for axes in [[0], [2], [-1], [-3], [2, 0], [0, 2], [1, 1], [-1, -1], [0, -2, 4], [2, 1, 0]]:
        yield Call("unsqueeze2", {"X": x}, "Out XShape", axes=axes)
        yield Call("unsqueeze2", {"X": x, "AxesTensor": ints(axes)}, "Out XShape", axes=[])
        listed = {"X": x, "AxesTensorList": each_as_tensor(axes)}
        yield Call("unsqueeze2", listed, "Out XShape", axes=[])
    yield Call("unsqueeze2", {**listed, "AxesTensor": ints([1])}, "Out XShape", axes=[0])
    yield Call("unsqueeze2", {"X": values(rng, ())}, "Out XShape", axes=[0, -1])
    yield Call("unsqueeze2", {"X": x}, "Out XShape", axes=[3], fails=True)
    grad = {"XShape": xshape(x), "Out@GRAD": values(rng, (1, 3, 4))}
    yield Call("unsqueeze2_grad", grad, "X@GRAD", axes=[0])


def flatten(rng):
    x = values(rng, (2, 3, 1, 2))
    op = "flatten_contiguous_range"
    for start, stop in itertools.combinations_with_replacement(range(4), 2):
        yield Call(op, {"X": x}, "Out XShape", start_axis=start, stop_axis=stop)
        yield Call(op, {"X": x}, "Out XShape", start_axis=start - 4, stop_axis=stop - 4)
    yield Call(op, {"X": x}, "Out XShape")
    yield Call(op, {"X": values(rng, ())}, "Out XShape", start_axis=0, stop_axis=-1)
    yield Call(op, {"X": x}, "Out XShape", start_axis=2, stop_axis=1, fails=True)
    for axis in range(5):
        yield Call("flatten2", {"X": x}, "Out XShape", axis=axis)
    yield Call("flatten2", {"X": x}, "Out XShape")
    yield Call("flatten2", {"X": x}, "Out XShape", axis=-1, fails=True)
    grad = {"XShape": xshape(x), "Out@GRAD": values(rng, (2, 6))}
    yield Call("flatten2_grad", grad, "X@GRAD", axis=1)
    yield Call(op + "_grad", grad, "X@GRAD", start_axis=1, stop_axis=3)


FAMILIES = [
    stack,
    unstack,
    arange,
    unique,
    gather,
    take_along_axis,
    transpose,
    reshape,
    squeeze,
    unsqueeze,
    flatten,
]
