"""Find the exercises' data files, and check that they have the shape the lessons need."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from common.arrays import Array, as_array, as_vector, check_finite, check_labels
from common.digits import shrink
from common.errors import InputError
from common.files import cache_folder
from common.sources import Source, declared_sources

SOURCES = declared_sources(Path(__file__).parent.parent)
MOST_ROWS = 200_000  # the lessons draw every example


@dataclass(frozen=True)
class Dataset:
    name: str
    arrays: dict[str, Array]
    path: Path
    fingerprint: str
    notes: list[str] = field(default_factory=list)

    @property
    def is_course(self) -> bool:
        return self.fingerprint == SOURCES[self.name].course

    @property
    def is_bundled(self) -> bool:
        return self.path == SOURCES[self.name].bundled

    @property
    def is_stand_in(self) -> bool:
        """By its values, as `start` also writes them under the course's file names."""
        if self.is_course or self.is_bundled:
            return not self.is_course
        return self.fingerprint == bundled(self.name).fingerprint

    @property
    def labelled(self) -> tuple[str, ...]:
        """The names of the arrays that hold class labels: whole numbers, kept as floats."""
        return SOURCES[self.name].labelled

    def copies(self) -> tuple[np.ndarray, ...]:
        """The arrays, for a learner to keep and change. Class labels are integers."""
        kinds = dict.fromkeys(self.arrays, float) | dict.fromkeys(self.labelled, int)
        return tuple(array.astype(kinds[name]) for name, array in self.arrays.items())

    @property
    def description(self) -> str:
        if self.is_bundled:
            origin = "the course's values, bundled" if self.is_course else "a bundled stand-in"
        elif self.is_stand_in:
            origin = f"the bundled stand-in, from {self.path}"
        else:
            whose = "the course's values" if self.is_course else "your own values"
            origin = f"{whose}, from {self.path}"
        return " ".join([f"{self.name}: {origin}.", *self.notes])


def load(name: str, place: os.PathLike[str] | str | None = None) -> Dataset:
    """Look under `place`, then under MLCLASS_DATA, then in the cache, then in the package."""
    _check_name(name)
    variable = os.environ.get("MLCLASS_DATA")
    if variable and not Path(variable).exists():
        raise InputError(f"MLCLASS_DATA is {variable}, which does not exist")
    for folder in filter(None, [place, variable, cache_folder() / "data"]):
        if found := find(name, Path(folder)):
            return found
    return bundled(name)


def check_place(place: os.PathLike[str] | str | None) -> None:
    """Refuse a path with no data in it, which would otherwise fall back to the bundled files."""
    if place and not any(data_files(Path(place))):
        names = ", ".join(file for source in SOURCES.values() for file in source.files)
        raise InputError(f"found no data file at {place}; it must have one of these names: {names}")


def data_set_name(name: str) -> str:
    """A data set's name, from that or from the name of one of its files, such as ex3data1.mat."""
    stem = Path(name).stem.lower()
    by_file = {Path(file).stem: each for each, source in SOURCES.items() for file in source.files}
    return by_file.get(stem, name)


def bundled(name: str) -> Dataset:
    """The copy that comes with the package, whatever other files the user has."""
    _check_name(name)
    return read(name, SOURCES[name].bundled)


def find(name: str, place: Path) -> Dataset | None:
    copies = [read(name, path) for found, path in data_files(place) if found == name]
    copies = [each for each in copies if not each.is_stand_in] or copies
    for other in copies[1:]:
        if other.fingerprint != copies[0].fingerprint:
            raise InputError(
                f"{copies[0].path} and {other.path} hold different values; "
                "name the file or the folder that you mean"
            )
    return copies[0] if copies else None


