"""Whether a fault is a function's own, or that of another graded function which it calls."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from common.grading.task import plain_name
from mlclass.exercises import EXERCISES, ROOT
from mlclass.grader import signature
from mlclass.grader.grade import Grade
from mlclass.grader.matching import Candidate
from mlclass.learner.python_source import read_text
from mlclass.learner.scratch.octave_statements import blanked
from mlclass.learner.scratch.octave_steps import NAME
from mlclass.learner.scratch.step import RightHelper


def with_helpers(wanted: Sequence[Candidate], others: Sequence[Candidate]) -> list[Candidate]:
    """Those functions, and then the graded ones that they call, at first or second hand."""
    found = list(wanted)
    for each in found:
        found += [helper for helper in _called(each, others) if helper not in found]
    return found


def helpers_of(grade: Grade, grades: Sequence[Grade]) -> list[Grade]:
    assert grade.reading
    graded = {each.reading.candidate: each for each in grades if each.reading}
    return [graded[each] for each in with_helpers([grade.reading.candidate], list(graded))[1:]]


def right_version(helper: Grade) -> RightHelper | None:
    """Our solution, made to be called as the learner calls theirs."""
    assert helper.reading and helper.function
    task = helper.task
    if not helper.reading.candidate.signature:
        return None
    slots = list(helper.reading.candidate.signature.slots)
    outputs = list(task.outputs)
    # One that ran shows how many results it returns, and its last line shows in which order.
    counts = [len(trial.result.outcome.values) for trial in helper.trials]
    count = min(max(counts) or len(helper.function.returns) or len(outputs), len(outputs))
    positions = signature.assign(task.outputs, helper.function.returns, range(count))
    return RightHelper(
        solution=task.solution,
        positions=[slots.index(name) for name in task.inputs],
        is_vector=[kind.dimensions == 1 for kind in task.inputs.values()],
        results=[outputs.index(name) for name in sorted(positions, key=positions.__getitem__)],
        octave_files=_our_octave(task.name) if helper.function.language == "Octave" else [],
    )


def _called(caller: Candidate, others: Sequence[Candidate]) -> Iterator[Candidate]:
    """A version in its own file hides the others."""
    function = caller.function
    mentions = {*map(plain_name, function.mentions)}
    indirect = {task for given, task in caller.task.relies_on.items() if given.lower() in mentions}
    called = [
        other
        for other in others
        if other.function is not function
        and other.task is not caller.task
        and (other.function.name in function.mentions or other.task.name in indirect)
    ]
    own = [other for other in called if other.function.place.file == function.place.file]
    for other in called:
        if other in own or not any(other.task is each.task for each in own):
            yield other


def _our_octave(name: str) -> list[Path]:
    ours = {file.stem: file for ex in EXERCISES for file in (ROOT / ex).glob("octave/*.m")}
    files = [ours[name]]
    for file in files:
        words = sorted({*NAME.findall(blanked(read_text(file)))} & ours.keys())
        files += [ours[word] for word in words if ours[word] not in files]
    return files
