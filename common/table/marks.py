"""Whether the mark in 1,234 or 1.234 is a decimal one, judging by the rest of the table."""

import re
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from common.table.columns import as_text
from common.table.numbers import CURRENCY, OTHER_MARK, matches


class Marks:
    def __init__(self, columns: list[pa.ChunkedArray], separator: str, given: str | None) -> None:
        self.columns = columns
        self.separator = separator
        self.given = given

    @property
    def shown(self) -> str | None:
        """The decimal mark that the user gave, or that the table leaves no doubt of."""
        if self.given or len(self._seen) != 1:
            return self.given
        return next(iter(self._seen))

    @property
    def points_in_doubt(self) -> bool:
        """Whether 1.234 could mean 1234. Semicolons hint at a country that writes it so."""
        return "," in self._seen or (self.separator == ";" and not self._seen)

    def guess(self, cell: str) -> str | None:
        """For a column's largest cell that reads both ways, when nothing is `shown`."""
        written = "," if "," in cell else "."
        if written == "," and self.separator == ";":
            return ","
        if re.search(CURRENCY, cell):
            # Money has no third decimal, so these are thousands. But fuel costs $3.459 or €1.702.
            if re.match(rf"[-(]?(?!€|R\$){CURRENCY}", cell) and not self.points_in_doubt:
                return "."
            return OTHER_MARK[written] if re.search(r"\d\d[.,]", cell) else None
        return "." if written == "." and not self.points_in_doubt else None

    @cached_property
    def _seen(self) -> set[str]:
        """The decimal marks of numbers near the top that can be read in only one way."""
        seen = set()
        tops = [as_text(column[:1000]).combine_chunks() for column in self.columns]
        together = pa.concat_arrays(tops)  # as compiling a pattern takes longer than matching it
        points, commas = (matches(together, mark).reshape(len(tops), -1) for mark in ".,")
        for cells, point, comma in zip(tops, points, commas, strict=True):
            if 2 * (point | comma).sum() > len(cells) and point.sum() != comma.sum():
                seen.add("." if point.sum() > comma.sum() else ",")
            elif point.any() and point.sum() == comma.sum():
                # Always three digits after the mark, or no mark at all: those are thousands.
                for written in ",." if self.separator == ";" else ",":
                    if 5 <= pc.sum(pc.match_substring(cells, written)).as_py() < point.sum():
                        seen.add(OTHER_MARK[written])
        return seen
