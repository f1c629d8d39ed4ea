"""A column as the model knows it: numbers, or a category and its values."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from common.arrays import Array, Labels
from common.errors import InputError
from common.table.cells import Cells, Numbers
from common.table.columns import distinct
from common.table.words import fold, is_missing
from mlclass.fitting.phrases import listed, option

MOST_SPELLINGS = 5000  # rarer ones than these could never get a weight


@dataclass(frozen=True)
class Column:
    position: int
    name: str
    levels: list[str] | None = None  # a category's values, of which "" is the empty cell
    mark: str | None = None  # the decimal mark of numbers
    unit: str = ""
    largest: float = 0  # of the numbers' sizes

    def read(self, table: Cells, j: int) -> tuple[Array, list[str]]:
        """Column j of another table, and notes on its odd cells.

        A category's cells become positions in `levels`. NaN is for a gap, or an unknown value.
        """
        if self.levels is None:
            return self._read_numbers(table, j)
        exact = {level: k for k, level in enumerate(self.levels)}
        place = {fold(level): k for level, k in exact.items()}
        # The other table may spell its gaps another way: pandas reads NA, and writes nothing.
        gap = next((k for k, level in enumerate(self.levels) if is_missing(level)), np.nan)
        cells, index = distinct(table.columns[j])
        codes = [
            exact.get(cell, place.get(fold(cell), gap if is_missing(cell) else np.nan))
            for cell in cells.to_pylist()
        ]
        return np.array(codes, float)[index], []

    def _read_numbers(self, table: Cells, j: int) -> tuple[Array, list[str]]:
        numbers = table.numbers(j, self.mark)
        values = numbers.values
        notes = odd_cells(table, j, numbers)
        if self.unit and numbers.unit and fold(self.unit) != fold(numbers.unit):
            raise InputError(
                f"{table.source} gives {self.name} in {numbers.unit}, but the model learned it in "
                f"{self.unit}. Convert it first"
            )
        # A workbook shows 30% but holds 0.3.
        if numbers.unit == "%" and not self.unit and self.largest <= 2:
            values = values / 100
            notes.append(f"In {self.name}, 30% is read as 0.3, to match your data.")
        in_workbook = table.places.word == "row" and not numbers.unit
        if self.unit == "%" and in_workbook and np.fmax.reduce(np.abs(values)) <= self.largest / 20:
            values = values * 100
            notes.append(f"In {self.name}, 0.3 is read as 30%, to match your data.")
        return values, notes


@dataclass(frozen=True)
class Category:
    """What a column holds, when its cells are taken as words."""

    levels: list[str]  # in alphabetical order, each in its commonest spelling
    counts: Labels
    codes: Array  # each row's position in `levels`, or NaN for a very rare value
    merged: list[tuple[str, str]]  # another spelling, and the level that it is read as


def as_category(table: Cells, j: int, exact: bool = False) -> Category:
    """Spellings that look alike are one value, unless they are to be `exact`."""
    cells, index = distinct(table.columns[j])
    counts = np.bincount(index)
    commonest = np.argsort(-counts, kind="stable")[:MOST_SPELLINGS]
    words = cells.take(commonest).to_pylist()
    keys = [(fold(word), word if exact else "") for word in words]
    spelling: dict[tuple[str, str], str] = {}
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
            if word != spelling[key]
        ],
    )


def odd_cells(table: Cells, j: int, numbers: Numbers, fate: str = "read as a gap") -> list[str]:
    """Notes that name the cells of a column of numbers that are not like the rest."""

    def cells(rows: Sequence[int] | Labels) -> str:
        return listed((f"{table.cell(i, j)[:30]!r} ({table.places[i]})" for i in rows), len(rows))

    notes = []
    if len(numbers.words):
        notes.append(f"Not a number in {table.names[j]}, so {fate}: {cells(numbers.words)}.")
        if len(numbers.words) >= 10:
            notes[0] += ' If a word stands for a number, as "free" does for 0, write the number.'
    if len(numbers.other_mark):
        mark = "comma" if numbers.mark == "." else "point"
        notes.append(
            f"Read with a decimal {mark}, unlike the rest of {table.names[j]}: "
            f"{cells(numbers.other_mark)}."
        )
    return notes


def merged_spellings(column: Column, category: Category) -> list[str]:
    pairs = [f"{word[:30]!r} as {level[:30]!r}" for word, level in category.merged]
    if not pairs:
        return []
    remedy = option("--keep", column.name, column.position)
    return [
        f"Read as one value of {column.name}, as they look alike: {listed(pairs)}. "
        f"If they differ, add {remedy}."
    ]
