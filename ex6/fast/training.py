"""Find the SVM's weights, by SMO on one working set after another.

Only a few examples matter at a time: those on the margin, and those that are furthest from where
they should be. SMO settles their weights among themselves, with a small kernel matrix. Then all
the residuals are brought up to date at once, and the next set is chosen.
"""

import warnings
from contextlib import nullcontext

import numpy as np

from common.arrays import Array, Labels, explain_non_finite
from common.errors import ConvergenceWarning
from common.fast.blas import one_blas_thread
from common.fast.compiler import compiled
from ex6.fast.kernel import smo
from ex6.fast.rows import Recomputed, Remembered
from ex6.fast.similarity import Linear, Similarity
from ex6.solution import bias

ALL_AT_ONCE = 1000  # up to so many examples are one working set
NEWCOMERS = 128  # at least so many join a working set, from each side
MOST_KEPT = 2048
PROGRESS = 0.01  # a round ends when it has cut the gap to this share
STEPS_A_ROUND = 10**5  # Ctrl-C is heard between rounds
MOST_STEPS = 10**7
STOPPED = (
    "the SVM stopped short of its optimum. Scale the features, as with feature_normalize, "
    "or lower C."
)


def solve(similarity: Similarity, X: Array, y: Array, C: float, tol: float) -> tuple[Array, float]:
    """The signed weights a = α·y, and b. Here y holds −1 and 1."""
    low = np.minimum(0, C * y)
    high = np.maximum(0, C * y)
    a = np.zeros(len(y))
    residual = y.copy()
    most_steps = max(MOST_STEPS, 100 * len(y))

    if len(y) <= ALL_AT_ONCE:
        K = similarity.against(X)(X)
        problem = K, K.diagonal().copy(), low, high, a, residual, tol
        steps = 0
        while steps < most_steps and (taken := compiled(smo)(*problem, STEPS_A_ROUND)):
            steps += taken
    else:
        kind = Recomputed if similarity.is_cheap(X.shape[1]) else Remembered
        # A linear kernel is all matrix products, which BLAS shares out. The others use our threads.
        with nullcontext() if isinstance(similarity, Linear) else one_blas_thread():
            steps = _in_rounds(kind(similarity, X), low, high, a, residual, tol, most_steps)

    if not np.isfinite(residual).all():
        explain_non_finite(X=X)
    if steps >= most_steps:
        warnings.warn(STOPPED, ConvergenceWarning, stacklevel=3)
    return a, bias(a, residual, low, high)


def _in_rounds(
    rows: Recomputed | Remembered,
    low: Array,
    high: Array,
    a: Array,
    residual: Array,
    tol: float,
    most_steps: int,
) -> int:
    """What `smo` does, for any number of examples."""
    steps = 0
    chosen = np.zeros(0, np.intp)
    while steps < most_steps:
        wants_more = np.where(a < high, residual, -np.inf)
        wants_less = np.where(a > low, -residual, -np.inf)
        gap = wants_more.max() + wants_less.max()
        if not gap > tol:
            break
        on_the_margin = chosen[(a[chosen] > low[chosen]) & (a[chosen] < high[chosen])]
        chosen = _working_set(on_the_margin, wants_more, wants_less, rows.most)

        K = rows.among(chosen)
        new = a[chosen]
        bounds = low[chosen], high[chosen]
        goal = max(tol / 2, PROGRESS * gap)
        steps += compiled(smo)(
            K, K.diagonal().copy(), *bounds, new, residual[chosen], goal, STEPS_A_ROUND
        )

        change = new - a[chosen]
        if not change.any():  # rounding has swallowed every step
            return most_steps
        a[chosen] = new
        residual -= rows.scores(chosen[change != 0], change[change != 0])
    return steps


def _working_set(kept: Labels, wants_more: Array, wants_less: Array, most: int) -> Labels:
    """Those that are kept, and the examples that most want a higher or a lower score."""
    most_kept = min(MOST_KEPT, most // 2)
    if len(kept) > most_kept:
        kept = kept[:: len(kept) // most_kept + 1]
    count = min(max(NEWCOMERS, len(kept) // 4), most // 4)
    is_chosen = np.zeros(len(wants_more), bool)
    is_chosen[kept] = True
    for wants in wants_more, wants_less:
        # One that wants less than those on the margin is content, and its row is not worth making.
        content = wants[kept].min() if len(kept) else -np.inf
        wants[kept] = -np.inf
        worst = wants.argpartition(-count)[-count:]
        is_chosen[worst[wants[worst] >= content]] = True
    return is_chosen.nonzero()[0]
