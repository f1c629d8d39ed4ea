"""How numbers are spelled: 1234.5 or 1,234.5 with a decimal point, 1.234,5 with a comma."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from common.arrays import Array

OTHER_MARK = {".": ",", ",": "."}
CURRENCY_SIGNS = "$¢-¥֏؋߾߿৲৳৻૱௹฿៛\u20a0-\u20cf꠸﷼﹩＄￠￡￥￦"  # Unicode's, as a character class
CURRENCY_CODES = "USD|EUR|GBP|CHF|INR|JPY|CNY|CAD|AUD|BRL|SEK|NOK|DKK|PLN|RUB|MXN|ZAR|AED"
CURRENCY = (
    f"(?:(?:US|[ACRS]|AU|CA|HK|NZ|NT|MX|CN|JP)?[{CURRENCY_SIGNS}]"
    rf"|{CURRENCY_CODES}|Rs\.?|Rp\.?|RM|kr\.?|zł|Kč|Ft|円|元)"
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
_EITHER = re.compile("|".join(PATTERNS.values()))


def is_number(cell: str) -> bool:
    return bool(_EITHER.match(cell.replace("(", "").rstrip(")-")))


def plain_numbers(cells: pa.ChunkedArray) -> Array | None:
    """The quick way, for a column that holds nothing but numbers as a program writes them."""
    try:
        values = pc.cast(cells, pa.float64()).to_numpy(zero_copy_only=False)
    except pa.ArrowInvalid:
        return None
    return None if np.isinf(values).any() else values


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
