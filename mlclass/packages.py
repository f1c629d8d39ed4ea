"""Keep our packages apart from a learner's own ex1.py or common.py.

Python looks in the working folder first, so such a file hides our package of that name. We must
then neither import theirs, nor hand them ours when they import it. So a hidden package is loaded
as mlclass.packages.ex1, and the import statements in our own modules are led there.
"""

import builtins
import re
import sys
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

ROOT = Path(__file__).parent.parent
PACKAGES = re.compile(r"common|ex\d")

__path__ = [str(ROOT)]  # which makes this module a package that holds ours
_all_are_hidden = False


def load(name: str) -> ModuleType:
    """One of our modules, such as "ex1.lesson", whatever hides it."""
    return import_module(_prefix(name.partition(".")[0]) + name)


def usual_name(module: str) -> str:
    """The name to `load` one of our modules by, whichever it goes by now."""
    return module.removeprefix(f"{__name__}.")


def keep_apart() -> None:
    """From now on, load all our packages as if they were hidden. The names are the learner's."""
    global _all_are_hidden
    _all_are_hidden = True
    _prefix.cache_clear()


@cache
def _prefix(package: str) -> str:
    if not PACKAGES.fullmatch(package) or not (ROOT / package).is_dir():
        return ""
    if _all_are_hidden:
        return f"{__name__}."
    if package in sys.modules:
        file = getattr(sys.modules[package], "__file__", None)
    else:
        file = getattr(PathFinder.find_spec(package), "origin", None)
    is_ours = file and Path(file).resolve().parent == (ROOT / package).resolve()
    return "" if is_ours else f"{__name__}."


def _import(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> ModuleType:
    package = name.partition(".")[0]
    if level or not _prefix(package):
        return builtins.__import__(name, globals, locals, fromlist, level)
    module = builtins.__import__(_prefix(package) + name, globals, locals, fromlist)
    return module if fromlist else sys.modules[_prefix(package) + package]


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": _import}
        super().exec_module(module)


class _Finder:
    """Finds our modules as usual, and gives them the loader above."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        package = name.partition(".")[0]
        if package != "mlclass" and (not PACKAGES.fullmatch(package) or _prefix(package)):
            return None
        spec = PathFinder.find_spec(name, path)
        if not (
            spec and spec.origin and Path(spec.origin).resolve().is_relative_to(ROOT.resolve())
        ):
            return None
        spec.loader = _Loader(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
