"""The distances from a block of examples to every centroid, by one matrix product.

‖x − μ‖² = ‖x‖² + (‖μ‖² − 2 μ·x). The bracket is μ's score, and the lowest score is the closest.
The subtraction would lose every digit of data that is far from 0, so x and μ are both measured from
the first centroid.
"""

from math import inf
from typing import Annotated

import numpy as np
from numba import types

from common.arrays import Array
from common.fast.assembly import LANES
from common.fast.compiler import Table, inlined, kernel
from common.fast.products import add_product

Rows = Annotated[Array, types.Array(types.float64, 2, "C", readonly=True)]


def working_space(m: int, n: int, K: int) -> tuple[Array, Array, Array, Array]:
    """weights, block, scores and flipped. Compiled code cannot allocate memory.

    The scores have an example in each column. To transpose is slow, so either the block of examples
    is transposed, or else their scores are, from `flipped`: whichever is less work.
    """
    rows = min(m, 96 if n + K > 24 else 192)
    width = K + -K % LANES  # whole registers
    scores = np.empty((K, rows))
    if 2 * n > width + 8:
        return np.zeros((n + 1, width)), np.empty((rows, n)), scores, np.empty((rows, width))
    return np.empty((n + 1, K)), np.empty((n, rows)), scores, scores[:0]


@kernel
def prepare(centroids: Rows, weights: Table) -> float:
    """Give each centroid the column (−2μ, ‖μ‖²), and return the largest ‖μ‖²."""
    K, n = centroids.shape
    reach = 0.0
    for k in range(K):
        squares = 0.0
        for j in range(n):
            mu = centroids[k, j] - centroids[0, j]
            weights[j, k] = -2 * mu
            squares += mu * mu
        weights[n, k] = squares
        reach = max(reach, squares)
    return reach


@kernel
def gather_columns(X: Rows, rows: Array, origin: Array, block: Table, norms: Array) -> None:
    """Make each of these examples a column of the block, and put its ‖x‖² into `norms`."""
    for i in range(len(rows)):
        row = int(rows[i])
        for j in range(len(origin)):
            block[j, i] = X[row, j]
        norms[i] = 0
    for j in range(len(origin)):
        for i in range(len(rows)):
            block[j, i] -= origin[j]
            norms[i] += block[j, i] * block[j, i]


@kernel
def gather_rows(X: Rows, rows: Array, origin: Array, block: Table, norms: Array) -> None:
    """The same, but each becomes a row."""
    for i in range(len(rows)):
        row = int(rows[i])
        squares = 0.0
        for j in range(len(origin)):
            x = X[row, j] - origin[j]
            block[i, j] = x
            squares += x * x
        norms[i] = squares


@inlined
def score_block(weights: Table, block: Table, scores: Table, flipped: Table, count: int) -> None:
    """Give each of the block's first `count` examples a column of K scores."""
    n, K = len(weights) - 1, len(scores)
    if len(flipped):
        width = flipped.shape[1]
        C, A, B = flipped[:count, :width], block[:count, :n], weights[:n, :width]
        for i in range(count):
            for k in range(width):
                flipped[i, k] = weights[n, k]
    else:
        C, A, B = scores[:K, :count], weights[:n, :K].T, block[:n, :count]
        for k in range(K):
            for i in range(count):
                scores[k, i] = weights[n, k]
    add_product(C, A, B)
    if len(flipped):
        for k in range(K):
            for i in range(count):
                scores[k, i] = flipped[i, k]


@kernel
def two_best(scores: Table, best: Array, second: Array, winner: Array) -> None:
    """Each column's two lowest scores, and the row of the lowest. It takes many columns at once."""
    for i in range(len(best)):
        best[i] = second[i] = inf
        winner[i] = 0
    last = len(scores) - 1
    for first in range(0, len(scores), 4):  # four rows to a pass, to save loads and stores
        for i in range(len(best)):
            lowest, next_lowest, row = best[i], second[i], winner[i]
            for step in range(4):
                k = first + step
                score = scores[min(k, last), i] + (inf if k > last else 0.0)
                loser = lowest if score < lowest else score
                next_lowest = loser if loser < next_lowest else next_lowest
                row = k if score < lowest else row
                lowest = score if score < lowest else lowest
            best[i], second[i], winner[i] = lowest, next_lowest, row
