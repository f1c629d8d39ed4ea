"""From a pandas data frame to named columns. pandas itself is never imported."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.errors import InputError
from common.table.cells import Cells, Places
from common.table.columns import filled_rows
from common.table.limits import check_size
from common.table.options import Reading


def is_frame(table: Any) -> bool:
    return all(hasattr(table, name) for name in ("columns", "iat", "to_csv"))


class FrameTable(Cells):
    """A frame's cells, read so that it gives the same result as its CSV file.

    Like a file, it loses its empty rows and a last row of totals, unless `every_row` is set.
    """

    def __init__(self, frame: Any, reading: Reading, every_row: bool = False) -> None:
        self.frame = frame
        try:
            check_size(*frame.shape)
        except InputError as error:
            raise InputError(f"cannot read the data frame: {error}") from None
        columns = [_cells(column) for _, column in frame.items()]
        self.rows = np.arange(len(frame))  # where each of our rows is in the frame
        if columns and not every_row:
            columns, self.rows = filled_rows(columns)
        if not columns or not len(self.rows):
            raise InputError("the data frame has no rows of data")
        header = [column_name(label) for label in frame.columns]
        places = Places("index", frame.index[self.rows])
        super().__init__(
            "the data frame", header, columns, places, reading, may_have_footer=not every_row
        )

    def originals(self, rows: list[int], j: int) -> list[Any]:
        return self.frame.iloc[self.rows[rows], self.kept[j]].tolist()


def column_name(label: Any) -> str:
    """A column's label can be a number, or a tuple where the header has several levels."""
    return " ".join(map(str, label)) if isinstance(label, tuple) else str(label)


def _cells(column: Any) -> pa.ChunkedArray:
    if column.dtype.kind in "iuf":
        numbers = pa.array(column.to_numpy(float, na_value=np.nan), from_pandas=True)
        if str(column.dtype).lower() == "float32":  # 2.1 as it is written, not 2.0999999
            numbers = numbers.cast(pa.float32()).cast(pa.string()).cast(pa.float64())
        return pa.chunked_array([numbers])
    words = column.astype(str).where(column.notna(), "")
    return pc.utf8_trim_whitespace(pa.chunked_array([pa.array(words.tolist(), pa.string())]))
