"""A scratch copy of loaded Python functions and their helpers, with globals of its own."""

import ast
import builtins
import copy
import inspect
import linecache
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from mlclass.learner import python_call
from mlclass.learner.dependencies import compiled
from mlclass.learner.function import Function, Outcome, Place
from mlclass.learner.python_source import Source
from mlclass.learner.scratch.python_recorder import Recorder, TooManySteps
from mlclass.learner.scratch.python_steps import Rewriter
from mlclass.learner.scratch.step import Change, RightHelper, Step, Untraced


class PythonCopy:
    def __init__(
        self, functions: Sequence[tuple[str, Any]], untraced: Untraced, locate: python_call.Locate
    ) -> None:
        """Each function comes with its name."""
        self.steps: list[Step] = []
        self._untraced = untraced
        self._locate = locate
        self._recorder = Recorder()
        self._recorder.start(Change(), [])
        self._copies: dict[tuple[FunctionType, bool], Any] = {}
        # Steps go by their function's name, so each name may stand for only one.
        self._names = {name: getattr(each, "pyfunc", each) for name, each in functions}
        self._originals = [function for _, function in functions]
        self._functions = [self._copied(function, name, set()) for name, function in functions]

    def call(
        self, which: int, arguments: Sequence[Any], results: int, change: Change | None
    ) -> Outcome:
        change = change or Change(record=())

        def recorded(*given: Any) -> Any:
            self._recorder.start(change, given)
            return self._functions[which](*given)

        arguments = [
            self._functions[self._originals.index(each)] if callable(each) else each
            for each in arguments
        ]
        try:
            outcome = python_call.call(recorded, arguments, results)
        except (Exception, SystemExit, TooManySteps) as error:
            # Most changes end in a crash, and nobody reads about those.
            outcome = Outcome(error="The changed copy crashed.")
            if change.step < 0:
                outcome = python_call.crash(error, self._locate)
        outcome.trace = self._recorder.trace
        return outcome

    def _copied(self, value: Any, name: str, words: set[str], is_traced: bool = True) -> Any:
        """`name` is what its user calls it, and `words` are all the names that its user has."""
        if isinstance(value, FunctionType):
            return self._function(value, name, is_traced)
        if isinstance(value, np.vectorize):
            return np.vectorize(self._copied(value.pyfunc, name, words, is_traced), value.otypes)
        if isinstance(value, ModuleType) and self._is_own(value):
            parts = {word: getattr(value, word) for word in sorted(words) if hasattr(value, word)}
            rest = words - {name}  # two modules may import each other
            copies = {
                word: self._copied(part, word, rest, is_traced) for word, part in parts.items()
            }
            return SimpleNamespace(**copies)
        return copy.copy(value) if isinstance(value, list | dict | np.ndarray) else value

    def _is_own(self, module: ModuleType) -> bool:
        if type(module.__loader__).__module__.startswith("mlclass."):  # it is loaded on demand
            return bool(module.__spec__ and module.__spec__.origin is not None)
        return bool(self._locate(getattr(module, "__file__", None) or "", 1))

    def _function(self, function: FunctionType, name: str, is_traced: bool) -> Any:
        code = function.__code__
        place = self._locate(code.co_filename, code.co_firstlineno)
        for helper, right in self._untraced.items():
            if _is(helper, function, place):
                if right:
                    return _standing_in(right, function)
                is_traced = False  # but it is copied, as it may call one that is replaced
        if (function, is_traced) in self._copies:
            return self._copies[function, is_traced]
        lines = linecache.getlines(code.co_filename) if place else []
        node = _definition(function, lines)
        if not (place and node):
            return function

        words = {getattr(part, "id", "") or getattr(part, "attr", "") for part in ast.walk(node)}
        namespace: dict[str, Any] = {"__builtins__": builtins, "_spy": self._recorder}
        namespace["open"] = _open_to_read
        if is_traced:
            node.args.defaults = []
            node.args.kw_defaults = [None] * len(node.args.kwonlyargs)
            while self._names.setdefault(name, function) is not function:
                name = f"other {name}"
            definition = Rewriter(self.steps, place, lines).rewritten(node, name)
            exec(compiled(definition, code.co_filename), namespace)
            made = namespace[definition.name]
        else:
            made = FunctionType(code, namespace, closure=function.__closure__)
        made.__defaults__ = function.__defaults__
        made.__kwdefaults__ = function.__kwdefaults__
        self._copies[function, is_traced] = made

        enclosed = (cell.cell_contents for cell in function.__closure__ or ())
        visible = function.__globals__ | dict(zip(code.co_freevars, enclosed, strict=True))
        for word in sorted(words & visible.keys()):
            namespace[word] = self._copied(visible[word], word, words, is_traced)
        return made


def _open_to_read(file: Any, mode: str = "r", *options: Any, **named: Any) -> Any:
    """What a changed copy writes must not end up in the learner's files."""
    if mode.strip("rbt"):
        return Path(os.devnull).open("wb" if "b" in mode else "w", *options, **named)
    return Path(file).open(mode, *options, **named)


def _is(helper: Function, function: FunctionType, place: Place | None) -> bool:
    """The child loads each function with its own copy of its helpers, so they also go by place."""
    if helper.code is None:  # only its name is known
        return helper.name.lower() == function.__name__.replace("_", "").lower()
    if helper.code is function or not (place and place.file and helper.place.file):
        return helper.code is function
    same_text = (helper.place.file.name, helper.place.cell) == (place.file.name, place.cell)
    return same_text and helper.place.line == place.line


def _definition(function: FunctionType, lines: list[str]) -> ast.FunctionDef | ast.Lambda | None:
    code = function.__code__
    for statement in Source(Path(), ((None, "".join(lines)),)).statements:
        for node in [] if statement.fault else ast.walk(statement.node):
            if isinstance(node, ast.FunctionDef | ast.Lambda):
                start = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
                if (getattr(node, "name", "<lambda>"), start) == (
                    code.co_name,
                    code.co_firstlineno,
                ):
                    return node
    return None


def _standing_in(helper: RightHelper, theirs: FunctionType) -> Callable[..., Any]:
    """Our solution, taking the arguments that their function takes."""
    signature = inspect.signature(theirs)

    def function(*arguments: Any, **named: Any) -> Any:
        bound = signature.bind(*arguments, **named)
        bound.apply_defaults()
        given = [np.asarray(bound.args[position or 0]) for position in helper.positions]
        pairs = list(zip(given, helper.is_vector, strict=True))
        result = helper.solution(*(each.ravel() if flat else each[()] for each, flat in pairs))
        values = result if isinstance(result, tuple) else [result]
        # A vector goes back as a column if one of its length came in as a column.
        shapes = {(each.size,): each.shape for each, flat in pairs if flat}
        values = [np.reshape(each, shapes.get(np.shape(each), np.shape(each))) for each in values]
        chosen = tuple(values[i][()] for i in helper.results)
        return chosen if len(chosen) > 1 else chosen[0]

    return function
