"""Saves the example program with real Paddle 2.6, with an input and Paddle's results for it.

The program embeds sentences of three tokens. It reads each distinct token's row once, adds a
position embedding, keeps the first and the last token, and puts the channels first.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import paddle

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))

from saving import save_model  # noqa: E402

VOCABULARY, LENGTH, WIDTH = 50, 3, 4


def weight(name: str, value: Any) -> Any:
    parameter = paddle.static.create_global_var(value.shape, 0, value.dtype.name, True, name=name)
    paddle.static.global_scope().var(name).get_tensor().set(value, paddle.CPUPlace())
    return parameter


def main() -> None:
    paddle.enable_static()
    rng = np.random.default_rng(0)
    words = weight("words", rng.normal(size=(VOCABULARY, WIDTH)).astype("float32"))
    places = weight("places", rng.normal(size=(8, WIDTH)).astype("float32"))
    bounds = {"start": 0, "stop": LENGTH, "step": 1}
    start, stop, step = (weight(name, np.array([value])) for name, value in bounds.items())

    ids = paddle.static.data("ids", [-1, LENGTH], "int64")
    distinct, inverse = paddle.unique(ids, return_inverse=True)
    embedded = paddle.gather(paddle.gather(words, distinct), inverse).reshape([-1, LENGTH, WIDTH])
    embedded += paddle.gather(places, paddle.arange(start, stop, step, dtype="int64"))
    tokens = paddle.unstack(embedded, axis=1)
    features = paddle.stack([tokens[0], tokens[-1]], axis=1).transpose([0, 2, 1])

    save_model(HERE, [ids], [features, distinct])

    batch = np.array([[7, 42, 7], [3, 7, 19]], "int64")
    np.save(HERE / "ids.npy", batch)
    executor = paddle.static.Executor(paddle.CPUPlace())
    program, _, fetches = paddle.static.load_inference_model(str(HERE / "model"), executor)
    for i, result in enumerate(executor.run(program, {"ids": batch}, fetches)):
        np.save(HERE / f"expected_{i}.npy", result)


if __name__ == "__main__":
    main()
