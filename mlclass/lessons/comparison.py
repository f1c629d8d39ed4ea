"""A lesson's values beside what they were compared with, and how that is put to a reader."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from common.arrays import Array
from common.checking import Check
from common.lesson import Note, Table
from mlclass.display.blocks import cell_text

MOST_ENTRIES = 12  # a longer array gets a sentence, and no rows; all of it is compared
YOURS, OURS, UNWRITTEN = "yours", "ours", "not written"  # whose a value is, under --mine
RIGHT, WRONG = "✓", "✗"
VERDICTS = {  # for one value, and for more
    "octave": ("agrees with Octave", "agree with Octave"),
    "expected": ("is as expected", "are as expected"),
    "wrong": (f"is not as expected {WRONG}", f"are not as expected {WRONG}"),
    "unchecked": ("is not checked", "are not checked"),
    "waiting": ("waits for your code", "wait for your code"),
    "ours": ("does not count as yours", "do not count as yours"),
}


@dataclass(frozen=True)
class Lead:
    """An entry that matters most."""

    name: str
    number: float
    label: str  # which entry of a vector it is
    mark: str


@dataclass(frozen=True)
class Checked:
    """A value with what it was compared with. None means there was nothing to compare."""

    name: str
    value: Array
    labels: Sequence[str] = ()
    check: Check = field(default_factory=Check)
    octave: Array | None = None
    expected: Array | None = None  # Octave's, or under --mine perhaps that of our own run
    handout: Array | None = None
    marks: NDArray[np.bool_] | None = None  # one for each entry
    why: str = ""  # a line for under the table
    whose: str = ""
    lead: slice | None = None  # the entries that matter most

    @property
    def agrees(self) -> bool | None:
        return None if self.marks is None else bool(self.marks.all())

    @property
    def is_bulky(self) -> bool:
        return not self.labels and (self.value.size > MOST_ENTRIES or self.value.ndim > 1)

    @property
    def verdicts(self) -> dict[str, int]:
        """How many entries have each of VERDICTS."""
        size = self.value.size or 1
        if self.whose == UNWRITTEN:
            return {"waiting": size}
        if self.marks is None:
            return {"ours" if self.whose == OURS else "unchecked": size}
        right = int(self.marks.sum())
        by_octave = self.octave is not None and not self.whose
        return {"octave" if by_octave else "expected": right, "wrong": size - right}

    @property
    def leads(self) -> Iterator[Lead]:
        # A tick beside our own number would seem to say that the number is a good one.
        is_marked = self.whose or not self.agrees
        for i in range(self.value.size)[self.lead] if self.lead else []:
            label = self.labels[i] if i < len(self.labels) else ""
            yield Lead(self.name, self.value.flat[i], label, self._mark(i) if is_marked else "")

    def rows(self) -> list[list[str]]:
        """Text for a table, an entry a row: name, value, expected, the handout's, mark."""
        if self.whose == UNWRITTEN:
            return [[self.name, "", "", "", UNWRITTEN]]
        if not self.value.size:
            return [[self.name, "none", "", "", "" if self.marks is None else WRONG]]
        if self.is_bulky:
            return []
        expected = self.expected
        if expected is not None and self.agrees and expected.shape == self.value.shape:
            # Show 0, and not a rounding error of 1e-30.
            expected = np.where(self.value == 0, 0, expected)
        arrays = self.value, expected, self.handout
        return [
            [self._name(i), *(_entry(array, i) for array in arrays), self._mark(i)]
            for i in range(self.value.size)
        ]

    def _name(self, i: int) -> str:
        if self.value.size == 1:
            return self.name
        return f"{self.name}, {self.labels[i]}" if i < len(self.labels) else f"{self.name} [{i}]"

    def _mark(self, i: int) -> str:
        if self.marks is None:
            return OURS if self.whose == OURS else ""
        return RIGHT if self.marks.flat[i] else WRONG


@dataclass(frozen=True)
class Comparison:
    """The values of one part."""

    values: Sequence[Checked]

    @property
    def leads(self) -> list[Lead]:
        return [lead for each in self.values for lead in each.leads]

    @property
    def needs_a_look(self) -> bool:
        return any(each.agrees is False or each.whose == UNWRITTEN for each in self.values)

    @property
    def summary(self) -> str:
        """Such as "14 values agree with Octave". Each entry of an array counts."""
        counts: Counter[str] = Counter()
        for each in self.values:
            counts.update(each.verdicts)
        return "; ".join(_counted(counts[each], each) for each in VERDICTS if counts[each])

    @property
    def blocks(self) -> list[Table | Note]:
        """The table, without any column that is empty, and then the lines that explain it."""
        rows = [row for each in self.values for row in each.rows()]
        columns = ["", "Python", "Octave", "Handout", ""]
        if any(each.whose for each in self.values):
            columns[1:3] = "Result", "Expected"
        kept = [j for j in range(len(columns)) if any(row[j] for row in rows)]
        table = Table("", [columns[j] for j in kept], [[row[j] for j in kept] for row in rows])
        compared = [each for each in self.values if each.is_bulky and each.marks is not None]
        lines = [f"{each.name}: {Comparison([each]).summary}." for each in compared]
        lines += dict.fromkeys(each.why for each in self.values if each.why)
        notes = list(map(Note, lines))
        return [table, *notes] if rows else [*notes]


def _counted(count: int, verdict: str) -> str:
    one, more = VERDICTS[verdict]
    return f"1 value {one}" if count == 1 else f"{count:,} values {more}"


def _entry(array: Array | None, i: int) -> str:
    return "" if array is None or i >= array.size else cell_text(array.flat[i])
