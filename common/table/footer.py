"""The rows under a table that are not data: its totals, and footnotes."""

import re
from collections.abc import Collection

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.table.columns import as_text
from common.table.numbers import plain_numbers
from common.table.words import fold

TOTALS = re.compile(r"(?i)((grand )?totals?|sum|summe|average|mean):?")
FOOTNOTE = re.compile(r"(?i)((data )?sources?|notes?|quelle|exported|generated)\b.|[*©]+ ?\w")
MOST_ROWS = 8


def footer_length(columns: list[pa.ChunkedArray], categories: Collection[str]) -> int:
    """`categories` are words that are known to be values: a grade can be "average"."""
    rows = len(columns[0])
    length = 0
    while length < min(MOST_ROWS, rows - 1):
        above = [cells[: rows - length - 1] for cells in columns]
        last = [as_text(cells[rows - length - 1 :][:1])[0].as_py() for cells in columns]
        first, *others = filter(None, last)
        is_footnote = len(columns) > 1 and not others and FOOTNOTE.match(first)
        if fold(first) in categories or not (is_footnote or _holds_totals(last, above)):
            break
        length += 1
    return length


def _holds_totals(last: list[str], above: list[pa.ChunkedArray]) -> bool:
    filled = [(cell, cells) for cell, cells in zip(last, above, strict=True) if cell]
    if TOTALS.fullmatch(filled[0][0]):  # unless such a word is a value further up
        words = [(cell, cells) for cell, cells in filled if TOTALS.fullmatch(cell)]
        return not any(pc.any(pc.equal(cells, word)).as_py() for word, cells in words)
    return len(above[0]) >= 10 and all(_is_sum(cell, cells) for cell, cells in filled)


def _is_sum(cell: str, cells: pa.ChunkedArray) -> bool:
    total = plain_numbers(pa.chunked_array([[cell]]))
    values = None if total is None else plain_numbers(cells)
    if total is None or values is None:
        return False
    # A sum that is no larger than its parts could be chance, as in a column of 0 and 1.
    return abs(total[0]) > np.abs(values).max() and np.isclose(np.nansum(values), total[0], atol=0)
