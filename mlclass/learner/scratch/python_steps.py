"""Rewrite a Python function so that it reports each step to a recorder, which is called _spy.

h = g(X @ theta)      becomes      if _spy.edited == 4:
                                       h, = _spy.run(globals(), locals(), ['h'])
                                   else:
                                       h = g(X @ theta)
                                   h = _spy.saw(4, h)
"""

import ast
import copy
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mlclass.learner.dependencies import CHANGES_ITS_ARGUMENT, assigns, root_name
from mlclass.learner.function import Place
from mlclass.learner.scratch.step import Role, Step

CHANGES_ITS_OWNER = {"append", "extend", "insert", "pop", "fill", "resize", "sort", "reverse"}
DRAWS = {"display", "plt", "pyplot", "sns"}
SAVES = {"save", "savez", "savetxt", "savefig", "tofile", "to_csv"}


class Rewriter:
    def __init__(self, steps: list[Step], place: Place, lines: Sequence[str]) -> None:
        """New steps are added to `steps`. `lines` are those of the file or the cell."""
        self.steps = steps
        self.place = place
        self.lines = lines
        self.function = ""
        self.title = ""
        self.variables: dict[str, str] = {}  # each local name → the same with its function
        self.aliases: dict[str, str] = {}  # after `a = b`, a → b: both name one array

    def rewritten(self, node: ast.FunctionDef | ast.Lambda, name: str) -> ast.FunctionDef:
        body = node.body
        if not isinstance(body, list):
            body = [ast.copy_location(ast.Return(body), body)]
        parameters = [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        assigned = [each for line in body for each in assigns(line)]
        inner = {line.name for line in body if isinstance(line, ast.FunctionDef)}

        own = copy.copy(self)
        own.function = name
        own.title = getattr(node, "name", name)
        own.aliases = {}
        own.variables = self.variables | {
            each: f"{name}.{each}" for each in [*parameters, *assigned] if each not in inner
        }
        taken = []
        for parameter in parameters:
            step = own._add(Role.PARAMETER, node, None, [], name=parameter)
            taken += _statements(f"{parameter} = _spy.saw({step}, {parameter})", node)
        definition: Any = _statements("def _copy(): pass", node)[0]
        definition.args = node.args
        definition.body = taken + own._block(body, None)
        return definition

    def _block(self, lines: Sequence[ast.stmt], inside: int | None) -> list[ast.stmt]:
        return [new for line in lines for new in self._statement(line, inside)]

    def _statement(self, node: Any, inside: int | None) -> list[ast.stmt]:
        if isinstance(node, ast.FunctionDef):
            node.body = self.rewritten(node, node.name).body
        elif isinstance(node, ast.Return) and node.value:
            several = isinstance(node.value, ast.Tuple)
            parts = getattr(node.value, "elts", []) if several else [node.value]
            for i, part in enumerate(parts):
                parts[i] = self._expression(Role.RESULT, part, node, inside)
                self._amend(sets=frozenset([f"{self.function}()"]), output=i if several else None)
            node.value = node.value if several else parts[0]
        elif isinstance(node, ast.For):
            node.iter = self._expression(Role.LOOP, node.iter, node, inside)
            counters = sorted(assigns(node.target))
            self._amend(name=", ".join(counters), sets=self._known(counters))
            self._parts(node, len(self.steps) - 1)
        elif isinstance(node, ast.If | ast.While):
            node.test = self._expression(Role.CONDITION, node.test, node, inside)
            self._parts(node, len(self.steps) - 1)
        elif isinstance(node, ast.With | ast.Try):
            self._parts(node, inside)
        elif names := self._targets(node):
            return self._assignment(node, names, inside)
        elif isinstance(node, ast.Expr):
            self._add(Role.USE, node, inside, [node], code=ast.unparse(node))
            return _without_traces(node)
        return [node]

    def _parts(self, node: ast.stmt, inside: int | None) -> None:
        for part in "body", "orelse", "finalbody":
            if lines := getattr(node, part, None):
                setattr(node, part, self._block(lines, inside))

    def _targets(self, node: ast.stmt) -> list[str]:
        """The local variables that a statement sets or changes."""
        parts: Sequence[ast.AST] = []
        if isinstance(node, ast.Assign):
            parts = [part for target in node.targets for part in _unpacked(target)]
        elif isinstance(node, ast.AugAssign | ast.AnnAssign) and node.value:
            parts = [node.target]
        elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
            method = getattr(call.func, "attr", "")
            parts = [call.func] if method in CHANGES_ITS_OWNER else []
            parts = call.args[:1] if method in CHANGES_ITS_ARGUMENT else parts
        names = dict.fromkeys(map(root_name, parts))
        return [name for name in names if self.variables.get(name) == f"{self.function}.{name}"]

    def _assignment(self, node: Any, names: list[str], inside: int | None) -> list[ast.stmt]:
        first = len(self.steps)
        paired = _paired(node)
        reports = []
        for name in names:
            sources = paired.get(name, [node])
            if isinstance(node, ast.AugAssign):
                sources = [node, ast.Name(name, ast.Load())]
            step = self._add(Role.ASSIGNMENT, node, inside, sources, name, ast.unparse(node))
            self._amend(statement=first)
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                self.aliases[name] = getattr(node.value, "id", "")
            else:
                self._amend(sets=self._known([name, self.aliases.get(name, "")]))
            reports += _statements(f"{name} = _spy.saw({step}, {name})", node)
        edited = f"{', '.join(names)}, = _spy.run(globals(), locals(), {names})"
        choice: Any = _statements(f"if _spy.edited == {first}: {edited}", node)[0]
        choice.orelse = [node]
        return [choice, *reports]

    def _expression(self, role: Role, value: ast.expr, node: ast.stmt, inside: int | None) -> Any:
        step = self._add(role, node, inside, [value], code=ast.unparse(value))
        choice = f"_spy.evaluate(globals(), locals()) if _spy.edited == {step} else ..."
        report: Any = _statements(f"_spy.saw({step}, {choice})", value)[0]
        report.value.args[1].orelse = value
        return report.value

    def _add(
        self,
        role: Role,
        node: Any,
        inside: int | None,
        sources: Sequence[ast.AST],
        name: str = "",
        code: str = "",
    ) -> int:
        parts = [part for source in sources for part in ast.walk(source)]
        loaded = [part for part in parts if isinstance(getattr(part, "ctx", 0), ast.Load)]
        words = [getattr(part, "id", "") or getattr(part, "attr", "") for part in loaded]
        reads = {self.variables.get(word, f"{word}()") for word in words if word}
        last_line = node.end_lineno
        if role in (Role.LOOP, Role.CONDITION, Role.PARAMETER):
            last_line = max([node.lineno, *(getattr(each, "end_lineno", 0) for each in sources)])
        text = textwrap.dedent("".join(self.lines[node.lineno - 1 : last_line])).strip()
        number = len(self.steps)
        self.steps.append(
            Step(
                number=number,
                statement=number,
                role=role,
                function=self.function,
                title=self.title,
                name=name,
                code=code,
                text=text,
                place=replace(self.place, line=node.lineno),
                last_line=last_line,
                sets=self._known([name]),
                reads=frozenset(reads),
                inside=inside,
            )
        )
        return number

    def _amend(self, **fields: Any) -> None:
        self.steps[-1] = replace(self.steps[-1], **fields)

    def _known(self, names: Sequence[str]) -> frozenset[str]:
        return frozenset(self.variables[name] for name in names if name in self.variables)


def _statements(code: str, at: ast.AST) -> list[ast.stmt]:
    """With the line numbers of `at`, so that a crash in the copy names the learner's line."""
    module = ast.parse(code)
    for part in ast.walk(module):
        ast.copy_location(part, at)
    return module.body


def _without_traces(node: ast.Expr) -> list[ast.stmt]:
    """The copy is called hundreds of times, and must not draw or save each time."""
    called = getattr(node.value, "func", node.value)
    if root_name(called) in DRAWS or getattr(called, "attr", "") in SAVES:
        return _statements("pass", node)
    if root_name(called) != "print":
        return [node]
    unchanged: Any = _statements("if _spy.change.step < 0: pass", node)[0]
    unchanged.body = [node]  # a crash may be in this very line
    return [unchanged]


def _unpacked(target: ast.AST) -> list[ast.AST]:
    if isinstance(target, ast.Tuple | ast.List):
        return [part for each in target.elts for part in _unpacked(each)]
    return [target]


def _paired(node: ast.stmt) -> dict[str, list[ast.AST]]:
    """In `a, b = x, y`, what each name is worked out from."""
    if not isinstance(node, ast.Assign):
        return {}
    targets, values = (getattr(side, "elts", []) for side in (node.targets[0], node.value))
    if len(targets) != len(values):
        return {}
    sources: dict[str, list[ast.AST]] = {}
    for target, value in zip(targets, values, strict=True):
        sources.setdefault(root_name(target), []).extend([target, value])
    return sources
