"""A part of a lesson as the code of a cell. Its text is kept, comments and all, but for these:

a setting                     →  an assignment at the top
load(…)                       →  cell.load(…)
yield Value, Table, Slider    →  cell.show, cell.table, cell.slider
yield Note                    →  print
yield Shared                  →  nothing, as only Octave needs it
yield picture(…, draw_x, …)   →  the body of draw_x, on pyplot
picture(…, figures.x, …)      →  figures.x(…), and cell.draw if it is yielded

An assignment that only fed what is left out goes too. Each paragraph that is the first to use one
of the learner's functions begins an `if cell.ready(…)`.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable
from typing import Any

from common.lesson import Lesson, Part

CALLS = {"Value": "cell.show", "Table": "cell.table", "Slider": "cell.slider", "Note": "print"}
WIDTH = 96  # what JupyterLab shows of a line, beside its file browser on a laptop
GONE = "\0"  # marks the lines to drop


def cell_for(lesson: Lesson, part: Part) -> str:
    original = _body(part.steps)
    code = _rewritten(
        original, lambda node, source: _for_cell(node, source, part.steps.__globals__)
    )
    code = _without_leftovers(code, names_read(original))
    settings = [f"{name} = {value!r}" for name, value in part.settings.items()]
    lines = [f'cell = book.step("{part.name}")', *settings, "", _guarded(code, lesson)]
    return _wrapped("\n".join(lines))


def names_read(code: str) -> list[str]:
    """In the order in which they stand."""
    nodes = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)]
    nodes.sort(key=lambda node: (node.lineno, node.col_offset))
    return list(dict.fromkeys(node.id for node in nodes if isinstance(node.ctx, ast.Load)))


def guard(owner: str, names: list[str], code: str) -> str:
    quoted = ", ".join(f'"{name}"' for name in names)
    return f"if {owner}.ready({quoted}):\n{textwrap.indent(code, '    ')}"


def _body(function: Callable[..., Any]) -> str:
    source = inspect.getsource(function)
    (node,) = ast.parse(source).body
    assert isinstance(node, ast.FunctionDef) and node.returns
    return textwrap.dedent("\n".join(source.splitlines()[node.returns.end_lineno :]))


def _rewritten(code: str, new_text: Callable[[ast.AST, Callable[[Any], str]], str | None]) -> str:
    """The code, with each outermost node for which there is new text replaced by that."""
    lines = code.encode().splitlines(keepends=True)  # Python counts a line's columns in bytes
    starts = [sum(map(len, lines[:i])) for i in range(len(lines))]

    def span(node: Any) -> tuple[int, int]:
        first, last = starts[node.lineno - 1], starts[node.end_lineno - 1]
        return first + node.col_offset, last + node.end_col_offset

    def source(node: Any) -> str:
        return code.encode()[slice(*span(node))].decode()

    edits = []
    waiting: list[Any] = [ast.parse(code)]
    for node in waiting:
        if (text := new_text(node, source)) is None:
            waiting += ast.iter_child_nodes(node)
        else:
            edits.append((span(node), text.replace("\n", "\n" + " " * node.col_offset)))
    edited = code.encode()
    for (start, end), text in sorted(edits, reverse=True):
        edited = edited[:start] + text.encode() + edited[end:]
    return "\n".join(line for line in edited.decode().split("\n") if GONE not in line).strip()


def _for_cell(node: ast.AST, source: Callable[[Any], str], names: dict[str, Any]) -> str | None:
    if isinstance(node, ast.Name) and node.id == "load":
        return "cell.load"
    is_yielded = isinstance(node, ast.Yield)
    call = node.value if isinstance(node, ast.Yield) else node
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        return None
    kind = call.func.id
    arguments = [source(each) for each in call.args]
    if kind == "picture":
        _, _, drawing, *arguments = arguments
        if drawing in names:
            return _on_pyplot(names[drawing], arguments)
        figure = f"{drawing}({', '.join(arguments)})"
        return f"cell.draw({figure})" if is_yielded else figure
    if not is_yielded:
        return None
    if kind == "Slider":  # its first argument names its files
        arguments = [*arguments[1:], *map(source, call.keywords)]
    return GONE if kind == "Shared" else f"{CALLS[kind]}({', '.join(arguments)})"


def _on_pyplot(drawing: Callable[..., Any], arguments: list[str]) -> str:
    assert arguments == [*inspect.signature(drawing).parameters], "pass them by their own names"

    def new_text(node: ast.AST, source: Callable[[Any], str]) -> str | None:
        if isinstance(node, ast.Return):
            return "plt.show()"
        call = node.value if isinstance(node, ast.Assign) else None
        if not (isinstance(call, ast.Call) and source(call.func) == "new_figure"):
            return None
        # The words themselves, which a learner can change here, in place of a constant's name
        words = [eval(source(each), drawing.__globals__) for each in call.args]
        settings = 'title="{}", xlabel="{}", ylabel="{}"'.format(*words)
        return f"figure, axes = plt.subplots()\naxes.set({settings})"

    return _rewritten(_body(drawing), new_text)


def _without_leftovers(code: str, once_read: list[str]) -> str:
    unread = {*once_read} - {*names_read(code)}

    def new_text(node: ast.AST, source: Callable[[Any], str]) -> str | None:
        return GONE if isinstance(node, ast.Assign) and source(node.targets[0]) in unread else None

    return _rewritten(code, new_text)


def _guarded(code: str, lesson: Lesson, ready: tuple[str, ...] = ()) -> str:
    paragraphs = code.split("\n\n")
    for i, paragraph in enumerate(paragraphs):
        used = [each for name in names_read(paragraph) for each in lesson.graded_behind(name)]
        if new := [name for name in dict.fromkeys(used) if name not in ready]:
            rest = _guarded("\n\n".join(paragraphs[i:]), lesson, (*ready, *new))
            return "\n\n".join([*paragraphs[:i], guard("cell", new, rest)])
    return code


def _wrapped(code: str) -> str:
    """Each call that has grown too long gets its arguments on a line of their own."""

    def folded(line: re.Match[str]) -> str:
        indent, start, arguments = line.groups()
        if len(line[0]) <= WIDTH:
            return line[0]
        return f"{indent}{start}\n{indent}    {arguments}\n{indent})"

    return re.sub(r"(?m)^( *)((?:\w.*? = )?[\w.]+\()(.*)\)$", folded, code)
