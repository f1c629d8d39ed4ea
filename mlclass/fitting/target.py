"""The column to predict: a quantity or classes, and so the kind of model."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from common.arrays import Array
from common.errors import InputError
from common.table.cells import Cells, Numbers
from common.table.columns import distinct
from common.table.words import is_missing
from mlclass.fitting.columns import Column, as_category, merged_spellings, odd_cells
from mlclass.fitting.judging import are_whole, holds_numbers
from mlclass.fitting.phrases import listed, option

MOST_CLASSES = 100
MOST_NUMBERED_CLASSES = 10  # more whole numbers than this are taken for a quantity
ELSEWHERE = "Choose another column with --target"


@dataclass(frozen=True)
class Target:
    column: Column  # for a classifier, its levels are the classes
    y: Array  # the quantity, or the class from 1 to K. NaN where it is missing
    classes: list[Any]  # the levels as the table holds them: words, numbers or booleans
    holds: str  # such as "3 different words"
    notes: list[str]


def read_target(table: Cells, t: int, model: str | None, category: bool, keep: bool) -> Target:
    name = table.names[t]
    numbers = table.numbers(t)
    # Without its dashes or NAs, a column such as 1, -, 1, - would have nothing to learn.
    varies = np.fmin.reduce(numbers.values) < np.fmax.reduce(numbers.values)
    if category and model == "linear":
        raise InputError(f"--category makes classes of {name!r}, but --model linear needs numbers")
    if varies and holds_numbers(table, t, numbers):
        target = _from_numbers(table, t, numbers, model, category)
    else:
        target = _from_words(table, t, numbers, category, keep)
        if model == "linear":
            raise InputError(f"the target {name!r} holds words, but a linear model needs numbers")
    return target


def _from_numbers(
    table: Cells, t: int, numbers: Numbers, model: str | None, category: bool
) -> Target:
    name = table.names[t]
    y = numbers.values
    notes = odd_cells(table, t, numbers, "its row is left out")
    values = np.unique(y[~np.isnan(y)])
    holds = f"{len(values):,} different numbers"
    few = len(values) <= min(MOST_NUMBERED_CLASSES, len(y) / 5) and are_whole(values)
    if model == "linear" or not (model or category or few or len(values) == 2):
        return Target(Column(t, name), y, [], holds, notes)
    if len(values) > _most_classes(table):
        raise InputError(
            f"the target {name!r} has {holds}, too many to be classes "
            f"(the limit is {MOST_CLASSES}, and half the rows). Use --model linear"
        )
    if len(values) > 2 and not (model or category):
        notes.append(
            f"{name} holds only {len(values)} whole numbers, so they are taken as classes. "
            "If they are a quantity, such as a count or a rating, add --model linear."
        )
    rows = [int(np.argmax(y == value)) for value in values]
    y = np.where(np.isnan(y), np.nan, np.searchsorted(values, y) + 1)
    column = Column(t, name, [table.cell(row, t) for row in rows])
    return Target(column, y, table.originals(rows, t), holds, notes)


def _from_words(table: Cells, t: int, numbers: Numbers, asked: bool, exact: bool) -> Target:
    name = table.names[t]
    category = as_category(table, t, exact)
    notes = merged_spellings(Column(t, name), category)
    counts = dict(zip(category.levels, category.counts.tolist(), strict=True))
    plain = [count for level, count in counts.items() if not is_missing(level)]
    levels = []
    for level, count in counts.items():
        # NA can be North America, and - the opposite of +. Then it is as common as other classes.
        like_a_class = level in ("NA", "-") and (len(plain) < 2 or 2 * count >= min(plain))
        if not is_missing(level) or (level and asked):
            levels.append(level)
        elif like_a_class:
            levels.append(level)
            notes.append(f"{level!r} is taken as a class. If it means unknown, empty those cells.")
        elif level:
            remedy = option("--category", name, t)
            notes.append(f"{level!r} in {name} is taken as a gap. If it is a class, add {remedy}.")
    if len(levels) < 2:
        raise InputError(_nothing_to_learn(table, name, levels, has_gaps="" in counts, notes=notes))
    if len(levels) > _most_classes(table) or np.isnan(category.codes).any():
        row = int(numbers.words[0]) if len(numbers.words) else 0
        remedy = ELSEWHERE
        if re.search(r"\d", table.cell(row, t)):
            remedy = (
                "If it is a quantity, write it as plain numbers; if not, choose another --target"
            )
        raise InputError(
            f"the target {name!r} has too many different words to be classes (the limit is "
            f"{MOST_CLASSES}, and half the rows), such as {table.cell(row, t)[:30]!r} "
            f"({table.places[row]}). {remedy}"
        )
    if lone := [repr(level[:30]) for level in levels if counts[level] == 1]:
        notes.append(f"Classes of only one row, which may be slips: {listed(lone)}.")
    number = {level: k for k, level in enumerate(levels, 1)}
    y = np.array([number.get(level, np.nan) for level in counts])[category.codes.astype(int)]
    cells, index = distinct(table.columns[t])
    rows = [int(np.argmax(index == cells.index(level).as_py())) for level in levels]
    holds = f"{len(levels)} different words"
    return Target(Column(t, name, levels), y, table.originals(rows, t), holds, notes)


def _nothing_to_learn(
    table: Cells, name: str, levels: list[str], has_gaps: bool, notes: list[str]
) -> str:
    hints = list(notes)
    if levels and has_gaps:
        hints.append("If its empty cells are a class, write a word in them.")
    if not levels and table.places.word == "row":
        hints.append("If it holds formulas, open the workbook and save it, to store their results.")
    state = "always the same" if levels else "empty"
    return " ".join(
        [f"the target {name!r} is {state}, so there is nothing to learn.", *hints, ELSEWHERE]
    )


def _most_classes(table: Cells) -> float:
    return min(MOST_CLASSES, max(2, len(table) / 2))
