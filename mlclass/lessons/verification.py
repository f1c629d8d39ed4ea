"""Run each function in both languages on the same arguments, for `verify` and the tests."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from common.checking import Call
from common.data import load
from common.lesson import Table
from mlclass import packages
from mlclass.display.blocks import Block, Line, Shown
from mlclass.lessons.agreement import difference, near
from mlclass.lessons.reference import Reference
from mlclass.lessons.results import LessonResult
from mlclass.lessons.runner import run_lesson


class Gap(NamedTuple):
    quantity: str
    difference: float  # the largest, over all entries
    scale: float  # Octave's largest entry
    agrees: bool


@dataclass(frozen=True, repr=False)
class Verification(Shown):
    lesson: LessonResult
    gaps: list[Gap]

    def blocks(self) -> Iterator[Block]:
        yield Line(f"{self.lesson.name}: {self.lesson.title}", "bold underline")
        yield from (Line(dataset.description, "dim") for dataset in self.lesson.datasets)
        rows = [
            [gap.quantity, f"{gap.difference:.1e}", f"{gap.scale:.1e}", "✓" if gap.agrees else "✗"]
            for gap in self.gaps
        ]
        yield Table("", ["Quantity", "Largest difference", "Largest entry", ""], rows)
        yield Line("")


def verify(
    octave: Reference, exercise: str, data: Path | None, progress: Callable[[str], None]
) -> Verification:
    result = run_lesson(exercise, data=data, octave=octave, progress=progress)
    progress(f"{exercise}: comparing each function")
    gaps = worst(gap for call in calls(exercise, data) for gap in compare(octave, exercise, call))
    return Verification(result, gaps + lesson_gaps(result))


def calls(exercise: str, data: Path | None = None) -> Iterator[Call]:
    """On the exercise's data, and on seeded random shapes."""
    comparisons = packages.load(f"{exercise}.checks.calls")
    yield from comparisons.on_data(lambda name: tuple(load(name, data).arrays.values()))
    rng = np.random.default_rng(0)
    for m, n in (1, 1), (7, 3), (3, 7), (131, 29):
        yield from comparisons.on_shape(rng, m, n)


def compare(octave: Reference, exercise: str, call: Call) -> list[Gap]:
    names = call.outputs.split()
    with warnings.catch_warnings(action="ignore"):  # whatever it warns of, Octave must agree
        ours = call.function(*call.arguments)
    theirs = octave.call(exercise, call.name, *call.arguments, outputs=len(names))
    if len(names) == 1:
        ours = [ours]
        theirs = [theirs]
    judge = call.judge or np.asarray
    return [
        _gap(f"{call.name}: {name}", judge(value), judge(expected), call.tolerance, call.floor)
        for name, value, expected in zip(names, ours, theirs, strict=True)
    ]


def lesson_gaps(result: LessonResult) -> list[Gap]:
    return [
        _gap(f"{part.name}: {c.name}", c.value, c.octave, 0, 0)._replace(agrees=bool(c.agrees))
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


def _gap(
    quantity: str, value: ArrayLike, expected: ArrayLike, tolerance: float, floor: float
) -> Gap:
    scale = float(np.abs(expected).max())
    agrees = bool(near(value, expected, tolerance, floor).all())
    return Gap(quantity, difference(value, expected), scale, agrees)
