"""Each library's fastest plain way to a dense result.

A peer takes an op's name, its arguments as NumPy arrays, and a thread count. It gives the call to
time, with its inputs converted beforehand, or None if the library lacks the op.
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from clock import seconds_per_call

Call = Callable[[], Any]
Arguments = tuple[Any, ...]
Functions = dict[str, Callable[..., Any]]


def converted(arguments: Arguments, convert: Callable[[Any], Any]) -> list[Any]:
    def one(value: Any) -> Any:
        if isinstance(value, list):
            return [convert(item) for item in value]
        return convert(value) if isinstance(value, np.ndarray) else value

    return [one(value) for value in arguments]


def for_op(op: str, arguments: Any, functions: Functions) -> Call | None:
    return partial(functions[op], *arguments) if op in functions else None


def opferry(op: str, arguments: Arguments, threads: int) -> Call | None:
    import opferry

    opferry.set_num_threads(threads)
    return partial(getattr(opferry, op), *arguments)


def along(xp: Any, index: Any, axis: int) -> tuple[Any, ...]:
    """The subscript that take_along_axis stands for."""
    grid = [
        xp.arange(n).reshape(-1, *[1] * (index.ndim - 1 - i)) for i, n in enumerate(index.shape)
    ]
    return (*grid[:axis], index, *grid[axis + 1 :])


def numpy_functions(xp: Any) -> Functions:
    """`xp` is NumPy or CuPy."""

    def add_at(x: Any, where: Any, out_grad: Any) -> Any:
        x_grad = xp.zeros(x.shape, x.dtype)
        xp.add.at(x_grad, where, out_grad)
        return x_grad

    return {
        "permute": lambda x, perm: x.transpose(perm).copy(),
        "stack": xp.stack,
        "unstack": lambda x, axis: [part.copy() for part in xp.moveaxis(x, axis, 0)],
        "arange": xp.arange,
        "unique": xp.unique,
        "gather": xp.ndarray.take,
        "take_along_axis": xp.take_along_axis,
        "gather_grad": lambda x, i, grad, axis: add_at(x, (slice(None),) * axis + (i,), grad),
        "take_along_axis_grad": lambda x, i, grad, axis: add_at(x, along(xp, i, axis), grad),
        "reshape": xp.ndarray.reshape,
    }


def numpy(op: str, arguments: Arguments, threads: int) -> Call | None:
    return for_op(op, arguments, numpy_functions(np))


def numpy_sort(op: str, arguments: Arguments, threads: int) -> Call | None:
    """NumPy's SIMD sort and a scan."""

    def values(x: Any) -> Any:
        ordered = np.sort(x)
        return ordered[np.concatenate(([True], ordered[1:] != ordered[:-1]))]

    plain = op == "unique" and not any(arguments[1:4]) and arguments[4] is None
    return partial(values, arguments[0]) if plain else None


def pandas(op: str, arguments: Arguments, threads: int) -> Call | None:
    import pandas as pd

    def unique(x: Any, full: bool) -> Any:
        if not full:
            return np.sort(pd.unique(x))
        inverse, values = pd.factorize(x, sort=True)
        return values, inverse, np.bincount(inverse)

    flat = op == "unique" and arguments[4] is None
    return partial(unique, arguments[0], arguments[2]) if flat else None


def torch_functions() -> Functions:
    import torch

    dense = torch.contiguous_format
    return {
        "permute": lambda x, perm: x.permute(perm).clone(memory_format=dense),
        "stack": torch.stack,
        "unstack": lambda x, axis: [part.clone(memory_format=dense) for part in x.unbind(axis)],
        "arange": lambda *bounds: torch.arange(*bounds[:3], dtype=getattr(torch, bounds[3])),
        "unique": lambda x, _, inverse, counts, axis: torch.unique(x, True, inverse, counts, axis),
        "gather": lambda x, index, axis: x.index_select(axis, index),
        "take_along_axis": lambda x, index, axis: x.gather(axis, index),
        "gather_grad": lambda x, i, grad, axis: torch.zeros_like(x).index_add_(axis, i, grad),
        "take_along_axis_grad": lambda x, i, g, axis: torch.zeros_like(x).scatter_add_(axis, i, g),
        "reshape": torch.reshape,
    }


