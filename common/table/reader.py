"""From a file to named columns of text."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from common.arrays import Array
from common.errors import InputError
from common.table.cells import Cells, Places
from common.table.layout import find_layout
from common.table.numbers import is_number
from common.table.options import Reading
from common.table.splitting import split_cells
from common.table.text import read_text


class TextTable(Cells):
    """A file's cells. Errors name the file and the line."""

    def __init__(self, path: Path, reading: Reading | None = None) -> None:
        reading = reading or Reading()
        try:
            utf8, notes, from_workbook = read_text(path, reading)
            layout = find_layout(utf8, reading, "\t" if from_workbook else None)
            columns, lines = split_cells(utf8, layout)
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
