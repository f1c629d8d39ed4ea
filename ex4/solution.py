"""Exercise 4 in plain NumPy, line for line with the Octave in octave/."""

from itertools import pairwise

import numpy as np

from common.arrays import Array, add_bias
from ex2.solution import log_loss, sigmoid


def sigmoid_gradient(z: Array) -> Array:
    g = sigmoid(z)
    return g * (1 - g)


def rand_initialize_weights(
    l_in: int, l_out: int, rng: np.random.Generator | int | None = None
) -> Array:
    epsilon = 0.12
    return np.random.default_rng(rng).uniform(-epsilon, epsilon, (l_out, l_in + 1))


def nn_cost_function(
    nn_params: Array,
    input_layer_size: int,
    hidden_layer_size: int | list[int],
    num_labels: int,
    X: Array,
    y: Array,
    lam: float,
) -> tuple[float, Array]:
    sizes = [input_layer_size, *np.ravel(hidden_layer_size), num_labels]
    Theta = reshape_weights(nn_params, sizes)
    m, L = len(y), len(Theta)
    Y = y[:, None] == np.arange(1, num_labels + 1)

    a, z = [X], [X]  # forward, keeping every layer
    for l in range(L):
        a[l] = add_bias(a[l])
        z.append(a[l] @ Theta[l].T)
        a.append(sigmoid(z[l + 1]))
    J = np.sum(log_loss(z[L], Y)) / m

    delta = a[L] - Y  # backward
    grad = np.zeros(0)
    for l in reversed(range(L)):
        weights = Theta[l][:, 1:]  # without the bias column
        J += lam / (2 * m) * np.sum(weights**2)
        D = delta.T @ a[l] / m
        D[:, 1:] += lam / m * weights
        grad = np.concatenate([D.ravel(order="F"), grad])
        if l > 0:
            delta = delta @ weights * sigmoid_gradient(z[l])
    return J, grad


def reshape_weights(nn_params: Array, sizes: list[int]) -> list[Array]:
    Theta = []
    for l_in, l_out in pairwise(sizes):
        count = l_out * (l_in + 1)
        # Octave fills a matrix column by column.
        Theta.append(nn_params[:count].reshape(l_out, l_in + 1, order="F"))
        nn_params = nn_params[count:]
    return Theta
