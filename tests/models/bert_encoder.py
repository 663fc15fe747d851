"""A small BERT encoder, whose batch size and length are both open: range and embedding."""

import numpy as np

VOCABULARY, LONGEST, WIDTH, HEADS, LAYERS = 8000, 512, 256, 4, 4
PADDING = 0


def inputs(batch, length=128):
    rng = np.random.default_rng(batch)
    positions = np.arange(length)
    used = rng.integers(length // 2, length, (batch, 1), endpoint=True)
    ids = np.where(positions < used, rng.integers(1, VOCABULARY, (batch, length)), PADDING)
    return {"ids": ids.astype("int64"), "segments": (positions >= used // 2).astype("int64")}


def save(folder):
    import paddle
    from exporting import attend, export, feed_forward, layer_norm, linear, table

    embed = paddle.nn.functional.embedding

    def heads(x):
        return linear(x, WIDTH).reshape([0, 0, HEADS, WIDTH // HEADS]).transpose([0, 2, 1, 3])

    def build():
        ids = paddle.static.data("ids", [-1, -1], "int64")
        segments = paddle.static.data("segments", [-1, -1], "int64")
        positions = paddle.arange(0, paddle.shape(ids)[1], dtype="int64").unsqueeze(0)
        x = embed(ids, table(VOCABULARY, WIDTH), padding_idx=PADDING)
        x += embed(positions, table(LONGEST, WIDTH))
        x = layer_norm(x + embed(segments, table(2, WIDTH)))
        mask = ((ids == PADDING).astype("float32") * -1e4).unsqueeze([1, 2])
        for _ in range(LAYERS):
            x = layer_norm(x + linear(attend(heads(x), heads(x), heads(x), mask), WIDTH))
            x = layer_norm(x + feed_forward(x))
        return [ids, segments], [x, paddle.tanh(linear(x[:, 0], WIDTH))]

    export(folder, build)
