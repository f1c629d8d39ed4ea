"""Set the values of a part beside Octave's, the handout's and their ranges."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from common.arrays import Array
from common.checking import Check
from common.lesson import Shared, Value
from mlclass.lessons.agreement import as_printed, inside, matches
from mlclass.lessons.comparison import Checked
from mlclass.lessons.part_run import PartRun
from mlclass.lessons.results import PartResult

STOPPED_SHORT = "The optimiser stopped short of the minimum."


@dataclass(frozen=True)
class Checker:
    """What one part's values are compared with."""

    table: Mapping[str, Check | Sequence[Check]]
    octave: Mapping[str, Any]  # empty if Octave has not run on this data with these settings
    as_in_the_course: bool  # whether the data and the settings are the handout's

    def checks(self, name: str) -> Sequence[Check]:
        entry = self.table.get(name, Check())
        return [entry] if isinstance(entry, Check) else entry

    def result(self, run: PartRun) -> PartResult:
        items: list[Any] = []
        for item in run.items:
            if isinstance(item, Value):
                items += self.all_of(item)
            elif not isinstance(item, Shared):
                items.append(item)
        return PartResult(run.part.name, run.part.title, items, run.part.lecture)

    def all_of(self, item: Value) -> Iterator[Checked]:
        for check in self.checks(item.name):
            if not check.title or check.key in self.octave:
                yield self.one(item, check)

    def one(self, item: Value, check: Check) -> Checked:
        name = check.title or item.name
        value = as_numbers(item.value)
        octave = self._octave_value(check)
        handout = None
        marks = []
        if octave is not None:
            marks.append(matches(value, octave, check.tolerance, check.floor))
        if check.bounds and self.as_in_the_course:
            name += " (should be {:g} to {:g})".format(*check.bounds)
            marks.append(inside(value, *check.bounds))
        if check.handout and self.as_in_the_course:
            handout = as_numbers(check.handout.split())
            if not check.why:
                marks.append(as_printed(value, check.handout))
        why = check.why if self.as_in_the_course else ""
        if not item.converged:
            marks.append(np.zeros(value.shape, bool))
            why = STOPPED_SHORT
        all_marks = np.asarray(np.all(marks, axis=0)) if marks else None
        lead = None if check.title else item.lead
        return Checked(
            name,
            value,
            item.labels,
            check=check,
            octave=octave,
            expected=octave,
            handout=handout,
            marks=all_marks,
            why=why,
            lead=lead,
        )

    def _octave_value(self, check: Check) -> Array | None:
        if not check.key or not self.octave or (check.live_only and check.key not in self.octave):
            return None
        found = self.octave[check.key]  # a driver leaves it empty if no such value exists
        return as_numbers(found) if found is not None and np.size(found) else None


def as_numbers(value: Any) -> Array:
    return np.squeeze(np.asarray(value, dtype=float))
