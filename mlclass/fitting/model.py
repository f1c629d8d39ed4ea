"""`fit` as a Python call: from a table to a model that can predict and report on itself."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np

from common.errors import InputError
from common.table.frame import column_name
from mlclass.display.blocks import Block, Shown
from mlclass.fitting import predictions, report
from mlclass.fitting.predictions import NewRows
from mlclass.fitting.problem import Problem, make_problem
from mlclass.fitting.saving import save
from mlclass.fitting.search import Fit, search, split
from mlclass.fitting.tables import training_table
from mlclass.lessons.results import LessonResult

MODELS = ("linear", "logistic", "network")


@dataclass(eq=False, repr=False)
class FittedModel(Shown):
    """The model that `fit_table` chose.

    An error is J without the penalty or, for classes, the share of rows that are misclassified.
    """

    source: str  # the table's path, or "the data frame"
    problem: Problem
    fit: Fit
    new_rows: NewRows | None = None
    notes: list[str] = field(default_factory=list)  # about predictions that were saved

    def blocks(self) -> Iterator[Block]:
        return self.report.blocks()

    @property
    def train_error(self) -> float:
        return self.fit.errors[0]

    @property
    def validation_error(self) -> float:
        return self.fit.errors[1]

    @property
    def test_error(self) -> float:
        """The error to quote, as the test rows played no part in any choice."""
        return self.fit.errors[2]

    @property
    def report(self) -> LessonResult:
        return report.as_lesson(Path(self.source).name, self.problem, self.fit, self.notes)

    def as_json(self) -> dict[str, Any]:
        return report.as_json(self.problem, self.fit, self.notes)

    def predict(self, table: Any) -> np.ndarray:
        """A number or a class for each row of a file or a data frame, with shape (rows,).

        A row with an empty cell or an unknown category gets NaN, or None among classes that are
        not numbers.
        """
        new = predictions.read_new_rows(self.problem, table)
        return predictions.as_array(self.problem, self.fit, new)

    def save_predictions(self, wanted: Path) -> Path:
        """Write `new_table` with its predictions as CSV. Return the path, which may be another."""
        if self.new_rows is None:
            raise InputError("there are no predictions to save, as fit was given no new_table")
        content = predictions.as_csv(self.problem, self.fit, self.new_rows)
        path = save(content, wanted, keep=Path(self.source))
        self.notes = [f"Predictions for {len(self.new_rows.X):,} rows: {path}"]
        if path != wanted:
            self.notes.append(f"{wanted} may hold work of yours, so it was left as it is.")
        self.notes += predictions.cautions(self.problem, self.new_rows)
        return path


def fit_table(
    table: Any,
    target: str | int | None = None,
    *,
    model: str | None = None,
    ignore: str | int | Iterable[str | int] = (),
    seed: int = 0,
    new_table: Any = None,
    curve: bool = True,
    progress: Callable[[str], None] | None = None,
) -> FittedModel:
    """Fit a model to a table by the method of exercise 5. Nothing is printed or written.

        model = fit_table("houses.csv", target="price")
        model.test_error
        model.predict("new.csv")

    table: a file's path, or a pandas data frame, whose index is not used.
    target: a column's name, or else its position from 1. By default the last column.
    model: "linear", "logistic" or "network". By default the target's values decide.
    ignore: a column to leave out, or several, given like the target.
    seed: another number shuffles the rows another way.
    new_table: rows for `save_predictions`. A fault in them shows before the training starts.
    curve: whether to train the extra models that the report's learning curve needs.
    progress: a function that is told each step, in words.
    """
    if model is not None:
        model = str(model).lower()
        if model not in MODELS:
            raise InputError(f"model is {model!r}; expected one of {', '.join(MODELS)}")
    if not isinstance(seed, Integral) or seed < 0:
        raise InputError(f"seed is {seed!r}; expected a whole number, at least 0")
    if isinstance(ignore, str) or not isinstance(ignore, Iterable):
        ignore = [ignore]

    if progress:
        progress("Reading the table")
    cells = training_table(table)
    source = cells.source
    target_name = None if target is None else column_name(target)
    problem = make_problem(cells, target_name, model, [column_name(each) for each in ignore])
    del cells  # the text takes more memory than the numbers, and training needs that memory
    new_rows = None if new_table is None else predictions.read_new_rows(problem, new_table)
    fit = search(problem, split(problem, seed), seed, curve, progress)
    return FittedModel(source, problem, fit, new_rows)
