"""The small types that a lesson is written in.

A lesson is a list of parts. A part is a generator that yields values, tables, notes and pictures,
and prints nothing: the terminal, the pages and the JSON all show the same items.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array
from common.data import Dataset

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Function = TypeVar("Function", bound=Callable[..., Any])

# Direct formulas agree with Octave to this share of the largest expected entry.
DIRECT = 1e-9
# Results at a convex optimum, which Octave's fminunc locates less sharply.
OPTIMUM = 1e-6


@dataclass(frozen=True)
class Value:
    """A number or an array, shown beside Octave's and the handout's."""

    name: str
    value: ArrayLike
    key: str = ""  # the field of the Octave driver's result that it must match
    labels: Sequence[str] = ()  # a name for each entry of a vector
    tolerance: float = DIRECT
    handout: ArrayLike | None = None  # what the course prints for its own data
    why: str = ""  # one line on why the handout's figure is not ours
    live_only: bool = False  # depends on chaotic training, so it is never recorded
    bounds: tuple[float, float] | None = None  # what it must lie in, where no exact value exists


@dataclass(frozen=True)
class Table:
    """Rows to read, with nothing to compare them with."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | float]]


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


def picture(name: str, alt: str, draw: Callable[..., "Figure"], *args: Any, **more: Any) -> Picture:
    return Picture(name, alt, partial(draw, *args, **more))


@dataclass(frozen=True)
class Slider:
    """Pictures to step through, computed beforehand."""

    name: str
    label: str  # what changes, such as "λ"
    steps: Mapping[str, Picture]  # by the value shown, such as "0.1"
    start: int = 0


Item = Value | Table | Note | Picture | Slider
Items = Iterator[Item]


@dataclass
class Run:
    """What a part works with. It remembers what was asked for, which decides the comparison."""

    find: Callable[[str], Dataset]
    mine: Mapping[str, Callable[..., Any]] = field(default_factory=dict)  # by Octave name
    live: bool = False  # whether a running Octave will check the results
    datasets: dict[str, Dataset] = field(default_factory=dict)
    shared: dict[str, Array] = field(default_factory=dict)
    used: list[str] = field(default_factory=list)

    def load(self, name: str) -> tuple[Array, ...]:
        """A data file's arrays: (X, y), (Theta1, Theta2) or (X, y, Xval, yval, Xtest, ytest)."""
        self.datasets[name] = self.find(name)
        return tuple(self.datasets[name].arrays.values())

    def use(self, name: str, ours: Function) -> Function:
        """The learner's version of a course function under --mine, or else ours."""
        self.used.append(name)
        return self.mine.get(name, ours)  # type: ignore[return-value]

    def share(self, name: str, array: ArrayLike) -> None:
        """Hand the Octave driver what it cannot make again: random draws or trained weights."""
        self.shared[name] = np.asarray(array, dtype=float)


@dataclass(frozen=True)
class Part:
    """One step of a lesson. The keyword-only arguments of `steps` are what --set can change."""

    name: str  # for --part
    title: str  # the same words as its "## " heading in the exercise's README.md
    steps: Callable[..., Items]  # (run: Run, *, alpha: float = 0.01, ...)
    lecture: bool = False  # an experiment from the lectures, not a step of the assignment

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self.steps.__kwdefaults__ or {})


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Call:
    """One function to run in both languages on the same arguments."""

    name: str  # in Octave
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    outputs: str  # a name for each, with spaces between
    tolerance: float = DIRECT
    judge: Callable[[Array], ArrayLike] | None = None  # compare this instead, such as a cost
