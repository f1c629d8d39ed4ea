"""Grade everything under a path, and show the result, once or at every save."""

import sys
import time
from pathlib import Path
from typing import Any

from common.errors import InputError
from mlclass import terminal
from mlclass.exercises import EXERCISES
from mlclass.grader.discovery import Submission, code_files, find_work
from mlclass.grader.grading import Grade, grade_submission
from mlclass.grader.python_runner import PythonRunner

Graded = tuple[Submission, list[Grade]]
LOOKS = {
    "right": ("✓ right", "green"),
    "wrong": ("✗ wrong", "red"),
    "error": ("! error", "red"),
    "todo": ("· to do", "dim"),
}


def work_under(path: Path, exercise: str | None) -> list[Submission]:
    submissions = find_work(path, [exercise] if exercise else EXERCISES)
    if not submissions:
        raise InputError(
            f"found none of {exercise or 'the course'}'s functions in {path.absolute()}. "
            f"Name the folder with your work, or begin with 'mlclass start {exercise or 'ex1'}'"
        )
    return submissions


def report(graded: list[Graded], as_json: bool) -> bool:
    """Show the grades, and say if all is well: optional functions may be left undone."""
    best: dict[str, Graded] = {}  # of several copies of an exercise, the best one counts
    for submission, grades in sorted(graded, key=lambda pair: _standing(pair[1])):
        best[submission.exercise] = submission, grades
    counted = [(s, grade) for _, (s, grades) in sorted(best.items()) for grade in grades]
    failing = [
        (s, g)
        for s, g in counted
        if g.verdict != "right" and (g.task.points or g.verdict != "todo")
    ]
    if as_json:
        terminal.print_json([_row(*pair) for pair in counted])
        return not failing

    for submission, grades in graded:
        if best[submission.exercise][0] is submission or any(g.verdict != "todo" for g in grades):
            _show(submission, grades, counts=best[submission.exercise][0] is submission)
    total = (
        sum(grade.points for _, grade in counted),
        sum(grade.task.points for _, grade in counted),
    )
    terminal.say("Score: {} of {}".format(*total), "bold")
    terminal.say("Next: " + _next_step(failing, counted))
    return not failing


def watch(path: Path, exercise: str | None, as_json: bool) -> None:
    """Grade again whatever lies in a folder where a file changed, until Ctrl-C."""
    stamps: dict[Path, Any] = {}
    known: dict[tuple[str, str, Path], list[Grade]] = {}
    work_under(path, exercise)
    while True:
        try:
            files = list(code_files(path))
            if path.is_file():  # its helpers lie beside it
                files += path.parent.glob("*" + path.suffix)
            now = {file: (file.stat().st_mtime_ns, file.stat().st_size) for file in files}
        except OSError:  # an editor is in the middle of saving
            now = stamps
        if now != stamps:
            touched, stamps = {file.parent for file, _ in now.items() ^ stamps.items()}, now
            try:
                submissions = work_under(path, exercise)
                elsewhere = touched - {submission.folder for submission in submissions}
                graded = []
                for each in submissions:
                    key = each.exercise, each.language, each.place
                    if key not in known or each.folder in touched or elsewhere:
                        known[key] = grade_submission(each)
                    graded.append((each, known[key]))
                if not as_json:
                    terminal.console().clear()
                report(graded, as_json)
            except (ValueError, OSError) as error:
                print(f"Error: {error}", file=sys.stderr)
            if any(file.suffix != ".m" for file in stamps):
                PythonRunner.prepare()
            print("Watching for changes. Press Ctrl-C to stop.", file=sys.stderr, flush=True)
        time.sleep(0.05)


def _standing(grades: list[Grade]) -> tuple[int, ...]:
    verdicts = [grade.verdict for grade in grades]
    return sum(grade.points for grade in grades), verdicts.count("right"), -verdicts.count("todo")


def _row(submission: Submission, grade: Grade) -> dict[str, Any]:
    return {
        "exercise": submission.exercise,
        "function": grade.task.name,
        "verdict": grade.verdict,
        "points": grade.points,
        "message": grade.message,
    }


def _name(submission: Submission, grade: Grade) -> str:
    if function := submission.functions.get(grade.task.name):
        return function.name
    return grade.task.name if submission.language == "Octave" else grade.task.python_name


def _show(submission: Submission, grades: list[Grade], counts: bool) -> None:
    aside = "" if counts else " (another copy counts towards the score)"
    terminal.say(
        f"{submission.exercise} in {submission.language}: {submission.place}{aside}", "bold"
    )
    for grade in grades:
        mark, style = LOOKS[grade.verdict]
        score = f"{grade.points}/{grade.task.points}" if grade.task.points else "optional"
        terminal.say(f"  {mark}  {_name(submission, grade):<26}{score:>8}", style)
        if grade.message:
            terminal.say(grade.message, indent=11)
    terminal.say()


def _next_step(
    failing: list[tuple[Submission, Grade]], counted: list[tuple[Submission, Grade]]
) -> str:
    undone = failing or [pair for pair in counted if pair[1].verdict == "todo"]
    if not undone:
        later = EXERCISES[EXERCISES.index(counted[-1][0].exercise) + 1 :]
        option = " --lang octave" * (counted[-1][0].language == "Octave")
        return (
            f"mlclass start {later[0]}{option}" if later else "try your own data: mlclass fit FILE"
        )
    submission, grade = min(undone, key=lambda pair: pair[1].inherited)
    verb = "write" if grade.verdict == "todo" else "fix"
    function = submission.functions.get(grade.task.name)
    where = f" in {function.file}" if function else ""
    option = f" --ex {submission.exercise}" * (grade.task.name == "predict")
    return (
        f"{verb} {'the optional ' * (not grade.task.points)}{_name(submission, grade)}{where}. "
        f"For help: mlclass hint {grade.task.name}{option}"
    )
