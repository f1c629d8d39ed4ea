"""The workbook's live experiment: a picture of your own, in as few colours as you like."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, log2
from typing import TYPE_CHECKING

import numpy as np

import ex7
from common import images
from common.arrays import Array
from common.lesson import Function, Load
from common.live import Choice, Control, Upload
from ex7.fast.compression import different_colours
from ex7.figures import counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

COLOURS = 1, 2, 3, 4, 6, 8, 12, 16, 24, 32
LONGEST = 400  # pixels along a side: about as many as the figure can show
SAMPLE = 600  # pixels to learn the colours from; a learner's loops may take microseconds for each
STEPS = 8


class Compression:
    alt = "A picture, beside the same picture in a few colours, with those colours underneath."

    def __init__(self, load: Load) -> None:
        (A,) = load("bird_small")
        stride = ceil(max(A.shape) / LONGEST)
        self.usual = A[::stride, ::stride] / 255
        self.controls: Mapping[str, Control] = {
            "file": Upload("Your picture"),
            "K": Choice("Colours", COLOURS, 8),
        }
        self.figure, self.left, self.right = images.two_frames("The original", "Compressed")
        for axes in self.left, self.right:
            axes.set(xlim=(-1, 1), ylim=(-1.2, 1), aspect="equal")

    def move(self, run_k_means: Function, *, file: bytes, K: int) -> str:
        A = _read(file) if file else self.usual
        X = A.reshape(-1, 3)
        rng = np.random.default_rng(0)
        start = different_colours(X, K, rng)
        # With the start among them, a colour that is rare still has a pixel to keep it.
        sample = np.vstack([start, X[rng.permutation(len(X))[:SAMPLE]]])
        palette, _ = run_k_means(sample, start, STEPS)
        redrawn = palette[ex7.find_closest_centroids(X, palette) - 1]

        _show(self.left, A)
        _show(self.right, redrawn.reshape(A.shape))
        by_brightness = palette[np.argsort(palette.sum(axis=1))].clip(0, 1)
        self.right.imshow(by_brightness[None], extent=(-1, 1, -1.2, -1.06), interpolation="nearest")

        count = len(palette)
        bits = ceil(log2(count))
        share = (24 * count + bits * len(X)) / (24 * len(X))
        said = (
            f"Each pixel takes {counted(bits, 'bit')} in place of 24. With the palette, "
            f"that is {share:.1%} of the size. The mean squared distance is "
            f"{np.sum((X - redrawn) ** 2) / len(X):.4f}."
        )
        if count < K:
            return f"This picture has only {counted(count, 'colour')}. {said}"
        return said


@lru_cache(maxsize=1)  # a large photograph is read once, and not at each move of the slider
def _read(file: bytes) -> Array:
    return ex7.read_picture(file, LONGEST)


def _show(axes: "Axes", A: Array) -> None:
    """In the middle of the frame, in its own proportions."""
    height, width = np.divide(A.shape[:2], max(A.shape[:2]))
    levels = np.rint(255 * A.clip(0, 1)).astype(np.uint8)  # quicker to draw than floats
    axes.imshow(levels, extent=(-width, width, -height, height), interpolation="nearest")


EXPERIMENTS = {"compress": Compression}
