"""Open a table that comes as a path or as a data frame."""

import os
from pathlib import Path
from typing import Any

from common.errors import InputError
from common.table.cells import Cells
from common.table.frame import FrameTable, is_frame
from common.table.options import Reading
from common.table.reader import TextTable
from common.table.words import fold

NO_HEADER = "The table seems to have no header. If its first row does hold names, add --header."


def open_table(table: Any, reading: Reading, every_row: bool = False) -> Cells:
    """`every_row` keeps a frame's empty rows, so that predictions can become one of its columns."""
    if is_frame(table):
        return FrameTable(table, reading, every_row)
    if not isinstance(table, str | os.PathLike):
        raise InputError(
            f"table is of type {type(table).__name__}; expected a file's path or a pandas DataFrame"
        )
    return TextTable(Path(table), reading)


def bare_name(name: str) -> str:
    """Folded, and without a # or % in front, which may have been meant as a comment's mark."""
    return fold(name.lstrip("#% "))


def find_column(table: Cells, wanted: str, option: str) -> int:
    """By name in any letter case, or by position counting from 1."""
    names = [header or name for header, name in zip(table.header, table.names, strict=True)]
    for spelling in (str, fold, bare_name):
        matches = [j for j, name in enumerate(names) if spelling(name) == spelling(wanted)]
        if len(matches) > 1:
            raise InputError(
                f"{table.source} has {len(matches)} columns named {wanted!r}; "
                f"give {option} a position, such as {matches[0] + 1}"
            )
        if matches:
            return matches[0]
    for j in range(len(names)):
        if wanted.lstrip("0") == str(j + 1):
            return j
    listed = ", ".join(names[:30]) + (", …" if len(names) > 30 else "")
    hints = table.notes if any(table.header) else [*table.notes, NO_HEADER]
    raise InputError(
        f"{option} {wanted!r} is not a column of {table.source}; "
        f"give a position from 1 to {len(names)}, or one of: {listed}. {' '.join(hints)}".strip()
    )
