"""Single legacy Paddle ops."""

from __future__ import annotations

from opferry import _core

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

    from opferry._types import TensorLike


def call(
    op: str, inputs: Mapping[str, TensorLike], attrs: Mapping[str, Any] | None = None
) -> dict[str, Any]:
    """Runs one legacy op. Each slot holds a tensor, or a list of them where the op has a list."""
    return _core.call_legacy(op, inputs, {} if attrs is None else attrs)
