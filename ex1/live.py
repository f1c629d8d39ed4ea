"""The workbook's live experiment: gradient descent from anywhere, at any rate."""

from collections.abc import Mapping

import numpy as np

import ex1
from common.arrays import add_bias
from common.lesson import Function, Load
from common.live import Choice, Control
from common.plots import span
from common.style import BLACK, BLUE, RED, two_panels
from ex1 import figures

RATES = 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.015, 0.02, 0.022, 0.024, 0.026, 0.03


class Descent:
    alt = "The fitted line over the cities, beside the path of θ across the contours of J."

    def __init__(self, load: Load) -> None:
        x, self.y = load("ex1data1")
        self.X = add_bias(x)
        self.ends = span(x)
        self.controls: Mapping[str, Control] = {
            "alpha": Choice("α", RATES, 0.01),
            "theta0": Choice("θ₀ at the start", range(-9, 10), 7),
            "theta1": Choice("θ₁ at the start", np.arange(-0.75, 4, 0.25).tolist(), -0.5),
            "num_iters": Choice("Steps", (1, 3, 10, 30, 100, 300, 1000, 1500, 3000), 1500),
        }

        self.figure, self.left, self.right = two_panels(
            ("The line", figures.POPULATION, figures.PROFIT), ("The path of θ", "θ₀", "θ₁")
        )
        self.left.plot(x, self.y, "x", color=RED)
        self.left.plot([], [], ":", color=BLACK, label="At the start")
        self.left.plot([], [], color=BLUE, label="At the end")
        self.left.set(xlim=self.ends, ylim=span(self.y))
        self.left.legend(loc="lower right", fontsize="small")
        figures.add_contours(self.right, figures.cost_grid(ex1.compute_cost, self.X, self.y))

    def move(
        self,
        gradient_descent: Function,
        *,
        alpha: float,
        theta0: float,
        theta1: float,
        num_iters: int,
    ) -> str:
        # Descent returns only its last θ, so stop it now and then to see where it has got to:
        # after each of the first steps, which are long, and then less and less often.
        stops = np.unique(np.r_[0 : min(num_iters, 20), np.geomspace(1, num_iters, 40).round()])
        path = [np.array([theta0, theta1], float)]
        for steps in np.diff(stops):
            theta, _ = gradient_descent(self.X, self.y, path[-1], alpha, int(steps))
            if not np.abs(theta).max() < 30:  # far beyond the picture
                break
            path.append(theta)

        self.left.plot(self.ends, add_bias(self.ends) @ path[0], ":", color=BLACK)
        self.left.plot(self.ends, add_bias(self.ends) @ path[-1], color=BLUE)
        self.right.plot(*np.transpose(path), ".-", color=BLACK, linewidth=0.5, markersize=5)
        self.right.plot(*path[-1], "x", color=RED, markersize=10, markeredgewidth=2)

        first_J, J = (ex1.compute_cost(self.X, self.y, each) for each in (path[0], path[-1]))
        if J > first_J or len(path) < len(stops):
            return f"With α = {alpha:g}, the steps overshoot more and more: descent diverges."
        theta0, theta1 = path[-1]
        return f"J falls from {first_J:.4g} to {J:.4g}, at θ = ({theta0:.3f}, {theta1:.3f})."


EXPERIMENTS = {"descent": Descent}
