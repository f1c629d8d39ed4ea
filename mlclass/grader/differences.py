"""Say how a wrong value differs from the right one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from common.grading.case import Case
from common.grading.task import Task
from mlclass.grader.marking import Trial

FACTORS: dict[str, Callable[[Case], float]] = {
    "has the wrong sign": lambda c: -1,
    "is twice too large; look for a missing ½ or a stray 2": lambda c: 2,
    "is half of what it should be; look for a ½ too many": lambda c: 0.5,
    "is m times too large; divide the sum by m": lambda c: c.m,
    "is m times too small; it is divided by m twice": lambda c: 1 / c.m,
    "is m² times too large; 1/2*m means m/2, so write 1/(2*m)": lambda c: c.m**2,
    "is 2m times too large; divide the sum by 2m": lambda c: 2 * c.m,
    "is divided by the number of columns of X; m is the number of rows": (
        lambda c: c.m / c.X.shape[-1]
    ),
}
Compared = tuple[Case, Any, Any]  # a case, what came back, and what should have


def constant_factor(task: Task, name: str, compared: Sequence[Compared]) -> str:
    """Words for a factor that explains every case, to follow the output's name."""
    for words, factor in FACTORS.items():
        with suppress(AttributeError):  # it has no X, and so no m
            if all(
                got is not None
                and task.outputs[name].agrees(
                    got, factor(case) * np.array(expected), task.tolerance
                )
                for case, got, expected in compared
            ):
                return words
    return ""


def narrowed(task: Task, name: str, trials: Sequence[Trial]) -> list[str]:
    """What is right about a wrong output, so that the learner knows where not to look."""
    word = task.word(name)
    lines = []
    for argument, kind in task.inputs.items():
        at_zero = [trial for trial in trials if kind.governs and getattr(trial.case, argument) == 0]
        if at_zero and not any(name in trial.wrong for trial in at_zero):
            lines.append(f"The {word} is right when {kind.word} = 0, so look at {kind.governs}.")
        elif at_zero:  # where there is less that can be wrong
            trials = at_zero

    wrong = [trial for trial in trials if name in trial.wrong]
    if task.judge or any(trial.got[name] is None for trial in wrong):
        return lines
    trial = min(wrong, key=lambda trial: trial.size)
    if not all(each.size_fits(name) for each in wrong):
        return lines
    kind = task.outputs[name]
    states = {}
    for part in kind.parts(trial.expected[name], trial.case):
        compared = [
            (
                t.case,
                kind.parts(t.got[name], t.case)[part],
                kind.parts(t.expected[name], t.case)[part],
            )
            for t in wrong
        ]
        states[part] = _state(task, name, compared)
    if any(states.values()):
        told = [f"{part or f'Your {word}'} {state or 'is wrong'}" for part, state in states.items()]
        lines.append(". ".join(told) + ".")
    return lines


def size_in_words(value: Any) -> str:
    """To follow "is"."""
    shape = np.shape(value)
    if np.size(value) < 2:
        return "one number" if np.size(value) else "empty"
    return f"a vector of {shape[0]}" if len(shape) == 1 else "×".join(map(str, shape))


def _state(task: Task, name: str, compared: Sequence[Compared]) -> str:
    differing = []
    for _, got, expected in compared:
        allowed = task.outputs[name].allowed(expected, task.tolerance)
        gaps = np.abs(np.reshape(got, np.shape(expected)) - expected)
        differing.append(~(gaps <= allowed) & ~np.isnan(expected))
    if not any(each.any() for each in differing):
        return "is right"
    if not any(np.any(got) for _, got, _ in compared):
        return "is all zeros"
    if factor := constant_factor(task, name, compared):
        return factor
    differing = [each for each in differing if each.ndim]
    is_flat = all(each.ndim == 1 for each in differing)
    for axis, piece in [(0, "entry")] if is_flat else [(1, "column"), (0, "row")]:
        along = [each.any(axis=1 - axis) if each.ndim == 2 else each for each in differing]
        if not along or not any(len(each) > 2 for each in along):
            continue
        if not any(each[1:].any() for each in along):
            return f"differs only in its first {piece}"
        if not any(each[:-1].any() for each in along):
            return f"differs only in its last {piece}"
        if (
            len(along) > 1
            and not any(each[0] for each in along)
            and all(e[1:].all() for e in along)
        ):
            return f"is right only in its first {piece}"
    return ""
