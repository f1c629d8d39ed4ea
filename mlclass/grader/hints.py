"""The hints for a function."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mlclass.display.blocks import Line, Shown
from mlclass.exercises import find_tasks


@dataclass(frozen=True, repr=False)
class Hints(Shown):
    by_function: dict[str, Sequence[str]]  # more than one only for a name such as predict

    def blocks(self) -> Iterator[Line]:
        for title, hints in self.by_function.items():
            yield Line(title, "bold")
            yield from (Line(f"{number}. {text}") for number, text in enumerate(hints, 1))


def hints_for(function: str, exercise: str | None) -> Hints:
    tasks = find_tasks(function, exercise)
    return Hints({f"{task.name} ({name})": task.hints for name, task in tasks})
