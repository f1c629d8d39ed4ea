"""Faults that no catalogue lists are traced to their line."""

import pytest

import mlclass
from benchmarks import slips
from mlclass.exercises import find_tasks
from tests.grader.learners import edited, grade_one, rows, style, verdicts, write

pytestmark = pytest.mark.usefixtures("unhurried")

NETWORK = "nnCostFunction"
# (function, right text, what is written instead, words of the message)
# fmt: off
PYTHON = [
    ("computeCost", "guess - y[i]", "guess - y[0]", "gap should be each example's error"),
    ("computeCost", "range(count)", "range(1, count)", "expected [0, 1, 2, 3, 4]   yours [1, 2"),
    ("computeCost", "total += gap", "total = gap", "total should be"),
    ("gradientDescent", "gaps * X[:, j]", "gaps * X[j, j]", "slope should be"),
    ("gradientDescent", "X.dot(theta) - y", "X.dot(theta) + y", "each example's error"),
    ("featureNormalize", "np.mean(X[:, j])", "np.mean(X[0, j])", "each column's mean"),
    ("normalEqn", "right = X.T @ y", "right = X.T @ y ** 2", "right should be Xᵀy"),
    ("costFunction", "(1 - y) * np.log(1", "(1 + y) * np.log(1", "term for y = 0"),
    ("costFunction", "sigmoid(X @ theta)", "sigmoid(X[:, 1])", "chance should be h"),
    ("costFunction", "yes - no", "yes + no", "loss should be the cost"),
    ("predict", ">= 0.5", ">= 0.7", "This condition"),
    ("costFunctionReg", "rest ** 2", "rest", "right when λ = 0, so look at the penalty"),
    ("costFunctionReg", "rest = theta[1:]", "rest = theta[:-1]", "θ without the bias"),
    (NETWORK, "np.append(1, squash(score))", "np.append(squash(score), 1)", "a⁽²⁾"),
    (NETWORK, "np.append(1, squash(score))", "squash(np.append(1, score))", "a⁽²⁾"),
    (NETWORK, "(B.T @ miss)[1:]", "(B.T @ miss)[:-1]", "Θ₂'s block is right"),
    (NETWORK, "dA[:, 1:] += lam / count * A[:, 1:]", "dA[1:] += lam / count * A[1:]", "Θ₁'s grad"),
    (NETWORK, "dB = dB / count", "dB = dB * 1", "Θ₂'s block is m times too large"),
    (NETWORK, "want = np.zeros(n_out)", "want = np.zeros(10)", "want is a vector of 10"),
    (NETWORK, "(B.T @ miss)", "(B @ miss)", "B is 3×5, miss is a vector of 3"),
    ("linearRegCostFunction", "rest[0] = 0", "rest[1] = 0", "θ without the bias"),
    ("linearRegCostFunction", "np.sum(rest ** 2)", "rest[1] ** 2", "the cost's penalty"),
    ("polyFeatures", "X.ravel() ** k", "X.ravel() ** (k % 4)", "the powers of x"),
]
OCTAVE = [
    ("computeCost", "(guesses - y) .^ 2", "guesses - y .^ 2", "the square of each example's"),
    ("gradientDescent", "X(:, 2)", "X(2)", "gaps is right so far"),
    ("featureNormalize", "X(:, j) - centre(j)", "X(:, j) - centre(1)", "right only in its first"),
    ("costFunction", "sigmoid(X(i, :) * theta)", "sigmoid(X(i, 2))", "chance should be"),
    ("predict", "chance(i) >= 0.5", "chance(1) >= 0.5", "This condition"),
    ("costFunctionReg", "no = (1 - y)'", "no = (1 + y)'", "term for y = 0"),
    (NETWORK, "zeros(n_out, 1)", "zeros(4, 1)", "want is 4×1"),
    (NETWORK, "dA = dA / count", "dA = dA / 1", "Θ₁'s block is m times too large"),
    (NETWORK, "(1 - sigmoid(z))", "(1 + sigmoid(z))", "in your slope"),
    (NETWORK, "for t = 1:count", "for t = 2:count", "This loop"),
    ("learningCurve", "someY, lambda)", "someY, 2 * lambda)", "the θ that is trained"),
    ("polyFeatures", "for k = 1:p", "for k = 2:p", "differs only in its first column"),
]
# fmt: on


