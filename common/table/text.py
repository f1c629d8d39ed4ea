"""From a file to text whose lines end in \\n, and whose quotes are double."""

import re
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

from common.errors import InputError
from common.table.limits import MOST_BYTES
from common.table.options import ENCODINGS, Reading

WORKBOOK_STARTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # .xlsx and .ods; .xls
# A cell in double quotes is matched too, so that single quotes inside it are passed over.
QUOTED = re.compile(r""""[^"]*"|(?<![^\n\t;|,]) *'((?:[^'\n]|'')*)' *(?![^\n\t;|,])""")


class Text(NamedTuple):
    text: str
    notes: list[str]
    from_workbook: bool = False


def read_text(path: Path, reading: Reading) -> Text:
    if path.stat().st_size > MOST_BYTES:
        raise InputError(f"it is larger than the limit of {MOST_BYTES // 10**9} GB")
    content = path.read_bytes()
    if content.startswith(WORKBOOK_STARTS):
        from common.table.workbook import read_sheet

        return Text(*read_sheet(content, reading.sheet), from_workbook=True)

    encodings = ["utf_8", "utf_16", reading.encoding or "cp1252"]
    match = charset_normalizer.from_bytes(content, cp_isolation=encodings, threshold=10).best()
    if match is None:
        raise InputError(
            f"it is not text in UTF-8 or {encodings[-1]}. Save it as CSV UTF-8, or tell fit its "
            f"code page with --encoding; examples are {ENCODINGS}"
        )
    text = str(match)
    if "\0" in text:
        raise InputError("it is not text; save the table as CSV")
    notes = [_doubt_about(text)] if match.encoding == "cp1252" and not reading.encoding else []
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Text(_with_double_quotes(text), notes)


def _doubt_about(text: str) -> str:
    """Almost any bytes are valid Windows-1252, so only the user can tell if it was right."""
    found = re.search(r"\w{0,10}[^\0-\x7f](?:\w|[^\0-\x7f]){0,20}", text[:100_000])
    example = f", which gives {found[0]!r}" if found else ""
    return (
        f"The file is not UTF-8, so it is read as Western European{example}. If its words look "
        f"garbled, tell fit the code page with --encoding; examples are {ENCODINGS}."
    )


def _with_double_quotes(text: str) -> str:
    def doubled(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        return '"' + found[1].replace("''", "'").replace('"', '""') + '"'

    top = text[:50_000]
    if "'" in top and any(found[1] is not None for found in QUOTED.finditer(top)):
        return QUOTED.sub(doubled, text)
    return text
