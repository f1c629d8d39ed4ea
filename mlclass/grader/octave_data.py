"""An exercise's data as the course's files, for trying functions at Octave's prompt."""

import io
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from common import data
from common.errors import InputError
from common.sources import LIST, NUMBERS, numbered_lines
from mlclass.exercises import catalogue
from mlclass.grader.starters import write_unless_there
from mlclass.learner.naming import exercise_in
from mlclass.lessons import recordings


def write_data(exercise: str, folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was written. It holds the values that the lessons use."""
    for file, name in _files(exercise).items():
        yield write_unless_there(folder / file, partial(_content, name, file))


def fingerprints_in(exercise: str, folder: Path) -> dict[str, str]:
    """Of the values in each file. It is "" for a learner's own that we cannot read."""
    fingerprints = dict.fromkeys(_files(exercise), "")
    for file, name in _files(exercise).items():
        with suppress(InputError):
            fingerprints[file] = data.read(name, folder / file).fingerprint
    return fingerprints


def unlike_the_lessons(exercise: str, fingerprints: Mapping[str, str]) -> Iterator[str]:
    """The files that hold other values, as they do if the course's data was fetched after them."""
    for file, name in _files(exercise).items():
        if fingerprints[file] != data.load(name).fingerprint:
            yield file


def first_try(exercise: str, fingerprints: Mapping[str, str]) -> list[str]:
    """Lines to type. The last says what to expect, if that is known for these files."""
    tried = catalogue(exercise).first_try
    expected = recordings.look_up(exercise, tried.gives, fingerprints.values())
    *lines, last = tried.lines
    return [*lines, last if expected is None else f"{last}  % expect {np.ravel(expected)[0]:.5g}"]


def _files(exercise: str) -> dict[str, str]:
    """With each comes the name of its data set. Two exercises may have their own copies of one.

    A set that only borrows another's stand-in is left out, as its name would mislead.
    """
    return {
        file: name
        for name, source in data.SOURCES.items()
        for file in source.files
        if (exercise_in(file) or source.exercise) == exercise and source.bundled.stem == name
    }


def _content(name: str, file: str) -> bytes:
    dataset = data.load(name)
    if (form := data.SOURCES[name].form) != NUMBERS:
        (value,) = dataset.arrays.values()
        return (numbered_lines(value) if form == LIST else value).encode()
    if file.endswith(".txt"):
        rows = np.column_stack([*dataset.arrays.values()]).tolist()
        return "".join(",".join(map(repr, row)) + "\n" for row in rows).encode()
    from scipy.io import savemat

    buffer = io.BytesIO()
    savemat(buffer, dataset.arrays, oned_as="column", do_compression=True)
    return buffer.getvalue()