def with_slips(folder, name, function, *edits):
    """The grade after (old, new) edits, and the line of the first one."""
    exercise, task = find_tasks(function)[0]
    files = {file: text for file, text in style(name).items() if file.startswith(exercise)}
    first = edited(files, function, *edits[0])
    (file,) = [file for file in files if files[file] != first[file]]
    pairs = zip(files[file].split("\n"), first[file].split("\n"), strict=False)
    line = next(number for number, (old, new) in enumerate(pairs, 1) if old != new)
    for old, new in edits[1:]:
        first = edited(first, function, old, new)
    return grade_one(write(folder, first), exercise, task.name), line


def test_the_styles_are_right_to_begin_with(tmp_path, needs_octave):
    for name in "steps_python", "steps_octave":
        found = verdicts(write(tmp_path / name, style(name)))
        assert len(found) > 10 and set(found.values()) == {"right"}


@pytest.mark.parametrize(("function", "old", "new", "words"), PYTHON)
def test_a_slip_in_python(function, old, new, words, tmp_path):
    grade, line = with_slips(tmp_path, "steps_python", function, (old, new))
    assert (grade.line, words in grade.message) == (line, True), grade.message


@pytest.mark.parametrize(("function", "old", "new", "words"), OCTAVE)
def test_a_slip_in_octave(function, old, new, words, tmp_path, needs_octave):
    grade, line = with_slips(tmp_path, "steps_octave", function, (old, new))
    assert (grade.line, words in grade.message) == (line, True), grade.message


def test_the_whole_message(tmp_path):
    edit = "sigmoid_gradient(z2)", "sigmoid(z2) * (1 + sigmoid(z2))"
    files = edited(style("plain_python"), "nn_cost_function", *edit)
    grade = grade_one(write(tmp_path, files), "ex4", NETWORK)
    assert grade.lines[:3] == [
        "The cost is right. a1, z2, a2, h, J and d3 are right so far.",
        "Θ₁'s block is wrong. Θ₂'s block is right.",
        "Line 97 is where it goes wrong:  d2 = (d3 @ T2)[:, 1:] * sigmoid(z2) * (1 + sigmoid(z2))",
    ]
    assert grade.lines[3] == "d2 should be δ⁽²⁾, the hidden layer's error. In row 1:"
    assert "1 - " not in grade.message


def test_of_two_faults_the_first_is_reported(tmp_path):
    first = "np.append(1, squash(score))", "squash(np.append(1, score))"
    second = "dB = dB / count", "dB = dB * 1"
    grade, line = with_slips(tmp_path, "steps_python", NETWORK, first, second)
    assert grade.line == line
    assert "first and score are right so far" in grade.message


def test_a_half_written_function_is_told_what_is_right(tmp_path):
    blank = (
        "return loss, np.concatenate([dA.ravel(), dB.ravel()])",
        "return loss, np.zeros(len(weights))",
    )
    grade, _ = with_slips(tmp_path, "steps_python", NETWORK, blank)
    assert grade.line is None
    assert "right so far" in grade.message and "gradient is not written yet" in grade.message


def test_a_result_that_is_worked_out_but_not_returned(tmp_path, needs_octave):
    grade, line = with_slips(tmp_path, "steps_octave", "costFunctionReg", ("J = (yes", "j = (yes"))
    assert grade.verdict == "error"  # as J is never set
    edits = ("J = fit + extra;", "J = 0; cost = fit + extra;")
    grade, line = with_slips(tmp_path, "steps_octave", "linearRegCostFunction", edits)
    assert grade.line == line
    assert "cost is the cost, but the function does not return it" in grade.message


def test_a_result_that_the_stubs_line_overwrites(tmp_path, needs_octave):
    code = "function g = sigmoid(z)\n  g = 1 ./ (1 + exp(-z));\n  g = [];\nend\n"
    grade = grade_one(write(tmp_path, {"ex2/sigmoid.m": code}), "ex2", "sigmoid")
    assert "Line 3 sets g again" in grade.message


def test_a_wrong_size_is_blamed_on_the_line_that_gave_it(tmp_path):
    code = """import numpy as np
def nnCostFunction(w, inputs, hidden, labels, X, y, lam):
    m, k = len(y), hidden * (inputs + 1)
    T1, T2 = w[:k].reshape(hidden, -1, order="F"), w[k:].reshape(labels, -1, order="F")
    a2 = 1 / (1 + np.exp(-np.c_[np.ones(m), X] @ T1.T))
    h = 1 / (1 + np.exp(-np.c_[np.ones(m), a2] @ T2.T))
    Y = np.eye(labels)[y.astype(int) - 1]
    J = -sum(Y * np.log(h) + (1 - Y) * np.log(1 - h)) / m
    J += lam / (2 * m) * (np.sum(T1[:, 1:] ** 2) + np.sum(T2[:, 1:] ** 2))
    return J, ...
"""
    assert grade_one(write(tmp_path, {"ex4.py": code}), "ex4", NETWORK).line == 8


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("lambda = 3", "Call λ lam"),
        ("np.concatenate([np.ones((len(y), 1)), X, X.T @ X])", "axis=1"),
    ],
)
def test_advice_for_a_beginners_crash(tmp_path, line, advice):
    code = f"import numpy as np\ndef computeCost(X, y, theta):\n    {line}\n    return X @ theta\n"
    assert advice in grade_one(write(tmp_path, {"ex1.py": code}), "ex1", "computeCost").message


