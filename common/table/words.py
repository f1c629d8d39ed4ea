"""When two cells say the same thing, and when a cell says nothing."""

import re
import unicodedata

MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "?", "-", ".")  # in any letter case
_WHOLE_NUMBER = re.compile(r"0*(\d+)(?:\.0+)?")


def is_missing(cell: str) -> bool:
    return cell.lower() in MISSING


def fold(word: str) -> str:
    """One spelling for Yes, yes and "YES.", for Living area and living_area, and for 7 and 7.0.

    Unicode has two ways to write é, and wide forms of letters. Those are made the same too.
    """
    plain = unicodedata.normalize("NFKC", word).casefold()
    if whole := _WHOLE_NUMBER.fullmatch(plain):
        return whole[1]
    return " ".join(plain.replace("_", " ").rstrip(".").split()) or plain
