"""The Python interface. A call loads only what it needs and writes nothing. Only debug prints."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mlclass.exercises import as_exercise

if TYPE_CHECKING:
    from mlclass.fitting.model import FittedModel
    from mlclass.grader.grade import Grade
    from mlclass.grader.hints import Hints
    from mlclass.grader.report import Report
    from mlclass.lessons.results import LessonResult
    from mlclass.pages.explanation import Explanation
    from mlclass.workbooks.book import Workbook

Function = Callable[..., Any]
Where = str | PathLike[str]


def load(name: str, data: Where | None = None) -> tuple[Any, ...]:
    """The arrays of one of the course's data sets. They are yours to change.

        X, y = mlclass.load("ex1data1")

    X has an example in each row, and no column of ones. Class labels are integers. `data` is a
    file or a folder to look in first.
    """
    from common.data import check_place, data_set_name, load

    check_place(data)
    return load(data_set_name(name), data).copies()


def check(function: Function, name: str | None = None) -> Grade:
    """Grade one of your functions, here in this process.

        mlclass.check(compute_cost)
        mlclass.check(f, "costFunction")    # if its own name does not tell which it is

    The result has .verdict, .points, .maximum, .message and .line.
    """
    from mlclass.grader import live

    return live.check(function, name)


def debug(function: Function, name: str | None = None) -> Any:
    """Call one of your functions on its smallest failing case, and return what it returns.

    It first prints the case, as code that you can paste. Nothing is caught or silenced, so prints,
    tracebacks and breakpoint() all work. A right function is called on its smallest case.
    """
    from mlclass.grader import live

    return live.debug(function, name)


def grade(*paths: Where, exercise: str | None = None, only: str | None = None) -> Report:
    """Grade the work in files or folders. Each path is one person's; by default it is my-work.

        mlclass.grade("my-work").rows

    `only` names one function. This runs the code, so grade only code that you trust.
    """
    from mlclass.grader.report import grade_paths

    return grade_paths([*map(Path, paths)], as_exercise(exercise) if exercise else None, only)


def run(
    exercise: str,
    *,
    part: str | None = None,
    mine: Where | Function | Iterable[Function] | Mapping[str, Function] | None = None,
    data: Where | None = None,
    **settings: float,
) -> LessonResult:
    """Run an exercise, or one part of it, and check the results.

        mlclass.run("ex2", part="reg-train", mine=[cost_function_reg], lam=100)

    `mine` is a path, a list of your functions, or a dict of them by the course's names. The result
    has .rows, .summary and .passed, and .save() writes its page.
    """
    from mlclass.lessons.request import Request

    request = Request.of([as_exercise(exercise)], part, data, settings, mine)
    return request.run(request.exercises[0])


def hint(function: str | Function, exercise: str | None = None) -> Hints:
    """Hints for a function, from gentle to specific: mlclass.hint("computeCost")."""
    from mlclass.grader.hints import hints_for

    return hints_for(_name(function), as_exercise(exercise) if exercise else None)


def explain(function: str | Function, exercise: str | None = None) -> Explanation:
    """A function's formula, and its solution in Octave and NumPy: mlclass.explain("sigmoid")."""
    from mlclass.pages.explanation import explanation_of

    return explanation_of(_name(function), as_exercise(exercise) if exercise else None)


def fit(
    table: Any,
    target: str | int | None = None,
    *,
    model: str | None = None,
    ignore: str | int | Iterable[str | int] = (),
    keep: str | int | Iterable[str | int] = (),
    category: str | int | Iterable[str | int] = (),
    header: bool | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    seed: int = 0,
) -> FittedModel:
    """Fit a model to a file or a data frame of yours, by the method of exercise 5.

        model = mlclass.fit("houses.csv", target="price")
        model.test_error
        model.predict("new.csv")

    A column is given by its name, or by its position from 1.

    target: the column to predict. By default the last.
    model: "linear", "logistic" or "network". By default the target's values decide.
    ignore, keep: columns to leave out, or to use though they look like identifiers or free text.
    category: columns whose numbers are codes, not quantities.
    header, decimal, encoding, sheet: how to read a file, where it leaves room for doubt.
    seed: another number shuffles the rows another way.
    """
    from common.table.options import Reading
    from mlclass.fitting.procedure import fit_table

    reading = Reading(header, decimal, encoding, sheet)
    return fit_table(
        table,
        target,
        model=model,
        ignore=ignore,
        keep=keep,
        category=category,
        seed=seed,
        reading=reading,
    )


def workbook(exercise: str) -> Workbook:
    """The `book` that the cells of a workbook call. 'mlclass start ex1 --notebook' writes one."""
    from mlclass.workbooks.book import Workbook

    return Workbook(exercise)


def _name(function: str | Function) -> str:
    return getattr(function, "__name__", str(function))
