"""`fit` from end to end: read a table, sort out its columns, and search for a model."""

from collections.abc import Callable, Iterable
from numbers import Integral
from typing import Any

from common.errors import InputError
from common.table.frame import column_name
from common.table.options import Reading
from mlclass.fitting.model import FittedModel
from mlclass.fitting.predictions import read_new_rows
from mlclass.fitting.problem import Choices, make_problem
from mlclass.fitting.search import search, split
from mlclass.fitting.tables import open_table

Names = str | int | Iterable[str | int]  # one column or several, each by its name or position
MODELS = ("linear", "logistic", "network")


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
    new_rows = None if new_table is None else read_new_rows(problem, new_table)
    fit = search(problem, split(problem, seed), seed, curve, progress)
    return FittedModel(source, problem, fit, new_rows)


def _names(columns: Names) -> list[str]:
    if isinstance(columns, str) or not isinstance(columns, Iterable):
        return [column_name(columns)]
    return [column_name(each) for each in columns]
