"""Describe the functions in a script or a notebook, or one that is already loaded."""

import ast
import inspect
import re
import textwrap
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mlclass.learner.dependencies import assigns
from mlclass.learner.function import EMPTY_GAP, SHAPING, SIZING, Function, Place
from mlclass.learner.naming import mark_in
from mlclass.learner.python_source import Source, Statement

Definition = ast.FunctionDef | ast.Lambda
MATRICES = re.compile(r"matrix\(|\bmat\(|\.(matrix|getA1?|A1?|I)\b|\b(multiply|power)\(")
WRAPPERS = {"vectorize", "frompyfunc", "partial", "jit", "njit"}  # they return a function


def functions_in(source: Source) -> list[Function]:
    """Each function's `code` is the source, and how many of its statements to take."""
    statements = source.statements
    found = []
    replaced: dict[str, Place] = {}  # work that a later version of the same name replaces
    origin: dict[str, Any] = {
        "from_starter": any(mark_in(text) for _, text in source.cells),
        "from_template": any("utils.Grader()" in text for _, text in source.cells),
        "knows_matrices": any(MATRICES.search(text) for _, text in source.cells),
    }
    lines_of_cell = {cell: text.split("\n") for cell, text in source.cells}
    definitions: dict[str, ast.AST] = {}
    defined = [_defined(statement, definitions) for statement in statements]
    for index, statement in enumerate(statements):
        if not (new := defined[index]):
            continue
        name, node = new
        mentions = _mentions(node, definitions)
        until = _lasts_until(index, {name} | mentions, statements, defined)
        place = source.place(statement)
        function = Function(
            name, "Python", place, (source, until), replaces=replaced.get(name), **origin
        )
        lines = lines_of_cell[statement.cell]
        text = "\n".join(lines[statement.node.lineno - 1 : statement.node.end_lineno])
        function = _described(function, node, mentions, text)
        if not any(later and later[0] == name for later in defined[index + 1 : until]):
            found.append(function)
        elif function.computes or function.calls:
            replaced[name] = place
    return found


def live_function(function: Callable[..., Any]) -> Function:
    """Its `code` is the function itself."""
    described = Function(getattr(function, "__name__", "function"), "Python", code=function)
    with suppress(OSError, TypeError, SyntaxError):  # as when it was typed at a prompt
        text = textwrap.dedent(inspect.getsource(function))
        node = ast.parse(text).body[0]
        file = Path(inspect.getfile(function))
        if isinstance(node, ast.FunctionDef):
            described = _described(described, node, _mentions(node, {}), text)
        if file.is_file():
            described = replace(described, place=Place(file))
    if described.parameters is None:  # then only its results can tell whether it is a stub
        described = replace(described, computes=False)
    with suppress(ValueError):  # a function that is written in C has no signature
        parameters = inspect.signature(function).parameters.values()
        plain = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
        described = replace(
            described,
            parameters=[parameter.name for parameter in plain],
            required=sum(parameter.default is parameter.empty for parameter in plain),
            takes_more=any(parameter.kind == parameter.VAR_POSITIONAL for parameter in parameters),
        )
    namespace = getattr(function, "__globals__", {})
    around = namespace.values()
    # A notebook has no docstring of its own, so a workbook bears the mark for it.
    docstrings = [namespace.get("__doc__"), *(type(each).__doc__ for each in around)]
    starter = any(mark_in(text) for text in docstrings if isinstance(text, str))
    knows_matrices = np.matrix in map(type, around) or bool(described.mentions & {"matrix", "mat"})
    return replace(described, from_starter=starter, knows_matrices=knows_matrices)


def _defined(statement: Statement, definitions: dict[str, ast.AST]) -> tuple[str, ast.AST] | None:
    """The name and the code of the function that a statement makes. It joins `definitions`."""
    node = statement.node
    name = next(iter(assigns(node)), "")
    value = getattr(node, "value", None)
    if isinstance(node, ast.FunctionDef):
        definitions[name] = node
    elif isinstance(node, ast.ImportFrom) and node.names[0].asname and "scipy" in str(node.module):
        definitions[name] = ast.Name(node.names[0].name)  # as in: import expit as sigmoid
    elif not (isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)):
        return None
    elif isinstance(value, ast.Name) and value.id in definitions:
        definitions[name] = definitions[value.id]
    elif value and _is_function(value):
        definitions[name] = value
    else:
        return None
    return name, definitions[name]


