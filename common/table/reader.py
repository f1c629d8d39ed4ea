"""From a file to named columns of text, and from those to numbers."""

import re
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import charset_normalizer
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from common.arrays import Array
from common.errors import InputError
from common.table.layout import Layout, find_layout, rows_of, spaces_to_tabs
from common.table.numbers import (
    MISSING,
    OTHER_MARK,
    is_number,
    matches,
    plain_numbers,
    tidy,
    to_floats,
)

MOST_BYTES = 10**9
MOST_ROWS = 5_000_000
MOST_COLUMNS = 2000
MOST_CELLS = 200_000_000

TOTALS = re.compile(r"(?i)((grand )?totals?|sum|summe|average|mean):?")


class TextTable:
    """A file's cells, as text without surrounding spaces. Errors name the file and the line."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            text = _read_text(path)
            self.layout = find_layout(text)
            text, separator = _body(text, self.layout)
            columns = _split(text, separator, self.layout)
            if not len(columns[0]):
                raise InputError("it has no rows of data")
        except InputError as error:
            raise InputError(f"cannot read {path}: {error}") from None
        self.notes = []
        if _ends_with_totals(columns):
            columns = [cells[:-1] for cells in columns]
            self.notes.append("The last row holds totals, and is left out.")
        header = self.layout.header or [""] * len(columns)
        kept = [j for j, cells in enumerate(columns) if header[j] or _any(pc.not_equal(cells, ""))]
        self.columns = [columns[j] for j in kept]
        self.header = [" ".join(header[j].split()) for j in kept]
        self.names = [name or f"column {j + 1}" for j, name in enumerate(self.header)]

    def __len__(self) -> int:
        return len(self.columns[0])

    def present(self, j: int) -> pa.ChunkedArray:
        """Column j, with null for a cell that is empty or says that it is missing."""
        cells = self.columns[j]
        missing = pc.is_in(pc.ascii_lower(cells), pa.array(MISSING))
        return pc.if_else(missing, None, cells) if _any(missing) else cells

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
        text, separator = _body(_read_text(self.path), self.layout)
        lines = (
            line for line, cells in rows_of(text, separator) if len(cells) == self.layout.width
        )
        line = next(islice(lines, row, None), row + 1) + self.layout.first_line - 1
        column = f"column {self.header[j]!r}" if self.header[j] else self.names[j]
        cell = self.columns[j][row].as_py()[:60]
        return InputError(f"{self.path}, line {line}, {column}: {cell!r} {problem}")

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
                for written in ",." if self.layout.separator == ";" else ",":
                    if 5 <= pc.sum(pc.match_substring(cells, written)).as_py() < point.sum():
                        seen.add(OTHER_MARK[written])
        return seen

    @property
    def _points_in_doubt(self) -> bool:
        """Whether 1.234 could mean 1234. Semicolons hint at a country that writes it so."""
        return "," in self._marks_seen or (self.layout.separator == ";" and not self._marks_seen)

    def _settle_mark(self, row: int, j: int) -> str:
        written = "," if "," in self.columns[j][row].as_py() else "."
        if len(self._marks_seen) == 1:
            return next(iter(self._marks_seen))
        if written == "." and not self._points_in_doubt:
            return "."
        if written == "," and self.layout.separator == ";":
            return ","
        problem = (
            f"could have a decimal mark or a thousands mark; save it without the {written!r}, "
            "or with another number of decimals"
        )
        raise self.error(row, j, problem)


def read_numbers(path: Path) -> tuple[Array, list[str]]:
    """A table that must be all numbers, and notes on what was left out."""
    table = TextTable(path)
    # A spreadsheet or pandas may have added row numbers, under no name.
    first_is_unnamed = any(table.header) and not table.header[0]
    start = 1 if first_is_unnamed and is_number(table.columns[0][0].as_py()) else 0
    columns = [table.numbers(j, required=True) for j in range(start, len(table.names))]
    matrix = np.array(columns).T
    complete = ~np.isnan(matrix).any(axis=1)
    notes = list(table.notes)
    if count := len(matrix) - complete.sum():
        notes.append(f"Rows left out for empty cells: {count}.")
    return matrix[complete], notes


def _read_text(path: Path) -> str:
    if path.stat().st_size > MOST_BYTES:
        raise InputError(f"it is larger than the limit of {MOST_BYTES // 10**9} GB")
    content = path.read_bytes()
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("it is a workbook or an archive; use File > Save As, and choose CSV")
    if content.count(b"\n") > MOST_ROWS + 100:
        raise InputError(f"it has more than the limit of {MOST_ROWS:,} rows")
    match = charset_normalizer.from_bytes(
        content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10
    ).best()
    text = "\0" if match is None else str(match)
    if "\0" in text:
        raise InputError("it is not text; save the table as CSV")
    return re.sub("\r\n?", "\n", text) if "\r" in text else text


def _body(text: str, layout: Layout) -> tuple[str, str]:
    """The text from the first row of data on, and its separator."""
    body = text.split("\n", layout.first_line - 1)[-1]
    separator = layout.separator
    if separator == " ":
        return spaces_to_tabs(body), "\t"
    if '"' in body:  # a quote counts only at the very start of a cell
        body = re.sub(f'(?<={re.escape(separator)}) +"(?=[^"{separator}\n])', '"', body)
    return body, separator


def _split(body: str, separator: str, layout: Layout) -> list[pa.ChunkedArray]:
    if layout.width > MOST_COLUMNS:
        raise InputError(f"it has {layout.width} columns; the limit is {MOST_COLUMNS}")
    if len(body) > MOST_CELLS and layout.width * body.count("\n") > MOST_CELLS:
        raise InputError(f"it has more than the limit of {MOST_CELLS:,} cells")
    names = [str(j) for j in range(layout.width)]

    def odd_row(row: Any) -> str:
        return "error" if row.text.strip(' \t"' + separator)[:1] not in ("", "#") else "skip"

    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader((body if body.endswith("\n") else body + "\n").encode()),
            pyarrow.csv.ReadOptions(column_names=names, block_size=1 << 22),
            pyarrow.csv.ParseOptions(
                delimiter=separator, newlines_in_values='"' in body, invalid_row_handler=odd_row
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    except pa.ArrowInvalid as error:
        for line, cells in rows_of(body, separator):
            if len(cells) != layout.width and not cells[0].startswith("#"):
                count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
                raise InputError(
                    f"line {line + layout.first_line - 1} has {count}, "
                    f"but the other rows have {layout.width}"
                ) from None
        raise InputError(str(error)) from None
    if body.count('"') % 2 and "\n" in table.columns[-1][-1].as_py():
        line = max(line for line, _ in rows_of(body, separator)) + layout.first_line - 1
        raise InputError(f"a quote on line {line} is never closed")

    padded = not body.isascii() or " " in body or (separator != "\t" and "\t" in body)
    columns = [pc.utf8_trim_whitespace(cells) if padded else cells for cells in table.columns]
    empty = pc.equal(columns[0], "")
    if not _any(empty):
        return columns
    for cells in columns[1:]:
        empty = pc.and_(empty, pc.equal(cells, ""))
    return [cells.filter(pc.invert(empty)) for cells in columns]


def _ends_with_totals(columns: list[pa.ChunkedArray]) -> bool:
    """The last row starts with a word such as Total, and no such word in it occurs further up."""
    last = [cells[-1].as_py() for cells in columns]
    if len(columns[0]) == 1 or not TOTALS.fullmatch(next(filter(None, last))):
        return False
    words = [
        (cells, word) for cells, word in zip(columns, last, strict=True) if TOTALS.fullmatch(word)
    ]
    return not any(_any(pc.equal(cells[:-1], word)) for cells, word in words)


def _any(flags: pa.ChunkedArray) -> bool:
    return bool(pc.any(flags).as_py())
