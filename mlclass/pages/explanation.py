"""A function's formula and source code."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from common.grading.task import plain_name
from mlclass.display.blocks import Block, Line, Shown, SideBySide
from mlclass.exercises import EXERCISES, ROOT, catalogue, find_tasks, folder
from mlclass.pages.chapter import functions_in
from mlclass.pages.listings import OUR_OCTAVE, solutions, tuned_kernel


@dataclass(frozen=True, repr=False)
class Explanation(Shown):
    functions: Sequence[tuple[str, str, str]]  # the exercise, the name and the summary of each

    def blocks(self) -> Iterator[Block]:
        for exercise, name, summary in self.functions:
            yield Line(f"{name} ({exercise})", "bold underline")
            yield Line(summary)
            # A terminal cannot typeset the chapter's formula, so it gets the starter's plain one.
            for task in catalogue(exercise).tasks:
                if task.name == name:
                    yield Line("\n".join(["", *task.description]), indent=2)
            yield Line(f"\n{OUR_OCTAVE}", "dim")
            found = solutions(exercise, name)
            if found.loop:
                kernel = ROOT / tuned_kernel(exercise).file
                yield Line(f"The tuned kernel that mlclass runs is {kernel}", "dim")
            yield SideBySide([found.octave, found.numpy])
            if found.loop:
                yield SideBySide([found.loop])
            yield Line("")


def explanation_of(function: str, only: str | None) -> Explanation:
    summaries: dict[tuple[str, str], list[str]] = {}
    for exercise in EXERCISES:
        for text in functions_in(folder(exercise) / "README.md"):
            summaries.setdefault((exercise, text.name), []).append(text.summary)
    found = [
        (exercise, name)
        for exercise, name in summaries
        if plain_name(name) == plain_name(function) and only in (None, exercise)
    ]
    found = found or [(exercise, task.name) for exercise, task in find_tasks(function, only)]
    return Explanation([(*key, " ".join(summaries[key])) for key in found])
