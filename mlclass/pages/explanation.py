"""A function's notes, formula and source code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mlclass.display.blocks import Block, Line, Shown, SideBySide
from mlclass.exercises import EXERCISES, catalogue, find_tasks, folder
from mlclass.pages.listings import listings, same_name
from mlclass.pages.notes import read_notes


@dataclass(frozen=True, repr=False)
class Explanation(Shown):
    functions: Sequence[tuple[str, str, str]]  # the exercise, the name and the notes of each

    def blocks(self) -> Iterator[Block]:
        for exercise, name, notes in self.functions:
            yield Line(f"{name} ({exercise})", "bold underline")
            # A terminal cannot typeset the notes' formula, so it gets the starter's plain one.
            yield Line(" ".join(re.sub(r"(?s)\$\$.*?\$\$", "", notes).split()))
            for task in catalogue(exercise).tasks:
                if task.name == name:
                    yield Line("\n".join(["", *task.description]), indent=2)
            octave, numpy, *kernels = listings(exercise, name)
            yield SideBySide([octave, numpy])
            yield from (SideBySide([kernel]) for kernel in kernels)
            yield Line("")


def explanation_of(function: str, only: str | None) -> Explanation:
    notes = {
        (exercise, name): text
        for exercise in EXERCISES
        for section in read_notes(folder(exercise) / "README.md").values()
        for name, text in section.functions.items()
    }
    found = [key for key in notes if same_name(key[1], function) and only in (None, key[0])]
    found = found or [(exercise, task.name) for exercise, task in find_tasks(function, only)]
    return Explanation([(exercise, name, notes[exercise, name]) for exercise, name in found])
