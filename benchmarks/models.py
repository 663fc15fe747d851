"""Times whole models in opferry, Paddle Inference and ONNX Runtime, with results checked.

Paddle runs under $OPFERRY_PADDLE_PYTHON, or else this interpreter. Start-up needs GNU time.
"""

import argparse
import json
import re
import shutil
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import IO

import model_report as report
from model_processes import PADDLE_PYTHON, ProcessError, Worker, start_up, worker_command
from model_report import Row

import opferry

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests" / "models"))

import zoo  # noqa: E402
from agreement import TOLERANCE, difference  # noqa: E402
from case_files import load_results  # noqa: E402

ROUNDS = 3
CHANGING_CALLS = 12
# A peer is not ruled out for being a little less exact.
PEER_TOLERANCE = 1e-2
LIBRARIES = ["opferry", "paddle", "paddle-onednn", "onnxruntime"]
CLI = Path(opferry.__file__).parent / "bin" / "opferry"


def changing_sizes(model: zoo.Model) -> Sequence[zoo.Size]:
    return model.changing[:CHANGING_CALLS] if model.name.startswith("ppocr") else []


@dataclass
class Bench:
    work: Path
    budget: float
    workers: list[Worker]
    log: IO[str]

    def path(self, model: zoo.Model, library: str) -> Path | None:
        if library == "onnxruntime":
            return model.onnx()
        paddle = library.startswith("paddle")
        return model.folder_for_paddle(self.work) if paddle else model.folder(self.work)

    def check(self, library: str, case: Path) -> None:
        error = difference(load_results(self.work / "out"), load_results(case / "out"))
        if error > (TOLERANCE if library.startswith("opferry") else PEER_TOLERANCE):
            raise ProcessError(f"its result at {case.name} is off by {error:.1e}")

    def once(self, worker: Worker, case: Path) -> float:
        seconds: float = worker.ask("once", case / "in", self.work / "out")
        self.check(worker.library, case)
        return seconds

    def loaded(self, model: zoo.Model, row: Row) -> list[Worker]:
        """The workers that get the model right at its usual size."""
        ready = []
        for worker in self.workers:
            if path := self.path(model, worker.library):
                with noting_failure(row, worker.library):
                    worker.ask("load", path, row.threads)
                    self.once(worker, model.case(self.work, model.sizes[0]))
                    ready.append(worker)
        return ready

    def warm_latency(self, model: zoo.Model, row: Row) -> None:
        workers = self.loaded(model, row)
        # Rounds take turns, so that a change in the machine's load reaches every library.
        rounds = [[w.ask("repeat", self.budget / ROUNDS) for w in workers] for _ in range(ROUNDS)]
        row.warm = {worker.library: min(times) for worker, times in zip(workers, zip(*rounds))}
        cases = [model.case(self.work, size) for size in changing_sizes(model)]
        for worker in workers if cases else []:
            with noting_failure(row, worker.library):
                for calls in (row.new_sizes, row.seen_sizes):
                    calls[worker.library] = [self.once(worker, case) for case in cases]

    def first_result(self, model: zoo.Model, row: Row) -> None:
        case, out = model.case(self.work, model.sizes[0]), self.work / "out"
        feeds = [f"{file.stem}={file}" for file in (case / "in").iterdir()]
        commands = {"opferry-cli": [CLI, "run", model.folder(self.work), *feeds, f"--out={out}"]}
        # Paddle starts sooner without oneDNN.
        for name in ("opferry", "paddle"):
            arguments = self.path(model, name), row.threads, case / "in", out
            commands[name] = [*worker_command(name), *map(str, arguments)]
        for name, command in commands.items():
            with noting_failure(row, name):
                shutil.rmtree(out, ignore_errors=True)
                runs: list[tuple[float, int]] = []
                start = time.perf_counter()
                while not runs or time.perf_counter() - start < self.budget / 2:
                    runs.append(start_up(command, row.threads, self.log))
                self.check(name, case)
                row.start[name], row.peak_bytes[name] = map(statistics.median, zip(*runs))


@contextmanager
def noting_failure(row: Row, library: str) -> Iterator[None]:
    try:
        yield
    except ProcessError as error:
        row.failures[library] = str(error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--only", default="", help="a pattern for the names of models")
    parser.add_argument("--seconds", type=float, default=0.3, help="for each model and library")
    parser.add_argument("--warm-only", action="store_true", help="leave out start-up")
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "zoo", help="for its files")
    parser.add_argument("--json", type=Path, help="save every figure in this file")
    options = parser.parse_args()

    models = [model for model in zoo.MODELS if re.search(options.only, model.name)]
    if not models:
        parser.error(f"--only matches none of {', '.join(zoo.BY_NAME)}")
    if not zoo.SHARED.is_dir():
        parser.error(f"the models are not in {zoo.SHARED}")
    if not (options.warm_only or shutil.which("time")):
        parser.error("install GNU time, or pass --warm-only")
    sizes = {model.name: [model.sizes[0], *changing_sizes(model)] for model in models}
    zoo.record(PADDLE_PYTHON, options.work, sizes)

    rows = []
    with ExitStack() as stack:
        log = stack.enter_context((options.work / "log.txt").open("w"))
        libraries = [name for name in LIBRARIES if name != "onnxruntime" or find_spec(name)]
        workers = [stack.enter_context(closing(Worker(name, log))) for name in libraries]
        bench = Bench(options.work, options.seconds, workers, log)
        print(report.WARM_HEADER)
        for model in models:
            for threads in options.threads:
                rows.append(row := Row(model.name, zoo.spell(model.sizes[0]), threads))
                bench.warm_latency(model, row)
                print(report.warm_line(row), flush=True)
                if not options.warm_only:
                    bench.first_result(model, row)
    report.print_rest(rows)
    if options.json:
        options.json.write_text(json.dumps([asdict(row) for row in rows], indent=1))
    if any(name.startswith("opferry") for row in rows for name in row.failures):
        sys.exit("opferry failed on some models")


if __name__ == "__main__":
    main()
