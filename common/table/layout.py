"""Work out from a file's first lines how it is laid out: its separator, title and header."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from common.errors import InputError
from common.table.numbers import is_missing, is_number

SEPARATORS = "\t;|, "  # the likeliest first, where several would do
SAMPLE = 200  # rows

Row = tuple[int, list[str]]  # the line it starts on, and its cells


@dataclass(frozen=True)
class Layout:
    separator: str
    width: int
    header: list[str] | None
    first_line: int  # of the data
    title_lines: int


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
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise InputError(f"line {line} has an endless cell; is a closing quote missing?") from None


def find_layout(text: str) -> Layout:
    if len(text) > 500_000:
        text = text[: text.rfind("\n", 0, 500_000)]
    samples = {separator: _sample(text, separator) for separator in SEPARATORS}
    if not samples[","]:
        raise InputError("it is empty")
    separator = _best_separator(samples)
    rows = samples[separator]
    width = _usual_width(rows)
    start = _first_data_row(rows, width)
    header = _header(rows[:start], rows[start][1], separator)
    title_lines = start - 1 if header else start
    return Layout(separator, width, header, rows[start][0], title_lines)


def _sample(text: str, separator: str) -> list[Row]:
    rows = rows_of(spaces_to_tabs(text), "\t") if separator == " " else rows_of(text, separator)
    return list(islice(rows, SAMPLE))


def _usual_width(rows: list[Row]) -> int:
    # Later rows come first, so that in a very short file they outvote a title.
    widths = Counter(len(cells) for _, cells in reversed(rows) if not cells[0].startswith("#"))
    return widths.most_common(1)[0][0] if widths else len(rows[-1][1])


def _best_separator(samples: dict[str, list[Row]]) -> str:
    """The one that cuts most rows into the same number of cells, and yields the most numbers."""
    scores: dict[str, tuple[bool, float]] = {}
    commas_are_in_numbers = False
    for separator, rows in samples.items():
        width = _usual_width(rows) if rows else 0
        body = [cells for _, cells in rows[-50:] if len(cells) == width]
        cells = [cell for row in body for cell in row if cell]
        if separator == " " and any(s in c and not is_number(c) for s in scores for c in cells):
            continue  # these spaces are inside the cells of another separator
        if separator == "," and commas_are_in_numbers:
            continue
        if width > 1 and cells:
            is_regular = len(body) > len(rows[-50:]) / 2
            scores[separator] = is_regular, sum(map(is_number, cells)) / len(cells)
            with_commas = [cell for cell in cells if "," in cell]
            if is_regular and with_commas and all(map(is_number, with_commas)):
                commas_are_in_numbers = True
    return max(scores, key=scores.__getitem__, default="\t")


def _first_data_row(rows: list[Row], width: int) -> int:
    full = [cells for _, cells in rows if len(cells) == width]
    body = full[len(full) // 2 :]
    numeric = [
        j
        for j in range(width)
        if 2 * sum(is_number(row[j]) for row in body)
        >= max(1, sum(not is_missing(row[j]) for row in body))
    ]
    for i, (_, cells) in enumerate(rows):
        if cells[0].startswith(("# ", "% ")):
            continue
        if len(cells) != width:
            if width > 1 and all(is_number(cell) for cell in cells if cell) and len(cells) > 1:
                return i  # a damaged row of data, which the reader will report
            continue
        if numeric:
            numbers = sum(is_number(cells[j]) for j in numeric)
            words = sum(not is_missing(cells[j]) for j in numeric) - numbers
            after_header = i > 0 and sum(map(bool, rows[i - 1][1])) == width > 1
            if numbers and (numbers >= words or after_header) and not _counts_columns(cells, body):
                return i
            if after_header and not words:
                return i
        elif sum(map(bool, cells)) >= min(2, width):  # only text: names do not recur as values
            later = [row for _, row in rows[i + 1 :]]
            if i + 1 == len(rows) or any(
                a == b != "" for r in later for a, b in zip(cells, r, strict=False)
            ):
                return i
            return i + 1
    raise InputError("it has no rows of data")


def _counts_columns(cells: list[str], body: list[list[str]]) -> bool:
    """Whether this is the header 0, 1, 2, … that pandas gives to unnamed columns."""
    names = cells[1:] if not cells[0] else cells
    others_whole = any(row[-len(names)].isdigit() for row in body)
    return len(names) > 1 and names == [str(j) for j in range(len(names))] and not others_whole


def _header(above: list[Row], first: list[str], separator: str) -> list[str] | None:
    """The line just above the data, unless that is a title or a comment."""
    if not above:
        return None
    line, cells = above[-1]
    comment = cells[0].startswith(("# ", "% ")) or (cells[0] == "#" and len(cells) > len(first))
    if comment and cells[0] == "#":
        cells = cells[1:]
    elif comment:
        cells = [cells[0][1:].strip(), *cells[1:]]
    while len(cells) > 1 and not cells[-1]:
        cells = cells[:-1]
    filled = max(j + 1 for j, cell in enumerate(first) if cell)
    if len(cells) == 1 < filled:
        return None
    if filled <= len(cells) <= len(first):
        return cells + [""] * (len(first) - len(cells))
    if comment:
        return None
    advice = {
        ",": "If the numbers have decimal commas, save the table with semicolons",
        " ": "Put quotes round names that hold spaces, or start a title with '# '",
    }
    raise InputError(
        f"line {line} has {len(cells)} names, but the rows below have {len(first)} cells. "
        + advice.get(separator, "Give every column a name")
    )
