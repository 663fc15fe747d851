"""What the case lists are written in."""

import numpy as np
from paddle_recorder import to_bfloat16

BASE_DTYPES = ["float32", "float64", "int32", "int64"]
INT32, INT64 = 2, 3


class Call:
    """One legacy op call. `outputs` names the slots, or gives the length of each.

    `unread` names output slots that Paddle needs and that are no part of the result.
    """

    def __init__(self, op, inputs, outputs, fails=False, tolerance=None, unread="", **attrs):
        self.unread = unread.split()
        self.op, self.attrs, self.fails, self.tolerance = op, attrs, fails, tolerance
        self.inputs = {slot: v if isinstance(v, list) else [v] for slot, v in inputs.items()}
        self.outputs = outputs if isinstance(outputs, dict) else dict.fromkeys(outputs.split(), 1)

    def __repr__(self):
        shapes = {slot: [f"{a.dtype}{a.shape}" for a in v] for slot, v in self.inputs.items()}
        return f"{self.op} {shapes} {self.attrs}"


def values(rng, shape, dtype="float32", distinct=200):
    """Multiples of a quarter, or integers: short to write, and exact in every dtype."""
    whole = np.asarray(rng.integers(-(distinct // 2), distinct - distinct // 2, shape))
    if dtype == "bfloat16":
        return to_bfloat16(whole)
    if dtype.startswith("complex"):
        return np.asarray(whole + 0.5j * (whole + 1), dtype)
    if dtype == "bool":
        return np.asarray(whole > 0)
    return np.asarray(whole / 4 if dtype.startswith("float") else whole).astype(dtype)


def ints(items, dtype="int32"):
    return np.array(items, dtype)


def each_as_tensor(items, dtype="int32"):
    return [ints([item], dtype) for item in items]
