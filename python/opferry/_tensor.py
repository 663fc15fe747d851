"""The methods of Tensor that are not on a hot path."""

from __future__ import annotations

from opferry import _core, _interop
from opferry._core import Tensor
from opferry._errors import InvalidIndexError, InvalidTypeError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class DType(str):
    """A dtype's name, which also equals that dtype in NumPy, PyTorch and Paddle."""

    def __eq__(self, other: object) -> bool:
        try:
            return other is not None and str.__eq__(self, _interop.dtype_name(other))
        except TypeError:
            return False

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


def _dtype(self: Tensor) -> DType:
    return DType(self._dtype_name)


def to(self: Tensor, target: Any) -> Tensor:
    """This tensor on another device, or with another dtype if that changes none of its values."""
    try:
        name = None if type(target).__name__ == "device" else _interop.dtype_name(target)
    except TypeError:
        name = None
    return self._to_device(target) if name is None else self._to_dtype(name)


def numpy(self: Tensor) -> Any:
    """A NumPy array over the same memory. NumPy has no bfloat16, so that is copied to float32."""
    import numpy as np

    if self.device != "cpu":
        raise InvalidTypeError(f"the tensor is on {self.device}; call to('cpu') first")
    return np.asarray(self._to_dtype("float32") if self._dtype_name == "bfloat16" else self)


def _array(self: Tensor, dtype: Any = None, copy: bool | None = None) -> Any:
    array = numpy(self)
    return array.astype(array.dtype if dtype is None else dtype, copy=bool(copy))


def _dlpack(
    self: Tensor,
    *,
    stream: int | None = None,
    max_version: tuple[int, int] | None = None,
    dl_device: tuple[int, int] | None = None,
    copy: bool | None = None,
) -> Any:
    """On a GPU, the result is ready on `stream`."""
    source = self._to_device("cpu") if dl_device is not None and dl_device[0] == 1 else self
    # Before version 1, DLPack cannot say "read-only", and PyTorch aborts on a negative stride.
    unsafe = source._read_only and (max_version is None or max_version[0] < 1)
    unsafe |= any(stride < 0 for stride in source.strides)
    if copy is False and (unsafe or source.device != self.device):
        raise BufferError("this tensor can only be exported as a copy")
    source = source.clone() if copy or unsafe else source
    return source._export(stream).__dlpack__(max_version=max_version, dl_device=dl_device)


def _len(self: Tensor) -> int:
    if self.ndim == 0:
        raise InvalidTypeError("a 0-d tensor has no length")
    return self.shape[0]


def _getitem(self: Tensor, key: Any) -> Tensor:
    """NumPy's indexing, for a tensor on the CPU."""
    try:
        return _core.from_dlpack(numpy(self)[key])._to_dtype(self._dtype_name)
    except IndexError as error:
        raise InvalidIndexError(str(error)) from None


def _iter(self: Tensor) -> Any:
    return (self[i] for i in range(len(self)))


def tolist(self: Tensor) -> Any:
    return numpy(self._to_device("cpu")).tolist()


def item(self: Tensor) -> Any:
    return numpy(self._to_device("cpu")).item()


def _rebuild(data: bytes, shape: tuple[int, ...], dtype: str, device: str) -> Tensor:
    return _core._from_bytes(data, shape, dtype)._to_device(device)


def _reduce(self: Tensor) -> Any:
    return _rebuild, (self._to_bytes(), self.shape, self._dtype_name, self.device)


def add_conveniences() -> None:
    members: dict[str, Any] = {
        "dtype": property(_dtype),
        "to": to,
        "numpy": numpy,
        "tolist": tolist,
        "item": item,
        "__array__": _array,
        "__dlpack__": _dlpack,
        "__len__": _len,
        "__getitem__": _getitem,
        "__iter__": _iter,
        "__eq__": lambda self, other: numpy(self) == other,
        "__ne__": lambda self, other: numpy(self) != other,
        "__hash__": None,
        "__contains__": lambda self, value: value in numpy(self),
        "__index__": lambda self: numpy(self).__index__(),
        "__format__": lambda self, spec: format(item(self), spec) if spec else repr(self),
        "__bool__": lambda self: bool(item(self)),
        "__int__": lambda self: int(item(self)),
        "__float__": lambda self: float(item(self)),
        "__reduce__": _reduce,
    }
    for name, member in members.items():
        setattr(Tensor, name, member)
