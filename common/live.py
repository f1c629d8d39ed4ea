"""The small types that a live experiment is written in. An exercise keeps its own in live.py."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Strokes = Sequence[Sequence[Sequence[float]]]  # lines of (x, y), from 0 to 1, with y downwards


@dataclass(frozen=True)
class Choice:
    """A slider, or a row of buttons if the values are words."""

    label: str
    values: Sequence[Any]
    start: Any


@dataclass(frozen=True)
class Pad:
    """A square to draw in. Its value is the strokes."""

    start: Strokes


@dataclass(frozen=True)
class Text:
    """A box to type in."""

    label: str
    start: str


@dataclass(frozen=True)
class Upload:
    """A button that takes a picture. Its value is the file's content, shrunk if it is large."""

    label: str
    start: bytes = b""


@dataclass(frozen=True)
class Ratings:
    """A list to add titles to. Its value gives the stars, 1 to 5, by a title's place from 0."""

    label: str
    titles: Sequence[str]
    start: Mapping[int, int]


Control = Choice | Pad | Text | Upload | Ratings


class Experiment(Protocol):
    """It is made from `load`, and then draws all that never changes, with fixed axes.

    `move` trains, draws the rest, and returns a sentence about the result. What it drew is taken
    away again before the next move. An InputError is shown in place of the sentence.

    Its parameters after the * are the controls. Each of the others names one of the lesson's
    functions, or else a variable of the workbook, which may be None.
    """

    alt: str
    figure: "Figure"
    controls: Mapping[str, Control]

    @property
    def move(self) -> Callable[..., str]: ...
