"""From a table to examples: features, a target, and the kind of model that suits it."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np

from common.arrays import Array
from common.errors import InputError
from common.table.cells import Cells, Places
from common.table.options import Reading
from mlclass.fitting.columns import Column
from mlclass.fitting.judging import DATES, Feature, judge
from mlclass.fitting.phrases import first_few
from mlclass.fitting.tables import NO_HEADER, find_column
from mlclass.fitting.target import ELSEWHERE, read_target

FEWEST_ROWS = 10
LARGEST_TARGET = 1e100  # its errors are squared, and so are their differences


@dataclass(frozen=True)
class Choices:
    """The user's, with each column by its name or position."""

    target: str | None = None
    model: str | None = None
    ignore: Sequence[str] = ()
    keep: Sequence[str] = ()
    category: Sequence[str] = ()


@dataclass(frozen=True)
class Problem:
    X: Array  # for each of the columns, its numbers or its positions in `levels`. NaN is a gap
    y: Array  # the target, or its class from 1 to K
    places: Places
    columns: list[Column]
    target: Column  # for a classifier, its levels are the classes
    classes: list[Any]  # those levels as the table holds them: words, numbers or booleans
    model: str  # linear, logistic, one-vs-all or network
    reason: str
    left_out: dict[str, str]  # a column's name → why
    without_target: int  # rows that are left out for that
    notes: list[str]  # on how the table was read
    header: list[str]  # of the whole table; empty names if it had none
    reading: Reading


def make_problem(table: Cells, choices: Choices) -> Problem:
    count = len(table.names)
    if count < 2:
        raise InputError(
            f"{table.source} has one column; it needs a target and at least one feature"
        )
    if len(table) < FEWEST_ROWS:
        raise InputError(
            f"fit needs at least {FEWEST_ROWS} rows, and {table.source} has {len(table)}"
        )
    notes = list(table.notes)
    if not any(table.header) and table.reading.header is None:
        notes.append(NO_HEADER)
    if choices.target is None:
        t = count - 1
        notes.append(f"The target is taken to be the last column, {table.names[t]}. {ELSEWHERE}.")
    else:
        t = find_column(table, choices.target, "--target")
    ignored = {find_column(table, name, "--ignore") for name in choices.ignore}
    kept = {find_column(table, name, "--keep") for name in choices.keep}
    categories = {find_column(table, name, "--category") for name in choices.category}
    if both := ignored & kept:
        raise InputError(f"{table.names[min(both)]!r} is given to both --ignore and --keep")

    def judged(j: int) -> Feature | str:
        return "as you asked" if j in ignored else judge(table, j, j in kept, j in categories)

    target = read_target(table, t, choices.model, t in categories, t in kept)
    others = [j for j in range(count) if j != t]
    with ThreadPoolExecutor(4) as pool:  # turning text into numbers is most of the reading
        found = dict(zip(others, pool.map(judged, others), strict=True))
    features = [each for each in found.values() if isinstance(each, Feature)]
    left_out = {table.names[j]: why for j, why in found.items() if isinstance(why, str)}
    for j in (kept | categories) - ignored:
        if isinstance(why := found.get(j), str):
            raise InputError(
                f"{table.names[j]!r} cannot be a feature ({why}). "
                "It needs numbers that vary, or words of which some recur"
            )
    if not features:
        reasons = "; ".join(f"{name}: {why}" for name, why in left_out.items())
        has_dates = DATES in left_out.values()
        hint = ". Write the dates as numbers, such as a year and a month" if has_dates else ""
        raise InputError(f"{table.source} has no column that can be a feature ({reasons}){hint}")

    rows = np.flatnonzero(~np.isnan(target.y))
    if len(rows) < FEWEST_ROWS:
        raise InputError(
            f"only {len(rows)} rows of {table.source} have a value for {target.column.name!r}; "
            f"fit needs at least {FEWEST_ROWS}. {ELSEWHERE}"
        )
    if (huge := np.abs(target.y) > LARGEST_TARGET).any():
        raise table.error(int(huge.argmax()), t, "is so large that the error overflows")
    X = np.array([each.values for each in features])
    because = f"because {table.names[t]} holds {target.holds}"
    return Problem(
        X=(X if len(rows) == len(table) else X.take(rows, axis=1)).T,
        y=target.y[rows],
        places=table.places.take(rows),
        columns=[each.column for each in features],
        target=target.column,
        classes=target.classes,
        model=_model_for(target.classes, choices.model),
        reason="as you asked" if choices.model else because,
        left_out=left_out,
        without_target=len(table) - len(rows),
        notes=[
            *notes,
            *target.notes,
            *first_few([note for each in features for note in each.notes]),
        ],
        header=table.header,
        reading=table.reading,
    )


def _model_for(classes: list[Any], wanted: str | None) -> str:
    if wanted == "network":
        return "network"
    if not classes:
        return "linear"
    return "logistic" if len(classes) == 2 else "one-vs-all"
