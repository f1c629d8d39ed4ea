"""Put a wrong answer into words: a known mistake if one explains it, or else the smallest case."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from common.grading.mistakes import SYMBOLS
from common.grading.task import Edge, Mistake, Symptom, Task
from mlclass.grader.advice import advice_for
from mlclass.grader.marking import Trial, by_name, close, unwritten

WORDS = {
    "J": "cost",
    "grad": "gradient",
    "J_history": "history",
    "error_train": "training error",
    "error_val": "validation error",
    "theta": "θ",
}


def explain_crash(task: Task, trials: Sequence[Trial]) -> list[str]:
    trial = min((trial for trial in trials if trial.outcome.error), key=_size)
    error = trial.outcome.error
    if trial.outcome.fatal:
        return [error]
    advice = advice_for(error)
    sizes = ", ".join(
        f"{SYMBOLS.get(name, name)} {_brief(value)}" for name, value in vars(trial.case).items()
    )
    about_names = re.search(
        "undefined|NameError|SyntaxError|parse error", error
    )  # then the arguments do not matter
    called = f"In that call, {sizes}." if sizes and not about_names else ""
    return [line for line in (error, called, _edge(task, trials) or advice) if line]


def explain_wrong(task: Task, trials: Sequence[Trial]) -> tuple[list[str], bool]:
    """The lines to show, and whether they name every fault."""
    lines, unexplained, names = [], [], task.outputs.split()
    wrong = [name for name in names if any(name in trial.wrong for trial in trials)]
    if "theta" in wrong:  # which makes its history wrong as well
        wrong = ["theta"]
    for name in wrong:
        word = WORDS.get(name, name)
        if unwritten(name, trials):
            lines.append(
                f"The {word} is not written yet."
                if name in WORDS
                else f"{name} is not written yet."
            )
        elif message := _known_mistake(task, name, trials):
            lines.append(message.format(word))
        else:
            unexplained.append(name)
    if unexplained and (edge := _edge(task, trials)):
        lines.append(edge)
    elif unexplained:
        lines += _smallest_case(task, unexplained[0], trials)
        return list(dict.fromkeys(lines)), False
    if "J" in names and "J" not in wrong:
        lines.insert(0, "The cost is right.")
    return list(dict.fromkeys(lines)), True


def _known_mistake(task: Task, name: str, trials: Sequence[Trial]) -> str:
    def fits(mistake: Mistake | Symptom | Edge, trial: Trial) -> bool:
        # A slip may make no sense for some shapes, and then it is not the explanation.
        with np.errstate(all="ignore"), suppress(ValueError, IndexError, TypeError, AttributeError):
            if isinstance(mistake, Mistake):
                predicted = by_name(task, mistake.gives(trial.case))[name]
                return close(task, name, trial.got[name], predicted)
            if isinstance(mistake, Symptom):
                return name not in trial.wrong or mistake.shows(trial.case, trial.got[name])
        return False

    for mistake in task.mistakes:
        if all(fits(mistake, trial) for trial in trials):
            return mistake.message
    if name == "J" and all(np.size(trial.got[name]) == trial.case.m for trial in trials):
        return (
            "Your cost has an entry for each example; it should be one number. Either a sum is "
            "missing, or a row has met a column and broadcast to m×m."
        )
    if all(_is_square(trial, name) for trial in trials if name in trial.wrong):
        return (
            "Your {} comes out as a matrix. A row has met a column, and broadcast to m×m; "
            "give the two vectors the same shape."
        )
    return ""


def _is_square(trial: Trial, name: str) -> bool:
    got, m = trial.got[name], len(getattr(trial.case, "y", []))
    return np.ndim(trial.expected[name]) < 2 and np.squeeze(got).ndim == 2 and m in got.shape


def _edge(task: Task, trials: Sequence[Trial]) -> str:
    # An output that is not written yet fails everywhere, and would hide the pattern.
    sound = [trial for trial in trials if not trial.outcome.error]
    written = {name for name in task.outputs.split() if not unwritten(name, sound)}
    passed = [not trial.outcome.error and not written & {*trial.wrong} for trial in trials]
    for edge in task.mistakes:
        if (
            isinstance(edge, Edge)
            and any(passed)
            and passed == [edge.works(t.case) for t in trials]
        ):
            return edge.message
    return ""


def _smallest_case(task: Task, name: str, trials: Sequence[Trial]) -> list[str]:
    trial = min((trial for trial in trials if name in trial.wrong), key=_size)
    expected, got = trial.expected[name], trial.got[name]
    lines = [f"Your {name} is wrong" + (" for:" if vars(trial.case) else ".")]
    lines += [
        _assignment(SYMBOLS.get(argument, argument), value)
        for argument, value in vars(trial.case).items()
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
        differ = np.argwhere(~(np.abs(got - expected) <= 1e-6 * np.abs(expected).max() + 1e-9)) + 1
        places = ", ".join(
            str(p[0]) if len(p) == 1 else str(tuple(p)) for p in differ[:12].tolist()
        )
        which = (
            "All entries differ."
            if len(differ) == got.size
            else f"Entries that differ, counting from 1: {places}{', …' * (len(differ) > 12)}."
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


def _brief(value: Any) -> str:
    if np.ndim(value) == 0:
        return f"= {value:g}"
    return (
        f"has {len(value)} entries"
        if np.ndim(value) == 1
        else "is " + "×".join(map(str, value.shape))
    )


def _size(trial: Trial) -> int:
    return sum(np.size(value) for value in trial.case.arguments)
