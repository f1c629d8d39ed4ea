"""Backpropagation as the lectures give it, one example at a time. Numba compiles the loops."""

import numpy as np
from numba import njit

from common.arrays import Array
from ex2.loops import log_loss

# Where the pages send a reader who wants the version that mlclass itself runs
TUNED = "ex4/fast/kernel.py"


def nn_cost_function(
    nn_params: Array,
    input_layer_size: int,
    hidden_layer_size: int,
    num_labels: int,
    X: Array,
    y: Array,
    lam: float,
) -> tuple[float, Array]:
    # Only the loops need compiling, so the reshaping stays in NumPy.
    cut = hidden_layer_size * (input_layer_size + 1)
    Theta1 = nn_params[:cut].reshape(hidden_layer_size, input_layer_size + 1, order="F")
    Theta2 = nn_params[cut:].reshape(num_labels, hidden_layer_size + 1, order="F")
    m = len(y)
    A1 = np.column_stack([np.ones(m), X])
    Delta1, Delta2 = np.zeros(Theta1.shape), np.zeros(Theta2.shape)
    total = backpropagate(Theta1, Theta2, A1, y, Delta1, Delta2)

    # The penalty leaves out the first columns
    total += lam / 2 * (np.sum(Theta1[:, 1:] ** 2) + np.sum(Theta2[:, 1:] ** 2))
    Delta1[:, 1:] += lam * Theta1[:, 1:]
    Delta2[:, 1:] += lam * Theta2[:, 1:]
    return total / m, np.concatenate([Delta1.ravel(order="F"), Delta2.ravel(order="F")]) / m


@njit
def backpropagate(
    Theta1: Array, Theta2: Array, A1: Array, y: Array, Delta1: Array, Delta2: Array
) -> float:
    """Add each example's gradient to Delta1 and Delta2, and return the sum of their costs."""
    hidden, inputs = Theta1.shape
    num_labels = len(Theta2)
    a2 = np.ones(hidden + 1)  # entry 0 is the bias unit, and stays 1
    delta3 = np.zeros(num_labels)
    total = 0.0
    for i in range(len(y)):
        # Forward to the hidden layer
        for j in range(hidden):
            z = 0.0
            for p in range(inputs):
                z += Theta1[j, p] * A1[i, p]
            a2[j + 1] = 1 / (1 + np.exp(-z))

        # Forward to the outputs, and their errors
        for k in range(num_labels):
            z = 0.0
            for j in range(hidden + 1):
                z += Theta2[k, j] * a2[j]
            target = 1.0 if y[i] == k + 1 else 0.0
            total += log_loss(z, target)
            delta3[k] = 1 / (1 + np.exp(-z)) - target
            for j in range(hidden + 1):
                Delta2[k, j] += delta3[k] * a2[j]

        # Backward to the hidden layer; no error goes to the bias unit
        for j in range(hidden):
            delta2 = 0.0
            for k in range(num_labels):
                delta2 += Theta2[k, j + 1] * delta3[k]
            delta2 *= a2[j + 1] * (1 - a2[j + 1])  # g'(z)
            for p in range(inputs):
                Delta1[j, p] += delta2 * A1[i, p]
    return total
