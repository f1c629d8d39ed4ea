"""The largest table that is read."""

from common.errors import InputError

MOST_BYTES = 10**9
MOST_WORKBOOK_BYTES = 10**8  # a workbook is compressed
MOST_ROWS = 5_000_000
MOST_COLUMNS = 2000
MOST_CELLS = 200_000_000


def check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise InputError(
            f"it has {rows:,} rows and {columns:,} columns; the limits are "
            f"{MOST_ROWS:,} rows, {MOST_COLUMNS} columns and {MOST_CELLS:,} cells"
        )
