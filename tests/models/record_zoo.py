"""The half of `zoo.record` that runs under Paddle's interpreter: record_zoo.py WORK SIZES_JSON"""

import importlib
import json
import shutil
import sys
from pathlib import Path

import paddle_predictor
import random_weights
import zoo
from case_files import save_named, save_results
from paddle.base.proto import framework_pb2


def save_updated(source, folder):
    """Turns each reduction's `dim` from a number into a list, and links to the weights."""
    program = framework_pb2.ProgramDesc.FromString((source / "__model__").read_bytes())
    for op in program.blocks[0].ops:
        for attr in op.attrs:
            if op.type.startswith("reduce_") and attr.name == "dim":
                attr.type = framework_pb2.INTS
                attr.ints.append(attr.i)
    folder.mkdir(parents=True)
    (folder / "__model__").write_bytes(program.SerializeToString())
    for file in source.iterdir():
        if file.name != "__model__":
            (folder / file.name).symlink_to(file.resolve())


def record(model, sizes, work):
    source, made = zoo.SHARED / model.name, work / model.name
    shutil.rmtree(made, ignore_errors=True)
    if model.weights == "random":
        random_weights.save(source, made, model.inputs(*model.sizes[-1]))
    elif model.weights == "exported":
        importlib.import_module(model.name).save(made)
    elif model.outdated:
        save_updated(source, made)
    run = paddle_predictor.load(model.folder_for_paddle(work))
    for size in sizes:
        inputs = model.inputs(*size)
        save_named(model.case(work, size) / "in", inputs)
        save_results(model.case(work, size) / "out", run(inputs))


if __name__ == "__main__":
    for name, sizes in json.loads(sys.argv[2]).items():
        print(f"Recording {name}", file=sys.stderr)
        record(zoo.BY_NAME[name], sizes, Path(sys.argv[1]))
