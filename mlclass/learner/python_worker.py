"""The child process that runs a learner's Python. Requests and answers are pickles on its pipes."""

import builtins
import os
import pickle
import sys
import traceback
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from mlclass.learner import python_call, python_loader
from mlclass.learner.function import Function, Outcome, Place
from mlclass.learner.python_imports import Anything, Finder, own_folders
from mlclass.learner.served_files import ServedFile, serving
from mlclass.packages import ROOT

if TYPE_CHECKING:
    from mlclass.learner.scratch.step import Change, Untraced


class Worker:
    def __init__(self) -> None:
        self.functions: dict[int, Any] = {}
        self.arguments: dict[int, Any] = {}
        self.finder = Finder()
        self.finder.install()

    def load(self, number: int, function: Function, home: Path, files: list[ServedFile]) -> Outcome:
        self.finder.look_in(*own_folders(function.code[0], home))
        with serving(files):  # it may be read once, outside the function
            self.functions[number] = python_loader.load_if_defined(function)
        is_missing = self.functions[number] is None
        return Outcome(error=python_loader.why_undefined(function) if is_missing else "")

    def call(self, number: int, count: int, new: dict[int, Any], results: int) -> Outcome:
        """`new` holds the arguments that differ from those of the last call."""
        function = self.functions[number]
        self.arguments |= new
        try:
            arguments = [_loaded(self.arguments[i]) for i in range(count)]
            return python_call.call(function, arguments, results)
        except BaseException as error:
            outcome = python_call.crash(error, python_loader.locate)
            if reason := python_loader.failures.get(str(getattr(error, "name", ""))):
                outcome.error += f"\nThat is because of {reason}"
            return outcome

    def copy(self, functions: list[Function], untraced: "Untraced") -> Outcome:
        """The values of the outcome are the steps."""
        from mlclass.learner.scratch.python_copy import PythonCopy  # right work needs none

        named = [(each.name_beside(functions[0]), _loaded(each)) for each in functions]
        self.scratch = PythonCopy(named, untraced, _locate_own)
        return Outcome(self.scratch.steps)

    def call_copy(
        self, which: int, arguments: list[Any], results: int, change: "Change | None"
    ) -> Outcome:
        return self.scratch.call(which, [*map(_loaded, arguments)], results, change)


def _loaded(value: Any) -> Any:
    return python_loader.load_function(value) if type(value) is Function else value


def _locate_own(file: str, line: int) -> Place | None:
    """A learner may import one of our solutions, which is not theirs to mend."""
    is_solution = Path(file).name == "solution.py" and Path(file).parent.parent == ROOT
    return None if is_solution else python_loader.locate(file, line)


def main(warm_up: bool) -> None:
    # Keep the pipes for ourselves. The learner's code reads nothing, and prints to nowhere.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    vars(builtins).update(dict.fromkeys(["input", "breakpoint", "display"], lambda *_, **__: ""))
    vars(builtins)["get_ipython"] = Anything()  # what is left of a notebook's % and ! lines
    del sys.argv[1:]
    warnings.simplefilter("ignore")
    np.random.seed(0)  # so that a run on the learner's random weights repeats
    if warm_up:
        import scipy.optimize  # noqa: F401

    worker = Worker()
    listener = sys.stdout = python_call.Listener()
    while requests.peek(1):
        method, *arguments = pickle.load(requests)
        listener.heard = False
        try:
            answer = getattr(worker, method)(*arguments)
            answer.printed = listener.heard
        except Exception:  # a bug of ours, which must not be taken for the learner's
            answer = RuntimeError(traceback.format_exc())
        pickle.dump(answer, answers, protocol=5)
        answers.flush()


if __name__ == "__main__":
    main("--warm-up" in sys.argv)
