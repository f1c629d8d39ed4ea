"""Our solution in the place of a learner's faulty helper, to see whether that cures its caller."""

from pathlib import Path

from common.grading.task import Task
from mlclass.exercises import EXERCISES, ROOT
from mlclass.grader import signature
from mlclass.grader.grade import Grade
from mlclass.learner.function import Function
from mlclass.learner.python_source import read_text
from mlclass.learner.scratch.octave_statements import blanked
from mlclass.learner.scratch.octave_steps import NAME
from mlclass.learner.scratch.step import RightHelper


def right_version(helper: Grade) -> RightHelper | None:
    """Our solution, made to be called as the learner calls theirs."""
    assert helper.reading and helper.function
    task = helper.task
    if not helper.reading.candidate.signature:
        return None
    slots = list(helper.reading.candidate.signature.slots)
    if not all(name in slots for name in task.inputs):  # it reads one from a file
        return None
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


def in_place_of_long_helpers(task: Task, language: str) -> dict[Function, RightHelper | None]:
    """They are not traced. In Octave ours replace them, as the course's may be slow and random."""
    if language != "Octave":
        return {Function(name, language): None for name in task.long_helpers}
    # An Octave copy takes only the files. The other fields are for calling Python.
    return {
        Function(name, language): RightHelper(task.solution, [], [], [], _our_octave(name))
        for name in task.long_helpers
    }


def _our_octave(name: str) -> list[Path]:
    ours = {file.stem: file for ex in EXERCISES for file in (ROOT / ex).glob("octave/*.m")}
    files = [ours[name]]
    for file in files:
        words = sorted({*NAME.findall(blanked(read_text(file)))} & ours.keys())
        files += [ours[word] for word in words if ours[word] not in files]
    return files
