"""Times opferry beside its peers from Python, with results checked and allocation included."""

import argparse
import json
import re
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import peers
from cases import Case, fixed_cases, random_case, real_cases
from clock import seconds_per_call
from report import Timing, draw_chart, print_summary, table_header, table_row

ROUNDS = 3
# A peer this far behind after one call is not timed again.
HOPELESS = 8


def as_arrays(result: Any) -> list[Any]:
    parts = result if isinstance(result, list | tuple) else [result]
    return [np.asarray(part).ravel() for part in parts]


def is_right(result: Any, expected: list[Any]) -> bool:
    actual = as_arrays(result)
    return len(actual) == len(expected) and all(map(np.array_equal, actual, expected))


def plain_copy(size: int, threads: int) -> peers.Call:
    """Between warm buffers, by whichever of NumPy and PyTorch is faster."""
    source, destination = np.ones(size, "uint8"), np.ones(size, "uint8")
    calls: list[peers.Call] = [lambda: np.copyto(destination, source)]
    if "torch" in sys.modules:
        torch = sys.modules["torch"]
        torch.set_num_threads(threads)
        wrapped = torch.from_numpy(source), torch.from_numpy(destination)
        calls.append(lambda: wrapped[1].copy_(wrapped[0]))
    return min(calls, key=lambda call: seconds_per_call(call, 0.01))


def measure(case: Case, threads: int, names: list[str], budget: float) -> Timing:
    arguments = case.arguments()
    ours, reference = (make(case.op, arguments, threads) for make in (peers.opferry, peers.numpy))
    assert ours is not None and reference is not None
    expected = as_arrays(reference())
    if not is_right(ours(), expected):
        sys.exit(f"{case.name}: opferry's result is wrong")

    calls, first = {}, {}
    for name in names:
        try:
            call = peers.PEERS[name](case.op, arguments, threads)
            start = time.perf_counter()
            result = call() if call else None
            first[name] = time.perf_counter() - start
        except ImportError:
            raise
        except Exception:  # Each library has its own way to say that it lacks a dtype.
            continue
        if call and is_right(result, expected):
            calls[name] = call
    cutoff = max(0.05, HOPELESS * min((first[name] for name in calls), default=0))
    times = {name: [first[name]] for name in calls if first[name] > cutoff}
    calls = {name: call for name, call in calls.items() if name not in times}
    calls |= {"opferry": ours, "copy": plain_copy(sum(x.nbytes for x in expected), threads)}
    # Rounds take turns, so that a change in the machine's load reaches every library.
    for _ in range(ROUNDS):
        for name, call in calls.items():
            times.setdefault(name, []).append(seconds_per_call(call, budget / ROUNDS))
            if name == "onnxruntime" and threads > 1:
                time.sleep(0.05)  # Its threads spin for a while.
    best = {name: min(values) for name, values in times.items()}
    return Timing(case.name, case.op, threads, best.pop("opferry"), best.pop("copy"), best)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--peers", nargs="+", choices=peers.PEERS, default=list(peers.PEERS))
    parser.add_argument("--only", default="", help="a pattern for the names of cases")
    parser.add_argument("--sweep", type=int, default=0, help="time this many random cases instead")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--largest", type=float, default=1e8, help="elements in a random case")
    parser.add_argument("--shapes", type=Path, help="time the rows of this table instead")
    parser.add_argument("--seconds", type=float, default=0.2, help="for each case and library")
    parser.add_argument("--chart", type=Path, help="draw the ratios into this SVG file")
    parser.add_argument("--json", type=Path, help="save every time in this file")
    options = parser.parse_args()

    rng = np.random.default_rng(options.seed)
    cases = [random_case(rng, int(options.largest)) for _ in range(options.sweep)]
    cases += real_cases(options.shapes) if options.shapes else []
    timings = []
    print(table_header())
    for case in cases or fixed_cases():
        for threads in options.threads if re.search(options.only, case.name) else []:
            timings.append(measure(case, threads, options.peers, options.seconds))
            print(table_row(timings[-1]), flush=True)
    print_summary(timings)
    if options.json:
        options.json.write_text(json.dumps([asdict(timing) for timing in timings], indent=1))
    if options.chart:
        draw_chart(timings, options.chart)


if __name__ == "__main__":
    main()
