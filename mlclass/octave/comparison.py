"""Run each function in both languages on the same arguments, for `verify` and the tests."""

from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from common.data import load
from common.lesson import Call, Run
from mlclass.octave.session import Octave
from mlclass.results import LessonResult, agrees, difference


class Gap(NamedTuple):
    quantity: str
    difference: float  # the largest, over all entries
    scale: float  # Octave's largest entry
    agrees: bool


def calls(exercise: str, data: Path | None = None) -> Iterator[Call]:
    """On the exercise's data, and on seeded random shapes."""
    comparisons = import_module(f"{exercise}.checks.calls")
    yield from comparisons.on_data(Run(partial(load, place=data)))
    rng = np.random.default_rng(0)
    for m, n in (1, 1), (7, 3), (3, 7), (131, 29):
        yield from comparisons.on_shape(rng, m, n)


def compare(octave: Octave, exercise: str, call: Call) -> list[Gap]:
    names = call.outputs.split()
    ours = call.function(*call.arguments)
    theirs = octave.call(exercise, call.name, *call.arguments, outputs=len(names))
    if len(names) == 1:
        ours, theirs = [ours], [theirs]
    judge = call.judge or np.asarray
    return [
        _gap(f"{call.name}: {name}", judge(value), judge(expected), call.tolerance)
        for name, value, expected in zip(names, ours, theirs, strict=True)
    ]


def lesson_gaps(result: LessonResult) -> list[Gap]:
    return [
        _gap(f"{part.name}: {c.item.name}", c.value, c.octave, 0)._replace(agrees=bool(c.agrees))
        for part in result.parts
        for c in part.checked
        if c.octave is not None
    ]


def worst(gaps: Iterable[Gap]) -> list[Gap]:
    """For each quantity, a gap that disagrees, or else the largest."""
    groups: dict[str, list[Gap]] = {}
    for gap in gaps:
        groups.setdefault(gap.quantity, []).append(gap)
    return [
        max(group, key=lambda gap: (not gap.agrees, gap.difference)) for group in groups.values()
    ]


def _gap(quantity: str, value: ArrayLike, expected: ArrayLike, tolerance: float) -> Gap:
    scale = float(np.abs(expected).max())
    return Gap(quantity, difference(value, expected), scale, agrees(value, expected, tolerance))
