"""Fast tensor kernels, and a shim that runs legacy Paddle ops and programs on them."""

from __future__ import annotations

import sys

from opferry import _core, _tensor, legacy, ops
from opferry._core import (
    Program,
    Tensor,
    __version__,
    from_dlpack,
    get_num_threads,
    load,
    load_plugin,
    release_cache,
    set_cache_limit,
    set_fallback,
    set_num_threads,
    synchronize,
)
from opferry._errors import (
    DeviceError,
    Error,
    FileError,
    InvalidIndexError,
    InvalidTypeError,
    InvalidValueError,
    OutOfMemoryError,
    UnsupportedError,
)
from opferry.ops import *  # noqa: F403

# Importing typing would take longer than all the rest.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from opferry._types import PathLike, TensorLike

__all__ = [
    "DeviceError",
    "Error",
    "FileError",
    "InvalidIndexError",
    "InvalidTypeError",
    "InvalidValueError",
    "OutOfMemoryError",
    "Program",
    "Tensor",
    "UnsupportedError",
    "__version__",
    "from_dlpack",
    "get_num_threads",
    "legacy",
    "load",
    "load_plugin",
    "ops",
    "record",
    "release_cache",
    "set_cache_limit",
    "set_fallback",
    "set_num_threads",
    "synchronize",
]
__all__ += ops.__all__

_tensor.add_conveniences()


def record(
    model: PathLike,
    inputs: Mapping[str, TensorLike],
    folder: PathLike,
    python: PathLike | None = None,
) -> None:
    """Runs the model in real Paddle, and saves each op's inputs and outputs as cases in `folder`.

    Paddle runs in a child process, under `python` or else under this interpreter.
    """
    _core.record(model, inputs, folder, sys.executable if python is None else python)


def __getattr__(name: str) -> Callable[..., Any]:
    """Finds the ops that plug-ins have added."""
    if name not in _core.op_names():
        raise AttributeError(f"module 'opferry' has no attribute {name!r}")
    function: Callable[..., Any] = getattr(ops, name)
    globals()[name] = function
    return function
