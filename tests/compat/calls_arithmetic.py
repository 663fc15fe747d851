"""The calls of the elementwise ops and the reductions that the compat suite records."""

import itertools

import numpy as np
from calls import BASE_DTYPES, INT32, INT64, Call, each_as_tensor, ints, values

FLOATS = ["float32", "float64"]
SPECIAL = np.array([np.nan, np.inf, -np.inf, 0, 1e-20, 80, -80, 100, -200, 3e38], "float32")
CODES = {
    "bool": 0,
    "int16": 1,
    "int32": 2,
    "int64": 3,
    "float16": 4,
    "float32": 5,
    "float64": 6,
    "uint8": 20,
    "int8": 21,
    "bfloat16": 22,
}


def activations(rng):
    for op, attrs in [
        ("relu", {"is_test": False}),
        ("relu6", {}),
        ("relu6", {"threshold": 6.0}),
        ("sigmoid", {}),
        ("tanh", {}),
        ("exp", {}),
        ("sqrt", {}),
        ("abs", {}),
        ("gelu", {"approximate": False}),
        ("gelu", {"approximate": True}),
        ("swish", {"beta": 1.0}),
        ("hard_swish", {"threshold": 6.0, "scale": 6.0, "offset": 3.0}),
        ("hard_sigmoid", {}),
        ("hard_sigmoid", {"slope": 0.125, "offset": 0.25}),
        ("leaky_relu", {}),
        ("leaky_relu", {"alpha": 1.5}),
    ]:
        # Paddle rounds some constants to float32 in its float64 kernels.
        for shape, dtype in [((19,), "float32"), ((2, 4), "float64"), ((), "float32")]:
            x = values(rng, shape, dtype, distinct=60 if shape else 12)
            yield Call(op, {"X": x}, "Out", tolerance=1e-5, **attrs)
        # Paddle's relu loses a NaN, and its sqrt an infinity.
        special = SPECIAL[{"relu": 1, "sqrt": 2}.get(op, 0) : -1]
        yield Call(op, {"X": special}, "Out", **attrs)
    yield Call("relu", {"X": values(rng, (0, 3))}, "Out")
    for op, dtype in itertools.product(["abs", "exp"], ["int32", "int64"]):
        yield Call(op, {"X": values(rng, (5,), dtype, distinct=8)}, "Out")


def clip(rng):
    for dtype in BASE_DTYPES:
        x = {"X": values(rng, (2, 5), dtype, distinct=24)}
        low, high = np.array([-2], dtype), np.array([1], dtype)
        yield Call("clip", x, "Out", min=-1.5, max=2.5)
        yield Call("clip", {**x, "Min": low}, "Out", min=0.0, max=2.0)
        yield Call("clip", {**x, "Min": low, "Max": high}, "Out", min=0.0, max=0.0)
    yield Call("clip", {"X": values(rng, (4,), "int32")}, "Out", min=-3.4e38, max=2.0)
    yield Call("clip", {"X": SPECIAL}, "Out", min=-1.0, max=90.0)
    yield Call("clip", {"X": values(rng, ())}, "Out", min=1.0, max=1.0)
    yield Call("clip", {"X": SPECIAL}, "Out", min=3.0, max=2.0, fails=True)


def constant_power(rng):
    for dtype, factor in itertools.product(BASE_DTYPES, [0.0, 0.5, 1.0, 2.0, 2.5, 3.0]):
        yield Call("pow", {"X": values(rng, (5,), dtype, distinct=20)}, "Out", factor=factor)
    x = values(rng, (19,), distinct=20)
    yield Call("pow", {"X": x}, "Out", factor=-1.0)
    yield Call("pow", {"X": x, "FactorTensor": np.array([3], "float32")}, "Out", factor=2.0)
    yield Call("pow", {"X": values(rng, ())}, "Out")


