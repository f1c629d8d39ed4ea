"""The workbook's live experiments: a small network to play with, and one that reads your digits."""

from collections.abc import Mapping
from math import ceil
from typing import Any

import numpy as np

import ex3
import ex4
from common.arrays import Array
from common.handwriting import PAD, as_example, reading_panels, show_reading
from common.lesson import Function, Load
from common.live import Choice, Control, Strokes
from common.plots import draw_classes, grid
from common.style import BLACK, ORANGE, two_panels

SHAPES = "ring", "corners", "moons", "spiral"
ITERATIONS = 200
ACROSS = 4  # tiles in a row
EDGE = 3  # the points lie within this distance of the middle
COLOURS: dict[str, Any] = {"cmap": "RdBu_r", "vmin": -0.6, "vmax": 1.6}  # its pale middle part


def scattered(shape: str, m: int = 160) -> tuple[Array, Array]:
    """Points in the plane, with the labels 1 and 2."""
    rng = np.random.default_rng(0)
    y = np.resize([1.0, 2.0], m)
    side = 2 * y - 3  # −1 or 1
    t = rng.uniform(0, 1, m)
    # As a complex number, r·e^(iφ) is the point at distance r and angle φ.
    points = {
        "ring": (1.4 + 0.75 * side) * np.exp(2j * np.pi * t),
        "corners": rng.choice([-1.3, 1.3], m) * (1 + 1j * side),
        "moons": side * (1.6 * np.exp(1j * np.pi * t) - 0.8 - 0.35j),
        "spiral": side * (0.4 + 2.2 * t) * np.exp(2j * np.pi * t),
    }[shape]
    noise = {"ring": 0.3, "corners": 0.55, "moons": 0.28, "spiral": 0.15}[shape]
    return np.column_stack([points.real, points.imag]) + rng.normal(0, noise, (m, 2)), y


class Playground:
    alt = "A network's boundary between two classes, beside each hidden unit's activation."

    def __init__(self, load: Load) -> None:
        self.controls: Mapping[str, Control] = {
            "shape": Choice("Data", SHAPES, "ring"),
            "layers": Choice("Hidden layers", range(1, 4), 1),
            "units": Choice("Units in each", range(1, 9), 4),
            "lam": Choice("λ", (0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10), 0.03),
        }
        self.u = np.linspace(-EDGE, EDGE, 60)
        self.figure, self.left, self.right = two_panels(
            ("The boundary", "x₁", "x₂"), ("Each hidden unit: red is on, blue off", "", "")
        )
        self.left.set(xlim=(-EDGE, EDGE), ylim=(-EDGE, EDGE))
        self.right.set(xlim=(0, 1), ylim=(1, 0), xticks=[], yticks=[], frame_on=False)

    def move(
        self, nn_cost_function: Function, *, shape: str, layers: int, units: int, lam: float
    ) -> str:
        X, y = scattered(shape)
        if layers == 1:
            thetas = ex4.train_network(
                X, y, units, 2, lam, ITERATIONS, rng=0, cost=nn_cost_function
            )
        else:
            thetas = ex4.train_network(X, y, [units] * layers, 2, lam, ITERATIONS, rng=0)

        plane = grid(self.u, self.u)
        h = ex3.feed_forward(thetas, plane)
        lead = (h[:, 1] - h[:, 0]).reshape(len(self.u), -1)  # of label 2 over label 1
        self.left.contourf(self.u, self.u, lead, [0, 1], colors=[ORANGE], alpha=0.2)
        self.left.contour(self.u, self.u, lead, [0], colors=[BLACK], linewidths=1)
        draw_classes(self.left, X, y, {1: "Label 1", 2: "Label 2"})
        height = min(1 / layers, 0.3 * ceil(units / ACROSS))  # of one layer's tiles
        for l in range(layers):
            tiles = self._tiled(ex3.feed_forward(thetas[: l + 1], plane))
            place = 0, 1, (l + 0.92) * height, l * height
            self.right.imshow(
                tiles, extent=place, aspect="auto", interpolation="nearest", **COLOURS
            )
            self.right.text(
                -0.02, (l + 0.46) * height, f"Hidden\nlayer {l + 1}", ha="right", va="center"
            )

        said = f"{100 * np.mean(ex4.predict(thetas, X) == y):.1f}% of the points are right."
        return said if layers == 1 else f"{said} Your cost is for one hidden layer only."

    def _tiled(self, a: Array) -> Array:
        """The activations of one layer over the plane, as one image. NaN is left white."""
        size = len(self.u)
        step = size + 3
        sheet = np.full((ceil(a.shape[1] / ACROSS) * step, ACROSS * step), np.nan)
        for j, unit in enumerate(a.T):
            top, left = (step * place for place in divmod(j, ACROSS))
            sheet[top : top + size, left : left + size] = unit.reshape(size, size)[::-1]
        return sheet


class Digit:
    alt = "A drawn digit as the network sees it, beside the network's ten outputs."

    def __init__(self, load: Load) -> None:
        self.supplied = load("weights")
        self.controls: Mapping[str, Control] = {"strokes": PAD}
        self.figure, self.image, self.outputs = reading_panels()

    def move(self, trained: Array | None, *, strokes: Strokes) -> str:
        """`trained` is the variable in which the cell under "Training" leaves its weights."""
        count = 0 if trained is None else np.size(trained)
        # The outputs have 10 bias weights, and each hidden unit has 401 weights in and 10 out.
        hidden, left_over = divmod(count - 10, 401 + 10)
        if trained is not None and hidden > 0 and not left_over:
            thetas = ex4.reshape_weights(trained, [400, hidden, 10])
            whose = f"This is the network that you trained, with {hidden} hidden units."
        else:
            thetas = list(self.supplied)
            whose = "This is mlclass's network, as you have not trained one yet."
        x = as_example(strokes)
        (h,) = ex3.feed_forward(thetas, x)
        return f"{show_reading(self.image, self.outputs, x, h, int(h.argmax()) + 1)} {whose}"


EXPERIMENTS = {"playground": Playground, "digit": Digit}
