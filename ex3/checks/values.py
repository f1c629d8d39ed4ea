"""What each value in exercise 3 is compared with."""

from typing import Any

from common.arrays import Array
from common.checking import OPTIMUM, Check, Checks, between
from common.lesson import Load


def a_little_higher(expected: Array, load: Load) -> tuple[Any, Any]:
    """For the sum of ten costs, each from an optimiser that may stop early."""
    return expected - 0.01, expected + 0.6


TRAINING = ["lr_cost_function", "one_vs_all"]

CHECKS: Checks = {
    "cost": {
        "J": Check("J_test", of=["lr_cost_function.J"], handout="2.534819"),
        "Gradient": Check(
            "grad_test",
            of=["lr_cost_function.grad"],
            handout="0.146561 -0.548558 0.724722 1.398003",
        ),
    },
    # A learner's own optimiser may rightly stop early, as the handout's does.
    "one-vs-all": {
        "The ten costs, summed": Check(
            "costs", of=TRAINING, tolerance=OPTIMUM, leeway=a_little_higher
        ),
        "Training accuracy (%)": Check(
            "accuracy",
            of=[*TRAINING, "predict_one_vs_all"],
            handout="94.9",
            why="The handout stops its optimiser after 50 iterations; ours goes on to the minimum.",
            leeway=between(90, 100),
        ),
    },
    "network": {"Training accuracy (%)": Check("network_accuracy", of=["predict"], handout="97.5")},
    # The lectures' experiments
    "regions": {
        "The three classifiers": Check("regions_theta", tolerance=OPTIMUM),
        "Training accuracy (%)": Check("regions_accuracy"),
    },
    "quadratic": {"Quadratic features": Check("quadratic")},
    "neuron": {"Activation": Check("neuron")},
    "layers": {"Weights in all": Check("weights")},
    "tiny-network": {"h": Check("tiny_h"), "Predicted label": Check("tiny_label")},
    "confusion": {"Counts": Check("confusion")},
    "logic": {"Outputs h": Check("gates")},
}
