"""How numbers are spelled: 1234.5 or 1,234.5 with a decimal point, 1.234,5 with a comma."""

import re
from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.arrays import Array

MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "?", "-", ".")  # in any letter case
OTHER_MARK = {".": ",", ",": "."}


def _pattern(mark: str) -> str:
    point = re.escape(mark)
    group = f"[{OTHER_MARK[mark]} \u00a0\u202f'’]"
    whole = f"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+)"
    digits = f"(?:{whole}(?:{point}[0-9]*)?|{point}[0-9]+)(?:[eE][-+]?[0-9]+)?"
    start = "(?:[-+−]?(?:[$€£¥] ?)?|[$€£¥] ?-)"  # one sign, before or after the currency
    return f"^{start}{digits}(?:[ \u00a0]?[%€$£])?$"


PATTERNS = {mark: _pattern(mark) for mark in OTHER_MARK}
_UNIT = re.compile(r"[-0-9.,]*[0-9] ?([A-Za-z°µ²³/]{1,6})")
_EITHER = re.compile("|".join(PATTERNS.values()))


def is_number(cell: str) -> bool:
    return bool(_EITHER.match(cell.removeprefix("(").rstrip(")-")))


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING


def plain_numbers(cells: pa.ChunkedArray) -> Array | None:
    """The quick way, for a column that holds nothing but numbers as a program writes them."""
    try:
        values = pc.cast(cells, pa.float64()).to_numpy(zero_copy_only=False)
    except pa.ArrowInvalid:
        return None
    return None if np.isinf(values).any() else values


def tidy(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    """Accountants' negatives, (12) and 12-, become -12. A unit that most cells share is dropped."""
    sample = cells[:200].drop_null().to_pylist()
    units = Counter(found[1] for cell in sample if (found := _UNIT.fullmatch(cell)))
    for unit, count in units.most_common(1):
        if count > 0.9 * len(sample):
            cells = pc.replace_substring_regex(cells, f" ?{re.escape(unit)}$", "")
    if pc.any(pc.or_(pc.ends_with(cells, ")"), pc.ends_with(cells, "-"))).as_py():
        cells = pc.replace_substring_regex(cells, r"^(?:\((.+)\)|(.+)-)$", r"-\1\2")
    return cells


def matches(cells: pa.ChunkedArray, mark: str) -> np.ndarray:
    found = pc.match_substring_regex(cells, PATTERNS[mark])
    return found.fill_null(False).to_numpy(zero_copy_only=False)


def to_floats(cells: pa.ChunkedArray, mark: str) -> Array:
    """Cells that all match the mark's pattern, with NaN for the missing ones."""
    if mark == ",":
        cells = pc.replace_substring(pc.replace_substring(cells, ".", ""), ",", ".")
    if (values := plain_numbers(cells)) is not None:
        return values
    cells = pc.replace_substring_regex(pc.replace_substring(cells, "−", "-"), "[^-+.0-9eE]", "")
    return pc.cast(cells, pa.float64()).to_numpy(zero_copy_only=False)
