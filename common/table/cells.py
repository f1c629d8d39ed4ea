"""Named columns of text, wherever they came from, and how they turn into numbers."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.arrays import Array
from common.errors import InputError
from common.table.numbers import MISSING, OTHER_MARK, matches, plain_numbers, tidy, to_floats

TOTALS = re.compile(r"(?i)((grand )?totals?|sum|summe|average|mean):?")


class Cells(ABC):
    """A table's cells, as text without surrounding spaces."""

    title_lines = 0  # above the header

    def __init__(
        self,
        source: str,
        header: list[str],
        columns: list[pa.ChunkedArray],
        separator: str,
        has_totals: bool,
    ) -> None:
        self.source = source  # what messages call the table
        self.separator = separator
        self.notes = []
        if has_totals:
            columns = [cells[:-1] for cells in columns]
            self.notes.append("The last row holds totals, and is left out.")
        self.kept = [
            j for j, cells in enumerate(columns) if header[j] or any_of(pc.not_equal(cells, ""))
        ]
        self.columns = [columns[j] for j in self.kept]
        self.header = [" ".join(header[j].split()) for j in self.kept]
        self.names = [name or f"column {j + 1}" for j, name in enumerate(self.header)]

    @abstractmethod
    def place(self, row: int) -> str:
        """Where the user can find this row, such as "line 7"."""

    @abstractmethod
    def originals(self, rows: list[int], j: int) -> list[Any]:
        """Some cells of column j, as the Python values that the user would take them for."""

    def __len__(self) -> int:
        return len(self.columns[0])

    def present(self, j: int) -> pa.ChunkedArray:
        """Column j, with null for a cell that is empty or says that it is missing."""
        cells = self.columns[j]
        missing = pc.is_in(pc.ascii_lower(cells), pa.array(MISSING))
        return pc.if_else(missing, None, cells) if any_of(missing) else cells

    def numbers(self, j: int, required: bool = False) -> Array | None:
        """Column j as numbers, with NaN where one is missing, or None if it is mostly text."""
        values = plain_numbers(self.columns[j])
        if values is not None and not self._points_in_doubt:
            return values
        cells = tidy(self.present(j))
        filled = cells.is_valid().to_numpy(zero_copy_only=False)
        fits = {mark: matches(cells, mark) for mark in OTHER_MARK}
        if not required and 2 * (fits["."] | fits[","]).sum() < max(filled.sum(), 1):
            return None
        mark = max(fits, key=lambda mark: fits[mark].sum())
        if (typos := filled & ~fits[mark]).any():
            raise self.error(int(typos.argmax()), j, "is not a number like the others there")
        values = to_floats(cells, mark)
        if np.array_equal(fits["."], fits[","]):  # 1,234 and 1.234 can be read both ways
            other = to_floats(cells, ",")
            if (differs := filled & (values != other)).any():
                values = other if self._settle_mark(int(differs.argmax()), j) == "," else values
        if np.isinf(values).any():
            raise self.error(int(np.isinf(values).argmax()), j, "is too large")
        return values

    def error(self, row: int, j: int, problem: str) -> InputError:
        column = f"column {self.header[j]!r}" if self.header[j] else self.names[j]
        cell = self.columns[j][row].as_py()[:60]
        return InputError(f"{self.source}, {self.place(row)}, {column}: {cell!r} {problem}")

    @cached_property
    def _marks_seen(self) -> set[str]:
        """The decimal marks of numbers near the top that can be read in only one way."""
        seen = set()
        for column in self.columns:
            cells = column[:1000]
            point, comma = matches(cells, "."), matches(cells, ",")
            if 2 * (point | comma).sum() > len(cells) and point.sum() != comma.sum():
                seen.add("." if point.sum() > comma.sum() else ",")
            elif point.any() and point.sum() == comma.sum():
                # Always three digits after the mark, or no mark at all: those are thousands.
                for written in ",." if self.separator == ";" else ",":
                    if 5 <= pc.sum(pc.match_substring(cells, written)).as_py() < point.sum():
                        seen.add(OTHER_MARK[written])
        return seen

    @property
    def _points_in_doubt(self) -> bool:
        """Whether 1.234 could mean 1234. Semicolons hint at a country that writes it so."""
        return "," in self._marks_seen or (self.separator == ";" and not self._marks_seen)

    def _settle_mark(self, row: int, j: int) -> str:
        written = "," if "," in self.columns[j][row].as_py() else "."
        if len(self._marks_seen) == 1:
            return next(iter(self._marks_seen))
        if written == "." and not self._points_in_doubt:
            return "."
        if written == "," and self.separator == ";":
            return ","
        problem = (
            f"could have a decimal mark or a thousands mark; save it without the {written!r}, "
            "or with another number of decimals"
        )
        raise self.error(row, j, problem)


def empty_rows(columns: list[pa.ChunkedArray]) -> pa.ChunkedArray:
    empty = pc.equal(columns[0], "")
    for cells in columns[1:]:
        if not any_of(empty):
            break
        empty = pc.and_(empty, pc.equal(cells, ""))
    return empty


def ends_with_totals(columns: list[pa.ChunkedArray], categories: Collection[str] = ()) -> bool:
    """The last row starts with a word such as Total, and no such word in it occurs further up.

    `categories` are words, in lower case, that are known to be values: a grade can be "average".
    """
    last = [cells[-1].as_py() for cells in columns]
    first_word = next(filter(None, last))
    if len(columns[0]) == 1 or not TOTALS.fullmatch(first_word) or first_word.lower() in categories:
        return False
    words = [
        (cells, word) for cells, word in zip(columns, last, strict=True) if TOTALS.fullmatch(word)
    ]
    return not any(any_of(pc.equal(cells[:-1], word)) for cells, word in words)


def any_of(flags: pa.ChunkedArray) -> bool:
    return bool(pc.any(flags).as_py())
