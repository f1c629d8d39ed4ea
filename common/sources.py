"""The data sets that the exercises declare, each in its own data/mlclass-data.toml."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# The file has our name in it, as an installed copy lies among unrelated packages.
DECLARATIONS = "*/data/mlclass-data.toml"

# The forms of a data set's files. Any other, such as "text", is read as one plain text.
NUMBERS = "numbers"  # arrays, or a table
LIST = "list"  # numbered lines, as of words


@dataclass(frozen=True)
class Source:
    exercise: str  # the one that declares it
    files: tuple[str, ...]  # the names that the course gives it
    form: str
    # A size is a number, or a name such as "m" for any size. Arrays that use one name must agree.
    shapes: Mapping[str, tuple[int | str, ...]]
    shares: tuple[str, ...]  # the names of sizes on which it must also agree with other data sets
    course: str  # the fingerprint of the course's values, or "" if it is not known
    labels: tuple[int, int] | None  # the lowest and the highest class
    labelled: tuple[str, ...]  # the arrays that hold those classes
    downloads: Mapping[str, str]  # a file's path in the course's repository → its SHA-256
    bundled: Path  # NAME.npz or NAME.txt, beside the declaration; or the file of its `stand_in`
    shrink: tuple[str, ...]  # arrays bundled as 28×28 images, which pack smaller than 20×20 floats


def declared_sources(root: Path) -> dict[str, Source]:
    """The data sets of all the packages in `root`, by name. No package is imported."""
    sources: dict[str, Source] = {}
    for path in sorted(root.glob(DECLARATIONS)):
        for name, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if name not in sources:  # a learner's copy of a folder sorts after the original
                sources[name] = _source(name, entries, path.parent, sources)
    return sources


def numbered_lines(entries: Sequence[str]) -> str:
    """The text of a file of the form LIST."""
    return "".join(f"{number}\t{entry}\n" for number, entry in enumerate(entries, 1))


def _source(
    name: str, entries: dict[str, Any], folder: Path, earlier: Mapping[str, Source]
) -> Source:
    form = entries.get("form", NUMBERS)
    own_file = folder / (name + (".npz" if form == NUMBERS else ".txt"))
    return Source(
        exercise=folder.parent.name,
        files=tuple(entries["files"]),
        form=form,
        shapes={array: tuple(shape) for array, shape in entries["shapes"].items()},
        shares=tuple(entries.get("shares", [])),
        course=entries.get("course", ""),
        labels=tuple(entries["labels"]) if "labels" in entries else None,
        labelled=tuple(entries.get("labelled", [])),
        downloads=entries.get("downloads", {}),
        bundled=earlier[entries["stand_in"]].bundled if "stand_in" in entries else own_file,
        shrink=tuple(entries.get("shrink", [])),
    )
