"""Grade functions that are loaded in this process, as in a notebook."""

import inspect
import sys
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from common.errors import InputError
from mlclass.exercises import EXERCISES, ROOT, catalogue, find_tasks
from mlclass.grader import example, matching, signature
from mlclass.grader.grade import Grade
from mlclass.grader.grading import grade_candidates
from mlclass.grader.helpers import with_helpers
from mlclass.grader.matching import Candidate
from mlclass.grader.names import with_faults_of_names
from mlclass.grader.quietly import where_it_stopped, without_figures
from mlclass.learner.function import Function
from mlclass.learner.in_process import InProcess
from mlclass.learner.python_functions import live_function
from mlclass.learner.served_files import serving, split

WAITING = "Waiting for your code. Write {}, run the code that defines it, and check again."


def check(
    function: Callable[..., Any], name: str | None, exercise: str | None = None, locate: bool = True
) -> Grade:
    if not callable(function):
        raise InputError(
            f"expected a function, but got {function!r:.40}; pass it by name, without brackets"
        )
    described, *others = _with_neighbours(function)
    exercise, candidate = _identify(described, others, name, exercise)
    if getattr(function, "__globals__", {}).get(candidate.task.python_name) is function:
        # As after compute_cost_multi = compute_cost, it may have several names.
        described = replace(described, name=candidate.task.python_name)
        candidate = replace(candidate, function=described)
    around = [
        each for each in matching.candidates(exercise, others) if each.task is not candidate.task
    ]
    candidates = with_helpers([candidate], around)
    with where_it_stopped(function), without_figures():
        (grade,), _ = grade_candidates(InProcess(), candidates, candidate.task.name, locate)
    if grade.verdict == "right":  # for now: another cell may change the variable
        grade = with_faults_of_names(grade)
    if grade.verdict == "todo":
        grade = replace(grade, lines=[WAITING.format(described.name)])
    notes = list(grade.notes)
    if "NameError" in grade.message and "ipykernel" in sys.modules:
        notes.append("If a cell above defines that name, run that cell first.")
    if grade.printed:
        notes.append(f"It printed something, which this shows: mlclass.debug({described.name})")
    if is_ours(function):
        notes.append("This is mlclass's function, not yours.")
    return replace(grade, notes=notes)


def debug(function: Callable[..., Any], name: str | None) -> Any:
    grade = check(function, name)
    assert grade.reading
    if not grade.trials:
        raise InputError(grade.message)
    trial = example.smallest_failure(InProcess(), grade)
    print(example.introduction(grade, trial))
    arguments, files = split(grade.reading.arguments(trial.case))
    with serving(files):
        return function(
            *(each.code if type(each) is Function else copy(each) for each in arguments)
        )


def is_ours(function: Callable[..., Any]) -> bool:
    file = Path(getattr(getattr(function, "__code__", None), "co_filename", ""))
    return any(file.is_relative_to(ROOT / exercise) for exercise in EXERCISES)


def _with_neighbours(function: Callable[..., Any]) -> list[Function]:
    """The function, then the others that the same notebook or module defines."""
    namespace = getattr(function, "__globals__", {})
    others = [
        replace(live_function(each), name=name)
        for name, each in list(namespace.items())
        if inspect.isfunction(each) and each.__globals__ is namespace and each is not function
    ]
    described = live_function(function)
    names = [name for name, each in list(namespace.items()) if each is function]
    if described.name == "<lambda>" and names:
        described = replace(described, name=names[0])
    return [described, *others]


def _identify(
    function: Function, others: list[Function], name: str | None, exercise: str | None
) -> tuple[str, Candidate]:
    if name:
        found = [
            (each, Candidate(task, function, signature.fit(task, function, others), others=others))
            for each, task in find_tasks(name, exercise)
        ]
    else:
        found = [
            (each, candidate)
            for each in ([exercise] if exercise else EXERCISES)
            for task in catalogue(each).tasks
            if (candidate := matching.candidate(task, function, others))
        ]
    if not found:
        other = catalogue(exercise or EXERCISES[0]).tasks[1].name
        how = f'mlclass.check({function.name}, "{other}")'
        if exercise:
            how = f'mine={{"{other}": {function.name}}}'
        raise InputError(
            f"{function.name} is not a function that {exercise or 'the course'} asks for. "
            f"Say which it is meant to be, as in {how}"
        )

    def doubt(pair: tuple[str, Candidate]) -> tuple[bool, int, bool, int]:
        _, each = pair
        fits_exactly = each.signature is not None and not each.signature.extras
        guessed = each.signature.guessed if each.signature else 0
        return not matching.is_plausible(each), each.naming, not fits_exactly, guessed

    return min(found, key=doubt)
