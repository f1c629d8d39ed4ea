"""Cut a file's rows of data into columns of text, and keep track of their lines."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from common.arrays import Labels
from common.errors import InputError
from common.table.columns import filled_rows
from common.table.footer import FOOTNOTE
from common.table.header import Row
from common.table.layout import Layout, rows_of, spaces_to_tabs
from common.table.limits import check_size
from common.table.text import as_lines


def split_cells(utf8: bytes, layout: Layout) -> tuple[list[pa.ChunkedArray], Labels]:
    """The columns, and the line that each row starts on."""
    utf8, start, separator = _body(utf8, layout)
    line_end = b"\n" if b"\n" in utf8 else b"\r"
    line_count = utf8.count(line_end, start)
    if not utf8.endswith(line_end):
        line_count += 1
    check_size(line_count, layout.width)
    has_quotes = utf8.find(b'"', start) >= 0
    names = [str(j) for j in range(layout.width)]

    def odd_row(row: Any) -> str:
        return "skip" if _is_remark(row.text.strip(' \t"' + separator)) else "error"

    def rows_slowly() -> Iterator[Row]:
        for line, cells in rows_of(as_lines(utf8[start:]), separator):
            yield Row(line + layout.first_line - 1, cells)

    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(pa.py_buffer(utf8).slice(start)),
            pyarrow.csv.ReadOptions(column_names=names, block_size=1 << 22),
            pyarrow.csv.ParseOptions(
                delimiter=separator,
                newlines_in_values=has_quotes,
                ignore_empty_lines=False,  # so that rows and lines stay in step
                invalid_row_handler=odd_row,
            ),
            pyarrow.csv.ConvertOptions(
                column_types=dict.fromkeys(names, pa.string()), check_utf8=False
            ),
        )
    except pa.ArrowInvalid as error:
        _lines_of_data(rows_slowly(), layout.width)  # which names a damaged row
        raise InputError(str(error)) from None
    if len(table) and "\n" in table.columns[-1][-1].as_py() and utf8.count(b'"', start) % 2:
        raise InputError(f"a quote on line {max(rows_slowly()).line} is never closed")

    spaces = [b" "] if separator == "\t" else [b" ", b"\t"]
    padded = has_quotes or not utf8.isascii() or any(utf8.find(s, start) >= 0 for s in spaces)
    columns = [pc.utf8_trim_whitespace(cells) if padded else cells for cells in table.columns]
    columns, rows = filled_rows(columns)
    if len(table) == line_count:
        return columns, rows + layout.first_line
    # There are comments among the rows, or cells of several lines.
    return columns, np.resize(_lines_of_data(rows_slowly(), layout.width), len(rows))


def _lines_of_data(rows: Iterator[Row], width: int) -> list[int]:
    """A row of another width must be a comment, or a footnote with no data below it."""
    lines = []
    footnote = None
    for row in rows:
        first = next(filter(None, row.cells))
        if len(row.cells) == width and not footnote:
            lines.append(row.line)
        elif len(row.cells) == width or not _is_remark(first):
            line, cells = footnote or row
            count = "1 cell" if len(cells) == 1 else f"{len(cells)} cells"
            raise InputError(f"line {line} has {count}, but the other rows have {width}") from None
        elif not first.startswith("#"):
            footnote = footnote or row
    return lines


def _is_remark(text: str) -> bool:
    return text[:1] in ("", "#") or bool(FOOTNOTE.match(text))


def _body(utf8: bytes, layout: Layout) -> tuple[bytes, int, str]:
    """The text in a form that Arrow can read, where the data start in it, and its separator."""
    start = 0
    for _, end in zip(range(layout.first_line - 1), re.finditer(rb"\r\n?|\n", utf8), strict=False):
        start = end.end()
    separator = layout.separator
    if separator == " ":
        return spaces_to_tabs(as_lines(utf8[start:])).encode(), 0, "\t"
    if utf8.find(b'"', start) >= 0 and utf8.find(b' "', start) >= 0:
        # A quote counts only at the very start of a cell.
        padded_quote = f'(?<={re.escape(separator)}) +"(?=[^"{separator}\r\n])'
        return re.sub(padded_quote.encode(), b'"', utf8[start:]), 0, separator
    return utf8, start, separator
