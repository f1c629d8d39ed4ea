"""Read a digit that is drawn with a mouse. It must first look like the training images."""

from typing import TYPE_CHECKING

import numpy as np

from common.arrays import Array
from common.digits import shrink
from common.live import Pad, Strokes
from common.style import BLUE, RED, blank_figure, label

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# MNIST fits each digit into 20×20 pixels, and puts its centre of mass in the middle of 28×28.
SIDE = 28
BOX = 20
MIDDLE = SIDE // 2
PEN = 1.25  # half a stroke's width, in pixels; it gives as much ink as the training images have
MOST_POINTS = 1000  # a longer scribble is drawn more roughly

A_TWO = [(0.3, 0.33), (0.37, 0.22), (0.52, 0.18), (0.65, 0.25), (0.66, 0.4), (0.52, 0.58)]
A_TWO += [(0.3, 0.78), (0.45, 0.76), (0.74, 0.79)]
PAD = Pad([A_TWO])


def as_example(strokes: Strokes) -> Array:
    """A drawing as one row of 400 features, wherever it is on the pad and whatever its size."""
    lines = [np.array(stroke, float) for stroke in strokes if len(stroke)]
    if not lines:
        return np.zeros((1, 400))
    points = np.concatenate(lines)
    scale = (BOX - 2 * PEN) / (np.ptp(points, axis=0).max() or 1)
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    lines = [_thinned((line - centre) * scale + MIDDLE) for line in lines]
    every = 1 + sum(map(len, lines)) // MOST_POINTS
    lines = [line[::every] for line in lines]

    ink = _inked(lines)
    places = np.arange(SIDE)
    centre_of_mass = np.array([ink.sum(axis=0) @ places, ink.sum(axis=1) @ places]) / ink.sum()
    ink = _inked([line + MIDDLE - centre_of_mass for line in lines])
    return shrink((255 * ink).round().astype(np.uint8)[None])


def _thinned(line: Array) -> Array:
    """A slow hand gives many points in each pixel, of which one is enough."""
    enters_a_pixel = np.diff(line.round(), axis=0, prepend=np.inf).any(axis=1)
    return np.vstack([line[enters_a_pixel], line[-1]])


def _inked(lines: list[Array]) -> Array:
    """Each pixel's ink, from 0 to 1, by its distance from the nearest piece of a line."""
    # As complex numbers x + iy, points can be subtracted and measured in one step.
    paths = [line[:, 0] + 1j * line[:, 1] for line in lines]
    starts = np.concatenate(paths)
    pieces = np.concatenate([np.diff(path, append=path[-1]) for path in paths])
    pixels = np.arange(SIDE) + 1j * np.arange(SIDE)[:, None]
    to_pixel = pixels[..., None] - starts
    along = (to_pixel * pieces.conj()).real / (np.abs(pieces) ** 2 + 1e-12)
    distance = np.abs(to_pixel - along.clip(0, 1) * pieces).min(axis=-1)
    return (PEN + 0.5 - distance).clip(0, 1)  # a pixel on the edge is partly inked


def reading_panels() -> tuple["Figure", "Axes", "Axes"]:
    """A place for the image, and one for the network's ten outputs."""
    figure = blank_figure(6.4, 2.8)
    image = figure.add_axes((0.02, 0.1, 0.33, 0.755), xlim=(-0.01, 1.01), ylim=(-0.01, 1.01))
    image.set(title="What it sees", xticks=[], yticks=[])
    outputs = figure.add_axes((0.45, 0.14, 0.53, 0.715))
    label(outputs, "Its output for each digit", "", "")
    outputs.set(xlim=(-0.6, 9.6), ylim=(0, 1), xticks=range(10), yticks=[0, 0.5, 1])
    return figure, image, outputs


def show_reading(image: "Axes", outputs: "Axes", x: Array, h: Array, answer: int) -> str:
    """`h` holds the outputs for the labels 1 to 10, and `answer` is one of those labels."""
    if not x.any():
        return "Draw a digit in the square."
    image.imshow(x.reshape(20, 20, order="F"), cmap="gray_r", vmin=0, vmax=1, extent=(0, 1, 0, 1))
    labels = np.arange(1, 11)
    outputs.bar(labels % 10, h, color=[RED if each == answer else BLUE for each in labels])
    return f"It reads {answer % 10}, with an output of {h[answer - 1]:.2f}."
