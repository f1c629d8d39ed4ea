"""A network's cost and predictions, at any depth."""

from collections.abc import Sequence
from itertools import pairwise
from math import isfinite

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import (
    Array,
    Labels,
    as_array,
    as_count,
    as_examples,
    as_non_negative,
    as_vector,
    check_labels,
    explain_non_finite,
)
from common.fast.chunks import cost_in_chunks
from common.fast.compiler import compiled
from common.network import name_layers, predict_labels
from common.network import unroll as unroll  # ex4 exports it
from ex2 import sigmoid
from ex4 import solution
from ex4.fast.kernel import BLOCK, backpropagate

Hidden = int | Sequence[int]
Seed = np.random.Generator | int | None


def nn_cost_function(
    nn_params: ArrayLike,
    input_layer_size: int,
    hidden_layer_size: Hidden,
    num_labels: int,
    X: ArrayLike,
    y: ArrayLike,
    lam: float,
) -> tuple[float, Array]:
    """J and its gradient, which is unrolled like `nn_params`.

    X is m×n, with no column of ones, and y has m labels from 1 to K. With s hidden units,
    `nn_params` is an s×(n+1) and a K×(s+1) matrix, joined by `unroll`. For a deeper network, give
    `hidden_layer_size` as a list.

    >>> J, grad = nn_cost_function([0] * 7, 2, 1, 2, [[3, 4]], [1], lam=0)
    >>> round(J, 3), grad.shape
    (1.386, (7,))
    """
    X, y = as_examples(X, y)
    sizes = as_layer_sizes(input_layer_size, hidden_layer_size, num_labels)
    if X.shape[1] != sizes[0]:
        raise ValueError(
            f"X has {X.shape[1]} columns but input_layer_size is {sizes[0]}; "
            "expected them to match (X takes no column of ones here)"
        )
    check_labels(y, 1, sizes[-1])
    return _cost(as_params(nn_params, sizes), sizes, X, y, as_non_negative("lam", lam))


def predict(thetas: Sequence[ArrayLike], X: ArrayLike) -> Labels:
    """For each example, the label, 1..K, of the highest output of a network of any depth.

    `thetas` is a list as from `train_network`, and X is m×n, with no column of ones. The result has
    m integers.
    """
    return predict_labels(name_layers(thetas), X)


def sigmoid_gradient(z: ArrayLike) -> Array:
    """g′(z) = g(z)(1 − g(z)), for a number or for each entry of an array of any shape.

    >>> sigmoid_gradient([-1000, 0, 1000])
    array([0.  , 0.25, 0.  ])
    """
    g = sigmoid(-np.abs(as_array("z", z)))  # g′ is symmetric, and on this side 1 − g is accurate
    return g * (1 - g)


def rand_initialize_weights(l_in: int, l_out: int, rng: Seed = None) -> Array:
    """An l_out×(l_in+1) matrix, uniform on ±0.12. `rng` is a seed or a NumPy generator."""
    return solution.rand_initialize_weights(as_count("l_in", l_in), as_count("l_out", l_out), rng)


def reshape_weights(nn_params: ArrayLike, layer_sizes: Sequence[int]) -> list[Array]:
    """The Θ matrices that `unroll` joined. Sizes [400, 25, 10] give a 25×401 and a 10×26.

    >>> Theta1, Theta2 = reshape_weights([1, 3, 2, 4, 5, 6, 7], [1, 2, 1])
    >>> Theta1
    array([[1., 2.],
           [3., 4.]])
    """
    sizes = [as_count("each of layer_sizes", size) for size in layer_sizes]
    return solution.reshape_weights(as_params(nn_params, sizes).copy(), sizes)


def _cost(
    nn_params: Array, sizes: list[int], X: Array, y: Array, lam: float
) -> tuple[float, Array]:
    kernel = compiled(backpropagate)
    layout = np.array(sizes), np.array(_starts(sizes))
    buffer_shape = len(sizes) - 1, BLOCK * max(sizes[1:])

    def chunk_cost(X: Array, y: Array, nn_params: Array, lam: float, grad: Array) -> float:
        # A kernel cannot allocate memory, and each thread needs buffers of its own.
        buffers = np.empty(len(grad)), np.empty(buffer_shape), np.empty(buffer_shape)
        return kernel(X, y, nn_params, lam, grad, *layout, *buffers)

    J, grad = cost_in_chunks(chunk_cost, X, y, nn_params, lam)
    if not isfinite(J):
        explain_non_finite(X=X, nn_params=nn_params)
    return J, grad


def as_layer_sizes(inputs: int, hidden: Hidden, outputs: int) -> list[int]:
    middle = [hidden] if type(hidden) is int else np.ravel(hidden).tolist()
    return [
        as_count("input_layer_size", inputs),
        *(as_count("hidden_layer_size", size) for size in middle),
        as_count("num_labels", outputs),
    ]


def as_params(nn_params: ArrayLike, sizes: list[int]) -> Array:
    nn_params = as_vector("nn_params", nn_params)
    expected = _starts(sizes)[-1]
    if len(nn_params) != expected:
        raise ValueError(
            f"nn_params has {len(nn_params)} entries; "
            f"expected {expected} for a {'-'.join(map(str, sizes))} network"
        )
    return nn_params


def _starts(sizes: list[int]) -> list[int]:
    """Where each Θ begins in `nn_params`, and then where the last one ends."""
    starts = [0]
    for l_in, l_out in pairwise(sizes):
        starts.append(starts[-1] + (l_in + 1) * l_out)
    return starts
