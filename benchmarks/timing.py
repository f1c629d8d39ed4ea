"""What all the tables share."""

import time
from collections.abc import Callable
from typing import Any


def seconds_per_call(work: Callable[[], Any], at_least: float = 0.15) -> float:
    calls = 1
    while True:
        start = time.perf_counter()
        for _ in range(calls):
            work()
        if (taken := time.perf_counter() - start) >= at_least:
            return taken / calls
        calls *= 4 if taken < at_least / 4 else 2


def show(seconds: float) -> str:
    unit, size = next(
        pair for pair in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("µs", 0)) if seconds >= pair[1]
    )
    return f"{seconds / (size or 1e-6):.3g} {unit}"


def row(*cells: Any) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    print("|" + "---|" * len(cells))
