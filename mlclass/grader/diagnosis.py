"""Put a wrong answer into words: a known mistake if one explains it, or else the smallest case."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from common.grading.task import Edge, Mistake, Symptom, Task
from mlclass.grader.advice import advice_for
from mlclass.grader.marking import Trial, close, unwritten

ABOUT_NAMES = re.compile("undefined|NameError|Import|ModuleNotFound|Syntax|Indentation|parse error")


def explain_crash(task: Task, trial: Trial, trials: Sequence[Trial]) -> list[str]:
    lines = [trial.error]
    if trial.result.outcome.fatal:
        return lines
    if task.inputs and not ABOUT_NAMES.search(trial.error):  # else the arguments do not matter
        values = vars(trial.case)
        sizes = [f"{task.word(n)} {kind.describe(values[n])}" for n, kind in task.inputs.items()]
        lines.append(f"In that call, {', '.join(sizes)}.")
    if advice := _edge(task, trials) or advice_for(trial.error):
        lines.append(advice)
    return lines


def explain_change(trials: Sequence[Trial]) -> list[str]:
    changed = dict.fromkeys(name for trial in trials for name in trial.result.changed)
    return [
        f"Your function changes its caller's {name}. In Python, `temp = {name}`, a slice and `-=` "
        f"all work on the same array; copy it first, with {name}.copy()."
        for name in changed
    ]


def explain_wrong(task: Task, trials: Sequence[Trial]) -> tuple[list[str], bool]:
    """The lines to show, and whether they name every fault."""
    wrong = [name for name in task.outputs if any(name in trial.wrong for trial in trials)]
    # An optional output, such as a history, only follows the others.
    wrong = [name for name in wrong if not task.outputs[name].optional] or wrong
    scored_alone = [name for name in task.outputs if any([name] == s.outputs for s in task.steps)]
    lines = [f"The {task.word(name)} is right." for name in scored_alone[:1] if name not in wrong]
    unexplained = []
    for name in wrong:
        if unwritten(task, name, trials):
            lines.append(_not_written(task, name, trials))
        elif message := _known_mistake(task, name, trials):
            lines.append(message.format(task.word(name)))
        else:
            unexplained.append(name)
    edge = _edge(task, trials) if unexplained else ""
    if unexplained:
        lines += [edge] if edge else _smallest_case(task, unexplained[0], trials)
    return list(dict.fromkeys(lines)), bool(edge) or not unexplained


def _not_written(task: Task, name: str, trials: Sequence[Trial]) -> str:
    word = task.word(name)
    kind = task.outputs[name]
    if all(trial.got[name] is None for trial in trials):
        return f"The {word} is not written yet."
    state = f"the {task.word(kind.stub)} that it was given" if kind.stub else "all zeros"
    if name == next(iter(task.outputs)):
        return f"Your {word} comes out as {state}, whatever the arguments."
    return f"The {word} is not written yet, or comes out as {state}."


def _known_mistake(task: Task, name: str, trials: Sequence[Trial]) -> str:
    def fits(mistake: Mistake | Symptom | Edge, trial: Trial) -> bool:
        # A slip may make no sense for some shapes, and then it is not the explanation.
        with np.errstate(all="ignore"), suppress(ValueError, IndexError, TypeError, AttributeError):
            if isinstance(mistake, Mistake):
                predicted = task.by_name(mistake.gives(trial.case))[name]
                if predicted is not None and np.isinf(predicted).any():  # that slip diverges
                    return not np.abs(trial.got[name]).max() < 1e100
                if (free := np.isnan(trial.expected[name])).any():
                    predicted = np.where(free, np.nan, predicted)
                return close(task, name, trial.got[name], predicted)
            if isinstance(mistake, Symptom) and mistake.output in ("", name):
                return name not in trial.wrong or mistake.shows(trial.case, trial.got[name])
        return False

    for mistake in task.mistakes:
        if all(fits(mistake, trial) for trial in trials):
            return mistake.message
    return ""


def _edge(task: Task, trials: Sequence[Trial]) -> str:
    # An output that is not written yet fails everywhere, and would hide the pattern.
    sound = [trial for trial in trials if not trial.error]
    written = {name for name in task.outputs if not unwritten(task, name, sound)}
    passed = [not trial.error and not written & {*trial.wrong} for trial in trials]
    for edge in task.mistakes:
        if (
            isinstance(edge, Edge)
            and any(passed)
            and passed == [edge.works(t.case) for t in trials]
        ):
            return edge.message
    return ""


def _smallest_case(task: Task, name: str, trials: Sequence[Trial]) -> list[str]:
    trial = min((trial for trial in trials if name in trial.wrong), key=lambda trial: trial.size)
    expected, got = trial.expected[name], trial.got[name]
    lines = [f"Your {name} is wrong" + (" for:" if vars(trial.case) else ".")]
    lines += [
        _assignment(task.word(argument), value) for argument, value in vars(trial.case).items()
    ]
    lines += [
        _assignment("such as" if task.judge else "expected", expected),
        _assignment("yours", got),
    ]
    if got is None:
        return lines
    expected, got = np.squeeze(expected), np.squeeze(got)
    if got.shape != expected.shape:
        lines.append(f"Yours has the shape {got.shape}; the right one has {expected.shape}.")
    elif got.size > 1 and not task.judge:
        allowed = task.outputs[name].allowed(expected, task.tolerance)
        differ = np.argwhere(~(np.abs(got - expected) <= allowed) & ~np.isnan(expected)) + 1
        places = [str(p[0]) if len(p) == 1 else str(tuple(p)) for p in differ[:12].tolist()]
        if len(differ) > 12:
            places.append("…")
        which = (
            "All entries differ."
            if len(differ) == got.size
            else f"Entries that differ, counting from 1: {', '.join(places)}."
        )
        lines.append(which)
    return lines


def _assignment(name: str, value: Any) -> str:
    start = f"    {name} = "
    if value is None:
        return start + "nothing"
    array = np.asarray(value, dtype=float)
    array = array.squeeze() if name == "yours" else array
    style: Any = {"float_kind": lambda x: f"{x:.6g}"}
    return start + np.array2string(
        array, 96, separator=", ", prefix=start, formatter=style, threshold=80
    )
