"""The grade of one function."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from common.grading.task import Task
from mlclass.display.blocks import Block, Line, Shown
from mlclass.grader.marking import Trial
from mlclass.grader.reading import Reading
from mlclass.learner.function import Function, Place

LOOKS = {
    "right": ("✓ right", "green"),
    "wrong": ("✗ wrong", "red"),
    "error": ("! error", "red"),
    "todo": ("· to do", "dim"),
}


@dataclass(frozen=True, repr=False, eq=False)
class Grade(Shown):
    task: Task
    verdict: str  # right, wrong, error or todo
    _: KW_ONLY
    points: int = 0
    lines: Sequence[str] = ()
    reading: Reading | None = None  # None if no function was found
    trials: Sequence[Trial] = ()
    notes: Sequence[str] = ()
    rivals: Sequence[Reading] = ()  # the other readings, of a function that is not right
    unexplained: Sequence[str] = ()  # the wrong outputs that no known mistake accounts for
    fault: Place | None = None
    is_variant: bool = False  # it was marked against the task's other right answer
    named: bool = False  # each of its faults is a known mistake
    blames: "Grade | None" = None  # a function that it calls, and that is not right

    @property
    def maximum(self) -> int:
        return self.task.points

    @property
    def message(self) -> str:
        return "\n".join([*self.lines, *(f"Note: {note}" for note in self.notes)])

    @property
    def line(self) -> int | None:
        return self.fault.line if self.fault else None

    @property
    def is_lost(self) -> bool:
        """Whether a call cost its process, as an endless loop does."""
        return any(trial.result.outcome.fatal for trial in self.trials)

    @property
    def printed(self) -> bool:
        return any(trial.result.outcome.printed for trial in self.trials)

    @property
    def function(self) -> Function | None:
        return self.reading.candidate.function if self.reading else None

    @property
    def place(self) -> Place:
        """The file and the cell that the verdict is about."""
        place = self.fault or (self.function.place if self.function else Place())
        return Place(place.file, place.cell)

    @property
    def standing(self) -> tuple[int, int]:
        """Higher is better."""
        return self.points, ["todo", "error", "wrong", "right"].index(self.verdict)

    def row(self) -> dict[str, Any]:
        return {
            "function": self.task.name,
            "verdict": self.verdict,
            "points": self.points,
            "message": self.message,
            "maximum": self.maximum,
            "file": str(self.place.file) if self.place.file else None,
            "cell": self.place.cell,
            "line": self.line,
        }

    def blocks(self, name: str = "", indent: int = 0) -> Iterator[Block]:
        """`name` is for a function that was not found."""
        mark, style = LOOKS[self.verdict]
        name = self.function.name if self.function else name
        score = f"{self.points}/{self.maximum}" if self.maximum else "optional"
        yield Line(f"{mark}  {name:<26}{score:>8}  {self.place}".rstrip(), style, indent)
        if self.message:
            yield Line(self.message, indent=indent + 9)