def test_two_names_for_one_array(tmp_path):
    code = """import numpy as np
def gradientDescent(X, y, theta, alpha, num_iters):
    old, new = theta.copy(), theta.copy()
    for _ in range(num_iters):
        for j in range(len(old)):
            new[j] = old[j] - alpha * (X @ old - y) @ X[:, j] / len(y)
        old = new
    return old
"""
    assert grade_one(write(tmp_path, {"ex1.py": code}), "ex1", "gradientDescent").line == 7


def test_a_line_too_many(tmp_path):
    twice = "trail.append(computeCost(X, y, theta))"
    edits = [
        ("trail[k] = computeCost(X, y, theta)", f"{twice}\n        {twice}"),
        ("np.zeros(num_iters)", "[]"),
    ]
    grade, line = with_slips(tmp_path, "steps_python", "gradientDescent", *edits)
    assert grade.line == line + 1


def test_an_array_of_integers(tmp_path):
    edit = "np.zeros(len(theta))", "np.array([0] * len(theta))"
    grade, line = with_slips(tmp_path, "steps_python", "costFunction", edit)
    assert grade.line in (line, line + 2)
    assert "slopes is an array of integers" in grade.message


def test_a_changed_argument_has_its_line(tmp_path):
    edit = "rest = theta.copy()", "rest = theta"
    grade, line = with_slips(tmp_path, "steps_python", "linearRegCostFunction", edit)
    assert grade.line == line + 1


def test_the_crash_is_that_of_the_learners_own_convention(tmp_path):
    """With labels from 1, want[y[t]] would crash first."""
    grade, line = with_slips(tmp_path, "steps_python", NETWORK, ("(B.T @ miss)", "(B @ miss)"))
    assert f"line {line}: ValueError" in grade.message
    assert "labels from 0" in grade.message


def test_a_helper_in_another_file(tmp_path):
    files = style("scripts")
    files["common.py"] = files["common.py"].replace("np.ones", "np.zeros")
    row = rows(write(tmp_path, files), "--only", NETWORK)["ex4", NETWORK]
    assert (row["file"], row["line"]) == (str(tmp_path / "common.py"), 3)
    assert "Line 3 of common.py, in your ones_first," in row["message"]


def test_a_helper_in_another_cell(tmp_path):
    notebook = """import numpy as np
--- cell
def g(z):

    return 1 / (1 - np.exp(-z))
--- cell
def costFunction(theta, X, y):
    h = g(X @ theta)
    return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h)), X.T @ (h - y) / len(y)
"""
    row = rows(write(tmp_path, {"ex2.ipynb": notebook}))["ex2", "costFunction"]
    assert (row["cell"], row["line"]) == (3, 3)


def test_a_live_function_gets_its_line_and_is_left_as_it_was():
    calls = []

    def compute_cost(X, y, theta):
        calls.append(1)
        gaps = X @ theta + y
        return gaps @ gaps / (2 * len(y))

    code = compute_cost.__code__
    grade = mlclass.check(compute_cost)
    assert grade.line == code.co_firstlineno + 2
    assert compute_cost.__code__ is code
    copied = len(calls)
    mlclass.grader.live.check(compute_cost, None, locate=False)
    assert len(calls) == 2 * copied  # so the search added none


def test_the_learners_files_are_not_touched(tmp_path, needs_octave):
    files = edited(style("steps_octave"), "computeCost", "- y", "+ y")
    files |= edited(style("steps_python"), "computeCost", "- y", "+ y")
    write(tmp_path, files)
    before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert mlclass.grade(tmp_path, only="computeCost").rows[0]["line"]
    assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before


@pytest.mark.parametrize("name", ["steps_python", "steps_octave"])
def test_mechanical_slips_in_the_first_exercise(name, needs_octave):
    files = {file: text for file, text in style(name).items() if file.startswith("ex1")}
    outcomes = []
    for slip in list(slips.slips(files))[::2]:
        grade, _ = slips.graded(files, slip)
        outcomes += [slips.outcome(grade, slip)] if grade else []
    assert len(outcomes) > 7
    assert outcomes.count("found") >= 0.85 * len(outcomes)
