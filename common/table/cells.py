"""Named columns of cells, wherever they came from, and how they turn into numbers."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.arrays import Array, Labels
from common.errors import InputError
from common.table.numbers import OTHER_MARK, mark_of_money, matches, plain_numbers, tidy, to_floats
from common.table.options import Reading
from common.table.words import MISSING, fold

TOTALS = re.compile(r"(?i)((grand )?totals?|sum|summe|average|mean):?")
NO_ROWS = np.empty(0, np.intp)


@dataclass(frozen=True)
class Places:
    """Where the user can find each row."""

    word: str  # line, row or index
    labels: Any  # an array, or a data frame's index

    def __getitem__(self, row: int) -> str:
        return f"{self.word} {self.labels[row]}"

    def take(self, rows: Labels) -> "Places":
        return Places(self.word, self.labels[rows])


class Numbers(NamedTuple):
    values: Array  # NaN where there is no number
    mark: str | None  # the decimal mark, unless nothing showed it
    words: Labels = NO_ROWS  # the rows that hold neither a number nor a gap
    other_mark: Labels = NO_ROWS  # those whose number has the other decimal mark


class Cells(ABC):
    """A table's cells. A column is text without surrounding spaces, or else numbers already."""

    title_lines = 0  # above the header

    def __init__(
        self,
        source: str,
        header: list[str],
        columns: list[pa.ChunkedArray],
        places: Places,
        reading: Reading,
        separator: str = ",",
        may_have_totals: bool = True,
    ) -> None:
        self.source = source  # what messages call the table
        self.places = places
        self.reading = reading
        self.separator = separator
        self.notes = []
        if may_have_totals and _ends_with_totals(columns, reading.categories):
            columns = [cells[:-1] for cells in columns]
            self.notes.append("The last row holds totals, and is left out.")
        self.kept = [
            j for j, cells in enumerate(columns) if header[j] or not pc.all(_blank(cells)).as_py()
        ]
        self.columns = [columns[j] for j in self.kept]
        self.header = [" ".join(header[j].split()) for j in self.kept]
        self.names = []
        seen: Counter[str] = Counter()
        for j, name in enumerate(self.header, 1):
            seen[name] += 1
            repeat = f" ({seen[name]})" if seen[name] > 1 else ""
            self.names.append(name + repeat if name else f"column {j}")

    @abstractmethod
    def originals(self, rows: list[int], j: int) -> list[Any]:
        """Some cells of column j, as the Python values that the user would take them for."""

    def __len__(self) -> int:
        return len(self.columns[0])

    def text(self, j: int) -> pa.ChunkedArray:
        return _as_text(self.columns[j])

    def cell(self, row: int, j: int) -> str:
        return _as_text(self.columns[j][row : row + 1])[0].as_py()

    def distinct(self, j: int) -> tuple[pa.Array, Labels]:
        """The different cells of column j, and which of them each row holds."""
        cells = self.text(j).combine_chunks().dictionary_encode()
        return cells.dictionary, cells.indices.to_numpy()

    def numbers(self, j: int, usual_mark: str | None = None) -> Numbers:
        """Column j as numbers. `usual_mark` is the decimal mark of an earlier column like it."""
        usual_mark = usual_mark or self.reading.decimal
        values = plain_numbers(self.columns[j])
        if values is not None:
            if not pa.types.is_string(self.columns[j].type):
                return Numbers(values, None)
            if (usual_mark or self._hinted_mark) != ",":
                has_points = (values[:1000] % 1 > 0).any()
                return Numbers(values, "." if has_points else self._shown_mark)

        cells, index = self.distinct(j)  # there are often far fewer of these than rows
        gap = pc.is_in(pc.ascii_lower(cells), pa.array(MISSING)).to_numpy(zero_copy_only=False)
        cells = tidy(cells, sample=self.text(j)[:200].to_pylist())
        read = {mark: to_floats(cells, mark)[index] for mark in OTHER_MARK}
        counts = {mark: np.isfinite(read[mark]).sum() for mark in OTHER_MARK}
        if (too_large := np.isinf(read["."]) | np.isinf(read[","])).any():
            raise self.error(int(too_large.argmax()), j, "is too large")
        both_ways = np.flatnonzero(np.abs(read["."] - read[","]) > 0)  # as 1,234 and 1.234 are
        mark: str | None = max(counts, key=counts.__getitem__)
        if counts["."] == counts[","]:
            mark = usual_mark or self._shown_mark
            if not mark and len(both_ways) and 2 * counts["."] >= (~gap[index]).sum():
                mark = self._settle_mark(both_ways[0], j)
        usual, other = read[mark or "."], read[OTHER_MARK[mark or "."]]
        values = np.where(np.isnan(usual), other, usual)
        words = np.flatnonzero(np.isnan(values) & ~gap[index])
        return Numbers(values, mark, words, np.flatnonzero(np.isnan(usual) & ~np.isnan(other)))

    def error(self, row: int, j: int, problem: str) -> InputError:
        column = f"column {self.header[j]!r}" if self.header[j] else self.names[j]
        cell = self.cell(row, j)[:60]
        return InputError(f"{self.source}, {self.places[row]}, {column}: {cell!r} {problem}")

    @cached_property
    def _marks_seen(self) -> set[str]:
        """The decimal marks of numbers near the top that can be read in only one way."""
        seen = set()
        tops = [_as_text(column[:1000]) for column in self.columns]
        # All columns at once, as compiling the pattern takes longer than matching it.
        together = pa.chunked_array(
            [chunk for top in tops for chunk in top.chunks]
        ).combine_chunks()
        points, commas = (matches(together, mark).reshape(len(tops), -1) for mark in ".,")
        for cells, point, comma in zip(tops, points, commas, strict=True):
            if 2 * (point | comma).sum() > len(cells) and point.sum() != comma.sum():
                seen.add("." if point.sum() > comma.sum() else ",")
            elif point.any() and point.sum() == comma.sum():
                # Always three digits after the mark, or no mark at all: those are thousands.
                for written in ",." if self.separator == ";" else ",":
                    if 5 <= pc.sum(pc.match_substring(cells, written)).as_py() < point.sum():
                        seen.add(OTHER_MARK[written])
        return seen

    @property
    def _shown_mark(self) -> str | None:
        if self.reading.decimal or len(self._marks_seen) != 1:
            return self.reading.decimal
        return next(iter(self._marks_seen))

    @property
    def _hinted_mark(self) -> str:
        """A comma if 1.234 could mean 1234. Semicolons hint at a country that writes it so."""
        in_doubt = "," in self._marks_seen or (self.separator == ";" and not self._marks_seen)
        return "," if in_doubt else "."

    def _settle_mark(self, row: int, j: int) -> str:
        cell = self.cell(row, j)
        written = "," if "," in cell else "."
        if written == "," and self.separator == ";":
            return ","
        if mark := mark_of_money(cell):
            return mark
        if written == "." == self._hinted_mark:
            return "."
        problem = (
            "could have a decimal mark or a thousands mark. Tell fit which with "
            f'--decimal "{written}" or, for thousands, --decimal "{OTHER_MARK[written]}"; '
            "or save it with another number of decimals"
        )
        raise self.error(row, j, problem)


