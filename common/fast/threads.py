"""Helper threads for compiled code, which runs without the GIL.

Numba's own `prange` would fail in a forked worker or under several Python threads.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import numba

Result = TypeVar("Result")
THREADS = 1 if numba.config.DISABLE_JIT else min(16, numba.config.NUMBA_NUM_THREADS)

_inside = threading.local()


def in_parallel(work: Callable[[int], Result], count: int) -> list[Result]:
    """[work(0), work(1), …], shared between this thread and the helpers."""
    if count == 1 or THREADS == 1 or getattr(_inside, "busy", False):
        return [work(i) for i in range(count)]
    waiting = iter(range(count))
    results: list[Any] = [None] * count

    def help_out() -> None:
        try:
            _inside.busy = True  # every core has work already, so nested work is not shared out
            for i in waiting:
                results[i] = work(i)
        finally:
            _inside.busy = False
            list(waiting)  # after an error or Ctrl-C, nobody starts another

    helpers = []
    with suppress(RuntimeError):  # once Python begins to exit, a pool takes no more jobs
        for _ in range(min(count, THREADS) - 1):
            helpers.append(_pool().submit(help_out))
    help_out()
    for helper in helpers:
        if not helper.cancel():  # one that has not begun is not worth waiting for
            helper.result()
    return results


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(THREADS - 1, thread_name_prefix="mlclass")


if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(after_in_child=_pool.cache_clear)  # a child inherits no threads
