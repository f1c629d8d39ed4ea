"""Everything that was found under each path, graded. Each path is one person's work."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from common.errors import InputError
from mlclass.display.blocks import Block, Line, Shown
from mlclass.exercises import EXERCISES, MY_WORK, catalogue, find_tasks
from mlclass.grader.discovery import Copy, check_exist, find_work
from mlclass.grader.grade import Grade
from mlclass.grader.grading import GradedCopy, as_typed, grade_copy, printing_note
from mlclass.learner.naming import exercise_in


@dataclass(frozen=True)
class Marks:
    """One person's grades."""

    path: Path
    exercises: Sequence[str]  # those that were looked for
    copies: Sequence[GradedCopy]
    problems: Sequence[str]  # what could not be read or run
    is_for_one_function: bool = False

    @cached_property
    def counted(self) -> list[GradedCopy]:
        """Of several copies of an exercise, the best one counts."""
        return _best(self.copies)

    @property
    def passed(self) -> bool:
        return bool(self.copies) and not self._failing()

    def blocks(self) -> Iterator[Block]:
        for each in self.copies:
            counts = any(each is other for other in self.counted)
            if counts or each.is_begun:
                yield from _copy_blocks(each, counts)
        for problem in self.problems:
            yield Line(problem, "yellow")
        if not self.copies:
            return
        if people := self._people():
            yield Line("These folders look like separate people's work, or copies of it:", "bold")
            for folder, copies in people.items():
                yield Line(f"{folder}: {self._score(_best(copies))}", indent=2)
            yield Line(f"To grade them apart, name each one: mlclass grade {self.path / '*'}")
        else:
            yield Line(f"Score: {self._score(self.counted)}", "bold")
            yield Line(f"Next: {self._next_step()}")
        grades = [(each.copy, grade) for each in self.counted for grade in each.grades]
        # One that is not right says so itself.
        for copy, grade in [p for p in grades if p[1].printed and p[1].verdict == "right"][:1]:
            yield Line(f"Note: {printing_note(copy, grade)}", "dim")
        unfinished = [grade.function for _, grade in grades if grade.verdict != "right"]
        if any(function and function.place.cell for function in unfinished):
            yield Line("Note: a notebook is graded as it was when you last saved it.", "dim")

    def _people(self) -> dict[Path, list[GradedCopy]]:
        """The subfolders, if several of them have each begun the same exercise."""
        folders: dict[Path, list[GradedCopy]] = {}
        for each in self.copies:
            inside = each.copy.folder.relative_to(each.copy.top).parts
            if inside and each.is_begun and not exercise_in(inside[0]):
                folders.setdefault(each.copy.top / inside[0], []).append(each)
        begun = [name for copies in folders.values() for name in {c.copy.exercise for c in copies}]
        return folders if len(begun) > len(set(begun)) else {}

    def _score(self, counted: Sequence[GradedCopy]) -> str:
        points = sum(each.points for each in counted)
        if not all(each.copy.whole for each in counted):
            maximum = sum(grade.maximum for each in counted for grade in each.grades)
            return (
                f"{points} of {maximum} for this function alone"
                if maximum
                else "none for this optional function"
            )
        maximum = sum(task.points for name in self.exercises for task in catalogue(name).tasks)
        if len(self.exercises) < len(EXERCISES):
            return f"{points} of {maximum} in {', '.join(self.exercises)} alone"
        begun = {each.copy.exercise: each.points for each in counted if each.is_begun}
        details = [", ".join(f"{name}: {score}" for name, score in begun.items())]
        if rest := [name for name in EXERCISES if name not in begun]:
            details.append(f"not begun here: {', '.join(rest)}")
        return f"{points} of {maximum} ({'; '.join(filter(None, details))})"

    def _failing(self) -> list[tuple[Copy, Grade]]:
        """Optional functions may be left undone."""
        return [
            (each.copy, grade)
            for each in self.counted
            for grade in each.grades
            if grade.verdict != "right" and (grade.maximum or grade.verdict != "todo")
        ]

    def _next_step(self) -> str:
        everything = [(each.copy, grade) for each in self.counted for grade in each.grades]
        undone = self._failing() or [pair for pair in everything if pair[1].verdict == "todo"]
        if not undone and self.is_for_one_function:
            return "grade the rest, without --only"
        if not undone:
            return self._next_exercise()
        copy, grade = min(undone, key=lambda pair: pair[1].blames is not None)
        action = "write" if grade.verdict == "todo" else "fix"
        if not grade.maximum:
            action += " the optional"
        where = f" in {grade.place.file}" if grade.function else ""
        hint = f"mlclass hint {as_typed(copy, grade)}"
        return f"{action} {_name(copy, grade)}{where}. For help: {hint}"

    def _next_exercise(self) -> str:
        last = self.counted[-1].copy
        done = {each.copy.exercise for each in self.counted}
        later = [name for name in EXERCISES if name > last.exercise]
        later += [name for name in self.exercises if name not in done]
        if not later:
            return "try your own data: mlclass fit FILE"
        start = f"mlclass start {later[0]}"
        if last.language == "Octave":
            return f"{start} --lang octave"
        files = [each.function.place.file for each in last.candidates]
        is_notebook = all(file and file.suffix == ".ipynb" for file in files)
        return f"{start} --notebook" if is_notebook else start


