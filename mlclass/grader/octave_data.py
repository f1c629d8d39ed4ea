"""An exercise's data as the course's files, for trying functions at Octave's prompt."""

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from common import data
from common.errors import InputError
from common.files import write_new
from mlclass.exercises import catalogue
from mlclass.grader.starters import refuse_broken_link
from mlclass.learner.naming import exercise_in
from mlclass.lessons import recordings


def write_data(exercise: str, folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was written. It holds the values that the lessons use."""
    for file, name in _files(exercise).items():
        path = folder / file
        refuse_broken_link(path)
        yield path, not path.exists() and write_new(path, _content(data.load(name), path.suffix))


def first_try(exercise: str, folder: Path) -> list[str]:
    """Lines to type. The last says what to expect, if that is known for the folder's data."""
    tried = catalogue(exercise).first_try
    fingerprints = [_fingerprint(name, folder / file) for file, name in _files(exercise).items()]
    expected = recordings.look_up(exercise, tried.gives, fingerprints)
    *lines, last = tried.lines
    return [*lines, last if expected is None else f"{last}  % expect {np.ravel(expected)[0]:.5g}"]


def unlike_the_lessons(exercise: str, folder: Path) -> Iterator[str]:
    """The files that hold other values, as they do if the course's data was fetched after them."""
    for file, name in _files(exercise).items():
        if _fingerprint(name, folder / file) != data.load(name).fingerprint:
            yield file


def _fingerprint(name: str, path: Path) -> str:
    try:
        return data.read(name, path).fingerprint
    except InputError:  # the learner's own file, which we need not understand
        return ""


def _files(exercise: str) -> dict[str, str]:
    """The course names each file after its exercise. With each comes the name of its data set."""
    files = {file: name for name, source in data.SOURCES.items() for file in source.files}
    return {file: name for file, name in files.items() if exercise_in(file) == exercise}


def _content(dataset: data.Dataset, suffix: str) -> bytes:
    if suffix == ".txt":
        rows = np.column_stack([*dataset.arrays.values()]).tolist()
        return "".join(",".join(map(repr, row)) + "\n" for row in rows).encode()
    from scipy.io import savemat

    buffer = io.BytesIO()
    savemat(buffer, dataset.arrays, oned_as="column", do_compression=True)
    return buffer.getvalue()
