"""The look that all figures share. They are plain Figure objects, so no display is needed."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, RED, GREEN, ORANGE, PURPLE, SKY, BLACK = COLOURS = (
    "#0072B2",
    "#D55E00",
    "#009E73",
    "#E69F00",
    "#CC79A7",
    "#56B4E9",
    "#000000",
)


def blank_figure(width: float = 6.4, height: float = 4.4) -> "Figure":
    from matplotlib.figure import Figure  # slow to load, and a run may draw nothing

    return Figure(figsize=(width, height))


def new_figure(title: str, xlabel: str, ylabel: str) -> tuple["Figure", "Axes"]:
    """One labelled plot. Margins are fixed: it draws faster, and a slider's frames line up."""
    figure = blank_figure()
    axes = figure.add_axes((0.135, 0.13, 0.835, 0.78))
    label(axes, title, xlabel, ylabel)
    return figure, axes


def two_panels(
    left: tuple[str, str, str], right: tuple[str, str, str]
) -> tuple["Figure", "Axes", "Axes"]:
    figure = blank_figure(9.2, 4.0)
    first, second = (figure.add_axes((x, 0.14, 0.4, 0.76)) for x in (0.08, 0.585))
    label(first, *left)
    label(second, *right)
    return figure, first, second


def label(axes: "Axes", title: str, xlabel: str, ylabel: str) -> None:
    # A user's column name may hold dollar signs, which must not turn into mathematics.
    axes.set_title(title, parse_math=False, y=1.01)
    axes.set_xlabel(xlabel, parse_math=False)
    axes.set_ylabel(ylabel, parse_math=False)
    axes.set_prop_cycle(color=COLOURS)
    axes.spines[["top", "right"]].set_visible(False)
