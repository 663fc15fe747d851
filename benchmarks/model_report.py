"""The tables and the summary of the benchmark of whole models."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from statistics import fmean, geometric_mean

WORST_SHOWN = 3


@dataclass
class Row:
    """One model at one thread count. Figures are by library, and times are in seconds."""

    model: str
    size: str
    threads: int
    warm: dict[str, float] = field(default_factory=dict)
    start: dict[str, float] = field(default_factory=dict)
    peak_bytes: dict[str, float] = field(default_factory=dict)
    # Calls that each have another size: the first time through, and the second.
    new_sizes: dict[str, list[float]] = field(default_factory=dict)
    seen_sizes: dict[str, list[float]] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)


Figures = Mapping[str, float]


def best(figures: Figures, library: str) -> float:
    """Over the library's settings. NaN if it has no figure."""
    settings = ("paddle", "paddle-onednn") if library == "paddle" else (library,)
    return min((figures[name] for name in settings if name in figures), default=math.nan)


def lead(figures: Figures, peer: str = "paddle", ours: str = "opferry") -> float:
    return best(figures, peer) / best(figures, ours)


def each(summarise: Callable[[list[float]], float], calls: Mapping[str, list[float]]) -> Figures:
    return {library: summarise(times) for library, times in calls.items()}


def header(*columns: str) -> str:
    return f"| Model | Threads | {' | '.join(columns)} |\n|---|{'--:|' * (1 + len(columns))}"


def line(row: Row, *values: float, label: str = "") -> str:
    def cell(value: float) -> str:
        digits = 4 if value < 0.1 else 2 if value < 10 else 1 if value < 100 else 0
        return "" if math.isnan(value) else f"{value:,.{digits}f}"

    return f"| {row.model}{label} | {row.threads} | {' | '.join(map(cell, values))} |"


def milliseconds(figures: Figures, *libraries: str) -> list[float]:
    return [1e3 * figures.get(library, math.nan) for library in libraries]


WARM_HEADER = header(
    "opferry, ms", "Paddle", "Paddle, oneDNN", "ONNX Runtime", "Over Paddle", "Over ONNX Runtime"
)


def warm_line(row: Row) -> str:
    times = milliseconds(row.warm, "opferry", "paddle", "paddle-onednn", "onnxruntime")
    return line(row, *times, lead(row.warm), lead(row.warm, "onnxruntime"), label=f", {row.size}")


def print_start_up(rows: list[Row]) -> None:
    print("\nFrom process start to first result, and peak memory:\n")
    print(header("CLI, ms", "Python", "Paddle", "CLI, MiB", "Python", "Paddle"))
    libraries = "opferry-cli", "opferry", "paddle"
    for row in rows:
        peaks = [row.peak_bytes.get(library, math.nan) / 2**20 for library in libraries]
        print(line(row, *milliseconds(row.start, *libraries), *peaks))


def print_changing(rows: list[Row]) -> None:
    print("\nWith another input size on each call, in ms: the mean and the slowest call for new")
    print("sizes, and the mean for the same sizes again. Paddle has its best setting for each.\n")
    print(header("opferry", "slowest", "again", "Paddle", "slowest", "again", "ONNX Runtime"))
    for row in rows:
        parts = each(fmean, row.new_sizes), each(max, row.new_sizes), each(fmean, row.seen_sizes)
        times = [1e3 * best(part, library) for library in ("opferry", "paddle") for part in parts]
        print(line(row, *times, *milliseconds(parts[0], "onnxruntime")))


LEADS: dict[str, Callable[[Row], float]] = {
    "warm latency, over Paddle's best": lambda row: lead(row.warm),
    "warm latency, over ONNX Runtime": lambda row: lead(row.warm, "onnxruntime"),
    "new sizes, over Paddle's best": lambda row: lead(each(fmean, row.new_sizes)),
    "start-up from the CLI": lambda row: lead(row.start, ours="opferry-cli"),
    "start-up from Python": lambda row: lead(row.start),
    "peak memory from the CLI": lambda row: lead(row.peak_bytes, ours="opferry-cli"),
    "peak memory from Python": lambda row: lead(row.peak_bytes),
}


def print_summary(rows: list[Row]) -> None:
    for threads in sorted({row.threads for row in rows}):
        print(f"\nWith {threads} thread(s), the peer's figure over ours, as geometric means:")
        for label, ratio in LEADS.items():
            ratios = [(ratio(row), row.model) for row in rows if row.threads == threads]
            if known := sorted(pair for pair in ratios if not math.isnan(pair[0])):
                mean = geometric_mean(value for value, _ in known)
                worst = ", ".join(f"{value:.2f}x {name}" for value, name in known[:WORST_SHOWN])
                print(f"  {label}: {mean:.2f}x on {len(known)}; at worst {worst}")


def print_rest(rows: list[Row]) -> None:
    if started := [row for row in rows if row.start]:
        print_start_up(started)
    if changing := [row for row in rows if row.new_sizes]:
        print_changing(changing)
    print_summary(rows)
    for row in rows:
        for library, reason in row.failures.items():
            print(f"Left out: {library} on {row.model} with {row.threads} thread(s): {reason}")
