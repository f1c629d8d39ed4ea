"""The learner's functions in a running notebook, and whether a cell can call them yet."""

import inspect
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from common.errors import InputError
from common.grading.task import Task
from mlclass.display.blocks import Line
from mlclass.exercises import catalogue
from mlclass.grader import live
from mlclass.grader.grade import Grade
from mlclass.grader.marking import unwritten
from mlclass.workbooks.output import show


class Work:
    def __init__(self, exercise: str, namespace: dict[str, Any]) -> None:
        self.exercise = exercise
        self.namespace = namespace
        self.tasks = {task.python_name: task for task in catalogue(exercise).tasks}
        self._functions: list[Any] = []
        self._grades: dict[str, Grade] = {}

    def grade(self, name: str) -> Grade:
        """It is kept until some function is defined anew, as each move of a slider asks for it."""
        if name not in self.tasks:
            choices = ", ".join(self.tasks)
            raise InputError(f"{self.exercise} has no {name!r}; choose from {choices}")
        values = self.namespace.items()
        functions = [each for key, each in values if key in self.tasks or inspect.isfunction(each)]
        if [*map(id, functions)] != [*map(id, self._functions)]:
            self._functions = functions
            self._grades = {}
        if name not in self._grades:
            self._grades[name] = self._graded(self.tasks[name], self.namespace.get(name))
        return self._grades[name]

    def grade_afresh(self, names: Collection[str]) -> dict[str, Grade]:
        """A variable that a function leans on may have changed, too."""
        self._grades = {name: each for name, each in self._grades.items() if name not in names}
        return {name: self.grade(name) for name in names}

    def _graded(self, task: Task, function: Any) -> Grade:
        if not callable(function):
            return Grade(task, "todo")
        grade = live.check(function, task.name, self.exercise, locate=False)
        return replace(grade, verdict="todo", points=0) if live.is_ours(function) else grade

    def is_ready(self, wanted: Mapping[str, Collection[str] | None]) -> bool:
        """`wanted` holds the outputs that a cell uses of each function, or None for them all."""
        grades = self.grade_afresh(wanted)
        reasons = [self._missing(name, grades[name], wanted[name]) for name in wanted]
        if any(reasons):
            lines = [
                Line(f"Waiting for {each}", "yellow") for each in dict.fromkeys(reasons) if each
            ]
            show(*lines)
            return False
        for name, grade in grades.items():
            outputs = wanted[name] or grade.task.outputs
            if any({*trial.wrong} & {*outputs} or trial.result.changed for trial in grade.trials):
                show(Line(f"Your {name} is not right yet, and its check cell says why.", "red"))
        return True

    def _missing(self, name: str, grade: Grade, outputs: Collection[str] | None) -> str:
        """What would make a cell fail in its own lines, far from the cause; or ""."""
        task = grade.task
        if not grade.function:
            return f"your {name}. Run the cell that defines it, and then this one."
        if grade.blames and grade.blames.verdict == "todo":
            grade = grade.blames
            name = grade.task.python_name
        if grade.verdict == "todo":
            return f"your {name}. Write it, run its cell, and then run this one again."
        if grade.verdict == "error":
            return f"your {name}, which cannot run yet. Its check cell says why."
        if any(len(trial.result.outcome.values) != len(task.outputs) for trial in grade.trials):
            return f"your {name} to end with:  return {', '.join(task.outputs)}"
        for output in outputs or task.outputs:
            if reason := _unusable(name, grade, output):
                return reason
        return ""


def _unusable(name: str, grade: Grade, output: str) -> str:
    """What keeps a cell from using one output of a function that runs; or ""."""
    task = grade.task
    word = task.word(output)
    is_absent = any(trial.got[output] is None for trial in grade.trials)
    is_later = output != next(iter(task.outputs))
    if is_absent or (is_later and unwritten(task, output, grade.trials)):
        return f"the {word} in your {name}."
    for trial in grade.trials:
        got, expected = trial.result.as_returned[output], trial.expected[output]
        if not trial.size_fits(output):
            return f"your {name}, whose {word} has the wrong size. Its check cell says more."
        if np.ndim(got) > np.ndim(expected):
            return (
                f"your {name} to return its {word} in the shape {np.shape(expected)}, "
                f"where it now has {np.shape(got)}. np.ravel or np.squeeze will do that."
            )
    return ""
