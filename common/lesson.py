"""The small types that a lesson is written in.

A lesson is a list of parts. A part is a generator that yields values, tables, notes and pictures,
and prints nothing: the terminal, the pages and the JSON all show the same items. What each value
is compared with is in the exercise's checks/values.py.

The body of a part that is not a lecture also becomes a cell of the workbook, by the rules in
mlclass/workbooks/writing/cells.py.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from common.arrays import Array

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# What a data file holds, by its name: arrays such as (X, y), or one text, or one list of words
Load = Callable[[str], tuple[Any, ...]]
# One of the course's functions: the learner's under --mine, and otherwise ours
Function = Callable[..., Any]
# Entries of a value
ALL = slice(None)
LAST = slice(-1, None)


@dataclass(frozen=True)
class Value:
    """A number or an array."""

    name: str
    value: ArrayLike
    labels: Sequence[str] = ()  # a name for each entry of a vector
    converged: bool = True  # False if it should come from a minimum, and the search stopped short
    lead: slice | None = None  # the entries that matter most, which a page sets in large type


@dataclass(frozen=True)
class Shared:
    """What Octave could not make again, and so is handed: random draws, or trained weights."""

    name: str
    value: ArrayLike


@dataclass(frozen=True)
class Table:
    """Rows to read, with nothing to compare them with."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | float]] | Array
    page_only: bool = False  # too long for a terminal or a notebook


@dataclass(frozen=True)
class Note:
    """A plain sentence about this run's results. The standing prose is in the README."""

    text: str


@dataclass(frozen=True)
class Picture:
    """A figure that is drawn only when it is wanted, perhaps in another process."""

    name: str  # its file's stem, unique in the exercise
    alt: str
    draw: Callable[[], "Figure"]
    panels: int = 1  # of equal width, side by side; a narrow page puts one under another


def picture(
    name: str, alt: str, draw: Callable[..., "Figure"], *args: Any, panels: int = 1, **more: Any
) -> Picture:
    return Picture(name, alt, partial(draw, *args, **more), panels)


@dataclass(frozen=True)
class Slider:
    """Pictures to step through, computed beforehand."""

    name: str
    label: str  # what changes, such as "λ"
    steps: Mapping[str, Picture]  # by the value shown, such as "0.1"
    start: int = 0


Item = Value | Shared | Table | Note | Picture | Slider
Items = Iterator[Item]


@dataclass(frozen=True)
class Part:
    """One step of a lesson.

    The parameters of `steps` name what it needs: `load`, and any of the lesson's functions. Those
    after a * are the settings that --set can change.
    """

    name: str  # for --part
    title: str  # the same words as its "## " heading in the exercise's README.md
    steps: Callable[..., Items]
    lecture: bool = False  # an experiment from the lectures, not a step of the assignment

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self.steps.__kwdefaults__ or {})


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    parts: Sequence[Part]
    functions: Mapping[str, Function]  # ours, by the names that the parts ask for
    # For one of ours that trains: what makes a version of it from the learner's cost function
    through: Mapping[str, Callable[..., Function]] = field(default_factory=dict)
    given: Sequence[str] = ()  # those of them that the starter comes with, and nobody writes
    limits: Mapping[str, int] = field(default_factory=dict)  # the most that a setting may be

    def graded_behind(self, name: str) -> list[str]:
        """The learner's functions that a part rests on, when it has a parameter of this name."""
        if name in self.given:
            return needs(self.through[name])
        return [name] if name in self.functions else []


def needs(function: Callable[..., Any]) -> list[str]:
    """The names of its parameters, but not of its settings."""
    parameters = inspect.signature(function).parameters.values()
    return [each.name for each in parameters if each.kind != each.KEYWORD_ONLY]
