"""Predict for the rows of a new table, as an array or as CSV."""

import codecs
import io
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from common.arrays import Array
from common.errors import InputError
from common.table.cells import Cells
from common.table.numbers import PATTERNS
from common.table.words import fold
from mlclass.fitting.hypothesis import predictions_from
from mlclass.fitting.phrases import listed, option
from mlclass.fitting.problem import Problem
from mlclass.fitting.tables import bare_name, find_column, open_table


@dataclass(frozen=True)
class NewRows:
    table: Cells
    positions: list[int]  # in the table, of each of the problem's columns
    X: Array
    notes: list[str]  # on how it was read


def read_new_rows(problem: Problem, source: Any) -> NewRows:
    """A short table shows little of its own format, so it is read in the light of the first."""
    levels = (level for each in (*problem.columns, problem.target) for level in each.levels or [])
    reading = replace(
        problem.reading,
        header=None if problem.reading.header else problem.reading.header,  # the names will tell
        sheet=None,
        names={fold(name) for name in problem.header if name},
        categories={*map(fold, levels)},
    )
    table = open_table(source, reading, every_row=True)
    positions = _positions(problem, table)
    read = [column.read(table, j) for column, j in zip(problem.columns, positions, strict=True)]
    notes = [*table.notes, *(note for _, notes in read for note in notes)]
    return NewRows(table, positions, np.array([values for values, _ in read]).T, notes)


def as_array(problem: Problem, outputs: Array) -> np.ndarray:
    predictions = predictions_from(outputs)
    if not problem.classes:
        return predictions
    # Words stay Python strings, as NumPy's own have a fixed width.
    plain = all(isinstance(value, bool | int | float) for value in problem.classes)
    return np.array(problem.classes, dtype=None if plain else object)[predictions - 1]


def as_csv(problem: Problem, new: NewRows, outputs: Array) -> bytes:
    """The new table, then the probability of any classes, and last the prediction."""
    names = list(new.table.names)
    columns = [_as_text(new.table.text(j)) for j in range(len(names))]
    if levels := problem.target.levels:
        names += [f"probability of {level}" for level in levels]
        columns += list(outputs.T.round(6))
        columns.append(_as_text(pa.array(levels)).take(predictions_from(outputs) - 1))
    else:
        columns.append(outputs)
    names = _as_text(pa.array([*names, f"predicted {problem.target.name}"])).to_pylist()
    buffer = io.BytesIO()
    pyarrow.csv.write_csv(pa.table(columns, names), buffer)
    content = buffer.getvalue()
    # Without a byte-order mark, Excel garbles accents.
    return content if content.isascii() else codecs.BOM_UTF8 + content


def _positions(problem: Problem, table: Cells) -> list[int]:
    """By name if both tables have a header, and otherwise by position."""
    if any(problem.header) and any(table.header):
        found = {bare_name(name) for name in table.names}
        missing = [each for each in problem.columns if bare_name(each.name) not in found]
        if missing:
            hint = ""
            known = table.reading.names
            if strangers := [name for name in table.names if fold(name) not in known]:
                hint = f". It has others that the first table lacks: {listed(strangers)}"
            elif len(missing) == 1:
                target = option("--target", missing[0].name, missing[0].position)
                hint = f". If that is the one to predict, add {target}"
            names = listed([column.name for column in missing], most=30)
            raise InputError(f"{table.source} lacks columns that the model needs: {names}{hint}")
        return [
            table.names.index(name) if name in table.names else find_column(table, name, "fit")
            for name in (column.name for column in problem.columns)
        ]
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
    positions = [column.position for column in problem.columns]
    if lacks_target:  # the columns after it move up
        return [j - 1 if j > problem.target.position else j for j in positions]
    return positions


def _as_text(cells: pa.Array) -> pa.Array:
    """A leading apostrophe stops a spreadsheet from running a cell as a formula."""
    risky = pc.match_substring_regex(cells, r"^[-+=@\t\r](?s:.)")
    if not pc.any(risky).as_py():
        return cells
    number = pc.match_substring_regex(cells, "|".join(PATTERNS.values()))
    return pc.if_else(pc.and_not(risky, number), pc.binary_join_element_wise("'", cells, ""), cells)
