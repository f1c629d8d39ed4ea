"""The figures of exercise 7: clusters, pictures, and principal components."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from common import images
from common.arrays import Array, Labels
from common.plots import plot
from common.style import (
    BLACK,
    BLUE,
    COLOURS,
    GREEN,
    ORANGE,
    RED,
    blank_figure,
    label,
    new_figure,
    two_panels,
)
from ex7.helpers import distortion

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

SHAPES = "o^sDv"  # with the six colours, they tell 30 clusters apart
NORMALISED = "x₁, normalised", "x₂, normalised"


def draw_points(X: Array) -> "Figure":
    figure, axes = new_figure("The examples", "x₁", "x₂")
    axes.plot(X[:, 0], X[:, 1], "o", color=BLUE, markerfacecolor="none", markersize=4)
    axes.axis("equal")  # so that distances look as they are
    return figure


def progress(title: str, X: Array, idx: Labels | None, path: Sequence[Array]) -> "Figure":
    """The examples, marked by cluster unless idx is None. `path` holds each step's centroids."""
    figure, axes = new_figure(title, "x₁", "x₂")
    _draw_progress(axes, X, idx, path)
    return figure


def progress_on_pyplot(X: Array, idx: Labels, path: Sequence[Array]) -> None:
    import matplotlib.pyplot as plt  # slow to load, and it may open a window

    _, axes = plt.subplots()
    axes.set(title="K-means", xlabel="x₁", ylabel="x₂")
    _draw_progress(axes, X, idx, path)


def descent(assigned: list[float], moved: list[float]) -> "Figure":
    figure, axes = new_figure("The distortion never rises", "Step", "J")
    steps = np.arange(1, len(moved) + 1)
    both = np.column_stack([assigned, moved]).ravel()
    axes.plot(np.arange(1, len(both) + 1) / 2, both, color="silver")
    axes.plot(steps - 0.5, assigned, "^", color=ORANGE, label="After assigning")
    axes.plot(steps, moved, "o", color=BLUE, label="After moving")
    axes.set_ylim(bottom=0)
    axes.legend()
    return figure


def best_and_worst(X: Array, best: tuple[Array, Labels], worst: tuple[Array, Labels]) -> "Figure":
    figure, left, right = two_panels(
        (f"The best start: J = {distortion(X, *best):.2f}", "x₁", "x₂"),
        (f"The worst: J = {distortion(X, *worst):.2f}", "x₁", "x₂"),
    )
    for axes, (centroids, idx) in (left, best), (right, worst):
        _draw_progress(axes, X, idx, [centroids])
    return figure


def elbow(J: list[float]) -> "Figure":
    counts = range(1, len(J) + 1)
    lines = {"The best of many starts": (counts, J)}
    return plot(("The elbow", "K", "J"), lines, marker="o", xticks=counts, ylim=(0, None))


def before_and_after(A: Array, redrawn: Array, K: int) -> "Figure":
    """Two pictures side by side. Each is height×width×3, from 0 to 1."""
    figure, left, right = images.two_frames("The original", f"In {counted(K, 'colour')}")
    for axes, shown in (left, A), (right, redrawn):
        axes.imshow(np.nan_to_num(shown).clip(0, 1), interpolation="nearest")
    return figure


def components(X: Array, mu: Array, U: Array, S: Array) -> "Figure":
    """The examples, with a line from their mean along each direction. Its length shows S."""
    figure = draw_points(X)
    (axes,) = figure.axes
    label(axes, "The principal components", "x₁", "x₂")
    for k, (name, colour) in enumerate([("u₁", BLACK), ("u₂", RED)]):
        ends = np.array([mu, mu + 1.5 * S[k, k] * U[:, k]])
        axes.plot(*ends.T, color=colour, linewidth=2.5, label=name)
    axes.legend(loc="upper left")
    return figure


def projections(X: Array, X_rec: Array) -> "Figure":
    """Each example, joined to the point that is recovered from its projection."""
    figure, axes = new_figure("From two numbers to one", *NORMALISED)
    _draw_joined(axes, X, X_rec, "Recovered")
    return figure


def two_lines(X: Array, by_regression: Array, by_pca: Array) -> "Figure":
    figure, left, right = two_panels(("Linear regression", *NORMALISED), ("PCA", *NORMALISED))
    _draw_joined(left, X, by_regression, "Predicted")
    _draw_joined(right, X, by_pca, "Projected")
    return figure


def recovered(X: Array, X_rec: Array, K: int) -> "Figure":
    """Two grids of grey images, from a row of numbers for each."""
    title = f"From {counted(K, 'number')} each"
    figure, left, right = images.two_frames("The originals", title)
    images.draw_tiles(left, X)
    images.draw_tiles(right, X_rec)
    return figure


def retained(kept: Array, needed: list[int]) -> "Figure":
    figure, axes = new_figure("What the first K components keep", "K", "Variance kept (%)")
    axes.plot(np.arange(1, len(kept) + 1), kept)
    for K in needed:
        axes.plot(K, kept[K - 1], "o", color=GREEN)
        axes.annotate(f"K = {K}", (K, kept[K - 1]), (5, -12), textcoords="offset points")
    axes.set_ylim(0, 104)
    return figure


def in_space(X: Array, idx: Labels) -> "Figure":
    """Pixels by their red, green and blue, each marked with its cluster."""
    figure = blank_figure(5.4, 4.4)
    axes: Any = figure.add_axes((0, 0.06, 0.95, 0.88), projection="3d")
    _draw_clusters(axes, X, idx)
    axes.set(title="Pixels in three dimensions", xlabel="Red", ylabel="Green", zlabel="Blue")
    axes.locator_params(nbins=3)
    return figure


def in_plane(Z: Array, idx: Labels) -> "Figure":
    """Examples by their first two projections, each marked with its cluster."""
    figure, axes = new_figure("The same pixels in two", "z₁", "z₂")
    _draw_clusters(axes, Z, idx)
    axes.axis("equal")
    return figure


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _draw_clusters(axes: "Axes", X: Array, idx: Labels) -> None:
    """Each has its own shape as well as its own colour. Black is kept for the centroids."""
    for k in np.unique(idx) - 1:
        shape = SHAPES[k % len(SHAPES)]
        colour = COLOURS[k % (len(COLOURS) - 1)]
        axes.plot(*X[idx == k + 1].T, shape, color=colour, markersize=3.5, markeredgewidth=0)


def _draw_progress(axes: "Axes", X: Array, idx: Labels | None, path: Sequence[Array]) -> None:
    X = X[:, :2]
    places = np.array(path)[:, :, :2]
    if idx is None:
        axes.plot(*X.T, "o", color="darkgrey", markersize=3)
    else:
        _draw_clusters(axes, X, idx)
    axes.plot(places[..., 0], places[..., 1], ".-", color=BLACK, linewidth=1, markersize=5)
    axes.plot(*places[-1].T, "X", color=BLACK, markeredgecolor="white", markersize=12)
    axes.axis("equal")


def _draw_joined(axes: "Axes", X: Array, ends: Array, name: str) -> None:
    gaps = np.full_like(X, np.nan)  # one line with gaps is far quicker to draw than many
    axes.plot(*np.hstack([X, ends, gaps]).reshape(-1, 2).T, "--", color="grey", linewidth=0.8)
    axes.plot(*X.T, "o", color=BLUE, markerfacecolor="none", markersize=4, label="Examples")
    axes.plot(*ends.T, "x", color=RED, markersize=4, label=name)
    axes.axis("equal")  # so that right angles look right
    axes.legend(fontsize="small")
