"""What `fit` found, in the form of a lesson."""

import hashlib
import re
from pathlib import Path
from typing import Any

from common.lesson import Note, Table
from mlclass.fitting import about_table, figures, scores
from mlclass.fitting.classification import HIDDEN_UNITS
from mlclass.fitting.diagnosis import Diagnosis, shown
from mlclass.fitting.giveaways import is_exact
from mlclass.fitting.phrases import amount, share
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import Fit
from mlclass.fitting.weights import Weight, bias_of
from mlclass.lessons.results import LessonResult, PartResult

NOTES = Path(__file__).with_name("README.md")
MODELS = {
    "linear": "Linear regression",
    "logistic": "Logistic regression",
    "one-vs-all": "One-vs-all logistic regression",
    "network": f"A network with {HIDDEN_UNITS} hidden units",
}
MOST_WEIGHTS = 20
MOST_CLASSES = 12  # a confusion matrix of more is too wide to read
MOST_THETAS = 4  # side by side


def as_lesson(
    source: str,
    problem: Problem,
    fit: Fit,
    weights: list[Weight],
    diagnosis: Diagnosis,
    notes: list[str],
) -> LessonResult:
    about = [*about_table.overview(problem), *about_table.assumptions(problem, fit)]
    evidence, *findings = diagnosis.findings
    verdict = diagnosis.name.replace("neither", "neither high bias nor high variance")
    advice = [f"Diagnosis: {verdict}. {evidence}", *findings, *diagnosis.remedies]
    on_test_rows = _on_classes if problem.classes else _on_a_quantity
    parts = [
        PartResult("table", "Your table", [*map(Note, about)]),
        PartResult("model", "The model", [*_model(problem, fit), *figures.validation_curves(fit)]),
        PartResult("errors", "The errors", [_errors(problem, fit)]),
        PartResult("test", "The test rows", on_test_rows(problem, fit)),
        PartResult("weights", "The weights", _weights(problem, fit, weights)),
        PartResult(
            "next", "What to try next", [figures.learning_curve(problem, fit), *map(Note, advice)]
        ),
    ]
    if notes:
        parts.append(PartResult("predictions", "Predictions", [*map(Note, notes)]))
    name = "/".join(Path(source).parts[-1 if Path(source).is_absolute() else -2 :])
    title = f"Predicting {problem.target.name} from {name}"
    return LessonResult("fit", title, parts, NOTES, page=_page_name(source, problem))


def _page_name(source: str, problem: Problem) -> str:
    """Many tables are called train.csv, so the folder counts too. A frame has only its header."""
    table = problem.header if problem.places.word == "index" else Path(source).resolve()
    identity = repr([table, problem.target.name])
    words = re.findall(r"[^\W_]+", f"{Path(source).stem[:24]} {problem.target.name[:16]}".lower())
    return "-".join(["fit", *words, hashlib.sha256(identity.encode()).hexdigest()[:6]])


def _model(problem: Problem, fit: Fit) -> list[Note]:
    hypothesis = fit.hypothesis
    chosen = f"λ = {hypothesis.lam:g}"
    if (highest := max(fit.choice.tried)) > 1:
        chosen += f" and degree {hypothesis.degree} (of 1 to {highest})"
    how = (
        f"by cross-validation in {fit.rounds} rounds"
        if fit.rounds > 1
        else "on the validation rows"
    )
    known = len(problem.y) - len(fit.rows.test)
    return [
        Note(f"{MODELS[problem.model]}, {problem.reason}."),
        Note(
            f"Chosen {how}: {chosen}. Then trained on all {known:,} rows that are not for testing."
        ),
    ]


def _errors(problem: Problem, fit: Fit) -> Table:
    train = max(fit.learning)
    known = len(problem.y) - len(fit.rows.test)
    sizes = train, known - train, len(fit.rows.test)
    rows = [
        [name, f"{size:,}", shown(problem, fit, error), shown(problem, fit, baseline)]
        for name, size, error, baseline in zip(
            ("Training", "Validation", "Test"), sizes, fit.errors, fit.baseline, strict=True
        )
    ]
    averaged = "; the first two are averaged over the rounds" if fit.rounds > 1 else ""
    return Table(figures.measure(problem) + averaged, ["", "Rows", "Model", "Constant"], rows)


