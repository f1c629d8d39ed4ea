"""What a user can say about a table, where its contents leave room for doubt."""

import codecs
from collections.abc import Collection
from dataclasses import dataclass

from common.errors import InputError

ENCODINGS = "cp1250 (Central European), cp1251 (Cyrillic), gbk (Chinese) and cp932 (Shift-JIS)"


@dataclass(frozen=True)
class Reading:
    header: bool | None = None  # whether the first full line holds the columns' names
    decimal: str | None = None  # the decimal mark of numbers such as 1,234
    encoding: str | None = None
    sheet: str | None = None
    # Known from an earlier table of the same shape, and folded:
    names: Collection[str] = ()
    categories: Collection[str] = ()

    def __post_init__(self) -> None:
        if self.header not in (True, False, None):
            raise InputError(f"header is {self.header!r}; expected True or False")
        if self.decimal not in (".", ",", None):
            raise InputError(f"the decimal mark is {self.decimal!r}; expected '.' or ','")
        try:
            codecs.lookup(str(self.encoding or "utf-8"))
        except LookupError:
            raise InputError(
                f"there is no encoding {self.encoding!r}; examples are {ENCODINGS}"
            ) from None
