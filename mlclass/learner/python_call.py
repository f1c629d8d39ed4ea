"""Call a Python function that is loaded in this process, and put any crash into words."""

import io
import linecache
import traceback
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlclass.learner.function import Outcome, Place
from mlclass.learner.served_files import serving, split

# The place that a frame's file name and line stand for, or None if the code is not the learner's
Locate = Callable[[str, int], Place | None]


class Listener(io.TextIOBase):
    """Takes the place of standard output. It keeps nothing, but notices."""

    encoding = "utf-8"
    heard = False

    def write(self, text: str) -> int:
        self.heard = True
        return len(text)


def call(function: Callable[..., Any], arguments: Sequence[Any], results: int) -> Outcome:
    arguments, files = split(arguments)
    given = [
        each.copy() if isinstance(each, np.ndarray | list | dict) else each for each in arguments
    ]
    try:
        with serving(files):
            result = function(*given)
    except NotImplementedError:
        return Outcome([None] * results)
    changed = [i for i, before in enumerate(arguments) if _differs(before, given[i])]
    if result is None:
        return Outcome(changed=changed)
    # A list is several results only if it cannot be one vector.
    listed = results > 1 and type(result) is list and any(np.size(each) > 1 for each in result)
    values = result if listed or isinstance(result, tuple) else [result]
    return Outcome([_as_numbers(value) for value in values], changed)


def crash(error: BaseException, locate: Locate) -> Outcome:
    """The error, at the deepest line of the learner's own code."""
    message = f"{type(error).__name__}: {error!s:.300}"
    frames = [(f.filename, f.lineno or 1) for f in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SystemExit):
        message = "it calls exit; return the result instead"
    elif isinstance(error, SyntaxError):
        message = f"{type(error).__name__}: {error.msg}"
        frames.append((error.filename or "", error.lineno or 1))
    own = [(place, file) for file, line in frames if (place := locate(file, line))]
    if not own:
        return Outcome(error=message)
    place, file = own[-1]
    code = linecache.getline(file, place.line or 1).strip()
    return Outcome(
        error=f"{place}: {message}\n    {code}".rstrip(),
        stack=[place for place, _ in own],
        progress=tuple(place.line or 0 for place, _ in own[:8]),
    )


def _differs(before: Any, after: Any) -> bool:
    if not isinstance(before, np.ndarray):
        return False
    before, after = np.ravel(before), np.ravel(after)
    return not (np.array_equal(before, after) or np.array_equal(before, after, equal_nan=True))


def _as_numbers(value: Any) -> Any:
    if value is None or value is ...:
        return None
    try:
        if isinstance(value, list):  # of numbers, 1×1 arrays or a mixture
            entries = [entry if isinstance(entry, tuple) else np.squeeze(entry) for entry in value]
            return np.array(entries, dtype=float)
        return np.array(value, dtype=float)
    except (TypeError, ValueError):
        pairs = isinstance(value, list | tuple) and any(type(v) is tuple for v in [value, *value])
        return "holds a (cost, gradient) pair" if pairs else f"is {value!r:.60}"
