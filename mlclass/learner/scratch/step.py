"""What a scratch copy is made of, in either language. The Python child imports this too."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import Any, Protocol

from mlclass.learner.function import Function, Outcome, Place

MOST_RECORDS = 2000  # values that are kept of one step; after those it has none
MOST_ENTRIES = 20_000  # in one value that is kept


class Role(Enum):
    PARAMETER = "takes an argument"
    ASSIGNMENT = "sets a variable, or a part of one"
    RESULT = "returns a value"
    LOOP = "lists what a for loop goes through"
    CONDITION = "decides an if or a while"
    USE = "only uses values, as a print does; it is not recorded, but may crash"


@dataclass(frozen=True, eq=False)
class Step:
    """One value that the code works out. `a, b = f(x)` is one statement, but two steps.

    A variable is named with its function, as "cost.h". What a function returns is "cost()".
    """

    number: int  # its position among the steps
    statement: int  # the number of its statement's first step
    role: Role
    function: str  # by the name that its callers use
    title: str  # and by the name in its first line
    name: str  # of its variable, as the learner wrote it, or else ""
    code: str  # the statement, or for a result, a loop or a condition the expression
    text: str  # the statement as the learner wrote it
    place: Place
    last_line: int
    sets: frozenset[str] = frozenset()
    reads: frozenset[str] = frozenset()
    inside: int | None = None  # the step of the loop or the condition around it
    output: int | None = None  # which of its function's results it sets, from 0

    @property
    def updates(self) -> bool:
        """Whether it builds on the variable's last value, as a running sum does."""
        return self.variable in self.reads

    @property
    def variable(self) -> str:
        return f"{self.function}.{self.name}"

    @property
    def is_blank(self) -> bool:
        """Whether it makes an array that is yet to be filled in."""
        return bool(re.search(r"=\s*[\w.]*\b(zeros|empty|zeros_like)\b", self.code))

    @property
    def makes_a_function(self) -> bool:
        return bool(re.match(r"\w+\s*=\s*(@\s*\(|lambda\b)", self.code))

    @property
    def calculates(self) -> bool:
        """Whether it has arithmetic, other than in a reshape or in Python's subscripts."""
        value = re.split(r"(?<![-+*/=<>!~])=(?!=)", self.code, maxsplit=1)[-1]
        value = re.sub(r"(?<=\w)\[[^\]]*\]|reshape\(.*?\)", "", value)
        return self.role is not Role.USE and bool(
            re.search(r"[-+*/@<>^\\]|==|\b(dot|sum|mean|exp|log)\b", value)
        )

    def covers(self, place: Place) -> bool:
        same_text = replace(place, line=self.place.line) == self.place
        return same_text and (self.place.line or 0) <= (place.line or 0) <= self.last_line


@dataclass(frozen=True)
class Change:
    """What to do differently in one call of a scratch copy."""

    step: int = -1
    code: str = ""  # to run in place of the step's statement
    values: Sequence[Any] = ()  # or else the step's values, one for each time that it runs
    record: Sequence[int] | None = None  # the steps to record; by default all
    most_steps: int = 10**9  # a change can make a loop endless


@dataclass
class Trace:
    """The steps that ran, in order, each with its value: an array, or None if it is not numbers."""

    events: list[tuple[int, Any]] = field(default_factory=list)
    count: int = 0  # of all that ran, recorded or not
    alters: int | None = None  # the first step to change an array of the caller's


@dataclass(frozen=True)
class RightHelper:
    """Our solution, to be called in place of a learner's helper that is not right."""

    solution: Callable[..., Any]
    positions: Sequence[int | None]  # of each of its inputs, among the learner's parameters
    is_vector: Sequence[bool]  # for each of its inputs
    results: Sequence[int]  # which of its outputs the learner's function returns
    octave_files: Sequence[Path]  # the function, and then those that it calls


# The helpers that are not to be traced, each with None or with what to call in its place
Untraced = Mapping[Function, RightHelper | None]


class ScratchCopy(Protocol):
    """A runner for the functions that were copied. A call with a Change is traced."""

    steps: Sequence[Step]  # none, if the code cannot be read

    def call(
        self,
        function: Function,
        arguments: Sequence[Any],
        results: int,
        seconds: float,
        change: Change | None = None,
    ) -> Outcome: ...
