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


def blank_figure(width: float = 5.4, height: float = 3.8) -> "Figure":
    """In inches. It is small, so that its text is still readable when it fills a phone."""
    from matplotlib.figure import Figure  # slow to load, and a run may draw nothing

    return Figure(figsize=(width, height))


def new_figure(title: str, xlabel: str, ylabel: str) -> tuple["Figure", "Axes"]:
    """One labelled plot. Margins are fixed: it draws faster, and a slider's frames line up."""
    figure = blank_figure()
    axes = figure.add_axes((0.17, 0.14, 0.8, 0.76))
    label(axes, title, xlabel, ylabel)
    return figure, axes


def two_panels(
    left: tuple[str, str, str], right: tuple[str, str, str]
) -> tuple["Figure", "Axes", "Axes"]:
    figure = blank_figure(9.0, 3.8)  # each half is whole by itself, as a narrow page cuts it in two
    first, second = (figure.add_axes((x, 0.14, 0.39, 0.76)) for x in (0.09, 0.59))
    label(first, *left)
    label(second, *right)
    return figure, first, second


def label(axes: "Axes", title: str, xlabel: str, ylabel: str) -> None:
    # A user's column name may hold dollar signs, which must not turn into mathematics.
    axes.set_title(title, parse_math=False, y=1.01)
    axes.set_xlabel(xlabel, parse_math=False)
    axes.set_ylabel(ylabel, parse_math=False)
    # Making and measuring ticks is most of the drawing time, so use few, and fix the labels.
    axes.locator_params(nbins=6)
    axes.xaxis.set_label_coords(0.5, -0.11)
    axes.yaxis.set_label_coords(-0.165, 0.5)
    axes.set_prop_cycle(color=COLOURS)
    axes.spines[["top", "right"]].set_visible(False)
