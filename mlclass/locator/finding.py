"""A step that goes wrong, with what is known about what it should have been."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from common.grading.quantities import Quantity
from mlclass.learner.scratch.step import Step
from mlclass.locator.lab import Run

ALTERS = "It changes the array that the function was given."
INTEGERS = "{} is an array of integers, so it drops every fraction."


@dataclass(frozen=True)
class Finding:
    step: Step
    quantity: Quantity | None = None  # what it should hold
    values: Sequence[Any] = ()  # the same in numbers, one for each time that it runs
    factor: float = 1  # of those values to the quantity
    group: int = 1  # of so many values in a row, only the last one counts
    output: str = ""  # the task's output that it gives
    gain: int = 0  # how much good those values did in its place
    words: str = ""  # what is wrong with it, if that is not its value
    is_a_gap: bool = False  # the step is not wrong, but a later one is missing

    def is_gone(self, after: Run) -> bool:
        """Whether a change has cured it."""
        if self.output:
            return after.gives(self.output)
        if not self.quantity:  # a crash, or zeros of the wrong size
            return after.is_achieved(self.step) or not after.trial.wrong
        match = after.matches.get(self.step.number)
        if not match or match.quantity is not self.quantity:
            return False
        got, wanted = after.flow.values[self.step.number][-1], self.values[-1]
        allowed = 0.1 * np.abs(wanted).max(initial=0)
        return got.shape == wanted.shape and np.allclose(got, wanted, rtol=0, atol=allowed)
