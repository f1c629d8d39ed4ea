from .fast.curves import learning_curve, random_learning_curve, validation_curve
from .fast.regression import linear_reg_cost_function, poly_features, train_linear_reg
from .fast.selection import misclassification_error, select_model, split_rows

__all__ = [
    "learning_curve",
    "linear_reg_cost_function",
    "misclassification_error",
    "poly_features",
    "random_learning_curve",
    "select_model",
    "split_rows",
    "train_linear_reg",
    "validation_curve",
]
