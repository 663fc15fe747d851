"""The calls of the ops that join, cut, repeat, look up and create tensors."""

import numpy as np
from calls import BASE_DTYPES, Call, each_as_tensor, ints, values

DTYPES = [*BASE_DTYPES, "bool"]
CODES = {"bool": 0, "int16": 1, "int32": 2, "int64": 3, "float16": 4, "float32": 5, "float64": 6}
CODES |= {"uint8": 20, "bfloat16": 22, "complex64": 23}
END = 2**31 - 1


def concat(rng):
    def call(shapes, dtype="float32", extra=None, **attrs):
        inputs = {"X": [values(rng, shape, dtype) for shape in shapes], **(extra or {})}
        return Call("concat", inputs, "Out", **attrs)

    for dtype in [*DTYPES, "uint8", "float16", "complex64"]:
        yield call([(2, 1), (2, 3)], dtype, axis=1)
    yield call([(1, 2, 2), (3, 2, 2)])
    yield call([(2, 2, 2), (2, 2, 2), (2, 1, 2)], axis=-2)
    yield call([(2, 3)], axis=-1)
    yield call([(2, 0), (2, 2), (2, 0)], axis=1)
    yield call([(1,)] * 20, "int32")
    for dtype in ["int32", "int64"]:
        yield call([(2, 2), (2, 2)], extra={"AxisTensor": ints([-1], dtype)}, axis=0)
    yield call([(2, 2), (3, 3)], fails=True)
    yield call([(2, 2), (2,)], fails=True)
    yield call([(2, 2), (2, 2)], axis=2, fails=True)


def split(rng):
    def call(shape, count, dtype="float32", extra=None, **attrs):
        inputs = {"X": values(rng, shape, dtype), **(extra or {})}
        return Call("split", inputs, {"Out": count}, **attrs)

    for dtype in DTYPES:
        yield call((2, 3), 2, dtype, sections=[2, 1], axis=1)
    yield call((4, 2), 2, num=2)
    yield call((2, 3, 2), 3, num=3, axis=1)
    yield call((2, 2), 1, num=1, axis=1)
    yield call((2, 6), 3, sections=[1, -1, 2], axis=1)
    yield call((20,), 20, num=20)
    yield call((19,), 18, sections=[1] * 17 + [-1])
    yield call((4,), 2, num=2, sections=[1, 3])
    yield call((2, 4), 2, extra={"AxisTensor": ints([1])}, num=2, axis=0)
    sections = {"SectionsTensorList": each_as_tensor([3, -1])}
    yield call((2, 4), 2, extra=sections, sections=[-1, -1], axis=1)
    yield call((5,), 2, num=2, fails=True)
    for sections in [[2, 2], [-1, -1], [6, -1]]:
        yield call((5,), 2, sections=sections, fails=True)
    yield call((4,), 2, num=2, axis=1, fails=True)


def slices(rng):
    def call(shape, axes, starts, ends, dtype="float32", extra=None, op="slice", **attrs):
        inputs = {"Input": values(rng, shape, dtype), **(extra or {})}
        attrs = {"infer_flags": [-1 if extra else 1] * len(axes), **attrs}
        return Call(op, inputs, "Out", axes=axes, starts=starts, ends=ends, **attrs)

    for dtype in DTYPES:
        yield call((3, 4), [1, 0], [1, -2], [3, END], dtype)
    for start, end in [(0, 10**7), (-9, -1), (-1, 5), (2, 2), (7, 9)]:
        yield call((2, 4), [1], [start], [end])
    yield call((4,), [0], [2], [3], "int32", decrease_axis=[0])
    yield call((2, 3, 2), [0, 2], [1, 0], [2, 1], decrease_axis=[0, 2])
    yield call((2, 3, 2), [0, 1], [1, 1], [2, 3], decrease_axis=[0])
    lists = {"StartsTensorList": each_as_tensor([1, 0]), "EndsTensorList": each_as_tensor([3, -1])}
    whole = {"StartsTensor": ints([0, 2], "int64"), "EndsTensor": ints([1, 4], "int64")}
    for extra in [lists, whole, lists | whole, {"EndsTensorList": lists["EndsTensorList"]}]:
        yield call((3, 4), [0, 1], [0, 1], [2, 2], extra=extra)
    last = {"StartsTensorList": [ints(-1)], "EndsTensorList": [ints(0)]}
    yield call((3, 2), [0], [-1], [-1], extra=last, decrease_axis=[0])
    yield call((3, 2), [0], [0], [2], decrease_axis=[0], fails=True)
    yield call((3, 2), [0, 1], [0], [2], fails=True)
    yield call((3, 2), [2], [0], [1], fails=True)

    strided = {"op": "strided_slice"}
    for start, end, step in [(0, END, 2), (1, -1, 3), (END, -1, -1), (4, 0, -3), (-2, -5, -2)]:
        yield call((2, 6), [1], [start], [end], strides=[step], **strided)
    yield call((3, 4), [0, 1], [1, 3], [2, 0], strides=[1, -2], decrease_axis=[0], **strided)
    yield call((4,), [0], [3], [-9], strides=[-1], **strided)
    yield call((4,), [0], [1], [2], strides=[1], decrease_axis=[0], **strided)
    for extra in [{"StridesTensor": ints([1, 2])}, {"StridesTensorList": each_as_tensor([2, 1])}]:
        yield call((3, 4), [0, 1], [0, 0], [1, 1], extra=lists | extra, strides=[1, 1], **strided)
    yield call((3,), [0], [0], [2], strides=[0], fails=True, **strided)


