"""A block of attention within windows, as in Swin's first stage: permute, gather and unstack."""

import numpy as np

SIDE, WINDOW, WIDTH, HEADS = 56, 7, 96, 3
ACROSS, TOKENS = SIDE // WINDOW, WINDOW * WINDOW


def inputs(batch):
    return {"x": np.random.default_rng(batch).normal(size=(batch, SIDE, SIDE, WIDTH)).astype("f")}


def relative_positions():
    """For each pair of a window's tokens, the number of the offset between them."""
    row, column = np.divmod(np.arange(TOKENS), WINDOW)
    down, right = row[:, None] - row + WINDOW - 1, column[:, None] - column + WINDOW - 1
    return (down * (2 * WINDOW - 1) + right).reshape(-1).astype("int64")


def save(folder):
    import paddle
    from exporting import attend, export, feed_forward, layer_norm, linear, table

    def build():
        x = paddle.static.data("x", [-1, SIDE, SIDE, WIDTH], "float32")
        windows = layer_norm(x).reshape([-1, ACROSS, WINDOW, ACROSS, WINDOW, WIDTH])
        windows = windows.transpose([0, 1, 3, 2, 4, 5]).reshape([-1, TOKENS, WIDTH])
        packed = linear(windows, 3 * WIDTH).reshape([-1, TOKENS, 3, HEADS, WIDTH // HEADS])
        query, key, value = paddle.unstack(packed.transpose([2, 0, 3, 1, 4]))

        offsets = paddle.assign(relative_positions())
        bias = paddle.gather(table((2 * WINDOW - 1) ** 2, HEADS), offsets)
        bias = bias.reshape([TOKENS, TOKENS, HEADS]).transpose([2, 0, 1]).unsqueeze(0)

        mixed = linear(attend(query, key, value, bias), WIDTH)
        mixed = mixed.reshape([-1, ACROSS, ACROSS, WINDOW, WINDOW, WIDTH])
        y = x + mixed.transpose([0, 1, 3, 2, 4, 5]).reshape([-1, SIDE, SIDE, WIDTH])
        return [x], [y + feed_forward(layer_norm(y))]

    export(folder, build)
