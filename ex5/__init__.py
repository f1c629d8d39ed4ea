"""Exercise 5: bias, variance, and how to choose a model."""

from common.exports import export

__all__, __getattr__ = export(
    __name__,
    regression="linear_reg_cost_function train_linear_reg poly_features",
    curves="learning_curve random_learning_curve validation_curve",
    selection="split_rows misclassification_error select_model",
)
