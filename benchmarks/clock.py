"""Times one call."""

import statistics
import time
from collections.abc import Callable


def seconds_per_call(call: Callable[[], object], budget: float) -> float:
    """The median over batches that are long enough for the clock."""
    start = time.perf_counter()
    call()
    repeats = max(1, min(1000, int(5e-4 / (time.perf_counter() - start))))
    batches: list[float] = []
    while len(batches) < 2 or time.perf_counter() - start < budget:
        before = time.perf_counter()
        for _ in range(repeats):
            call()
        batches.append((time.perf_counter() - before) / repeats)
    return statistics.median(batches)
