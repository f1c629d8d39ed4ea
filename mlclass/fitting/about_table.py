"""Sentences on how a table became examples: what was used, assumed, filled and left out."""

import numpy as np

from common.arrays import Array
from common.table.cells import Places
from mlclass.fitting.far_out import FarOut, fences
from mlclass.fitting.features import SAMPLE
from mlclass.fitting.judging import are_whole
from mlclass.fitting.phrases import amount, first_few, listed, option
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import Fit

MOST_CODES = 20  # a column of more whole numbers than this is surely a quantity


def overview(problem: Problem) -> list[str]:
    names = [
        column.name + (f" ({len(column.levels):,} categories)" if column.levels else "")
        for column in problem.columns
    ]
    lines = [f"{len(problem.y):,} rows. Features: {listed(names, most=30)}."]
    if levels := problem.target.levels:
        counts = np.bincount(problem.y.astype(int) - 1, minlength=len(levels))
        classes = [f"{level} ({count:,})" for level, count in zip(levels, counts, strict=True)]
        lines.append(f"Classes: {', '.join(classes)}.")
    for why in dict.fromkeys(problem.left_out.values()):
        columns = [name for name in problem.left_out if problem.left_out[name] == why]
        lines.append(f"Left out ({why}): {listed(columns, most=30)}.")
    if problem.without_target:
        lines.append(f"Rows left out, as they lack the target: {problem.without_target:,}.")
    lines += about_gaps(problem, problem.X, most=30)
    if with_gaps := [column.name for column in problem.columns if "" in (column.levels or [])]:
        lines.append(f"An empty cell is a category of its own in: {listed(with_gaps, most=30)}.")
    return lines


def about_gaps(problem: Problem, X: Array, most: int) -> list[str]:
    gaps = [f"{name} ({count:,})" for name, count in gaps_filled(problem, X).items()]
    return (
        [f"Gaps filled with the training rows' median: {listed(gaps, most=most)}."] if gaps else []
    )


def gaps_filled(problem: Problem, X: Array) -> dict[str, int]:
    counts = np.isnan(X).sum(axis=0).tolist()
    pairs = zip(problem.columns, counts, strict=True)
    return {column.name: count for column, count in pairs if count and column.levels is None}


def assumptions(problem: Problem, fit: Fit) -> list[str]:
    return [*problem.notes, *_possible_codes(problem), *_far_out(problem, fit)]


def _possible_codes(problem: Problem) -> list[str]:
    found = []
    for j, column in enumerate(problem.columns):
        values = problem.X[:SAMPLE, j]
        if column.levels is None and are_whole(values):
            count = len(np.unique(values[~np.isnan(values)]))
            if 2 < count <= min(MOST_CODES, len(values) / 5):
                found.append(column)
    if not found:
        return []
    example = option("--category", found[0].name, found[0].position)
    return [
        f"Taken as quantities, with only a few whole numbers: {listed([c.name for c in found])}. "
        f"If one holds codes, say so, as with {example}."
    ]


def _far_out(problem: Problem, fit: Fit) -> list[str]:
    notes = first_few([read_as(problem, each, problem.X, problem.places) for each in fit.far_out])
    if cells := far_out_targets(problem, fit):
        notes.append(f"Far out in the target, and used as it stands: {cells}.")
    return notes


def read_as(problem: Problem, far_out: FarOut, X: Array, places: Places) -> str:
    """What became of the far-out values that X has in that column. "" if it has none."""
    cells = _beyond(X[:, far_out.j], *far_out.fences, places)
    if not cells:
        return ""
    low, high = far_out.read_as
    fate = "a gap" if np.isnan(low) else f"the nearer of {amount(low)} and {amount(high)}"
    return f"Far out in {problem.columns[far_out.j].name}, and so read as {fate}: {cells}."


def far_out_targets(problem: Problem, fit: Fit) -> str:
    if problem.classes:
        return ""
    return _beyond(problem.y, *fences(problem.y[fit.rows.train[:SAMPLE]]), problem.places)


def _beyond(values: Array, lowest: float, highest: float, places: Places) -> str:
    rows = np.flatnonzero((values < lowest) | (values > highest))
    return listed((f"{amount(values[i])} ({places[i]})" for i in map(int, rows)), len(rows), most=3)
