"""Exercise 1: linear regression, by gradient descent and by the normal equation."""

from common.exports import export

__all__, __getattr__ = export(
    __name__,
    solution="warm_up_exercise",
    linear="compute_cost gradient_descent squared_error",
    scaling="feature_normalize scale_by_range",
    least_squares="normal_eqn",
)
