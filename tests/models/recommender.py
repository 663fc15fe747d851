"""A DeepFM-style ranker that reads each distinct id's row once: unique, gather and stack.

One item of a batch is a request, with its candidates to score.
"""

import numpy as np

CANDIDATES, FIELDS, ROWS, WIDTH, NUMBERS = 512, 26, 10_000, 16, 13


def inputs(batch):
    rng = np.random.default_rng(batch)
    # As in click logs, a few ids are most of the traffic.
    ids = rng.zipf(1.2, (batch, CANDIDATES, FIELDS)) % ROWS
    numbers = rng.normal(size=(batch, CANDIDATES, NUMBERS))
    return {"ids": ids.astype("int64"), "numbers": numbers.astype("float32")}


def save(folder):
    import paddle
    from exporting import export, linear, table

    def look_up(ids):
        distinct, inverse = paddle.unique(ids, return_inverse=True)
        return paddle.gather(paddle.gather(table(ROWS, WIDTH), distinct), inverse)

    def build():
        ids = paddle.static.data("ids", [-1, CANDIDATES, FIELDS], "int64")
        numbers = paddle.static.data("numbers", [-1, CANDIDATES, NUMBERS], "float32")
        columns = paddle.unstack(ids.reshape([-1, FIELDS]), axis=1)
        fields = paddle.stack([look_up(column) for column in columns], axis=1)
        total = fields.sum(axis=1)
        pairs = (total * total - (fields * fields).sum(axis=1)).mean(axis=1, keepdim=True)

        flat = [fields.reshape([-1, FIELDS * WIDTH]), numbers.reshape([-1, NUMBERS])]
        x = paddle.concat(flat, axis=1)
        for width in [256, 128]:
            x = paddle.nn.functional.relu(linear(x, width))
        scores = paddle.nn.functional.sigmoid(linear(x, 1) + 0.1 * pairs)
        return [ids, numbers], [scores.reshape([-1, CANDIDATES])]

    export(folder, build)
