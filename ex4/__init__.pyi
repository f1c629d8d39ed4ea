from .fast.checking import check_nn_gradients, compute_numerical_gradient
from .fast.network import (
    nn_cost_function,
    predict,
    rand_initialize_weights,
    reshape_weights,
    sigmoid_gradient,
    train_network,
    unroll,
)

__all__ = [
    "check_nn_gradients",
    "compute_numerical_gradient",
    "nn_cost_function",
    "predict",
    "rand_initialize_weights",
    "reshape_weights",
    "sigmoid_gradient",
    "train_network",
    "unroll",
]
