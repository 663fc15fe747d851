"""The calls of normalisation, matrix products, transposed convolution and recurrent layers."""

import itertools

from calls import Call, ints, values
from calls_nn import PADDINGS, image

STATISTICS = "MeanOut VarianceOut SavedMean SavedVariance"


def batch_norm(rng):
    def call(shape, layout="NCHW", dtype="float32", channels=3, **attrs):
        inputs = {slot: values(rng, channels, dtype, 20) for slot in ("Scale", "Bias", "Mean")}
        inputs["Variance"] = abs(values(rng, channels, dtype, 20))
        inputs["X"] = values(rng, shape, dtype)
        attrs = {"is_test": True, "epsilon": 2.0**-10, "data_layout": layout, **attrs}
        return Call("batch_norm", inputs, "Y", unread=STATISTICS, **attrs)

    for shape in [(2, 3), (2, 3, 3), (2, 3, 2, 3), (1, 3, 6, 3), (1, 3, 2, 1, 3)]:
        yield call(shape)
        yield call(shape, "NHWC")
    yield call((2, 3, 2, 2), dtype="float64")
    yield call((2, 3, 2, 2), epsilon=1e-5, momentum=0.5, use_global_stats=False)
    yield call((2, 3, 2, 2), is_test=False, use_global_stats=True)
    yield call((2, 3, 2, 2), use_global_stats=True, trainable_statistics=True)
    yield call((2, 4, 2, 2), fails=True)
    yield call((3,), fails=True)


def layer_norm(rng):
    def call(shape, slots, size, dtype="float32", **attrs):
        inputs = {slot: values(rng, size, dtype, 20) for slot in slots}
        inputs["X"] = values(rng, shape, dtype)
        return Call("layer_norm", inputs, "Y", unread="Mean Variance", **attrs)

    both = ("Scale", "Bias")
    for slots in [both, ("Scale",), ("Bias",), ()]:
        yield call((2, 2, 5), slots, 10)
        yield call((2, 2, 5), slots, 5, begin_norm_axis=2, epsilon=1e-3)
    yield call((2, 19), both, 19, "float64", epsilon=2.0**-12)
    yield call((3, 1), both, 1)
    yield call((2, 5), both, 4, fails=True)
    yield call((2, 5), (), 0, begin_norm_axis=2, fails=True)


def matmul(rng):
    def call(x, y, flips=(False, False), dtype="float32", **attrs):
        inputs = {"X": values(rng, x, dtype, 20), "Y": values(rng, y, dtype, 20)}
        return Call("matmul", inputs, "Out", transpose_X=flips[0], transpose_Y=flips[1], **attrs)

    for flips in itertools.product((False, True), repeat=2):
        yield call((3, 3), (3, 3), flips, alpha=0.5)
        yield call((2, 3, 3), (3, 3), flips, "float64")
        yield call((2, 2), (2, 2, 2), flips)
        yield call((1,), (1,), flips)
    for x, y in [((3,), (3,)), ((3,), (2, 3, 2)), ((2, 2, 3), (3,)), ((2, 1, 2, 3), (2, 1, 3, 4))]:
        yield call(x, y, alpha=-2.0)
    yield call((3,), (2,), (True, True))
    yield call((3,), (1, 2), (True, False))
    yield call((2, 1), (3,), (False, True))
    yield call((3,), (3, 2), (True, False), fails=True)
    yield call((2, 3), (2, 3), fails=True)
    # Paddle corrupts its heap on integer batches that broadcast, so those are left out.
    wide = [((2, 1, 2, 3), (2, 2, 3)), ((3,), (2, 2, 3)), ((2, 2, 3), (3,))]
    products = [("float64", *shapes) for shapes in wide]
    for dtype, x, y in products + [(dtype, (2, 2, 3), (2, 3)) for dtype in ("int32", "int64")]:
        inputs = {"X": values(rng, x, dtype, 20), "Y": values(rng, y, dtype, 20)}
        yield Call("matmul_v2", inputs, "Out", trans_y=len(y) > 1)


