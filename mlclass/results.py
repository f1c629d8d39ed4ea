"""What a run produced, ready for the terminal, the pages or JSON."""

from dataclasses import dataclass, field

from common.arrays import Array
from common.data import Dataset
from common.lesson import Note, Picture, Slider, Table, Value

# A longer array is shown by its first entries; all of it is compared.
MOST_ENTRIES = 12


@dataclass(frozen=True)
class Checked:
    """A value with what it was compared with. None means there was nothing to compare."""

    item: Value
    value: Array
    octave: Array | None = None
    handout: Array | None = None
    agrees: bool | None = None

    def rows(self) -> list[tuple[str, str, str, str]]:
        """Text for a table, an entry a row: name, ours, Octave's, the handout's."""
        size = self.value.size
        count = size if self.item.labels else min(size, MOST_ENTRIES)
        rows = [
            (self._name(i), _entry(self.value, i), self._expected(i), _entry(self.handout, i))
            for i in range(count)
        ]
        return rows + [(f"… and {size - count} more", "", "", "")] * (count < size)

    def _name(self, i: int) -> str:
        if self.value.size == 1:
            return self.item.name
        return f"{self.item.name} [{self.item.labels[i] if self.item.labels else i}]"

    def _expected(self, i: int) -> str:
        if self.octave is None and self.agrees is not None and self.item.bounds:
            return "(from {:g} to {:g})".format(*self.item.bounds)
        return _entry(self.octave, i)


@dataclass(frozen=True)
class PartResult:
    name: str
    title: str
    items: list[Checked | Table | Note | Picture | Slider]
    lecture: bool = False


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
        return [item for part in self.parts for item in part.items if isinstance(item, Checked)]


def cell_text(cell: str | float) -> str:
    """A number as every table shows it. Text stays as it is."""
    return cell if isinstance(cell, str) else f"{cell + 0:.8g}"


def _entry(array: Array | None, i: int) -> str:
    return "" if array is None or i >= array.size else cell_text(array.flat[i])
