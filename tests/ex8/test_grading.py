"""Slips get their diagnoses and their lines, and the many right answers are accepted."""

import numpy as np
import pytest

import mlclass
from ex8 import solution
from mlclass.exercises import find_tasks
from mlclass.grader import pointing
from tests.grader.learners import edited, grade_one, rows, style, verdicts, write
from tests.grader.test_lines import with_slips
from tests.grader.test_mistakes import check

GRID = "np.linspace(pval.min(), pval.max(), 1001)"
SCORE = "2 * prec * rec / (prec + rec)"
PENALTY = "np.sum(X ** 2) + np.sum(Theta ** 2)"
# (function, right text, what a learner writes instead, words of the diagnosis)
# fmt: off
PYTHON = [
    ("estimate_gaussian", "np.mean((X - mu) ** 2, axis=0)", "np.std(X, 0)", "standard deviation"),
    ("estimate_gaussian", "np.mean((X - mu) ** 2, axis=0)", "np.var(X, 0, ddof=1)", "m − 1"),
    ("estimate_gaussian", "np.mean((X - mu) ** 2, axis=0)", "np.cov(X.T)", "n×n matrix"),
    ("estimate_gaussian", "** 2, axis=0)", "** 2)", "for all of X"),
    ("estimate_gaussian", "np.mean((X - mu)", "np.sum((X - mu)", "m times too large"),
    ("estimate_gaussian", "(X - mu)", "X", "does not subtract"),
    ("select_threshold", "pval < epsilon", "pval > epsilon", "high density"),
    ("select_threshold", "2 * prec", "prec", "lacks its 2"),
    ("select_threshold", "(prec + rec)", "prec + rec", "put brackets"),
    ("select_threshold", SCORE, "(prec + rec) / 2", "plain mean"),
    ("select_threshold", SCORE, "np.mean(flagged == yval)", "accuracy"),
    ("select_threshold", "~flagged & (yval == 1)", "~flagged & (yval == 0)", "false negatives"),
    ("select_threshold", "flagged & (yval == 0)", "~flagged & (yval == 0)", "false positives"),
    ("select_threshold", "1001", "101", "too far apart"),
    ("select_threshold", GRID, "np.arange(0, 3, 0.001)", "tiny"),
    ("select_threshold", "return best_epsilon", "return epsilon", "last one that was tried"),
    ("cofi_cost_func", " * R", "", "unrated entries"),
    ("cofi_cost_func", "* R", "* (Y > 0)", "Use R"),
    ("cofi_cost_func", "* R", "* (Y != 0)", "Use R"),
    ("cofi_cost_func", PENALTY, "np.sum(Theta ** 2)", "penalises only Θ"),
    ("cofi_cost_func", PENALTY, PENALTY.replace("+", "*"), "multiplies the two"),
    ("cofi_cost_func", PENALTY, "np.sum(X) ** 2 + np.sum(Theta) ** 2", "square first"),
    ("cofi_cost_func", PENALTY, "np.sum(X[:, 1:] ** 2) + np.sum(Theta[:, 1:] ** 2)", "no bias"),
    ("cofi_cost_func", "lam / 2", "lam", "twice too large"),
    ("cofi_cost_func", "** 2) / 2", "** 2) / (2 * R.sum())", "number of ratings"),
    ("cofi_cost_func", "** 2) / 2", "** 2)", "½"),
    ("cofi_cost_func", " + lam * Theta", "", "gradient penalises only X"),
    ("cofi_cost_func", "ravel('F'), Theta_grad.ravel('F')", "ravel(), Theta_grad.ravel()", "order"),
]
OCTAVE = [
    ("estimateGaussian", "var(X, 1)", "var(X)", "divides by m − 1"),
    ("estimateGaussian", "var(X, 1)", "std(X)", "standard deviation"),
    ("selectThreshold", "pval < epsilon", "pval >= epsilon", "high density"),
    ("selectThreshold", "0 & yval == 1", "0 & yval == 0", "false negatives"),
    ("cofiCostFunc", ".* R", "* R", "Did you mean .*"),
    ("cofiCostFunc", "[X_grad(:); Theta_grad(:)]", "[Theta_grad(:); X_grad(:)]", "block first"),
    ("cofiCostFunc", "E = ", "lambda = 1.5; E = ", "ignores its argument λ"),
]
LINES = [
    ("steps_python", "estimateGaussian", "- centre[j]", "- centre[0]"),
    ("steps_python", "selectThreshold", "(1 - yval)", "(1 + yval)"),
    ("steps_python", "selectThreshold", "score > best", "score < best"),
    ("plain_octave", "selectThreshold", "flagged == 1 & yval == 0", "yval == 0"),
    ("plain_octave", "selectThreshold", "flagged == 1 & yval == 0", "flagged == 0 & yval == 0"),
    ("steps_python", "selectThreshold", "2 * hits + false", "hits + false"),
    ("steps_python", "selectThreshold", "chosen = limit", "chosen = score"),
    ("steps_python", "cofiCostFunc", "guesses - Y", "guesses + Y"),
    ("steps_python", "cofiCostFunc", "dU + lam * users", "dU + lam * users ** 2"),
    ("steps_python", "cofiCostFunc", "gaps.T @ films", "gaps @ films"),
    ("steps_octave", "estimateGaussian", "gaps .^ 2", "abs(gaps)"),
    ("steps_octave", "cofiCostFunc", "gaps * users", "guesses * users"),
    ("plain_octave", "selectThreshold", "tp / (tp + fn)", "tp / (fp + fn)"),
    ("plain_octave", "selectThreshold", "flagged == 1 & yval == 1", "flagged == yval"),
]
SEARCHES = [
    "np.linspace(pval.min(), pval.max(), 1000)",
    "np.linspace(1.01 * pval.min(), pval.max(), 1000)",
    "np.linspace(0, pval.max(), 5000)",
    "np.arange(pval.min(), pval.max(), np.ptp(pval) / 1000)",
    "np.sort(pval)",
]
# fmt: on


