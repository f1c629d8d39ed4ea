"""The end of a workbook: the points, and the next step."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from mlclass.display.blocks import Block, Line, Shown
from mlclass.exercises import EXERCISES
from mlclass.grader.grade import Grade
from mlclass.workbooks.work import Work


@dataclass(frozen=True, repr=False)
class Score(Shown):
    exercise: str
    grades: Mapping[str, Grade]  # by the functions' names

    @classmethod
    def of(cls, work: Work) -> Self:
        return cls(work.exercise, work.grade_afresh(work.tasks))

    @property
    def points(self) -> int:
        return sum(grade.points for grade in self.grades.values())

    def blocks(self) -> Iterator[Block]:
        for name, grade in self.grades.items():
            # The check cells have the details. A function may go by another's name, as an alias.
            yield from replace(grade, lines=(), notes=(), reading=None).blocks(name)
        maximum = sum(grade.maximum for grade in self.grades.values())
        yield Line(f"Score: {self.points} of {maximum}", "bold")
        yield Line(f"Next: {self._next_step()}")

    def _next_step(self) -> str:
        undone = {name: grade for name, grade in self.grades.items() if grade.verdict != "right"}
        needed = [
            name for name, grade in undone.items() if grade.maximum or grade.verdict != "todo"
        ]
        if needed:
            name = min(needed, key=lambda name: undone[name].blames is not None)
            if undone[name].verdict == "todo":
                return f"write {name}, and run its cell."
            return f"go on with {name}. Its check cell says what is left to do."
        following = dict(pairwise(EXERCISES)).get(self.exercise)
        onwards = "try a table of your own, with mlclass.fit(FILE)."
        if following:
            onwards = (
                "open a new terminal in the folder where you began. There, type:\n"
                f"      mlclass start {following} --notebook --open"
            )
        optional = f"write the optional {', '.join(undone)}. Or " if undone else ""
        return f"{optional}save this workbook, and {onwards}"
