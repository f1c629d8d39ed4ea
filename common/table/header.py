"""Which of a file's first rows holds the columns' names, and where the data begin."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from common.errors import InputError
from common.table.numbers import CURRENCY_CODES, CURRENCY_SIGNS, is_number
from common.table.options import Reading
from common.table.words import fold, is_missing

UNIT = re.compile(
    rf"[\[(].*[\])]|\S{{0,6}}[/%°²³^µ{CURRENCY_SIGNS}]\S{{0,6}}|in .+|{CURRENCY_CODES}"
    r"|(?i:[kcmnq]?(m|g|l|s|w|v|j|pa|hz|wh|cal)[23]?|[hcfkt-]|bar|mph|mpg|hp|rpm|ppm|bpm|mmhg|deg.*"
    r"|sq.*|f(ee)?t|in(ch(es)?)?|(year|yr|month|week|day|hour|hr|min|minute|sec|second|met(er|re)"
    r"|mile|gram|lb|pound|dollar|euro|point|count|unit|percent)s?)"
)


class Row(NamedTuple):
    line: int  # that it starts on
    cells: list[str]

    @property
    def is_comment(self) -> bool:
        return self.cells[0].startswith(("# ", "% "))


class Top:
    """The first rows of a file, and what the later of them show about each column."""

    def __init__(self, rows: list[Row], width: int, separator: str) -> None:
        self.rows = rows
        self.width = width
        self.separator = separator
        full = [row.cells for row in rows if len(row.cells) == width]
        self.body = full[len(full) // 2 :]
        self.counts = [Counter(column) for column in zip(*full, strict=True)]
        self.numeric = []
        self.categorical = []  # words that keep recurring
        for j, column in enumerate(zip(*self.body, strict=True)):
            filled = [cell for cell in column if not is_missing(cell)]
            if 2 * sum(map(is_number, filled)) >= max(1, len(filled)):
                self.numeric.append(j)
            elif filled and sum(self.counts[j][cell] > 1 for cell in filled) > 0.9 * len(filled):
                self.categorical.append(j)

    def find(self, reading: Reading) -> tuple[int | None, int]:
        """Among the rows, the one that may hold the names, and the first of the data."""
        known = [i for i, row in enumerate(self.rows[:20]) if _has_names(row, reading)]
        first = known[0] if known else self._first_full_row()
        words = [
            cell for cell in self.rows[first].cells if not (is_missing(cell) or is_number(cell))
        ]
        if known or reading.header is not None or any(fold(w) in reading.categories for w in words):
            if not known and not reading.header:
                return None, first
            # Rows to predict for may be full of words, so there only known units are skipped.
            has_units = self._is_units(first + 1, known_only=bool(known))
            return first, first + 2 if has_units else first + 1
        start = next((i for i in range(len(self.rows)) if self._is_data(i)), len(self.rows))
        if start >= 2 and self._names_above_units(start - 2):
            return start - 2, start
        return start - 1 if start else None, start

    def names(self, i: int, first: list[str]) -> list[str] | None:
        """Row i as a name for each cell of the `first` row of data. None for a title or comment."""
        line, cells = self.rows[i]
        lone_mark = cells[0] == "#" and len(cells) > len(first)
        comment = self.rows[i].is_comment or lone_mark
        if lone_mark:
            cells = cells[1:]
        elif re.match("# (?!of )", cells[0]) and len(self.numeric) == self.width:
            cells = [cells[0][1:].strip(), *cells[1:]]  # as NumPy's savetxt marks its header
        filled = max(j + 1 for j, cell in enumerate(first) if cell)
        if filled > 1 and not any(cells[1:]):
            return None
        while len(cells) > len(first) and not cells[-1]:
            cells = cells[:-1]
        if filled <= len(cells) <= len(first):
            return cells + [""] * (len(first) - len(cells))
        if comment:
            return None
        if len(cells) == len(first) - 1 and self._has_row_names():
            return ["", *cells]
        advice = {
            ",": "If the numbers have decimal commas, save the table with semicolons",
            " ": "Put quotes round names that hold spaces, or start a title with '# '",
        }
        remedy = advice.get(self.separator, "Give every column a name")
        if len(cells) > len(first) and self.separator != " ":
            remedy = "Remove the name of any column that has no cells"
        raise InputError(
            f"line {line} has {len(cells)} names, but the rows below have {len(first)} cells. "
            + remedy
        )

    def _has_row_names(self) -> bool:
        """R's write.table starts each row with its name, and gives that column none."""
        names = [row[0] for row in self.body]
        if self.separator == " " and 0 not in self.numeric:
            return False  # more likely, a cell holds a space
        if not all(map(str.isdecimal, names)):
            return 0 not in self.numeric and len(set(names)) == len(names) > 3
        return len(names) > 3 and all(int(a) + 1 == int(b) for a, b in pairwise(names))

    def _first_full_row(self) -> int:
        for i, (_, cells) in enumerate(self.rows):
            if len(cells) == self.width and 2 * sum(map(bool, cells)) > self.width:
                return i
        return 0

    def _is_data(self, i: int) -> bool:
        line, cells = self.rows[i]
        if self.rows[i].is_comment:
            return False
        if len(cells) != self.width:  # a damaged row of data, which the reader will report
            return min(self.width, len(cells)) > 1 and all(map(is_number, filter(None, cells)))
        above = self.rows[i - 1].cells if i else []
        after_header = len(above) == self.width and sum(map(bool, above)) >= max(2, self.width - 1)
        # A name does not recur among its column's values.
        recurring = sum(self.counts[j][cells[j]] > 1 for j in self.categorical if cells[j])
        strangers = sum(bool(cells[j]) for j in self.categorical) - recurring
        numbers = [j for j in self.numeric if is_number(cells[j])]
        words = sum(not is_missing(cells[j]) for j in self.numeric) - len(numbers)

        if after_header and self._is_units(i, known_only=True):
            return False
        if numbers:
            if not recurring and self._numbers_are_names(cells, numbers, strangers + words > 0):
                return False
            if len(numbers) < words and not after_header:
                return False
            in_doubt = strangers > 1 and not recurring
        elif self.numeric:
            return after_header and (not words or recurring > strangers)
        else:  # the table holds only text
            if sum(map(bool, cells)) < min(2, self.width):
                return False
            if after_header or (self.width == 1 and i) or i + 1 == len(self.rows):
                return True
            if 2 * recurring < strangers or not recurring:
                return False
            in_doubt = recurring <= strangers
        if in_doubt and not after_header:
            raise InputError(
                f"line {line} could be the columns' names or a row of data; "
                "tell fit which with --header or --no-header"
            )
        return True

    def _numbers_are_names(self, cells: list[str], numbers: list[int], has_words: bool) -> bool:
        """Such as years, or the 0, 1, 2, … that pandas gives to unnamed columns."""
        if not all(cells[j].isdecimal() for j in numbers):
            return False
        values = [int(cells[j]) for j in numbers]
        steps = {later - earlier for earlier, later in pairwise(values)}
        below = [row[j] for row in self.body for j in numbers if row is not cells and row[j]]
        if all(_is_year(cells[j]) for j in numbers):
            years_below = 2 * sum(map(_is_year, below)) >= len(below)
            return not years_below and (has_words or len(values) > 1) and 0 not in steps
        counts_up = len(steps) == 1 and min(steps) > 0
        if counts_up and values[:2] == [0, 1] and len(values) >= self.width - 1:
            whole_first = any(row[numbers[0]].isdecimal() for row in self.body)
            return has_words or not cells[0] or not whole_first
        whole_below = 2 * sum(map(str.isdecimal, below)) >= len(below)
        return counts_up and len(values) > 2 and (has_words or not whole_below)

    def _is_units(self, i: int, known_only: bool = False) -> bool:
        """Whether row i has units, or else several words, where the rows below have numbers."""
        if i + 1 >= len(self.rows) or len(self.rows[i].cells) != self.width:
            return False
        cells = [self.rows[i].cells[j] for j in self.numeric]
        words = [cell for cell in cells if not is_missing(cell)]
        numbers = sum(map(is_number, words))  # such as the unit (1000 $)
        if len(words) > numbers and all(map(UNIT.fullmatch, words)):
            return True
        return len(words) > 1 and not numbers and not known_only

    def _names_above_units(self, i: int) -> bool:
        """Two rows of words stand above the data. The other way round is a title above names."""
        upper, lower = self.rows[i : i + 2]
        if not (
            self._is_units(i + 1) and self._can_be_names(upper) and lower.line == upper.line + 1
        ):
            return False
        units = sum(bool(UNIT.fullmatch(lower.cells[j])) for j in self.numeric)
        # A title seldom happens to have a piece for each of many columns.
        wide = self.width > 3 and self.separator != " " and all(upper.cells)
        return wide or 2 * units >= len(self.numeric) or not self._can_be_names(lower)

    def _can_be_names(self, row: Row) -> bool:
        return len(set(row.cells)) == len(row.cells) == self.width and all(row.cells[1:])


def _has_names(row: Row, reading: Reading) -> bool:
    """Whether most of its cells are known names, or it has most of those."""
    found = {fold(cell) for cell in row.cells if cell} & set(reading.names)
    if all(map(is_number, row.cells)) and len(found) < len(row.cells):
        return False
    return bool(found) and 2 * len(found) > min(len(row.cells), len(reading.names))


def _is_year(cell: str) -> bool:
    return bool(re.fullmatch(r"(18|19|20)\d\d", cell))
