"""Hand a learner's Python functions to the lessons. They still run in the child process."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from common.errors import InputError
from common.grading.task import Case
from mlclass.grader.discovery import Function, find_work
from mlclass.grader.grading import Grade, call, grade_submission
from mlclass.grader.marking import by_name
from mlclass.grader.python_runner import PythonRunner

SECONDS = 600  # for one call on the full data, which may train ten classifiers
Functions = dict[str, Callable[..., Any]]


@contextmanager
def learner_functions(path: Path, exercises: Sequence[str]) -> Iterator[Callable[[str], Functions]]:
    """Yields a function from an exercise to the learner's written functions, by Octave name."""
    submissions = [each for each in find_work(path, exercises) if each.language == "Python"]
    if not submissions:
        raise InputError(
            f"found no Python functions of {', '.join(exercises)} in {path}. "
            "--mine runs Python only; 'mlclass grade' also takes Octave"
        )

    def functions(exercise: str) -> Functions:
        graded = [(grade_submission(s), s) for s in submissions if s.exercise == exercise]
        if not graded:
            return {}
        grades, submission = max(graded, key=lambda pair: sum(grade.points for grade in pair[0]))
        runner = stack.enter_context(PythonRunner())
        written = [grade for grade in grades if grade.verdict != "todo" and not grade.waiting]
        for grade in written:
            if grade.verdict == "error":
                raise InputError(
                    f"your {grade.task.name} fails, so the lesson cannot use it.\n{grade.message}"
                )
        return {
            g.task.name: _stand_in(runner, g, submission.functions[g.task.name]) for g in written
        }

    with ExitStack() as stack:
        yield functions


def _stand_in(runner: PythonRunner, grade: Grade, function: Function) -> Callable[..., Any]:
    task = grade.task
    example = by_name(task, task.solution(*task.cases[0].arguments))

    def run(*arguments: Any) -> Any:
        case = Case(**dict(zip(task.parameters, arguments, strict=True)))
        if task.name == "polyFeatures":
            case = case.but(X=case.X.ravel())
        outcome = call(runner, task, function, grade.convention, case, SECONDS)
        if outcome.error:
            raise InputError(f"your {function.name} fails on the lesson's data.\n{outcome.error}")
        for position, after in outcome.changed.items():
            # A function that changes its caller's array must spoil the training here too.
            if arguments[position].flags.writeable and after.size == arguments[position].size:
                arguments[position].flat = np.ravel(after)
        outputs = []
        for (name, like), value in zip(example.items(), outcome.outputs, strict=True):
            if value is None:  # not written yet, which the course's stubs show as zeros
                value = np.zeros_like(by_name(task, task.solution(*arguments))[name])
            if name != "g" and np.ndim(like) < 2:  # a sigmoid keeps the shape of its input
                if np.squeeze(value).ndim > np.ndim(like):
                    raise InputError(f"your {function.name} returns {name} in the wrong shape")
                value = value.ravel() if np.ndim(like) else value.item()
            outputs.append(value)
        return tuple(outputs) if len(outputs) > 1 else outputs[0]

    return run
