"""What a Python function's compiled code says about its names, without running it."""

import ast
import dis
import linecache
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

import numpy as np

from mlclass.learner.dependencies import compiled, nested, top_level
from mlclass.learner.function import Function, Place
from mlclass.learner.python_functions import functions_in
from mlclass.learner.python_source import Source

DATA = np.ndarray | np.generic | int | float | list | tuple | range | dict | str


class Mention(NamedTuple):
    name: str
    place: Place
    text: str  # of that line


class Body(NamedTuple):
    code: CodeType
    locate: Callable[[int], tuple[Place, str]]  # one of its lines

    def instructions(self) -> Iterator[tuple[dis.Instruction, Place, str]]:
        for code in [self.code, *nested(self.code)]:
            for each in dis.get_instructions(code):
                if each.positions and each.positions.lineno:
                    yield each, *self.locate(each.positions.lineno)


@dataclass(frozen=True)
class Surroundings:
    """The functions and the variables of the notebook or script that a function is in."""

    bodies: dict[str, Body] = field(default_factory=dict)
    variables: set[str] = field(default_factory=set)

    def variables_read_by(self, name: str) -> list[Mention]:
        """The first use of each, there or in a helper."""
        found: dict[str, Mention] = {}
        called = [name] if name in self.bodies else []
        for function in called:
            for each, place, text in self.bodies[function].instructions():
                word = each.argval if each.opname == "LOAD_GLOBAL" else ""
                if word in self.bodies and word not in called:
                    called.append(word)
                elif word in self.variables:
                    found.setdefault(word, Mention(word, place, text))
        return [*found.values()]

    def placeholders_in(self, name: str) -> Iterator[tuple[Mention, bool]]:
        """Each `J = ...` from the stub, and whether the learner has set J before it."""
        instructions = self.bodies[name].instructions() if name in self.bodies else ()
        written = set()
        for (value, *_), (each, place, text) in pairwise(instructions):
            if each.opname.startswith("STORE_FAST"):
                # Python 3.13 joins a store and the next step into one.
                stored = each.argval[0] if isinstance(each.argval, tuple) else each.argval
                if value.argval is ...:
                    yield Mention(stored, place, text), stored in written
                else:
                    written.add(stored)


def surroundings_of(function: Function) -> Surroundings:
    if function.language == "Python" and isinstance(function.code, tuple):
        return _in_source(*function.code)
    if isinstance(function.code, FunctionType):
        return _in_namespace(function.name, function.code, function.place.file)
    return Surroundings()


def _in_namespace(name: str, function: FunctionType, file: Path | None) -> Surroundings:
    def body(code: CodeType) -> Body:
        origin = code.co_filename
        return Body(code, lambda n: (Place(file, None, n, origin), linecache.getline(origin, n)))

    values = function.__globals__ | {name: function}
    bodies = {
        word: body(value.__code__)
        for word, value in values.items()
        if isinstance(value, FunctionType) and value.__globals__ is function.__globals__
    }
    return Surroundings(bodies, {word for word, each in values.items() if isinstance(each, DATA)})


def _in_source(source: Source, until: int | None) -> Surroundings:
    cells = {cell: text.split("\n") for cell, text in source.cells}

    def body(node: ast.stmt, cell: int | None) -> Body:
        return Body(compiled(node, ""), lambda n: (Place(source.path, cell, n), cells[cell][n - 1]))

    bodies = {}
    variables = set()
    for each in source.statements[:until]:
        if isinstance(each.node, ast.FunctionDef) and not each.fault:
            with suppress(SyntaxError):  # such as a `break` outside a loop
                bodies[each.node.name] = body(each.node, each.cell)
        names = [part for part in top_level(each.node) if isinstance(part, ast.Name)]
        variables |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
    return Surroundings(bodies, variables - {function.name for function in functions_in(source)})
