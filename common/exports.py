"""Let a package name its public functions without importing them yet.

Numba and SciPy take about a second to load. The grader needs only `exN.solution`, and should not
wait for them each time a learner saves a file.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any


def export(package: str, **modules: str) -> tuple[list[str], Callable[[str], Any]]:
    """A package's `__all__` and `__getattr__`, from module="name name ..." pairs."""
    home = {name: module for module, names in modules.items() for name in names.split()}

    def find(name: str) -> Any:
        if name not in home:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(f"{package}.{home[name]}"), name)
        setattr(sys.modules[package], name, value)
        return value

    vars(sys.modules[package])["__dir__"] = lambda: list(home)  # for completion in notebooks
    return sorted(home), find
