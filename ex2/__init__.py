"""Exercise 2: logistic regression, with and without regularisation."""

from common.exports import export

__all__, __getattr__ = export(
    __name__,
    logistic="sigmoid cost_function cost_function_reg predict map_feature",
    training="train_logistic fit_logistic",
)
