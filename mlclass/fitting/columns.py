"""A column as the model knows it: numbers, or a category and its values."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from common.arrays import Array, Labels
from common.table.cells import Cells, Numbers
from common.table.words import fold, is_missing
from mlclass.fitting.phrases import listed

MOST_SPELLINGS = 5000  # rarer ones than these could never get a weight


@dataclass(frozen=True)
class Column:
    position: int
    name: str
    levels: list[str] | None = None  # a category's values, of which "" is the empty cell
    mark: str | None = None  # the decimal mark of numbers

    def read(self, table: Cells, j: int) -> tuple[Array, list[str]]:
        """Column j of another table, and notes on its odd cells.

        A category's cells become positions in `levels`. NaN is for a gap, or an unknown value.
        """
        if self.levels is None:
            numbers = table.numbers(j, self.mark)
            return numbers.values, odd_cells(table, j, numbers)
        place = {fold(level): k for k, level in enumerate(self.levels)}
        # The other table may spell its gaps another way: pandas reads NA, and writes nothing.
        gap = next((k for k, level in enumerate(self.levels) if is_missing(level)), np.nan)
        cells, index = table.distinct(j)
        codes = [
            place.get(fold(cell), gap if is_missing(cell) else np.nan) for cell in cells.to_pylist()
        ]
        return np.array(codes, float)[index], []


@dataclass(frozen=True)
class Category:
    """What a column holds, when its cells are taken as words."""

    levels: list[str]  # in alphabetical order, each in its commonest spelling
    counts: Labels
    codes: Array  # each row's position in `levels`, or NaN for a very rare value
    merged: list[tuple[str, str]]  # a spelling that differs by more than its case, and its level


def as_category(table: Cells, j: int) -> Category:
    cells, index = table.distinct(j)
    counts = np.bincount(index)
    commonest = np.argsort(-counts, kind="stable")[:MOST_SPELLINGS]
    words = cells.take(commonest).to_pylist()
    keys = [*map(fold, words)]
    spelling: dict[str, str] = {}
    for key, word in zip(keys, words, strict=True):
        spelling.setdefault(key, word)
    place = {key: k for k, key in enumerate(sorted(spelling))}
    codes = np.full(len(cells), np.nan)
    codes[commonest] = [place[key] for key in keys]
    return Category(
        levels=[spelling[key] for key in place],
        counts=np.bincount(codes[commonest].astype(int), counts[commonest]).astype(int),
        codes=codes[index],
        merged=[
            (word, spelling[key])
            for key, word in zip(keys, words, strict=True)
            if word.lower() != spelling[key].lower()
        ],
    )


def odd_cells(table: Cells, j: int, numbers: Numbers, fate: str = "read as a gap") -> list[str]:
    """Notes that name the cells of a column of numbers that are not like the rest."""

    def cells(rows: Sequence[int] | Labels) -> str:
        return listed((f"{table.cell(i, j)[:30]!r} ({table.places[i]})" for i in rows), len(rows))

    notes = []
    if len(numbers.words):
        notes.append(f"Not a number in {table.names[j]}, so {fate}: {cells(numbers.words)}.")
    if len(numbers.other_mark):
        mark = "comma" if numbers.mark == "." else "point"
        notes.append(
            f"Read with a decimal {mark}, unlike the rest of {table.names[j]}: "
            f"{cells(numbers.other_mark)}."
        )
    return notes


def merged_spellings(name: str, category: Category) -> list[str]:
    pairs = [f"{word[:30]!r} as {level[:30]!r}" for word, level in category.merged]
    return [f"Read as one value of {name}, as they look alike: {listed(pairs)}."] if pairs else []
