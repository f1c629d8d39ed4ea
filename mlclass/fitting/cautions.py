"""Sentences on the rows that were predicted for."""

import numpy as np

from common.arrays import Array
from mlclass.fitting.about_table import about_gaps, read_as
from mlclass.fitting.far_out import held_back
from mlclass.fitting.phrases import amount, first_few, listed
from mlclass.fitting.predictions import NewRows
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import Fit


def cautions(problem: Problem, fit: Fit, new: NewRows, outputs: Array) -> list[str]:
    """What had to be filled in or guessed, and where the model is on new ground."""
    far_out = (read_as(problem, each, new.X, new.table.places) for each in fit.hypothesis.slips)
    return [
        *first_few([*new.notes, *filter(None, far_out)]),
        *about_gaps(problem, new.X, most=15),
        *_new_categories(problem, fit, new),
        *_new_ground(problem, fit, new, outputs),
    ]


def _new_categories(problem: Problem, fit: Fit, new: NewRows) -> list[str]:
    features = fit.hypothesis.features
    strangers = []
    for j, commonest in features.commonest.items():
        column = problem.columns[j]
        learned = [commonest, *(each.value for each in features.indicators if each.j == j)]
        rows = np.flatnonzero(~np.isin(new.X[:, j], learned))
        if column.levels and len(rows):
            cells = new.table.text(new.positions[j]).take(rows).unique().to_pylist()
            words = listed([repr(cell[:30]) if cell else "a gap" for cell in cells], most=3)
            strangers.append(f"{column.name} ({words} as {column.levels[commonest]!r})")
    if not strangers:
        return []
    return [
        "New categories, which the model has no weight for, are taken as the commonest: "
        f"{listed(strangers, most=10)}."
    ]


def _new_ground(problem: Problem, fit: Fit, new: NewRows, outputs: Array) -> list[str]:
    def places_where(flags: np.ndarray) -> str:
        rows = np.flatnonzero(flags).tolist()
        return listed((new.table.places[row] for row in rows), len(rows))

    known = held_back(problem.X, fit.far_out)
    held = held_back(new.X, fit.hypothesis.slips)
    beyond = (held < np.fmin.reduce(known)) | (held > np.fmax.reduce(known))
    notes = []
    if places := places_where(beyond[:, fit.hypothesis.features.numbers].any(axis=1)):
        notes.append(f"Outside the range of your data, where a fit is least sure: {places}.")
        if fit.hypothesis.corridor:
            notes.append("There the curve's predictions are held near to the best straight line.")
    low, high = problem.y.min(), problem.y.max()
    if not problem.classes and (places := places_where((outputs < low) | (outputs > high))):
        notes.append(f"Predicted beyond your data's {amount(low)} to {amount(high)}: {places}.")
    return notes
