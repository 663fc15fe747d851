"""Gives seeded weights to a program that came without. It needs paddlepaddle 2.6.2.

Weights drawn blindly make a deep network's signal die or blow up, and then any kernel passes. So
the program runs on a sample, an op at a time, and each op's weights are fitted to what reaches it.
"""

import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[2] / "fluid_compat" / "record"))

from paddle_recorder import Scope, core

PRODUCTS = {"conv2d", "depthwise_conv2d", "conv2d_transpose", "mul", "matmul", "matmul_v2"}


def draw(rng, op, slot, shape, scope):
    if op.type() in PRODUCTS:
        return rng.standard_normal(shape, "float32")
    if slot in ("Mean", "Variance"):
        x = scope.get(op.input("X")[0])
        # Taking out all of each channel's mean would make the network chaotic: every layer would
        # magnify the rounding errors of those before it.
        mean = x.mean(axis=(0, 2, 3)) * rng.uniform(0.4, 0.8, shape)
        variance = np.mean((x - mean[:, None, None]) ** 2) * rng.uniform(0.7, 1.4, shape)
        return mean if slot == "Mean" else variance
    if slot == "Scale" or op.type() == "elementwise_mul":
        return rng.uniform(0.7, 1.3, shape)
    return rng.choice([-1, 1], shape) * rng.uniform(0.05, 0.3, shape)


def save(source, folder, sample):
    """`folder` gets a link to the program in `source`, and the weights beside it."""
    (file,) = [*source.glob("*.pdmodel"), *source.glob("__model__")]
    program = core.ProgramDesc(file.read_bytes())
    block = program.block(0)
    ops = [block.op(i) for i in range(block.op_size())]
    rng, scope, weights = np.random.default_rng(1), Scope(), {}
    for name, array in sample.items():
        scope.set(name, array)

    for op in (op for op in ops if op.type() not in ("feed", "fetch")):
        own = {}
        for slot in op.input_names():
            for name in op.input(slot):
                if (variable := block.find_var(name.encode())).persistable():
                    own[name] = draw(rng, op, slot, variable.shape(), scope).astype("float32")
                    scope.set(name, own[name])
        alone = core.ProgramDesc()
        alone.block(0).append_op().copy_from(op)
        scope.run(alone)
        if own and op.type() in PRODUCTS:
            (weight,), (output,) = own.values(), op.output_arg_names()
            result = scope.get(output)
            gain = 1 / np.sqrt(np.mean(result**2))
            weight *= gain
            scope.set(output, result * gain)
        weights |= own

    folder.mkdir(parents=True)
    (folder / "model.pdmodel").symlink_to(file.resolve())
    for name, weight in weights.items():
        scope.set(name, weight)
    saving = core.ProgramDesc()
    saver = saving.block(0).append_op()
    saver.set_type("save_combine")
    saver.set_input("X", sorted(weights))
    saver._set_attr("file_path", str(folder / "model.pdiparams"))
    saver.check_attrs()
    scope.run(saving)
