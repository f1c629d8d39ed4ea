"""In the child process: steer a learner's imports to their own files, and never to ours."""

import importlib.abc
import re
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from mlclass.learner import python_loader
from mlclass.learner.naming import NUMBERED, exercise_folder, exercise_in
from mlclass.learner.python_source import Source
from mlclass.packages import ROOT, keep_apart

OURS = re.compile(r"ex\d+|common")  # a learner's modules may have these names too
SHARED = re.compile(r"common\.(arrays|errors)|ex\d+\.solution")  # what our solutions import
DRAWING = {"matplotlib", "mpl_toolkits", "seaborn", "IPython", "pylab"}
DEBUGGERS = {"pdb", "ipdb"}
ADDS_TO_PATH = re.compile(r"^[^#\n]*sys\.path\b.*", re.MULTILINE)
QUOTED = re.compile(r"""["'](.*?)["']""")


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


def own_folders(source: Source, home: Path) -> tuple[list[Path], list[Path]]:
    """Where a file's imports may lead: the folders around it, and those of the other exercises.

    All are inside `home`. A neighbour whose name differs by more than the exercise's number may
    be somebody else's work.
    """
    folder = source.location.parent.resolve()
    home = home.resolve()
    around = [folder, *(each for each in folder.parents if each.is_relative_to(home))]
    # However such a line builds its path, the quoted pieces lead there from one of those folders.
    lines = [line for _, text in source.cells for line in ADDS_TO_PATH.findall(text)]
    added = [each.joinpath(*QUOTED.findall(line)).resolve() for line in lines for each in around]
    around += [each for each in added if each.is_relative_to(home)]

    exercise = exercise_folder(source.location, home)
    if not exercise or not exercise.parent.is_relative_to(home):
        return around, []
    pattern = NUMBERED.sub("", exercise.name)
    neighbours = [each for each in sorted(exercise.parent.iterdir()) if exercise_in(each.name)]
    return around, [each for each in neighbours if NUMBERED.sub("", each.name) == pattern]


class Finder(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def __init__(self, silenced: set[str] = DRAWING | DEBUGGERS) -> None:
        self.silenced = silenced
        self.look_in([], [])

    def install(self) -> None:
        """Make this process one for running a learner's code in."""
        for name in [name for name in sys.modules if OURS.fullmatch(name.partition(".")[0])]:
            del sys.modules[name]  # the learner may have a common.py of their own
        keep_apart()
        sys.modules[python_loader.MODULE] = ModuleType(python_loader.MODULE)
        sys.addaudithook(python_loader.refuse_writing)
        sys.meta_path.insert(0, self)

    def look_in(self, around: list[Path], beside: list[Path]) -> None:
        self.around = [folder for folder in around if folder != ROOT]
        self.beside = beside

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top in self.silenced:
            return ModuleSpec(name, self, is_package=True)
        loaded = sys.modules.get(top)
        if top in sys.stdlib_module_names or (loaded and loaded.__loader__ is not self):
            return None
        if file := self._learners(name):
            return ModuleSpec(name, self, origin=str(file), is_package=True)
        if SHARED.fullmatch(name):
            return ModuleSpec(name, self, origin=f"{ROOT.joinpath(*name.split('.'))}.py")
        if OURS.fullmatch(name):  # left empty, so that ex2.sigmoid is never ours
            return ModuleSpec(name, self, origin="", is_package=True)
        if name == "utils":
            return ModuleSpec(name, self, origin=str(Path(__file__).with_name("notebook_utils.py")))
        return None

    def _learners(self, name: str) -> Path | None:
        relative = Path(*name.split("."))
        installed = not OURS.fullmatch(name) and "." not in name and PathFinder.find_spec(name)
        # A file beside the learner's own hides an installed package, as it does for them.
        for folder in self.around[:1] if installed else self.around:
            if (folder / relative).with_suffix(".py").is_file():
                return (folder / relative).with_suffix(".py")
            if not installed and (folder / relative).is_dir():
                return folder / relative / "__init__.py"
        if installed or name == "utils":  # each exercise has its own utils
            return None
        files = ((folder / relative).with_suffix(".py") for folder in self.beside)
        return next(filter(Path.is_file, files), None)

    def exec_module(self, module: ModuleType) -> None:
        origin = module.__spec__.origin if module.__spec__ else ""
        if origin is None:
            _fill_for_drawing(module)
        elif Path(origin).is_file():
            _fill_on_demand(module, Source.of_script(Path(origin)))


def _fill_on_demand(module: ModuleType, source: Source) -> None:
    """Importing a learner's module runs nothing. Each name is loaded when it is asked for."""
    loading: set[str] = set()

    def find(name: str) -> Any:
        if name.startswith("__") or name in loading:  # two modules may import each other
            raise AttributeError(name)
        loading.add(name)
        try:
            vars(module)[name] = python_loader.load(source, name)
        except KeyError:
            raise AttributeError(f"{source.path.name} has no {name}", name=name) from None
        finally:
            loading.remove(name)
        return vars(module)[name]

    vars(module)["__getattr__"] = find


def _fill_for_drawing(module: ModuleType) -> None:
    offered = "plot figure show xlabel ylabel title legend scatter"
    if module.__name__ == "pylab":
        exec("from numpy import *", vars(module))
    vars(module).update(dict.fromkeys(offered.split(), Anything()))
    vars(module).update(__all__=[*vars(module)], __getattr__=Anything().__getattr__)
