"""Exercise 4 in plain NumPy, line for line with the Octave in octave/."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from common.arrays import Array, Labels
from ex2.solution import sigmoid

NetworkCost = Callable[..., tuple[float, Array]]  # takes nn_cost_function's arguments


def nn_cost_function(
    nn_params: Array,
    input_layer_size: int,
    hidden_layer_size: int,
    num_labels: int,
    X: Array,
    y: Array,
    lam: float,
) -> tuple[float, Array]:
    # Octave fills a matrix column by column.
    cut = hidden_layer_size * (input_layer_size + 1)
    Theta1 = nn_params[:cut].reshape(hidden_layer_size, input_layer_size + 1, order="F")
    Theta2 = nn_params[cut:].reshape(num_labels, hidden_layer_size + 1, order="F")
    m = len(y)
    Y = y[:, None] == np.arange(1, num_labels + 1)

    # Forward, with an example in each row
    a1 = np.column_stack([np.ones(m), X])
    z2 = a1 @ Theta1.T
    a2 = np.column_stack([np.ones(m), sigmoid(z2)])
    z3 = a2 @ Theta2.T
    h = sigmoid(z3)

    # log(h) and log(1 - h), from z: h itself
    # rounds to exactly 1 when z is large.
    log_h = np.minimum(z3, 0) - np.log1p(np.exp(-np.abs(z3)))
    log_not_h = log_h - z3
    J = -np.sum(Y * log_h + (1 - Y) * log_not_h) / m

    # Backward; no error goes to a bias unit
    delta3 = h - Y
    delta2 = delta3 @ Theta2[:, 1:] * sigmoid_gradient(z2)
    Theta1_grad = delta2.T @ a1 / m
    Theta2_grad = delta3.T @ a2 / m

    # The penalty leaves out the first columns
    J += lam / (2 * m) * np.sum(Theta1[:, 1:] ** 2)
    J += lam / (2 * m) * np.sum(Theta2[:, 1:] ** 2)
    Theta1_grad[:, 1:] += lam / m * Theta1[:, 1:]
    Theta2_grad[:, 1:] += lam / m * Theta2[:, 1:]
    grad = np.concatenate([Theta1_grad.ravel(order="F"), Theta2_grad.ravel(order="F")])
    return J, grad


def sigmoid_gradient(z: Array) -> Array:
    a = sigmoid(z)
    return a * (1 - a)


def rand_initialize_weights(
    l_in: int, l_out: int, rng: np.random.Generator | int | None = None
) -> Array:
    epsilon = 0.12
    return np.random.default_rng(rng).uniform(-epsilon, epsilon, (l_out, l_in + 1))


def compute_numerical_gradient(J: Callable[[Array], float], theta: Array) -> Array:
    epsilon = 1e-4
    slopes = np.zeros(len(theta))
    for j in range(len(theta)):
        nudge = np.zeros(len(theta))
        nudge[j] = epsilon
        slopes[j] = (J(theta + nudge) - J(theta - nudge)) / (2 * epsilon)
    return slopes


def check_nn_gradients(lam: float = 0.0, cost: NetworkCost | None = None) -> float:
    # Compare a gradient with the slopes of its cost. Right is below 1e-9.
    numeric, analytic = both_gradients(lam, cost or nn_cost_function)
    return float(np.linalg.norm(numeric - analytic) / np.linalg.norm(numeric + analytic))


def both_gradients(lam: float, cost: NetworkCost) -> tuple[Array, Array]:
    nn_params, *problem = small_network()
    numeric = compute_numerical_gradient(lambda params: cost(params, *problem, lam)[0], nn_params)
    return numeric, cost(nn_params, *problem, lam)[1]


def small_network() -> tuple[Array, int, int, int, Array, Labels]:
    # A 3-5-3 network and five examples, as nn_cost_function's arguments up to lam.
    Theta1, Theta2 = debug_initialize_weights(5, 3), debug_initialize_weights(3, 5)
    nn_params = np.concatenate([Theta1.ravel(order="F"), Theta2.ravel(order="F")])
    return nn_params, 3, 5, 3, debug_initialize_weights(5, 2), 1 + np.arange(1, 6) % 3


def debug_initialize_weights(fan_out: int, fan_in: int) -> Array:
    # Weights that look random but are the same in any language.
    count = fan_out * (fan_in + 1)
    return np.sin(np.arange(1, count + 1)).reshape(fan_out, fan_in + 1, order="F") / 10


def deep_cost_function(
    nn_params: Array,
    input_layer_size: int,
    hidden_layer_size: int | list[int],
    num_labels: int,
    X: Array,
    y: Array,
    lam: float,
) -> tuple[float, Array]:
    # The same steps, for any number of hidden layers.
    sizes = [input_layer_size, *np.ravel(hidden_layer_size), num_labels]
    Theta = reshape_weights(nn_params, sizes)
    m, L = len(y), len(Theta)
    Y = y[:, None] == np.arange(1, num_labels + 1)

    a, z = [X], [X]  # forward, keeping every layer
    for l in range(L):
        a[l] = np.column_stack([np.ones(m), a[l]])
        z.append(a[l] @ Theta[l].T)
        a.append(sigmoid(z[l + 1]))
    log_h = np.minimum(z[L], 0) - np.log1p(np.exp(-np.abs(z[L])))
    J = -np.sum(Y * log_h + (1 - Y) * (log_h - z[L])) / m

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
