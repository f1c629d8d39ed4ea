"""From a sheet of an Excel or OpenDocument workbook to text, with a line for each of its rows."""

import csv
import io
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from common.errors import InputError
from common.table.limits import MOST_WORKBOOK_BYTES, check_size
from common.table.words import fold


def read_sheet(content: bytes, wanted: str | None) -> tuple[str, list[str]]:
    """The sheet of that name, or else the largest, with tabs between its cells. Also any notes."""
    if len(content) > MOST_WORKBOOK_BYTES:
        raise InputError(
            f"it is larger than a workbook's limit of {MOST_WORKBOOK_BYTES // 10**6} MB; "
            "save it as CSV"
        )
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = [
            book.get_sheet_by_name(name, load_merged_cells=False)
            for name in _candidates(book, wanted)
        ]
    except CalamineError as error:
        raise InputError(
            f"it does not open as a workbook ({error}). Unpack it if it is an archive, "
            "or else use File > Save As, and choose CSV"
        ) from None
    sheets = [sheet for sheet in sheets if sheet.start]
    if not sheets:
        raise InputError("it is empty")
    sheet = max(sheets, key=lambda sheet: sheet.height * sheet.width)
    check_size(sheet.height, sheet.width)

    text = io.StringIO()
    text.write("\n" * (sheet.start or (0, 0))[0])  # the empty rows above it
    rows = (map(_as_text, row) for row in sheet.to_python())
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    others = ", ".join(repr(other.name) for other in sheets if other is not sheet)
    note = f"The largest sheet, {sheet.name!r}, is read. With --sheet, fit takes another: {others}."
    return text.getvalue(), [note] if others else []


def _candidates(book: CalamineWorkbook, wanted: str | None) -> list[str]:
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if wanted is None:
        return [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    if named := [sheet.name for sheet in sheets if fold(sheet.name) == fold(wanted)]:
        return named
    names = ", ".join(repr(sheet.name) for sheet in sheets)
    raise InputError(f"it has no sheet {wanted!r}; its sheets are {names}")


def _as_text(cell: Any) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    return " ".join(str(cell).splitlines())
