"""Runs models in one library, in a process that holds no other.

    model_worker.py LIBRARY                              answers requests, a line of JSON each
    model_worker.py LIBRARY MODEL THREADS INPUTS OUT     prints a line at its first result

Start-up is timed, so it imports nothing that the library would not.
"""

import os
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "models"))

from case_files import load_named, save_results

# From NumPy arrays to NumPy arrays, so that each library pays for its own copies.
Run = Callable[[Mapping[str, Any]], list[Any]]


def load_opferry(model: Path, threads: int) -> Run:
    import opferry

    opferry.set_num_threads(threads)
    program = opferry.load(model)
    return lambda inputs: [np.asarray(result) for result in program.run(inputs)]


def load_paddle(model: Path, threads: int, onednn: bool) -> Run:
    import paddle_predictor

    return paddle_predictor.load(model, threads, optimise=True, onednn=onednn)


def load_onnxruntime(model: Path, threads: int) -> Run:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
    return partial(session.run, None)


LOADERS: dict[str, Callable[[Path, int], Run]] = {
    "opferry": load_opferry,
    "paddle": partial(load_paddle, onednn=False),
    "paddle-onednn": partial(load_paddle, onednn=True),
    "onnxruntime": load_onnxruntime,
}


class Session:
    """Its methods are the requests."""

    def __init__(self, library: str) -> None:
        self._library = library

    def load(self, model: str, threads: int) -> None:
        self._run = LOADERS[self._library](Path(model), threads)

    def once(self, inputs: str, out: str) -> float:
        self._inputs = load_named(Path(inputs))
        start = time.perf_counter()
        results = self._run(self._inputs)
        seconds = time.perf_counter() - start
        save_results(Path(out), results)
        return seconds

    def repeat(self, budget: float) -> float:
        from clock import seconds_per_call

        return seconds_per_call(partial(self._run, self._inputs), budget)


def serve(library: str, answers: int) -> None:
    import json

    session = Session(library)
    for line in sys.stdin:
        request, *arguments = json.loads(line)
        os.write(answers, f"{json.dumps(getattr(session, request)(*arguments))}\n".encode())


def main() -> None:
    # Paddle prints its progress, which must not pass for an answer.
    answers = os.dup(1)
    os.dup2(2, 1)
    if len(sys.argv) == 2:
        serve(sys.argv[1], answers)
    else:
        library, model, threads, inputs, out = sys.argv[1:]
        results = LOADERS[library](Path(model), int(threads))(load_named(Path(inputs)))
        os.write(answers, b"\n")
        save_results(Path(out), results)


if __name__ == "__main__":
    main()
