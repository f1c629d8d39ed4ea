"""From a file to named columns of text."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from common.arrays import Array, Labels
from common.errors import InputError
from common.table.cells import Cells, Places, filled_rows
from common.table.layout import Layout, find_layout, rows_of, spaces_to_tabs
from common.table.limits import check_size
from common.table.numbers import is_number
from common.table.options import Reading
from common.table.text import read_text


class TextTable(Cells):
    """A file's cells. Errors name the file and the line."""

    def __init__(self, path: Path, reading: Reading | None = None) -> None:
        reading = reading or Reading()
        try:
            text, notes, from_workbook = read_text(path, reading)
            layout = find_layout(text, reading, "\t" if from_workbook else None)
            columns, lines = _split(text, layout)
            if not len(lines):
                raise InputError("it has no rows of data")
        except InputError as error:
            raise InputError(f"cannot read {path}: {error}") from None
        if from_workbook:
            reading = replace(reading, decimal=".")  # its numbers were never text
        places = Places("row" if from_workbook else "line", lines)
        header = layout.header or [""] * len(columns)
        super().__init__(str(path), header, columns, places, reading, layout.separator)
        self.title_lines = layout.title_lines
        if layout.units_line:
            notes.append(f"{places.word.title()} {layout.units_line} holds units, and is skipped.")
        self.notes[:0] = notes

    def originals(self, rows: list[int], j: int) -> list[Any]:
        numbers = self.numbers(j).values[rows]
        if np.isnan(numbers).any():
            return self.text(j).take(rows).to_pylist()
        return [int(x) if x.is_integer() else x for x in numbers.tolist()]


def read_numbers(path: Path) -> tuple[Array, list[str]]:
    """A table that must be all numbers, and notes on what was left out."""
    table = TextTable(path)
    # A spreadsheet or pandas may have added row numbers, under no name.
    first_is_unnamed = any(table.header) and not table.header[0]
    start = 1 if first_is_unnamed and is_number(table.cell(0, 0)) else 0
    columns = []
    for j in range(start, len(table.names)):
        numbers = table.numbers(j)
        if odd := [*numbers.words[:1], *numbers.other_mark[:1]]:
            raise table.error(min(odd), j, "is not a number like the others there")
        columns.append(numbers.values)
    matrix = np.array(columns).T
    complete = ~np.isnan(matrix).any(axis=1)
    notes = list(table.notes)
    if count := len(matrix) - complete.sum():
        notes.append(f"Rows left out for empty cells: {count}.")
    return matrix[complete], notes


def _body(text: str, layout: Layout) -> tuple[str, str]:
    """The text from the first row of data on, and its separator."""
    body = text.split("\n", layout.first_line - 1)[-1]
    separator = layout.separator
    if separator == " ":
        return spaces_to_tabs(body), "\t"
    if ' "' in body:  # a quote counts only at the very start of a cell
        body = re.sub(f'(?<={re.escape(separator)}) +"(?=[^"{separator}\n])', '"', body)
    return body, separator


def _split(text: str, layout: Layout) -> tuple[list[pa.ChunkedArray], Labels]:
    """The columns, and the line that each row starts on."""
    body, separator = _body(text, layout)
    if not body.endswith("\n"):
        body += "\n"
    line_count = body.count("\n")
    check_size(line_count, layout.width)
    names = [str(j) for j in range(layout.width)]

    def odd_row(row: Any) -> str:
        return "error" if row.text.strip(' \t"' + separator)[:1] not in ("", "#") else "skip"

    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(body.encode()),
            pyarrow.csv.ReadOptions(column_names=names, block_size=1 << 22),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                newlines_in_values='"' in body,
                ignore_empty_lines=False,  # so that rows and lines stay in step
                invalid_row_handler=odd_row,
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
    if "\n" in table.columns[-1][-1].as_py() and body.count('"') % 2:
        line = max(line for line, _ in rows_of(body, separator)) + layout.first_line - 1
        raise InputError(f"a quote on line {line} is never closed")

    padded = not body.isascii() or " " in body or (separator != "\t" and "\t" in body)
    columns = [pc.utf8_trim_whitespace(cells) if padded else cells for cells in table.columns]
    columns, rows = filled_rows(columns)
    if len(table) != line_count:  # there are comments, or cells of several lines
        starts = [line - 1 for line, cells in rows_of(body, separator) if len(cells) == len(names)]
        rows = np.resize(starts, len(rows))
    return columns, rows + layout.first_line
