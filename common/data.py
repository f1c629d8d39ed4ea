"""Find the exercises' data files: the course's, a learner's own, or the bundled stand-ins."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from common.data_files import contents, named_sizes
from common.errors import InputError
from common.files import cache_folder
from common.sources import LIST, NUMBERS, declared_sources

SOURCES = declared_sources(Path(__file__).parent.parent)


@dataclass(frozen=True)
class Dataset:
    name: str
    arrays: dict[str, Any]  # or else one text, or one tuple of them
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
    def is_own(self) -> bool:
        return not (self.is_course or self.is_stand_in)

    @property
    def labelled(self) -> tuple[str, ...]:
        """The names of the arrays that hold class labels: whole numbers, kept as floats."""
        return SOURCES[self.name].labelled

    def copies(self) -> tuple[Any, ...]:
        """The arrays, for a learner to keep and change. Class labels are integers."""
        if (form := SOURCES[self.name].form) != NUMBERS:
            return tuple(list(each) if form == LIST else each for each in self.arrays.values())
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
    by_file = {Path(file).stem: each for file, each in _by_file_name().items()}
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
    names = _by_file_name()
    for file, name in list(names.items()):
        if file.endswith(".txt") and SOURCES[name].form == NUMBERS:  # or as a spreadsheet saves it
            names |= {file.replace(".txt", ending): name for ending in (".csv", ".tsv")}
    if place.is_file() and place.name.lower() in names:
        yield names[place.name.lower()], place
    for folder, subfolders, files in os.walk(place):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        yield from (
            (names[f.lower()], Path(folder, f)) for f in sorted(files) if f.lower() in names
        )


def read(name: str, path: Path) -> Dataset:
    arrays, notes = contents(path, SOURCES[name])
    return Dataset(name, arrays, path, fingerprint(arrays), notes)


def check_together(datasets: Iterable[Dataset]) -> None:
    """Ratings and titles, say, are of no use together unless they are for the same films."""
    first: dict[str, tuple[Dataset, int]] = {}
    for dataset in datasets:
        source = SOURCES[dataset.name]
        for declared, _, size in named_sizes(dataset.arrays, source):
            if declared in source.shares:
                other, its_size = first.setdefault(declared, (dataset, size))
                if size != its_size:
                    raise InputError(
                        f"{other.name} has {its_size} {declared} but {dataset.name} has {size}; "
                        f"supply both files, or neither. {other.description} {dataset.description}"
                    )


def fingerprint(arrays: dict[str, Any]) -> str:
    """A name for the values, whatever file they came in."""
    digest = hashlib.sha256()
    for array in arrays.values():
        if not isinstance(array, np.ndarray):  # a text, or a list of them
            digest.update(" ".join(array.split() if isinstance(array, str) else array).encode())
            continue
        if array.size > 10**6:  # resized images differ in their last bits between computers
            array = np.round(array.reshape(len(array), -1) @ np.cos(np.arange(array[0].size)), 4)
        digest.update(repr(array.shape).encode() + (array + 0.0).astype("<f8").tobytes())
    return digest.hexdigest()[:16]


def _by_file_name() -> dict[str, str]:
    return {file.lower(): name for name, source in SOURCES.items() for file in source.files}


def _check_name(name: str) -> None:
    if name not in SOURCES:
        raise InputError(f"name is {name!r}; expected one of {', '.join(SOURCES)}")
