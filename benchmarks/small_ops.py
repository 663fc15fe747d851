"""Times a program of 200 small ops beside the same calls in eager PyTorch, with results checked."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from clock import Contender, best_times, finished
from devices import DEVICES, as_arrays
from legacy_writer import ProgramWriter
from report import microseconds

import opferry

CHAINS, LAPS = 4, 10
PARTS, ROWS, COLUMNS = SHAPE = (4, 16, 32)
# The first run compiles, the second may be captured, and only the third is then a replay.
CHECKED_RUNS = 3


def program(ops: Any, index: Any, *inputs: Any) -> list[Any]:
    """`ops` is PyTorch or a Recorder. No two permutes are neighbours, so none merges away."""
    results = []
    for x in inputs:
        for _ in range(LAPS):
            x = ops.index_select(ops.permute(x, (2, 0, 1)), 0, index)
            x = ops.reshape(ops.stack(ops.unbind(x, 1)[::-1], 2), SHAPE)
        results.append(x)
    return results


class Recorder:
    """Takes PyTorch's calls on the names of variables, and writes them as legacy ops."""

    def __init__(self, writer: ProgramWriter) -> None:
        self.writer = writer
        self.count = 0

    def _add(self, op: str, inputs: Any, slot: str, outputs: int, **attrs: Any) -> list[str]:
        self.count += 1
        names = [f"{op}_{self.count}.tmp_{i}" for i in range(outputs)]
        self.writer.add(op, inputs, {slot: names}, **attrs)
        return names

    def permute(self, x: str, perm: Sequence[int]) -> str:
        return self._add("transpose2", {"X": [x]}, "Out", 1, axis=perm)[0]

    def index_select(self, x: str, axis: int, index: str) -> str:
        return self._add("gather", {"X": [x], "Index": [index]}, "Out", 1, axis=axis)[0]

    def unbind(self, x: str, axis: int) -> list[str]:
        return self._add("unstack", {"X": [x]}, "Y", PARTS, axis=axis, num=PARTS)

    def stack(self, parts: Sequence[str], axis: int) -> str:
        return self._add("stack", {"X": parts}, "Y", 1, axis=axis)[0]

    def reshape(self, x: str, shape: Sequence[int]) -> str:
        return self._add("reshape2", {"X": [x]}, "Out", 1, shape=shape)[0]


def random_feeds(seed: int) -> dict[str, Any]:
    """The index is a permutation, so that every element of the inputs reaches the results."""
    rng = np.random.default_rng(seed)
    inputs = {f"x{chain}": rng.standard_normal(SHAPE, "float32") for chain in range(CHAINS)}
    return {"index": rng.permutation(COLUMNS), **inputs}


def save(model: Path) -> int:
    """Gives the number of ops."""
    writer, feeds = ProgramWriter(), random_feeds(0)
    for name, example in feeds.items():
        writer.feed(name, example)
    recorder = Recorder(writer)
    writer.fetch(program(recorder, *feeds))
    model.write_bytes(writer.to_bytes())
    return recorder.count


def describe_plan(model: Path, device: str) -> str:
    command = [sys.executable, "-m", "opferry", "plan", str(model), f"--device={device}"]
    tasks = json.loads(subprocess.check_output([*command, "--format=json"]))["tasks"]
    chains, streams = (len({task[key] for task in tasks}) for key in ("chain_id", "stream"))
    return f"{len(tasks)} tasks in {chains} chains, on {streams} stream(s)"


def checked_contenders(loaded: opferry.Program, device: str) -> dict[str, Contender]:
    libraries = {"opferry": DEVICES[device].ours, "torch": DEVICES[device].peers["torch"]}
    for seed in range(CHECKED_RUNS):
        feeds = random_feeds(seed)
        on_host = [torch.from_numpy(x) for x in feeds.values()]
        expected = as_arrays(program(torch, *on_host))
        ours = {name: opferry.from_dlpack(x).to(device) for name, x in feeds.items()}
        calls = {
            "opferry": partial(loaded.run, ours, device=device),
            "torch": partial(program, torch, *(x.to(device) for x in on_host)),
        }
        for name, call in calls.items():
            if not libraries[name].is_right(call(), expected):
                sys.exit(f"{name}'s result is wrong in run {seed + 1}")
    return {name: Contender(call, libraries[name].wait) for name, call in calls.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=DEVICES, default="cpu")
    parser.add_argument("--seconds", type=float, default=1, help="for each row and library")
    options = parser.parse_args()

    card = DEVICES[options.device].start(["torch"])
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder) / "model.pdmodel"
        print(f"{save(model)} ops; the plan has {describe_plan(model, options.device)}\n")
        loaded = opferry.load(model)
    with torch.inference_mode():
        contenders = checked_contenders(loaded, options.device)
        rows = {"Back to back": contenders}
        if card:
            rows["Each waited for"] = {
                name: Contender(partial(finished, contender.call, contender.wait))
                for name, contender in contenders.items()
            }
        print("| Runs | opferry, µs | PyTorch, µs | Speed-up |\n|---|--:|--:|--:|")
        for label, row in rows.items():
            times = best_times(row, options.seconds)
            ours, peer = times["opferry"], times["torch"]
            print(f"| {label} | {microseconds(ours)} | {microseconds(peer)} | {peer / ours:.2f} |")


if __name__ == "__main__":
    main()
