"""The less common conversions of arguments. The extension calls these by name."""

from __future__ import annotations

import sys

from opferry import _core
from opferry._errors import InvalidTypeError, InvalidValueError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DLPACK_CUDA = 2
# DLPack's number for CUDA's default stream, on which opferry works for Python.
DEFAULT_STREAM = 1


def to_exchangeable(value: Any) -> Any:
    """A DLPack capsule, a Tensor, or a NumPy array whose buffer has a tensor's layout."""
    kind = type(value)
    if kind.__name__ == "PyCapsule":
        return value
    if hasattr(value, "__dlpack__") and not hasattr(value, "__array_interface__"):
        return _capsule(value)
    if kind.__module__.startswith("paddle"):
        import paddle  # Before version 3 its tensors have no __dlpack__.

        if value.place.is_gpu_place():
            paddle.device.synchronize()  # It has a stream of its own, and cannot be told of ours.
        return paddle.utils.dlpack.to_dlpack(value)
    return _native_array(value)


def _capsule(value: Any) -> Any:
    if hasattr(value, "resolve_neg"):
        value = value.resolve_neg()  # PyTorch exports a lazily negated tensor without its sign.
    on_gpu = value.__dlpack_device__()[0] == DLPACK_CUDA
    options = {"stream": DEFAULT_STREAM} if on_gpu else {}
    try:
        return value.__dlpack__(max_version=(1, 0), **options)
    except TypeError:  # The protocol's way to find a producer from before version 1.
        return value.__dlpack__(**options)
    except BufferError as error:
        raise InvalidTypeError(str(error)) from None


def works_on_default_stream(producer: Any) -> bool:
    """Whether the library of a GPU tensor is known to, at present."""
    library = type(producer).__module__.partition(".")[0]
    if library == "torch":
        return sys.modules[library].cuda.current_stream(0).cuda_stream in (0, DEFAULT_STREAM)
    if library == "cupy":
        return sys.modules[library].cuda.get_current_stream(0).ptr in (0, DEFAULT_STREAM)
    return False


def _native_array(value: Any) -> Any:
    import numpy as np

    try:
        array = np.asarray(value)
    except ValueError as error:
        raise InvalidValueError(str(error)) from None
    if array.dtype.name == "bfloat16":
        return _core._as_bfloat16(array.view("uint16"))
    if array.dtype.kind not in "biufc":
        raise InvalidTypeError(f"{type(value).__name__} of {array.dtype} does not hold numbers")
    if array.size == 0 and isinstance(value, list | tuple):
        return array.astype("int64")  # So that an empty list works as an index.
    return np.require(array, array.dtype.newbyteorder("="), ["ALIGNED", "C_CONTIGUOUS"])


def to_plain(value: Any) -> Any:
    """Python's own numbers and lists, for an attribute."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__index__"):
        return value.__index__()
    return list(value) if isinstance(value, range) else value


def dtype_name(dtype: Any) -> str:
    """From a name, or from a dtype of Python, NumPy, PyTorch or Paddle."""
    if isinstance(dtype, str) and dtype == "bfloat16":
        return dtype
    if type(dtype).__module__.startswith(("torch", "paddle")):
        return str(dtype).rpartition(".")[2]
    import numpy as np

    try:
        return str(np.dtype(dtype).name)
    except (TypeError, ValueError):
        raise InvalidTypeError(f"{dtype!r} is not a dtype") from None


def slot_items(value: Any) -> Any:
    """A legacy slot's tensors. A list of numbers, or of lists, is one tensor."""
    if isinstance(value, list | tuple) and all(hasattr(item, "shape") for item in value):
        return value
    return [value]
