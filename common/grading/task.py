"""The small types that a catalogue of graded functions is written in."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np


class Case:
    """One set of arguments, by name and in the function's order."""

    def __init__(self, **arguments: Any) -> None:
        vars(self).update(arguments)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    @property
    def arguments(self) -> tuple[Any, ...]:
        return tuple(vars(self).values())

    @property
    def m(self) -> int:
        return len(self.X)

    def but(self, **changes: Any) -> "Case":
        return Case(**vars(self) | changes)


@dataclass(frozen=True)
class Step:
    """Points for getting some outputs right on some of the cases."""

    points: int
    outputs: str = ""  # their names, with spaces between; by default all
    when: Callable[[Case], bool] = lambda case: True


@dataclass(frozen=True)
class Mistake:
    """What a known slip makes of the right answer. In the message, {} names the wrong output."""

    message: str
    gives: Callable[[Case], Any]  # the outputs, with None for one that the slip does not explain


@dataclass(frozen=True)
class Symptom:
    """A known slip that has no single result, but can be recognised in an output."""

    message: str
    shows: Callable[[Case, Any], bool]


@dataclass(frozen=True)
class Edge:
    """A known slip that leaves a function right on these cases, and on no others."""

    message: str
    works: Callable[[Case], bool]


@dataclass(frozen=True)
class Corner:
    """A case that the exercise never meets. Getting it wrong earns a note, and costs nothing."""

    note: str
    case: Case


@dataclass(frozen=True)
class Task:
    name: str  # in Octave
    solution: Callable[..., Any]
    outputs: str  # their names, with spaces between
    about: str  # for the starter: shapes and the formula
    steps: Sequence[Step]
    cases: Sequence[Case]
    hints: Sequence[str]
    mistakes: Sequence[Mistake | Symptom | Edge] = ()
    corners: Sequence[Corner] = ()
    also_in_python: Mistake | None = None  # another answer that is right there, with a note
    tolerance: float = 1e-6  # a share of the largest expected entry
    judge: Callable[[Case, Any], bool] | None = None  # where many results are right
    given: str = ""  # outputs that the course's untouched stub already fills in
    aliases: Sequence[str] = ()
    provided_later: bool = False  # later exercises come with a finished copy
    seconds: float = 5  # for one call

    @property
    def python_name(self) -> str:
        return self.solution.__name__

    @property
    def parameters(self) -> list[str]:
        return list(vars(self.cases[0]))

    @property
    def points(self) -> int:
        return sum(step.points for step in self.steps)

    def answers_to(self, name: str) -> bool:
        """In either spelling: computeCost or compute_cost."""
        return plain_name(name) in (self.name.lower(), *self.aliases)


@dataclass(frozen=True)
class Catalogue:
    tasks: Sequence[Task]
    octave_helpers: Sequence[str] = ()  # files that a starter needs, from the project's root
    python_helpers: str = ""


@lru_cache(maxsize=256)
def answer(function: Callable[..., Any], case: Case) -> Any:
    """Remembered, because some answers take an optimiser to find."""
    return function(*case.arguments)


def plain_name(name: str) -> str:
    """What computeCost and compute_cost have in common."""
    return name.replace("_", "").lower()


def cases(function: Callable[..., Any], *rows: Sequence[Any]) -> list[Case]:
    """A case for each row of arguments, named as in `function`."""
    names = inspect.signature(function).parameters
    return [Case(**dict(zip(names, row, strict=False))) for row in rows]


class Draw:
    """Seeded numbers with few digits, so that a learner can check a case by hand."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)

    def numbers(self, *shape: int, size: float = 2) -> Any:
        values = self.rng.uniform(0.1 * size, size, shape) * self.rng.choice([-1, 1], shape)
        return values.round(2)

    def with_bias(self, m: int, columns: int, size: float = 2) -> Any:
        return np.column_stack([np.ones(m), self.numbers(m, columns - 1, size=size)])

    def labels(self, m: int, lowest: int, highest: int) -> Any:
        """Every label occurs, in no order."""
        return self.rng.permutation(np.resize(np.arange(lowest, highest + 1), m))
