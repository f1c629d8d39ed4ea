"""One of our Python functions as text that works when it is pasted into a starter.

It is cut from the real source file, with all that it needs from ours, and without the type
annotations, whose names a starter does not import.
"""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from common.grading.task import plain_name
from mlclass.exercises import EXERCISES, ROOT

ABOUT_HELPERS = "# What it calls. The names start with our_, so as not to replace any of yours."


@dataclass(frozen=True)
class Definition:
    """A function, a constant or an import, at the top level of a file."""

    name: str
    file: str  # from the project's root
    text: str  # without annotations

    @property
    def mentions(self) -> list[str]:
        return [node.id for node in ast.walk(ast.parse(self.text)) if isinstance(node, ast.Name)]

    @property
    def is_function(self) -> bool:
        return isinstance(ast.parse(self.text).body[0], ast.FunctionDef)


def find(file: str, name: str) -> Definition | None:
    """What a file itself defines under this name, in either spelling."""
    own = (each for each in definitions(file).values() if each.file == file)
    return next((each for each in own if plain_name(each.name) == plain_name(name)), None)


def pasteable(function: Definition, given: Collection[str], prefix: str) -> str:
    """The function, and then what it calls. `given` holds the plain names that are there already.

    Each helper gets the prefix, so that it neither replaces a learner's function nor is replaced by
    a stub further down.
    """
    needed = _needed_by(function, given)
    heading = "\n".join(each.text for each in needed if not each.is_function)
    helpers = [each for each in needed if each.is_function]
    below = "\n\n\n".join(each.text for each in helpers)
    pieces = [heading, function.text, below and f"{ABOUT_HELPERS}\n{below}"]
    code = "\n\n\n".join(filter(None, pieces)) + "\n"
    for helper in helpers:
        code = re.sub(rf"\b{helper.name}\b", prefix + helper.name, code)
    return code


@cache
def definitions(file: str) -> dict[str, Definition]:
    """By name. An import from another exercise stands for what it imports."""
    source = (ROOT / file).read_text(encoding="utf-8")
    found = (each for node in ast.parse(source).body for each in _defined_by(node, file, source))
    return {each.name: each for each in found}


def _needed_by(function: Definition, given: Collection[str]) -> list[Definition]:
    found = [function]
    for each in found:
        for name in each.mentions:
            other = definitions(each.file).get(name)
            is_new = name not in [known.name for known in found]
            if other and is_new and plain_name(name) not in given:
                found.append(other)
    return found[1:]


def _defined_by(node: ast.stmt, file: str, source: str) -> Iterator[Definition]:
    if isinstance(node, ast.FunctionDef):
        yield Definition(node.name, file, without_annotations(node, source))
    elif isinstance(node, ast.Assign):
        yield Definition(ast.unparse(node.targets[0]), file, ast.unparse(node))
    elif isinstance(node, ast.ImportFrom) and node.module:
        for alias in node.names:
            if node.module.partition(".")[0] in EXERCISES:
                yield definitions(node.module.replace(".", "/") + ".py")[alias.name]
            else:
                yield Definition(alias.name, file, f"from {node.module} import {alias.name}")


def without_annotations(node: ast.FunctionDef, source: str) -> str:
    """The first lines are written afresh. The body keeps its comments and its layout."""
    assert node.returns  # mypy sees to that; it marks where the first lines end
    body = source.splitlines()[node.returns.end_lineno : node.end_lineno]
    for argument in node.args.args:
        argument.annotation = None
    lines = [f"@{ast.unparse(decorator)}" for decorator in node.decorator_list]
    return "\n".join([*lines, f"def {node.name}({ast.unparse(node.args)}):", *body])
