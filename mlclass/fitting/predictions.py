"""Predict for the rows of a new table, as an array or as CSV."""

import codecs
import io
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from common.arrays import Array
from common.errors import InputError
from common.table.cells import Cells
from common.table.numbers import PATTERNS
from mlclass.fitting.columns import find_column, fold, indicators
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import Fit
from mlclass.fitting.tables import prediction_table


@dataclass(frozen=True)
class NewRows:
    table: Cells
    usable: np.ndarray  # for each row, whether it can be predicted
    X: Array  # the features of those that can


def read_new_rows(problem: Problem, source: Any) -> NewRows:
    columns = [*problem.features, problem.target]
    categories = {level.lower() for column in columns for level in column.levels or []}
    table = prediction_table(source, categories)
    positions = _positions(problem, table)
    values = [column.read(table, j) for column, j in zip(problem.features, positions, strict=True)]
    usable: np.ndarray = ~np.logical_or.reduce(np.isnan(values))
    X, _ = indicators(problem.features, [column[usable] for column in values])
    return NewRows(table, usable, X)


def as_array(problem: Problem, fit: Fit, new: NewRows) -> np.ndarray:
    """An entry for each row. Where there is no prediction, numbers get NaN and others None."""
    predictions = _predict(fit, new)
    if not problem.classes:
        return predictions
    # Words stay Python strings, as NumPy's own have a fixed width and cannot be None.
    plain = all(isinstance(value, bool | int | float) for value in problem.classes)
    classes = np.array(problem.classes, dtype=None if plain else object)
    labels = classes[predictions[new.usable].astype(int) - 1]
    if new.usable.all():
        return labels
    gap = np.nan if classes.dtype.kind in "iuf" else None
    with_gaps = np.full(len(predictions), gap)
    with_gaps[new.usable] = labels
    return with_gaps


def as_csv(problem: Problem, fit: Fit, new: NewRows) -> bytes:
    """The new table with one more column."""
    column = pa.array(_predict(fit, new), mask=~new.usable)
    if problem.target.levels:
        column = _as_text(pa.array(problem.target.levels)).take(
            pc.subtract(column.cast(pa.int64()), 1)
        )
    names = _as_text(pa.array([*new.table.names, f"predicted {problem.target.name}"])).to_pylist()
    buffer = io.BytesIO()
    pyarrow.csv.write_csv(pa.table([*map(_as_text, new.table.columns), column], names), buffer)
    content = buffer.getvalue()
    # Without a byte-order mark, Excel garbles accents.
    return content if content.isascii() else codecs.BOM_UTF8 + content


def cautions(problem: Problem, new: NewRows) -> list[str]:
    notes = list(new.table.notes)
    if skipped := len(new.usable) - len(new.X):
        notes.append(
            f"Rows with no prediction, for an empty cell or an unknown category: {skipped:,}."
        )
    low = problem.X.min(axis=0)
    high = problem.X.max(axis=0)
    if beyond := ((new.X < low) | (new.X > high)).any(axis=1).sum():
        notes.append(f"Rows outside the range of your data, where a fit is least sure: {beyond:,}.")
    return notes


def _predict(fit: Fit, new: NewRows) -> Array:
    """Each row's value, or its class from 1, or NaN."""
    predictions = np.full(len(new.usable), np.nan)
    if len(new.X):
        predictions[new.usable] = fit.predict(new.X)
    return predictions


def _positions(problem: Problem, table: Cells) -> list[int]:
    """By name if both tables have a header, and otherwise by position."""
    if any(problem.header) and any(table.header):
        present = {*map(fold, table.names)}
        if missing := [
            column.name for column in problem.features if fold(column.name) not in present
        ]:
            raise InputError(
                f"{table.source} lacks columns that the model needs: {', '.join(missing)}"
            )
        return [find_column(table, column.name, "the feature") for column in problem.features]
    if any(problem.header) and table.title_lines:
        raise InputError(
            f"the line above the rows of {table.source} is not a name for each column. "
            "If its numbers have decimal commas, put them in quotes"
        )
    lacks_target = len(problem.header) - len(table.names)
    if lacks_target not in (0, 1):
        raise InputError(
            f"{table.source} has {len(table.names)} columns. Unless both tables have a header, "
            f"they are matched by position. That needs {len(problem.header) - 1}, "
            "or one more for the target"
        )
    positions = [column.position for column in problem.features]
    if lacks_target:  # the columns after it move up
        return [j - 1 if j > problem.target.position else j for j in positions]
    return positions


def _as_text(cells: pa.Array) -> pa.Array:
    """A leading apostrophe stops a spreadsheet from running a cell as a formula."""
    risky = pc.match_substring_regex(cells, r"^[-+=@\t\r]")
    number = pc.match_substring_regex(cells, "|".join(PATTERNS.values()))
    return pc.if_else(pc.and_not(risky, number), pc.binary_join_element_wise("'", cells, ""), cells)
