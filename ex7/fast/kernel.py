"""One step of k-means, as loops for Numba to compile. It finds the same idx as the plain formula.

Two things make it quick:

- One matrix product scores every centroid for a block of examples (see scores.py). Only where
  rounding makes two scores too close to call is the plain formula asked.
- Each example remembers its lead: how much further away its second centroid is than its first.
  Until the centroids have moved by that much, its cluster cannot change.
"""

from math import inf, sqrt

from numba.extending import register_jitable

from common.arrays import Array
from common.fast.blocks import scratch
from common.fast.compiler import Integers, Output, Table, kernel
from ex7.fast.scores import Rows, gather_columns, gather_rows, prepare, score_block, two_best


@kernel
def assign(
    X: Rows,
    centroids: Rows,
    moves: Output,
    idx: Integers,
    lead: Output,
    sums: Table,
    weights: Table,
    block: Table,
    scores: Table,
    flipped: Table,
) -> bool:
    """Bring idx and lead up to date, after the centroids have made these moves.

    Return False if some example has no finite distance. If `sums` has rows, the examples are also
    added up there. The last four arguments are working space.
    """
    reach = prepare(centroids, weights)
    furthest = 0.0
    for move in moves:
        furthest = max(furthest, move)

    waiting = scratch(scores.shape[1])
    start = 0
    while start < len(X):
        # Gather a block of the examples that have used up their lead.
        count = 0
        stop = start
        while stop < len(X) and count < len(waiting):
            lead[stop] -= moves[idx[stop] - 1] + furthest
            waiting[count] = stop
            count += not lead[stop] > 0  # with no `if`, which the CPU could not foresee
            stop += 1

        rows = waiting[:count]
        if count:
            norms = scratch(count)
            if len(flipped):
                gather_rows(X, rows, centroids[0], block, norms)
            else:
                gather_columns(X, rows, centroids[0], block, norms)
            score_block(weights, block, scores, flipped, count)
            if not _choose(X, centroids, rows, scores, norms, reach, idx, lead):
                return False
        if len(sums):  # now, while these rows are still in the CPU's cache
            add_up(X[start:stop], idx[start:stop], sums)
        start = stop
    return True


@kernel
def _choose(
    X: Rows,
    centroids: Rows,
    rows: Array,
    scores: Table,
    norms: Array,
    reach: float,
    idx: Integers,
    lead: Output,
) -> bool:
    count = len(rows)
    best, second, winner = scratch(count), scratch(count), scratch(count)
    two_best(scores, best, second, winner)

    # A sum of n products is off by at most about n roundings of the largest it could be.
    rounding = (X.shape[1] + 8) * 2.0**-50
    limit, gap = scratch(count), scratch(count)
    for i in range(count):
        doubt = rounding * (norms[i] + reach) + 1e-300
        limit[i] = best[i] + 2 * doubt if doubt < 1e280 else inf  # beyond, the scores may overflow
        gap[i] = sqrt(norms[i] + second[i] - doubt) - sqrt(norms[i] + best[i] + doubt)

    for i in range(count):
        row = int(rows[i])
        k = int(winner[i])
        lead[row] = gap[i]
        if not second[i] > limit[i]:
            lead[row] = 0
            least = inf
            for rival in range(len(centroids)):
                if not scores[rival, i] > limit[i]:
                    distance = _squared_distance(X[row], centroids[rival])
                    if distance < least:  # not <=, so that the first of equals wins
                        least = distance
                        k = rival
            if least == inf:
                return False
        idx[row] = k + 1
    return True


@register_jitable(fastmath=False)  # in the written order, so that ties fall as they do in Octave
def _squared_distance(x: Array, centroid: Array) -> float:
    total = 0.0
    for j in range(len(x)):
        difference = x[j] - centroid[j]
        total += difference * difference
    return total


@kernel
def add_up(X: Rows, idx: Integers, sums: Table) -> None:
    """Add each example to its cluster's row of `sums`, whose last column counts them."""
    m, n = X.shape
    for i in range(m):
        k = idx[i] - 1
        for j in range(n):
            sums[k, j] += X[i, j]
        sums[k, n] += 1


@kernel
def move_to_means(sums: Table, centroids: Table, moves: Output) -> float:
    """Note how far each centroid goes, and return the total. One with no members stays."""
    K, n = centroids.shape
    total = 0.0
    for k in range(K):
        squares = 0.0
        for j in range(n if sums[k, n] else 0):
            mean = sums[k, j] / sums[k, n]
            squares += (mean - centroids[k, j]) ** 2
            centroids[k, j] = mean
        moves[k] = sqrt(squares)
        total += moves[k]
    return total
