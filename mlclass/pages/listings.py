"""A course function in Octave, in NumPy and as a Numba loop. Each works pasted into a starter."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from pygments.lexer import inherit
from pygments.lexers.matlab import OctaveLexer
from pygments.lexers.python import PythonLexer
from pygments.token import Operator

from common.grading.task import plain_name
from mlclass.display.blocks import Listing
from mlclass.exercises import ROOT, catalogue, octave_path
from mlclass.learner.naming import OUR_LOOP, OURS
from mlclass.pages import python_listing

OUR_OCTAVE = "The Octave is our own, written from the formulas. It is not the course's code."


class OctaveCode(OctaveLexer):
    """Pygments would take the transpose in Theta{l}' for the start of a string."""

    tokens: ClassVar[Any] = {"root": [(r"(?<=\})'", Operator), inherit]}


@dataclass(frozen=True)
class Solutions:
    octave: Listing
    numpy: Listing
    loop: Listing | None  # for a cost or a gradient


def solutions(exercise: str, name: str) -> Solutions:
    numpy = _python("NumPy", exercise, "solution.py", name, OURS)
    assert numpy, name
    loop = _python("Numba loop", exercise, "loops.py", name, OUR_LOOP)
    return Solutions(_octave(exercise, name), numpy, loop)


def tuned_kernel(exercise: str) -> Listing:
    """What mlclass runs in place of the loops. loops.py is only read, as Numba is slow to load."""
    assignment = python_listing.definitions(f"{exercise}/loops.py")["TUNED"].text
    file = ast.literal_eval(assignment.partition("= ")[2])
    return Listing("Tuned kernel", PythonLexer(), file, (ROOT / file).read_text(encoding="utf-8"))


def _python(title: str, exercise: str, module: str, name: str, prefix: str) -> Listing | None:
    function = python_listing.find(f"{exercise}/{module}", name)
    if not function:
        return None
    given = catalogue(exercise).given_in_python
    code = python_listing.pasteable(function, _usable(exercise, name, given), prefix)
    return Listing(title, PythonLexer(), function.file, code)


def _octave(exercise: str, name: str) -> Listing:
    """Further functions in an Octave file are private to it, so they can keep their names."""
    files = {file.stem: file for place in octave_path(exercise)[::-1] for file in place.glob("*.m")}
    given = [Path(helper).stem for helper in catalogue(exercise).octave_helpers]
    usable = _usable(exercise, name, given)
    needed = [files[name]]
    texts = []
    for file in needed:
        texts.append(file.read_text(encoding="utf-8"))
        for called in re.findall(r"(\w+)\(", texts[-1]):
            if called in files and plain_name(called) not in usable and files[called] not in needed:
                needed.append(files[called])
    return Listing("Octave", OctaveCode(), needed[0].relative_to(ROOT).as_posix(), "\n".join(texts))


def _usable(exercise: str, name: str, given: Iterable[str]) -> set[str]:
    """The plain names of the starter's functions that a listing may call."""
    tasks = catalogue(exercise).tasks
    stubs = {plain_name(task.name) for task in tasks}
    finished = set(map(plain_name, given))
    if plain_name(name) not in stubs:  # a tool, such as the gradient check, serves the learner's
        return finished | stubs
    # A solution has to be right even while every other function is still a stub.
    return finished - {plain_name(helper) for task in tasks for helper in task.relies_on}