def only_ex8(name):
    return {file: text for file, text in style(name).items() if "8" in file}


@pytest.mark.parametrize(("name", "old", "new", "phrase"), PYTHON)
def test_python_slip(name, old, new, phrase, tmp_path):
    write(tmp_path, edited(style("plain_python"), name, old, new))
    check(grade_one(tmp_path, "ex8", find_tasks(name)[0][1].name), phrase)


@pytest.mark.parametrize(("name", "old", "new", "phrase"), OCTAVE)
def test_octave_slip(name, old, new, phrase, tmp_path, needs_octave):
    write(tmp_path, edited(only_ex8("plain_octave"), name, old, new))
    check(grade_one(tmp_path, "ex8", name), phrase)


@pytest.mark.parametrize(("name", "function", "old", "new"), LINES)
@pytest.mark.usefixtures("unhurried")
def test_a_fault_that_has_no_name_gets_its_line(
    name, function, old, new, tmp_path, request, monkeypatch
):
    if function == "selectThreshold":  # whose thousand passes leave no time for experiments
        monkeypatch.setattr(pointing, "SEARCH_SECONDS", {"Python": 0, "Octave": 0})
    if "octave" in name:
        request.getfixturevalue("needs_octave")
    grade, line = with_slips(tmp_path, name, function, (old, new))
    assert grade.line == line, grade.message


@pytest.mark.parametrize("grid", SEARCHES)
def test_any_fine_grid_is_right_for_the_grader_and_the_lesson(grid, data, tmp_path):
    write(tmp_path, edited(style("plain_python"), "select_threshold", GRID, grid))
    assert grade_one(tmp_path, "ex8", "selectThreshold").verdict == "right"
    for part in "threshold", "many-features":
        assert mlclass.run("ex8", part=part, mine=tmp_path, data=data).passed


