"""Run a function from a learner's files in their own terminal, with nothing silenced."""

from collections.abc import Callable

from common.errors import InputError
from mlclass.grader import example
from mlclass.grader.grading import runner_for
from mlclass.grader.report import Report


def debug(report: Report, say: Callable[[str], None]) -> None:
    """The report is on one function. Of namesakes, the first that is not right is taken."""
    (marks,) = report.people
    found = [(each.copy, grade) for each in marks.counted for grade in each.grades]
    copy, grade = min(found, key=lambda pair: pair[1].verdict in ("right", "todo"))
    if not (grade.trials and grade.reading and grade.function):
        raise InputError(grade.message)
    with runner_for(copy) as runner:
        trial = example.smallest_failure(runner, grade)
        say(example.introduction(grade, trial))
        companions = [grade.reading.companions[name] for name in trial.result.companions]
        for candidate in [grade.reading.candidate, *filter(None, companions)]:
            arguments = grade.reading.arguments(trial.case, candidate)
            runner.call_in_the_open(candidate.function, arguments, len(grade.task.outputs))
