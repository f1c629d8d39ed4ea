"""What `fit` found, in the form of a lesson, and as JSON."""

from pathlib import Path
from typing import Any

import numpy as np

from common.lesson import Note, Picture, Table, picture
from common.plots import error_curves
from mlclass.fitting.diagnosis import Diagnosis, diagnose
from mlclass.fitting.models import HIDDEN_UNITS
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import Fit
from mlclass.lessons.results import LessonResult, PartResult

NOTES = Path(__file__).with_name("README.md")
SETS = "Training", "Validation", "Test"
MODELS = {
    "linear": "Linear regression",
    "logistic": "Logistic regression",
    "one-vs-all": "One-vs-all logistic regression",
    "network": f"A network with {HIDDEN_UNITS} hidden units",
}


def diagnosis_of(fit: Fit) -> Diagnosis:
    return diagnose(fit.errors[0], fit.errors[1], fit.baseline[0], len(fit.rows[1]))


def as_json(problem: Problem, fit: Fit, notes: list[str]) -> dict[str, Any]:
    diagnosis = diagnosis_of(fit)
    sets = ("train", "validation", "test")
    return {
        "model": problem.model,
        "target": problem.target.name,
        "classes": problem.target.levels,
        "degree": fit.model.degree,
        "highest_degree": fit.family.features.degree,
        "lam": fit.model.lam,
        **{f"{name}_error": error for name, error in zip(sets, fit.errors, strict=True)},
        "baseline": dict(zip(sets, fit.baseline, strict=True)),
        "diagnosis": diagnosis.name,
        "remedies": diagnosis.remedies,
        "rows": dict(zip(sets, map(len, fit.rows), strict=True)),
        "rows_left_out": problem.incomplete,
        "features": [column.name for column in problem.features],
        "columns_left_out": problem.left_out,
        "notes": problem.notes + notes,
    }


def as_lesson(source: str, problem: Problem, fit: Fit, notes: list[str]) -> LessonResult:
    measure = "Share misclassified" if problem.target.levels else "J without the penalty"
    rows: list[list[str | float]] = [
        [name, len(each), float(f"{error:.5g}"), float(f"{baseline:.5g}")]
        for name, each, error, baseline in zip(
            SETS, fit.rows, fit.errors, fit.baseline, strict=True
        )
    ]
    highest = fit.family.features.degree
    choice = f"Chosen on the validation rows: λ = {fit.model.lam:g}"
    if highest > 1:
        choice += f" and degree {fit.model.degree} (of 1 to {highest})"
    diagnosis = diagnosis_of(fit)
    model = Note(f"{MODELS[problem.model]}, {problem.reason}. {choice}.")
    verdict = Note(f"Diagnosis: {diagnosis.name}. {diagnosis.evidence}")
    parts = [
        PartResult("table", "Your table", [*map(Note, _about(problem))]),
        PartResult("model", "The model", [model, *_validation_curves(fit, measure)]),
        PartResult(
            "errors", "The errors", [Table(measure, ["", "Rows", "Model", "Constant"], rows)]
        ),
        PartResult(
            "next",
            "What to try next",
            [verdict, _learning_curve(fit, measure), *map(Note, diagnosis.remedies)],
        ),
    ]
    if notes:
        parts.append(PartResult("predictions", "Predictions", [*map(Note, notes)]))
    return LessonResult("fit", f"Predicting {problem.target.name} from {source}", parts, NOTES)


def _about(problem: Problem) -> list[str]:
    names = [
        c.name + (f" ({len(c.levels)} categories)" if c.levels else "") for c in problem.features
    ]
    more = f", and {len(names) - 30} more" if len(names) > 30 else ""
    lines = [f"{len(problem.y):,} rows. Features: {', '.join(names[:30])}{more}."]
    if levels := problem.target.levels:
        counts = np.bincount(problem.y.astype(int) - 1, minlength=len(levels))
        lines.append(
            f"Classes: {', '.join(f'{l} ({c:,})' for l, c in zip(levels, counts, strict=True))}."
        )
    for why in dict.fromkeys(problem.left_out.values()):
        columns = [name for name in problem.left_out if problem.left_out[name] == why]
        lines.append(f"Left out ({why}): {', '.join(columns)}.")
    lines += problem.notes
    if problem.incomplete:
        lines.append(f"Rows left out for empty cells: {problem.incomplete:,}.")
    return lines


def _validation_curves(fit: Fit, measure: str) -> list[Picture]:
    by_lambda = {lam: e for (degree, lam), e in fit.tried.items() if degree == fit.model.degree}
    title = f"Validation curve, degree {fit.model.degree}"
    curves = [_curve("validation-curve", title, "λ", by_lambda, fit, measure, xscale="symlog")]
    if fit.family.features.degree > 1:
        by_degree = {
            degree: min((e for (d, _), e in fit.tried.items() if d == degree), key=lambda e: e[1])
            for degree in range(1, fit.family.features.degree + 1)
        }
        title = "Each degree at its best λ"
        curves.append(
            _curve("degree-curve", title, "Degree", by_degree, fit, measure, xticks=[*by_degree])
        )
    return curves


def _learning_curve(fit: Fit, measure: str) -> Picture:
    return _curve(
        "learning-curve",
        "Learning curve",
        "Training rows",
        fit.learning,
        fit,
        measure,
        xscale="log",
    )


def _curve(
    name: str, title: str, x: str, errors: dict[Any, Any], fit: Fit, measure: str, **options: Any
) -> Picture:
    train, val = np.transpose(list(errors.values()))
    top = 1.1 * min(max(train.max(), val.max()), 2 * max(*fit.baseline[:2], *fit.errors[:2])) or 1
    alt = f"{title}: training and validation error against {x.lower()}."
    return picture(
        name,
        alt,
        error_curves,
        title,
        x,
        [*errors],
        train,
        val,
        ylabel=measure,
        ylim=(-top / 30, top),
        **options,
    )
