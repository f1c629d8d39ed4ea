"""The figures of exercise 1. A workbook shows the code of those that start with draw_."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from common.arrays import Array
from common.plots import draw, span
from common.style import BLACK, RED, blank_figure, new_figure, two_panels

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

POPULATION, PROFIT = "Population (10,000s)", "Profit ($10,000s)"
THETA0, THETA1 = np.linspace(-10, 10, 100), np.linspace(-1, 4, 100)
OUTSIDE = "θ ends outside the picture, which shows the range that the assignment uses."


def draw_cities(x: Array, y: Array) -> "Figure":
    figure, axes = new_figure("Food-truck profit", POPULATION, PROFIT)
    axes.plot(x, y, "x", color=RED, label="Cities")
    axes.legend()
    return figure


def draw_fit(x: Array, y: Array, theta: Array) -> "Figure":
    figure, axes = new_figure("The fitted line", POPULATION, PROFIT)
    axes.plot(x, y, "x", color=RED, label="Cities")
    ends = np.array(axes.get_xlim())
    axes.set(xlim=ends, ylim=axes.get_ylim())  # keep the cities in view, wherever the line goes
    axes.plot(ends, theta[0] + theta[1] * ends, label="h(x)")
    axes.legend()
    return figure


def draw_convergence(J_history: Array, alpha: float) -> "Figure":
    figure, axes = new_figure("Convergence", "Step", "J(θ)")
    steps = np.arange(1, len(J_history) + 1)
    heights = np.minimum(J_history, 1e100)  # a diverging J outgrows any axis
    axes.plot(steps, heights, label=f"α = {alpha:g}")
    axes.legend()
    return figure


def draw_rates(rates: list[float], histories: list[Array]) -> "Figure":
    figure, axes = new_figure("Four learning rates", "Step", "J(θ)")
    for i, J_history in enumerate(histories):
        dashes = ["-", "--", "-.", ":"][i % 4]
        steps = np.arange(1, len(J_history) + 1)
        axes.plot(steps, np.minimum(J_history, 1e100), dashes, label=f"α = {rates[i]:g}")
    axes.legend()
    return figure


def cost_grid(compute_cost: Callable[..., float], X: Array, y: Array) -> Array:
    """J with θ₀ across and θ₁ down, as contour plots want it."""
    return np.array([[compute_cost(X, y, np.array([t0, t1])) for t0 in THETA0] for t1 in THETA1])


def is_outside(theta: Array) -> bool:
    """Whether θ lies beyond the range that `contours` shows."""
    return not (THETA0[0] <= theta[0] <= THETA0[-1] and THETA1[0] <= theta[1] <= THETA1[-1])


def surface(J: Array) -> "Figure":
    """J as a landscape. It has a column for each of THETA0, and a row for each of THETA1."""
    figure = blank_figure(5.4, 4.2)
    axes: Any = figure.add_axes((0, 0.03, 0.95, 0.9), projection="3d")
    axes.plot_surface(*np.meshgrid(THETA0, THETA1), J, cmap="viridis", rcount=25, ccount=25)
    axes.set(title="The cost is a bowl", xlabel="θ₀", ylabel="θ₁", zlabel="J(θ)")
    axes.locator_params(nbins=5)
    return figure


def contours(J: Array, theta: Array) -> "Figure":
    """The same J as for `surface`, seen from above, with a cross at θ."""
    figure, axes = new_figure("Contours of J", "θ₀", "θ₁")
    add_contours(axes, J)
    axes.plot(*theta, "x", color=RED, markersize=10, markeredgewidth=2, label="Learned θ")
    axes.legend()
    return figure


def line_and_cost(
    x: Array, y: Array, slopes: Array, J: Array, slope: float, cost: float
) -> "Figure":
    figure, left, right = two_panels((f"h(x) = {slope:g}x", "x", "y"), ("Its cost", "θ₁", "J(θ₁)"))
    ends = np.array([0, 3.5])
    draw(
        left,
        {"h(x)": (ends, slope * ends)},
        {"Examples": (x, y)},
        legend="upper left",
        xlim=ends,
        ylim=(-0.5, 6.5),
    )
    left.vlines(x, y, slope * x, color=BLACK, linewidth=0.7, linestyle=":")
    right.plot(slope, cost, "o", color=RED, ms=9, zorder=3, label=f"J({slope:g}) = {cost:.2f}")
    draw(right, {"J(θ₁)": (slopes, J)}, legend="upper center")
    return figure


def line_and_path(x: Array, y: Array, J: Array, path: Array, steps: int) -> "Figure":
    figure, left, right = two_panels(
        (f"The line at step {steps}", POPULATION, PROFIT), ("The path of θ", "θ₀", "θ₁")
    )
    line = (span(x), path[-1, 0] + path[-1, 1] * span(x))
    draw(left, {"h(x)": line}, {"Cities": (x, y)}, legend="upper left", ylim=span(y))
    add_contours(right, J)
    path = path.clip(-1e3, 1e3)  # a diverging descent leaves the picture
    right.plot(*path.T, ".-", color=BLACK, label="Path")
    right.plot(*path[-1], "x", color=RED, markersize=10, markeredgewidth=2, label="Now")
    right.legend(loc="upper right")
    return figure


def add_contours(axes: "Axes", J: Array) -> None:
    # Evenly spaced levels would all lie on the steep walls of the bowl.
    axes.contour(THETA0, THETA1, J, np.logspace(-2, 3, 20), norm="log", linewidths=0.9)
    axes.set(xlim=THETA0[[0, -1]], ylim=THETA1[[0, -1]], xticks=range(-10, 11, 5))
