"""What stands round a number: a currency or a unit, and accountants' ways with signs."""

import re
from collections import Counter

import pyarrow as pa
import pyarrow.compute as pc

from common.table.numbers import CURRENCY, CURRENCY_SIGNS

SIGN = f"[{CURRENCY_SIGNS}%]"
UNIT = re.compile(r"[-0-9., \u00a0]*[0-9] ?((?:[^\W\d_]|[°/]){1,8})\.?")
REWRITES = [
    (r"(\d)(/-|[.,][-–])$", r"\1"),  # 96/- and 96.– are whole amounts
    (rf"^({CURRENCY})\s*-\s*$", "0"),  # as Excel's Accounting format shows it
    (rf"^(?:({CURRENCY})\s*)?\((.+)\)$", r"-\1\2"),
    (r"^(.*\d.*)-$", r"-\1"),
    (rf"^(-?{CURRENCY}.*\d) ?[kK]$", r"\1e3"),
    (rf"^(-?{CURRENCY}.*\d) ?[mM]$", r"\1e6"),
]


def tidy(cells: pa.Array, sample: list[str]) -> tuple[pa.Array, str]:
    """Cells that the patterns for numbers can read, and the unit that most of the sample share.

    A number in another unit or currency stays unreadable.
    """
    sample = [cell for cell in sample if re.search(r"\d", cell)]
    if pc.any(pc.match_substring_regex(cells, r"[-–)kKmM]$")).as_py():
        for pattern, replacement in REWRITES:
            cells = pc.replace_substring_regex(cells, pattern, replacement)

    signs = Counter(sign for cell in sample for sign in re.findall(SIGN, cell))
    if signs:
        sign, _ = signs.most_common(1)[0]
        foreign = pc.and_not(pc.match_substring_regex(cells, SIGN), pc.match_substring(cells, sign))
        return pc.if_else(foreign, "", cells), sign

    endings = {re.sub(r"^[\d.,]+ ?", "", cell).replace("K", "k") for cell in sample}
    if len(endings & {"", "k", "M"}) > 1:  # alone, K and M could be units
        cells = pc.replace_substring_regex(cells, r"(\d) ?[kK]$", r"\1e3")
        return pc.replace_substring_regex(cells, r"(\d) ?M$", r"\1e6"), ""

    units = Counter(_singular(found[1]) for cell in sample if (found := UNIT.fullmatch(cell)))
    if units:
        unit, count = units.most_common(1)[0]
        if count > 0.9 * len(sample):
            return pc.replace_substring_regex(cells, rf"(\d) ?{re.escape(unit)}s?\.?$", r"\1"), unit
    return cells, ""


def _singular(unit: str) -> str:
    """Years and lbs are plurals, but ms is not."""
    return unit.removesuffix("s") if len(unit) > 2 else unit
