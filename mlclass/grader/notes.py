"""The notes under a verdict: how a function was read, and the quirks of a right one."""

from collections.abc import Iterator
from dataclasses import replace

from common.grading.kinds import BIAS_LAST, RARE
from mlclass.grader import signature
from mlclass.grader.diagnosis import is_about_names
from mlclass.grader.grade import Grade
from mlclass.grader.marking import mark, omitted
from mlclass.grader.matching import OWN_NAME
from mlclass.learner.function import Runner

SAME_ALWAYS = "It returns the same whatever it is given. The course allows that here."


def with_notes(runner: Runner, grade: Grade) -> Grade:
    if grade.verdict == "todo":
        return grade
    notes = [
        *_how_it_was_read(grade),
        *(_quirks(runner, grade) if grade.verdict == "right" else ()),
    ]
    return replace(grade, notes=list(dict.fromkeys(notes)))


def _how_it_was_read(grade: Grade) -> Iterator[str]:
    assert grade.reading and grade.reading.candidate.signature
    candidate = grade.reading.candidate
    task = grade.task
    wanted = signature.wanted(task, candidate.function)
    if candidate.naming != OWN_NAME:
        yield f"Your {candidate.function.name} is graded as the course's {wanted}."
    elif candidate.signature and candidate.signature.extras:
        yield f"Your function takes more arguments than the course's {wanted}."
    for name, function in grade.trials[0].result.companions.items():
        yield f"The {task.word(name)} comes from your function {function.name}."
    habits = [each for each in grade.reading.convention if each != BIAS_LAST]
    if grade.verdict == "right":
        if rare := [each for each in habits if each in RARE]:
            yield f"It is right if it is given {' and '.join(rare)}."
    elif habits and not is_about_names(grade.message):
        yield f"It was read as using {', '.join(habits)}."


def _quirks(runner: Runner, grade: Grade) -> Iterator[str]:
    """What a right function does that the course would not notice."""
    assert grade.reading
    task = grade.task
    variant = task.also_in_python if grade.is_variant else None
    if variant:
        yield variant.message
    for name, kind in task.outputs.items():
        if omitted(task, name, grade.trials[0].result):
            yield kind.if_omitted
    different_results = {trial.fingerprint for trial in grade.trials}
    if task.inputs and len(grade.trials) > 1 and len(different_results) == 1:
        yield SAME_ALWAYS
        return
    from_starter = grade.reading.candidate.function.from_starter
    corners = [corner for corner in task.corners if corner.in_starters or not from_starter]
    results = grade.reading.call_on_each(runner, [corner.case for corner in corners])
    for corner, result in zip(corners, results, strict=True):
        gives = variant.gives if variant else None
        if mark(task, corner.case, result, gives).wrong:
            yield corner.note
