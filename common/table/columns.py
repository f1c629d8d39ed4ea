"""Arrow columns of cells, which hold either text without surrounding spaces, or numbers."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.arrays import Labels


def as_text(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    return cells if pa.types.is_string(cells.type) else cells.cast(pa.string()).fill_null("")


def count_filled(cells: pa.ChunkedArray) -> int:
    return len(cells) - pc.sum(_blank(cells), min_count=0).as_py()


def filled_rows(columns: list[pa.ChunkedArray]) -> tuple[list[pa.ChunkedArray], Labels]:
    """The columns without the rows that are empty in all of them, and which rows are left."""
    empty = _blank(columns[0])
    for cells in columns[1:]:
        if not pc.any(empty).as_py():
            break
        empty = pc.and_(empty, _blank(cells))
    rows = np.flatnonzero(~empty.to_numpy(zero_copy_only=False))
    if len(rows) < len(empty):
        columns = [cells.filter(pc.invert(empty)) for cells in columns]
    return columns, rows


def distinct(cells: pa.ChunkedArray) -> tuple[pa.Array, Labels]:
    """The different cells as text, and which of them each row holds."""
    encoded = as_text(cells).combine_chunks().dictionary_encode()
    return encoded.dictionary, encoded.indices.to_numpy()


def _blank(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.equal(cells, "") if pa.types.is_string(cells.type) else cells.is_null()
