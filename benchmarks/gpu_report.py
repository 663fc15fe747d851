"""The table and the summary of a comparison on a GPU."""

from statistics import geometric_mean

from report import Timing, microseconds, print_worst

PEERS = {"torch": "PyTorch", "cupy": "CuPy", "jax": "JAX"}
# A case whose copy is quicker than this measures launches and the cache, and not memory.
LARGE_SECONDS = 4e-5
TOLERATED_LAG = 1.03


def share_of_copy(timing: Timing, seconds: float) -> float:
    """Of a copy's bandwidth. A copy reads and writes each byte, and arange only writes it."""
    return timing.copy / seconds / (2 if timing.op == "arange" else 1)


def table_header() -> str:
    times = [f"{name}, µs" for name in ("opferry", *PEERS.values(), "Copy")]
    return f"| Case | {' | '.join(times)} | Speed-up |\n|---|{'--:|' * (len(times) + 1)}"


def table_row(timing: Timing) -> str:
    times = [timing.ours, *map(timing.peers.get, PEERS), timing.copy]
    cells = " | ".join("-" if seconds is None else microseconds(seconds) for seconds in times)
    return f"| {timing.name} | {cells} | {timing.speedup:.2f} |"


def print_summary(timings: list[Timing]) -> None:
    compared = [timing for timing in timings if timing.peers]
    if not compared:
        return
    mean = geometric_mean(timing.speedup for timing in compared)
    behind = sum(timing.speedup * TOLERATED_LAG < 1 for timing in compared)
    print(f"\nGeometric mean: {mean:.2f}x the best peer")
    print(f"More than {TOLERATED_LAG - 1:.0%} behind it: {behind} of {len(compared)} cases")
    print_worst(compared)

    moving = [timing for timing in compared if timing.op not in ("unique", "reshape")]
    if large := [timing for timing in moving if timing.copy >= LARGE_SECONDS]:
        print("Large cases, as a share of a copy's bandwidth (and the best peer's share):")
    for timing in sorted(large, key=lambda timing: share_of_copy(timing, timing.ours)):
        ours, peer = (share_of_copy(timing, t) for t in (timing.ours, min(timing.peers.values())))
        print(f"  {ours:.0%} ({peer:.0%} {timing.best_peer}): {timing.name}")

    if uniques := [t for t in compared if t.op == "unique" and "torch" in t.peers]:
        print("unique, against PyTorch:")
    for timing in uniques:
        print(f"  {timing.peers['torch'] / timing.ours:.2f}x: {timing.name}")
