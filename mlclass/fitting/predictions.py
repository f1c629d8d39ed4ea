"""Predict for the rows of a new table, and write them out as CSV."""

import io
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from common.arrays import Array
from common.errors import InputError
from common.table.numbers import PATTERNS
from common.table.reader import TextTable
from mlclass.fitting.columns import find_column, fold, indicators
from mlclass.fitting.problem import Problem
from mlclass.fitting.saving import save
from mlclass.fitting.search import Fit


def new_examples(problem: Problem, table: TextTable) -> tuple[Array, np.ndarray]:
    """The features of each row that can be predicted, and which rows those are."""
    positions = _positions(problem, table)
    values = [column.read(table, j) for column, j in zip(problem.features, positions, strict=True)]
    usable: np.ndarray = ~np.logical_or.reduce(np.isnan(values))
    return indicators(problem.features, [column[usable] for column in values])[0], usable


def write_predictions(
    problem: Problem,
    fit: Fit,
    table: TextTable,
    X: Array,
    usable: np.ndarray,
    wanted: Path,
    keep: Path,
) -> list[str]:
    """The new table with one more column. Returns notes for the report."""
    predictions = np.ones(len(usable))
    if len(X):
        predictions[usable] = fit.predict(X)
    column = pa.array(predictions, mask=~usable)
    if problem.target.levels:
        column = _as_text(pa.array(problem.target.levels)).take(
            pc.subtract(column.cast(pa.int64()), 1)
        )
    names = _as_text(pa.array([*table.names, f"predicted {problem.target.name}"])).to_pylist()
    buffer = io.BytesIO()
    pyarrow.csv.write_csv(pa.table([*map(_as_text, table.columns), column], names), buffer)
    content = buffer.getvalue()
    # Without a byte-order mark, Excel garbles accents.
    path = save(content if content.isascii() else b"\xef\xbb\xbf" + content, wanted, keep)

    notes = [f"Predictions for {len(X):,} rows: {path}"]
    if path != wanted:
        notes.append(f"{wanted} may hold work of yours, so it was left as it is.")
    if skipped := len(usable) - len(X):
        notes.append(
            f"Rows with no prediction, for an empty cell or an unknown category: {skipped:,}."
        )
    low, high = problem.X.min(axis=0), problem.X.max(axis=0)
    if beyond := ((X < low) | (X > high)).any(axis=1).sum():
        notes.append(f"Rows outside the range of your data, where a fit is least sure: {beyond:,}.")
    return notes


def _positions(problem: Problem, table: TextTable) -> list[int]:
    """By name if both tables have a header, and otherwise by position."""
    if any(problem.header) and any(table.header):
        present = {*map(fold, table.names)}
        if missing := [
            column.name for column in problem.features if fold(column.name) not in present
        ]:
            raise InputError(
                f"{table.path} lacks columns that the model needs: {', '.join(missing)}"
            )
        return [find_column(table, column.name, "the feature") for column in problem.features]
    if any(problem.header) and table.layout.title_lines:
        raise InputError(
            f"the line above the rows of {table.path} is not a name for each column. "
            "If its numbers have decimal commas, put them in quotes"
        )
    lacks_target = len(problem.header) - len(table.names)
    if lacks_target not in (0, 1):
        raise InputError(
            f"{table.path} has {len(table.names)} columns. Unless both tables have a header, "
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
