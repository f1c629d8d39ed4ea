"""The workbook's live experiment: a fit of any degree and λ, from any number of examples."""

from collections.abc import Mapping
from typing import Any

import numpy as np

import ex1
from common.lesson import Function, Load
from common.live import Choice, Control
from common.plots import draw, draw_errors, span
from common.style import BLUE, ORANGE, RED, two_panels
from ex5 import figures
from ex5.data.reservoir import prepare

LAMBDAS = 0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100
MOST_EXAMPLES = 100  # of a learner's own data; each move trains once for each


class Fit:
    alt = "A polynomial over the examples, beside its training and validation errors."

    def __init__(self, load: Load) -> None:
        self.x, self.y, self.xval, self.yval, *_ = load("ex5data1")
        most = min(len(self.y), MOST_EXAMPLES)
        self.controls: Mapping[str, Control] = {
            "p": Choice("Degree", range(1, 11), 8),
            "lam": Choice("λ", LAMBDAS, 1),
            "m": Choice("Examples", range(2, most + 1), most),
        }

        self.levels = figures.wider(self.x)
        self.figure, self.left, self.right = two_panels(
            ("The fit", figures.LEVEL, figures.OUTFLOW),
            ("Learning curve", figures.EXAMPLES, "Error"),
        )
        self.left.plot(self.xval, self.yval, ".", color="silver", label="Validation")
        limits: dict[str, Any] = {"xlim": self.levels[[0, -1]], "ylim": span(self.y, 0.7)}
        draw(self.left, {"h(x)": ([], [])}, {"Training": ([], [])}, legend="upper left", **limits)
        limits = {"xlim": (0, most + 1), "ylim": (-0.1, figures.highest_error(self.y))}
        draw_errors(self.right, [], [], [], legend="upper right", yscale="symlog", **limits)
        self.right.locator_params("x", integer=True)

    def move(
        self,
        poly_features: Function,
        train_linear_reg: Function,
        learning_curve: Function,
        *,
        p: int,
        lam: float,
        m: int,
    ) -> str:
        # As in the assignment's learning curves, μ and σ are those of the whole training set.
        X = prepare(poly_features, self.x[:m], p, training=self.x)
        Xval = prepare(poly_features, self.xval, p, training=self.x)
        y = self.y[:m]
        theta = train_linear_reg(X, y, lam)
        error_train, error_val = learning_curve(X, y, Xval, self.yval, lam)
        # The curve ends at this very θ. Without a penalty, another might fit few examples as well.
        error_train[-1] = ex1.compute_cost(X, y, theta)
        error_val[-1] = ex1.compute_cost(Xval, self.yval, theta)

        self.left.plot(self.x[:m], y, "x", color=RED)
        h = prepare(poly_features, self.levels, p, training=self.x) @ theta
        self.left.plot(self.levels, h, color=BLUE)
        self.right.plot(np.arange(1, m + 1), error_train, "o-", color=BLUE, markersize=4)
        self.right.plot(np.arange(1, m + 1), error_val, "o--", color=ORANGE, markersize=4)
        return f"Training error {error_train[-1]:.2f}, validation error {error_val[-1]:,.2f}."


EXPERIMENTS = {"fit": Fit}
