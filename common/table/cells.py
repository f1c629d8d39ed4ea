"""Named columns of cells, wherever they came from, and how they turn into numbers."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.arrays import Array, Labels
from common.errors import InputError
from common.table.columns import as_text, count_filled, distinct
from common.table.footer import footer_length
from common.table.marks import Marks
from common.table.numbers import OTHER_MARK, plain_numbers, to_floats
from common.table.options import Reading
from common.table.units import tidy
from common.table.words import MISSING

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
    unit: str = ""  # such as %, $ or kg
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
        may_have_footer: bool = True,
    ) -> None:
        self.source = source  # what messages call the table
        self.places = places
        self.reading = reading
        self.notes = []
        rows = len(columns[0])
        if may_have_footer and (footer := footer_length(columns, reading.categories)):
            rows -= footer
            columns = [cells[:rows] for cells in columns]
            last = "row holds" if footer == 1 else f"{footer} rows hold"
            self.notes.append(f"The last {last} totals or a footnote, and no data.")
        # Without a name, a column that is all but empty holds only a remark beside the table.
        fewest = rows / 10 if any(header) else 0
        self.kept = [
            j for j, cells in enumerate(columns) if header[j] or count_filled(cells) > fewest
        ]
        self.columns = [columns[j] for j in self.kept]
        self.marks = Marks(self.columns, separator, reading.decimal)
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
        return as_text(self.columns[j])

    def cell(self, row: int, j: int) -> str:
        return as_text(self.columns[j][row : row + 1])[0].as_py()

    def numbers(self, j: int, usual_mark: str | None = None) -> Numbers:
        """Column j as numbers. `usual_mark` is the decimal mark of an earlier column like it."""
        usual_mark = usual_mark or self.reading.decimal
        values = plain_numbers(self.columns[j])
        if values is not None:
            if not pa.types.is_string(self.columns[j].type):
                return Numbers(values, None)
            if usual_mark == "." or not (usual_mark or self.marks.points_in_doubt):
                has_points = (values[:1000] % 1 > 0).any()
                return Numbers(values, "." if has_points else self.marks.shown)

        cells, index = distinct(self.columns[j])  # there are often far fewer of these than rows
        gap = pc.is_in(pc.ascii_lower(cells), pa.array(MISSING)).to_numpy(zero_copy_only=False)
        cells, unit = tidy(cells, sample=as_text(self.columns[j][:200]).to_pylist())
        read = {mark: to_floats(cells, mark)[index] for mark in OTHER_MARK}
        if (too_large := np.isinf(read["."]) | np.isinf(read[","])).any():
            raise self.error(int(too_large.argmax()), j, "is too large")
        mark = self._mark_of(j, read, usual_mark, filled=(~gap[index]).sum())
        usual, other = read[mark or "."], read[OTHER_MARK[mark or "."]]
        values = np.where(np.isnan(usual), other, usual)
        words = np.flatnonzero(np.isnan(values) & ~gap[index])
        other_mark = np.flatnonzero(np.isnan(usual) & ~np.isnan(other))
        return Numbers(values, mark, unit, words, other_mark)

    def error(self, row: int, j: int, problem: str) -> InputError:
        column = f"column {self.header[j]!r}" if self.header[j] else self.names[j]
        cell = self.cell(row, j)[:60]
        return InputError(f"{self.source}, {self.places[row]}, {column}: {cell!r} {problem}")

    def _mark_of(
        self, j: int, read: dict[str, Array], usual: str | None, filled: int
    ) -> str | None:
        """Column j's decimal mark, given how it reads with each."""
        points, commas = (np.isfinite(read[mark]).sum() for mark in ".,")
        if points != commas:
            return "." if points > commas else ","
        differences = np.nan_to_num(np.abs(read["."] - read[","]))  # as 1,234 and 1.234 have
        mark = usual or self.marks.shown
        if mark or not differences.any() or 2 * points < filled:
            return mark
        row = int(differences.argmax())
        if mark := self.marks.guess(self.cell(row, j)):
            return mark
        written = "," if "," in self.cell(row, j) else "."
        problem = (
            "could have a decimal mark or a thousands mark. Tell fit which with "
            f'--decimal "{written}" or, for thousands, --decimal "{OTHER_MARK[written]}"; '
            "or save it with another number of decimals"
        )
        raise self.error(row, j, problem)
