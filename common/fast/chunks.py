"""Share the rows of a large X among threads.

The chunks depend on X's shape alone and are added in order, so the number of threads never changes
a result.
"""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from common.arrays import Array
from common.fast.threads import in_parallel

Result = TypeVar("Result")

WORTH_SHARING = 400_000  # multiplications; handing over less costs more than it saves
MOST_CHUNKS = 16


def map_chunks(work: Callable[[slice], Result], m: int, n: int) -> list[Result]:
    """`work` on each chunk of m rows, where a row takes about n multiplications."""
    if m * n < WORTH_SHARING or m < 200:
        return [work(slice(0, m))]
    count = 2
    while count < MOST_CHUNKS and m * n >= 8 * count * WORTH_SHARING and m >= 2000 * count:
        count *= 2
    return in_parallel(lambda c: work(slice(m * c // count, m * (c + 1) // count)), count)


def cost_in_chunks(
    cost: Callable[..., float], X: Array, y: Array, theta: Array, lam: float
) -> tuple[float, Array]:
    """J and its gradient, from a kernel `cost(X, y, theta, lam, grad)`.

    J is a mean over the examples. So it is the mean of the chunks' own costs, weighted by their
    shares of the rows, when each takes that same share of λ.
    """
    m, n = len(y), len(theta)
    if m * (n + 4) < WORTH_SHARING:
        grad = np.empty(n)
        return cost(X, y, theta, lam, grad), grad
    return _shared_cost(cost, X, y, theta, lam)


def _shared_cost(
    cost: Callable[..., float], X: Array, y: Array, theta: Array, lam: float
) -> tuple[float, Array]:
    def one_chunk(rows: slice) -> tuple[float, float, Array]:
        share = (rows.stop - rows.start) / len(y)
        grad = np.empty(len(theta))
        return share, cost(X[rows], y[rows], theta, lam * share, grad), grad

    (share, J, grad), *others = map_chunks(one_chunk, len(y), len(theta) + 4)
    J = share * J
    grad = share * grad
    for share, chunk_J, chunk_grad in others:
        J += share * chunk_J
        grad += share * chunk_grad
    return J, grad
