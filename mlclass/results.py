"""What a run produced, ready for the terminal, the pages or JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array
from common.data import Dataset
from common.lesson import Note, Picture, Slider, Table, Value

# A longer array is summed up in one row; all of it is compared.
MOST_ENTRIES = 12


@dataclass(frozen=True)
class Checked:
    """A value with what it was compared with. None means there was nothing to compare."""

    item: Value
    value: Array
    octave: Array | None = None
    handout: Array | None = None
    agrees: bool | None = None
    why: str = ""  # why the handout differs, when this run is the handout's

    def rows(self) -> list[tuple[str, str, str, str]]:
        """Text for a table, an entry a row: name, ours, Octave's, the handout's."""
        if not self.item.labels and (self.value.size > MOST_ENTRIES or self.value.ndim > 1):
            shape = "×".join(map(str, self.value.shape))
            gap = "" if self.octave is None else f"within {difference(self.value, self.octave):.0e}"
            return [(self.item.name, f"{shape} numbers", gap.replace("within 0e+00", "equal"), "")]
        return [
            (self._name(i), _entry(self.value, i), _entry(self.octave, i), _entry(self.handout, i))
            for i in range(self.value.size)
        ]

    @property
    def mark(self) -> str:
        return {True: "✓", False: "✗", None: ""}[self.agrees]

    def _name(self, i: int) -> str:
        if self.value.size == 1:
            return self.item.name
        labels = self.item.labels
        return f"{self.item.name}, {labels[i]}" if i < len(labels) else f"{self.item.name} [{i}]"


@dataclass(frozen=True)
class PartResult:
    name: str
    title: str
    items: list[Checked | Table | Note | Picture | Slider]
    lecture: bool = False

    @property
    def checked(self) -> list[Checked]:
        return [item for item in self.items if isinstance(item, Checked)]

    @property
    def blocks(self) -> list[list[Checked] | Table | Note | Picture | Slider]:
        """In reading order: the values as one table, why the handout differs, then the rest."""
        whys = dict.fromkeys(checked.why for checked in self.checked if checked.why)
        others = [item for item in self.items if not isinstance(item, Checked)]
        return [*[self.checked] * bool(self.checked), *map(Note, whys), *others]


@dataclass(frozen=True)
class LessonResult:
    name: str
    title: str
    parts: list[PartResult]
    datasets: list[Dataset] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # about the whole run, such as its settings
    octave_version: str = ""

    @property
    def checked(self) -> list[Checked]:
        return [checked for part in self.parts for checked in part.checked]

    def as_json(self) -> list[dict[str, Any]]:
        return [
            {
                "exercise": self.name,
                "part": part.name,
                "name": checked.item.name,
                "value": checked.value.tolist(),
                "octave": None if checked.octave is None else checked.octave.tolist(),
                "handout": None if checked.handout is None else checked.handout.tolist(),
                "agrees": checked.agrees,
            }
            for part in self.parts
            for checked in part.checked
        ]

    @property
    def summary(self) -> str:
        verdicts = [c.agrees for c in self.checked if c.octave is not None]
        missed = sum(c.agrees is False and c.octave is None for c in self.checked)
        text = f"{sum(map(bool, verdicts))} of {len(verdicts)} results agree"
        text += f" with Octave {self.octave_version}."
        if not verdicts:
            text = "Nothing was compared with Octave."
        return text + f" Outside their expected range: {missed}." * bool(missed)


def value_table(values: Sequence[Checked]) -> tuple[list[str], list[list[str]]]:
    """The headings and rows for some values, without any column that is empty."""
    rows = [[*row, value.mark] for value in values for row in value.rows()]
    columns = ["", "Python", "Octave", "Handout", ""]
    kept = [j for j in range(len(columns)) if any(row[j] for row in rows)]
    return [columns[j] for j in kept], [[row[j] for j in kept] for row in rows]


def difference(value: ArrayLike, expected: ArrayLike) -> float:
    """The largest gap between two results. A row and a column count as the same shape."""
    value, expected = np.squeeze(value), np.squeeze(expected)
    if value.shape != expected.shape:
        return np.inf
    return float(np.abs(value - 1.0 * expected).max(initial=0))


def agrees(value: ArrayLike, expected: ArrayLike, tolerance: float) -> bool:
    """Within a share of the largest expected entry, plus a little for results that should be 0."""
    allowed = tolerance * np.abs(expected).max(initial=0) + 1e-12
    return bool(difference(value, expected) <= allowed < np.inf)


def cell_text(cell: str | float) -> str:
    """A number as every table shows it. Text stays as it is."""
    return cell if isinstance(cell, str) else f"{cell + 0:.8g}"


def _entry(array: Array | None, i: int) -> str:
    return "" if array is None or i >= array.size else cell_text(array.flat[i])
