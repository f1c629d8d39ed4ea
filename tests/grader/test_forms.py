"""The forms that a right function may take, and the faults that must not pass for one."""

import pytest

import mlclass
from tests.grader.learners import edited, rows, style, write
from tests.grader.snippets import (
    BAD_COST,
    COST,
    DESCENT,
    LOGISTIC_COST,
    LOGISTIC_GRADIENT,
    NUMPY,
    OCTAVE_COST,
    SIGMOID,
    WARM_UP,
)

APART = SIGMOID + LOGISTIC_COST + LOGISTIC_GRADIENT
NEW_EDITION = """def compute_cost(x, y, w, b):
    return sum((w * x[i] + b - y[i]) ** 2 for i in range(len(x))) / (2 * len(x))
def compute_gradient(x, y, w, b):
    return np.mean((w * x + b - y) * x), np.mean(w * x + b - y)
def gradient_descent(x, y, w_in, b_in, cost_function, gradient_function, alpha, num_iters):
    w, b, J_history = w_in, b_in, []
    for _ in range(num_iters):
        dj_dw, dj_db = gradient_function(x, y, w, b)
        w, b = w - alpha * dj_dw, b - alpha * dj_db
        J_history.append(cost_function(x, y, w, b))
    return w, b, J_history, None
"""
LOGISTIC_W_AND_B = (
    SIGMOID
    + """def compute_cost(X, y, w, b, *argv):
    return np.mean(np.logaddexp(0, X @ w + b) - y * (X @ w + b))
def compute_gradient(X, y, w, b, *argv):
    return np.mean(sigmoid(X @ w + b) - y), (sigmoid(X @ w + b) - y) @ X / len(y)
"""
)
SCALE = """def featureNormalize(X):
    Z = X.copy()
    Z[:] = (X - X.mean(0)) / X.std(0, ddof=1)
    return Z, X.mean(0), X.std(0, ddof=1)
"""
CURVE = """def linearRegCostFunction(X, y, theta, lam):
    return (np.sum((X @ theta - y) ** 2) + lam * theta[1:] @ theta[1:]) / (2 * len(y))
def learningCurve(X, y, Xval, yval, lam):
    train, val = [], []
    for i in range(1, len(y) + 1):
        A = X[:i].T @ X[:i] + lam * np.diag(np.arange(X.shape[1]) > 0)
        theta = np.linalg.pinv(A) @ X[:i].T @ y[:i]
        train.append(linearRegCostFunction(X[:i], y[:i], theta, 0))
        val.append(linearRegCostFunction(Xval, yval, theta, 0))
    return train, val
"""
MATRICES = "def normalEqn(X, y):\n    return (X.T * X).I * X.T * y\n"
ZEROS = "def predict(theta, X):\n    return 0 * theta[0] + (X @ theta > 1e9)\n"
IN_COLUMNS = "def computeCost(X, y, theta):\n    e = (X @ theta - y)[:, 0]\n    return e.dots(e)\n"
BY_M = COST.replace("theta):", "theta, m):").replace("len(y)", "m")
NO_HISTORY = DESCENT.replace("return theta, history", "return theta")

