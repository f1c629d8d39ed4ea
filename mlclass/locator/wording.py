"""Put a finding into words. They say what a line should hold, and never how to write it."""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlclass.grader.differences import size_in_words
from mlclass.learner.function import Place
from mlclass.learner.scratch.step import Role, Step
from mlclass.locator.finding import ALTERS, INTEGERS, Finding
from mlclass.locator.lab import Run
from mlclass.locator.suspects import Suspects

MOST_NAMES = 6
MOST_NUMBERS = 5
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
        if (
            step.number in run.matches
            and step.role is Role.ASSIGNMENT
            and step.function == function
        ):
            if last and last.function == function and step.number >= last.statement:
                break
            quantity = run.matches[step.number].quantity
            meant = run.library.named(step.name)
            names.pop(step.name, None)
            names[step.name] = (
                run.is_right(step)
                and not run.library.is_given(quantity)
                and (not meant or quantity in meant)
            )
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
    task = suspects.lab.task
    # All that it lacks is the part of the formula that can be switched off.
    basic = [trial for trial in suspects.trials if not task.uses_all(trial.case)]
    is_unfinished = finding.output and not any(finding.output in trial.wrong for trial in basic)
    is_unfinished = (
        is_unfinished and task.uses_all(suspects.lab.case) and suspects.run.is_achieved(step)
    )
    where += " is right as far as it goes:" if is_unfinished else " is where it goes wrong:"
    lines = step.text.split("\n")
    if len(lines) == 1 and len(where + step.text) < 90:
        return f"{where}  {step.text}"
    code = "\n".join(lines[:MOST_LINES] + ["…"] * (len(lines) > MOST_LINES))
    return f"{where}\n{textwrap.indent(code, '    ')}"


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
        return [words, _side_by_side(expected, got, _first_difference(expected, got, 0))]
    # Of an output, only the last value is known.
    return _compared(suspects, words, finding, own[-1:] if finding.output else own)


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
    is_other = holds and not _same(holds.value, quantity.value, 1e-9) and holds is not quantity
    so_far = f" So far it is {holds.meaning}." if holds and is_other else ""
    return f"{name} should be {what}.{so_far}"


def _compared(suspects: Suspects, words: str, finding: Finding, own: Sequence[Any]) -> list[str]:
    """The first place where their value and the right one differ."""
    right = finding.values
    tolerance = max(1e-6, finding.quantity.tolerance if finding.quantity else 0)
    passes = list(zip(own, right, strict=False))[finding.group - 1 :: finding.group]
    differing = [i for i, pair in enumerate(passes) if not _same(*pair, tolerance)]
    got, expected = passes[differing[0]] if differing else (own[-1], right[-1])
    # An output may be a row or a column, but a value on the way must fit the lines after it.
    wanted = np.squeeze(expected) if finding.output else expected
    shapes = f"{words} It should be {size_in_words(wanted)}, but yours is {size_in_words(got)}."
    if not differing:
        return [shapes if got.size > 1 and got.shape != expected.shape else words]
    if np.squeeze(got).shape != np.squeeze(expected).shape:
        return [shapes]
    if finding.output and suspects.lab.task.judge:  # many values are right
        return [words]

    is_cut = got.dtype.kind == "i" and np.array_equal(got.ravel(), np.trunc(expected).ravel())
    where = [f"on pass {differing[0] + 1} of the loop"] if len(passes) > 1 else []
    got, expected = np.squeeze(got), np.squeeze(expected)
    if got.ndim > 1:
        row = next(i for i in range(len(got)) if not _same(got[i], expected[i], tolerance))
        where.append(f"in row {row + 1}")
        got, expected = got[row].ravel(), expected[row].ravel()
    if start := _first_difference(expected, got, tolerance):
        where.append(f"from entry {start + 1} on")
    lines = [f"{words} {', '.join(where).capitalize()}:" if where else words]
    lines.append(_side_by_side(expected, got, start))
    if is_cut:
        lines.append(INTEGERS.format(finding.step.name))
    return lines


def _same(got: Any, expected: Any, tolerance: float) -> bool:
    got, expected = np.squeeze(got), np.squeeze(expected)
    return got.shape == expected.shape and not _differ(expected, got, tolerance).any()


def _differ(expected: Any, got: Any, tolerance: float) -> Any:
    allowed = tolerance * np.max(np.abs(np.nan_to_num(1.0 * expected)), initial=0)
    return ~(np.abs(1.0 * got - expected) <= allowed) & ~np.isnan(expected)


def _first_difference(expected: Any, got: Any, tolerance: float) -> int:
    """The entry to show two vectors from: the first, if that shows a difference."""
    common = min(expected.size, got.size)
    differ = _differ(expected.ravel()[:common], got.ravel()[:common], tolerance)
    first = int(differ.argmax()) if differ.any() else common - 1
    return 0 if first < MOST_NUMBERS - 1 or max(expected.size, got.size) <= MOST_NUMBERS else first


def _side_by_side(expected: Any, got: Any, start: int) -> str:
    right, own = _numbers(expected, start), _numbers(got, start)
    if len(right + own) < 48:
        return f"    expected {right}   yours {own}"
    return f"    expected {right}\n    yours    {own}"


def _numbers(values: Any, start: int) -> str:
    texts = [f"{float(each) + 0:.5g}" for each in np.ravel(values)[start : start + MOST_NUMBERS]]
    if values.ndim == 0:
        return texts[0]
    before = ["…"] if start else []
    after = ["…"] if values.size > start + MOST_NUMBERS else []
    return f"[{', '.join([*before, *texts, *after])}]"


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
