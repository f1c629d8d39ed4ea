"""The exercises that the program knows. A new one is a new folder and one more name here."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from common.lesson import Lesson

EXERCISES = ("ex1", "ex2", "ex3", "ex4", "ex5")


def folder(exercise: str) -> Path:
    return Path(__file__).parent.parent / exercise


def lesson(exercise: str) -> "Lesson":
    return import_module(f"{exercise}.lesson").LESSON


def octave_path(exercise: str) -> list[Path]:
    """The exercise's own Octave folder first, then the earlier ones that it builds on."""
    return [folder(name) / "octave" for name in EXERCISES[EXERCISES.index(exercise) :: -1]]
