"""From a file to UTF-8, with its cells in double quotes or none."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

from common.errors import InputError
from common.table.limits import MOST_BYTES
from common.table.options import ENCODINGS, Reading

USUAL_CODE_PAGE = "cp1252"
WORKBOOK_STARTS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # .xlsx and .ods; .xls
# A cell in double quotes is matched too, so that single quotes inside it are passed over.
QUOTED = re.compile(rb""""[^"]*"|(?<![^\r\n\t;|,]) *'((?:[^'\r\n]|'')*)' *(?![^\r\n\t;|,])""")


class Text(NamedTuple):
    utf8: bytes  # kept as bytes, since every copy of a large file costs time
    notes: list[str]
    from_workbook: bool = False


def read_text(path: Path, reading: Reading) -> Text:
    if path.stat().st_size > MOST_BYTES:
        raise InputError(f"it is larger than the limit of {MOST_BYTES // 10**9} GB")
    content = path.read_bytes()
    if content.startswith(WORKBOOK_STARTS):
        from common.table.workbook import read_sheet

        text, notes = read_sheet(content, reading.sheet)
        return Text(text.encode(), notes, from_workbook=True)

    code_page = reading.encoding or USUAL_CODE_PAGE
    match = best_match(content, code_page)
    if match is None:
        raise InputError(
            f"it is not text in UTF-8 or {code_page}. Save it as CSV UTF-8, or tell fit its "
            f"code page with --encoding; examples are {ENCODINGS}"
        )
    utf8 = content if match.encoding == "utf_8" else str(match).encode()
    if b"\0" in utf8:
        raise InputError("it is not text; save the table as CSV")
    assumed = match.encoding == USUAL_CODE_PAGE and not reading.encoding
    notes = [_doubt_about(str(match))] if assumed else []
    return Text(_with_double_quotes(utf8.removeprefix(codecs.BOM_UTF8)), notes)


def best_match(
    content: bytes, code_page: str = USUAL_CODE_PAGE
) -> charset_normalizer.CharsetMatch | None:
    encodings = ["utf_8", "utf_16", code_page]
    matches = charset_normalizer.from_bytes(content, cp_isolation=encodings, threshold=10)
    # Its own ranking can put garbled text above valid UTF-8.
    return min(matches, key=lambda match: match.encoding != "utf_8", default=None)


def as_lines(utf8: bytes) -> str:
    """With \\n at each line's end. A character that was cut in two is dropped."""
    return utf8.decode(errors="ignore").replace("\r\n", "\n").replace("\r", "\n")


def _doubt_about(text: str) -> str:
    """Almost any bytes are valid Windows-1252, so only the user can tell if it was right."""
    found = re.search(r"\w{0,10}[^\0-\x7f](?:\w|[^\0-\x7f]){0,20}", text[:100_000])
    example = f", which gives {found[0]!r}" if found else ""
    return (
        f"The file is not UTF-8, so it is read as Western European{example}. If its words look "
        f"garbled, tell fit the code page with --encoding; examples are {ENCODINGS}."
    )


def _with_double_quotes(utf8: bytes) -> bytes:
    def doubled(found: re.Match[bytes]) -> bytes:
        if found[1] is None:
            return found[0]
        return b'"' + found[1].replace(b"''", b"'").replace(b'"', b'""') + b'"'

    top = utf8[:50_000]
    if b"'" in top and any(found[1] is not None for found in QUOTED.finditer(top)):
        return QUOTED.sub(doubled, utf8)
    return utf8
