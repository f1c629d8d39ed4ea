"""Lists, numbers and options, as the report's sentences need them."""

import re
from collections.abc import Iterable, Sized
from itertools import islice


def listed(items: Iterable[str], count: int | None = None, most: int = 5) -> str:
    """The first few, and how many more there are. Give a `count` if the items are not a list."""
    count = len(items) if isinstance(items, Sized) else count or 0
    more = f", and {count - most:,} more" if count > most else ""
    return ", ".join(islice(items, most)) + more


def first_few(notes: list[str], most: int = 12) -> list[str]:
    """A wide table can have something to note in every column."""
    if len(notes) <= most + 1:
        return notes
    return [*notes[:most], f"{len(notes) - most:,} more notes like these are not shown."]


def amount(value: float, digits: int = 4) -> str:
    """25,431 and 0.2543, rather than 2.543e+04."""
    if 10 ** (digits - 1) <= abs(value) < 1e15:
        return f"{value:,.0f}".replace(",", "") if abs(value) < 1e4 else f"{value:,.0f}"
    return f"{value:z.{digits}g}"


def share(value: float) -> str:
    return f"{value:.1%}" if value == 0 or value >= 0.001 else f"{100 * value:.1g}%"


def option(flag: str, name: str, position: int) -> str:
    """An option that can be pasted into any shell. A name with odd signs goes by its position."""
    if re.fullmatch(r"\w[\w.-]*", name):
        return f"{flag} {name}"
    if re.fullmatch(r"\w[\w .()/-]*", name) and name != f"column {position + 1}":
        return f'{flag} "{name}"'
    return f"{flag} {position + 1}"
