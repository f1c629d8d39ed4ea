"""The rated entries of Y as a list, and the cost that they give."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from common.arrays import Array, Labels
from common.fast.compiler import compiled
from ex8.fast.kernel import GROUP, flag_ones, list_places, rated_cost

Shares = Callable[[Array, Array, Array], list[tuple[float, Array]]]  # each chunk's Rated.cost


class Rated(NamedTuple):
    """The ratings of some neighbouring films."""

    rows: slice
    starts: Labels  # where each film's ratings begin, and where the last one's end
    places: NDArray[np.uintp]  # counted row by row, from the first of these films
    y: Array
    is_sound: bool  # whether R held only 0 and 1

    def cost(self, X: Array, Theta: Array, X_grad: Array) -> tuple[float, Array]:
        """Their share of J and of Θ's gradient. That of X's is added to their rows of X_grad."""
        Theta_grad = np.zeros(Theta.shape)
        arrays = X[self.rows], Theta, X_grad[self.rows], Theta_grad
        return compiled(rated_cost)(self.starts, self.places, self.y, *arrays), Theta_grad

    def part(self, rows: slice, num_users: int) -> "Rated":
        """Those of some of the films, when these are the ratings of all."""
        starts = self.starts[rows.start : rows.stop + 1]
        own = slice(starts[0], starts[-1])
        places = self.places[own] - np.uintp(rows.start * num_users)
        return Rated(rows, starts - starts[0], places, self.y[own], self.is_sound)


def list_rated(Y: np.ndarray, R: np.ndarray, rows: slice) -> Rated:
    """Y and R may be of any type of number. Only the rated entries are turned into floats."""
    R = R[rows]
    flags = np.empty(R.size + -R.size % GROUP, np.uint8)  # a whole number of groups
    flags[R.size :] = 0
    is_sound = _flag_ones(R, flags[: R.size])
    count = np.count_nonzero(flags)

    busy, places = np.empty((2, count + 1), np.uintp)
    compiled(list_places)(flags, flags.view(np.intp), busy, places)
    found = places[:count].view(np.intp)
    starts = np.searchsorted(found, np.arange(len(R) + 1) * R.shape[1])
    y = _entries(Y[rows], found).astype(float, copy=False)
    return Rated(rows, starts, places[:count], y, is_sound)


def _flag_ones(R: np.ndarray, flags: NDArray[np.uint8]) -> bool:
    """Flag each 1, and say whether all the other entries are 0."""
    if R.itemsize == GROUP and R.flags.c_contiguous and R.flags.aligned:  # in a single pass
        one = np.ones(1, R.dtype).view(np.intp).item()
        if compiled(flag_ones)(R.ravel().view(np.intp), one, flags):
            return True  # otherwise look again, as −0 is sound but has other bits than 0
    np.equal(R, R.dtype.type(1), out=flags.view(bool).reshape(R.shape))
    return np.count_nonzero(flags) == np.count_nonzero(R)


def _entries(A: np.ndarray, places: Labels) -> np.ndarray:
    if A.flags.c_contiguous:
        return A.take(places)
    rows = places // A.shape[1]  # `take` would first copy all of A
    return A[rows, places - rows * A.shape[1]]


def penalised_cost(weights: Array, cut: int, lam: float, shares: Shares) -> tuple[float, Array]:
    """J and its gradient, for `weights` that hold the `cut` rows of X and then the rows of Θ."""
    grad = lam * weights
    # BLAS's dot product would wake its threads, which then spin on the cores that we need.
    J = float(np.einsum("ij,ij", grad, weights)) / 2
    for share, Theta_grad in shares(weights[:cut], weights[cut:], grad[:cut]):
        J += share
        grad[cut:] += Theta_grad
    return J, grad
