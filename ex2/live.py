"""The workbook's live experiment: a boundary of any degree and λ, from any number of chips."""

from collections.abc import Mapping

import numpy as np

import ex2
from common.lesson import Function, Load
from common.live import Choice, Control
from common.plots import draw_classes, grid, span
from common.style import BLUE, ORANGE, two_panels
from ex2 import figures

LAMBDAS = 0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100


class Boundary:
    alt = "The boundary over the training chips, beside its errors on them and on held-out chips."

    def __init__(self, load: Load) -> None:
        self.tests, self.y = load("ex2data2")
        order = np.random.default_rng(0).permutation(len(self.y))
        self.held_out, self.training = np.split(order, [len(order) * 3 // 10])
        sizes = np.unique(np.linspace(2, len(self.training), 17).astype(int)).tolist()
        self.controls: Mapping[str, Control] = {
            "degree": Choice("Degree", range(1, 9), 6),
            "lam": Choice("λ", LAMBDAS, 1),
            "m": Choice("Examples", sizes, sizes[-1]),
        }

        self.u, self.v = span(self.tests[:, 0], 0.2, 100), span(self.tests[:, 1], 0.2, 100)
        self.figure, self.left, self.right = two_panels(
            ("The boundary (shaded: accept)", *figures.CHIPS[:2]),
            ("Chips on the wrong side", "", "Error (%)"),
        )
        self.left.set(xlim=self.u[[0, -1]], ylim=self.v[[0, -1]])
        self.left.plot(*self.tests[self.held_out].T, ".", color="silver", label="Held out")
        draw_classes(self.left, self.tests[:0], self.y[:0], figures.CHIP_CLASSES)  # for the legend
        self.left.legend(loc="upper center", ncols=3, fontsize="small", columnspacing=0.5)
        self.right.set(xlim=(-0.7, 1.7), ylim=(0, 100))
        self.right.set_xticks([0, 1], ["Training", "Validation (held out)"])

    def move(self, cost_function_reg: Function, *, degree: int, lam: float, m: int) -> str:
        features = ex2.map_feature(self.tests[:, 0], self.tests[:, 1], degree)
        rows = self.training[:m]
        X, y = features[rows], self.y[rows]
        best = ex2.fit_logistic(X, y, lam, cost=lambda theta: cost_function_reg(theta, X, y, lam))
        is_wrong = (features @ best.theta >= 0) != self.y
        errors = 100 * is_wrong[rows].mean(), 100 * is_wrong[self.held_out].mean()

        x1, x2 = grid(self.u, self.v).T
        scores = ex2.map_feature(x1, x2, degree) @ best.theta
        figures.add_boundary(self.left, self.u, self.v, scores)
        draw_classes(self.left, self.tests[rows], y, figures.CHIP_CLASSES)
        self.right.bar([0, 1], errors, width=0.6, color=[BLUE, ORANGE])
        said = "Training error {:.1f}%, validation error {:.1f}%.".format(*errors)
        return said if best.converged else f"{said} Training ended without a minimum of J."


EXPERIMENTS = {"boundary": Boundary}
