"""Grade every function of a submission."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from common.grading.task import Case, Task, plain_name
from mlclass.exercises import catalogue
from mlclass.grader.conventions import Convention, conventions
from mlclass.grader.diagnosis import explain_crash, explain_wrong
from mlclass.grader.discovery import Function, Submission
from mlclass.grader.marking import Trial, all_cases, points, try_cases, unwritten
from mlclass.grader.octave_runner import run_octave
from mlclass.grader.outcome import Outcome
from mlclass.grader.python_runner import PythonRunner


@dataclass(frozen=True)
class Grade:
    task: Task
    verdict: str  # right, wrong, error or todo
    points: int = 0
    lines: Sequence[str] = ()
    convention: Convention = field(default_factory=Convention)
    promise: tuple[float, ...] = ()  # ranks the readings of a function that none makes right
    inherited: bool = False  # it calls another function that is not right
    waiting: bool = False  # and that one is not even written

    @property
    def message(self) -> str:
        return "\n".join(self.lines)


def grade_submission(submission: Submission) -> list[Grade]:
    everything = catalogue(submission.exercise)
    written = [task for task in everything.tasks if task.name in submission.functions]
    pairs = [(task, submission.functions[task.name]) for task in written]
    if submission.language == "Octave":
        jobs = [(task, function.name, all_cases(task)) for task, function in pairs]
        outcomes = run_octave(submission.folder, everything.octave_helpers, jobs)
        found = [
            judge(task, function, [_unset(function, outcome) for outcome in each], python=False)
            for (task, function), each in zip(pairs, outcomes, strict=True)
        ]
    else:
        with PythonRunner.fresh() as runner:
            found = [grade_python(runner, *pair) for pair in pairs]

    grades = {grade.task.name: grade for grade in found}
    missing = ["No function of this name was found."]
    return [
        _blame(grades[task.name], submission, grades)
        if task.name in grades
        else Grade(task, "todo", 0, missing)
        for task in (everything.tasks if submission.whole else written)
    ]


def grade_python(runner: PythonRunner, task: Task, function: Function) -> Grade:
    """A function is right if one convention makes it right on every case."""
    grades = []
    for convention in conventions(task, function):
        outcomes: list[Outcome] = []
        for case in all_cases(task):
            lost = outcomes and outcomes[-1].fatal
            outcomes.append(
                outcomes[-1]
                if lost
                else call(runner, task, function, convention, case, task.seconds)
            )
        grades.append(replace(judge(task, function, outcomes, python=True), convention=convention))
        if grades[-1].verdict in ("right", "todo") or outcomes[-1].fatal:
            break
    best = max(grades, key=lambda grade: grade.promise)
    if str(best.convention) and best.verdict in ("wrong", "error"):
        return replace(
            best,
            lines=[
                *best.lines,
                f"(Read as using {best.convention}; shown here in the course's form.)",
            ],
        )
    return best


def call(
    runner: PythonRunner,
    task: Task,
    function: Function,
    convention: Convention,
    case: Case,
    seconds: float,
) -> Outcome:
    names, arguments = convention.encode(task, function, case)
    outcome = runner.call(
        function.file, function.name, arguments, len(task.outputs.split()), seconds
    )
    outcome.changed = {
        task.parameters.index(names[i]): after for i, after in outcome.changed.items()
    }
    return convention.decode(task, case, outcome)


def judge(task: Task, function: Function, outcomes: Sequence[Outcome], python: bool) -> Grade:
    trials, notes = try_cases(task, task.cases, outcomes), []
    if python and task.also_in_python and any(trial.wrong for trial in trials):
        other = try_cases(task, task.cases, outcomes, task.also_in_python.gives)
        if sum(len(t.wrong) for t in other) < sum(len(t.wrong) for t in trials):
            trials, notes = other, [task.also_in_python.message]
    earned, passed = points(task, trials), sum(not trial.wrong for trial in trials)

    if any(trial.outcome.error for trial in trials):
        return Grade(
            task, "error", earned, explain_crash(task, trials), promise=(earned, passed, 0)
        )
    if all(trial.outcome.nothing for trial in trials) and not function.empty:
        fix = (
            "End it with a return statement."
            if python
            else "Assign to the output that its first line names."
        )
        return Grade(task, "error", 0, [f"Your function returns nothing. {fix}"], promise=(0, 0, 1))
    if all(
        unwritten(name, trials) for name in task.outputs.split() if name not in task.given.split()
    ):
        return Grade(task, "todo", promise=(0, 0, 1))
    changed = [_changed(task, trials)] if any(trial.outcome.changed for trial in trials) else []
    if passed < len(trials):
        lines, named = explain_wrong(task, trials)
        return Grade(
            task, "wrong", earned, changed + lines, promise=(earned, named * 100 + passed, 2)
        )
    if changed:
        return Grade(task, "wrong", 0, changed, promise=(100, 0, 0))

    corners = try_cases(task, all_cases(task)[len(trials) :], outcomes[len(trials) :])
    notes += [
        corner.note for corner, trial in zip(task.corners, corners, strict=True) if trial.wrong
    ]
    return Grade(task, "right", earned, [f"Note: {note}" for note in notes], promise=(101,))


def _unset(function: Function, outcome: Outcome) -> Outcome:
    """An Octave function returns nothing if its body never mentions its first output."""
    never_set = function.result not in [*function.mentions, *(function.parameters or [])]
    unset = f"'{function.result}' undefined|undefined in return list"
    ran = not outcome.error or re.search(unset, outcome.error)
    return Outcome(nothing=True) if never_set and ran else outcome


def _changed(task: Task, trials: Sequence[Trial]) -> str:
    name = task.parameters[next(i for trial in trials for i in trial.outcome.changed)]
    return (
        f"Your function changes its caller's {name}. In Python, `temp = {name}`, a slice and `-=` "
        f"all work on the same array; copy it first, with {name}.copy()."
    )


def _blame(grade: Grade, submission: Submission, grades: dict[str, Grade]) -> Grade:
    """A function that calls a faulty one cannot be judged until that one is mended."""
    if grade.verdict not in ("wrong", "error"):
        return grade
    mentions = submission.functions[grade.task.name].mentions
    if any(plain_name(word) == "trainlinearreg" for word in mentions):
        mentions = mentions | {"linearRegCostFunction"}
    for other in grades.values():
        called = other is not grade and any(map(other.task.answers_to, mentions))
        if called and other.verdict != "right":
            name = submission.functions[other.task.name].name
            state = "is not written yet" if other.verdict == "todo" else "is not right yet"
            lines = [f"It calls your {name}, which {state}. Start there."]
            return replace(grade, lines=lines, inherited=True, waiting=other.verdict == "todo")
    return grade
