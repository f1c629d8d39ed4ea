"""The child process that runs a learner's Python. Requests and answers are pickles on its pipes."""

import builtins
import os
import pickle
import sys
import traceback
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from mlclass.grader import python_loader
from mlclass.grader.outcome import Outcome


@cache
def module_at(path: str) -> ModuleType:
    if "learner" not in sys.modules:  # one process serves one folder
        sys.meta_path.insert(0, python_loader.Finder(Path(path).resolve().parent))
    module = sys.modules["learner"] = ModuleType("learner")
    python_loader.load(Path(path), module)
    return module


def call(function: Callable[..., Any], arguments: list[Any], count: int) -> Outcome:
    given = [a.copy() if isinstance(a, np.ndarray) else a for a in arguments]
    result = function(*given)
    changed = {i: given[i] for i, a in enumerate(arguments) if not _same(a, given[i])}
    if result is None:
        return Outcome([None] * count, nothing=True)
    several = count > 1 and isinstance(result, tuple | list)
    outputs = []
    for output in (
        [*result, *[None] * count][:count] if several else [result, *[None] * (count - 1)]
    ):
        try:
            outputs.append(None if output is None or output is ... else _numbers(output))
        except (TypeError, ValueError):
            pairs = isinstance(output, list | tuple) and any(
                isinstance(o, tuple) for o in [output, *output]
            )
            what = "holds a (cost, gradient) pair" if pairs else f"is {output!r:.60}"
            return Outcome(error=f"Your result should be numbers, but it {what}.")
    return Outcome(outputs, changed=changed)


def _same(before: Any, after: Any) -> bool:
    return np.array_equal(before, after) or np.array_equal(before, after, equal_nan=True)


def _numbers(output: Any) -> Any:
    if isinstance(output, list):  # of numbers, 1×1 arrays or a mixture
        output = [entry if isinstance(entry, tuple) else np.squeeze(entry) for entry in output]
    return np.array(output, dtype=float)


def describe(error: BaseException) -> str:
    """The error, at the deepest line of the learner's own code."""
    if isinstance(error, python_loader.Unparsed):
        return str(error)
    message = f"{type(error).__name__}: {error!s:.300}"
    if isinstance(error, SystemExit):
        message = "it calls exit; return the result instead"
    frames = [
        f for f in traceback.extract_tb(error.__traceback__) if f.filename in python_loader.texts
    ]
    own = [f for f in frames if not Path(f.filename).is_relative_to(Path(__file__).parent)]
    if own:
        where, line = own[-1].filename, own[-1].lineno or 1
        code = python_loader.texts[where].split("\n")[line - 1].strip()
        message = f"{Path(where).name}, line {line}: {message}\n    {code}"
    if isinstance(error, NameError) and error.name in python_loader.failures:
        message += f"\nThat is because of {python_loader.failures[error.name]}"
    return message


def main(warm_up: bool) -> None:
    # Keep the pipes for ourselves. The learner's code reads nothing, and prints to nowhere.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in 0, 1, 2:
        os.dup2(nowhere, stream)
    vars(builtins).update(dict.fromkeys(["input", "breakpoint", "display"], lambda *_, **__: ""))
    warnings.simplefilter("ignore")
    np.random.seed(0)  # so that a run on the learner's random weights repeats
    if warm_up:
        import scipy.optimize  # noqa: F401

    while requests.peek(1):
        path, name, arguments, count = pickle.load(requests)
        try:
            module = module_at(path)
            if name in python_loader.failures and not hasattr(module, name):
                outcome = Outcome(error=python_loader.failures[name])
            else:
                outcome = call(getattr(module, name), arguments, count) if name else Outcome()
        except NotImplementedError:
            outcome = Outcome([None] * count)
        except BaseException as error:
            outcome = Outcome(error=describe(error))
        pickle.dump(outcome, answers, protocol=5)
        answers.flush()


if __name__ == "__main__":
    main("--warm-up" in sys.argv)