def cast(rng):
    def call(x, source, target):
        return Call("cast", {"X": x}, "Out", in_dtype=CODES[source], out_dtype=CODES[target])

    for source, target in itertools.product(CODES, CODES):
        if "float32" in (source, target) or "int64" in (source, target) or source == "float64":
            # Paddle truncates to bfloat16, so those values are ones that need no rounding.
            distinct = 200 if target == "bfloat16" else 600
            yield call(values(rng, (4,), source, distinct), source, target)
    for target in ["bool", "int32", "int64", "uint8", "float16", "float64"]:
        yield call(np.append(SPECIAL, np.float32(3e10)), "float32", target)
    yield call(ints([2**40 + 5, -(2**31) - 1], "int64"), "int64", "int32")
    yield call(values(rng, ()), "float32", "int64")


def dropout(rng):
    modes = ["downgrade_in_infer", "upscale_in_train"]
    for mode, dtype, share in itertools.product(modes, FLOATS, [0.0, 0.3, 1.0]):
        attrs = {
            "dropout_implementation": mode,
            "dropout_prob": share,
            "fix_seed": False,
            "seed": 0,
        }
        x = {"X": values(rng, (2, 3), dtype)}
        yield Call("dropout", x, "Out", is_test=True, tolerance=1e-6, **attrs)
    x = {"X": values(rng, (2, 3))}
    yield Call("dropout", x, "Out", is_test=True)
    yield Call("dropout", {**x, "Seed": ints([7])}, "Out", is_test=True)


def binary(rng):
    def call(op, x, y, dtype="float32", **attrs):
        right = values(rng, y, dtype, distinct=8)
        right = np.where(right == 0, 3, right).astype(dtype)
        inputs = {"X": values(rng, x, dtype, distinct=30), "Y": right}
        return Call(f"elementwise_{op}", inputs, "Out", **attrs)

    for op in ["sub", "mul", "div", "max", "min", "pow", "floordiv", "mod"]:
        for dtype in BASE_DTYPES:
            if op != "pow" or dtype in FLOATS:
                yield call(op, (2, 5), (5,), dtype)
        yield call(op, (), (3,))
        yield call(op, (2, 1), (1, 3))
        yield call(op, (2, 3), (2,), fails=True)
    for op in ["sub", "mul", "div"]:
        yield call(op, (2, 3, 2), (3,), axis=1)
        yield call(op, (2,), (2, 3), axis=0)
        yield Call(f"elementwise_{op}", {"X": SPECIAL, "Y": SPECIAL[::-1].copy()}, "Out")
    yield call("mul", (6,), (6,), "bool")
    yield call("mul", (0, 3), (0, 3))
    for dtype in ["int32", "int64"]:
        x, y = ints([-7, 7, 0, 2, -1, -1, 1], dtype), ints([3, 2, 0, -2, -3, -2, -5], dtype)
        yield Call("elementwise_pow", {"X": x, "Y": y}, "Out")
    for op in ["div", "floordiv"]:
        yield Call(f"elementwise_{op}", {"X": ints([1]), "Y": ints([0])}, "Out", fails=True)
    yield Call("elementwise_sub", {"X": ints([1]), "Y": ints([1], "int64")}, "Out", fails=True)


def comparisons(rng):
    relations = ["equal", "not_equal", "less_than", "less_equal", "greater_than", "greater_equal"]
    for op in [*relations, "logical_and", "logical_or"]:
        attrs = {"axis": -1, "force_cpu": True} if op in relations else {}
        for dtype in [*BASE_DTYPES, "bool"]:
            x, y = values(rng, (2, 4), dtype, distinct=3), values(rng, (4,), dtype, distinct=3)
            yield Call(op, {"X": x, "Y": y}, "Out", **attrs)
        x = np.array([np.nan, np.nan, np.inf, -np.inf, -0.0, 1e-9, 1e-7], "float32")
        y = np.array([np.nan, 1, np.inf, np.inf, 0, 0, 0], "float32")
        yield Call(op, {"X": x, "Y": y}, "Out")
        yield Call(op, {"X": values(rng, ()), "Y": values(rng, ())}, "Out")
    yield Call("less_than", {"X": values(rng, (2,)), "Y": values(rng, (3,))}, "Out", fails=True)
    for dtype in [*BASE_DTYPES, "bool"]:
        yield Call("logical_not", {"X": values(rng, (5,), dtype, distinct=3)}, "Out")
    yield Call("logical_not", {"X": SPECIAL}, "Out")


