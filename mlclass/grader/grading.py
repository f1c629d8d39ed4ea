"""Grade every function in one copy of an exercise."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from common.grading.task import Task, plain_name
from mlclass.exercises import ROOT, catalogue
from mlclass.grader.discovery import Copy
from mlclass.grader.grade import Grade
from mlclass.grader.matching import Candidate
from mlclass.grader.verdict import grade_function
from mlclass.learner.function import Runner
from mlclass.learner.octave_child import OctaveChild
from mlclass.learner.octave_functions import function_files
from mlclass.learner.python_child import PythonChild

OTHER_LABELS = (
    "It numbers the labels differently from your {}, so the two fail together. Both must count "
    "from 0, or both from 1."
)


@dataclass(frozen=True)
class GradedCopy:
    copy: Copy
    grades: Sequence[Grade]  # one for each task
    passed_over: Sequence[Grade] = ()  # the other versions of those functions in its folder

    @property
    def points(self) -> int:
        return sum(grade.points for grade in self.grades)

    @property
    def is_begun(self) -> bool:
        return any(grade.verdict != "todo" for grade in self.grades)

    @property
    def standing(self) -> tuple[int, int, int]:
        verdicts = [grade.verdict for grade in self.grades]
        return self.points, verdicts.count("right"), -verdicts.count("todo")


@contextmanager
def runner_for(copy: Copy) -> Iterator[Runner]:
    if copy.language == "Python":
        with PythonChild.for_work_in(copy.home) as python:
            yield python
        return
    # A subfolder may hold helpers. Whatever is still missing is supplied.
    spare = [ROOT / helper for helper in catalogue(copy.exercise).octave_helpers]
    spare += function_files(copy.folder.glob("*/*.[mM]"))
    with OctaveChild(function_files(copy.folder.glob("*.[mM]")), spare) as octave:
        yield octave


def grade_copy(copy: Copy) -> GradedCopy:
    with runner_for(copy) as runner:
        grades, passed_over = grade_candidates(runner, copy.candidates)
    found = {grade.task.name: grade for grade in grades}
    tasks = [task for task in catalogue(copy.exercise).tasks if copy.whole or task.name in found]
    return GradedCopy(copy, [found.get(task.name) or _missing(task) for task in tasks], passed_over)


def grade_candidates(
    runner: Runner, candidates: Sequence[Candidate]
) -> tuple[list[Grade], list[Grade]]:
    """The best grade for each task, and the rest."""
    everything: list[Grade] = []
    for candidate in sorted(candidates, key=lambda each: bool(each.task.labels_as_in)):
        right = [each for each in everything if each.verdict == "right"]
        like = next((each for each in right if each.task.name == candidate.task.labels_as_in), None)
        grade = grade_function(runner, candidate, like)
        in_doubt = like and grade.verdict == "wrong"
        if in_doubt and grade_function(runner, candidate).verdict == "right":
            grade = replace(grade, lines=[OTHER_LABELS.format(candidate.task.labels_as_in)])
        everything.append(grade)
    everything = [_blame(grade, everything) for grade in everything]
    everything.sort(key=lambda grade: grade.standing, reverse=True)
    best = []
    passed_over = []
    for name in dict.fromkeys(candidate.task.name for candidate in candidates):
        first, *others = (grade for grade in everything if grade.task.name == name)
        notes = [_mention(other) for other in others if other.verdict != first.verdict]
        best.append(replace(first, lines=[*first.lines, *notes]))
        passed_over += others
    return best, passed_over


def _missing(task: Task) -> Grade:
    return Grade(task, "todo", 0, ["No function of this name was found."])


def _mention(other: Grade) -> str:
    assert other.function
    state = {"right": "is right", "todo": "is not begun"}.get(other.verdict, "is not right")
    where = f" in {other.place}" if other.place.file else ""
    return f"Note: Another version, {other.function.name}{where}, {state}. The best one counts."


def _blame(grade: Grade, grades: Sequence[Grade]) -> Grade:
    """A function that calls a faulty one cannot be judged until that one is mended."""
    if grade.verdict not in ("wrong", "error") or not grade.trials:
        return grade
    for helper in _helpers(grade, grades):
        if helper.verdict == "right" or not helper.trials or not helper.function:
            continue
        state = "is not written yet" if helper.verdict == "todo" else "is not right yet"
        said = f"It calls your {helper.function.name}, which {state}."
        first = next(iter(helper.task.outputs))
        if any(first in trial.wrong or trial.result.changed for trial in helper.trials):
            return replace(grade, lines=[f"{said} Start there."], fault=None, blames=helper)
        # A fault in a later output, such as the gradient, may be nothing to this caller.
        if not grade.named:
            lines = [f"{said} That may be the cause of this:", *grade.lines]
            return replace(grade, lines=lines, blames=helper)
    return grade


def _helpers(grade: Grade, grades: Sequence[Grade]) -> Iterator[Grade]:
    """The other graded functions that it calls. A version in its own file hides the others."""
    assert grade.function
    mentions = {*map(plain_name, grade.function.mentions)}
    indirect = {task for given, task in grade.task.relies_on.items() if given.lower() in mentions}
    called = [
        other
        for other in grades
        if other.function
        and other.function is not grade.function
        and other.task is not grade.task
        and (other.function.name in grade.function.mentions or other.task.name in indirect)
    ]
    local = {other.task.name for other in called if other.place.file == grade.place.file}
    for other in called:
        if other.place.file == grade.place.file or other.task.name not in local:
            yield other
