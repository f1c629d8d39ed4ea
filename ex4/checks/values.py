"""What each value in exercise 4 is compared with."""

from typing import Any

from common.arrays import Array
from common.checking import OPTIMUM, Check, Checks, between, times
from common.lesson import Load


def another_start(expected: Array, load: Load) -> tuple[Any, Any]:
    """For an accuracy. The less a network has trained, the more its random start matters."""
    slack = 3 + (100 - expected) / 2
    return expected - slack, expected + slack


J = ["nn_cost_function.J"]
GRAD = ["nn_cost_function.grad"]
TRAINING = ["nn_cost_function", "rand_initialize_weights"]
# With an ε in its logarithms, the slopes of J differ a little from the gradient.
GRADIENT_CHECK = Check(of=["nn_cost_function"], bounds=(0, 1e-9), leeway=between(0, 1e-3))

CHECKS: Checks = {
    "cost": {"J": Check("J_supplied", of=J, handout="0.287629 0.383770 0.576051")},
    "sigmoid-gradient": {"g′(z)": Check("slopes", of=["sigmoid_gradient"])},
    "gradient-check": {
        "J, λ = 0": Check("check_J_0", of=J),
        "Gradient, λ = 0": Check("check_grad_0", of=GRAD),
        "Relative difference, λ = 0": GRADIENT_CHECK,
        "J, λ = 3": Check("check_J_3", of=J),
        "Gradient, λ = 3": Check("check_grad_3", of=GRAD),
        "Relative difference, λ = 3": GRADIENT_CHECK,
    },
    "train": {
        "J": [
            Check(
                "trained_J", of=TRAINING, bounds=(0.3, 0.33), live_only=True, leeway=times(0.8, 1.2)
            ),
            Check("own_J", tolerance=0.05, live_only=True, title="J, against Octave's training"),
        ],
        "Training accuracy (%)": Check(
            "trained_accuracy",
            of=TRAINING,
            handout="95.3",
            why="The handout stops after 50 iterations of its optimiser; ours runs 200.",
            bounds=(99, 100),
            live_only=True,
            leeway=another_start,
        ),
    },
    "vary": {
        "Accuracy (%)": Check("varied_accuracy", of=TRAINING, live_only=True, leeway=another_start)
    },
    # The lectures' experiments
    "tiny-cost": {"J": Check("tiny_J")},
    "tiny-backward": {
        "δ⁽³⁾": Check("tiny_delta3"),
        "δ⁽²⁾": Check("tiny_delta2"),
        "Gradient": Check("tiny_grad"),
    },
    "numerical-slope": {"Measured slope": Check("measured")},
    "unrolling": {
        "Length": Check("unrolled_length"),
        "Unrolled": Check("unrolled_entries"),
        "Θ⁽²⁾, reshaped": Check("reshaped"),
    },
    "symmetry": {"Accuracy (%)": Check("symmetry_accuracy", live_only=True)},
    "planted-bug": {
        "Relative difference, right code": Check(bounds=(0, 1e-9)),
        "Relative difference, with the bug": Check("bug_difference", tolerance=OPTIMUM),
        "Entries that differ": Check("bug_entries"),
    },
    "deeper": {
        "J of 400-25-25-10": Check("deep_J", live_only=True),
        "Training accuracy (%)": Check("deep_accuracy", bounds=(97, 100), live_only=True),
    },
    "held-out": {
        "Training accuracy (%)": Check("seen_accuracy", live_only=True),
        "Held-out accuracy (%)": Check("held_accuracy", live_only=True),
    },
}
