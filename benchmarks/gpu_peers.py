"""As in peers.py, on a GPU. Each library has tensors of its own, which are there beforehand."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from cases import WINDOW
from peers import (
    Arguments,
    Call,
    Functions,
    along,
    converted,
    for_op,
    numpy_functions,
    torch_functions,
)

# XLA compiles code for each input and output, which takes minutes for many thousands.
MOST_JAX_TENSORS = 1000


def _keeping_strides(upload: Callable[[Any], Any], x: Any) -> Any:
    """An upload makes an array dense, which would spare the library a strided input's cost."""
    return upload(x) if x.flags.c_contiguous else upload(x.base)[WINDOW]


def _to_torch(x: Any) -> Any:
    import torch

    return _keeping_strides(lambda dense: torch.from_numpy(dense).to("cuda"), x)


def opferry(op: str, arguments: Arguments, threads: int) -> Call | None:
    import opferry

    def upload(x: Any) -> Any:
        # opferry cannot slice without copying, so a strided input is a view of PyTorch's.
        return opferry.from_dlpack(x if x.flags.c_contiguous else _to_torch(x)).to("cuda")

    device = ["cuda"] if op == "arange" else []
    return partial(getattr(opferry, op), *converted(arguments, upload), *device)


def torch(op: str, arguments: Arguments, threads: int) -> Call | None:
    import torch

    if op == "arange":
        dtype, device = getattr(torch, arguments[3]), torch.device("cuda")
        return partial(torch.arange, *arguments[:3], dtype=dtype, device=device)
    return for_op(op, converted(arguments, _to_torch), torch_functions())


def cupy(op: str, arguments: Arguments, threads: int) -> Call | None:
    import cupy

    if op == "unique" and arguments[4] is not None:
        return None  # It sorts rows in Python, and waits for the device at each comparison.
    upload = partial(_keeping_strides, cupy.asarray)
    return for_op(op, converted(arguments, upload), numpy_functions(cupy))


def jax(op: str, arguments: Arguments, threads: int) -> Call | None:
    """Under jit. JAX has no strides, so its inputs are dense."""
    import jax
    import jax.numpy as jnp

    x, axis = arguments[0], arguments[-1]
    tensors = len(x) if op == "stack" else x.shape[axis] if op == "unstack" else 1
    if tensors > MOST_JAX_TENSORS:
        return None

    def add_at(x: Any, where: Any, out_grad: Any) -> Any:
        return jnp.zeros_like(x).at[where].add(out_grad, mode="promise_in_bounds")

    functions: Functions = {
        "permute": jnp.transpose,
        "stack": jnp.stack,
        "unstack": lambda x, axis: jnp.unstack(x, axis=axis),
        "arange": jnp.arange,
        "unique": jnp.unique,
        # These modes are faster than the default, which fills in for bad indices.
        "gather": partial(jnp.take, mode="clip"),
        "take_along_axis": partial(jnp.take_along_axis, mode="promise_in_bounds"),
        "gather_grad": lambda x, i, grad, axis: add_at(x, (slice(None),) * axis + (i,), grad),
        "take_along_axis_grad": lambda x, i, grad, axis: add_at(x, along(jnp, i, axis), grad),
        "reshape": jnp.reshape,
    }
    function = functions[op]
    if op == "unique":
        # jit needs the result's length, so JAX is told it. The counts keep NumPy on its fast sort.
        function = partial(function, size=len(np.unique(x, return_counts=True, axis=axis)[0]))
    # Attributes are bound here, since static arguments would be hashed in each call.
    inputs = [jax.device_put(value) for value in arguments if isinstance(value, list | np.ndarray)]
    attributes = arguments[len(inputs) :]
    call = partial(jax.jit(lambda *arrays: function(*arrays, *attributes)), *inputs)
    # Each other library waits for the device to learn that length.
    return (lambda: jax.block_until_ready(call())) if op == "unique" else call


def plain_copy(size: int) -> Call:
    """Between warm buffers. PyTorch makes it one cudaMemcpyAsync."""
    import torch

    source = torch.randint(256, (size,), dtype=torch.uint8, device="cuda")
    return partial(source.clone().copy_, source)
