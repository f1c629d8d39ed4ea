"""Exercise 4: training a neural network by backpropagation."""

from common.exports import export

__all__, __getattr__ = export(
    __name__,
    network="nn_cost_function sigmoid_gradient rand_initialize_weights train_network predict "
    "unroll reshape_weights",
    checking="check_nn_gradients compute_numerical_gradient",
)