# fmt: off
CASES = {
    "separate gradient": ("ex2.costFunction", APART, "right", 60, "your function gradient"),
    "wrong separate gradient":
        ("ex2.costFunction", APART.replace("- y) / len(y)", "- y)"), "wrong", 30, "m times"),
    "w and b": ("ex1.computeCost", NEW_EDITION, "right", 40, "(X, y, theta)"),
    "b is not λ": ("ex2.costFunctionReg", LOGISTIC_W_AND_B, "todo", 0, ""),
    "w and b, logistic": ("ex2.costFunction", LOGISTIC_W_AND_B, "right", 60, ""),
    "h clipped": (
        "ex2.costFunction",
        APART.replace("h = sigmoid(X @ theta)", "h = sigmoid(X @ theta).clip(0.001, 0.999)"),
        "wrong", 30, "",
    ),
    "z clipped": ("ex2.sigmoid", SIGMOID.replace("-z", "-np.clip(z, -8, 8)"), "wrong", 0, ""),
    "prints its result": (
        "ex1.warmUpExercise", WARM_UP.replace("return np.eye(5)", "print(np.eye(5))"),
        "error", 0, "returns nothing",
    ),
    "w and b, with helpers": ("ex1.gradientDescent", NEW_EDITION, "right", 50, ""),
    "w and b, one by one": (
        "ex1.gradientDescent",
        NEW_EDITION.replace("b - alpha * dj_db", "b - dj_db"), "wrong", 0, "",
    ),
    "typo": ("ex1.warmUpExercise", WARM_UP.replace("Exer", "Exr"), "right", 10, "warmUpExrcise"),
    "plain cost":
        ("ex2.costFunction", APART.replace("costFunction", "cost"), "right", 60, "Your cost"),
    "own name first":
        ("ex1.computeCost", BAD_COST + COST.replace("computeCost", "cost"), "wrong", 0, "twice"),
    "extra m": ("ex1.computeCost", BY_M, "right", 40, "computeCost(X, y, theta)"),
    "too few": ("ex1.computeCost", COST.replace(", theta)", ")"), "error", 0, "(X, y, theta)"),
    "keyword only": (
        "ex1.computeCost",
        COST.replace(", theta)", ", *, theta)", 1), "error", 0, "Your computeCost(X, y, *, theta) ",
    ),
    "too few, by another name": (
        "ex2.costFunctionReg",
        APART + LOGISTIC_COST.replace("costFunction", "costReg").replace("y)", "y, k, n)", 1)
        .replace("return", "return k * n"),
        "error", 0, "(theta, X, y, lam)",
    ),
    "np.matrix": ("ex1.normalEqn", MATRICES, "right", 0, "np.matrix"),
    "np.matrix in the popular notebook":
        ("ex1.normalEqn", "grader = utils.Grader()\n" + MATRICES, "error", 0, ""),
    "crash in own convention": ("ex1.computeCost", IN_COLUMNS, "error", 0, "'dots'"),
    "Python 2": ("ex1.computeCost", COST + "    print 'done'\n", "error", 0, "Python 2"),
    "no history": ("ex1.gradientDescent", NO_HISTORY, "right", 50, "history"),
    "history first": (
        "ex1.gradientDescent",
        DESCENT.replace("theta, history", "history, theta"), "right", 50, "",
    ),
    "wrong history": ("ex1.gradientDescent", DESCENT.replace(") / 2", ")"), "wrong", 50, "history"),
    "stops at 1000 steps": (
        "ex1.gradientDescent",
        NO_HISTORY.replace("range(num_iters)", "range(min(num_iters, 1000))"), "wrong", 0, "",
    ),
    "integers": ("ex1.featureNormalize", SCALE, "right", 0, "integers"),
    "zeros by mistake": ("ex2.predict", ZEROS, "wrong", 0, "all zeros"),
    "begun":
        ("ex1.computeCost", "def computeCost(X, y, t):\n  h = X @ t\n  return 0", "wrong", 0, ""),
    "stub": ("ex2.predict", "def predict(theta, X):\n    return 0 * X[:, 0]", "todo", 0, ""),
    "any θ at λ = 0": ("ex5.learningCurve", CURVE, "right", 20, ""),
    "singular at λ = 0": ("ex5.learningCurve", CURVE.replace("pinv", "inv"), "error", 0, "λ = 0"),
    "helper not to blame":
        ("ex5.learningCurve", CURVE.replace("theta, 0)", "theta, lam)"), "wrong", 0, "penalty"),
    "helper to blame":
        ("ex5.learningCurve", CURVE.replace("(2 * len(y))", "len(y)"), "wrong", 0, "Start there"),
}
# fmt: on


@pytest.mark.parametrize("name", CASES)
def test_verdict(name, tmp_path):
    task, code, verdict, points, words = CASES[name]
    exercise, function = task.split(".")
    row = rows(write(tmp_path / "work", {f"{exercise}.py": NUMPY + code}))[exercise, function]
    assert (row["verdict"], row["points"]) == (verdict, points), row["message"]
    assert words in row["message"]


@pytest.mark.parametrize(
    ("old", "new", "verdict", "words"),
    [
        ("lam), jac", "2 * lam), jac", "wrong", "twice the λ"),
        ("lam), jac", "lam / 2), jac", "wrong", "half the λ"),
        ("np.zeros(X.shape[1])", "np.zeros((X.shape[1], 1))", "error", ".ravel()"),
    ],
)
def test_one_vs_all(old, new, verdict, words, tmp_path):
    write(tmp_path, edited(style("plain_python"), "one_vs_all", old, new))
    row = rows(tmp_path, "--ex", "ex3")["ex3", "oneVsAll"]
    assert row["verdict"] == verdict
    assert words in row["message"]


def test_a_live_function_is_quoted_with_its_keyword_only_parameters():
    def compute_cost(X, *, y, theta):
        return (X @ theta - y) ** 2

    assert "Your compute_cost(X, *, y, theta) cannot" in mlclass.check(compute_cost).message


def test_the_two_halves_of_one_vs_all_must_number_labels_alike(tmp_path):
    files = edited(style("notebooks"), "predictOneVsAll", "T)), axis=1)", "T)), axis=1) + 1")
    row = rows(write(tmp_path, files), "--ex", "ex3")["ex3", "predictOneVsAll"]
    assert row["verdict"] == "wrong"
    assert "differently from your oneVsAll" in row["message"]


def test_length_is_not_the_number_of_rows(tmp_path, needs_octave):
    code = OCTAVE_COST.replace("mean(", "sum(").replace("/ 2", "/ 2 / length(X)")
    files = {"computeCost.m": code, "computeCostMulti.m": code.replace("Cost", "CostMulti")}
    graded = rows(write(tmp_path, files))
    assert graded["ex1", "computeCost"]["verdict"] == "right"
    assert "more columns than rows" in graded["ex1", "computeCostMulti"]["message"]


def test_zeros_from_octave_are_wrong_once_it_is_begun(tmp_path, needs_octave):
    code = "function p = predict(theta, X)\np = zeros(size(X, 1), 1);\n{}\nend"
    for line, verdict in ("% p = X * theta > 0;", "todo"), ("q = X * theta > 0;", "wrong"):
        write(tmp_path, {"ex2/predict.m": code.format(line)})
        assert rows(tmp_path)["ex2", "predict"]["verdict"] == verdict
