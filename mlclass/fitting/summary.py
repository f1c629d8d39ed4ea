"""What `fit` found, as JSON."""

from typing import Any

from mlclass.fitting import about_table, scores
from mlclass.fitting.diagnosis import Diagnosis
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import Fit
from mlclass.fitting.weights import Weight, bias_of

SETS = "train", "validation", "test"


def as_json(
    problem: Problem, fit: Fit, weights: list[Weight], diagnosis: Diagnosis, notes: list[str]
) -> dict[str, Any]:
    return {
        "model": problem.model,
        "target": problem.target.name,
        "classes": problem.target.levels,
        "degree": fit.hypothesis.degree,
        "highest_degree": max(fit.choice.tried),
        "lam": fit.hypothesis.lam,
        **{f"{name}_error": error for name, error in zip(SETS, fit.errors, strict=True)},
        "baseline": dict(zip(SETS, fit.baseline, strict=True)),
        **_on_test_rows(problem, fit),
        "diagnosis": diagnosis.name,
        "findings": diagnosis.findings,
        "remedies": diagnosis.remedies,
        "rows_used": len(problem.y),
        "rows": dict(zip(SETS, map(len, fit.rows), strict=True)),
        "rounds": fit.rounds,
        "rows_left_out": problem.without_target,
        "features": [column.name for column in problem.columns],
        "columns_left_out": problem.left_out,
        "gaps_filled": about_table.gaps_filled(problem, problem.X),
        "notes": about_table.assumptions(problem, fit) + notes,
        **_parameters(problem, fit, weights),
    }


def _on_test_rows(problem: Problem, fit: Fit) -> dict[str, Any]:
    def place(row: int) -> dict[str, Any]:
        label = problem.places.labels[row]
        return {"index": str(label)} if problem.places.word == "index" else {"line": int(label)}

    worst = [
        place(miss.row) | {"actual": miss.actual, "predicted": miss.predicted}
        for miss in scores.worst_rows(problem, fit)
    ]
    if not problem.classes:
        rmse, mae = scores.typical_misses(*scores.actual_and_predicted(problem, fit))
        return {"test_rmse": rmse, "test_mae": mae, "worst_rows": worst}
    confusion = scores.confusion_matrix(problem, fit)
    precision, recall = scores.precision_and_recall(confusion)
    return {
        "confusion_matrix": confusion.tolist(),
        "precision": precision,
        "recall": recall,
        "worst_rows": worst,
    }


def _parameters(problem: Problem, fit: Fit, weights: list[Weight]) -> dict[str, Any]:
    parameters = {"bias": bias_of(problem, fit)}
    if corridor := fit.hypothesis.corridor:
        line, below, above = corridor
        parameters["corridor"] = {"line_bias": float(line[0]), "below": below, "above": above}
    if problem.model == "network":
        parameters["output_layer"] = fit.hypothesis.weights[1].tolist()
    parameters["weights"] = [
        {"name": name, "theta": theta, "effect": effect} | recipe
        for name, theta, effect, _, recipe in weights
    ]
    return parameters
