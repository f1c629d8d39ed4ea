"""Put together all that is known about a function that is not right."""

import textwrap
from dataclasses import replace

import numpy as np

from common.grading.kinds import Design, Examples
from mlclass.grader import example
from mlclass.grader.advice import advice_for
from mlclass.grader.diagnosis import is_about_names, known_edge
from mlclass.grader.differences import narrowed, size_in_words
from mlclass.grader.grade import Grade
from mlclass.grader.marking import Trial, wrong_outputs
from mlclass.locator.wording import Pointer, listed

NOTHING_FOUND = Pointer()


def completed(grade: Grade, trial: Trial, pointer: Pointer = NOTHING_FOUND) -> Grade:
    """`trial` is the case that the pointer's numbers are from."""
    if trial.error:
        return _crash(grade, trial, pointer)
    lines = [*_praise(grade, pointer), *grade.lines]
    if grade.unexplained:
        name = grade.unexplained[0]
        lines += narrowed(grade.task, name, grade.trials)
        if not pointer.lines:
            lines += _whole_case(grade, trial, name)
    return replace(grade, lines=[*lines, *pointer.lines], fault=pointer.place)


def _praise(grade: Grade, pointer: Pointer) -> list[str]:
    task = grade.task
    wrong = wrong_outputs(task, grade.trials)
    scored_alone = [name for name in task.outputs if any([name] == s.outputs for s in task.steps)]
    right = [name for name in scored_alone[:1] if wrong and name not in wrong]
    lines = [f"The {task.word(name)} is right." for name in right]
    lines += _right_so_far(pointer)
    return [" ".join(lines)] if lines else []


def _right_so_far(pointer: Pointer) -> list[str]:
    names = pointer.right_so_far
    return [f"{listed(names)} {'are' if len(names) > 1 else 'is'} right so far."] if names else []


def _crash(grade: Grade, trial: Trial, pointer: Pointer) -> Grade:
    assert grade.function
    task = grade.task
    outcome = trial.result.outcome
    lines = [*_right_so_far(pointer), trial.error]
    if task.inputs and not outcome.fatal and not is_about_names(trial.error):
        values = vars(trial.case)
        sizes = [f"{task.word(n)} {kind.describe(values[n])}" for n, kind in task.inputs.items()]
        lines.append(pointer.shapes or f"In that call, {', '.join(sizes)}.")
    lines += pointer.lines
    for name, kind in task.inputs.items():
        at_zero = [kind.governs and getattr(each.case, name) == 0 for each in grade.trials]
        if at_zero == [bool(each.error) for each in grade.trials]:
            lines.append(f"It crashes only when {kind.word} = 0.")
    has_bias = any(isinstance(kind, Design | Examples) for kind in task.inputs.values())
    advice = known_edge(task, grade.trials) or advice_for(
        trial.error, pointer.is_elsewhere, has_bias
    )
    own = [place for place in outcome.stack if place.file == grade.function.place.file]
    fault = pointer.place if pointer.is_elsewhere or not own else own[-1]
    return replace(grade, lines=[*lines, *filter(None, [advice])], fault=fault)


def _whole_case(grade: Grade, trial: Trial, name: str) -> list[str]:
    name = name if name in trial.wrong else trial.wrong[0]
    expected = example.expected_of(grade, trial, name)
    got = trial.result.as_returned.get(name)
    lines = [
        f"Your {grade.task.word(name)} is wrong for this case, which you can paste and run:",
        textwrap.indent(example.as_code(grade, trial), "    "),
        example.shown("such as  " if grade.task.judge else "expected ", expected),
        example.shown("yours    ", got),
    ]
    if got is not None and np.squeeze(got).shape != np.squeeze(expected).shape:
        lines.append(f"It should be {size_in_words(expected)}, but yours is {size_in_words(got)}.")
    return lines