@dataclass(frozen=True, repr=False)
class Report(Shown):
    people: Sequence[Marks]

    @property
    def rows(self) -> list[dict[str, Any]]:
        """As `grade --json` prints them. With several people, each row also has their `path`."""
        rows = []
        for marks in self.people:
            whose = {"path": str(marks.path)} if len(self.people) > 1 else {}
            for each in marks.counted:
                rows += [{"exercise": each.copy.exercise} | g.row() | whose for g in each.grades]
        return rows

    @property
    def passed(self) -> bool:
        return all(marks.passed for marks in self.people)

    def blocks(self) -> Iterator[Block]:
        for marks in self.people:
            if len(self.people) > 1:
                yield Line(str(marks.path), "bold underline")
            yield from marks.blocks()
            if marks is not self.people[-1]:
                yield Line("")


def grade_paths(
    paths: Sequence[Path],
    exercise: str | None = None,
    only: str | None = None,
    grade: Callable[[Copy, str], GradedCopy] = grade_copy,
) -> Report:
    """`only` is the name of one function."""
    exercises = [exercise] if exercise else EXERCISES
    wanted = {ex: task.name for ex, task in find_tasks(only, exercise)} if only else {}
    check_exist(*paths)
    people = [
        _marks(path, exercises, wanted, grade, alone=len(paths) < 2)
        for path in paths or [usual_path(exercise)]
    ]
    if not any(marks.copies for marks in people):
        raise InputError(people[0].problems[0])
    return Report(people)


def usual_path(exercise: str | None) -> Path:
    exercises = [exercise] if exercise else EXERCISES
    return MY_WORK if MY_WORK.is_dir() and find_work(MY_WORK, exercises).copies else Path()


def _marks(
    path: Path,
    exercises: Sequence[str],
    wanted: Mapping[str, str],
    grade: Callable[[Copy, str], GradedCopy],
    alone: bool,
) -> Marks:
    """`wanted` is the one task to grade in each exercise, or is empty for all."""
    try:
        work = find_work(path, exercises, alone)
    except InputError as error:
        return Marks(path, exercises, [], [str(error)])
    copies = []
    problems = list(work.unread)
    chosen = [
        copy
        for copy in work.copies
        if not wanted or any(c.task.name == wanted.get(copy.exercise) for c in copy.candidates)
    ]
    for copy in chosen:
        try:
            copies.append(grade(copy, wanted.get(copy.exercise, "")))
        except InputError as error:  # as when Octave is not installed
            problems.insert(0, f"{copy.exercise} in {copy.folder} was not graded. {error}")
    if not work.copies:
        whose = "the course" if len(exercises) > 1 else exercises[0]
        advice = f"Name the folder with your work, or begin with 'mlclass start {exercises[0]}'"
        reason = f"found none of {whose}'s functions in {path.absolute()}"
        problems = [". ".join([reason, *problems[:1], advice])]
    elif not chosen:
        problems.insert(0, f"found no {next(iter(wanted.values()))} in {path.absolute()}")
    return Marks(path, exercises, copies, problems, bool(wanted))


def _best(copies: Sequence[GradedCopy]) -> list[GradedCopy]:
    best = {each.copy.exercise: each for each in sorted(copies, key=lambda each: each.standing)}
    return [best[exercise] for exercise in sorted(best)]


def _copy_blocks(each: GradedCopy, counts: bool) -> Iterator[Block]:
    copy = each.copy
    aside = "" if counts else " (another copy counts towards the score)"
    yield Line(f"{copy.exercise} in {copy.language}: {copy.folder}{aside}", "bold")
    for grade in each.grades:
        yield from grade.blocks(_name(copy, grade), indent=2)
    if others := [grade for grade in each.passed_over if grade.verdict != "todo"]:
        yield Line("Other versions, which do not count:", "dim", indent=2)
        for grade in others:
            yield from grade.blocks(indent=2)
    yield Line("")


def _name(copy: Copy, grade: Grade) -> str:
    if grade.function:
        return grade.function.name
    return grade.task.name if copy.language == "Octave" else grade.task.python_name
