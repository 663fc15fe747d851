"""How far a model's results are from the expected ones."""

from collections.abc import Sequence
from typing import Any

import numpy as np

Array = Any

TOLERANCE = 1e-4


def difference(actual: Sequence[Array], expected: Sequence[Array]) -> float:
    """The largest error over its output's scale. Infinite for NaN, or if what is exact differs."""
    if [(x.shape, x.dtype) for x in actual] != [(x.shape, x.dtype) for x in expected]:
        return np.inf
    return max(
        _of_detections(ours, theirs) if _is_detections(theirs) else _of_arrays(ours, theirs)
        for ours, theirs in zip(actual, expected)
    )


def _of_arrays(ours: Array, theirs: Array) -> float:
    if np.array_equal(ours, theirs):
        return 0
    if theirs.dtype.kind != "f" or not theirs.any():
        return np.inf
    error = float(np.abs(ours - theirs).max() / np.abs(theirs).max())
    return error if np.isfinite(error) else np.inf


def _is_detections(x: Array) -> bool:
    """Rows of a label, a score and a box."""
    return bool(x.shape[1:] == (6,) and len(x) > 0 and (x[:, 0] % 1 == 0).all())


def _of_detections(ours: Array, theirs: Array) -> float:
    """Rounding may swap rows whose scores all but tie, so each box is set beside the nearest.

    The scores are also compared in their order, and on their own scale, not that of the pixels.
    """
    paired = ours[[np.abs(ours - row).sum(axis=1).argmin() for row in theirs]]
    return max(
        _of_arrays(ours[:, :2], theirs[:, :2]),
        _of_arrays(paired[:, :2], theirs[:, :2]),
        _of_arrays(paired[:, 2:], theirs[:, 2:]),
    )