def set_value(rng):
    def call(value, axes, starts, ends, steps=None, dtype="float32", extra=None, **attrs):
        inputs = {"Input": values(rng, (2, 3, 2), dtype), **(extra or {})}
        if value is not None:
            inputs["ValueTensor"] = values(rng, value, dtype)
        bounds = {"axes": axes, "starts": starts, "ends": ends, "steps": steps or [1] * len(axes)}
        return Call("set_value", inputs, "Out", dtype=CODES[dtype], **bounds, **attrs)

    for dtype in DTYPES:
        yield call((2, 2, 2), [1], [1], [END], dtype=dtype)
    for value in [(), (1,), (2,), (2, 1), (1, 1, 2, 2)]:
        yield call(value, [1], [0], [-1])
    for start, end, step in [(0, 3, 2), (END, -1, -2), (2, 0, -1), (-1, -3, -1)]:
        yield call((2, 1), [1], [start], [end], [step])
    yield call((1,), [1], [1], [1])
    yield call((1,), [1], [3], [4], decrease_axes=[1])
    yield call((1,), [1], [1], [-9], [-1])
    yield call((2, 2), [1], [1], [2], decrease_axes=[1])
    yield call((2, 3), [2], [-1], [END], decrease_axes=[2])
    yield call((3,), [0, 2], [1, 0], [2, 1], decrease_axes=[0, 2])
    yield call((2, 1, 2), [1], [1], [2], decrease_axes=[1], none_axes=[1])
    yield call((3, 2, 1), [0], [0], [1], none_axes=[3])
    lists = {"StartsTensorList": each_as_tensor([0]), "EndsTensorList": each_as_tensor([3])}
    yield call((2, 1), [1], [], [], extra=lists | {"StepsTensorList": each_as_tensor([2])})
    for dtype, listed in [("float32", [0.5, -2.0]), ("int64", [2**60 + 1, 3]), ("int32", [2.5, 1])]:
        yield call(None, [1], [0], [1], dtype=dtype, values=listed, shape=[2])
    yield call(None, [0], [1], [2], dtype="bool", values=[True], shape=[1])
    yield call((2,), [0], [1], [2], values=[9.0], shape=[1])
    yield call((3,), [1], [0], [2], fails=True)
    yield call((1,), [1], [0], [2], decrease_axes=[1], fails=True)
    yield call((1,), [1], [0], [2], [0], fails=True)


def repeats(rng):
    def call(op, of, dtype="float32", extra=None, **attrs):
        return Call(op, {"X": values(rng, of, dtype), **(extra or {})}, "Out", **attrs)

    for dtype in DTYPES:
        yield call("expand_v2", (2, 1), dtype, shape=[2, -1, 3])
        yield call("tile", (2, 2), dtype, repeat_times=[2, 2])
    for of, shape in [((), [2, 2]), ((), []), ((1, 3), [2, 3]), ((2,), [-1])]:
        yield call("expand_v2", of, shape=shape)
    for of, shape in [((2,), [3]), ((2,), [-1, 2]), ((2, 2), [2])]:
        yield call("expand_v2", of, shape=shape, fails=True)
    yield call("expand_as_v2", (2, 1), target_shape=[2, 2, 3])
    yield call("expand_as_v2", (2, 1), extra={"Y": values(rng, (2, 3))}, target_shape=[2, 3])
    for of, times in [((), [3]), ((), []), ((2,), [2, 1, 2]), ((2, 1, 2), [3]), ((2, 1), [1, 4])]:
        yield call("tile", of, repeat_times=times)
    yield call("tile", (2,), repeat_times=[-1], fails=True)
    yield call("expand", (2, 2), expand_times=[2, 3])
    for op, attr, whole, items in [
        ("expand_v2", "shape", "Shape", "expand_shapes_tensor"),
        ("tile", "repeat_times", "RepeatTimes", "repeat_times_tensor"),
        ("expand", "expand_times", "ExpandTimes", "expand_times_tensor"),
    ]:
        listed = {items: each_as_tensor([2, 3])}
        for extra in [listed, listed | {whole: ints([2, 2])}]:
            yield call(op, (2, 1), extra=extra, **{attr: [-1, -1]})
    for of, dtype in [((), "float32"), ((2, 3), "int64"), ((2,), "bool")]:
        yield call("assign", of, dtype)
    yield call("pixel_shuffle", (2, 8, 1, 2), upscale_factor=2)
    yield call("pixel_shuffle", (1, 9, 2, 1), "float64", upscale_factor=3)
    yield call("pixel_shuffle", (1, 2, 3, 8), upscale_factor=2, data_format="NHWC")
    yield call("pixel_shuffle", (1, 6, 2, 2), upscale_factor=2, fails=True)