def filled_rows(columns: list[pa.ChunkedArray]) -> tuple[list[pa.ChunkedArray], Labels]:
    """The columns without the rows that are empty in all of them, and which rows are left."""
    empty = _blank(columns[0])
    for cells in columns[1:]:
        if not pc.any(empty).as_py():
            break
        empty = pc.and_(empty, _blank(cells))
    rows = np.flatnonzero(~empty.to_numpy(zero_copy_only=False))
    if len(rows) < len(empty):
        columns = [cells.filter(pc.invert(empty)) for cells in columns]
    return columns, rows


def _ends_with_totals(columns: list[pa.ChunkedArray], categories: Collection[str]) -> bool:
    """The last row starts with a word such as Total, and no such word in it occurs further up.

    `categories` are words that are known to be values: a grade can be "average".
    """
    last = [_as_text(cells[-1:])[0].as_py() for cells in columns]
    first_word = next(filter(None, last))
    if len(columns[0]) == 1 or not TOTALS.fullmatch(first_word) or fold(first_word) in categories:
        return False
    words = [
        (cells, word) for cells, word in zip(columns, last, strict=True) if TOTALS.fullmatch(word)
    ]
    return not any(pc.any(pc.equal(cells[:-1], word)).as_py() for cells, word in words)


def _as_text(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    return cells if pa.types.is_string(cells.type) else cells.cast(pa.string()).fill_null("")


def _blank(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.equal(cells, "") if pa.types.is_string(cells.type) else cells.is_null()
