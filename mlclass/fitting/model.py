"""`fit` as a Python call: from a table to a model that can predict and report on itself."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np

from common.arrays import Array
from common.errors import InputError
from common.table.frame import column_name
from common.table.options import Reading
from mlclass.display.blocks import Block, Shown
from mlclass.fitting import predictions, report, summary
from mlclass.fitting.diagnosis import Diagnosis, diagnose
from mlclass.fitting.predictions import NewRows
from mlclass.fitting.problem import Choices, Problem, make_problem
from mlclass.fitting.saving import save
from mlclass.fitting.search import Fit, search, split
from mlclass.fitting.tables import open_table
from mlclass.fitting.weights import Weight, weights_of
from mlclass.lessons.results import LessonResult

Names = str | int | Iterable[str | int]  # one column or several, each by its name or position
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
    def classes(self) -> list[Any]:
        """As the table holds them, in the order of the columns of `probabilities`."""
        return self.problem.classes

    @property
    def report(self) -> LessonResult:
        return report.as_lesson(self.source, self.problem, self.fit, *self._findings, self.notes)

    def as_json(self) -> dict[str, Any]:
        return summary.as_json(self.problem, self.fit, *self._findings, self.notes)

    def predict(self, table: Any) -> np.ndarray:
        """A number or a class for each row of a file or a data frame, with shape (rows,)."""
        return predictions.as_array(self.problem, self._outputs(table))

    def probabilities(self, table: Any) -> Array:
        """A row for each row of a file or a data frame, and a column for each of `classes`."""
        if not self.classes:
            raise InputError(
                f"{self.problem.target.name} is a quantity, so it has no probabilities"
            )
        return self._outputs(table)

    def save_predictions(self, wanted: Path) -> Path:
        """Write `new_table` with its predictions as CSV. Return the path, which may be another."""
        if self.new_rows is None:
            raise InputError("there are no predictions to save, as fit was given no new_table")
        outputs = self.fit.hypothesis.outputs(self.new_rows.X)
        content = predictions.as_csv(self.problem, self.new_rows, outputs)
        path = save(content, wanted, keep=Path(self.source))
        self.notes = [f"Predictions for {len(outputs):,} row{'s' * (len(outputs) > 1)}: {path}"]
        if path != wanted:
            self.notes.append(f"{wanted} may hold work of yours, so it was left as it is.")
        self.notes += predictions.cautions(self.problem, self.fit, self.new_rows)
        return path

    def _outputs(self, table: Any) -> Array:
        return self.fit.hypothesis.outputs(predictions.read_new_rows(self.problem, table).X)

    @cached_property
    def _findings(self) -> tuple[list[Weight], Diagnosis]:
        weights = weights_of(self.problem, self.fit)
        return weights, diagnose(self.problem, self.fit, weights)


def fit_table(
    table: Any,
    target: str | int | None = None,
    *,
    model: str | None = None,
    ignore: Names = (),
    keep: Names = (),
    category: Names = (),
    seed: int = 0,
    reading: Reading | None = None,
    new_table: Any = None,
    curve: bool = True,
    progress: Callable[[str], None] = lambda text: None,
) -> FittedModel:
    """`mlclass.fit`, with what the command needs besides. Nothing is printed or written.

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
    target_name = None if target is None else column_name(target)
    choices = Choices(target_name, model, _names(ignore), _names(keep), _names(category))

    progress("Reading the table")
    cells = open_table(table, reading or Reading())
    source = cells.source
    problem = make_problem(cells, choices)
    del cells  # the text takes more memory than the numbers, and training needs that memory
    new_rows = None if new_table is None else predictions.read_new_rows(problem, new_table)
    fit = search(problem, split(problem, seed), seed, curve, progress)
    return FittedModel(source, problem, fit, new_rows)


def _names(columns: Names) -> list[str]:
    if isinstance(columns, str) or not isinstance(columns, Iterable):
        return [column_name(columns)]
    return [column_name(each) for each in columns]
