"""From a pandas data frame to named columns of text. pandas itself is never imported."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from common.errors import InputError
from common.table.cells import Cells, empty_rows, ends_with_totals
from common.table.reader import MOST_CELLS, MOST_COLUMNS, MOST_ROWS


def is_frame(table: Any) -> bool:
    return all(hasattr(table, name) for name in ("columns", "iat", "to_csv"))


class FrameTable(Cells):
    """A frame's cells as it would save them, so that it gives the same result as its CSV file.

    Like a file, it loses its empty rows and a last row of totals, unless `every_row` is set.
    """

    def __init__(self, frame: Any, every_row: bool = False) -> None:
        self.frame = frame
        columns = _columns(frame)
        self.rows = np.arange(len(frame))  # where each of our rows is in the frame
        has_totals = False
        if not every_row:
            self.rows = np.flatnonzero(~empty_rows(columns).to_numpy(zero_copy_only=False))
            if not len(self.rows):
                raise InputError("the data frame has no rows of data")
            columns = [cells.take(self.rows) for cells in columns]
            has_totals = ends_with_totals(columns)
        header = [column_name(label) for label in frame.columns]
        super().__init__("the data frame", header, columns, ",", has_totals)

    def place(self, row: int) -> str:
        return f"index {self.frame.index[self.rows[row]]}"

    def originals(self, rows: list[int], j: int) -> list[Any]:
        return self.frame.iloc[self.rows[rows], self.kept[j]].tolist()


def column_name(label: Any) -> str:
    """A column's label can be a number, or a tuple where the header has several levels."""
    return " ".join(map(str, label)) if isinstance(label, tuple) else str(label)


def _columns(frame: Any) -> list[pa.ChunkedArray]:
    height, width = frame.shape
    if not height or not width:
        raise InputError("the data frame has no rows of data")
    if height > MOST_ROWS or width > MOST_COLUMNS or height * width > MOST_CELLS:
        raise InputError(
            f"the data frame has {height:,} rows and {width:,} columns; the limits are "
            f"{MOST_ROWS:,} rows, {MOST_COLUMNS} columns and {MOST_CELLS:,} cells"
        )
    # With this line end, a cell that holds either of its characters is quoted.
    text = frame.to_csv(index=False, header=False, lineterminator="\r\n")
    names = [str(j) for j in range(width)]
    try:
        table = pyarrow.csv.read_csv(
            pa.BufferReader(text.encode(errors="replace")),
            pyarrow.csv.ReadOptions(column_names=names, block_size=1 << 22),
            pyarrow.csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    except pa.ArrowInvalid as error:  # such as a cell of several megabytes
        raise InputError(f"cannot read the data frame: {error}") from None
    return [pc.utf8_trim_whitespace(cells) for cells in table.columns]
