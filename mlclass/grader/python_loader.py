"""Load a learner's definitions in the child process, and steer their imports."""

import ast
import importlib.abc
import re
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from mlclass.grader.python_source import read_source

ROOT = Path(__file__).parents[2]
DRAWING = {"matplotlib", "mpl_toolkits", "seaborn", "IPython", "pylab", "pdb", "ipdb"}
OURS = re.compile(r"ex\d+|common")  # a learner's modules may have these names too
texts: dict[str, str] = {}  # every learner's file or cell that was loaded
failures: dict[str, str] = {}  # a name → why the line that should have defined it failed


class Anything:
    """Accepts whatever is done to it. It stands in for plotting, which has no display here."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def _same(self, *_: Any, **__: Any) -> Any:
        return self

    __call__ = __getitem__ = __setitem__ = __enter__ = _same

    def __exit__(self, *_: Any) -> None:
        pass

    def __iter__(self) -> Any:
        return iter([self, self])  # as in `figure, axes = plt.subplots()`


def load(path: Path, module: ModuleType, everything: bool = False) -> None:
    source = read_source(path)
    texts.update(source.texts)
    mentioned = {getattr(n, "id", "") for _, node in source.statements for n in ast.walk(node)}
    module.__file__ = str(path)
    for where, node in source.statements:
        names = [(a.asname or a.name).split(".")[0] for a in getattr(node, "names", [])]
        if names and not everything and not {*names} & {"*", *mentioned, *source.functions}:
            continue  # an unused import would only cost time
        try:
            exec(compile(ast.Module([node], []), where, "exec"), vars(module))
        except Exception as error:
            reason = f"{Path(where).name}, line {node.lineno}: {type(error).__name__}: {error}"
            targets = [
                target for target in getattr(node, "targets", []) if isinstance(target, ast.Name)
            ]
            names += [target.id for target in targets] + [getattr(node, "name", "?")]
            failures.update(dict.fromkeys(names, reason))
    for name, message in source.broken.items():
        setattr(module, name, _raising(message))


class Unparsed(Exception):
    """Raised on calling a function that has a syntax error."""


def _raising(message: str) -> Any:
    def broken(*_: Any, **__: Any) -> None:
        raise Unparsed(message)

    return broken


class Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Looks for modules beside the learner's file, and in the folders above and next to it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        top, relative = name.split(".")[0], Path(*name.split("."))
        if top in DRAWING:
            return ModuleSpec(name, self, is_package=True)
        if top in sys.stdlib_module_names or (
            top in sys.modules and sys.modules[top].__loader__ is not self
        ):
            return None
        above = list(self.folder.parents)[:2]
        for folder in (
            [self.folder, *above] if OURS.fullmatch(top) or "." in name else [self.folder]
        ):
            file = (folder / relative).with_suffix(".py")
            if folder != ROOT and file.is_file():
                return ModuleSpec(name, self, origin=str(file), is_package=True)
        if name == top and top not in ("numpy", "scipy"):
            for folder in [self.folder, *above]:
                if folder != ROOT and any((folder / top).glob("*.py")) and not _installed(top):
                    return ModuleSpec(
                        name, self, origin=str(folder / top / "__init__.py"), is_package=True
                    )
        if OURS.fullmatch(top):
            return self._ours(name, relative)
        if name == top and not _installed(top):
            for folder in above[:1]:
                for file in sorted([*folder.glob(f"{top}.py"), *folder.glob(f"*/{top}.py")]):
                    if top != "utils" or file.parent == folder:  # each exercise has its own utils
                        return ModuleSpec(name, self, origin=str(file))
            if top == "utils":
                return ModuleSpec(
                    name, self, origin=str(Path(__file__).with_name("notebook_utils.py"))
                )
        return None

    def _ours(self, name: str, relative: Path) -> ModuleSpec:
        """Only what a copy of our solution.py imports; ex2.sigmoid is never ours."""
        if "." not in name:
            return ModuleSpec(name, self, origin="", is_package=True)
        if name == "common.arrays" or name.endswith(".solution"):
            return ModuleSpec(name, self, origin=str((ROOT / relative).with_suffix(".py")))
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def exec_module(self, module: ModuleType) -> None:
        origin = module.__spec__.origin if module.__spec__ else ""
        if origin is None:
            if module.__name__ == "pylab":
                exec("from numpy import *", vars(module))
            drawing = "plot figure show xlabel ylabel title legend scatter"
            vars(module).update(
                dict.fromkeys(drawing.split(), Anything()), __getattr__=Anything().__getattr__
            )
        elif Path(origin).is_file():
            load(Path(origin), module, everything=True)


def _installed(name: str) -> bool:
    return not OURS.fullmatch(name) and importlib.machinery.PathFinder.find_spec(name) is not None
