"""What is timed: a fixed list, seeded random cases, and shapes from real programs."""

import ast
import csv
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

Array = Any
Shape = Sequence[int]
Size = TypeVar("Size")

# A strided input is this part of its `base`.
WINDOW = np.s_[..., 1:-2]


@dataclass
class Case:
    name: str
    op: str
    # The op's arguments, by position. They are large, so they are made when needed.
    arguments: Callable[[], tuple[Any, ...]]


def data(shape: Shape, dtype: str, strided: bool = False) -> Array:
    if strided:
        return data([*shape[:-1], shape[-1] + 3], dtype)[WINDOW]
    values = np.random.default_rng(1).integers(0, 100, shape, "uint8")
    return values.astype(dtype)


def indices(shape: Shape, length: int) -> Array:
    return np.random.default_rng(2).integers(0, length, shape)


def keys(count: int, dtype: str, kind: str, distinct: int = 0, span: int = 0) -> Array:
    rng = np.random.default_rng(3)
    if kind == "normal":
        return rng.normal(size=count).astype(dtype)
    if kind == "zipf":
        return (rng.zipf(1.1, count).astype("uint64") * 2654435761 % span).astype(dtype)
    pool = np.arange(span) if distinct == span else rng.integers(0, span, distinct)
    values = pool.astype(dtype)[rng.integers(0, distinct, count)]
    return np.sort(values) if kind == "ascending" else values


def permute(name: str, shape: Shape, dtype: str, perm: Shape, strided: bool = False) -> Case:
    return Case(name, "permute", lambda: (data(shape, dtype, strided), tuple(perm)))


def stack(name: str, shape: Shape, dtype: str, count: int, axis: int) -> Case:
    return Case(name, "stack", lambda: ([x.copy() for x in data([count, *shape], dtype)], axis))


def unstack(name: str, shape: Shape, dtype: str, axis: int, strided: bool = False) -> Case:
    return Case(name, "unstack", lambda: (data(shape, dtype, strided), axis))


def arange(name: str, count: int, dtype: str) -> Case:
    return Case(name, "arange", lambda: (0, count, 1, dtype))


def unique(name: str, make: Callable[[], Array], full: bool = True) -> Case:
    """`full` asks for the inverse and the counts. The rows of a matrix are compared whole."""

    def arguments() -> tuple[Any, ...]:
        x = make()
        return x, False, full, full, 0 if x.ndim == 2 else None

    return Case(name, "unique", arguments)


def gather(name: str, op: str, shape: Shape, dtype: str, count: int, axis: int) -> Case:
    """For gather, take_along_axis and their gradients."""
    out_shape = [*shape[:axis], count, *shape[axis + 1 :]]

    def arguments() -> tuple[Any, ...]:
        index = indices([count] if op.startswith("gather") else out_shape, shape[axis])
        out_grad = [data(out_shape, dtype)] if op.endswith("_grad") else []
        return data(shape, dtype), index, *out_grad, axis

    return Case(name, op, arguments)


def fixed_cases(gpu: bool) -> list[Case]:
    def size(on_cpu: Size, on_gpu: Size) -> Size:
        return on_gpu if gpu else on_cpu

    image, heads, many, wide = (224, 224, 3), (size(32, 256), 512, 16, 64), 2_000_000, 10**15
    n, boxes = size(4_000_000, 16_000_000), size(2_000_000, 16_000_000)
    table, lookups = size((200_000, 128), (1_000_000, 128)), size(65_536, 524_288)
    rows, slab = size(2048, 16_384), size((2048, 2048), (4096, 8192))
    take = "take_along_axis"
    cpu_only = [
        permute("permute/hwc_021_f32", image, "float32", (0, 2, 1)),
        permute("permute/hwc_102_f32", image, "float32", (1, 0, 2)),
    ]
    return [
        permute("permute/hwc_to_chw_f32", image, "float32", (2, 0, 1)),
        *([] if gpu else cpu_only),
        permute("permute/frames_u8", (size(8, 32), 1080, 1920, 3), "uint8", (0, 3, 1, 2)),
        permute("permute/nchw_to_nhwc_f32", (size(32, 256), 64, 56, 56), "float32", (0, 2, 3, 1)),
        permute("permute/heads_f16", heads, "float16", (0, 2, 1, 3)),
        permute("permute/keys_f16", heads, "float16", (0, 2, 3, 1)),
        permute("permute/square_f32", size((4096, 4096), (8192, 8192)), "float32", (1, 0)),
        permute("permute/odd_f64", size((2001, 3003), (5001, 7003)), "float64", (1, 0)),
        permute("permute/rank6_f32", size((16, 15), (20, 19)) * 3, "float32", range(5, -1, -1)),
        stack("stack/batch_f32", (3, 224, 224), "float32", size(64, 256), 0),
        stack("stack/boxes_last_f32", (boxes,), "float32", 4, 1),
        stack("stack/many_small_f32", (64, 32), "float32", 1000, 1),
        unstack("unstack/qkv_f16", (size(16, 64), 512, 3, 1024), "float16", 2),
        unstack("unstack/boxes_last_f32", (boxes, 4), "float32", 1),
        arange("range/i64", size(10_000_000, 40_000_000), "int64"),
        arange("range/f32", 100_000, "float32"),
        unique("unique/ids_few_i64", lambda: keys(n, "int64", "uniform", 1000, wide)),
        unique("unique/ids_zipf_i64", lambda: keys(n, "int64", "zipf", span=wide)),
        unique("unique/labels_i32", lambda: keys(n, "int32", "uniform", 50_000, 50_000)),
        unique("unique/all_distinct_f32", lambda: keys(n, "float32", "normal")),
        unique("unique/values_only_i64", lambda: keys(n, "int64", "uniform", many, wide), False),
        unique("unique/rows_i32", lambda: keys(600_000, "int32", "uniform", 40, 40).reshape(-1, 3)),
        gather("gather/embedding_f32", "gather", table, "float32", lookups, 0),
        gather("gather/columns_f32", "gather", (rows, 4096), "float32", 2048, 1),
        gather("gather/flat_i64", "gather", (n,), "int64", n, 0),
        gather("take_along_axis/last_f32", take, (rows, 2048), "float32", 2048, 1),
        gather("take_along_axis/first_f32", take, slab, "float32", slab[0], 0),
        permute("tiny/permute", (2, 3, 4), "float32", (2, 0, 1)),
        stack("tiny/stack", (8,), "float32", 4, 0),
        gather("tiny/gather", "gather", (16, 8), "float32", 4, 0),
        unique("tiny/unique", lambda: keys(32, "int64", "uniform", 8, 100)),
    ]


