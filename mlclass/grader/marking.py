"""Compare a function's results with the right answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from common.grading.case import Case, answer
from common.grading.task import Task
from mlclass.grader.reading import Result


@dataclass(frozen=True)
class Trial:
    """One case, with what should have come back and what did."""

    case: Case
    expected: dict[str, Any]
    got: dict[str, Any]  # None for an output that is not written yet
    wrong: list[str]
    result: Result

    @property
    def error(self) -> str:
        return self.result.outcome.error

    @property
    def fingerprint(self) -> tuple[object, ...]:
        """Enough to tell whether two calls came to the same."""
        values = [  # adding 0 makes −0 the same as 0
            None if got is None else (got.round(6) + 0).tobytes() for got in self.got.values()
        ]
        return bool(self.error), *values

    @property
    def sizes_fit(self) -> bool:
        """Of the outputs that are written."""
        return all(self.size_fits(name) for name, got in self.got.items() if got is not None)

    def size_fits(self, name: str) -> bool:
        return np.squeeze(self.got[name]).shape == np.squeeze(self.expected[name]).shape

    @property
    def size(self) -> int:
        """How much there is to read, and to work through."""
        values = [*self.case.arguments, *self.expected.values()]
        return sum(np.size(value) for value in values)


def mark(
    task: Task, case: Case, result: Result, variant: Callable[[Case], Any] | None = None
) -> Trial:
    """`variant` gives other right answers than the solution's."""
    with np.errstate(all="ignore"):
        expected = task.by_name(
            variant(case) if variant else answer(task.expected or task.solution, case)
        )
        got = dict.fromkeys(expected) | result.outputs
        wrong = [
            name
            for name in expected
            if not _is_right(task, name, case, got, expected[name])
            and not omitted(task, name, result)
        ]
    return Trial(case, expected, got, wrong, result)


def close(task: Task, name: str, got: Any, expected: Any) -> bool:
    if got is None or expected is None:
        return False
    return task.outputs[name].agrees(got, expected, task.tolerance)


def omitted(task: Task, name: str, result: Result) -> bool:
    """Whether an output is missing, and may be."""
    kind = task.outputs[name]
    if not kind.if_omitted or not result.outputs:
        return False
    return name not in result.outputs or (kind.optional and _is_blank(result.outputs[name]))


def wrong_outputs(task: Task, trials: Sequence[Trial]) -> list[str]:
    return [name for name in task.outputs if any(name in trial.wrong for trial in trials)]


def unwritten(task: Task, name: str, trials: Sequence[Trial]) -> bool:
    """Whether an output is as a starter or the course's stub leaves it: zeros, or an input."""

    def blank(trial: Trial) -> bool:
        value = trial.got[name]
        given = getattr(trial.case, task.outputs[name].stub, [])
        if _is_blank(value):
            return not trial.error
        return np.array_equal(value.ravel(), np.ravel(given))

    return all(map(blank, trials))


def points(task: Task, trials: Sequence[Trial]) -> int:
    if any(trial.result.changed for trial in trials):
        return 0
    return sum(
        step.points
        for step in task.steps
        if not any(
            {*trial.wrong} & {*(step.outputs or task.outputs)}
            for trial in trials
            if step.when(trial.case)
        )
    )


def judged(task: Task, name: str, case: Case, outputs: dict[str, Any]) -> bool:
    assert task.judge
    verdict = task.judge(case, *outputs.values())
    return task.by_name(verdict)[name] if isinstance(verdict, tuple) else verdict


def _is_right(task: Task, name: str, case: Case, got: dict[str, Any], expected: Any) -> bool:
    if task.judge:
        return all(each is not None for each in got.values()) and judged(task, name, case, got)
    return close(task, name, got[name], expected)


def _is_blank(value: Any) -> bool:
    return value is None or not value.any()
