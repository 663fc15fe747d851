"""One function for each op in the registry, those of plug-ins included."""

from __future__ import annotations

from opferry import _core

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__all__ = _core.op_names()


def __getattr__(name: str) -> Callable[..., Any]:
    if name not in _core.op_names():
        raise AttributeError(f"there is no op {name!r}")
    function = globals()[name] = _core.op_function(name)
    return function


def __dir__() -> list[str]:
    return _core.op_names()
