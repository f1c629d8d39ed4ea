from .fast.linear import compute_cost, gradient_descent, squared_error
from .fast.normal_equation import normal_eqn
from .fast.scaling import feature_normalize, scale_by_range
from .solution import warm_up_exercise

__all__ = [
    "compute_cost",
    "feature_normalize",
    "gradient_descent",
    "normal_eqn",
    "scale_by_range",
    "squared_error",
    "warm_up_exercise",
]
