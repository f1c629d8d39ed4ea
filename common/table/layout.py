"""Work out from a file's first lines how it is laid out: its separator, title and header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from common.errors import InputError
from common.table.header import Row, Top
from common.table.numbers import is_number
from common.table.options import Reading
from common.table.text import as_lines
from common.table.words import fold

SEPARATORS = "\t;|, "  # the likeliest first, where several would do
SAMPLE_ROWS = 200
SAMPLE_BYTES = 500_000


@dataclass(frozen=True)
class Layout:
    separator: str
    width: int
    header: list[str] | None
    first_line: int  # of the data
    title_lines: int
    units_line: int | None


def spaces_to_tabs(text: str) -> str:
    """Any run of spaces is one separator, except inside quotes."""
    cells = re.compile(r'"(?:[^"]|"")*"(?!\S)|\S+').findall
    return "\n".join("\t".join(cells(l) if '"' in l else l.split()) for l in text.split("\n"))


def rows_of(text: str, separator: str) -> Iterator[Row]:
    """The rows that hold anything. This is slow, so it serves only samples and error messages."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"line {line} has an endless cell; is a closing quote missing?") from None


def find_layout(utf8: bytes, reading: Reading, separator: str | None = None) -> Layout:
    text = as_lines(utf8[:SAMPLE_BYTES])
    if len(utf8) > SAMPLE_BYTES:
        text = text[: text.rfind("\n")]
    samples = {each: _sample(text, each) for each in separator or SEPARATORS}
    separator = separator or _separator_of_names(samples, reading) or _best_separator(samples)
    rows = samples[separator]
    if not rows:
        raise InputError("it is empty")
    top = Top(rows, _usual_width(rows), separator)
    above, start = top.find(reading)
    if start == len(rows):
        raise InputError("it has no rows of data")
    header = None if above is None else top.names(above, rows[start].cells)
    title_lines = start if header is None or above is None else above
    units_line = rows[start - 1].line if start - title_lines == 2 else None
    return Layout(separator, top.width, header, rows[start].line, title_lines, units_line)


def _sample(text: str, separator: str) -> list[Row]:
    rows = rows_of(spaces_to_tabs(text), "\t") if separator == " " else rows_of(text, separator)
    return list(islice(rows, SAMPLE_ROWS))


def _usual_width(rows: list[Row]) -> int:
    # Later rows come first, so that in a very short file they outvote a title.
    widths = Counter(len(cells) for _, cells in reversed(rows) if not cells[0].startswith("#"))
    return widths.most_common(1)[0][0] if widths else len(rows[-1].cells)


def _separator_of_names(samples: dict[str, list[Row]], reading: Reading) -> str | None:
    """The one that cuts a line into the most known names. A lone name leaves each line whole."""

    def known(separator: str) -> int:
        rows = samples[separator][:20] if reading.names else []
        return max((len({*map(fold, cells)} & {*reading.names}) for _, cells in rows), default=0)

    return max(filter(known, samples), key=known, default=None)


def _best_separator(samples: dict[str, list[Row]]) -> str:
    """The one that cuts most rows into the same number of cells, and yields the most numbers."""
    scores: dict[str, tuple[bool, float]] = {}
    fits_all = {}
    commas_are_in_numbers = False
    for separator, rows in samples.items():
        width = _usual_width(rows) if rows else 0
        body = [cells for _, cells in rows[-50:] if len(cells) == width]
        cells = [cell for row in body for cell in row if cell]
        if separator == " " and any(s in c and not is_number(c) for s in scores for c in cells):
            continue  # these spaces are inside the cells of another separator
        fits_all[separator] = width > 1 and len(body) == len(rows)
        if separator == " " and any(fits_all.values()) and not fits_all[" "]:
            continue  # and so are these, as in "1,2 kg" under "a,b"
        if separator == "," and commas_are_in_numbers:
            continue
        if width > 1 and cells:
            is_regular = len(body) > len(rows[-50:]) / 2
            scores[separator] = is_regular, sum(map(is_number, cells)) / len(cells)
            with_commas = [cell for cell in cells if "," in cell]
            if is_regular and with_commas and all(map(is_number, with_commas)):
                commas_are_in_numbers = True
    return max(scores, key=scores.__getitem__, default="\t")
