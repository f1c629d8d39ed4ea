"""Helper threads for compiled code, which runs without the GIL.

Numba's own `prange` would fail in a forked worker or under several Python threads. A standard pool
would sleep between jobs, and waking a thread takes as long as a small job does. So a thread here
first watches a counter for a moment, and goes to sleep only if nothing comes.
"""

import os
import threading
from collections.abc import Callable
from functools import cache
from queue import SimpleQueue
from typing import Any, TypeVar

import numba
import numpy as np
from numba.extending import intrinsic

from common.fast.compiler import Integers, compiled, kernel

Result = TypeVar("Result")
THREADS = 1 if numba.config.DISABLE_JIT else min(16, numba.config.NUMBA_NUM_THREADS)

_inside = threading.local()


def in_parallel(work: Callable[[int], Result], count: int) -> list[Result]:
    """[work(0), work(1), …], shared between this thread and the helpers."""
    if count == 1 or THREADS == 1 or getattr(_inside, "busy", False):
        return [work(i) for i in range(count)]
    waiting = iter(range(count))
    finished = _Mailbox()

    def help_out() -> None:
        for i in waiting:
            try:
                finished.put((i, work(i), None))
            except BaseException as error:
                list(waiting)  # nobody starts another
                finished.put((i, None, error))

    results: list[Any] = [None] * count
    try:
        for _ in range(min(count, THREADS) - 1):
            _helpers().put(help_out)
        _as_helper(help_out)
        for _ in range(count):
            i, results[i], error = finished.get()
            if error:
                raise error
    finally:
        list(waiting)  # Ctrl-C may also come between two pieces of work
    return results


def _as_helper(job: Callable[[], None]) -> None:
    try:
        _inside.busy = True  # every core has work already, so nested work is not shared out
        job()
    finally:
        _inside.busy = False


class _Mailbox:
    def __init__(self) -> None:
        self.letters: SimpleQueue[Any] = SimpleQueue()
        self.count = np.zeros(1, np.intp)

    def put(self, letter: Any) -> None:
        self.letters.put(letter)
        self.count[0] += 1

    def get(self) -> Any:
        seen = self.count[0]
        if self.letters.empty():
            compiled(_watch)(self.count, seen)
        return self.letters.get()


@cache
def _helpers() -> _Mailbox:
    """Start the helper threads, and return the mailbox that they take their jobs from."""
    jobs = _Mailbox()
    compiled(_watch)

    def serve() -> None:
        while True:
            _as_helper(jobs.get())

    for _ in range(THREADS - 1):
        threading.Thread(target=serve, name="mlclass", daemon=True).start()
    return jobs


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=_helpers.cache_clear)  # a child inherits no threads


@kernel
def _watch(count: Integers, seen: int) -> None:
    """Return soon after the count changes, or within about half a millisecond."""
    for _ in range(1_000_000):
        if _read_afresh(count) != seen:
            break
    for _ in range(20_000):  # let the sender give up the GIL, or we would sleep waiting for it
        _read_afresh(count)


@intrinsic
def _read_afresh(typing: Any, count: Any) -> Any:
    """count[0], in a way that the compiler may not move out of a loop."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load_atomic(
            context.make_array(count)(context, builder, *values).data, "monotonic", 8
        )

    return numba.intp(count), generate
