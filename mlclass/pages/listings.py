"""A course function in Octave, in plain NumPy and as a kernel, from the real source files."""

import ast
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from pygments.lexer import inherit
from pygments.lexers.matlab import OctaveLexer
from pygments.lexers.python import PythonLexer
from pygments.token import Operator

from common.grading.task import plain_name
from mlclass import packages
from mlclass.display.blocks import Listing
from mlclass.exercises import EXERCISES, ROOT, catalogue, folder, octave_path

Function = Callable[..., Any]
SHOWN_MODULES = (".solution", ".penalty")


class OctaveCode(OctaveLexer):
    """Pygments would take the transpose in Theta{l}' for the start of a string."""

    tokens: ClassVar[Any] = {"root": [(r"(?<=\})'", Operator), inherit]}


def listings(exercise: str, name: str) -> list[Listing]:
    """Octave, then NumPy, then the kernel if there is one."""
    functions = _with_helpers(python_function(exercise, name))
    folders = octave_path(exercise)
    files = [_octave_file(folders, name)]
    files += [file for f in functions[1:] if (file := _octave_file(folders, f.__name__))]
    octave = "\n".join(file.read_text(encoding="utf-8") for file in files if file)
    found = [Listing("Octave", OctaveCode(), _short(files[0]), octave), _python("NumPy", functions)]
    for earlier in EXERCISES[EXERCISES.index(exercise) :: -1]:
        if (folder(earlier) / "fast" / "kernel.py").is_file():
            for kernel, names in packages.load(f"{earlier}.fast.kernel").IMPLEMENTS.items():
                if name in names and len(found) == 2:
                    found.append(_python("Compiled kernel", [kernel, *_called_by(kernel)]))
    return found


def python_function(exercise: str, name: str) -> Function:
    """From solution.py, or for a function that the course provides, perhaps the public one."""
    for module in packages.load(f"{exercise}.solution"), packages.load(exercise):
        for attribute in dir(module):
            if same_name(attribute, name):
                return getattr(module, attribute)
    raise LookupError(name)


def same_name(first: str, second: str) -> bool:
    return plain_name(first) == plain_name(second)


def _with_helpers(function: Function) -> list[Function]:
    """Other graded functions have their own listing, unless this one does nothing but call one."""
    graded = {task.solution for exercise in EXERCISES for task in catalogue(exercise).tasks}
    hands_over = len(ast.parse(inspect.getsource(function)).body[0].body) == 1  # type: ignore[attr-defined]
    return [function, *(f for f in _called_by(function) if hands_over or f not in graded)]


def _called_by(function: Function) -> list[Function]:
    """Those that are part of the method, and not argument checks or speed tricks."""
    known = [function.__globals__.get(name) for name in function.__code__.co_names]
    return [
        other
        for other in filter(inspect.isfunction, known)
        if other.__module__ == function.__module__ or other.__module__.endswith(SHOWN_MODULES)
    ]


def _octave_file(folders: list[Path], name: str) -> Path | None:
    files = (file for each in folders for file in each.glob("*.m"))
    return next((file for file in files if same_name(file.stem, name)), None)


def _python(title: str, functions: list[Function]) -> Listing:
    code = "\n\n".join(map(inspect.getsource, functions))
    return Listing(title, PythonLexer(), _short(inspect.getfile(functions[0])), code)


def _short(file: Any) -> str:
    return Path(file).relative_to(ROOT).as_posix()
