"""Which top-level statements a function depends on. The rest trains models and writes files."""

import ast
import copy
import dis
import warnings
from collections.abc import Iterator, Sequence
from functools import lru_cache
from types import CodeType

from mlclass.learner.python_source import Statement

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
BLOCKS = (ast.If, ast.For, ast.While, ast.With, ast.Try, ast.ExceptHandler)
# NumPy's functions that change their first argument
CHANGES_ITS_ARGUMENT = {"fill_diagonal", "copyto", "put", "place", "shuffle"}


class Dependencies:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self.statements = statements
        self.functions = {
            each.node.name: each.node for each in statements if type(each.node) is ast.FunctionDef
        }
        parts = [part for each in statements for part in top_level(each.node)]
        imports = [part.asname or part.name for part in parts if isinstance(part, ast.alias)]
        self.modules = frozenset(name.partition(".")[0] for name in imports)
        self.setters: dict[str, list[ast.stmt]] = {}
        for each in statements:
            for name in self.sets(each.node):
                self.setters.setdefault(name, []).append(each.node)

    def needed_for(self, name: str) -> list[tuple[Statement, set[str]]]:
        """The statements to run, in order, each with the names that are wanted of it."""
        needed = {name} | self._read_later({name})
        found = []
        for each in reversed(self.statements):
            if is_star_import(each.node):
                found.append((each, set(needed)))
            elif wanted := self.sets(each.node) & needed:
                node = self._pruned(each.node, needed)
                found.append((Statement(node, each.cell, each.fault), wanted))
                now = reads(node)[0]
                if not isinstance(node, BLOCKS):  # a block may leave an earlier value in place
                    needed -= assigns(node)
                needed |= now | self._read_later(now)
        return found[::-1]

    def sets(self, node: ast.AST) -> set[str]:
        """The names that a statement assigns to, or whose values it changes."""
        names = _changes(node, self.modules) | assigns(node)
        for call in top_level(node):
            if isinstance(call, ast.Call) and (helper := self.functions.get(root_name(call.func))):
                declared, changed = _effects(helper, self.modules)
                parameters = (parameter.arg for parameter in helper.args.args)
                given = zip(parameters, call.args, strict=False)
                names |= declared | {root_name(value) for name, value in given if name in changed}
        return names - {""}

    def _read_later(self, names: set[str]) -> set[str]:
        """What the functions behind these names will look up once they are called."""
        later: set[str] = set()
        seen = set(names)
        waiting = list(names)
        while waiting:
            for node in self.setters.get(waiting.pop(), []):
                now, when_called = reads(self._pruned(node, seen))
                later |= when_called
                waiting += (now | when_called) - seen
                seen |= now | when_called
        return later

    def _pruned(self, node: ast.stmt, needed: set[str]) -> ast.stmt:
        """A block without the statements in it that nothing needs."""
        if not isinstance(node, BLOCKS):
            return node
        needed = set(needed)
        while True:
            kept = self._keeping(node, needed)
            if reads(kept)[0] <= needed:
                return kept
            needed |= reads(kept)[0]

    def _keeping(self, node: ast.stmt, needed: set[str]) -> ast.stmt:
        if not isinstance(node, BLOCKS):
            return node
        kept = copy.copy(node)
        for part in "body", "orelse", "finalbody":
            if lines := getattr(node, part, None):
                lines = [
                    self._keeping(line, needed)
                    for line in lines
                    if self.sets(line) & needed or _steers(line)
                ]
                setattr(kept, part, lines or [ast.copy_location(ast.Pass(), node)])
        return kept


@lru_cache(maxsize=4096)
def assigns(node: ast.AST) -> frozenset[str]:
    names = set()
    for part in top_level(node):
        if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
            names.add(part.id)
        elif isinstance(part, DEFINITIONS):
            names.add(part.name)
        elif isinstance(part, ast.alias) and (part.asname or "." not in part.name):
            names.add(part.asname or part.name)
    return frozenset(names)


@lru_cache(maxsize=4096)
def reads(node: ast.stmt) -> tuple[set[str], set[str]]:
    """The global names that a statement reads as it runs, and those that its functions will."""
    try:
        code = compiled(node, "")
    except SyntaxError:  # running it will report that
        return set(), set()
    inner = {name for each in nested(code) for name in _globals_read(each)}
    if isinstance(node, ast.FunctionDef) or isinstance(getattr(node, "value", None), ast.Lambda):
        return _globals_read(code), inner
    return _globals_read(code) | inner, inner  # a comprehension, say, runs at once


def compiled(node: ast.stmt, filename: str) -> CodeType:
    # Annotations stay unevaluated, as no result depends on them.
    lazy_annotations = ast.parse("from __future__ import annotations").body
    with warnings.catch_warnings(action="ignore"):
        return compile(ast.Module([*lazy_annotations, node], []), filename, "exec")


def is_star_import(node: ast.AST) -> bool:
    return isinstance(node, ast.ImportFrom) and node.names[0].name == "*"


def _changes(node: ast.AST, modules: frozenset[str]) -> set[str]:
    names = set()
    for part in top_level(node):
        if isinstance(part, ast.Subscript | ast.Attribute) and isinstance(part.ctx, ast.Store):
            names.add(root_name(part))
        elif isinstance(part, ast.alias) and not part.asname and "." in part.name:
            names.add(part.name.split(".")[0])  # import scipy.optimize adds to scipy
        elif isinstance(part, ast.Expr) and isinstance(call := part.value, ast.Call):
            method = getattr(call.func, "attr", "")
            if method in CHANGES_ITS_ARGUMENT and call.args:
                names.add(root_name(call.args[0]))
            elif method and root_name(call.func) not in modules:  # as in sizes.append(3)
                names.add(root_name(call.func))
    return names


@lru_cache(maxsize=1024)
def _effects(function: ast.FunctionDef, modules: frozenset[str]) -> tuple[set[str], set[str]]:
    """The globals that a function assigns to, and the names whose values it changes."""
    declared = {n for part in ast.walk(function) if type(part) is ast.Global for n in part.names}
    assigned = {name for line in function.body for name in assigns(line)}
    changed = {name for line in function.body for name in _changes(line, modules)} - assigned
    own = {parameter.arg for parameter in function.args.args}
    return (declared & assigned) | (changed - own), changed


def _steers(node: ast.stmt) -> bool:
    return any(isinstance(part, ast.Break | ast.Continue) for part in top_level(node))


def top_level(node: ast.AST) -> Iterator[ast.AST]:
    """Every part of a statement, but not the insides of its functions and comprehensions."""
    yield node
    if not isinstance(node, SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from top_level(child)


def root_name(node: ast.AST) -> str:
    """The name that an expression such as A[0].T begins with."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return getattr(node, "id", "")


def _globals_read(code: CodeType) -> set[str]:
    steps = dis.get_instructions(code)
    return {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}


def nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from nested(constant)
