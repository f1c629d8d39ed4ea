"""Look into a function that is not right: whose fault it is, and in which line."""

import time
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mlclass.grader import example
from mlclass.grader.conventions import in_its_own_convention
from mlclass.grader.diagnosis import is_about_names
from mlclass.grader.grade import Grade
from mlclass.grader.helpers import helpers_of
from mlclass.grader.marking import Trial
from mlclass.grader.message import completed
from mlclass.grader.right_helper import in_place_of_long_helpers, right_version
from mlclass.grader.verdict import grade_function
from mlclass.learner.function import Copier, Function, Runner
from mlclass.learner.scratch.step import Change, ScratchCopy
from mlclass.locator import wording
from mlclass.locator.lab import Lab
from mlclass.locator.search import find_alteration, find_fault
from mlclass.locator.suspects import Suspects

SEARCH_SECONDS = {"Python": 1.0, "Octave": 2.0}  # then the best that is known so far must do


def looked_into(runner: Copier, grade: Grade, grades: Sequence[Grade], locate: bool) -> Grade:
    """`grades` are those of the functions around it."""
    helpers = helpers_of(grade, grades)
    faulty = [helper for helper in helpers if helper.verdict != "right" and helper.trials]
    if not faulty and not locate:
        return grade
    if not faulty and grade.is_lost:
        return _without_line(runner, grade)

    assert grade.function
    untraced = in_place_of_long_helpers(grade.task, grade.function.language)
    for helper in helpers:
        assert helper.function
        untraced[helper.function] = right_version(helper) if helper in faulty else None
    with runner.copy_of(_called_by_us(grade), untraced) as copy, np.errstate(all="ignore"):
        if faulty and copy.steps:
            return _with_right_helpers(copy, grade, faulty, locate)
        return _with_line(copy, grade) if copy.steps else _without_line(runner, grade)


def _called_by_us(grade: Grade) -> list[Function]:
    """The function, one for its gradient if that is apart, and any that it takes as arguments."""
    assert grade.reading and grade.reading.candidate.signature
    companions = [each.function for each in grade.reading.companions.values() if each]
    slots = grade.reading.candidate.signature.slots
    arguments = [slot for slot in slots if isinstance(slot, Function)]
    return [grade.reading.candidate.function, *companions, *arguments]


def _with_right_helpers(
    copy: ScratchCopy, grade: Grade, faulty: Sequence[Grade], locate: bool
) -> Grade:
    """In the copy, ours stand in for the faulty helpers. What is still wrong is its own."""
    assert grade.reading
    alone = grade_function(copy, grade.reading.candidate)
    helper = faulty[-1]  # which calls none of the others
    assert helper.function
    state = "is not written yet" if helper.verdict == "todo" else "is not right yet"
    said = f"It calls your {helper.function.name}, which {state}."
    if alone.verdict in ("right", "todo"):
        lines = [f"{said} Start there."]
        return replace(grade, lines=lines, notes=(), fault=None, blames=helper)
    mattered = [t.fingerprint for t in alone.trials] != [t.fingerprint for t in grade.trials]
    if locate:
        alone = _with_line(copy, alone)
    if not mattered:
        return alone
    lines = [f"{said} Even with a right one, it has a fault of its own:", *alone.lines]
    return replace(alone, verdict=grade.verdict, points=grade.points, lines=lines, blames=helper)


def _with_line(copy: ScratchCopy, grade: Grade) -> Grade:
    assert grade.function
    if grade.is_lost:
        return grade
    start = time.monotonic()
    seconds = SEARCH_SECONDS[grade.function.language]
    grade = in_its_own_convention(copy, grade, start + seconds / 3)
    assert grade.reading
    trial = example.smallest_failure(copy, grade)
    lab = Lab(copy, grade.reading, trial.case, grade.is_variant)
    if not _is_faithful(lab, trial):
        return completed(grade, trial)

    lab.deadline = start + seconds
    suspects = Suspects(lab, trial.result.outcome.stack, grade.trials)
    if not trial.wrong:
        finding = find_alteration(suspects)
    elif is_about_names(trial.error) or not (trial.error or trial.result.outputs):
        finding = None  # the crash, or "returns nothing", says it all
    else:
        finding = find_fault(suspects)
    return completed(grade, trial, wording.pointer(suspects, finding))


def _is_faithful(lab: Lab, original: Trial) -> bool:
    """Whether the copy does what the original did, but for chance and where an optimiser stops."""
    traced = lab.first.trial
    if traced.fingerprint == original.fingerprint:
        return True
    if traced.wrong != original.wrong:
        return False
    return lab.task.trains or lab.run(Change()).trial.fingerprint != traced.fingerprint


def _without_line(runner: Runner, grade: Grade) -> Grade:
    return completed(grade, example.smallest_failure(runner, grade))
