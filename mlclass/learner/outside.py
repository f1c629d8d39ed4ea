"""The variables that a Python function takes from its notebook or script, and not as arguments."""

import ast
import dis
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

import numpy as np

from mlclass.learner.dependencies import compiled, nested, top_level
from mlclass.learner.function import Function, Place
from mlclass.learner.python_functions import functions_in
from mlclass.learner.python_source import Source

CONSTANT = re.compile(r"[A-Z][A-Z_0-9]{2,}|(?i:eps).*")  # such a name says that it never changes
DATA = np.ndarray | np.generic | int | float | list | tuple | range


class Body(NamedTuple):
    code: CodeType
    place: Callable[[int], Place]  # of one of its lines


def variables_from_outside(function: Function) -> dict[str, Place]:
    """Each with the first line that uses it, there or in a helper."""
    if function.language != "Python":
        return {}
    if isinstance(function.code, tuple):
        source, until = function.code
        return _used(function.name, *_in_source(source, until))
    if isinstance(function.code, FunctionType):
        return _used(
            function.name, *_in_namespace(function.name, function.code, function.place.file)
        )
    return {}


def _used(name: str, bodies: Mapping[str, Body], variables: set[str]) -> dict[str, Place]:
    found: dict[str, Place] = {}
    called = [name] if name in bodies else []
    for each in called:
        for word, line in _globals_read(bodies[each].code):
            if word in bodies and word not in called:
                called.append(word)
            elif word in variables and not CONSTANT.fullmatch(word):
                found.setdefault(word, bodies[each].place(line))
    return found


def _globals_read(code: CodeType) -> Iterator[tuple[str, int]]:
    for inner in [code, *nested(code)]:
        for step in dis.get_instructions(inner):
            if step.opname == "LOAD_GLOBAL" and step.positions:
                yield step.argval, step.positions.lineno or inner.co_firstlineno


def _in_namespace(
    name: str, function: FunctionType, file: Path | None
) -> tuple[dict[str, Body], set[str]]:
    def body(code: CodeType) -> Body:
        return Body(code, lambda line: Place(file, None, line, code.co_filename))

    values = function.__globals__ | {name: function}
    bodies = {
        word: body(value.__code__)
        for word, value in values.items()
        if isinstance(value, FunctionType) and value.__globals__ is function.__globals__
    }
    return bodies, {word for word, value in values.items() if isinstance(value, DATA)}


def _in_source(source: Source, until: int | None) -> tuple[dict[str, Body], set[str]]:
    def body(node: ast.stmt, cell: int | None) -> Body:
        return Body(compiled(node, ""), lambda line: Place(source.path, cell, line))

    bodies = {}
    variables = set()
    for each in source.statements[:until]:
        if isinstance(each.node, ast.FunctionDef) and not each.fault:
            with suppress(SyntaxError):  # such as a `break` outside a loop
                bodies[each.node.name] = body(each.node, each.cell)
        names = [part for part in top_level(each.node) if isinstance(part, ast.Name)]
        variables |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return bodies, variables - {function.name for function in functions_in(source)}
