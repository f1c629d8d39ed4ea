"""Give one function its verdict. It is right if one convention makes it right on every case."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from common.grading.kinds import (
    BY_ROWS,
    FROM_ZERO,
    LABELLING,
    LAST_FIRST,
    NP_MATRIX,
    RARE,
)
from mlclass.grader import signature
from mlclass.grader.diagnosis import explain_change, explain_wrong
from mlclass.grader.grade import Grade
from mlclass.grader.marking import Trial, mark, points
from mlclass.grader.matching import Candidate
from mlclass.grader.notes import with_notes
from mlclass.grader.reading import Reading, Remembering, Result, readings
from mlclass.grader.stubs import forgets_its_result, is_not_begun
from mlclass.learner.function import Runner

AS_THE_STUB = "It still returns the numbers that the stub began with. Store your result in them."
SHORTLIST = 4  # readings that are tried on every case, though they fail the first


class Evidence(NamedTuple):
    """That a reading is the one which the learner had in mind. The first field weighs most."""

    points: int
    right_outputs: int
    mistake_is_known: bool
    is_common: bool
    runs: bool
    shapes_fit: bool
    progress: tuple[int, ...]  # a crash in their own convention usually comes later than others


def grade_function(runner: Runner, candidate: Candidate, like: Grade | None = None) -> Grade:
    """`like` is a right function of the same person's, whose labels this one must agree with."""
    task = candidate.task
    function = candidate.function
    if candidate.signature is None:
        theirs = signature.as_written(function)
        wanted = signature.wanted(task, function)
        message = f"Your {theirs} cannot be called as the course calls it: {wanted}."
        reading = Reading(candidate)
        return Grade(task, "error", lines=[message], reading=reading, fault=function.place)

    runner = Remembering(runner)
    attempts = []
    for reading in _agreeing(readings(candidate), like):
        attempt = _judge(reading, reading.call_on_each(runner, task.cases[:1]))
        if attempt.verdict in ("right", "todo"):
            attempt = _judge(reading, reading.call_on_each(runner, task.cases))
        if attempt.verdict in ("right", "todo") or attempt.is_lost:
            return with_notes(runner, attempt)
        if _may_be_meant(reading):
            attempts.append(attempt)

    attempts.sort(key=_evidence, reverse=True)  # the sort keeps the likelier of two equals first
    ran = [each for each in attempts if each.verdict == "wrong"][:SHORTLIST]
    crashed = [each for each in attempts if each.verdict == "error"][:SHORTLIST]
    grades = []
    for reading in [each.reading for each in ran + crashed if each.reading]:
        grades.append(_judge(reading, reading.call_on_each(runner, task.cases)))
        if grades[-1].is_lost:
            break
    best = max(grades, key=_evidence)
    rivals = [each.reading for each in attempts if each.reading and each.reading != best.reading]
    return with_notes(runner, replace(best, rivals=rivals))


def grade_reading(runner: Runner, reading: Reading) -> Grade:
    cases = reading.candidate.task.cases
    return with_notes(runner, _judge(reading, reading.call_on_each(runner, cases)))


def _may_be_meant(reading: Reading) -> bool:
    """For a function that is not right. These two readings would each hide a common slip."""
    function = reading.candidate.function
    if NP_MATRIX in reading.convention and not function.knows_matrices:  # * is then a product
        return False
    return not (BY_ROWS in reading.convention and function.asks_for_columns)


def _agreeing(possible: list[Reading], like: Grade | None) -> list[Reading]:
    if not (like and like.reading):
        return possible
    labelling = LABELLING & {*like.reading.convention}
    # With the last label in row 0, a function may as well return 0 for it.
    allowed = [labelling, {FROM_ZERO}] if LAST_FIRST in labelling else [labelling]
    return [each for each in possible if LABELLING & {*each.convention} in allowed] or possible


def _judge(reading: Reading, results: Sequence[Result]) -> Grade:
    """The grade on the task's first cases, as many as there are results."""
    candidate = reading.candidate
    task = reading.candidate.task
    pairs = list(zip(task.cases, results, strict=False))
    trials = [mark(task, *pair) for pair in pairs]
    is_variant = False
    if task.also_in_python and candidate.function.language == "Python":
        other = [mark(task, *pair, task.also_in_python.gives) for pair in pairs]
        if _right_outputs(other) > _right_outputs(trials):
            trials = other
            is_variant = True
    grade = Grade(
        task,
        "wrong",
        points=points(task, trials),
        reading=reading,
        trials=trials,
        is_variant=is_variant,
    )

    if is_not_begun(candidate, trials):
        return replace(grade, verdict="todo", points=0)
    if forgets_its_result(candidate, trials):
        return replace(grade, points=0, lines=[AS_THE_STUB], named=True)
    if crashes := [trial for trial in trials if trial.error]:
        smallest = min(crashes, key=lambda trial: trial.size)
        return replace(grade, verdict="error", lines=[smallest.error])
    if not any(trial.result.outputs for trial in trials):
        in_python = candidate.function.language == "Python"
        fix = (
            "End it with a return statement, indented like its other lines."
            if in_python
            else "Assign to the output that its first line names."
        )
        return replace(grade, verdict="error", lines=[f"Your function returns nothing. {fix}"])

    changes = explain_change(trials)
    if any(trial.wrong for trial in trials):
        lines, unexplained = explain_wrong(task, trials)
        lines = [*changes, *lines]
        return replace(grade, lines=lines, unexplained=unexplained, named=not unexplained)
    return replace(grade, lines=changes, named=True) if changes else replace(grade, verdict="right")


def _evidence(grade: Grade) -> Evidence:
    assert grade.reading
    trials = grade.trials
    shapes_fit = all(trial.sizes_fit for trial in trials)
    return Evidence(
        points=points(grade.task, trials) if len(trials) == len(grade.task.cases) else 0,
        right_outputs=_right_outputs(trials),
        mistake_is_known=grade.named and shapes_fit,
        is_common=not RARE & {*grade.reading.convention},
        runs=not any(trial.error for trial in trials),
        shapes_fit=shapes_fit,
        progress=trials[0].result.outcome.progress,
    )


def _right_outputs(trials: Sequence[Trial]) -> int:
    return sum(len(trial.expected) - len(trial.wrong) for trial in trials)
