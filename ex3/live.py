"""The workbook's live experiment: the trained network reads a digit that you draw."""

from collections.abc import Mapping

import ex3
from common.handwriting import PAD, as_example, reading_panels, show_reading
from common.lesson import Function, Load
from common.live import Control, Strokes


class Digit:
    alt = "A drawn digit as the network sees it, beside the network's ten outputs."

    def __init__(self, load: Load) -> None:
        self.thetas = load("weights")
        self.controls: Mapping[str, Control] = {"strokes": PAD}
        self.figure, self.image, self.outputs = reading_panels()

    def move(self, predict: Function, *, strokes: Strokes) -> str:
        x = as_example(strokes)
        (answer,) = predict(*self.thetas, x)
        (h,) = ex3.feed_forward(self.thetas, x)  # for the bars, as predict returns only a label
        return show_reading(self.image, self.outputs, x, h, int(answer))


EXPERIMENTS = {"digit": Digit}