def _is_function(value: ast.AST) -> bool:
    wrapped = isinstance(value, ast.Call) and _word(value.func) in WRAPPERS
    return wrapped or isinstance(value, ast.Lambda) or _word(value) == "expit"


def _lasts_until(
    index: int,
    names: set[str],
    statements: Sequence[Statement],
    defined: Sequence[tuple[str, ast.AST] | None],
) -> int:
    """Where a function's name, or a helper's, is used for something else, as notebooks often do."""
    arities = {new[0]: _arity(new[1]) for new in defined[: index + 1] if new and new[0] in names}
    for later in range(index + 1, len(statements)):
        new, statement = defined[later], statements[later]
        if new and (statement.fault or arities.get(new[0]) in (None, _arity(new[1]))):
            continue  # a new version of the same function
        if new and _arity(new[1]) is None:
            continue
        if assigns(statement.node) & arities.keys():
            return later
    return len(statements)


def _arity(node: ast.AST) -> int | None:
    return len(node.args.args) or None if isinstance(node, Definition) else None


def _described(function: Function, node: ast.AST, mentions: set[str], text: str) -> Function:
    if not isinstance(node, Definition):
        return replace(function, mentions=frozenset(mentions))
    body = node.body if isinstance(node.body, list) else [node.body]
    parameters = [each.arg for each in node.args.posonlyargs + node.args.args]
    uses = Counter(_word(part) for line in body for part in ast.walk(line))
    only_set = {name for line in body for name in assigns(line) if uses[name] == 1}
    work = [part for line in body for part in _work(line)]
    return replace(
        function,
        parameters=parameters,
        required=len(parameters) - len(node.args.defaults),
        takes_more=bool(node.args.vararg),
        ignored=(frozenset(parameters) - uses.keys()) | (only_set - {*parameters}),
        asks_for_columns=any(getattr(part, "value", "") == "F" for part in ast.walk(node)),
        has_empty_gap=bool(EMPTY_GAP.search(text)),
        returns=_returned_names(body[-1]),
        mentions=frozenset(mentions),
        computes=any(not isinstance(part, ast.Call) for part in work),
        calls=frozenset(_word(part.func) for part in work if isinstance(part, ast.Call)),
    )


def _work(node: ast.AST) -> Iterator[ast.AST]:
    """The arithmetic and the calls that an untouched stub would not have."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call):
        if _word(node.func) == "print":  # a stub may print messages, but no results
            children = [each for each in node.args if not re.search("['\"]", ast.unparse(each))]
        elif _word(node.func) in SIZING:
            return
        elif _word(node.func) not in SHAPING:
            yield node
    elif isinstance(node, ast.BinOp | ast.AugAssign | ast.Compare) and not _makes_zeros(node):
        yield node
    elif isinstance(node, ast.Subscript):
        children = [node.value]
    elif isinstance(node, ast.If):
        children.remove(node.test)
    if isinstance(node, ast.Call) and _word(node.func) == "reshape":
        children = [node.func, *(each for each in node.args[:1] if type(each) is ast.Subscript)]
    for child in children:
        yield from _work(child)


def _makes_zeros(node: ast.AST) -> bool:
    """As in 0 * theta."""
    is_product = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
    return is_product and any(getattr(side, "value", 1) == 0 for side in ast.iter_child_nodes(node))


def _returned_names(last: ast.AST) -> list[str]:
    if not (isinstance(last, ast.Return) and isinstance(last.value, ast.Tuple | ast.List)):
        return []
    return [getattr(each, "id", "") for each in last.value.elts]


def _mentions(node: ast.AST, definitions: dict[str, ast.AST]) -> set[str]:
    found: set[str] = set()
    waiting = [node]
    while waiting:
        code = waiting.pop()
        local = {part.arg for part in ast.walk(code) if isinstance(part, ast.arg)}
        local |= {_word(p) for p in ast.walk(code) if type(getattr(p, "ctx", 0)) is ast.Store}
        # In log.append(J), log is no logarithm.
        owners = {part.value for part in ast.walk(code) if isinstance(part, ast.Attribute)}
        parts = [part for part in ast.walk(code) if not (part in owners and type(part) is ast.Name)]
        words = {_word(part) for part in parts if getattr(part, "id", "") not in local}
        for word in words - found - {""}:
            found.add(word)
            if word in definitions:
                waiting.append(definitions[word])
    return found


def _word(node: ast.AST) -> str:
    """The name of a variable, or the last part of one such as np.exp."""
    return getattr(node, "id", "") or getattr(node, "attr", "")
