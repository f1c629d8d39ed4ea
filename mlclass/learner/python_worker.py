"""The child process that runs a learner's Python. Requests and answers are pickles on its pipes."""

import builtins
import os
import pickle
import sys
import traceback
import warnings
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from mlclass.learner import python_call, python_loader
from mlclass.learner.function import Function, Outcome
from mlclass.learner.python_imports import OURS, Anything, Finder, own_folders


class Worker:
    def __init__(self) -> None:
        self.functions: dict[int, tuple[Any, Path | None]] = {}
        self.arguments: dict[int, Any] = {}
        self.finder = Finder()
        sys.meta_path.insert(0, self.finder)

    def load(self, number: int, function: Function, home: Path) -> Outcome:
        self.finder.look_in(*own_folders(function.code[0], home))
        try:
            self.functions[number] = _loaded(function), function.place.file
        except KeyError:
            return Outcome(error=python_loader.failures.get(function.name, "It is never defined."))
        return Outcome()

    def call(self, number: int, count: int, new: dict[int, Any], results: int) -> Outcome:
        """`new` holds the arguments that differ from those of the last call."""
        function, file = self.functions[number]
        self.arguments |= new
        try:
            arguments = [self.arguments[i] for i in range(count)]
            arguments = [_loaded(each) if type(each) is Function else each for each in arguments]
            return python_call.call(function, arguments, results)
        except BaseException as error:
            outcome = python_call.crash(error, python_loader.locate, file)
            if reason := python_loader.failures.get(str(getattr(error, "name", ""))):
                outcome.error += f"\nThat is because of {reason}"
            return outcome


def _loaded(function: Function) -> Any:
    source, until = function.code
    return python_loader.load(source, function.name, until)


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
    for name in [name for name in sys.modules if OURS.fullmatch(name.partition(".")[0])]:
        del sys.modules[name]  # the learner may have a common.py of their own
    sys.modules[python_loader.MODULE] = ModuleType(python_loader.MODULE)
    sys.addaudithook(python_loader.refuse_writing)

    worker = Worker()
    while requests.peek(1):
        method, *arguments = pickle.load(requests)
        try:
            answer = getattr(worker, method)(*arguments)
        except Exception:  # a bug of ours, which must not be taken for the learner's
            answer = RuntimeError(traceback.format_exc())
        pickle.dump(answer, answers, protocol=5)
        answers.flush()


if __name__ == "__main__":
    main("--warm-up" in sys.argv)
