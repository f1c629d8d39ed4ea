"""Train a network of any depth."""

import warnings
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import sqrt

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_array, eye_array
from scipy.special import entr

from common.arrays import Array, as_count, as_examples, as_non_negative, check_finite, check_labels
from common.errors import ConvergenceWarning
from common.network import unroll
from common.optimize import minimize_cost
from ex4.fast.network import (
    Hidden,
    Seed,
    as_layer_sizes,
    as_params,
    nn_cost_function,
    reshape_weights,
)


def train_network(
    X: ArrayLike,
    y: ArrayLike,
    hidden_layer_size: Hidden,
    num_labels: int,
    lam: float,
    max_iter: int = 200,
    rng: Seed = None,
    *,
    initial_thetas: Sequence[ArrayLike] | None = None,
    cost: Callable[..., tuple[float, Array]] = nn_cost_function,
) -> list[Array]:
    """The Θ matrices after `max_iter` iterations. With s hidden units: s×(n+1) and K×(s+1).

    X is m×n, with no column of ones, and y has m labels from 1 to K = `num_labels`. For a deeper
    network, give `hidden_layer_size` as a list.

    Training starts from `initial_thetas`, or else from random weights that suit the layers' sizes,
    for which `rng` is a seed. `cost` may be your own version of `nn_cost_function`, to train
    through. A network that ends no better than a constant prediction raises a ConvergenceWarning.

    >>> XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [1, 2, 2, 1]
    >>> [Theta.shape for Theta in train_network(*XOR, 5, num_labels=2, lam=0, rng=0)]
    [(5, 3), (2, 6)]
    """
    X, y = as_examples(X, y)
    sizes = as_layer_sizes(X.shape[1], hidden_layer_size, num_labels)
    lam = as_non_negative("lam", lam)
    max_iter = as_count("max_iter", max_iter)
    check_labels(y, 1, sizes[-1])
    check_finite(X=X)
    if initial_thetas is None:
        initial_thetas = _random_start(sizes, rng)
    X = np.ascontiguousarray(X)  # rows are quicker to read, which repays one copy
    start = as_params(unroll(initial_thetas), sizes)
    problem = sizes[0], hidden_layer_size, sizes[-1], X, y, lam
    basis = _centring_basis(X, sizes)
    best = minimize_cost(lambda w: cost(w, *problem), start, max_iter, basis=basis, memory=5)
    if _learned_nothing(best.theta, sizes, X, y):
        message = (
            "the trained network does no better than a constant prediction that ignores X. Try "
            "scaled features, a smaller lam, more iterations, fewer layers or another start."
        )
        warnings.warn(message, ConvergenceWarning, stacklevel=2)
    return reshape_weights(best.theta, sizes)


def _centring_basis(X: Array, sizes: list[int]) -> csr_array:
    """Mean normalisation for every layer. On the digits it saves over half of the iterations.

    When a weight moves, its unit's bias moves the other way, so that z stays as it was for an
    average input. J is the same function as before; only the optimiser's directions change.
    """
    count = sum((l_in + 1) * l_out for l_in, l_out in pairwise(sizes))
    places = reshape_weights(np.arange(count), sizes)  # where each weight is, once unrolled
    means = [X.mean(axis=0), *(np.full(size, 0.5) for size in sizes[1:-1])]  # a sigmoid's is ½
    biases, weights, shifts = [], [], []
    for place, mean in zip(places, means, strict=True):
        biases.append(np.repeat(place[:, 0], len(mean)))
        weights.append(place[:, 1:].ravel())
        shifts.append(np.tile(-mean, len(place)))
    rows_and_columns = np.array([np.concatenate(biases), np.concatenate(weights)], int)
    shift = csr_array((np.concatenate(shifts), rows_and_columns), shape=(count, count))
    return eye_array(count, format="csr") + shift


def _random_start(sizes: list[int], rng: Seed) -> list[Array]:
    """Weights that carry the differences between examples through any number of layers."""
    rng = np.random.default_rng(rng)
    thetas = []
    for l, (l_in, l_out) in enumerate(pairwise(sizes)):
        epsilon = sqrt(6) / sqrt(l_in + l_out)  # the course's rule, which is 0.12 for 400 and 25
        Theta = rng.uniform(-epsilon, epsilon, (l_out, l_in + 1))
        if l > 0:
            # This layer's inputs are sigmoids, and near 0, g(z) ≈ 1/2 + z/4.
            Theta *= 4  # undo the 1/4, or the signal would fade with every layer
            Theta[:, 0] = -Theta[:, 1:].sum(axis=1) / 2  # cancel the 1/2, so that z stays near 0
        thetas.append(Theta)
    return thetas


def _learned_nothing(nn_params: Array, sizes: list[int], X: Array, y: Array) -> bool:
    """Whether J, without the penalty, is as high as if each output were its label's share of y."""
    share = np.bincount(y.astype(int)) / len(y)
    constant_J = np.sum(entr(share) + entr(1 - share))  # entr(p) is −p·ln p
    J, _ = nn_cost_function(nn_params, sizes[0], sizes[1:-1], sizes[-1], X, y, 0)
    return bool(J > 0.999 * constant_J > 0)  # with only one label there is nothing to learn