def data_files(place: Path) -> Iterator[tuple[str, Path]]:
    """Each file at or under `place` that has one of the course's names, with its data set."""
    names = {file: name for name, source in SOURCES.items() for file in source.files}
    for file, name in list(names.items()):
        if file.endswith(".txt"):  # a spreadsheet saves it under another ending
            names |= {file.replace(".txt", ending): name for ending in (".csv", ".tsv")}
    if place.is_file() and place.name.lower() in names:
        yield names[place.name.lower()], place
    for folder, subfolders, files in os.walk(place):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        yield from (
            (names[f.lower()], Path(folder, f)) for f in sorted(files) if f.lower() in names
        )


def read(name: str, path: Path) -> Dataset:
    notes: list[str] = []
    if path.suffix == ".npz":
        with np.load(path) as archive:
            found = dict(archive)
        for images in SOURCES[name].shrink:
            found[images] = shrink(found[images])
    elif path.suffix.lower() == ".mat":
        found = _read_mat(path)
    else:
        from common.table.reader import read_numbers

        table, notes = read_numbers(path)
        expected = (SOURCES[name].shapes["X"][1] or 0) + 1
        if table.shape[1] != expected:
            raise InputError(
                f"{path} has {table.shape[1]} columns; expected {expected}, with y last"
            )
        found = {"X": table[:, :-1], "y": table[:, -1]}
    try:
        arrays = _checked(found, SOURCES[name])
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return Dataset(name, arrays, path, fingerprint(arrays), notes)


def fingerprint(arrays: dict[str, Array]) -> str:
    """A name for the values, whatever file they came in."""
    digest = hashlib.sha256()
    for array in arrays.values():
        if array.size > 10**6:  # resized images differ in their last bits between computers
            array = np.round(array @ np.cos(np.arange(array.shape[1])), 4)
        digest.update(repr(array.shape).encode() + (array + 0.0).astype("<f8").tobytes())
    return digest.hexdigest()[:16]


def _check_name(name: str) -> None:
    if name not in SOURCES:
        raise InputError(f"name is {name!r}; expected one of {', '.join(SOURCES)}")


def _read_mat(path: Path) -> dict[str, Array]:
    from scipy.io import loadmat

    with path.open("rb") as file:
        start = file.read(10)
        file.seek(0)
        try:
            return loadmat(file)
        except Exception:  # a damaged file raises errors of many kinds
            unread = start.startswith((b"#", b"Octave", b"MATLAB 7.3", b"\x89HDF"))
            cause = "is in a format that SciPy cannot read" if unread else "is cut short or damaged"
            raise InputError(f"{path} {cause}; save it again in Octave with 'save -v7'") from None


def _checked(found: dict[str, Array], source: Source) -> dict[str, Array]:
    arrays: dict[str, Array] = {}
    for name, shape in source.shapes.items():
        if name not in found:
            raise InputError(f"it has no variable {name}; expected {', '.join(source.shapes)}")
        with _blame_the_file():
            array = as_array(name, found[name])
            if shape in ((None,), (None, 1)):  # a row will do as well as a column
                array = as_vector(name, array)
        if shape == (None, 1):
            array = array.reshape(-1, 1)
        if array.ndim != len(shape) or any(
            n not in (None, m) for n, m in zip(shape, array.shape, strict=True)
        ):
            expected = "×".join(str(n or "m") for n in shape)
            raise InputError(f"{name} has shape {array.shape}; expected {expected}")
        if name.startswith("y") and len(array) != len(arrays["X" + name[1:]]):
            raise InputError(f"{name} and X{name[1:]} have different numbers of rows")
        if not 5 <= len(array) <= MOST_ROWS:
            raise InputError(f"{name} has {len(array)} rows; expected 5 to {MOST_ROWS:,}")
        check_finite(**{name: array})
        arrays[name] = np.ascontiguousarray(array)
        arrays[name].flags.writeable = False  # several parts share it
    if source.labels:
        for name in source.labelled:
            with _blame_the_file():
                check_labels(arrays[name], *source.labels)
    return arrays


@contextmanager
def _blame_the_file() -> Iterator[None]:
    """The checks of common.arrays blame their caller, but here they are given a user's values."""
    try:
        yield
    except ValueError as error:
        raise InputError(str(error)) from None
