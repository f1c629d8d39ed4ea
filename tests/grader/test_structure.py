"""Faults in where a line stands or what a helper is given, and what a search must leave alone."""

import numpy as np
import pytest

import mlclass
from tests.grader.learners import rows, write

pytestmark = pytest.mark.usefixtures("unhurried")

DESCENT = "def gradientDescent(X, y, theta, alpha, num_iters):\n"
COST = "def computeCost(X, y, theta):\n"
LOGISTIC = """def costFunction(theta, X, y):
    h = chance(theta, X)
    return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h)), X.T @ (h - y) / len(y)
"""
# The faulty line ends in "# here". Each comes with words of its message.
FAULTS = {
    "stale": (
        DESCENT
        + """    gaps = X @ theta - y  # here
    for _ in range(num_iters):
        theta = theta - alpha * X.T @ gaps / len(y)
    return theta
""",
        "right for the first pass only",
    ),
    "never reset": (
        DESCENT
        + """    for _ in range(num_iters):
        gaps = X @ theta - y
        theta = theta.copy()
        total = 0  # here
        for j in range(len(theta)):
            for i in range(len(y)):
                total += gaps[i] * X[i, j]
            theta[j] -= alpha * total / len(y)
    return theta
""",
        "goes on from the one before",
    ),
    "always reset": (
        COST
        + """    for i in range(len(y)):
        total = 0  # here
        total += (X[i] @ theta - y[i]) ** 2
    return total / (2 * len(y))
""",
        "starts anew",
    ),
    "after the loop": (
        COST
        + """    total = 0
    for i in range(len(y)):
        h = X[i] @ theta
    total += (h - y[i]) ** 2  # here
    return total / (2 * len(y))
""",
        "only the last pass",
    ),
    "early return": (
        COST
        + """    total = 0
    for i in range(len(y)):
        total += (X[i] @ theta - y[i]) ** 2
        return total / (2 * len(y))  # here
""",
        "ends after one pass",
    ),
    "* for @": (
        COST
        + """    h = X * theta  # here
    return np.sum((h - y) ** 2) / (2 * len(y))
""",
        "h should be the prediction",
    ),
    "a known value from a helper": (
        """def chance(theta, X):
    return 1 / 1 + np.exp(-X @ theta)  # here
"""
        + LOGISTIC,
        "in your chance",
    ),
    "a sound helper with the wrong argument": (
        """def g(z):
    return 1 / (1 + np.exp(-z))
"""
        + LOGISTIC.replace("chance(theta, X)", "g(X[:, 1])  # here"),
        "h should be the sigmoid",
    ),
    "beside np.std's default": (
        """def featureNormalize(X):
    centre = X.sum(axis=0)  # here
    spread = X.std(axis=0)
    return (X - centre) / spread
""",
        "centre should be each column's mean",
    ),
    "written for np.matrix": (
        """def computeCost(X, y, theta):
    m = y.shape[0] * y.shape[1]
    gaps = X * theta.T + y  # here
    return np.sum(np.power(gaps, 2)) / (2 * m)
""",
        "gaps should be each example's error",
    ),
    "the wrong argument for training": (
        """def train(X, y, lam):
    penalty = lam * np.diag([0] + [1] * (X.shape[1] - 1))
    return np.linalg.pinv(X.T @ X + penalty) @ X.T @ y
def validationCurve(X, y, Xval, yval):
    lambdas = [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10]
    own, held = [], []
    for i in range(10):
        theta = train(X, y, i / 3)  # here
        own.append(np.mean((X @ theta - y) ** 2) / 2)
        held.append(np.mean((Xval @ theta - yval) ** 2) / 2)
    return lambdas, own, held
""",
        "theta should be the θ that is trained",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_the_line_and_the_reason(name, tmp_path):
    code, words = FAULTS[name]
    code = "import numpy as np\n" + code
    line = code[: code.index("# here")].count("\n") + 1
    (row,) = [row for row in rows(write(tmp_path, {"work.py": code})).values() if row["file"]]
    assert (row["line"], words in row["message"]) == (line, True), row["message"]


def test_an_open_bracket_in_octave(tmp_path, needs_octave):
    code = "function J = computeCost(X, y, theta)\nJ = sum((X * theta - y) .^ 2\n\n% end\nend\n"
    assert rows(write(tmp_path, {"computeCost.m": code}))["ex1", "computeCost"]["line"] == 2


def test_a_list_called_log_is_no_logarithm(tmp_path):
    code = f"log = []\n{COST}    log.append(1)\n    return sum((X @ theta - y) ** 2) / 2 / len(y)\n"
    assert rows(write(tmp_path, {"work.py": code}))["ex1", "computeCost"]["verdict"] == "right"


def test_check_skips_breakpoints_and_the_search_writes_nothing(tmp_path):
    log = tmp_path / "log.txt"

    def compute_cost(X, y, theta):
        gaps = X @ theta + y
        breakpoint()
        with open(log, "a", encoding="utf-8") as file:  # noqa: PTH123
            file.write("called\n")
        return np.sum(gaps**2) / (2 * len(y))

    assert mlclass.check(compute_cost).line == compute_cost.__code__.co_firstlineno + 1
    with_search = log.read_text(encoding="utf-8")
    mlclass.grader.live.check(compute_cost, None, locate=False)
    assert log.read_text(encoding="utf-8") == 2 * with_search
