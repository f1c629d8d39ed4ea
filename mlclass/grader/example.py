"""The one case that a learner is shown, as code that they can paste and run."""

import json
import textwrap
from typing import Any

import numpy as np

from common.grading.task import Task
from mlclass.grader.grade import Grade
from mlclass.grader.marking import Trial, mark, unwritten, wrong_outputs
from mlclass.learner.function import Function, Runner
from mlclass.learner.served_files import ServedFile, split

WIDTH = 88


def smallest_failure(runner: Runner, grade: Grade) -> Trial:
    """Of the cases that show the first fault, the easiest to follow. If none does, of them all."""
    assert grade.reading
    task = grade.task
    simpler = []
    if not grade.is_lost:
        for case in task.simpler_cases:
            simpler.append(mark(task, case, grade.reading.call(runner, case, task.seconds)))
    trials = [*grade.trials, *simpler]
    groups = [
        [trial for trial in trials if trial.error] if grade.verdict == "error" else [],
        *([t for t in trials if name in t.wrong] for name in wrong_outputs(task, grade.trials)),
        [trial for trial in trials if trial.result.changed],
        list(grade.trials),
    ]
    return min(next(filter(None, groups)), key=lambda trial: _difficulty(task, trial))


def as_code(grade: Grade, trial: Trial) -> str:
    """Its arguments under the learner's own names, and then the call."""
    assert grade.reading and grade.function
    function = grade.function
    arguments, files = split(grade.reading.arguments(trial.case))
    usual = grade.task.octave_inputs if function.language == "Octave" else list(grade.task.inputs)
    own = list(function.parameters or [])[: len(arguments)]
    names = [name if name.isidentifier() else "unused" for name in [*own, *usual[len(own) :]]]
    pairs = zip(names, arguments, strict=False)
    call = f"{function.name}({', '.join(names)})"
    about_files = [line for file in files for line in _about(grade.task, trial, file)]
    if function.language == "Python":
        lines = [_in_python(name, value) for name, value in pairs]
        return "\n".join(["import numpy as np", *about_files, *lines, call])
    results = function.returns[: len(grade.task.outputs)]
    call = f"[{', '.join(results)}] = {call}" if len(results) > 1 else call
    return "\n".join([*about_files, *(_in_octave(name, value) for name, value in pairs), call])


def introduction(grade: Grade, trial: Trial) -> str:
    """What to read before watching the function run."""
    assert grade.function
    fails = trial.wrong or trial.result.changed
    which = "the smallest case that it fails" if fails else "its smallest case, which it gets right"
    lines = [f"Calling {grade.function.name} on {which}. You can paste this and run it:", ""]
    lines += [as_code(grade, trial), ""]
    for name in trial.expected:
        start = f"The {grade.task.word(name)} {'may' if grade.task.judge else 'should'} be "
        lines.append(shown(start, expected_of(grade, trial, name)))
    return "\n".join([*lines, ""])


def expected_of(grade: Grade, trial: Trial, name: str) -> Any:
    """An output, in the learner's own convention."""
    assert grade.reading
    value = np.asarray(trial.expected[name])
    return grade.task.outputs[name].encode(value, grade.reading.convention, trial.case)


def shown(start: str, value: Any) -> str:
    """A value to be read, after some words."""
    if value is None:
        return start + "nothing"
    style: Any = {"float_kind": lambda x: f"{x:z.6g}"}
    array = np.asarray(value, dtype=float).squeeze()
    return start + np.array2string(
        array, WIDTH, separator=", ", prefix=start, formatter=style, threshold=80
    )


def _about(task: Task, trial: Trial, file: ServedFile) -> list[str]:
    """A comment, which both languages take."""
    (name,) = [name for name, kind in task.inputs.items() if kind.file == file.name]
    text = f"Here your function is given a {file.name} of: {', '.join(getattr(trial.case, name))}"
    return textwrap.wrap(text, WIDTH, initial_indent="# ", subsequent_indent="# ")


def _difficulty(task: Task, trial: Trial) -> tuple[bool, bool, bool, int]:
    """Zeros, a single example or a single entry hide most slips. λ = 0 leaves less to go wrong."""
    arrays = [
        each
        for each in trial.case.arguments
        if type(each) is np.ndarray and each.ndim and each.dtype == float
    ]
    first_wrong = [] if trial.error else trial.wrong[:1]
    is_special = (
        any(not each.all() or 1 in each.shape for each in arrays)
        or any(np.isnan(expected).any() for expected in trial.expected.values())
        or any(unwritten(task, name, [trial]) for name in first_wrong)
    )
    is_one_number = any(np.size(trial.expected[name]) == 1 for name in first_wrong)
    return is_special, is_one_number, task.uses_all(trial.case), trial.size


def _in_python(name: str, value: Any) -> str:
    if isinstance(value, Function):
        return f"{name} = {value.name}"
    if isinstance(value, str):
        return f"{name} = {value!r}"
    if isinstance(value, list | dict):
        return _laid_out(f"{name} = ", repr(value), "", "")
    if np.ndim(value) == 0:
        return f"{name} = np.float64({value})" if type(value) is np.float64 else f"{name} = {value}"
    start = f"{name} = np.{'matrix' if isinstance(value, np.matrix) else 'array'}("
    is_table = value.ndim == 2 and value.shape[1] > 1
    rows = ",\n".join(map(str, value.tolist())) if is_table else str(value.tolist())[1:-1]
    return _laid_out(start + "[", rows, "])", "")


def _in_octave(name: str, value: Any) -> str:
    if isinstance(value, str):
        return f"{name} = {json.dumps(value)};"  # Octave escapes text as JSON does
    if isinstance(value, list):
        return _laid_out(f"{name} = {{", "; ".join(map(json.dumps, value)), "};", " ...")
    if np.ndim(value) == 0:
        return f"{name} = {value:.15g};"
    rows = [", ".join(f"{entry:.15g}" for entry in np.atleast_1d(row)) for row in value]
    return _laid_out(f"{name} = [", (";\n" if value.ndim == 2 else "; ").join(rows), "];", " ...")


def _laid_out(start: str, rows: str, end: str, continued: str) -> str:
    wrapped = [
        f"{continued}\n".join(textwrap.wrap(row, WIDTH - len(start))) for row in rows.split("\n")
    ]
    return start + "\n".join(wrapped).replace("\n", "\n" + " " * len(start)) + end
