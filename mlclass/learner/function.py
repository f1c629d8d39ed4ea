"""A learner's function, and the one way to call it. The Python child imports this too."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from mlclass.learner.scratch.step import ScratchCopy, Trace, Untraced


@dataclass(frozen=True)
class Place:
    file: Path | None = None  # None for code that was typed into this process
    cell: int | None = None
    line: int | None = None  # from 1, within the file or the cell
    origin: str = ""  # tells the cells of a running notebook apart, as they have no numbers

    def __str__(self) -> str:
        parts = [self.file.name] if self.file else []
        if self.cell:
            parts.append(f"cell {self.cell}")
        if self.line:
            parts.append(f"line {self.line}")
        return ", ".join(parts)


@dataclass(frozen=True, eq=False)
class Function:
    """What can be told about a function without running it."""

    name: str
    language: str  # "Python" or "Octave"
    place: Place = Place()
    code: Any = None  # whatever its runner needs to find it

    parameters: Sequence[str] | None = None  # None if they cannot be read
    required: int = 0  # how many of them have no default
    takes_more: bool = False  # as with *args
    ignored: frozenset[str] = frozenset()  # the parameters and variables that it never uses
    returns: Sequence[str] = ()  # the name of each result, or "" if it has none

    mentions: frozenset[str] = frozenset()  # every name that it uses, also by way of helpers
    computes: bool = True  # whether it does arithmetic on anything but sizes
    calls: frozenset[str] = frozenset()  # what it calls, beyond making and measuring arrays
    replaces: Place | None = None  # an earlier one of the same name in its file, with work in it
    has_empty_gap: bool = False  # nothing is written where a template says "your code here"
    from_starter: bool = False  # one of ours, which states its conventions
    from_template: bool = False  # one of the popular notebooks, whose own cells call it
    asks_for_columns: bool = False  # it says order="F" somewhere
    knows_matrices: bool = False  # there are signs of np.matrix around it

    def name_beside(self, main: "Function") -> str:
        """A cost and its gradient, in two files, may have one name. Their steps must not."""
        return self.name if self is main or self.name != main.name else f"other {self.name}"


@dataclass
class Outcome:
    """What one call came to."""

    # One for each result: a float array, None if it was never set, or words for anything else.
    values: list[Any] = field(default_factory=list)
    changed: Sequence[int] = ()  # the positions of the arguments that it altered
    error: str = ""
    stack: Sequence[Place] = ()  # the learner's lines that led to the error, the outermost first
    progress: tuple[int, ...] = ()  # the line that each nested call had reached by then
    fatal: bool = False  # the process had to be replaced, so further calls would only waste time
    printed: bool = False
    trace: "Trace | None" = None  # from a scratch copy


class Runner(Protocol):
    def call(
        self, function: Function, arguments: Sequence[Any], results: int, seconds: float
    ) -> Outcome:
        """Call it, hoping for so many results. A fault in the function is never raised."""


class Copier(Runner, Protocol):
    def copy_of(
        self, functions: Sequence[Function], untraced: "Untraced"
    ) -> AbstractContextManager["ScratchCopy"]:
        """A scratch copy of the functions, and of the learner's helpers that they call."""


# From a template's mark to its closing line, with nothing but comments between
EMPTY_GAP = re.compile(r"(?i)your code here.*\n([ \t\r]*([%#].*)?\n)*?[ \t]*[%#] *={10}")

# All that an untouched stub calls. The arguments of the first kind are only sizes or messages.
SIZING = {
    *("zeros", "ones", "empty", "zeros_like", "range", "size", "shape", "len", "length", "numel"),
    *("rows", "columns", "print", "fprintf", "printf", "disp", "NotImplementedError"),
}
SHAPING = {
    *("array", "asarray", "copy", "astype", "reshape", "ravel", "flatten", "append"),
    *("concatenate", "hstack", "column_stack"),
}
