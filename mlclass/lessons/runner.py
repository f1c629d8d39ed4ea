"""Run a lesson, and check its values."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from common.data import load
from common.errors import InputError
from common.lesson import Part
from mlclass.exercises import checks, folder, lesson
from mlclass.lessons import recordings
from mlclass.lessons.checking import Checker
from mlclass.lessons.part_run import PartRun, octave_inputs
from mlclass.lessons.results import LessonResult, Variation

if TYPE_CHECKING:
    from mlclass.lessons.mine import Mine
    from mlclass.lessons.reference import Reference

NOT_RECORDED = (
    "Octave's results are recorded for the usual data and settings only, so some values have no "
    "mark. 'mlclass verify --data PATH' checks other data against a live Octave."
)


def run_lesson(
    exercise: str,
    *,
    part: str | None = None,
    data: Path | None = None,
    settings: Mapping[str, Any] | None = None,
    mine: "Mine | None" = None,
    octave: "Reference | None" = None,
    progress: Callable[[str], None] = lambda text: None,
) -> LessonResult:
    """Compare with a live `octave` if there is one, and otherwise with the recordings."""
    whole = lesson(exercise)
    settings = dict(settings or {})
    find = cache(partial(load, place=data))
    parts = [each for each in whole.parts if part in (None, each.name)]
    if mine and not part:  # the lectures' experiments use none of the learner's functions
        parts = [each for each in parts if not each.lecture]

    runs = []
    for each in parts:
        progress(f"{exercise}: {each.title}")
        run = PartRun(each, find)
        with _blaming_own_data(run):
            runs.append(mine.run(run, settings) if mine else run.run(whole.functions, settings))
    recorded = recordings.read(exercise)
    if octave:
        progress(f"{exercise}: running Octave")
        live = ask_octave(octave, exercise, runs)

    results = []
    unrecorded = False
    for run in runs:
        changed = _changed_settings(run.part, settings)
        expected = live if octave else recorded["results"].get(recordings.label(run), {})
        checker = checker_for(exercise, run, settings, expected)
        result = mine.result(run, checker, settings) if mine else checker.result(run)
        if any(each.is_own for each in run.datasets.values()):
            changed.append("your own data")
        results.append(replace(result, departures=[*changed, *result.departures]))
        unrecorded |= not checker.octave and bool(recordings.keys(exercise, run))

    variation = Variation(part, settings, mine is not None)
    notes = [variation.description, *(mine.notes if mine else [NOT_RECORDED] if unrecorded else [])]
    return LessonResult(
        exercise,
        whole.title,
        results,
        chapter=folder(exercise) / "README.md",
        datasets=[*{name: each for run in runs for name, each in run.datasets.items()}.values()],
        notes=[note for note in notes if note],
        octave_version=octave.version if octave else recorded["octave"],
        variation=variation,
    )


@contextmanager
def _blaming_own_data(run: PartRun) -> Iterator[None]:
    """A file can have the right shape, and still be of no use: it may have only one class, say."""
    try:
        yield
    except ValueError as error:
        own = [each for each in run.datasets.values() if each.is_own]
        if not own:
            raise
        files = " and ".join(str(each.path) for each in own)
        raise InputError(f"the part {run.part.name} cannot use {files}: {error}") from error


def checker_for(
    exercise: str, run: PartRun, settings: Mapping[str, Any], octave: Mapping[str, Any]
) -> Checker:
    """`octave` holds Octave's results for this run's data, with the usual settings."""
    as_set = not _changed_settings(run.part, settings)
    return Checker(
        table=checks(exercise).get(run.part.name, {}),
        octave=octave if as_set else {},
        as_in_the_course=as_set and all(each.is_course for each in run.datasets.values()),
    )


def _changed_settings(part: Part, settings: Mapping[str, Any]) -> list[str]:
    return [
        f"{name} = {settings[name]:.12g} in place of {usual:g}"
        for name, usual in part.settings.items()
        if settings.get(name, usual) != usual
    ]


def ask_octave(octave: "Reference", exercise: str, runs: Sequence[PartRun]) -> dict[str, Any]:
    """Run the exercise's Octave drivers on the inputs that our parts used."""
    inputs = octave_inputs(runs)
    assignment = octave.call(exercise, f"{exercise}_lesson", inputs)
    return assignment | octave.call(exercise, f"{exercise}_experiments", inputs)
