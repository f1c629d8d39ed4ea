"""Draw a network: a circle for each unit, and an arrow for each weight."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any

from common.style import BLUE, RED, blank_figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

BIAS, MORE = "+1", "⋮"  # a bias unit, which no arrow enters; and units that are left out
RADIUS = 23  # in points
GREY = "#777777"


@dataclass(frozen=True)
class Layer:
    name: str
    units: Sequence[str]  # what each circle says
    notes: Sequence[str] = ()  # a line for under each circle


def network(
    title: str, layers: Sequence[Layer], on_arrows: Sequence[Any] = (), backward: bool = False
) -> "Figure":
    """`on_arrows` holds a matrix of numbers, laid out like Θ, for each pair of layers."""
    rows = max(len(layer.units) for layer in layers)
    figure = blank_figure(height=1.2 + rows * (1.05 if on_arrows else 0.7))
    axes = figure.add_axes((0, 0, 1, 0.91), xlim=(0, 1), ylim=(rows + 0.2, -0.6))
    axes.set_title(title)
    axes.set_axis_off()
    margin = 0.13 if len(layers) > 2 else 0.22
    places = []
    for l, layer in enumerate(layers):
        x = margin + l * (1 - 2 * margin) / (len(layers) - 1)
        top = (rows - len(layer.units)) / 2
        places.append([(x, top + k) for k in range(len(layer.units))])
        _draw_layer(axes, layer, places[-1])
        axes.text(x, rows - 0.15, layer.name, ha="center", va="center")

    for l, (left, right) in enumerate(pairwise(layers)):
        starts = [p for p, unit in zip(places[l], left.units, strict=True) if unit != MORE]
        ends = [
            p
            for p, unit in zip(places[l + 1], right.units, strict=True)
            if unit not in (BIAS, MORE)
        ]
        for (i, start), (j, end) in product(enumerate(starts), enumerate(ends)):
            text = number(on_arrows[l][j][i], sign="+") if on_arrows else ""
            _draw_arrow(axes, *((end, start) if backward else (start, end)), text, backward)
    return figure


def number(value: float, sign: str = "-") -> str:
    """To three decimals at most, with a proper minus sign. `sign` is as in a format string."""
    return f"{value:{sign}.3f}".rstrip("0").rstrip(".").replace("-", "−")


def _draw_layer(axes: "Axes", layer: Layer, places: list[tuple[float, float]]) -> None:
    for unit, place in zip(layer.units, places, strict=True):
        if unit != MORE:
            fill = "#eeeeee" if unit == BIAS else "#dcecf7"
            axes.plot(*place, "o", ms=2 * RADIUS, mfc=fill, mec=GREY, zorder=4)
        axes.text(*place, unit, ha="center", va="center", zorder=5)
    for note, place in zip(layer.notes, places, strict=False):
        below: Any = {"xytext": (0, -RADIUS - 4), "textcoords": "offset points"}
        axes.annotate(note, place, ha="center", va="top", fontsize="small", **below)


def _draw_arrow(
    axes: "Axes", start: tuple[float, float], end: tuple[float, float], text: str, backward: bool
) -> None:
    colour = RED if backward else BLUE
    style = {"arrowstyle": "-|>", "shrinkA": RADIUS, "shrinkB": RADIUS, "color": colour, "lw": 0.8}
    axes.annotate("", end, start, arrowprops=style)
    if text:  # near the tail, clear of the crossings; signed, as the line looks like a minus
        x, y = (a + 0.33 * (b - a) for a, b in zip(start, end, strict=True))
        paper = {"boxstyle": "round,pad=0.15", "color": "white"}
        axes.text(x, y, text, ha="center", va="center", bbox=paper, size=9, zorder=6)
