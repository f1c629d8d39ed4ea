from .fast.logistic import cost_function, cost_function_reg, map_feature, predict, sigmoid
from .fast.training import fit_logistic, train_logistic

__all__ = [
    "cost_function",
    "cost_function_reg",
    "fit_logistic",
    "map_feature",
    "predict",
    "sigmoid",
    "train_logistic",
]
