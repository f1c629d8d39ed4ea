"""Put a finding into words. They say what a line should hold, and never how to write it."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mlclass.grader.differences import size_in_words
from mlclass.learner.function import Place
from mlclass.learner.scratch.step import Role, Step
from mlclass.locator.comparison import compared, first_difference, is_same, side_by_side
from mlclass.locator.finding import ALTERS, Finding
from mlclass.locator.lab import Run
from mlclass.locator.suspects import Suspects

MOST_NAMES = 6
MOST_LINES = 4


@dataclass(frozen=True)
class Pointer:
    right_so_far: Sequence[str] = ()  # the learner's variables, the latest last
    shapes: str = ""  # of the values in the line that crashed
    lines: Sequence[str] = ()
    place: Place | None = None
    is_elsewhere: bool = False  # than the line that crashed


def pointer(suspects: Suspects, finding: Finding | None) -> Pointer:
    run = suspects.run
    right = _right_so_far(suspects, finding)
    shapes = _shapes(run, suspects.crash[0]) if suspects.crash else ""
    if finding is None:
        return Pointer(right, shapes)
    if finding.is_a_gap:
        return Pointer(_right_so_far(suspects, None), shapes, [finding.words])
    step = finding.step
    stack = suspects.stack
    is_elsewhere = not (stack and step.covers(stack[-1]))
    lines = [_where(suspects, finding)] if is_elsewhere else []
    if step in suspects.crash and not finding.values:
        lines += _sound_inputs(suspects, step)
    else:
        lines += _what(suspects, finding)
    if not (finding.words or suspects.crash or suspects.lab.task.trains):
        lines += _unseen(suspects, finding)
    return Pointer(right, shapes, lines, step.place, is_elsewhere)


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _right_so_far(suspects: Suspects, finding: Finding | None) -> list[str]:
    run = suspects.run
    function = suspects.lab.reading.candidate.function.name
    last = finding.step if finding else None
    names: dict[str, bool] = {}
    for step in run.steps:
        is_own_assignment = step.role is Role.ASSIGNMENT and step.function == function
        if not is_own_assignment or step.number not in run.matches:
            continue
        if last and last.function == function and step.number >= last.statement:
            break
        quantity = run.matches[step.number].quantity
        meant = run.library.named(step.name)
        names.pop(step.name, None)  # so that it moves to the end
        names[step.name] = run.is_achieved(step) and (not meant or quantity in meant)
    own = last.name if last else ""
    return [name for name, is_right in names.items() if is_right and name != own][-MOST_NAMES:]


def _where(suspects: Suspects, finding: Finding) -> str:
    step = finding.step
    function = suspects.lab.reading.candidate.function
    where = f"Line {step.place.line}"
    if (step.place.file, step.place.cell) != (function.place.file, function.place.cell):
        where += f" of {Place(step.place.file, step.place.cell)}"
    if function.name not in (step.function, step.title):
        where += f", in your {step.title},"
    is_unfinished = _is_unfinished(suspects, finding)
    where += " is right as far as it goes:" if is_unfinished else " is where it goes wrong:"
    lines = step.text.split("\n")
    if len(lines) == 1 and len(where + step.text) < 90:
        return f"{where}  {step.text}"
    if len(lines) > MOST_LINES:
        lines = [*lines[:MOST_LINES], "…"]
    code = "\n".join(lines)
    return f"{where}\n{textwrap.indent(code, '    ')}"


def _is_unfinished(suspects: Suspects, finding: Finding) -> bool:
    """Whether all that it lacks is the part of the formula that can be switched off."""
    task = suspects.lab.task
    basic = [trial for trial in suspects.trials if not task.uses_all(trial.case)]
    if not finding.output or any(finding.output in trial.wrong for trial in basic):
        return False
    return task.uses_all(suspects.lab.case) and suspects.run.is_achieved(finding.step)


def _what(suspects: Suspects, finding: Finding) -> list[str]:
    run = suspects.run
    step = finding.step
    if step.number == run.trace.alters and run.library.is_given(finding.quantity):
        return [ALTERS]
    if finding.words:
        return [finding.words]
    if step.role is Role.CONDITION:
        return ["This condition is true at the wrong times."]
    own = run.flow.values.get(step.number, [])
    words = _should_be(run, finding)
    if not (own and finding.values) or any(value is None for value in [*own, *finding.values]):
        return [words]
    if step.role is Role.LOOP:
        expected, got = finding.values[0].ravel(), own[0].ravel()
        return [words, side_by_side(expected, got, first_difference(expected, got, 0))]
    # Of an output, only the last value is known.
    return compared(suspects, words, finding, own[-1:] if finding.output else own)


def _unseen(suspects: Suspects, finding: Finding) -> list[str]:
    """The learner's own helpers that the line uses, and that nothing vouches for."""
    step = finding.step
    helpers = {
        source.name if source.function == step.function else source.title
        for source in suspects.flow.sources(step)
        if suspects.can_be_blamed(source)
        and not suspects.run.is_right(source)
        and (source.function != step.function or source.makes_a_function)
    }
    return [f"It uses your {name}, so read that too." for name in sorted(helpers)[:1]]


def _should_be(run: Run, finding: Finding) -> str:
    step = finding.step
    quantity = finding.quantity
    name = step.name or "What it returns"
    if step.role is Role.LOOP:
        return "This loop goes through the wrong values."
    if quantity is None and not finding.values:
        return f"{name} is not a value that the formula passes through."
    if quantity is None:
        return f"{name} has the wrong size."
    what = quantity.meaning.removeprefix(f"{name}, ")
    if finding.output and not finding.values:
        return f"{name} has numbers that go into the result, and they are not those of {what}."
    is_a_part = finding.values and np.size(finding.values[-1]) * 2 <= np.size(quantity.value)
    if is_a_part and run.library.is_given(quantity):
        what = f"a part of {what}"
    if finding.factor != 1:
        return f"{name} should be a multiple of {what}."
    holds = run.holds(step) if run.is_achieved(step) else None
    # With λ = 0, two quantities can be one and the same.
    is_other = holds and not is_same(holds.value, quantity.value, 1e-9) and holds is not quantity
    so_far = f" So far it is {holds.meaning}." if holds and is_other else ""
    return f"{name} should be {what}.{so_far}"


def _shapes(run: Run, step: Step) -> str:
    sizes = []
    for setter in _inputs(run, step):
        value = run.flow.last(setter)
        size = f"{float(value.item()):.6g}" if value.size == 1 else size_in_words(value)
        sizes.append(f"{setter.name} is {size}")
    return f"In line {step.place.line}, {listed(sizes)}." if sizes else ""


def _sound_inputs(suspects: Suspects, step: Step) -> list[str]:
    inputs = _inputs(suspects.run, step)
    if inputs and all(map(suspects.run.is_right, inputs)):
        return ["Nothing that it uses is wrong in itself, so look at what the line does."]
    return []


def _inputs(run: Run, step: Step) -> list[Step]:
    """The steps that set the numbers which a line uses, in the line's order."""
    setters = [
        run.flow.setter(f"{step.function}.{word}")
        for word in dict.fromkeys(re.findall(r"\w+", step.code))
        if f"{step.function}.{word}" in step.reads
    ]
    return [
        each
        for each in setters
        if each and each.role is not Role.LOOP and run.flow.last(each) is not None
    ]
