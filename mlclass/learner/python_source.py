"""Cut a script or a notebook into its top-level statements. Nothing here runs any of them."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from keyword import iskeyword
from pathlib import Path

from common.errors import InputError
from mlclass.learner.function import Place

MOST_STATEMENTS = 5000  # each is compared with the later ones, so many more would take minutes
STARTS_A_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[\w@]")
HEADER = re.compile(r"^def +([^\W\d]\w*) *(?:\(([^()]*)\))?", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    cell: int | None
    fault: SyntaxError | None = None  # then the node is only an outline of the function


@dataclass(frozen=True)
class Source:
    path: Path  # as the user would write it
    cells: tuple[tuple[int | None, str], ...]  # a script is one cell, with no number
    working_folder: Path = field(default_factory=Path.cwd)  # the child process has another

    @classmethod
    def of_script(cls, path: Path) -> "Source":
        return cls(path, ((None, read_text(path)),))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        # The child process parses it again.
        return Source, (self.path, self.cells, self.working_folder)

    @property
    def location(self) -> Path:
        return self.working_folder / self.path

    @cached_property
    def statements(self) -> list[Statement]:
        lines = [line for _, text in self.cells for line in text.split("\n")]
        if sum(bool(STARTS_A_STATEMENT.match(line)) for line in lines) > MOST_STATEMENTS:
            raise InputError(f"{self.path} is over the limit of {MOST_STATEMENTS} unindented lines")
        return [statement for cell, text in self.cells for statement in _parse(text, cell)]

    def place(self, statement: Statement) -> Place:
        return Place(self.path, statement.cell, statement.node.lineno)


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def _parse(text: str, cell: int | None) -> Iterator[Statement]:
    """A syntax error costs only the top-level statement that it is in."""
    lines = text.replace("\0", "").split("\n")
    start = 0
    while isinstance(nodes := _parse_lines(lines, start, len(lines)), SyntaxError):
        fault = nodes
        at = min(max(start, (fault.lineno or 1) - 1), len(lines) - 1)
        # Go back to where the broken statement begins: everything before that parses.
        for first in range(at, start - 1, -1):
            if first == start or STARTS_A_STATEMENT.match(lines[first]):
                before = _parse_lines(lines, start, first)
                if not isinstance(before, SyntaxError):
                    yield from _flattened(before, cell)
                    break
        later = range(max(first + 1, at), len(lines))
        start = next((i for i in later if STARTS_A_STATEMENT.match(lines[i])), len(lines))
        if header := HEADER.search("\n".join(lines[first:start])):
            yield Statement(_outline(header, first), cell, fault)
    yield from _flattened(nodes, cell)


def _outline(header: re.Match[str], lines_before: int) -> ast.stmt:
    """For a broken function: its name, its parameters and the words in it."""
    parameters = [each.partition("=")[0].strip() for each in (header[2] or "").split(",")]
    parameters = [each for each in parameters if each.isidentifier() and not iskeyword(each)]
    words = re.findall(r"[A-Za-z_]\w*", header.string[header.end() :], re.ASCII)
    body = ", ".join(word for word in words if not iskeyword(word))
    code = f"def f({', '.join([*parameters, '*_'])}): [{body}] + []"
    (node,) = ast.parse("\n" * lines_before + code).body
    vars(node).update(name=header[1])
    return node


def _parse_lines(lines: list[str], start: int, stop: int) -> list[ast.stmt] | SyntaxError:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse("\n" * start + "\n".join(lines[start:stop])).body
    except SyntaxError as fault:
        return fault


def _flattened(nodes: list[ast.stmt], cell: int | None) -> Iterator[Statement]:
    """Split up what is really several statements, so that each can be run or left alone."""
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield Statement(ast.copy_location(ast.Import([alias]), node), cell)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                # A relative import means a sibling, and those are found by name alone.
                one = (
                    ast.ImportFrom(node.module, [alias], 0) if node.module else ast.Import([alias])
                )
                yield Statement(ast.copy_location(one, node), cell)
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            yield from _flattened(node.body, cell)
        else:
            yield Statement(node, cell)
