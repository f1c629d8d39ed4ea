"""How numbers are spelled: 1234.5 or 1,234.5 with a decimal point, 1.234,5 with a comma."""

import re
from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.arrays import Array

OTHER_MARK = {".": ",", ",": "."}
CURRENCY_SIGNS = "$¢-¥֏؋߾߿৲৳৻૱௹฿៛\u20a0-\u20cf꠸﷼﹩＄￠￡￥￦"  # Unicode's, as a character class
CURRENCY = (
    f"(?:(?:US|[ACRS]|AU|CA|HK|NZ|NT|MX|CN|JP)?[{CURRENCY_SIGNS}]"
    r"|USD|EUR|GBP|CHF|INR|JPY|CAD|AUD|Rs\.?|Rp\.?|RM|kr\.?|zł|Kč|Ft|円|元)"
)


def _pattern(mark: str) -> str:
    point = re.escape(mark)
    group = f"[{OTHER_MARK[mark]} \u00a0\u202f'’]"
    thousands = f"[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+"
    lakhs = "|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}" if mark == "." else ""  # India's 12,34,567
    whole = f"(?:[0-9]+|{thousands}{lakhs})"
    digits = f"(?:{whole}(?:{point}[0-9]*)?|{point}[0-9]+)(?:[eE][-+]?[0-9]+)?"
    space = "[ \u00a0\u202f]*"
    start = f"(?:[-+−]?(?:{CURRENCY}{space})?|{CURRENCY}{space}-)"  # one sign, on either side
    return f"^{start}{digits}(?:{space}(?:%|{CURRENCY}))?$"


PATTERNS = {mark: _pattern(mark) for mark in OTHER_MARK}
_UNIT = re.compile(r"[-0-9.,]*[0-9] ?((?:[^\W\d_]|[°/]){1,8})")
_EITHER = re.compile("|".join(PATTERNS.values()))


def is_number(cell: str) -> bool:
    return bool(_EITHER.match(cell.removeprefix("(").rstrip(")-")))


def mark_of_money(cell: str) -> str | None:
    """Money has no third decimal, so $453,000 and €453.000 are thousands. But fuel costs $3.459."""
    if not re.search(CURRENCY, cell):
        return None
    return "." if "," in cell or cell.lstrip("-(").startswith(("$", "£")) else ","


def plain_numbers(cells: pa.ChunkedArray) -> Array | None:
    """The quick way, for a column that holds nothing but numbers as a program writes them."""
    try:
        values = pc.cast(cells, pa.float64()).to_numpy(zero_copy_only=False)
    except pa.ArrowInvalid:
        return None
    return None if np.isinf(values).any() else values


def tidy(cells: pa.Array, sample: list[str]) -> pa.Array:
    """Accountants' negatives, (12) and 12-, become -12. A unit that most cells share is dropped."""
    sample = [cell for cell in sample if re.match(r"[-.,]?\d", cell)]
    units = Counter(found[1] for cell in sample if (found := _UNIT.fullmatch(cell)))
    for unit, count in units.most_common(1):
        if count > 0.9 * len(sample) and not re.fullmatch(CURRENCY, unit):
            cells = pc.replace_substring_regex(cells, rf"(\d) ?{re.escape(unit)}$", r"\1")
    if pc.any(pc.or_(pc.ends_with(cells, ")"), pc.ends_with(cells, "-"))).as_py():
        cells = pc.replace_substring_regex(cells, r"^(?:\((.+)\)|(.+)-)$", r"-\1\2")
    return cells


def matches(cells: pa.Array, mark: str) -> np.ndarray:
    return pc.match_substring_regex(cells, PATTERNS[mark]).to_numpy(zero_copy_only=False)


def to_floats(cells: pa.Array, mark: str) -> Array:
    """NaN for a cell that is not a number with this decimal mark."""
    values = np.full(len(cells), np.nan)
    fits = matches(cells, mark)
    if not fits.any():
        return values
    cells = pc.replace_substring(cells.filter(fits), OTHER_MARK[mark], "")
    cells = pc.replace_substring(cells, ",", ".")
    if (numbers := plain_numbers(cells)) is None:
        cells = pc.replace_substring(cells, "−", "-")
        cells = pc.replace_substring_regex(cells, f"{CURRENCY}|[^-+.0-9eE]", "")
        numbers = pc.cast(cells, pa.float64()).to_numpy()
    values[fits] = numbers
    return values
