"""Times calls."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

ROUNDS = 3
# Seconds for a batch: long enough for the clock or, on a device, to hide the wait at its end.
HOST_BATCH, DEVICE_BATCH = 5e-4, 2e-2

# Takes the result of the last call, and returns once the device has finished all the calls.
Wait = Callable[[Any], object]


@dataclass
class Contender:
    call: Callable[[], object]
    wait: Wait | None = None
    # Seconds for which it keeps the machine busy after its turn.
    rest: float = 0


def finished(call: Callable[[], Any], wait: Wait | None) -> Any:
    result = call()
    if wait:
        wait(result)
    return result


def seconds_per_call(call: Callable[[], object], budget: float, wait: Wait | None = None) -> float:
    """The median over batches. Calls that need a `wait` are waited for once in each batch."""
    start = time.perf_counter()
    finished(call, wait)
    batch = DEVICE_BATCH if wait else HOST_BATCH
    repeats = max(1, min(1000, int(batch / (time.perf_counter() - start))))
    batches: list[float] = []
    while len(batches) < 2 or time.perf_counter() - start < budget:
        before = time.perf_counter()
        for _ in range(repeats - 1):
            call()
        finished(call, wait)
        batches.append((time.perf_counter() - before) / repeats)
    return statistics.median(batches)


def best_times(contenders: dict[str, Contender], budget: float) -> dict[str, float]:
    """Rounds take turns, so that a change in the machine's load reaches every contender."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, contender in contenders.items():
            times[name].append(seconds_per_call(contender.call, budget / ROUNDS, contender.wait))
            if contender.rest:
                time.sleep(contender.rest)
    return {name: min(values) for name, values in times.items()}
