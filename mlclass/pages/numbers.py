"""Numbers as a page prints them."""

import re
from math import isinf, isnan

RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def in_short(number: float) -> str:
    """To about five digits, as a book would print it."""
    if isnan(number):
        return "not a number"
    if isinf(number):
        return "too large"
    if 1e4 <= abs(number) < 1e7:
        return f"{number:,.0f}".replace("-", "−")
    digits, _, power = f"{number + 0:.5g}".partition("e")
    digits = digits.replace("-", "−")
    return f"{digits} × 10{str(int(power)).translate(RAISED)}" if power else digits


def unbroken(text: str) -> str:
    """A line may break at the hyphen in 1e-9, but not at a minus sign."""
    return re.sub(r"(?<=\de)-(?=\d)", "−", text)
