"""Read a script or a notebook, and keep only its imports, definitions and constants.

The rest trains models, loads files and calls web graders. Nothing here runs any of the code.
"""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from common.errors import InputError

# Modules and functions that a constant may be built with.
HARMLESS = {"np", "numpy", "math", "functools", "partial", "float", "int", "list", "range", "len"}
STARTS_A_STATEMENT = re.compile(r"^(?=(?:def|class|import|from) |\w+ *=|if __name__)", re.MULTILINE)


@dataclass
class Source:
    statements: list[tuple[str, ast.stmt]] = field(default_factory=list)  # with where each is
    functions: dict[str, ast.AST] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)  # a function's name → its syntax error
    texts: dict[str, str] = field(default_factory=dict)  # the file, or each of its cells

    def parameters(self, name: str) -> list[str] | None:
        node = self.functions.get(name)
        if isinstance(node, ast.FunctionDef | ast.Lambda) and not node.args.vararg:
            return [argument.arg for argument in node.args.posonlyargs + node.args.args]
        return None

    def names_in(self, name: str) -> set[str]:
        """Every name that a function mentions, also by way of other functions here."""
        found, waiting = set(), [name]
        while waiting:
            for node in ast.walk(self.functions.get(waiting.pop(), ast.Pass())):
                word = getattr(node, "id", None) or getattr(node, "attr", None)
                if word and word not in found:
                    found.add(word)
                    waiting.append(word)
        return found

    def is_empty(self, name: str) -> bool:
        node = self.functions.get(name)
        return isinstance(node, ast.FunctionDef) and all(
            isinstance(line, ast.Pass)
            or isinstance(getattr(line, "value", line), ast.Constant | None)
            for line in node.body
        )


def read_source(path: Path) -> Source:
    source = Source(texts=dict(_texts(path)))
    for where, text in source.texts.items():
        for node in _parse(text, where, source):
            source.statements.append((where, node))
            if isinstance(node, ast.FunctionDef):
                source.functions[node.name] = node
                source.broken.pop(node.name, None)
            elif isinstance(node, ast.ImportFrom):  # as in: import expit as sigmoid
                source.functions |= {
                    a.asname: ast.Name(a.name) for a in node.names if a.asname and a.name == "expit"
                }
            elif isinstance(node, ast.Assign):  # perhaps a lambda, or another name for a function
                source.functions.setdefault(ast.unparse(node.targets[0]), node.value)
    return source


def _texts(path: Path) -> Iterator[tuple[str, str]]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if path.suffix != ".ipynb":
        yield str(path), text
        return
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(text)["cells"]]
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is not a notebook that Jupyter could open") from None
    for number, (kind, code) in enumerate(cells, 1):
        if kind == "code":
            yield f"{path}, cell {number}", code


def _parse(text: str, where: str, source: Source) -> Iterator[ast.stmt]:
    """If the whole does not parse, go piece by piece: an error costs only its own function."""
    try:
        yield from _wanted(_statements(text))
        return
    except (SyntaxError, ValueError):
        # Jupyter's own lines, such as %matplotlib and np.eye?, are not Python.
        text = re.sub(r"^([ \t]*)([%!?][%\w?].*|[\w.]+\?+)$", r"\1pass", text, flags=re.MULTILINE)
    line = 0
    for piece in STARTS_A_STATEMENT.split(text):
        try:
            yield from _wanted(_statements("\n" * line + piece))
        except (SyntaxError, ValueError) as error:
            number, message = (
                getattr(error, "lineno", None) or line + 1,
                getattr(error, "msg", error),
            )
            lines = piece.split("\n")[: number - line]
            if len(lines) > 1 and re.match(r"\w", lines[-1]):  # the fault lies after the function
                yield from _parse("\n" * line + "\n".join(lines[:-1]), where, source)
            elif name := re.match(r"def +(\w+)", piece):
                place = f"{Path(where).name}, line {number}"
                source.broken[name[1]] = f"{place}: SyntaxError: {message}\n    {lines[-1].strip()}"
        line += piece.count("\n")


def _statements(text: str) -> list[ast.stmt]:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text).body


def _wanted(nodes: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in nodes:
        if isinstance(node, ast.Import):  # one at a time, so that each can be skipped or fail alone
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level:  # siblings are found by name alone
            plain = (
                ast.ImportFrom(node.module, node.names, 0)
                if node.module
                else ast.Import(node.names)
            )
            yield ast.copy_location(plain, node)
        elif isinstance(node, ast.ImportFrom | ast.FunctionDef | ast.ClassDef):
            yield node
        elif isinstance(node, ast.Try):  # the last import that works wins, so the first goes last
            yield from _wanted(
                [line for handler in node.handlers for line in handler.body] + node.body
            )
        elif isinstance(node, ast.Assign | ast.AnnAssign) and _harmless(node):
            yield node


def _harmless(node: ast.AST) -> bool:
    """Whether running this reads no file and calls none of the learner's functions."""
    if isinstance(node, ast.Call):
        called = ast.unparse(node.func)
        if re.split(r"\W", called)[0] not in HARMLESS or re.search("load|from", called):
            return False
    return isinstance(node, ast.Lambda) or all(map(_harmless, ast.iter_child_nodes(node)))
