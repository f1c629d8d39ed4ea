from .fast.multiclass import lr_cost_function, one_vs_all, predict_one_vs_all
from .fast.network import feed_forward, predict

__all__ = ["feed_forward", "lr_cost_function", "one_vs_all", "predict", "predict_one_vs_all"]
