"""The table, the summary and the chart of a comparison."""

import math
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

WORST_SHOWN = 8


@dataclass
class Timing:
    """Seconds per call."""

    name: str
    op: str
    threads: int
    ours: float
    copy: float
    peers: dict[str, float]

    @property
    def best_peer(self) -> str:
        return min(self.peers, key=self.peers.__getitem__, default="none")

    @property
    def speedup(self) -> float:
        return self.peers.get(self.best_peer, math.nan) / self.ours


def table_header() -> str:
    return (
        "| Case | Threads | opferry, µs | Best peer, µs | Speed-up | Time over a copy's |\n"
        "|---|--:|--:|--:|--:|--:|"
    )


def microseconds(seconds: float) -> str:
    return f"{seconds * 1e6:,.{2 if seconds < 1e-5 else 0}f}"


def table_row(timing: Timing) -> str:
    peer = f"{microseconds(timing.speedup * timing.ours)} {timing.best_peer}"
    return (
        f"| {timing.name} | {timing.threads} | {microseconds(timing.ours)} | {peer} "
        f"| {timing.speedup:.2f} | {timing.ours / timing.copy:.2f} |"
    )


def print_summary(timings: list[Timing]) -> None:
    groups = {
        "all": ("",),
        "permute, stack, unstack": ("permute", "stack", "unstack"),
        "unique": ("unique",),
        "gathers": ("gather", "take_along_axis"),
    }
    for threads in sorted({timing.threads for timing in timings}):
        own = [timing for timing in timings if timing.threads == threads and timing.peers]
        print(f"\nWith {threads} thread(s), geometric means:")
        for label, prefixes in groups.items():
            if members := [timing for timing in own if timing.name.startswith(prefixes)]:
                speedup = geometric_mean(timing.speedup for timing in members)
                over_copy = [timing.ours / timing.copy for timing in members]
                print(
                    f"  {label}: {speedup:.2f}x the best peer; {geometric_mean(over_copy):.2f}x "
                    f"a copy's time, at worst {max(over_copy):.2f}x"
                )
        print_worst(own)


def print_worst(timings: list[Timing]) -> None:
    print("The worst ratios:")
    for timing in sorted(timings, key=lambda timing: timing.speedup)[:WORST_SHOWN]:
        print(f"  {timing.speedup:.2f}x {timing.best_peer}: {timing.name}")


def draw_chart(timings: list[Timing], file: Path, card: str | None) -> None:
    import matplotlib.pyplot as plt

    threads = max(timing.threads for timing in timings)
    shown = [timing for timing in reversed(timings) if timing.threads == threads and timing.peers]
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "opferry", "font.size": 9})
    figure, axes = plt.subplots(figsize=(7.5, 0.2 * len(shown) + 0.8), layout="constrained")
    lengths = [timing.speedup - 1 for timing in shown]
    axes.barh([timing.name for timing in shown], lengths, left=1, color="#3b6ea5")
    for row, timing in enumerate(shown):
        label = f" {timing.speedup:.1f}x {timing.best_peer}"
        axes.text(max(timing.speedup, 1), row, label, fontsize=8, va="center")
    axes.set_xscale("log")
    axes.set_xlim(min(1, min(lengths) + 0.8), 3 * (max(lengths) + 1))
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.set_xlabel(f"Speed over the fastest peer, from Python, on {card or f'{threads} threads'}")
    axes.margins(y=0.01)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(file, metadata={"Date": None, "Creator": None})
