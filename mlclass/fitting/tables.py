"""Open a table that comes as a path or as a data frame."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from common.errors import InputError
from common.table.cells import Cells
from common.table.frame import FrameTable, is_frame
from common.table.reader import TextTable


def training_table(table: Any) -> Cells:
    return FrameTable(table) if is_frame(table) else TextTable(_path(table))


def prediction_table(table: Any, categories: Collection[str]) -> Cells:
    """A frame keeps every row, so that the predictions can become one of its columns."""
    if is_frame(table):
        return FrameTable(table, every_row=True)
    return TextTable(_path(table), categories)


def _path(table: Any) -> Path:
    if not isinstance(table, str | os.PathLike):
        raise InputError(
            f"table is of type {type(table).__name__}; expected a file's path or a pandas DataFrame"
        )
    return Path(table)
