"""Saves, with real Paddle 2.6, a program with one op that opferry lacks: softshrink.

The cases beside it come from: opferry record . x=x.npy --out=cases --python=...
"""

import sys
from pathlib import Path

import numpy as np
import paddle

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))

from saving import save_model  # noqa: E402

paddle.enable_static()
x = paddle.static.data("x", [-1, 4], "float32")
shrunk = paddle.nn.functional.softshrink(x, 0.25).transpose([1, 0])
save_model(HERE, [x], [paddle.nn.functional.softshrink(shrunk, 0.5)])
np.save(HERE / "x.npy", np.linspace(-2, 2, 12, dtype="float32").reshape(3, 4))
