"""Exercise 3: many classes, by one-vs-all and by a trained network."""

from common.exports import export

__all__, __getattr__ = export(
    __name__,
    multiclass="lr_cost_function one_vs_all predict_one_vs_all",
    network="predict feed_forward",
)