def add_n(rng):
    for count, dtype in zip([3, 1, 2, 4], BASE_DTYPES):
        yield Call("sum", {"X": [values(rng, (2, 3), dtype) for _ in range(count)]}, "Out")
    yield Call("sum", {"X": [values(rng, ()), values(rng, ())]}, "Out")
    yield Call("sum", {"X": [values(rng, (2,)), values(rng, (1,))]}, "Out", fails=True)


def reductions(rng):
    def call(op, shape=(2, 3, 2), dtype="float32", more=None, **attrs):
        return Call(op, {"X": values(rng, shape, dtype), **(more or {})}, "Out", **attrs)

    for op in ["reduce_sum", "reduce_mean", "reduce_max", "reduce_min"]:
        for dim, keep in [([1], True), ([-1], False), ([2, 0], False), ([1, 2], True), ([], True)]:
            yield call(op, dim=dim, keep_dim=keep, in_dtype=-1, out_dtype=-1)
        for dtype in BASE_DTYPES:
            yield call(op, (2, 3), dtype)
        yield call(op, (2, 3), dim=[1], reduce_all=True)
        yield call(op, (), dim=[-1])
        yield call(op, (2, 3), more={"attr.dim": each_as_tensor([1])})
        yield call(op, (2, 3), dim=[2], fails=True)
        special = np.array([[1, np.nan], [np.inf, 1], [-np.inf, -np.inf]], "float32")
        yield Call(op, {"X": special}, "Out", dim=[1])
    for dtype, out in [("bool", -1), ("int16", -1), ("int32", 2), ("int32", 5), ("float64", 2)]:
        yield call("reduce_sum", (2, 3), dtype, dim=[1], out_dtype=out)
    yield call("reduce_mean", (2, 3), "int32", dim=[1], in_dtype=2, out_dtype=5)
    yield call("reduce_max", (0, 2), dim=[0], fails=True)


def arg_max(rng):
    def call(shape=(2, 3, 4), kind="float32", **attrs):
        return Call("arg_max", {"X": values(rng, shape, kind, distinct=5)}, "Out", **attrs)

    for axis, keep in itertools.product([0, 1, -1], (False, True)):
        yield call(axis=axis, keepdims=keep, dtype=INT32 if keep else INT64, flatten=False)
    for kind in [*BASE_DTYPES, "int16", "uint8"]:
        yield call((2, 5), kind, axis=1, dtype=-1)
    for keep, flatten in itertools.product((False, True), (False, True)):
        yield call((2, 3), axis=1, keepdims=keep, flatten=flatten)
        yield call((), axis=0, keepdims=keep, flatten=flatten)
    yield call((5,), axis=0)
    yield call((2, 3), axis=2, fails=True)


def top_k(rng):
    def call(shape, dtype="float32", more=None, **attrs):
        # Paddle leaves the order of equal elements open.
        x = (rng.permutation(int(np.prod(shape))) - 4).reshape(shape).astype(dtype)
        return Call("top_k_v2", {"X": x, **(more or {})}, "Out Indices", **attrs)

    for axis, largest in itertools.product([0, 1, -1], (True, False)):
        yield call((2, 3, 3), k=2, axis=axis, largest=largest, sorted=True)
    for dtype in BASE_DTYPES:
        yield call((2, 4), dtype, k=4)
    yield call((40,), k=1, sorted=False)
    yield call((2, 4), more={"K": ints([3])}, k=1)
    yield call((5,))
    yield call((), k=1)
    yield call((3,), k=4, fails=True)
    for largest in (True, False):
        yield Call("top_k_v2", {"X": SPECIAL}, "Out Indices", k=10, largest=largest)


FAMILIES = [
    activations,
    clip,
    constant_power,
    cast,
    dropout,
    binary,
    comparisons,
    add_n,
    reductions,
    arg_max,
    top_k,
]
