"""Our own Octave code, running in the same child that a learner's does."""

from contextlib import ExitStack
from typing import Any, Self

from common.errors import InputError
from mlclass.exercises import EXERCISES, octave_path
from mlclass.learner.function import Function
from mlclass.learner.octave_child import OctaveChild

SECONDS = 1800  # for a driver, which may train on a user's 200,000 rows


class Reference:
    def __init__(self) -> None:
        self._children = ExitStack()
        self._exercise = ""
        self.version = self.call(EXERCISES[0], "version")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self._children.close()

    def call(self, exercise: str, name: str, *arguments: Any, outputs: int = 1) -> Any:
        """One of an exercise's Octave functions. Each exercise has its own `predict`."""
        if exercise != self._exercise:
            self._children.close()
            files = [file for each in reversed(octave_path(exercise)) for file in each.glob("*.m")]
            self._child = self._children.enter_context(OctaveChild(files))
            self._exercise = exercise
        outcome = self._child.call(Function(name, "Octave"), arguments, outputs, SECONDS)
        if outcome.fatal:
            raise InputError(f"Octave could not finish {name} on this data. {outcome.error}")
        if outcome.error:
            raise RuntimeError(f"Octave failed in {name}: {outcome.error}")
        return outcome.values[0] if outputs == 1 else outcome.values
