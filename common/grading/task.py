"""The small types that a catalogue of graded functions is written in."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from common.grading.case import Case
from common.grading.kinds import Extra, Kind
from common.grading.quantities import Quantity


@dataclass(frozen=True)
class Step:
    """Points for getting some outputs right on some of the cases."""

    points: int
    _: KW_ONLY
    outputs: Sequence[str] = ()  # by default all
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
    shows: Callable[..., bool]  # it takes a case and the output
    output: str = ""  # by default any; or, in a task with a judge, it takes them all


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
    in_starters: bool = True  # False if our starters promise that it cannot occur


@dataclass(frozen=True, kw_only=True)
class Task:
    """One function that a learner writes. Patterns match in lower case, without underscores."""

    name: str  # in Octave
    solution: Callable[..., Any]
    inputs: Mapping[str, Kind]
    outputs: Mapping[str, Kind]
    about: str  # for the starter: shapes and the formula
    hints: Sequence[str]

    # How it is marked
    steps: Sequence[Step]
    cases: Sequence[Case]
    corners: Sequence[Corner] = ()
    mistakes: Sequence[Mistake | Symptom | Edge] = ()
    tolerance: float = 1e-6  # a share of the largest expected entry
    expected: Callable[..., Any] | None = None  # the solution, with NaN where any value will do
    # Where many results are right. It takes a case and all outputs, and may judge each by itself.
    judge: Callable[..., bool | tuple[bool, ...]] | None = None
    also_in_python: Mistake | None = None  # another answer that is right there, with a note
    # An earlier task whose results it takes, so that the two must number their labels alike
    labels_as_in: str = ""
    trains: bool = False  # it runs an optimiser, whose values on the way nobody can foresee

    # How a fault is found in it
    quantities: Callable[[Case], Iterable[Quantity]] = lambda case: ()  # beside inputs and outputs
    simpler_cases: Sequence[Case] = ()  # not marked, but easier to follow if they fail too

    # How it is recognised in a learner's files
    aliases: Sequence[str] = ()  # other spellings that count as its own name
    near: str = ""  # a pattern for other names, which are graded with a note
    near_in_file: tuple[str, str] = ("", "")  # patterns for a file's name, and for names in it
    mentions: str = ""  # a pattern for a word that gives it away under such a name
    never_mentions: str = ""  # a pattern for a word that gives away a namesake
    provided_later: bool = False  # later exercises come with a finished copy
    extras: Sequence[Extra] = ()

    # How the course's untouched stub is told from an attempt, if it does more than return zeros
    given: Sequence[str] = ()  # outputs that it already fills in
    stub_calls: Sequence[str] = ()  # and the functions that it calls to do so
    stub_ignores: str = ""  # for a stub that computes: an input that it never uses
    stub_returns: Sequence[float] = ()  # for a stub that returns fixed numbers, which may be right

    # The finished functions that it calls
    long_helpers: Sequence[str] = ()  # those that are not traced
    # A given helper → the task that it calls
    relies_on: Mapping[str, str] = field(default_factory=dict)

    @property
    def python_name(self) -> str:
        return self.solution.__name__

    @property
    def octave_inputs(self) -> list[str]:
        return [kind.in_octave or name for name, kind in self.inputs.items()]

    @property
    def seconds(self) -> float:
        """The time limit for one call."""
        return 20 if self.trains else 5

    @property
    def points(self) -> int:
        return sum(step.points for step in self.steps)

    @property
    def description(self) -> list[str]:
        return [line.strip() for line in self.about.strip().splitlines()]

    def answers_to(self, name: str) -> bool:
        """In either spelling: computeCost or compute_cost."""
        return plain_name(name) in (self.name.lower(), *self.aliases)

    def word(self, name: str) -> str:
        """What a message calls an input or an output."""
        return {**self.inputs, **self.outputs}[name].word or name

    def phrase(self, name: str) -> str:
        """What an output is, to follow "should be"."""
        return self.outputs[name].means or f"the {self.word(name)}"

    def uses_all(self, case: Case) -> bool:
        """Whether a case switches on the part of the formula that can be off, as λ > 0 does."""
        return any(getattr(case, name) for name, kind in self.inputs.items() if kind.governs)

    def by_name(self, result: Any) -> dict[str, Any]:
        """The outputs of a function that returns what the solution does."""
        return dict(zip(self.outputs, result if len(self.outputs) > 1 else [result], strict=True))


@dataclass(frozen=True)
class FirstTry:
    """How to try a function on the data, at Octave's prompt."""

    lines: Sequence[str]
    gives: str  # the key of Octave's recorded result whose first entry is the last line's value


@dataclass(frozen=True)
class Catalogue:
    tasks: Sequence[Task]
    first_try: FirstTry
    _: KW_ONLY
    octave_helpers: Sequence[str] = ()  # files that a starter needs, from the project's root
    python_helpers: str = ""

    @property
    def given_in_python(self) -> list[str]:
        """The names that `python_helpers` defines, or takes from mlclass."""
        defined = re.findall(r"def (\w+)", self.python_helpers)
        imported = re.findall(r"from mlclass.given import (.*)", self.python_helpers)
        return defined + re.findall(r"\w+", " ".join(imported))


def plain_name(name: str) -> str:
    """What computeCost and compute_cost have in common."""
    return name.replace("_", "").lower()
