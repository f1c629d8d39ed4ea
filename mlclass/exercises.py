"""The exercises that the program knows. A new one is a new folder and one more name here."""

from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from common.errors import InputError
from mlclass import packages

if TYPE_CHECKING:
    from common.checking import Checks
    from common.grading.task import Catalogue, Task
    from common.lesson import Lesson

EXERCISES = ("ex1", "ex2", "ex3", "ex4", "ex5", "ex6", "ex7", "ex8")
ROOT = packages.ROOT
MY_WORK = Path("my-work")  # where starters go, and where the grader looks first


def folder(exercise: str) -> Path:
    return ROOT / exercise


def as_exercise(text: str | int) -> str:
    """An exercise as people type it: ex2, EX2, ex2/ or 2."""
    name = "ex" + str(text).lower().removeprefix("ex").rstrip("/\\")
    if name not in EXERCISES:
        raise InputError(f"there is no exercise {text!r}; choose from {', '.join(EXERCISES)}")
    return name


def checks(exercise: str) -> "Checks":
    return packages.load(f"{exercise}.checks.values").CHECKS


def lesson(exercise: str) -> "Lesson":
    return packages.load(f"{exercise}.lesson").LESSON


def catalogue(exercise: str) -> "Catalogue":
    return packages.load(f"{exercise}.checks.tasks").CATALOGUE


def find_tasks(function: str, exercise: str | None = None) -> list[tuple[str, "Task"]]:
    """The graded functions of this name, in either spelling, as in computeCost.m or ex3.predict."""
    name = function.removesuffix(".m").removesuffix(".py")
    if name.partition(".")[0] in EXERCISES:
        exercise, _, name = name.partition(".")
    tasks = [
        (ex, task) for ex in EXERCISES if exercise in (None, ex) for task in catalogue(ex).tasks
    ]
    if found := [(ex, task) for ex, task in tasks if task.answers_to(name)]:
        return found
    names = list(dict.fromkeys(task.name for _, task in tasks))
    near = get_close_matches(name, names, 1)
    advice = f"did you mean {near[0]}?" if near else f"choose from {', '.join(names)}"
    raise InputError(
        f"{function!r} is not a function that {exercise or 'the course'} asks for; {advice}"
    )


def octave_path(exercise: str) -> list[Path]:
    """The exercise's own Octave folders first, then the earlier ones that it builds on."""
    names = EXERCISES[EXERCISES.index(exercise) :: -1]
    return [folder(name) / part for name in names for part in ("octave", "checks")]
