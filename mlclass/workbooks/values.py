"""A cell's result beside the value to expect, in few lines."""

from collections.abc import Iterator
from functools import partial

from common.arrays import Array
from common.lesson import Table
from mlclass.display.blocks import Line
from mlclass.lessons.agreement import has_diverged, inside
from mlclass.lessons.comparison import RIGHT, WRONG, Checked, Comparison

MOST_IN_A_LINE = 100
MARKS = {True: (RIGHT, "green"), False: (WRONG, "red"), None: ("", "")}


def blocks(checked: Checked) -> Iterator[Line | Table]:
    mark, style = MARKS[checked.agrees]
    title = f"{mark} {checked.name}".strip()
    expected = checked.expected
    floor = checked.check.floor
    bounds = checked.check.bounds  # where no exact value exists
    if expected is not None and checked.agrees and has_diverged(expected):
        yield Line(f"{checked.name}: it grows without limit, as it must with these settings")
    elif bounds and checked.agrees == inside(checked.value, *bounds).all():
        beside = "   (expected: {:g} to {:g})".format(*bounds)
        yield Line(f"{title}: {in_a_line(checked.value, floor)}{beside}", style)
    elif checked.value.size > 1 and len(checked.labels) == checked.value.size:
        digits = 6 if checked.value.size < 8 else 4  # so that it fits
        short = partial(_short, floor=floor, digits=digits)
        rows = [["Result", *map(short, checked.value.flat)]]
        if expected is not None and expected.shape == checked.value.shape:
            rows.append(["Expected", *map(short, expected.flat)])
        yield Line(title, style)
        yield Table("", ["", *checked.labels], rows)
    elif checked.is_bulky and expected is not None:
        yield Line(f"{title}: {Comparison([checked]).summary}", style)
    else:
        beside = "" if expected is None else f"   (expected: {in_a_line(expected, floor)})"
        yield Line(f"{title}: {in_a_line(checked.value, floor)}{beside}", style)


def in_a_line(value: Array, floor: float) -> str:
    numbers = ", ".join(_short(number, floor) for number in value.flat[:MOST_IN_A_LINE])
    if value.size > MOST_IN_A_LINE:
        numbers += ", …"
    return f"[{numbers}]" if value.ndim else numbers


def _short(number: float, floor: float, digits: int = 6) -> str:
    # Rounding leaves the likes of 1e-30 in place of 0.
    return "0" if abs(number) < floor / 100 else f"{number:z.{digits}g}"
