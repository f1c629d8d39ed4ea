"""In the child process: load one of a learner's names, with only the statements that it needs."""

import ast
import builtins
import linecache
import os
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from mlclass.learner.dependencies import Dependencies, compiled, is_star_import
from mlclass.learner.function import Function, Place
from mlclass.learner.python_source import Source, Statement

MODULE = "learner"
TRYING = re.compile(r"\bbook\.(step|ready)\(")
DEFINING = ast.FunctionDef | ast.Import | ast.ImportFrom
WRITING = os.O_WRONLY | os.O_RDWR

_cells: dict[str, tuple[Path, int | None]] = {}  # by the file name that tracebacks show
_running: list[Statement] = []
_scratch = Path.cwd().resolve()
failures: dict[str, str] = {}  # a name → why the statement that should have set it failed


@cache
def load(source: Source, name: str, until: int | None = None) -> Any:
    """The value of a name after the first statements of a source. KeyError if it has none."""
    namespace = {"__name__": MODULE, "__file__": str(source.location), "__builtins__": builtins}
    for statement, wanted in _dependencies(source, until).needed_for(name):
        _running.append(statement)
        try:
            _run(statement, wanted, _file_name(source, statement.cell), namespace)
        except (Exception, SystemExit) as error:
            if isinstance(statement.node, ast.Expr) and isinstance(error, OSError):
                continue  # such as A.tofile(…), which leaves A as it was
            reason = f"{source.place(statement)}: {type(error).__name__}: {error!s:.200}"
            if isinstance(error, NameError):
                reason = failures.get(str(error.name), reason)
            if is_star_import(statement.node):  # we cannot know which names it would have set
                wanted = wanted - namespace.keys() - failures.keys()
            for each in wanted:
                failures[each] = reason
                namespace.pop(each, None)
        finally:
            _running.pop()
    return namespace[name]


def load_function(function: Function) -> Any:
    source, until = function.code
    return load(source, function.name, until)


def load_if_defined(function: Function) -> Any:
    try:
        return load_function(function)
    except KeyError:
        return None


def why_undefined(function: Function) -> str:
    return failures.get(function.name, "It is never defined.")


def locate(file: str, line: int) -> Place | None:
    if file not in _cells or _cells[file][0].parent == Path(__file__).parent:
        return None
    return Place(*_cells[file], line)


def refuse_writing(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook. Whatever a function depends on, loading it must not change a file."""
    if not _running or isinstance(_running[-1].node, ast.Import | ast.ImportFrom):
        return
    opens = event == "open" and isinstance(arguments[0], str | Path) and arguments[2] & WRITING
    if opens and Path(arguments[0]).resolve().is_relative_to(_scratch):
        return
    if opens or event in ("os.remove", "os.rename", "os.system", "shutil.rmtree"):
        raise PermissionError("the grader does not run code outside a function that changes files")


@cache
def _dependencies(source: Source, until: int | None) -> Dependencies:
    # A workbook's own cells only try the functions, and may reuse a name of the learner's.
    trying = {cell for cell, text in source.cells if cell and TRYING.search(text)}
    return Dependencies(
        [
            each
            for each in source.statements[:until]
            if each.cell not in trying or isinstance(each.node, DEFINING)
        ]
    )


def _file_name(source: Source, cell: int | None) -> str:
    name = f"{source.location}, cell {cell}" if cell else str(source.location)
    if name not in _cells:
        _cells[name] = source.path, cell
        lines = [line + "\n" for line in dict(source.cells)[cell].split("\n")]
        linecache.cache[name] = (0, None, lines, name)
    return name


def _run(statement: Statement, wanted: set[str], file: str, namespace: dict[str, Any]) -> None:
    node = statement.node
    if isinstance(node, ast.ImportFrom) and is_star_import(node):
        module = import_module(str(node.module))
        offered = vars(module).get("__all__", wanted)
        namespace.update({n: getattr(module, n) for n in wanted & {*offered} if hasattr(module, n)})
        return
    try:
        if statement.fault:
            raise statement.fault
        code = compiled(node, file)
    except SyntaxError as fault:
        fault.filename = file
        namespace.update(dict.fromkeys(wanted, _raising(fault)))
        return
    exec(code, namespace)


def _raising(fault: SyntaxError) -> Any:
    """A function that could not be read fails only when it is called."""

    def broken(*_: Any, **__: Any) -> None:
        raise fault.with_traceback(None)

    return broken
