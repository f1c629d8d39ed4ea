"""From a table to examples: features, a target, and the kind of model that suits it."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow.compute as pc

from common.arrays import Array
from common.errors import InputError
from common.table.cells import Cells
from mlclass.fitting.columns import Column, describe, find_column, indicators, levels_of

FEWEST_ROWS = 10
MOST_CLASSES = 100
MOST_FEATURES = 2000
MOST_VALUES = 250_000_000
MOST_NUMBERED_CLASSES = 10  # more whole numbers than this are taken for a quantity


@dataclass(frozen=True)
class Problem:
    X: Array  # the numbers, then the indicators
    y: Array  # the target, or its class from 1 to K
    numeric: int  # how many columns of X are numbers
    model: str  # linear, logistic, one-vs-all or network
    reason: str
    target: Column  # for a classifier, its levels are the classes
    classes: list[Any]  # those levels as the table holds them: words, numbers or booleans
    features: list[Column]
    left_out: dict[str, str]  # a column's name → why
    incomplete: int  # rows left out for an empty cell
    notes: list[str]  # from the reader
    header: list[str]  # of the whole table; empty names if it had none


def make_problem(
    table: Cells,
    target: str | None = None,
    model: str | None = None,
    ignore: Sequence[str] = (),
) -> Problem:
    count = len(table.names)
    t = count - 1 if target is None else find_column(table, target, "--target")
    ignored = {find_column(table, name, "--ignore") for name in ignore}
    if count < 2:
        raise InputError(
            f"{table.source} has one column; it needs a target and at least one feature"
        )
    if len(table) < FEWEST_ROWS:
        raise InputError(f"{table.source} has {len(table)} rows; fit needs at least {FEWEST_ROWS}")
    goal, y, kind, reason = _target(table, t, model)

    others = [j for j in range(count) if j != t]
    with ThreadPoolExecutor(4) as pool:  # turning text into numbers is most of the reading
        found = list(
            pool.map(
                lambda j: "as you asked" if j in ignored else describe(table, j, count == 2), others
            )
        )
    left_out = {
        table.names[j]: why for j, why in zip(others, found, strict=True) if isinstance(why, str)
    }
    usable = [each for each in found if not isinstance(each, str)]
    if not usable:
        reasons = "; ".join(f"{name}: {why}" for name, why in left_out.items())
        raise InputError(f"{table.source} has no column that can be a feature ({reasons})")
    features, values = zip(*usable, strict=True)
    width = sum(column.width for column in features)
    if width > MOST_FEATURES or width * len(y) > MOST_VALUES:
        raise InputError(
            f"{table.source} gives {len(y):,} rows of {width} features; "
            f"the limits are {MOST_FEATURES} features and {MOST_VALUES:,} values"
        )

    complete = ~np.logical_or.reduce([np.isnan(column) for column in (y, *values)])
    if complete.sum() < FEWEST_ROWS:
        raise InputError(
            f"only {complete.sum()} rows of {table.source} have no empty cell; fit needs at least "
            f"{FEWEST_ROWS}. Use --ignore for a column with many gaps"
        )
    if not complete.all():
        y = y[complete]
        values = tuple(column[complete] for column in values)
    if y.min() == y.max():
        raise InputError(
            f"the target {goal.name!r} is always the same, so there is nothing to learn. "
            "Choose another column with --target"
        )
    X, numeric = indicators(features, values)
    incomplete = len(complete) - len(y)
    return Problem(
        X,
        y,
        numeric,
        kind,
        reason,
        goal,
        _classes(table, goal),
        [*features],
        left_out,
        incomplete,
        table.notes,
        table.header,
    )


def _target(table: Cells, t: int, model: str | None) -> tuple[Column, Array, str, str]:
    name = table.names[t]
    y = table.numbers(t)
    elsewhere = "Choose another column with --target"
    if y is None:
        levels = levels_of(table.present(t), min(MOST_CLASSES, max(2, len(table) // 2)))
        if model == "linear":
            raise InputError(f"the target {name!r} holds words, but a linear model needs numbers")
        if not levels:
            raise InputError(
                f"the target {name!r} is empty, or has too many different words to be classes "
                f"(the limit is {MOST_CLASSES}, and half the rows). {elsewhere}"
            )
        levels.sort(key=str.casefold)
        y = Column(t, name, levels).read(table, t)
        what = f"{len(levels)} different words"
    else:
        distinct = np.unique(y[~np.isnan(y)])
        whole = (distinct == np.floor(distinct)).all()
        few = len(distinct) <= 2 or (
            whole and len(distinct) <= min(MOST_NUMBERED_CLASSES, len(y) / 5)
        )
        what = f"{len(distinct):,} different numbers"
        if model == "linear" or not (model or few):
            return Column(t, name), y, "linear", _reason(name, what, model)
        if len(distinct) > min(MOST_CLASSES, max(2, len(y) / 2)):
            raise InputError(
                f"--model {model} predicts classes, but the target {name!r} has {what} "
                f"(the limit is {MOST_CLASSES}, and half the rows). Use --model linear"
            )
        levels = [table.columns[t][int(np.argmax(y == value))].as_py() for value in distinct]
        y = np.where(np.isnan(y), np.nan, np.searchsorted(distinct, y))
    kind = "network" if model == "network" else "logistic" if len(levels) <= 2 else "one-vs-all"
    return Column(t, name, levels), y + 1, kind, _reason(name, what, model)


def _classes(table: Cells, target: Column) -> list[Any]:
    if target.levels is None:
        return []
    rows = [pc.index(table.columns[target.position], level).as_py() for level in target.levels]
    return table.originals(rows, target.position)


def _reason(name: str, what: str, model: str | None) -> str:
    return "as you asked" if model else f"because {name} holds {what}"
