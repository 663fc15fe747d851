"""What the exported programs have in common. It needs paddlepaddle 2.6.2."""

import sys
from pathlib import Path

import paddle

sys.path.insert(0, str(Path(__file__).parents[2] / "examples"))

from saving import save_model


def export(folder, build):
    """Saves the program for which `build()` gives the feeds and fetches, with seeded weights."""
    paddle.enable_static()
    paddle.seed(1)
    main, startup = paddle.static.Program(), paddle.static.Program()
    with (
        paddle.static.program_guard(main, startup),
        paddle.static.scope_guard(paddle.static.Scope()),
        paddle.utils.unique_name.guard(),
    ):
        feeds, fetches = build()
        paddle.static.Executor(paddle.CPUPlace()).run(startup)
        save_model(Path(folder), feeds, fetches)


def normal(mean, deviation):
    return paddle.ParamAttr(initializer=paddle.nn.initializer.Normal(mean, deviation))


def table(rows, width):
    return paddle.static.create_parameter([rows, width], "float32", attr=normal(0, 0.5))


# Paddle's own initial biases and scales are zeros and ones, which would hide mistakes.
def linear(x, width):
    return paddle.nn.Linear(x.shape[-1], width, bias_attr=normal(0, 0.1))(x)


def layer_norm(x):
    return paddle.nn.LayerNorm(x.shape[-1], weight_attr=normal(1, 0.1), bias_attr=normal(0, 0.1))(x)


def feed_forward(x):
    return linear(paddle.nn.functional.gelu(linear(x, 4 * x.shape[-1])), x.shape[-1])


def attend(query, key, value, bias):
    """From [batch, heads, tokens, width] to [batch, tokens, heads * width]."""
    _, heads, _, width = query.shape
    scores = paddle.matmul(query * width**-0.5, key, transpose_y=True) + bias
    mixed = paddle.matmul(paddle.nn.functional.softmax(scores), value)
    return mixed.transpose([0, 2, 1, 3]).reshape([0, 0, heads * width])
