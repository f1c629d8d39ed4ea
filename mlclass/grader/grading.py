"""Grade every function in one copy of an exercise."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from common.grading.task import Task
from mlclass.exercises import MY_WORK, ROOT, catalogue, find_tasks
from mlclass.grader.discovery import Copy
from mlclass.grader.grade import Grade
from mlclass.grader.helpers import with_helpers
from mlclass.grader.matching import Candidate
from mlclass.grader.verdict import grade_function
from mlclass.learner.function import Copier
from mlclass.learner.octave_child import OctaveChild
from mlclass.learner.octave_functions import function_files
from mlclass.learner.python_child import PythonChild

HIDDEN_BY_STUB = (
    "There is another in {}, but Python uses the last of a name. Delete the empty one below it."
)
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
def runner_for(copy: Copy) -> Iterator[PythonChild | OctaveChild]:
    if copy.language == "Python":
        with PythonChild.for_work_in(copy.home) as python:
            yield python
        return
    # A subfolder may hold helpers. Whatever is still missing is supplied.
    fallbacks = [ROOT / helper for helper in catalogue(copy.exercise).octave_helpers]
    fallbacks += function_files(copy.folder.glob("*/*.[mM]"))
    with OctaveChild(function_files(copy.folder.glob("*.[mM]")), fallbacks) as octave:
        yield octave


def grade_copy(copy: Copy, only: str = "", locate: bool = True) -> GradedCopy:
    """`only` is the name of one task. `locate` also looks for the line of each fault."""
    with runner_for(copy) as runner:
        grades, passed_over = grade_candidates(runner, copy.candidates, only, locate)
    found = {grade.task.name: _with_printing_note(copy, grade) for grade in grades}
    if only:
        copy = replace(copy, whole=False)
    tasks = [task for task in catalogue(copy.exercise).tasks if copy.whole or task.name in found]
    return GradedCopy(copy, [found.get(task.name) or _missing(task) for task in tasks], passed_over)


def grade_candidates(
    runner: Copier, candidates: Sequence[Candidate], only: str = "", locate: bool = True
) -> tuple[list[Grade], list[Grade]]:
    """The best grade for each task, and the rest."""
    wanted = [each for each in candidates if only in ("", each.task.name)]
    # The helpers that they call are graded too, as the fault may be theirs.
    needed = with_helpers(wanted, candidates)
    partners = {each.task.labels_as_in for each in wanted}
    candidates = [each for each in candidates if each in needed or each.task.name in partners]
    everything: list[Grade] = []
    for candidate in sorted(candidates, key=lambda each: bool(each.task.labels_as_in)):
        right = [each for each in everything if each.verdict == "right"]
        like = next((each for each in right if each.task.name == candidate.task.labels_as_in), None)
        grade = grade_function(runner, candidate, like)
        in_doubt = like and grade.verdict == "wrong"
        if in_doubt and grade_function(runner, candidate).verdict == "right":
            lines = [OTHER_LABELS.format(candidate.task.labels_as_in)]
            grade = replace(grade, lines=lines, notes=(), unexplained=(), rivals=())
        everything.append(grade)
    everything = [
        _looked_into(runner, grade, everything, locate)
        for grade in everything
        if only in ("", grade.task.name)
    ]
    everything.sort(key=lambda grade: grade.standing, reverse=True)
    best = []
    passed_over = []
    for name in dict.fromkeys(candidate.task.name for candidate in wanted):
        first, *others = (grade for grade in everything if grade.task.name == name)
        notes = [_mention(other) for other in others if other.verdict != first.verdict]
        best.append(replace(first, notes=[*first.notes, *notes]))
        passed_over += others
    return best, passed_over


def _looked_into(runner: Copier, grade: Grade, grades: Sequence[Grade], locate: bool) -> Grade:
    if grade.verdict == "todo" and grade.function and grade.function.replaces:
        return replace(grade, notes=[*grade.notes, HIDDEN_BY_STUB.format(grade.function.replaces)])
    if grade.verdict in ("right", "todo") or not grade.trials:
        return grade
    # Only here, so that right work does not wait for them
    from mlclass.grader.names import with_faults_of_names
    from mlclass.grader.pointing import looked_into

    grade = looked_into(runner, grade, grades, locate)
    return grade if grade.blames else with_faults_of_names(grade)


def as_typed(copy: Copy, grade: Grade) -> str:
    """What names a function in a command."""
    option = f" --ex {copy.exercise}" if len(find_tasks(grade.task.name)) > 1 else ""
    return grade.task.name + option


def printing_note(copy: Copy, grade: Grade) -> str:
    assert grade.function
    path = "" if copy.top in (MY_WORK, Path()) else f' "{copy.top}"'
    command = f"mlclass grade{path} --only {as_typed(copy, grade)} --debug"
    return f"Your {grade.function.name} printed something, which this shows: {command}"


def _with_printing_note(copy: Copy, grade: Grade) -> Grade:
    is_from_the_stub = grade.verdict == "todo" and grade.function and grade.function.has_empty_gap
    if grade.verdict == "right" or not grade.printed or is_from_the_stub:
        return grade
    return replace(grade, notes=[*grade.notes, printing_note(copy, grade)])


def _missing(task: Task) -> Grade:
    return Grade(task, "todo", lines=["No function of this name was found."])


def _mention(other: Grade) -> str:
    assert other.function
    state = {"right": "is right", "todo": "is not begun"}.get(other.verdict, "is not right")
    where = f" in {other.place}" if other.place.file else ""
    return f"Another version, {other.function.name}{where}, {state}. The best one counts."
