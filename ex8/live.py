"""The workbook's live experiments: a threshold to move, and films to rate."""

from collections.abc import Mapping

import numpy as np

import ex8
from common.arrays import Array
from common.errors import InputError
from common.lesson import Function, Load
from common.live import Choice, Control, Ratings
from common.optimize import minimize_cost
from common.style import BLACK, GREEN, new_figure
from ex8 import figures
from ex8.fast.cost import unroll
from ex8.fast.recommender import best_rows

PLACES = 10


class Threshold:
    alt = "The validation servers, the contour on which p equals ε, and a ring round those outside."

    def __init__(self, load: Load) -> None:
        self.X, self.Xval, self.yval = load("ex8data1")
        epsilons = [float(f"{digit}e{power}") for power in range(-12, -1) for digit in (1, 3)]
        self.controls: Mapping[str, Control] = {"epsilon": Choice("ε", epsilons, 0.01)}
        self.figure, self.axes = new_figure(
            "The validation set", figures.LATENCY, figures.THROUGHPUT
        )
        self.grid = figures.draw_readings(self.axes, self.Xval)
        self.axes.plot(*self.Xval[self.yval == 1].T, "s", color=BLACK, ms=5, label="Failing")
        figures.ring(self.axes, self.Xval[:0], label="Flagged")
        self.axes.legend(loc="upper right", fontsize="small")

    def move(self, estimate_gaussian: Function, *, epsilon: float) -> str:
        mu, sigma2 = estimate_gaussian(self.X)
        flagged = ex8.multivariate_gaussian(self.Xval, mu, sigma2) < epsilon
        figures.contours(self.axes, *self.grid, mu, sigma2, np.log([epsilon]), GREEN)
        figures.ring(self.axes, self.Xval[flagged])
        caught = np.sum(flagged & (self.yval == 1))
        return (
            f"Caught: {caught} of {self.yval.sum()}. False alarms: {flagged.sum() - caught}. "
            f"F1 is {ex8.f1_score(self.yval, flagged):.2f}."
        )


class Films:
    alt = "The ten films that you should like best, each on a bar as long as its predicted stars."

    def __init__(self, load: Load) -> None:
        (self.titles,) = load("movie_ids")
        # One more user hardly changes the films' features, so they are learnt only once.
        self.model = ex8.train_recommender(*load("ex8_movies"))
        best_known = int(self.model.counts.argmax())
        self.controls: Mapping[str, Control] = {
            "stars": Ratings("Your ratings", self.titles, {best_known: 5}),
            "lam": Choice("λ", (0.1, 0.3, 1, 3, 10, 30), 3),
            "least_ratings": Choice("Least ratings", (1, 2, 5, 10, 20, 50, 100), 20),
        }
        self.figure, self.axes = figures.empty_list("Films for you", PLACES)

    def move(
        self, cofi_cost_func: Function, *, stars: Mapping[int, int], lam: float, least_ratings: int
    ) -> str:
        model = self.model
        rated = np.array([*stars], dtype=int)
        above_mean = np.array([*stars.values()]) - model.Ymean[rated]
        theta = tastes(cofi_cost_func, model.X[rated], above_mean, lam)
        predictions = model.X @ theta + model.Ymean
        rows = best_rows(model, predictions, rated, PLACES, least_ratings)
        if not len(rows):
            raise InputError(f"No other film has {least_ratings} ratings; ask for fewer.")

        figures.draw_list(self.axes, [self.titles[i] for i in rows], predictions[rows])
        first = (
            f"Try {self.titles[rows[0]]}, for which it predicts {predictions[rows[0]]:.1f} stars."
        )
        return first if stars else f"{first} Until you rate a film, that is just its mean."


def tastes(cofi_cost_func: Function, X: Array, y: Array, lam: float) -> Array:
    """The θ of one user, who gave y to the films X. The films' features are held still."""
    m, n = X.shape
    if not m:
        return np.zeros(n)

    def cost(theta: Array) -> tuple[float, Array]:
        J, grad = cofi_cost_func(unroll(X, theta), y[:, None], np.ones((m, 1)), 1, m, n, lam)
        return J, grad[-n:]

    return minimize_cost(cost, np.zeros(n), 100, slope=1e-5).theta


EXPERIMENTS = {"threshold": Threshold, "films": Films}
