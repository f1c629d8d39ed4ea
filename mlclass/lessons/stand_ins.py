"""A learner's graded function, in the form that a lesson calls it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from common.errors import InputError
from common.grading.case import Case
from common.grading.kinds import Vector
from common.lesson import Function
from mlclass.exercises import lesson
from mlclass.grader import live
from mlclass.grader.discovery import find_work
from mlclass.grader.grade import Grade
from mlclass.grader.grading import grade_copy, runner_for
from mlclass.grader.marking import omitted, unwritten
from mlclass.grader.reading import Result
from mlclass.learner.function import Runner
from mlclass.learner.in_process import InProcess

SECONDS = 600  # for one call on the full data, which may train ten classifiers
# Our code can take a short cut past a right function, as an SVM does past its kernel. It has none
# for a wrong one, and would call that millions of times.
MOST_FAULTY_CALLS = 20_000


class Fault(Exception):
    """A learner's function failed, or returned what the lesson cannot use."""


@dataclass(frozen=True)
class StandIn:
    grade: Grade
    runner: Runner
    ours: Function
    calls: Iterator[int] = field(default_factory=count)

    @cached_property
    def missing(self) -> set[str]:
        """The later outputs that are not written. The lesson gets NaN for them."""
        task = self.grade.task
        trials = [each for each in self.grade.trials if not each.error]
        return {
            name
            for name in [*task.outputs][1:]
            if trials and (unwritten(task, name, trials) or omitted(task, name, trials[0].result))
        }

    @property
    def title(self) -> str:
        companions = self.grade.trials[0].result.companions if self.grade.trials else {}
        return " with ".join([self.grade.task.name, *(each.name for each in companions.values())])

    def lacks(self, output: str) -> bool:
        """Here and below, "" stands for the whole function."""
        return output in self.missing if output else bool(self.missing)

    def tolerance(self, output: str) -> float:
        task = self.grade.task
        own = task.outputs[output].tolerance if output else None
        return own or task.tolerance

    def accepted(self, output: str) -> bool:
        """Whether the grader found it right."""
        if not output or not self.grade.trials:
            return self.grade.verdict == "right"
        return not any(output in each.wrong or each.result.changed for each in self.grade.trials)

    def __call__(self, *arguments: Any) -> Any:
        task = self.grade.task
        reading = self.grade.reading
        assert reading and self.grade.function
        whose = f"Your {self.grade.function.name}"
        if not self.grade.trials:
            raise Fault(self.grade.message)
        earns_nothing = task.points > 0 and self.grade.points == 0
        if earns_nothing and next(self.calls) >= MOST_FAULTY_CALLS:
            raise Fault(f"{whose} is not right yet, and this would call it too often.")
        given = dict(zip(task.inputs, arguments, strict=True))
        vectors = {n: np.ravel(given[n]) for n in given if isinstance(task.inputs[n], Vector)}
        result = reading.call(self.runner, Case(**given | vectors), SECONDS)
        if result.outcome.error:
            raise Fault(f"{whose} fails on the lesson's data.\n{result.outcome.error}")
        if result.changed:
            raise Fault(f"{whose} changes its caller's {', '.join(result.changed)}.")
        if not result.outputs:
            raise Fault(f"{whose} returns nothing.")
        return self._as_ours_returns(result, arguments, whose)

    def _as_ours_returns(self, result: Result, arguments: Sequence[Any], whose: str) -> Any:
        task = self.grade.task
        # Ours shows the shapes to expect. A function that is right and complete does not need that.
        is_complete = self.grade.verdict == "right" and len(result.outputs) == len(task.outputs)
        like = {} if is_complete and not self.missing else task.by_name(self.ours(*arguments))
        outputs = []
        for name, kind in task.outputs.items():
            value = result.outputs.get(name)
            if value is None and name in task.given and not kind.optional:
                value = like[name]
            elif value is None or name in self.missing:
                value = np.full(np.shape(like.get(name, 0)), np.nan)
            if (
                like
                and not kind.optional
                and np.squeeze(value).shape != np.squeeze(like[name]).shape
            ):
                raise Fault(
                    f"{whose} returns its {task.word(name)} in the shape {value.shape}, but it "
                    f"should be {np.shape(like[name]) or 'one number'}."
                )
            outputs.append(kind.tidy(value))
        return tuple(outputs) if len(outputs) > 1 else outputs[0]


@contextmanager
def from_files(path: Path, exercise: str) -> Iterator[tuple[list[StandIn], list[str]]]:
    """The written functions of the best copy of an exercise, and notes on where they came from."""
    work = find_work(path, [exercise])
    graded = [grade_copy(copy, locate=False) for copy in work.copies]
    if not graded:
        yield [], work.unread
        return
    best = max(graded, key=lambda each: each.standing)
    files = dict.fromkeys(str(each.place.file) for each in best.grades if each.function)
    where = ", ".join(files) if len(files) < 3 else best.copy.folder
    note = f"Your functions are those in {where}, in {best.copy.language}."
    with runner_for(best.copy) as runner:
        yield _written(exercise, best.grades, runner), [note, *work.unread]


def from_functions(
    functions: Sequence[tuple[Function, str | None]], exercise: str
) -> list[StandIn]:
    """Each function comes with the course's name for it, or None if its own name tells."""
    for function, _ in functions:
        if live.is_ours(function):
            raise InputError(f"{function.__name__} is mlclass's own function, not one of yours")
    grades: list[Grade] = []
    refused = {}
    for function, name in functions:
        try:
            grades.append(live.check(function, name, exercise, locate=False))
        except InputError as error:
            refused[function] = error
    # A gradient in a function of its own is no task, but is used all the same.
    trials = [trial for grade in grades for trial in grade.trials]
    companions = [each.code for trial in trials for each in trial.result.companions.values()]
    for function, refusal in refused.items():
        if function not in companions:
            raise refusal
    return for_grades(exercise, grades)


def for_grades(exercise: str, grades: Sequence[Grade]) -> list[StandIn]:
    """For functions that are loaded in this process."""
    return _written(exercise, grades, InProcess())


def _written(exercise: str, grades: Sequence[Grade], runner: Runner) -> list[StandIn]:
    return [
        StandIn(grade, runner, lesson(exercise).functions[grade.task.python_name])
        for grade in grades
        if grade.verdict != "todo" and not (grade.blames and grade.blames.verdict == "todo")
    ]
