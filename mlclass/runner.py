"""Run a lesson, and set each of its values beside Octave's."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from common.data import load
from common.errors import ConvergenceWarning
from common.lesson import Item, Note, Part, Run, Value
from mlclass.exercises import lesson
from mlclass.octave import recordings
from mlclass.results import Checked, LessonResult, PartResult, agrees

if TYPE_CHECKING:
    from mlclass.octave.session import Octave

Played = tuple[Part, Run, list[Item]]


def run_lesson(
    exercise: str,
    *,
    part: str | None = None,
    data: Path | None = None,
    settings: Mapping[str, Any] | None = None,
    mine: Mapping[str, Callable[..., Any]] | None = None,
    octave: "Octave | None" = None,
    starting: Callable[[str], Any] = len,
) -> LessonResult:
    """Compare with a live `octave` if there is one, and otherwise with the recordings."""
    settings, find = settings or {}, cache(partial(load, place=data))
    played = []
    for each in lesson(exercise).parts:
        if part in (None, each.name):
            starting(f"{exercise}: {each.title}")
            played.append(play(each, Run(find, mine or {}, live=bool(octave)), settings))

    if octave:
        starting(f"{exercise}: running Octave")
        version, live = octave.version, ask_octave(octave, exercise, played)
    else:
        recorded = recordings.read(exercise)
        version = recorded["octave"]

    parts, uncompared = [], False
    for each, run, items in played:
        as_set = all(settings.get(name, usual) == usual for name, usual in each.settings.items())
        expected = live if octave else recorded["results"].get(recordings.label(each.name, run), {})
        course = as_set and all(dataset.is_course for dataset in run.datasets.values())
        shown = [
            check(item, expected if as_set else {}, course) if isinstance(item, Value) else item
            for item in items
        ]
        uncompared |= not (expected and as_set) and bool(recordable(items))
        if mine is not None and run.used:
            shown.insert(0, _whose(run))
        parts.append(PartResult(each.name, each.title, shown, each.lecture))

    datasets = {name: dataset for _, run, _ in played for name, dataset in run.datasets.items()}
    notes = (
        [f"Settings: {', '.join(f'{k}={v:g}' for k, v in settings.items())}."] if settings else []
    )
    if uncompared:
        notes.append(
            "Octave's results are recorded for the usual data and settings only, so some values "
            "have no mark. 'mlclass verify --data PATH' checks other data against a live Octave."
        )
    title = lesson(exercise).title
    return LessonResult(exercise, title, parts, list(datasets.values()), notes, version)


def play(part: Part, run: Run, settings: Mapping[str, Any]) -> Played:
    """A part's items. A warning about convergence becomes a note after them."""
    chosen = {name: value for name, value in settings.items() if name in part.settings}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("ignore")  # a diverging descent overflows, and that is the lesson
        warnings.simplefilter("always", ConvergenceWarning)
        items = list(part.steps(run, **chosen))
    messages = dict.fromkeys(str(warning.message) for warning in caught)
    return part, run, items + [Note(text[0].upper() + text[1:]) for text in messages]


def ask_octave(octave: "Octave", exercise: str, played: Sequence[Played]) -> dict[str, Any]:
    """Run the exercise's Octave drivers on the inputs that our parts used."""
    inputs = octave_inputs(played)
    return octave.call(exercise, f"{exercise}_lesson", inputs) | octave.call(
        exercise, f"{exercise}_experiments", inputs
    )


def octave_inputs(played: Sequence[Played]) -> dict[str, Any]:
    inputs: dict[str, Any] = {}
    for _, run, _ in played:
        inputs |= {name: dataset.arrays for name, dataset in run.datasets.items()} | run.shared
    return inputs


def recordable(items: Sequence[Item]) -> list[Value]:
    return [item for item in items if isinstance(item, Value) and item.key and not item.live_only]


def check(item: Value, expected: Mapping[str, Any], course: bool) -> Checked:
    value = np.squeeze(np.asarray(item.value, dtype=float))
    verdicts, octave = [], None
    if item.key and expected and (item.key in expected or not item.live_only):
        octave = np.squeeze(np.asarray(expected[item.key], dtype=float))
        if np.isfinite(octave).all():
            verdicts.append(agrees(value, octave, item.tolerance))
        else:  # a descent on the user's own data diverged there, so only that can be compared
            verdicts.append(not np.abs(value).max() < 1e100)
    if item.bounds and course:
        low, high = item.bounds
        item = replace(item, name=f"{item.name} (should be {low:g} to {high:g})")
        verdicts.append(bool(low <= value <= high))
    handout = np.asarray(item.handout, dtype=float) if course and item.handout is not None else None
    return Checked(
        item, value, octave, handout, all(verdicts) if verdicts else None, item.why * course
    )


def _whose(run: Run) -> Note:
    names = list(dict.fromkeys(run.used))
    groups = {
        "Yours": [name for name in names if name in run.mine],
        "Ours, as yours is not written yet": [name for name in names if name not in run.mine],
    }
    return Note(
        " ".join(f"{whose}: {', '.join(group)}." for whose, group in groups.items() if group)
    )
