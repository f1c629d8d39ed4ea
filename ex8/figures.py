"""The figures of exercise 8: servers under a Gaussian, and ratings."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array
from common.plots import grid, span
from common.style import BLACK, BLUE, GREEN, RED, SKY, blank_figure, new_figure, two_panels
from ex8.fast.gaussian import estimate_gaussian, log_multivariate_gaussian

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.contour import ContourSet
    from matplotlib.figure import Figure

LATENCY, THROUGHPUT = "Latency (ms)", "Throughput (mb/s)"
POWERS = range(-20, 0, 3)  # of ten; the densities that get a contour


def draw_servers(X: Array) -> "Figure":
    figure, axes = new_figure("The servers", LATENCY, THROUGHPUT)
    axes.plot(X[:, 0], X[:, 1], "x", color=BLUE, markersize=4)
    axes.update_datalim([(0, 0), (30, 30)])
    return figure


def draw_ratings(Y: Array, R: Array) -> "Figure":
    figure, axes = new_figure("The ratings, Y", "User", "Film")
    image = axes.imshow(np.where(R == 1, Y, np.nan), aspect="auto", interpolation="nearest")
    figure.colorbar(image, label="Stars", ticks=range(1, 6))
    return figure


def visualize_fit(
    X: Array, mu: Array, sigma2: Array, flagged: np.ndarray | None = None
) -> "Figure":
    """The examples under the contours of their Gaussian, with a ring round each flagged one."""
    figure, axes = new_figure("Contours of the density p", LATENCY, THROUGHPUT)
    u, v = draw_readings(axes, X)
    if lines := contours(axes, u, v, mu, sigma2, np.log(10) * np.array(POWERS), GREEN):
        names = dict(zip(lines.levels, (f"1e{power}" for power in POWERS), strict=True))
        axes.clabel(lines, fmt=names, fontsize="x-small")
    if flagged is not None:
        ring(axes, X[flagged], label="Flagged")
        axes.legend(loc="upper right", fontsize="small")
    return figure


def draw_readings(axes: "Axes", X: Array) -> tuple[Array, Array]:
    """Returns a grid's two axes, which cover the picture."""
    u, v = (span(column, 0.25, 120) for column in X.T)
    axes.plot(*X.T, "x", color=BLUE, markersize=4)
    axes.set(xlim=u[[0, -1]], ylim=v[[0, -1]])
    return u, v


def contours(
    axes: "Axes", u: Array, v: Array, mu: Array, Sigma2: Array, log_levels: Array, colour: str
) -> "ContourSet | None":
    """None if a feature is constant, as the Gaussian then has no width to draw."""
    log_p = log_multivariate_gaussian(grid(u, v), mu, Sigma2).reshape(len(v), len(u))
    if not np.isfinite(log_p).all():
        return None
    return axes.contour(u, v, log_p, log_levels, colors=colour, linewidths=0.9, linestyles="-")


def ring(axes: "Axes", X: Array, label: str = "") -> None:
    axes.plot(*X.T, "o", color=RED, markersize=11, markerfacecolor="none", label=label)


def bell(axes: "Axes", x: Array) -> None:
    """A histogram of area 1, under the Gaussian that is fitted to it."""
    axes.hist(x, bins=40, density=True, color=SKY, label="Examples")
    places = span(x, 0.1, 300)
    p = np.exp(log_multivariate_gaussian(places, *estimate_gaussian(x)))
    axes.plot(places, p, color=BLACK, label="Gaussian")
    axes.legend(loc="upper right", fontsize="small")


def one_bell(x: Array) -> "Figure":
    figure, axes = new_figure("One feature", LATENCY, "Density")
    bell(axes, x)
    return figure


def two_bells(x: Array) -> "Figure":
    figure, left, right = two_panels(
        ("As measured", "x", "Density"), ("Its logarithm", "ln x", "Density")
    )
    bell(left, x)
    bell(right, np.log(x))
    return figure


def two_models(X: Array, odd: Array, mu: Array, spreads: Sequence[Array]) -> "Figure":
    """`spreads` are the variances, and the covariance matrix."""
    labels = "CPU load", "Memory use"
    figure, *panels = two_panels(("Each feature alone", *labels), ("With covariance", *labels))
    for axes, Sigma2 in zip(panels, spreads, strict=True):
        u, v = draw_readings(axes, X)
        peak = log_multivariate_gaussian(mu, mu, Sigma2)
        contours(axes, u, v, mu, Sigma2, peak - np.array([3, 2, 1]) ** 2 / 2, GREEN)
        axes.plot(*odd, "o", color=RED, label="The odd server")
        axes.legend(loc="upper left", fontsize="small")
    return figure


def log_densities(log_p: Array, y: Array, log_epsilon: float) -> "Figure":
    figure, axes = new_figure("Densities that no float can hold", "ln p", "Examples")
    axes.hist([log_p[y == 0], log_p[y == 1]], 40, stacked=True, label=["Normal", "Anomalous"])
    axes.axvline(log_epsilon, color=BLACK, linestyle=":", label="ln ε")
    axes.legend(loc="upper left", fontsize="small")
    return figure


def empty_list(title: str, places: int) -> tuple["Figure", "Axes"]:
    """Axes for a bar for each film, which has its title written on it."""
    figure = blank_figure(6.4, 3.8)
    axes = figure.add_axes((0.03, 0.14, 0.94, 0.76), title=title, xlabel="Predicted stars")
    axes.set(xlim=(0, 5.5), ylim=(places - 0.4, -0.6), xticks=range(6), yticks=[])
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def draw_list(axes: "Axes", titles: Sequence[str], stars: Array) -> None:
    axes.barh(range(len(stars)), stars, color=SKY, alpha=0.6)
    for place, title in enumerate(titles):
        axes.text(0.05, place, title[:70], va="center", size=9, parse_math=False, clip_on=True)
