"""Times opferry beside its peers from Python, with results checked and allocation included."""

import argparse
import json
import re
import sys
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

import gpu_report
import numpy as np
import peers
import report
from cases import Case, fixed_cases, random_case, real_cases
from clock import Contender, best_times, finished
from devices import DEVICES, Device, Library, as_arrays
from report import Timing

# A peer this far behind after one call is not timed again.
HOPELESS = 8


def first_result(call: peers.Call, library: Library) -> tuple[Any, float]:
    """With the time that it took, which leaves out a GPU library's compiling of its kernels."""
    if library.wait:
        finished(call, library.wait)
    start = time.perf_counter()
    return finished(call, library.wait), time.perf_counter() - start


def measure(case: Case, device: Device, threads: int, names: list[str], budget: float) -> Timing:
    arguments = case.arguments()
    ours, reference = (
        make(case.op, arguments, threads) for make in (device.ours.make, peers.numpy)
    )
    assert ours is not None and reference is not None
    expected = as_arrays(reference())
    if not device.ours.is_right(ours(), expected):
        sys.exit(f"{case.name}: opferry's result is wrong")

    contenders, first = {}, {}
    for name in names:
        library = device.peers[name]
        try:
            if (call := library.make(case.op, arguments, threads)) is None:
                continue
            result, seconds = first_result(call, library)
        except ImportError:
            raise
        except Exception as error:  # Each library has its own way to say that it lacks a dtype.
            device.note(f"{case.name}: {name} is left out: {error!r:.300}")
            continue
        if library.is_right(result, expected):
            rest = 0.05 if name == "onnxruntime" and threads > 1 else 0  # Its threads spin.
            contenders[name], first[name] = Contender(call, library.wait, rest), seconds
        else:
            device.note(f"{case.name}: {name} is left out: its result is wrong")
    cutoff = max(0.05, HOPELESS * min(first.values(), default=0))
    best = {name: seconds for name, seconds in first.items() if seconds > cutoff}
    contenders = {name: contender for name, contender in contenders.items() if name not in best}
    contenders["opferry"] = Contender(ours, device.ours.wait)
    contenders["copy"] = device.copy(sum(x.nbytes for x in expected), threads)
    best |= best_times(contenders, budget)
    return Timing(case.name, case.op, threads, best.pop("opferry"), best.pop("copy"), best)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=DEVICES, default="cpu")
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2], help="on the CPU")
    parser.add_argument("--peers", nargs="+", help="by default, all that the device has")
    parser.add_argument("--only", default="", help="a pattern for the names of cases")
    parser.add_argument("--sweep", type=int, default=0, help="time this many random cases instead")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--largest", type=float, default=1e8, help="elements in a random case")
    parser.add_argument("--shapes", type=Path, help="time the rows of this table instead")
    parser.add_argument("--seconds", type=float, default=0.2, help="for each case and library")
    parser.add_argument("--chart", type=Path, help="draw the ratios into this SVG file")
    parser.add_argument("--json", type=Path, help="save every time in this file")
    options = parser.parse_args()

    device = DEVICES[options.device]
    names = options.peers or list(device.peers)
    if not set(names) <= set(device.peers):
        parser.error(f"the peers on {options.device} are {', '.join(device.peers)}")
    card = device.start(names)
    tables = gpu_report if card else report

    rng = np.random.default_rng(options.seed)
    cases = [random_case(rng, int(options.largest)) for _ in range(options.sweep)]
    cases += real_cases(options.shapes) if options.shapes else []
    timings = []
    print(tables.table_header())
    for case in cases or fixed_cases(gpu=bool(card)):
        if not re.search(options.only, case.name):
            continue
        for threads in [1] if card else options.threads:
            timings.append(measure(case, device, threads, names, options.seconds))
            print(tables.table_row(timings[-1]), flush=True)
            device.release()
    tables.print_summary(timings)
    if options.json:
        options.json.write_text(json.dumps([asdict(timing) for timing in timings], indent=1))
    if options.chart:
        report.draw_chart(timings, options.chart, card)


if __name__ == "__main__":
    main()
