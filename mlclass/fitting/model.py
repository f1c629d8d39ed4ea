"""What `fit` returns: a model that can predict and report on itself."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from common.arrays import Array
from common.errors import InputError
from mlclass.display.blocks import Block, Shown
from mlclass.fitting import predictions, report, summary
from mlclass.fitting.cautions import cautions
from mlclass.fitting.diagnosis import Diagnosis, diagnose
from mlclass.fitting.predictions import NewRows
from mlclass.fitting.problem import Problem
from mlclass.fitting.saving import save
from mlclass.fitting.search import Fit
from mlclass.fitting.weights import Weight, weights_of
from mlclass.lessons.results import LessonResult


@dataclass(eq=False, repr=False)
class FittedModel(Shown):
    """The model that `fit` chose.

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
        return self.fit.errors.train

    @property
    def validation_error(self) -> float:
        return self.fit.errors.val

    @property
    def test_error(self) -> float:
        """The error to quote, as the test rows played no part in any choice."""
        return self.fit.errors.test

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
        rows = "1 row" if len(outputs) == 1 else f"{len(outputs):,} rows"
        self.notes = [f"Predictions for {rows}: {path}"]
        if path != wanted:
            self.notes.append(f"{wanted} may hold work of yours, so it was left as it is.")
        self.notes += cautions(self.problem, self.fit, self.new_rows, outputs)
        return path

    def _outputs(self, table: Any) -> Array:
        return self.fit.hypothesis.outputs(predictions.read_new_rows(self.problem, table).X)

    @cached_property
    def _findings(self) -> tuple[list[Weight], Diagnosis]:
        weights = weights_of(self.problem, self.fit)
        return weights, diagnose(self.problem, self.fit, weights)
