"""What each value in exercise 8 is compared with."""

from typing import Any

import numpy as np

import ex8
from common.arrays import Array
from common.checking import Check, Checks, Leeway, between, give_or_take, times
from common.lesson import Load
from ex8.fast.threshold import f1_scores

FIT = ["estimate_gaussian"]
SEARCH = ["select_threshold"]
COST = "cofi_cost_func"


def as_good(name: str, counted: bool = False) -> Leeway:
    """For an ε whose F1 is no worse than ours, or for the training examples that it flags."""

    def leeway(expected: Array, load: Load) -> tuple[Any, Any]:
        X, Xval, yval = load(name)
        model = ex8.estimate_gaussian(X)
        p, pval = (ex8.multivariate_gaussian(each, *model) for each in (X, Xval))
        levels = np.unique(pval)
        gaps = np.flatnonzero(
            f1_scores(yval, pval, levels[1:]) >= ex8.select_threshold(yval, pval)[1]
        )
        low, high = 0.999 * levels[gaps[0]], 1.001 * levels[gaps[-1] + 1]
        return (np.sum(p < low), np.sum(p < high)) if counted else (low, high)

    return leeway


def detection(name: str, key: str, epsilon: str, F1: str, flagged: str) -> dict[str, Check]:
    return {
        "Best ε": Check(
            f"epsilon_{key}", of=SEARCH, using=FIT, handout=epsilon, leeway=as_good(name), floor=0
        ),
        "Best F1": Check(
            f"F1_{key}", of=SEARCH, using=FIT, handout=F1, leeway=lambda F1, load: (F1 - 1e-4, 1)
        ),
        "Flagged in the training set": Check(
            f"flagged_{key}",
            of=SEARCH,
            using=FIT,
            handout=flagged,
            leeway=as_good(name, counted=True),
        ),
    }


GRADIENT_CHECK = Check(of=[COST], bounds=(0, 1e-9), leeway=between(0, 1e-6))

CHECKS: Checks = {
    "fit": {
        "μ": Check("mu", of=["estimate_gaussian.mu"]),
        "σ²": Check("sigma2", of=["estimate_gaussian.sigma2"]),
    },
    "density": {"Highest density": Check("highest_p", of=FIT, floor=0)},
    "threshold": detection("ex8data1", "1", "8.99e-05", "0.875000", ""),
    "many-features": detection("ex8data2", "2", "1.38e-18", "0.615385", "117"),
    "ratings": {"Size": Check("size"), "The first film's mean": Check("first_mean")},
    "cost": {"J": Check("J_supplied", of=[f"{COST}.J"], handout="22.22 31.34")},
    "gradient-check": {
        "Gradient, λ = 0": Check("check_grad_0", of=[f"{COST}.grad"]),
        "Relative difference, λ = 0": GRADIENT_CHECK,
        "Gradient, λ = 1.5": Check("check_grad_15", of=[f"{COST}.grad"]),
        "Relative difference, λ = 1.5": GRADIENT_CHECK,
    },
    "train": {
        "J": [
            Check(
                "trained_J",
                of=[COST],
                bounds=(38900, 39000),
                live_only=True,
                leeway=times(0.99, 1.01),
            ),
            Check("own_J", tolerance=0.01, live_only=True, title="J, against Octave's training"),
        ],
        "Highest prediction": Check(
            "highest_prediction",
            of=[COST],
            handout="9.0",
            why="The handout's older program trained on Y itself, and yet added the means back.",
            bounds=(4.99, 5.01),
            live_only=True,
            leeway=give_or_take(0.1),
        ),
    },
    # The lectures' experiments
    "bell": {"Latencies within 2σ of μ (%)": Check("within")},
    "skewed": {"Accuracy (%)": Check("lazy_accuracy"), "F1": Check("lazy_F1")},
    "underflow": {
        "Highest ln p": Check("highest_log"),
        "Densities that round to 0 (%)": Check("lost"),
        "Best ln ε": Check("log_epsilon"),
        "Its F1": Check("log_F1"),
    },
    "transform": {"Normal examples beyond 4σ": Check("beyond")},
    "covariance": {"Normal servers that look odder": Check("odder")},
    "newcomer": {"Their stars for the first film": Check("newcomer")},
    "held-out": {
        "Error of the films' means": Check("means_error", live_only=True),
        "Training error": Check("train_error", live_only=True),
        "Held-out error": Check("held_error", live_only=True),
    },
}
