"""The runner for Python functions that are passed as they are. It can set no time limit."""

import builtins
import inspect
import pdb
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from mlclass.learner import python_call
from mlclass.learner.function import Function, Outcome, Place
from mlclass.learner.scratch.python_copy import PythonCopy
from mlclass.learner.scratch.step import Change, ScratchCopy, Step, Untraced


class InProcess:
    def call(
        self, function: Function, arguments: Sequence[Any], results: int, seconds: float
    ) -> Outcome:
        def attempt() -> Outcome:
            try:
                return python_call.call(function.code, _loaded(arguments), results)
            except (Exception, SystemExit) as error:
                return python_call.crash(error, _locator(function))

        return _silently(attempt)

    @contextmanager
    def copy_of(self, functions: Sequence[Function], untraced: Untraced) -> Iterator[ScratchCopy]:
        yield CopyInProcess(functions, untraced)


class CopyInProcess:
    def __init__(self, functions: Sequence[Function], untraced: Untraced) -> None:
        self._functions = functions
        named = [(each.name_beside(functions[0]), each.code) for each in functions]
        self._copy = PythonCopy(named, untraced, _locator(functions[0]))
        self.steps: Sequence[Step] = self._copy.steps

    def call(
        self,
        function: Function,
        arguments: Sequence[Any],
        results: int,
        seconds: float,
        change: Change | None = None,
    ) -> Outcome:
        which = self._functions.index(function)
        return _silently(lambda: self._copy.call(which, _loaded(arguments), results, change))


def _loaded(values: Sequence[Any]) -> list[Any]:
    return [each.code if isinstance(each, Function) else each for each in values]


def _silently(attempt: Callable[[], Outcome]) -> Outcome:
    """A prompt that nobody can see would look like a hang, so nothing may wait for a key."""
    listener: Any = python_call.Listener()
    waiting = [(sys, "breakpointhook"), (builtins, "input"), (pdb, "set_trace")]
    usual = [getattr(owner, name) for owner, name in waiting]
    try:
        for owner, name in waiting:
            setattr(owner, name, lambda *_, **__: "")
        with redirect_stdout(listener), warnings.catch_warnings(action="ignore"):
            outcome = attempt()
    finally:
        for (owner, name), function in zip(waiting, usual, strict=True):
            setattr(owner, name, function)
    outcome.printed = listener.heard
    return outcome


def _locator(function: Function) -> python_call.Locate:
    """The learner's code is that of the function's own notebook or module, or lies beside it."""
    code = getattr(function.code, "pyfunc", function.code)  # as np.vectorize keeps it
    namespace = getattr(code, "__globals__", {})
    neighbours = [each for each in [code, *namespace.values()] if inspect.isfunction(each)]
    own = {each.__code__.co_filename for each in neighbours if each.__globals__ is namespace}
    folder = (function.place.file or Path("notebook")).absolute().parent

    def locate(file: str, line: int) -> Place | None:
        if file in own:
            return Place(function.place.file, None, line, file)
        is_beside = file.endswith(".py") and Path(file).absolute().parent == folder
        return Place(Path(file), None, line, file) if is_beside else None

    return locate
