"""Name what is wrong with a function's results, if a known mistake explains every case."""

import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from common.grading.task import Edge, Mistake, Symptom, Task
from mlclass.grader.differences import constant_factor
from mlclass.grader.marking import Trial, close, unwritten, wrong_outputs

ABOUT_NAMES = (
    "undefined|NameError|Unbound|Import|ModuleNotFound|Syntax|Indentation|parse error"
    r"|missing \d required|not implemented for .*'cell'"
)


def is_about_names(error: str) -> bool:
    """If so, the arguments have nothing to do with it."""
    return bool(re.search(ABOUT_NAMES, error))


def explain_change(trials: Sequence[Trial]) -> list[str]:
    changed = dict.fromkeys(name for trial in trials for name in trial.result.changed)
    return [
        f"Your function changes its caller's {name}. In Python, `temp = {name}`, a slice and `-=` "
        f"all work on the same array; copy it first, with {name}.copy()."
        for name in changed
    ]


def explain_wrong(task: Task, trials: Sequence[Trial]) -> tuple[list[str], list[str]]:
    """The lines to show, and the wrong outputs that they leave unexplained."""
    wrong = wrong_outputs(task, trials)
    # An optional output, such as a history, only follows the others.
    wrong = [name for name in wrong if not task.outputs[name].optional] or wrong
    lines = []
    unexplained = []
    for name in wrong:
        if unwritten(task, name, trials):
            lines.append(
                f"{_not_written(task, name, trials)} {task.outputs[name].if_blank}".strip()
            )
        elif message := _known_mistake(task, name, trials):
            lines.append(message.format(task.word(name)))
        else:
            unexplained.append(name)
    if unexplained and (edge := known_edge(task, trials)):
        lines.append(edge)
        unexplained = []
    return list(dict.fromkeys(lines)), unexplained


def _not_written(task: Task, name: str, trials: Sequence[Trial]) -> str:
    word = task.word(name)
    kind = task.outputs[name]
    is_first = name == next(iter(task.outputs))
    values = [trial.got[name] for trial in trials]  # Octave's [] arrives as None
    if is_first and kind.dimensions == 1 and all(each is None or not each.size for each in values):
        return f"Your {word} is not written yet, or comes out empty."
    if all(each is None for each in values):
        return f"The {word} is not written yet."
    state = f"the {task.word(kind.stub)} that it was given" if kind.stub else "all zeros"
    if is_first:
        return f"Your {word} comes out as {state}, whatever the arguments."
    return f"The {word} is not written yet, or comes out as {state}."


def _known_mistake(task: Task, name: str, trials: Sequence[Trial]) -> str:
    for mistake in task.mistakes:
        if all(_explains(mistake, task, name, trial) for trial in trials):
            return mistake.message
    compared = [(trial.case, trial.got[name], trial.expected[name]) for trial in trials]
    factor = "" if task.judge else constant_factor(task, name, compared)
    return f"Your {{}} {factor}." if factor else ""


def _explains(mistake: Mistake | Symptom | Edge, task: Task, name: str, trial: Trial) -> bool:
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
            names = task.outputs if task.judge and not mistake.output else [name]
            return name not in trial.wrong or mistake.shows(trial.case, *map(trial.got.get, names))
    return False


def known_edge(task: Task, trials: Sequence[Trial]) -> str:
    # An output that is not written yet fails everywhere, and would hide the pattern.
    sound = [trial for trial in trials if not trial.error]
    written = {name for name in task.outputs if not unwritten(task, name, sound)}
    passed = [not trial.error and not written & {*trial.wrong} for trial in trials]
    if not any(passed):
        return ""
    for edge in task.mistakes:
        if isinstance(edge, Edge) and passed == [edge.works(trial.case) for trial in trials]:
            return edge.message
    return ""
