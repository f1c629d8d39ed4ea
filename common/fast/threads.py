"""Share the rows of a large X among threads.

The chunks depend on X's shape alone and are added in order, so the number of threads never changes
a result. Numba's own `prange` would fail in a forked worker or under several Python threads.
"""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any, TypeVar

import numba
import numpy as np
from threadpoolctl import ThreadpoolController

from common.arrays import Array

Result = TypeVar("Result")

CHUNK_WORK = 250_000  # multiplications; handing over a smaller chunk costs more than it saves
MOST_CHUNKS = 16

_counting, _restore = threading.Lock(), ExitStack()
_trainings: list[None] = []


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One pool for each process, because a forked child inherits no threads."""
    return ThreadPoolExecutor(MOST_CHUNKS, thread_name_prefix="mlclass")


def map_chunks(work: Callable[[slice], Result], m: int, n: int) -> list[Result]:
    """`work` on each chunk of m rows, where a row takes about n multiplications."""
    count = 1
    while count < MOST_CHUNKS and m * n >= 2 * count * CHUNK_WORK and m >= 256 * count:
        count *= 2
    results: list[Any] = [None] * count
    waiting = iter(range(count))

    def take_chunks() -> None:
        for c in waiting:
            results[c] = work(slice(m * c // count, m * (c + 1) // count))

    threads = min(count, numba.config.NUMBA_NUM_THREADS)
    helpers = [_pool(os.getpid()).submit(take_chunks) for _ in range(threads - 1)]
    try:
        take_chunks()
    finally:
        list(waiting)  # after Ctrl-C, leave the helpers nothing to start
    for helper in helpers:
        if not helper.cancel():
            helper.result()
    return results


def cost_in_chunks(
    cost: Callable[..., float], X: Array, y: Array, theta: Array, lam: float
) -> tuple[float, Array]:
    """J and its gradient, from a kernel `cost(X, y, theta, lam, grad)`.

    J is a mean over the examples. So it is the mean of the chunks' own costs, weighted by their
    shares of the rows, when each takes that same share of λ.
    """
    m, n = len(y), len(theta)
    if m * n < 2 * CHUNK_WORK:
        grad = np.empty(n)
        return cost(X, y, theta, lam, grad), grad

    def one_chunk(rows: slice) -> tuple[float, float, Array]:
        share, grad = (rows.stop - rows.start) / m, np.empty(n)
        return share, cost(X[rows], y[rows], theta, lam * share, grad), grad

    (share, J, grad), *others = map_chunks(one_chunk, m, n)
    J, grad = share * J, share * grad
    for share, chunk_J, chunk_grad in others:
        J += share * chunk_J
        grad += share * chunk_grad
    return J, grad


@cache
def _blas() -> Any:
    import scipy.linalg  # noqa: F401  (the controller sees only the libraries loaded before it)

    return ThreadpoolController()


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Keep BLAS to one thread while training, because its idle threads spin on our cores.

    The setting is global, so the last of several trainings to finish is the one to restore it.
    """
    with _counting:
        if not _trainings:
            _restore.enter_context(_blas().limit(limits=1, user_api="blas"))
        _trainings.append(None)
    try:
        yield
    finally:
        with _counting:
            _trainings.pop()
            if not _trainings:
                _restore.close()
