"""What a workbook's cells use, beyond the learner's functions and their own variables.

A function that a lesson calls by its bare name is copied into the workbook, where it can be read.
One that it calls through a module, as in figures.contours, stays in mlclass.
"""

import ast
import inspect
import textwrap
from collections.abc import Collection
from types import FunctionType, ModuleType
from typing import Any

from mlclass import packages
from mlclass.exercises import EXERCISES
from mlclass.pages.python_listing import without_annotations
from mlclass.workbooks.writing.cells import names_read


class Given:
    def __init__(self, helpers: str, theirs: Collection[str]) -> None:
        """`helpers` is the code that the starter comes with. `theirs` are the stubs' names."""
        self.imports = ["import matplotlib.pyplot as plt", "import numpy as np"]
        self.modules: dict[str, str] = {}  # ours, by the names that the cells call them
        self.constants: list[str] = []
        self.functions: dict[str, str] = {}  # each after those that it calls
        self.general: set[str] = set()  # those of them that belong to no exercise
        self._known = {*theirs, "np", "plt"}
        for node in ast.parse(helpers).body:
            text = ast.get_source_segment(helpers, node) or ""
            if isinstance(node, ast.FunctionDef):
                self.functions[node.name] = text
                self._known.add(node.name)
            else:
                self.imports.append(text)

    def add(self, code: str, namespace: dict[str, Any]) -> None:
        """Whatever the code takes from the module that it was written in."""
        own = {node.arg for node in ast.walk(ast.parse(code)) if isinstance(node, ast.arg)}
        own |= {
            node.id
            for node in ast.walk(ast.parse(code))
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        for name in names_read(code):
            if name in namespace and name not in own | self._known:
                self._known.add(name)
                self._add(name, namespace[name])

    def _add(self, name: str, value: Any) -> None:
        if isinstance(value, ModuleType):
            self.modules[name] = packages.usual_name(value.__name__)
        elif isinstance(value, str):
            self.constants.append(f"{name} = {_as_literal(value)}")
        elif isinstance(value, FunctionType) and packages.PACKAGES.fullmatch(_package(value)):
            source = inspect.getsource(value)
            (node,) = ast.parse(source).body
            assert isinstance(node, ast.FunctionDef)
            text = without_annotations(node, source)
            self.add(text, value.__globals__)
            self.functions[name] = text
            if _package(value) not in EXERCISES:
                self.general.add(name)
        elif (line := f"from {_public_module(value)} import {name}") not in self.imports:
            self.imports.append(line)


def _as_literal(text: str) -> str:
    lines = [f'"{line}"' for line in textwrap.wrap(text, 88, drop_whitespace=False)]
    return lines[0] if len(lines) == 1 else "\n    ".join(["(", *lines]) + "\n)"


def _package(function: FunctionType) -> str:
    return packages.usual_name(function.__module__).partition(".")[0]


def _public_module(value: Any) -> str:
    """Such as scipy.optimize, for a function of scipy.optimize._minimize."""
    return str(value.__module__).partition("._")[0]
