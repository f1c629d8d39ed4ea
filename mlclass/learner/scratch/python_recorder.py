"""The other side of python_steps.py: record each step's value, and make one change."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType
from typing import Any

import numpy as np

from mlclass.learner.scratch.step import MOST_ENTRIES, MOST_RECORDS, Change, Trace


class TooManySteps(BaseException):
    """Not an Exception, so that a learner's `except` lets it pass."""


class Recorder:
    def start(self, change: Change, arguments: Sequence[Any]) -> Trace:
        self.change = change
        self.edited = change.step if change.code else -1
        self.values = iter(change.values)
        self.trace = Trace()
        self.times: Counter[int] = Counter()
        arrays = [each for each in arguments if isinstance(each, np.ndarray) and change.step < 0]
        self.arguments = [(array, array.tobytes()) for array in arrays]
        return self.trace

    def run(self, outer: dict[str, Any], local: dict[str, Any], names: list[str]) -> list[Any]:
        variables = outer | local | {"_np": np}
        exec(_compiled(self.change.code, "exec"), variables)
        return [variables[name] for name in names]

    def evaluate(self, outer: dict[str, Any], local: dict[str, Any]) -> Any:
        return eval(_compiled(self.change.code, "eval"), outer | local | {"_np": np})

    def saw(self, step: int, value: Any) -> Any:
        change = self.change
        trace = self.trace
        trace.count += 1
        if trace.count > change.most_steps:
            raise TooManySteps
        if step == change.step and (new := next(self.values, None)) is not None:
            value = _like(value, new)
        if (change.record is None or step in change.record) and self.times[step] <= MOST_RECORDS:
            self.times[step] += 1
            is_kept = self.times[step] <= MOST_RECORDS
            trace.events.append((step, _numbers(value) if is_kept else None))
            if trace.alters is None and any(a.tobytes() != was for a, was in self.arguments):
                trace.alters = step
        return value


@lru_cache(maxsize=8)
def _compiled(code: str, mode: str) -> CodeType:
    return compile(code, "<edit>", mode)


def _numbers(value: Any) -> Any:
    if isinstance(value, dict):  # as SciPy's optimisers return
        value = value.get("x")
    if not isinstance(value, np.ndarray | np.generic | float | int | list | range):
        return None
    try:
        if isinstance(value, list | range) and len(value) > MOST_ENTRIES:
            return None
        array = np.array(value)
    except (ValueError, OverflowError):  # such as a list of unequal arrays
        return None
    return array if array.dtype.kind in "biuf" and array.size <= MOST_ENTRIES else None


def _like(old: Any, new: Any) -> Any:
    """New numbers, in the kind of container that the learner's code goes on to use."""
    numbers = _numbers(old)
    if numbers is not None and numbers.dtype.kind != "f" and np.all(new == np.round(new)):
        is_mask = numbers.dtype == bool and np.isin(new, [0, 1]).all()
        new = new.astype(bool if is_mask else int)
    if isinstance(old, dict):
        return type(old)(old, x=new.copy())
    if isinstance(old, list | range):
        return list(np.atleast_1d(new.copy()))
    return np.matrix(new) if isinstance(old, np.matrix) else new.copy()[()]
