"""Compare a function's outcomes with the right answers, and give it a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from common.grading.task import Case, Task, answer
from mlclass.grader.outcome import Outcome

# These outputs need none of the slack that a logarithm or an optimiser earns for the others.
EXACT = {"grad": 1e-6, "lambda_vec": 1e-6}


@dataclass(frozen=True)
class Trial:
    """One case, with what should have come back and what did."""

    case: Case
    expected: dict[str, Any]
    got: dict[str, Any]  # None for an output that is not written yet
    wrong: list[str]
    outcome: Outcome


def all_cases(task: Task) -> list[Case]:
    return [*task.cases, *(corner.case for corner in task.corners)]


def by_name(task: Task, result: Any) -> dict[str, Any]:
    names = task.outputs.split()
    return dict(zip(names, result if len(names) > 1 else [result], strict=True))


def close(task: Task, name: str, got: Any, expected: Any) -> bool:
    """Rows, columns and 1-D arrays are alike. A NaN in `expected` stands for any value."""
    if got is None or expected is None:
        return False
    got, expected = np.squeeze(got), np.squeeze(np.asarray(expected, dtype=float))
    if got.shape != expected.shape:
        return False
    allowed = EXACT.get(name, task.tolerance) * np.nanmax(np.abs(expected), initial=0) + 1e-9
    with np.errstate(invalid="ignore"):
        return bool(np.all((np.abs(got - expected) <= allowed) | np.isnan(expected)))


def try_cases(
    task: Task, cases: Sequence[Case], outcomes: Sequence[Outcome], other: Any = None
) -> list[Trial]:
    trials = []
    for case, outcome in zip(cases, outcomes, strict=False):
        with np.errstate(all="ignore"):
            expected = by_name(task, other(case) if other else answer(task.solution, case))
            got = dict.fromkeys(expected) | dict(zip(expected, outcome.outputs, strict=False))
            if task.judge:
                wrong = [
                    n for n, value in got.items() if value is None or not task.judge(case, value)
                ]
            else:
                wrong = [n for n in expected if not close(task, n, got[n], expected[n])]
        trials.append(Trial(case, expected, got, wrong, outcome))
    return trials


def unwritten(name: str, trials: Sequence[Trial]) -> bool:
    """Whether an output is as a starter or the course's stub leaves it: zeros, or an input."""

    def blank(trial: Trial) -> bool:
        value, same = trial.got[name], {"theta": "theta", "X_norm": "X"}.get(name, "")
        if value is None or not value.any():
            return not trial.outcome.error
        return np.array_equal(value.ravel(), np.ravel(getattr(trial.case, same, [])))

    return all(map(blank, trials))


def points(task: Task, trials: Sequence[Trial]) -> int:
    if any(trial.outcome.changed for trial in trials):
        return 0
    return sum(
        step.points
        for step in task.steps
        if not any(
            {*trial.wrong} & {*(step.outputs or task.outputs).split()}
            for trial in trials
            if step.when(trial.case)
        )
    )
