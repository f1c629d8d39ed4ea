"""The spinning thread pool against a standard one, and against one thread. Needs an idle CPU."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from statistics import median
from typing import Any, TypeVar
from unittest.mock import patch

import ex1
import ex2
import ex3
import ex4
from benchmarks.timing import header, row, seconds_per_call, show
from benchmarks.workloads import problem, start
from common.data import load
from common.fast import chunks, threads
from common.fast.threads import THREADS
from ex3.fast import multiclass

Result = TypeVar("Result")
ROUNDS = 9

# From here to `one_thread` is a complete replacement for the pool in common/fast/threads.py.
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


def one_thread(work: Callable[[int], Result], count: int) -> list[Result]:
    return [work(i) for i in range(count)]


POOLS = {"spinning": threads.in_parallel, "standard": in_parallel, "one thread": one_thread}


def workloads() -> Iterator[tuple[str, Callable[[], Any]]]:
    def linear(m: int, n: int) -> Callable[[], Any]:
        return partial(ex1.squared_error, *problem(m, n), 1.0)

    def logistic(m: int, n: int) -> Callable[[], Any]:
        X, y, theta = problem(m, n)
        return partial(ex2.cost_function_reg, theta, X, y, 1.0)

    yield "Logistic cost, 5000×401", logistic(5000, 401)
    yield "Linear cost, 9000×157", linear(9000, 157)
    yield "Linear cost, 60000×37", linear(60_000, 37)
    yield "Logistic cost, 60000×37", logistic(60_000, 37)
    yield "Linear cost, 10⁶×20", linear(10**6, 20)
    yield "Logistic cost, 10⁶×20", logistic(10**6, 20)
    X, y = load("digits").arrays.values()
    nn_params = start([400, 25, 10])
    yield "Network cost, digits", partial(ex4.nn_cost_function, nn_params, 400, 25, 10, X, y, 1)
    yield "Network training, digits", partial(ex4.train_network, X, y, 25, 10, 1, rng=0)
    yield "One-vs-all, digits", partial(ex3.one_vs_all, X, y, 10, 0.1)


def seconds_with(pool: str, work: Callable[[], Any]) -> float:
    with (
        patch.object(chunks, "in_parallel", POOLS[pool]),
        patch.object(multiclass, "in_parallel", POOLS[pool]),
    ):
        return seconds_per_call(work)


def ratios(times: list[float], others: list[float]) -> str:
    """Each time is compared with its own round's, so that a slow spell affects both."""
    each = [time / other for time, other in zip(times, others, strict=True)]
    return f"{median(each):.2f} ({min(each):.2f} to {max(each):.2f})"


def main() -> None:
    print(f"Ratios of times on {THREADS} threads: the median of {ROUNDS} rounds, and the range.\n")
    header(
        "Work", "Spinning", "Standard ÷ spinning", "One thread ÷ spinning", "One thread ÷ standard"
    )
    names = list(POOLS)
    for title, work in workloads():
        work()  # compile
        times: dict[str, list[float]] = {name: [] for name in names}
        for turn in range(ROUNDS):
            first = turn % len(names)  # each pool takes every place in the order
            for name in names[first:] + names[:first]:
                times[name].append(seconds_with(name, work))
        row(
            title,
            show(median(times["spinning"])),
            ratios(times["standard"], times["spinning"]),
            ratios(times["one thread"], times["spinning"]),
            ratios(times["one thread"], times["standard"]),
        )