def torch(op: str, arguments: Arguments, threads: int) -> Call | None:
    import torch

    torch.set_num_threads(threads)
    return for_op(op, converted(arguments, torch.from_numpy), torch_functions())


def paddle(op: str, arguments: Arguments, threads: int) -> Call | None:
    import paddle

    paddle.set_flags({"FLAGS_use_stride_kernel": False})  # Otherwise transpose gives a view.
    paddle.framework.core.set_num_threads(threads)
    # Its slice-wise unique needs minutes, and a dense copy would spare it a strided input's cost.
    strided = isinstance(arguments[0], np.ndarray) and not arguments[0].flags.c_contiguous
    if strided or (op == "unique" and arguments[4] is not None):
        return None
    functions: Functions = {
        "permute": paddle.transpose,
        "stack": paddle.stack,
        "unstack": paddle.unstack,
        "arange": paddle.arange,
        "unique": paddle.unique,
        "gather": paddle.index_select,
        "take_along_axis": paddle.take_along_axis,
    }
    return for_op(op, converted(arguments, paddle.to_tensor), functions)


def _onnx_graph(op: str, arguments: Arguments) -> tuple[list[Any], list[Any], int] | None:
    """Nodes from in0, in1... to out0, out1..., with the inputs and the number of outputs."""
    from onnx.helper import make_node

    x, axis = arguments[0], arguments[-1]
    if op == "permute":
        return [make_node("Transpose", ["in0"], ["out0"], perm=axis)], [x], 1
    if op == "stack":
        names = [f"in{i}" for i in range(len(x))]
        parts = [np.expand_dims(part, axis) for part in x]
        return [make_node("Concat", names, ["out0"], axis=axis)], parts, 1
    if op == "unstack":
        names = [f"out{i}" for i in range(x.shape[axis])]
        return [make_node("Split", ["in0"], names, axis=axis)], [x], len(names)
    if op == "arange":
        bounds = [np.array(bound, arguments[3]) for bound in arguments[:3]]
        return [make_node("Range", ["in0", "in1", "in2"], ["out0"])], bounds, 1
    if op in ("gather", "take_along_axis"):
        kind = "Gather" if op == "gather" else "GatherElements"
        return [make_node(kind, ["in0", "in1"], ["out0"], axis=axis)], list(arguments[:2]), 1
    if op == "unique" and axis is None:
        names = ["out0", "", "out1", "out2"] if arguments[2] else ["out0"]
        return [make_node("Unique", ["in0"], names)], [x], 3 if arguments[2] else 1
    return None


def onnxruntime(op: str, arguments: Arguments, threads: int) -> Call | None:
    import onnxruntime
    from onnx import helper

    graph = _onnx_graph(op, arguments)
    if graph is None:
        return None
    nodes, inputs, output_count = graph
    feeds = {f"in{i}": array for i, array in enumerate(inputs)}
    declared = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        for name, x in feeds.items()
    ]
    outputs = [helper.make_empty_tensor_value_info(f"out{i}") for i in range(output_count)]
    model = helper.make_model(
        helper.make_graph(nodes, op, declared, outputs),
        opset_imports=[helper.make_opsetid("", 13)],
        ir_version=8,
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    return partial(
        onnxruntime.InferenceSession(model.SerializeToString(), options).run, None, feeds
    )


def plain_copy(size: int, threads: int) -> Call:
    """Between warm buffers, by whichever of NumPy and PyTorch is faster."""
    source, destination = np.ones(size, "uint8"), np.ones(size, "uint8")
    calls: list[Call] = [lambda: np.copyto(destination, source)]
    if "torch" in sys.modules:
        torch = sys.modules["torch"]
        torch.set_num_threads(threads)
        wrapped = torch.from_numpy(source), torch.from_numpy(destination)
        calls.append(lambda: wrapped[1].copy_(wrapped[0]))
    return min(calls, key=lambda call: seconds_per_call(call, 0.01))


PEERS = {peer.__name__: peer for peer in (numpy, numpy_sort, pandas, torch, onnxruntime, paddle)}
