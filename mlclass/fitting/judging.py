"""Decide what a column is: numbers, a category, or of no use. Its values count before its name."""

import re
from typing import NamedTuple

import numpy as np

from common.arrays import Array
from common.table.cells import Cells, Numbers
from common.table.words import is_missing
from mlclass.fitting.columns import Category, Column, as_category, merged_spellings, odd_cells

FEW_VALUES = 10
MOST_DATES = 31  # more different dates or times than this are not a category
# These three are matched against a name's words, in lower case with spaces between.
LABEL = re.compile(r"\b(id|uuid|guid|zip|zip ?code|post(al )? ?code)$|^id\b")
SERIAL = re.compile(r"\b(key|s?no|nr|num(ber)?|row|serial|code)$|^(index$|unnamed)")
NUMBERED_DATE = re.compile(r"\b(date|datum|timestamp)\b")
MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?"
DATE = re.compile(
    r"(?i)([a-z]+,? )?(\d{1,4}([-/.]) ?\d{1,2}\3 ?\d{1,4}|\d{4}[-/]\d\d$|\d\d?/\d{4}$|\d\d?:\d\d"
    rf"|\d\d?(st|nd|rd|th|\.)?[-/ ]?{MONTH}([-/, ]|\d|$)|{MONTH}[-/ ]\d|\d{{4}}[-/ ]{MONTH})"
)
SAME = "always the same"
DATES = "dates or times"


class Feature(NamedTuple):
    column: Column
    values: Array
    notes: list[str]


def judge(table: Cells, j: int, keep: bool, category: bool) -> Feature | str:
    """A feature, or else the reason to leave the column out."""
    if category:
        return _category(table, j, keep, asked=True)
    numbers = table.numbers(j)
    if not holds_numbers(table, j, numbers):
        some_numbers = not np.isnan(numbers.values).all()
        return _category(table, j, keep, otherwise="mixed codes" if some_numbers else "free text")

    values = numbers.values
    if np.isnan(lowest := np.fmin.reduce(values)):
        return "empty"
    highest = np.fmax.reduce(values)
    if lowest == highest and not np.isnan(values).any():
        return SAME
    header = _words_of(table.header[j])
    if not keep and lowest > 10_000 and NUMBERED_DATE.search(header):
        return DATES  # as 20240131, or as a count of days or of seconds
    unnamed = j == 0 and not table.header[j] and len(table.names) > 2
    named = LABEL.search(header) or SERIAL.search(header)
    if not keep and (unnamed or named) and are_whole(values):
        if lowest in (0, 1) and (np.diff(values) == 1).all():
            return "row numbers"
        # A "Reynolds number" can differ in every row too, but it does not count them.
        counts_rows = (np.diff(values) > 0).all() or highest - lowest < 2 * len(values)
        is_label = LABEL.search(header) or (counts_rows and any(table.header))
        if is_label and len(np.unique(values)) == len(values):
            return "an identifier"
        if LABEL.search(header):  # shops 1 to 5 are a category; customers 1 to 900 are not
            return _category(table, j, keep, otherwise="an identifier")
    column = Column(
        j, table.names[j], mark=numbers.mark, unit=numbers.unit, largest=max(-lowest, highest)
    )
    return Feature(column, values, odd_cells(table, j, numbers))


def holds_numbers(table: Cells, j: int, numbers: Numbers) -> bool:
    """Whether any words in the column are only slips, or stand for a missing number."""
    if not len(numbers.words):
        return True
    found = numbers.values[~np.isnan(numbers.values)]
    filled = len(found) + len(numbers.words)
    if len(np.unique(found[:10_000])) <= FEW_VALUES:  # 0, 1, 2 and "3+" are a category
        return len(numbers.words) <= max(1, filled / 100) < len(found)
    different_words = len(table.text(j).take(numbers.words).unique())
    return len(numbers.words) <= filled / 10 or (different_words <= 3 and len(found) > filled / 4)


def are_whole(values: Array) -> bool:
    # The first few usually settle it, which saves a pass over them all.
    return not any((part % 1 > 0).any() for part in (values[:100], values))


def _words_of(name: str) -> str:
    """RowNumber, row_number and "Row #" all give "row number"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).replace("#", " number ")
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


def _category(
    table: Cells, j: int, keep: bool, asked: bool = False, otherwise: str = "free text"
) -> Feature | str:
    category = as_category(table, j, exact=keep)
    if len(category.levels) == 1:
        return f"{SAME}, but for its spelling" if category.merged else SAME
    if category.counts.max() == 1 or not (keep or asked):
        words = [level for level in category.levels if not is_missing(level)]
        sample = words[:: 1 + len(words) // 100]
        are_dates = 2 * sum(bool(DATE.match(word)) for word in sample) > len(sample)
        if are_dates and (len(words) > MOST_DATES or not _is_well_filled(category)):
            return DATES
        if not _is_well_filled(category):
            return "an identifier" if LABEL.search(_words_of(table.header[j])) else otherwise
    column = Column(j, table.names[j], category.levels)
    return Feature(column, category.codes, merged_spellings(column, category))


def _is_well_filled(category: Category) -> bool:
    """Most of its cells, gaps apart, hold a value that occurs three times or more."""
    is_gap = np.array([is_missing(level) for level in category.levels])
    filled = len(category.codes) - category.counts[is_gap].sum()
    counts = category.counts[~is_gap]
    return 2 * counts[counts >= 3].sum() >= filled or len(counts) <= min(FEW_VALUES, filled / 2)