def _on_a_quantity(problem: Problem, fit: Fit) -> list[Any]:
    actual, predicted = scores.actual_and_predicted(problem, fit)
    ours, constant = (scores.typical_misses(actual, each) for each in (predicted, fit.constant))
    names = "Root mean square (RMSE)", "Mean size (MAE)"
    rows = [[name, amount(a), amount(b)] for name, a, b in zip(names, ours, constant, strict=True)]
    items: list[Any] = [
        figures.predicted_against_actual(problem, fit),
        Table(
            f"The misses, in the units of {problem.target.name}", ["", "Model", "Constant"], rows
        ),
    ]
    if not is_exact(problem, fit):
        rows = [
            [problem.places[row], *(amount(float(each)) for each in numbers)]
            for row, *numbers in scores.worst_rows(problem, fit)
        ]
        items.append(Table("The worst test rows", ["", "Actual", "Predicted", "Miss"], rows))
    return items


def _on_classes(problem: Problem, fit: Fit) -> list[Any]:
    levels = problem.target.levels or []
    confusion = scores.confusion_matrix(problem, fit)
    items: list[Any] = []
    if len(levels) <= MOST_CLASSES:
        rows = [[level, *counts] for level, counts in zip(levels, confusion.tolist(), strict=True)]
        title = "Confusion matrix: a row for each actual class, a column for each predicted one"
        items.append(Table(title, ["", *levels], rows))
    else:
        items.append(Note(f"The confusion matrix of all {len(levels)} classes is in --json."))
    precision, recall = scores.precision_and_recall(confusion)
    rows = [
        [level, total, *("none" if each is None else share(each) for each in shares)]
        for level, total, *shares in zip(
            levels, confusion.sum(axis=1).tolist(), precision, recall, strict=True
        )
    ]
    items.append(Table("Each class", ["", "Test rows", "Precision", "Recall"], rows))
    if worst := scores.worst_rows(problem, fit):
        rows = [
            [problem.places[row], actual, predicted, share(sure)]
            for row, actual, predicted, sure in worst
        ]
        items.append(Table("The worst test rows", ["", "Actual", "Predicted", "Probability"], rows))
    return items


def _weights(problem: Problem, fit: Fit, weights: list[Weight]) -> list[Any]:
    levels = problem.target.levels or []
    if problem.model == "network" or len(levels) > MOST_THETAS:
        thetas = []
    elif problem.model == "one-vs-all":
        thetas = [f"θ for {level}" for level in levels]
    else:
        thetas = ["θ"]

    def theta_cells(theta: Any) -> list[str]:
        values = theta if isinstance(theta, list) else [theta]
        return [amount(each, 5) for each in values[: len(thetas)]]

    scalings = {"mu": "μ", "sigma": "σ", "fill": "Fill"} if fit.hypothesis.features.numbers else {}
    rows = []
    for name, theta, effect, _, recipe in weights:
        scaling = [amount(recipe[key], 5) if key in recipe else "" for key in scalings]
        rows.append([name, amount(effect, 3), *theta_cells(theta), *scaling])
    title = "Largest effect first"
    if problem.model == "logistic":
        title += f"; a positive θ speaks for {levels[1]!r}"
    columns = ["", "Effect", *thetas, *scalings.values()]
    items: list[Any] = [Table(title, columns, rows[:MOST_WEIGHTS])]
    if rest := rows[MOST_WEIGHTS:]:
        items.append(Table("The other weights", columns, rest, page_only=True))
    if thetas:
        items.append(Note(f"The bias θ₀ is {', '.join(theta_cells(bias_of(problem, fit)))}."))
    commonest = [
        f"{problem.columns[j].name} = {(problem.columns[j].levels or [])[k] or '(empty)'}"
        for j, k in fit.hypothesis.features.commonest.items()
        if any(j in weight.columns for weight in weights[:MOST_WEIGHTS])
    ]
    if commonest:
        items.append(
            Note(f"A category is compared with its commonest value: {', '.join(commonest)}.")
        )
    if not thetas:
        items.append(Note("Each feature has many θ, which --json gives."))
    elif rest:
        items.append(Note(f"The page and --json have all {len(weights):,} weights."))
    return items
