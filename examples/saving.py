"""Saves an example's program with real Paddle."""

from pathlib import Path
from typing import Any

import paddle


def save_model(folder: Path, feeds: list[Any], fetches: list[Any]) -> None:
    executor = paddle.static.Executor(paddle.CPUPlace())
    paddle.static.save_inference_model(str(folder / "model"), feeds, fetches, executor)
    # Call stacks would put local paths in the file.
    file = folder / "model.pdmodel"
    program = paddle.framework.core.ProgramDesc(file.read_bytes())
    for i in range(program.block(0).op_size()):
        program.block(0).op(i).remove_attr("op_callstack")
    file.write_bytes(program.serialize_to_string())
