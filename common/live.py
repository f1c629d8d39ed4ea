"""The small types that a live experiment is written in. An exercise keeps its own in live.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Strokes = Sequence[Sequence[Sequence[float]]]  # lines of (x, y), from 0 to 1, with y downwards


@dataclass(frozen=True)
class Choice:
    """A slider."""

    label: str
    values: Sequence[Any]
    start: Any


@dataclass(frozen=True)
class Pad:
    """A square to draw in. Its value is the strokes."""

    start: Strokes


Control = Choice | Pad


class Experiment(Protocol):
    """It is made from `load`, and then draws all that never changes, with fixed axes.

    `move` trains, draws the rest, and returns a sentence about the result. What it drew is taken
    away again before the next move. Its parameters after the * are the controls. Each of the others
    names one of the lesson's functions, or else a variable of the workbook, which may be None.
    """

    alt: str
    figure: "Figure"
    controls: Mapping[str, Control]

    @property
    def move(self) -> Callable[..., str]: ...