def test_a_tiny_threshold_that_is_wrong_fails_in_the_lesson():
    def select_threshold(yval, pval):
        epsilon, F1 = solution.select_threshold(yval, pval)
        return epsilon * (1 if len(pval) < 20 else 1000), F1

    result = mlclass.run("ex8", part="many-features", mine=[select_threshold])
    assert [each.agrees for each in result.checked] == [False, True, False]


@pytest.mark.parametrize("name", ["notebooks", "scripts", "steps_python", "plain_octave"])
def test_the_lesson_runs_on_other_conventions(name, tmp_path, request):
    if "octave" in name:
        request.getfixturevalue("needs_octave")
    result = mlclass.run("ex8", mine=write(tmp_path, only_ex8(name)), max_iter=10)
    assert result.passed, result


def test_quirks_that_the_exercise_never_meets_get_a_note(tmp_path):
    graded = rows(write(tmp_path, only_ex8("notebooks")))
    assert {row["verdict"] for row in graded.values()} == {"right"}
    assert "0/0" in graded["ex8", "selectThreshold"]["message"]
    assert "keeps the first" in graded["ex8", "selectThreshold"]["message"]
    assert "wherever R is 0" in graded["ex8", "cofiCostFunc"]["message"]


def test_argmax_over_nan_is_named():
    def select_threshold(yval, pval):
        epsilons = np.linspace(pval.min(), pval.max(), 1000)
        flagged = pval < epsilons[:, None]
        precision, recall = flagged @ yval / flagged.sum(axis=1), flagged @ yval / yval.sum()
        F1 = 2 * precision * recall / (precision + recall)
        return epsilons[F1.argmax()], F1.max()

    assert "is NaN" in mlclass.check(select_threshold).message


STUBS = {
    "octave": {
        "selectThreshold.m": "function [e f] = selectThreshold(yval, pval)\ne = f = g = 0;\n"
        "for t = min(pval):range(pval) / 1000:max(pval)\nif g > f\nf = g; e = t;\nend\nend\nend"
    },
    "notebook": {
        "ex8.py": "import numpy as np\ndef selectThreshold(yval, pval):\n    e = f = g = 0\n"
        "    for t in np.linspace(1.01 * min(pval), max(pval), 1000):\n"
        "        if g > f:\n            e, f = t, g\n    return e, f\n"
    },
    "scripts": {"ex8.py": "def estimateGaussian(X):\n    m = len(X)\n    return mu, sigma2\n"},
}


@pytest.mark.parametrize("port", STUBS)
def test_other_ports_untouched_stubs_are_to_do(port, tmp_path, request):
    if port == "octave":
        request.getfixturevalue("needs_octave")
    assert [*verdicts(write(tmp_path, STUBS[port])).values()] == ["todo"]


@pytest.mark.parametrize(
    ("old", "new", "points"),
    [
        ("J, np.r_[", "J, 0 * np.r_[", 30),
        ("lam / 2", "0", 60),
        ("    E = ", "    lam = 0; E = ", 50),
    ],
)
def test_each_step_earns_its_points(old, new, points, tmp_path):
    write(tmp_path, edited(style("plain_python"), "cofi_cost_func", old, new))
    assert grade_one(tmp_path, "ex8", "cofiCostFunc").points == points


def test_one_order_f_says_that_columns_are_meant(tmp_path):
    code = """import numpy as np
def cofi_cost_func(params, Y, R, users, films, n, lam):
    X = params[: films * n].reshape(films, n)
    Theta = params[films * n :].reshape(users, n)
    E = (X @ Theta.T - Y) * R
    grad = np.append((E @ Theta).ravel("F"), (E.T @ X).ravel("F")) + lam * params
    return (np.sum(E**2) + lam * params @ params) / 2, grad
"""
    grade = grade_one(write(tmp_path, {"ex8.py": code}), "ex8", "cofiCostFunc")
    assert (grade.line, "You reshape params row by row" in grade.message) == (3, True)