def constants(rng):
    def fill(dtype="float32", inputs=None, shape=(2,), **attrs):
        attrs = {"dtype": CODES[dtype], "shape": list(shape), **attrs}
        return Call("fill_constant", inputs or {}, "Out", **attrs)

    for dtype in CODES:
        yield fill(dtype, value=2.75)
    for dtype in DTYPES:
        yield fill(dtype, value=5.0, str_value="-3.7")
    for text in ["inf", "-inf", "nan", "1e-12", "0.1", "1.77113e+279", "-0.0"]:
        yield fill("float32", str_value=text)
        yield fill("float64", str_value=text)
    yield fill("int64", value=2.0**40, str_value=str(2**40 + 1), force_cpu=True)
    yield fill("int32", value=2.0**31, str_value=str(END))
    yield fill("bool", str_value="0")
    yield fill(shape=(), value=1.0)
    yield fill(shape=(2, 0), value=1.0)
    listed = {"ShapeTensorList": [ints([3]), ints(1, "int64")]}
    yield fill(inputs=listed, shape=(-1, 1), value=1.0)
    yield fill(inputs=listed | {"ShapeTensor": ints([1, 2])}, shape=(), value=1.0)
    for dtype, value in [("float32", [0.1]), ("int64", [2**60 + 1]), ("bool", True)]:
        yield fill(dtype, {"ValueTensor": np.array(value, dtype)}, value=3.0, str_value="0")
    yield fill("int32", {"ValueTensor": np.array([2.5], "float32")})
    yield fill(shape=(-1, 2), fails=True)

    op, like = "fill_constant_batch_size_like", {"Input": values(rng, (3, 2))}
    yield Call(op, like, "Out", shape=[-1, 2], value=1.5)
    yield Call(op, like, "Out", shape=[2, -1, 1], output_dim_idx=1, dtype=3, str_value="7.0")
    yield Call(op, like, "Out", shape=[1], input_dim_idx=1, dtype=0, value=1.0, force_cpu=True)
    for dtype in DTYPES:
        x = {"X": values(rng, (2, 1), dtype)}
        yield Call("fill_any_like", x, "Out", value=1.0)
        yield Call("fill_any_like", {"X": values(rng, (2,))}, "Out", value=0.5, dtype=CODES[dtype])
        yield Call("fill_zeros_like", x, "Out")
    yield Call("fill_any_like", {"X": values(rng, ())}, "Out", value=-2.0, dtype=-1)

    for dtype, name, listed in [
        ("float32", "fp32_values", [0.5, float("inf"), -2.0, 0.1]),
        ("int32", "int32_values", list(range(-20, 20))),
        ("int64", "int64_values", [2**62 + 1, -(2**63)]),
        ("bool", "bool_values", [1, 0]),
    ]:
        shape = [2, len(listed) // 2]
        yield Call("assign_value", {}, "Out", dtype=CODES[dtype], shape=shape, **{name: listed})
    yield Call("assign_value", {}, "Out", dtype=5, shape=[], fp32_values=[1.5])
    for shape, dtype in [((3,), "int64"), ((2, 1, 3), "float32"), ((2, 0), "bool")]:
        yield Call("shape", {"Input": values(rng, shape, dtype)}, "Out")


def lookups(rng):
    def gather_nd(index, dtype="float32", index_dtype="int64", **attrs):
        inputs = {"X": values(rng, (2, 3, 2), dtype), "Index": ints(index, index_dtype)}
        return Call("gather_nd", inputs, "Out", **attrs)

    for dtype in DTYPES:
        yield gather_nd([[1, 2], [0, 1]], dtype, "int32")
    for index in [[1], [1, 2, 0], [[[0, 0, 1]], [[1, 2, 1]]], [[1], [1], [0]], [[], []]]:
        yield gather_nd(index)
    for index in [[[0, 3]], [[2, 0]], [[0, -4]], [[0, 0, 0, 0]]]:
        yield gather_nd(index, fails=True)

    def lookup(op, ids, dtype="float32", ids_dtype="int64", **attrs):
        inputs = {"W": values(rng, (4, 2), dtype), "Ids": ints(ids, ids_dtype)}
        return Call(op, inputs, "Out", **attrs)

    for op, ids in [("lookup_table", [[[3], [0]], [[1], [3]]]), ("lookup_table_v2", [[3, 0, 3]])]:
        yield lookup(op, ids, is_sparse=True, remote_prefetch=True)
        yield lookup(op, ids, "float64", padding_idx=3)
        yield lookup(op, [[9], [1]], padding_idx=9)
        yield lookup(op, [[4]], fails=True)
        yield lookup(op, [[-2]], fails=True)
    yield lookup("lookup_table_v2", [[2], [0]], ids_dtype="int32", padding_idx=0)
    yield lookup("lookup_table_v2", 2)
    yield lookup("lookup_table", [[1, 2]], fails=True)


FAMILIES = [concat, split, slices, set_value, repeats, constants, lookups]