def _random_shape(rng: Any, size: int, rank: int) -> list[int]:
    shape = [max(2, round(size**share)) for share in rng.dirichlet(np.ones(rank))]
    if rng.random() < 0.25:
        shape = [2 ** round(math.log2(extent)) for extent in shape]
    return shape


def _random_unique(rng: Any, size: int) -> Case:
    dtype = str(rng.choice(["uint8", "int16", "int32", "int64", "float32", "float64"]))
    kinds = ["uniform", "uniform", "ascending", "normal" if "float" in dtype else "zipf"]
    kind, full, width = str(rng.choice(kinds)), bool(rng.random() < 0.6), 0
    distinct = max(1, int(size ** rng.random()))
    span = distinct if rng.random() < 0.4 else 10**15
    if rng.random() < 0.2:
        width, size = int(rng.choice([2, 3, 8, 40])), min(size, 1_000_000)

    def make() -> Array:
        x = keys(max(size, width), dtype, kind, distinct, span)
        return x[: x.size // width * width].reshape(-1, width) if width else x

    name = f"unique {size} {dtype} {kind} {distinct} of {span:.0e}, rows of {width}, full {full}"
    return unique(name, make, full)


def random_case(rng: Any, largest: int) -> Case:
    size = int(10 * (largest / 10) ** rng.random())
    ops = "permute permute permute stack unstack unique unique gather take_along_axis arange"
    op = str(rng.choice([*ops.split(), "gather_grad", "take_along_axis_grad", "reshape"]))
    if op == "unique":
        return _random_unique(rng, size)
    floats = ["float32", "float64"]
    dtype = str(rng.choice(floats if "grad" in op else ["uint8", "float16", "int64", *floats]))
    if op == "arange":
        dtype = str(rng.choice(["int32", "int64", *floats]))
        return arange(f"arange {min(size, 2**24)} {dtype}", min(size, 2**24), dtype)
    shape = _random_shape(rng, size, int(rng.integers(2, 8 if op == "permute" else 4)))
    axis, strided = int(rng.integers(len(shape))), bool(rng.random() < 0.25)
    name = f"{op} {shape} {dtype}"
    if op == "permute":
        perm = rng.permutation(len(shape)).tolist()
        return permute(f"{name} by {perm}, strided {strided}", shape, dtype, perm, strided)
    if op == "reshape":
        return Case(name, op, lambda: (data(shape, dtype), (-1, shape[-1])))
    name += f" on axis {axis}"
    if op in ("stack", "unstack"):
        shape[axis] = min(shape[axis], 20_000)
        name = f"{op} {shape} {dtype} on axis {axis}"
        if op == "unstack":
            return unstack(f"{name}, strided {strided}", shape, dtype, axis, strided)
        return stack(name, shape[:axis] + shape[axis + 1 :], dtype, shape[axis], axis)
    count = max(1, int(shape[axis] * rng.uniform(0.1, 1.5)))
    return gather(f"{name}, {count} indices", op, shape, dtype, count, axis)


def real_cases(table: Path, open_extent: int = 48) -> Iterator[Case]:
    """From rows such as `transpose2<TAB>X=f32[-1,32,64]<TAB>axis=[0,2,1]`, under a header."""
    dtypes = {"f32": "float32", "i32": "int32", "i64": "int64"}
    for op, inputs, attrs, *_ in csv.reader(table.read_text().splitlines()[1:], delimiter="\t"):
        x = re.search(r"\bX=(?:(\d+)x)?(\w+)(\[.*?\])", inputs)
        if x is None or op not in ("transpose2", "stack", "index_select"):
            continue
        shape = [open_extent if extent < 0 else extent for extent in ast.literal_eval(x[3])]
        name, dtype = f"{op} {inputs} {attrs}", dtypes.get(x[2], "uint8")
        value = ast.literal_eval(attrs.partition("=")[2])
        if op == "transpose2":
            yield permute(name, shape, dtype, value)
        elif op == "stack":
            yield stack(name, shape, dtype, int(x[1] or 1), value % (len(shape) + 1))
        else:
            yield gather(name, "gather", shape, dtype, open_extent, value % len(shape))