def mul(rng):
    def call(x, y, dtype="float32", **attrs):
        inputs = {"X": values(rng, x, dtype, 20), "Y": values(rng, y, dtype, 20)}
        return Call("mul", inputs, "Out", **attrs)

    yield call((2, 3), (3, 4))
    yield call((2, 3, 2, 1), (6, 2), "float64")
    yield call((2, 2, 3), (3, 4), x_num_col_dims=2)
    yield call((2, 2, 2, 2), (2, 2, 3, 2), x_num_col_dims=2, y_num_col_dims=2)
    yield call((2, 3), (3, 2, 2), scale_x=1.0, scale_y=[1.0])
    yield call((2, 3), (4, 2), fails=True)
    yield call((2, 3), (1, 2), x_num_col_dims=2, fails=True)
    yield call((3,), (3, 2), fails=True)


def conv2d_relu(rng):
    # Only Paddle's oneDNN kernel applies the activation. It leaves the result in a layout of its
    # own, which makes no difference with one channel.
    inputs = {"Input": image(rng, (1, 2, 4, 4)), "Filter": image(rng, (1, 2, 3, 3))}
    yield Call("conv2d", inputs, "Output", fuse_activation="relu", use_mkldnn=True, paddings=[1, 1])


def conv2d_transpose(rng):
    def call(layout="NCHW", groups=1, more=None, op="conv2d_transpose", window=(3, 2), **attrs):
        inputs = {"Input": image(rng, (1, 2, 3, 2), layout), **(more or {})}
        inputs["Filter"] = image(rng, (2, 2 // groups, *window))
        return Call(op, inputs, "Output", data_format=layout, groups=groups, **attrs)

    for padding, strides, dilations in itertools.product(PADDINGS, [[1, 1], [2, 3]], [1, 2]):
        groups, layout = int(rng.choice([1, 2])), str(rng.choice(["NCHW", "NHWC", "AnyLayout"]))
        yield call(layout, groups, strides=strides, dilations=[dilations, 1], **padding)
    yield call(strides=[2, 3], output_padding=[1, 2])
    yield call(strides=[2, 2], output_padding=[1, 0], paddings=[1, 1])
    yield call(strides=[2, 3], output_size=[8, 6], output_padding=[0, 2])
    yield call("NHWC", strides=[2, 3], output_size=[7, 7])
    yield call(strides=[2, 3], more={"attr.output_size": [ints([8]), ints([5])]})
    yield call(groups=2, op="depthwise_conv2d_transpose", window=(4, 4), strides=[2, 2])
    yield call(strides=[2, 3], output_size=[9, 6], fails=True)
    yield call(strides=[2, 3], output_size=[6, 5], fails=True)
    yield call(strides=[2, 2], output_padding=[2, 0], fails=True)
    yield call(more={"Input": image(rng, (1, 3, 2, 2))}, fails=True)


def rnn(rng):
    def call(mode, layers, directions, lengths=None, hidden=2, steps=3, **attrs):
        def small(*shape):
            return values(rng, shape, distinct=7)

        rows = {"LSTM": 4, "GRU": 3}.get(mode, 1) * hidden
        widths = [3] * directions + [directions * hidden] * directions * (layers - 1)
        matrices = [small(rows, n) for first in widths for n in (first, hidden)]
        states = [small(layers * directions, 2, hidden) for _ in range(2 if mode == "LSTM" else 1)]
        inputs = {
            "Input": small(steps, 2, 3),
            "PreState": states,
            "WeightList": matrices + [small(rows) for _ in matrices],
        }
        if lengths is not None:
            inputs["SequenceLength"] = lengths
        attrs |= {"mode": mode, "num_layers": layers, "is_bidirec": directions == 2}
        attrs |= {"input_size": 3, "hidden_size": hidden, "is_test": True}
        outputs = {"Out": 1, "State": len(states)}
        return Call("rnn", inputs, outputs, unread="Reserve DropoutState", **attrs)

    for mode in ["LSTM", "GRU", "RNN_TANH", "RNN_RELU"]:
        yield call(mode, 1, 1)
        yield call(mode, 2, 2, dropout_prob=0.5)
        yield call(mode, 2, 1, ints([2, 3]), hidden=1)
        yield call(mode, 1, 2, ints([1, 2], "int64"), hidden=3)
    yield call("LSTM", 2, 2, ints([0, 3]))
    yield call("GRU", 1, 1, steps=1, hidden=9)
    yield call("LSTM", 1, 1, ints([1, 2, 3]), fails=True)


FAMILIES = [batch_norm, layer_norm, matmul, mul, conv2d_relu, conv2d_transpose, rnn]
