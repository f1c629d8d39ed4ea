"""From a file to named columns of text."""

import re
from collections.abc import Collection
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
from common.table.cells import Cells, any_of, empty_rows, ends_with_totals
from common.table.layout import Layout, find_layout, rows_of, spaces_to_tabs
from common.table.numbers import is_number

MOST_BYTES = 10**9
MOST_ROWS = 5_000_000
MOST_COLUMNS = 2000
MOST_CELLS = 200_000_000


class TextTable(Cells):
    """A file's cells. Errors name the file and the line."""

    def __init__(self, path: Path, categories: Collection[str] = ()) -> None:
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
        header = self.layout.header or [""] * len(columns)
        has_totals = ends_with_totals(columns, categories)
        super().__init__(str(path), header, columns, self.layout.separator, has_totals)
        self.title_lines = self.layout.title_lines

    def place(self, row: int) -> str:
        text, separator = _body(_read_text(self.path), self.layout)
        lines = (
            line for line, cells in rows_of(text, separator) if len(cells) == self.layout.width
        )
        line = next(islice(lines, row, None), row + 1) + self.layout.first_line - 1
        return f"line {line}"

    def originals(self, rows: list[int], j: int) -> list[Any]:
        numbers = self.numbers(j)
        if numbers is None:
            return self.columns[j].take(rows).to_pylist()
        return [int(x) if x.is_integer() else x for x in numbers[rows].tolist()]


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
    empty = empty_rows(columns)
    return [cells.filter(pc.invert(empty)) for cells in columns] if any_of(empty) else columns
