"""The data sets that the exercises declare, each in its own data/mlclass-data.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# The file has our name in it, as an installed copy lies among unrelated packages.
DECLARATIONS = "*/data/mlclass-data.toml"


@dataclass(frozen=True)
class Source:
    files: tuple[str, ...]  # the names that the course gives it
    shapes: Mapping[str, tuple[int | None, ...]]  # None, declared as "m", stands for any size
    course: str  # the fingerprint of the course's values
    labels: tuple[int, int] | None  # the lowest and the highest class
    labelled: tuple[str, ...]  # the arrays that hold those classes
    downloads: Mapping[str, str]  # a file's path in the course's repository → its SHA-256
    bundled: Path  # NAME.npz, beside the declaration
    shrink: tuple[str, ...]  # arrays bundled as 28×28 images, which pack smaller than 20×20 floats


def declared_sources(root: Path) -> dict[str, Source]:
    """The data sets of all the packages in `root`, by name. No package is imported."""
    sources: dict[str, Source] = {}
    for path in sorted(root.glob(DECLARATIONS)):
        for name, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if name not in sources:  # a learner's copy of a folder sorts after the original
                sources[name] = _source(entries, path.with_name(f"{name}.npz"))
    return sources


def _source(entries: dict[str, Any], bundled: Path) -> Source:
    shapes = {
        array: tuple(None if size == "m" else size for size in shape)
        for array, shape in entries["shapes"].items()
    }
    return Source(
        files=tuple(entries["files"]),
        shapes=shapes,
        course=entries["course"],
        labels=tuple(entries["labels"]) if "labels" in entries else None,
        labelled=tuple(entries.get("labelled", [])),
        downloads=entries.get("downloads", {}),
        bundled=bundled,
        shrink=tuple(entries.get("shrink", [])),
    )
