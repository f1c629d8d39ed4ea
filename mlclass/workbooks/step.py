"""One step of the assignment, as a workbook's cell runs it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from common import data
from common.checking import Check
from common.errors import InputError
from common.lesson import Picture, Table, Value
from mlclass.display.blocks import Line
from mlclass.exercises import lesson
from mlclass.lessons import recordings
from mlclass.lessons.agreement import near
from mlclass.lessons.checking import Checker, as_numbers
from mlclass.lessons.comparison import MOST_ENTRIES, Checked
from mlclass.lessons.mine import ACCEPTED, ONLY_ON_SMALL_CASES, Mine
from mlclass.lessons.part_run import PartRun
from mlclass.lessons.request import as_setting, with_part
from mlclass.lessons.runner import checker_for
from mlclass.lessons.stand_ins import for_grades
from mlclass.workbooks import values
from mlclass.workbooks.output import hush_overflows, show, show_picture
from mlclass.workbooks.panel import show_slider
from mlclass.workbooks.work import Work

if TYPE_CHECKING:
    from matplotlib.figure import Figure

NEAR = 0.1  # as a share of the largest expected entry
IN_A_WORKBOOK = {
    ACCEPTED: "No exact value can be expected here. It depends on where an optimiser starts and "
    "stops, or on a small ε in your code.",
    ONLY_ON_SMALL_CASES: "Your function passes its check. If you have changed the given code, "
    "that may be why the values differ. If not, see whether the check has a note.",
}


class Step:
    def __init__(self, work: Work, part: str) -> None:
        with_part([work.exercise], part)
        self._work = work
        self._lesson = lesson(work.exercise)
        (found,) = [each for each in self._lesson.parts if each.name == part]
        self._run = PartRun(found, cache(data.load))
        self._mine = Mine(self._lesson, [])
        self._our_runs = cache(lambda *settings: self._mine.our_run(self._run, dict(settings)))
        self._said: set[str] = set()  # the values and the notes that have been shown

    def load(self, name: str) -> tuple[Any, ...]:
        """As `mlclass.load`. The step notes which data it was, to know what to expect."""
        name = data.data_set_name(name)
        self._run.load(name)
        return self._run.datasets[name].copies()

    def ready(self, *names: str) -> bool:
        """Whether these functions of yours can be called yet. If not, it says what is missing."""
        if not self._work.is_ready({name: self._outputs_used(name) for name in names}):
            if expected := [Line(each, "dim", indent=2) for each in self._still_to_come()]:
                show(Line("These are the values to expect.", "dim"), *expected)
            return False
        grades = [self._work.grade(name) for name in [*self._mine.theirs, *names]]
        self._mine = Mine(self._lesson, for_grades(self._work.exercise, grades))
        self._our_runs.cache_clear()
        if all(grade.verdict == "right" for grade in grades):
            hush_overflows()
        return True

    def show(self, name: str, value: ArrayLike, labels: Sequence[str] = ()) -> None:
        """A number or an array, beside the value to expect under that name."""
        item = Value(name, value, labels)
        try:
            checked, notes = self._checked(item, self._settings())
        except InputError:  # ours could not run with these settings, so nothing is expected
            checked = _unchecked(item)
            notes = []
        new = [Line(note, "italic") for note in notes if note and note not in self._said]
        self._said |= {name, *notes}
        show(*values.blocks(replace(checked, name=name)), *new)

    def table(self, title: str, columns: Sequence[str], rows: ArrayLike) -> None:
        """Rows of numbers under these headings."""
        show(Table(title, columns, np.asarray(rows)))

    def draw(self, figure: "Figure") -> None:
        """Show a figure that one of the helpers has made."""
        show_picture(_as_picture(figure))

    def slider(self, label: str, figures: Mapping[str, "Figure"], start: int = 0) -> None:
        """Show one of these figures at a time, with a slider to choose among their names."""
        show_slider(label, {name: _as_picture(each) for name, each in figures.items()}, start)

    def _checked(self, item: Value, settings: Mapping[str, Any]) -> tuple[Checked, list[str]]:
        """With the notes that go under it."""
        our_run = self._our_runs(*settings.items())
        checker = self._checker(settings)
        checked = self._mine.checked(item, checker, self._run.load, our_run)
        if checked.agrees is False and item.labels:
            ours = our_run().values.get(item.name, item)
            if [*ours.labels] != [*item.labels]:  # as when the cell now tries other values of λ
                return _unchecked(item), []
        if not checker.as_in_the_course:  # then no range is set for it
            checked = replace(checked, check=Check(floor=checked.check.floor))
        if checked.why == ACCEPTED and not _is_near(checked):
            checked = replace(checked, marks=None)  # a ✓ would claim more than we know
        # Our run may warn, for instance, that descent diverges with these settings.
        warnings = our_run().warnings if our_run.cache_info().currsize else []
        return checked, [*warnings, IN_A_WORKBOOK.get(checked.why, checked.why)]

    def _settings(self) -> dict[str, Any]:
        """As the cell has set them, which may not be as usual."""
        usual = self._run.part.settings
        given = {name: self._work.namespace.get(name, usual[name]) for name in usual}
        checked = partial(as_setting, usual=usual, limits=self._lesson.limits)
        return dict(checked(name, value) for name, value in given.items())

    def _checker(self, settings: Mapping[str, Any]) -> Checker:
        exercise = self._work.exercise
        recorded = recordings.read(exercise)["results"].get(recordings.label(self._run), {})
        return checker_for(exercise, self._run, settings, recorded)

    def _outputs_used(self, function: str) -> list[str] | None:
        """None stands for all. A cost can be tried before its gradient is written."""
        checker = self._checker({})
        checks = [checker.checks(name)[0] for name in checker.table]
        sources = [source.partition(".") for each in checks for source in [*each.of, *each.using]]
        outputs = [output for name, _, output in sources if name == function]
        return None if "" in outputs or not outputs else outputs

    def _still_to_come(self) -> Iterator[str]:
        try:
            checker = self._checker(self._settings())
        except InputError:
            return
        for name in checker.table:
            check = checker.checks(name)[0]
            expected = checker.octave.get(check.key)
            is_short = expected is not None and np.size(expected) <= MOST_ENTRIES
            if check.of and is_short and name not in self._said:
                yield f"{name}: {values.in_a_line(as_numbers(expected), check.floor)}"


def _unchecked(item: Value) -> Checked:
    return Checked(item.name, as_numbers(item.value), item.labels)


def _is_near(checked: Checked) -> bool:
    return checked.expected is not None and bool(near(checked.value, checked.expected, NEAR).all())


def _as_picture(figure: "Figure") -> Picture:
    titles = [axes.get_title() for axes in figure.axes]
    return Picture("", ". ".join(filter(None, titles)), lambda: figure)
