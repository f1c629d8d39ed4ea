"""Decide what each column of a table is: the target, a number, a category, or of no use."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.arrays import Array
from common.errors import InputError
from common.table.cells import Cells

MOST_LEVELS = 50
IDENTIFIER = re.compile(r"(?i:(^|[\W_])(id|uuid|guid)$|^id[\W_]|^unnamed)|[a-z]I[dD]$")
SERIAL = re.compile(r"(?i)(^|[\W_])(index|key|no|nr|number|row|serial|code|#)\.?$")
MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?"
DATE = (
    r"(?i)^([a-z]+,? )?(\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}|\d{4}[-/]\d\d$|\d\d?/\d{4}$|\d\d?:\d\d"
    rf"|\d\d?(st|nd|rd|th|\.)?[-/ ]?{MONTH}([-/, ]|\d|$)|{MONTH}[-/ ]\d|\d{{4}}[-/ ]{MONTH})"
)


@dataclass(frozen=True)
class Column:
    position: int
    name: str
    levels: list[str] | None = None  # a category's values, commonest first; None for numbers

    @property
    def width(self) -> int:
        """How many features it gives: a number is one, and a category one less than its values."""
        return 1 if self.levels is None else len(self.levels) - 1

    def read(self, table: Cells, j: int) -> Array:
        """Column j of a table, as numbers or as positions in `levels`. NaN is for a gap."""
        if self.levels is None:
            return table.numbers(j, required=True)  # type: ignore[return-value]
        cells = table.present(j).combine_chunks().dictionary_encode()
        place = {fold(level): k for k, level in enumerate(self.levels)}
        codes = [place.get(fold(word), np.nan) for word in cells.dictionary.to_pylist()]
        return np.array([*codes, np.nan])[cells.indices.fill_null(-1).to_numpy()]


def fold(word: str) -> str:
    """Yes, yes and YES are one value, and so are Living area and living_area."""
    return " ".join(word.casefold().replace("_", " ").split())


def find_column(table: Cells, wanted: str, option: str) -> int:
    """By name in any letter case, or by position counting from 1."""
    for matches in (
        [j for j, name in enumerate(table.names) if name == wanted],
        [j for j, name in enumerate(table.names) if fold(name) == fold(wanted)],
    ):
        if len(matches) > 1:
            raise InputError(
                f"{table.source} has {len(matches)} columns named {wanted!r}; rename one"
            )
        if matches:
            return matches[0]
    for j in range(len(table.names)):
        if wanted.lstrip("0") == str(j + 1):
            return j
    names = ", ".join(table.names[:30])
    if len(table.names) > 30:
        names += ", …"
    raise InputError(
        f"{option} {wanted!r} is not a column of {table.source}; "
        f"give a position from 1 to {len(table.names)}, or one of: {names}"
    )


def levels_of(cells: pa.ChunkedArray, most: int) -> list[str] | None:
    """The different values, each in its commonest spelling, or None if there are too many."""
    counts = pc.value_counts(cells.drop_null())
    if len(counts) > 10 * most:
        return None
    spelling: dict[str, str] = {}
    totals: dict[str, int] = {}
    for entry in sorted(counts.to_pylist(), key=lambda entry: -entry["counts"]):
        key = fold(entry["values"])
        spelling.setdefault(key, entry["values"])
        totals[key] = totals.get(key, 0) + entry["counts"]
    ranked = sorted(totals, key=lambda key: (-totals[key], key))
    return [spelling[key] for key in ranked] if len(ranked) <= most else None


def describe(table: Cells, j: int, alone: bool) -> tuple[Column, Array] | str:
    """A usable feature with its values, or else the reason to leave the column out."""
    name = table.names[j]
    header = table.header[j]
    if IDENTIFIER.search(header):
        return "an identifier"
    values = table.numbers(j)
    if values is None:
        cells = table.present(j)
        filled = len(cells) - cells.null_count
        if 2 * filled < len(cells):
            return "mostly empty"
        if pc.mean(pc.match_substring_regex(cells.drop_null()[:1000], DATE)).as_py() > 0.5:
            return "dates or times"
        levels = levels_of(cells, min(MOST_LEVELS, max(2, filled // 3)))
        if levels is None:
            return "free text or an identifier"
        column = Column(j, name, levels)
        return (column, column.read(table, j)) if len(levels) > 1 else "always the same"

    if 2 * np.isnan(values).sum() > len(values):
        return "mostly empty"
    if np.nanmin(values) == np.nanmax(values):
        return "always the same"
    if _looks_like_dates(header, values):
        return "dates or times"
    unnamed = j == 0 and any(table.header) and not header
    if (unnamed or SERIAL.search(header)) and _all_different(values):
        return "an identifier"
    if j == 0 and not alone and values[0] in (0, 1) and (np.diff(values) == 1).all():
        return "row numbers"
    return Column(j, name), values


def _all_different(values: Array) -> bool:
    return bool((values == np.floor(values)).all()) and len(np.unique(values)) == len(values)


def _looks_like_dates(header: str, values: Array) -> bool:
    """As 20240131, or as a spreadsheet's count of days or a count of seconds."""
    named = re.search(r"(?i)(^|[\W_])(date|datum|timestamp)($|[\W_])", header)
    return bool(named and np.nanmin(values) > 10_000)


def indicators(columns: Sequence[Column], values: Sequence[Array]) -> tuple[Array, int]:
    """The features, numbers first, and how many are numbers.

    A category gets a column of 0 and 1 for each value but its commonest, which the bias covers.
    """
    pairs = list(zip(columns, values, strict=True))
    numbers = [v for column, v in pairs if column.levels is None]
    flags = [v == k for column, v in pairs for k in range(1, len(column.levels or []))]
    X = np.empty((len(values[0]), len(numbers + flags)))
    for start in range(0, len(X), 4096):  # turning columns into rows is quick in small pieces
        X[start : start + 4096] = np.array([v[start : start + 4096] for v in numbers + flags]).T
    return X, len(numbers)
