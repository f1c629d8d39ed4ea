"""Read one data file, and check that it has the shape that the lessons need."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from common.arrays import Array, as_array, as_vector, check_finite, check_labels
from common.digits import shrink
from common.errors import InputError
from common.sources import LIST, NUMBERS, Source

MOST_ROWS = 200_000  # the lessons draw every example
MOST_TEXT = 10**7  # bytes
MAT_HEADER = b"MATLAB 5.0"  # how the files of -v6 and -v7 begin
NUMBERED_LINE = re.compile(r'\s*"?(\d+)"?[\s,;]+(?:"(.*)"\s*|(\S.*))')  # a spreadsheet adds quotes


def contents(path: Path, source: Source) -> tuple[dict[str, Any], list[str]]:
    """The values by their names, and notes on how the file was read."""
    if source.form != NUMBERS:
        (name,) = source.shapes
        text = _read_text(path)
        return {name: _entries(text, path) if source.form == LIST else text}, []

    notes: list[str] = []
    if path.suffix == ".npz":
        with np.load(path) as archive:
            found = dict(archive)
        for images in source.shrink:
            found[images] = shrink(found[images])
    elif path.suffix.lower() == ".mat":
        found = _read_mat(path)
    else:
        found, notes = _read_table(path, source)
    with _blame_the_file(path):
        return _checked(found, source), notes


def named_sizes(values: Mapping[str, Any], source: Source) -> Iterator[tuple[str, str, int]]:
    """For each size that has a name: that name, the array's name, and the size."""
    for name, value in values.items():
        shape = value.shape if source.form == NUMBERS else [len(value)]
        for declared, size in zip(source.shapes[name], shape, strict=False):
            if isinstance(declared, str):
                yield declared, name, size


def _read_text(path: Path) -> str:
    from common.table.text import as_lines, best_match

    if path.stat().st_size > MOST_TEXT:
        raise InputError(f"{path} is larger than the limit of {MOST_TEXT // 10**6} MB")
    match = best_match(path.read_bytes())
    if match is None or "\0" in str(match):
        raise InputError(f"{path} is not text; save it as plain text, in UTF-8")
    return as_lines(str(match).encode())


def _entries(text: str, path: Path) -> tuple[str, ...]:
    entries: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        found = NUMBERED_LINE.fullmatch(line)
        if found and int(found[1]) == len(entries) + 1:
            entries.append(" ".join((found[3] or found[2].replace('""', '"')).split()))
        elif line.strip() and (found or entries):  # above the first entry, it is a heading
            raise InputError(
                f"{path}, line {number}: expected the number {len(entries) + 1}, and then its entry"
            )
    if not entries:
        raise InputError(f"{path} has no numbered lines; expected a number and an entry on each")
    return tuple(entries)


def _read_table(path: Path, source: Source) -> tuple[dict[str, Array], list[str]]:
    from common.table.reader import read_numbers

    table, notes = read_numbers(path)
    expected = int(source.shapes["X"][1]) + 1
    if table.shape[1] != expected:
        raise InputError(f"{path} has {table.shape[1]} columns; expected {expected}, with y last")
    return {"X": table[:, :-1], "y": table[:, -1]}, notes


def _read_mat(path: Path) -> dict[str, Array]:
    from scipy.io import loadmat

    with path.open("rb") as file:
        start = file.read(len(MAT_HEADER))
        file.seek(0)
        try:
            return loadmat(file)
        except Exception:  # a damaged file raises errors of many kinds
            # Octave has many formats, such as -text, -ascii, -zip and -hdf5.
            cause = "is in a format that SciPy cannot read"
            if MAT_HEADER.startswith(start):
                cause = "is cut short or damaged"
            raise InputError(f"{path} {cause}; save it again in Octave with 'save -v7'") from None


def _checked(found: dict[str, Array], source: Source) -> dict[str, Array]:
    arrays = {}
    for name, shape in source.shapes.items():
        if name not in found:
            raise InputError(f"it has no variable {name}; expected {', '.join(source.shapes)}")
        arrays[name] = _shaped(name, found[name], shape)

    first: dict[str, tuple[str, int]] = {}
    for declared, name, size in named_sizes(arrays, source):
        other, its_size = first.setdefault(declared, (name, size))
        if size != its_size:
            axis = "rows" if source.shapes[name][0] == declared else "columns"
            raise InputError(f"{name} and {other} have different numbers of {axis}")
    if source.labels:
        for name in source.labelled:
            check_labels(arrays[name].ravel(), *source.labels)
    return arrays


def _shaped(name: str, value: Any, shape: tuple[int | str, ...]) -> Array:
    value = value.toarray() if hasattr(value, "toarray") else value  # as Octave's sparse() saves it
    array = as_array(name, np.asarray(value, order="C"))  # small types are quicker to turn round
    if shape[1:] in ((), (1,)):  # a row will do as well as a column
        array = as_vector(name, array).reshape(-1, *shape[1:])
    fits = array.ndim == len(shape) and all(
        isinstance(declared, str) or declared == size
        for declared, size in zip(shape, array.shape, strict=True)
    )
    if not fits or not array.size:
        raise InputError(f"{name} has shape {array.shape}; expected {'×'.join(map(str, shape))}")
    if not 5 <= len(array) <= MOST_ROWS:
        raise InputError(f"{name} has {len(array)} rows; expected 5 to {MOST_ROWS:,}")
    check_finite(**{name: array})
    array = np.ascontiguousarray(array)
    array.flags.writeable = False  # several parts share it
    return array


@contextmanager
def _blame_the_file(path: Path) -> Iterator[None]:
    """The checks of common.arrays blame their caller, but here they are given a user's values."""
    try:
        yield
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
