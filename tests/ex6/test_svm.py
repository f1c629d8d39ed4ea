"""The trainer reaches the optimum, with any kernel and in bounded memory."""

import tracemalloc
from functools import partial

import numpy as np
import pytest
from scipy.io import loadmat
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

import ex6
import mlclass
from common.errors import ConvergenceWarning
from ex6 import solution
from ex6.fast import rows, training
from ex6.fast.similarity import Gaussian, Linear, PairByPair

# The data set, C and σ; then, on the course's data, the dual, b, and how many examples are right
PROBLEMS = [
    ("ex6data1", 1, 0, 7.731465, -10.345, 50),
    ("ex6data1", 100, 0, 96.71906, -53.16, 51),
    ("ex6data2", 1, 0.1, 116.61153, 0.4036, 854),
    ("ex6data3", 1, 0.1, 49.95027, 0.0374, 200),
    ("spamTrain", 0.1, 0, 10.633846, 0.1862, 3993),
]


def kernel(sigma):
    return (lambda a, b: ex6.gaussian_kernel(a, b, sigma)) if sigma else ex6.linear_kernel


def matrix(X, sigma):
    return rbf_kernel(X, gamma=0.5 / sigma**2) if sigma else X @ X.T


def dual(model, sigma):
    a = model.alphas * model.y
    return model.alphas.sum() - a @ matrix(model.X, sigma) @ a / 2


def duality_gap(model, X, y, C, sigma):
    """The cost less the dual, as a share. It is 0 at the optimum, and nowhere else."""
    hinges = np.maximum(0, 1 - (2 * y - 1) * ex6.svm_scores(model, X))
    cost = C * hinges.sum() + model.alphas.sum() - dual(model, sigma)
    assert model.alphas.max() <= C
    assert abs(model.alphas @ model.y) < 1e-9 * C
    return 1 - dual(model, sigma) / cost


def noisy(m, n, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(m, n))
    return X, 1 * (X[:, 0] + np.sin(3 * X[:, -1]) + rng.normal(0, 0.4, m) > 0)


@pytest.mark.parametrize(("name", "C", "sigma", "optimum", "b", "right"), PROBLEMS)
def test_it_agrees_with_scikit_learn_and_the_known_optima(name, C, sigma, optimum, b, right, data):
    X, y, *_ = mlclass.load(name, data)
    model = ex6.svm_train(X, y, C, kernel(sigma))
    K = matrix(X, sigma)
    theirs = SVC(C=C, kernel="precomputed", tol=1e-9).fit(K, y).decision_function(K)
    # scikit-learn keeps its kernel in float32, so the duality gap is the sharper test.
    assert ex6.svm_scores(model, X) == pytest.approx(theirs, abs=1e-3 * np.abs(theirs).max())
    assert abs(duality_gap(model, X, y, C, sigma)) < 1e-7
    if data:
        assert dual(model, sigma) == pytest.approx(optimum, rel=2e-7)
        assert model.b == pytest.approx(b, rel=2e-3)
        assert np.sum(ex6.svm_predict(model, X) == y) == right


@pytest.mark.parametrize("C", [0.001, 1, 50])
@pytest.mark.parametrize(
    ("m", "n", "sigma"),
    [(2, 1, 1), (1000, 3, 0), (1001, 3, 0.7), (1500, 30, 4), (1300, 2, 0.01), (1200, 40, 0)],
)
def test_the_optimum_on_each_path(m, n, sigma, C):
    X, y = noisy(m, n)
    y[:2] = 0, 1
    assert abs(duality_gap(ex6.svm_train(X, y, C, kernel(sigma)), X, y, C, sigma)) < 1e-6


def test_with_little_memory_rows_are_worked_out_again(monkeypatch):
    X, y = noisy(1200, 15)
    usual = ex6.svm_scores(ex6.svm_train(X, y, 1, kernel(3)), X)
    monkeypatch.setattr(rows, "MEMORY", 1200 * 100)
    assert ex6.svm_scores(ex6.svm_train(X, y, 1, kernel(3)), X) == pytest.approx(usual, abs=1e-6)


@pytest.mark.parametrize(
    ("m", "n", "most"), [(8630, 2, 30e6), (40_000, 2, 30e6), (9000, 20, 320e6)]
)
def test_memory_is_bounded(m, n, most):
    X, y = noisy(m, n)
    ex6.svm_train(X[:1100], y[:1100], 1, kernel(n / 4))  # compiling is not counted
    tracemalloc.start()
    ex6.svm_predict(ex6.svm_train(X, y, 1, kernel(n / 4)), X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < most < 8 * m**2 / 2


@pytest.mark.parametrize(
    ("function", "kind"),
    [
        (np.dot, Linear),
        (partial(ex6.gaussian_kernel, sigma=1e-4), Gaussian),
        (lambda a, b: np.array([[np.e ** -np.sum((a - b) ** 2 / 1e6)]]), Gaussian),
        (lambda a, b: (a @ b) ** 2, PairByPair),
        (lambda a, b: min(a @ b, 5), PairByPair),
        (lambda a, b: a @ b + 1, PairByPair),
        (lambda a, b: np.exp(-np.abs(a - b).sum()), PairByPair),
        (lambda a, b: np.exp(-((a - b) ** 2) @ [1, 1, 1.001]), PairByPair),
        (lambda a, b: np.exp(-(d := np.sum((a - b) ** 2))) * (d < 20), PairByPair),
    ],
)
def test_any_kernel_is_honoured_and_the_usual_two_are_recognised(function, kind):
    X = 1.0 * (noisy(30, 3)[0] > 0) + np.eye(30, 3)
    y = np.resize([0, 1, 1], 30)
    model = ex6.svm_train(X, y, 1, function)
    K = np.array([[np.sum(function(a, b)) for b in X] for a in X])
    a, b = solution.smo(K, 2.0 * y - 1, 1, 1e-9)
    assert type(model.similarity) is kind
    assert ex6.svm_scores(model, X) == pytest.approx(K @ a + b, abs=1e-6)


@pytest.mark.parametrize("n", [2, 20])
def test_far_from_the_origin_the_gaussian_is_unchanged(n):
    X, y = noisy(500, n)
    near, far = (ex6.svm_scores(ex6.svm_train(Z, y, 1, kernel(2)), Z) for Z in (X, X + 1e7))
    assert far == pytest.approx(near, abs=1e-6)


def test_a_narrow_kernel_does_not_underflow_and_predictions_use_b():
    X, y = np.array([[0], [0.01], [0.02], [5]]), np.array([0, 1, 1, 1])
    model = ex6.svm_train(X, y, 100, kernel(0.01))
    plain = solution.svm_train(X, y, 100, kernel(0.01))
    assert model.b == pytest.approx(plain.b, abs=1e-7)
    assert ex6.svm_predict(model, X).tolist() == solution.svm_predict(plain, X).tolist() == [*y]
    assert ex6.svm_scores(model, [[100]]) == pytest.approx([model.b])


def test_small_integers_stored_by_columns_give_the_same_as_floats(course_data):
    stored = loadmat(course_data / "spamTest.mat")
    X, y = stored["Xtest"], stored["ytest"]
    assert X.dtype == y.dtype == np.uint8
    raw = ex6.svm_train(X, y, 0.1, ex6.linear_kernel, 1e-3, 20)
    floats = ex6.svm_train(1.0 * X, 1.0 * y.ravel(), 0.1, ex6.linear_kernel, 1e-3)
    assert np.array_equal(raw.w, floats.w)
    assert ex6.svm_predict(raw, X[0][:, None]).tolist() == [y[0, 0]]  # a column is one example
    assert ex6.gaussian_kernel(np.uint8([0]), np.uint8([20]), 20) == pytest.approx(np.exp(-0.5))
    assert ex6.linear_kernel(np.uint8([200]), np.uint8([200])) == 40_000


@pytest.mark.parametrize("m", [300, 1100])
def test_training_that_cannot_finish_says_so(m, monkeypatch):
    monkeypatch.setattr(training, "MOST_STEPS", 1000)
    X, y = noisy(m, 3)
    with pytest.warns(ConvergenceWarning, match="Scale the features"):
        ex6.svm_train(X * [1, 1e4, 1e6], y, 100, ex6.linear_kernel)


X, y = np.array([[0.0, 1], [1, 0], [2, 2]]), [0, 1, 1]


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (ex6.gaussian_kernel, ([1, 2], [1], 1), "x1 has 2"),
        (ex6.gaussian_kernel, ([1], [1], 0), "sigma is 0"),
        (ex6.gaussian_kernel, ([1], [np.nan], 1), r"x2\[0\] is NaN"),
        (ex6.svm_train, (X, [1, 1, 1], 1, np.dot), "both classes"),
        (ex6.svm_train, (X, [-1, 1, 1], 1, np.dot), "0 or 1"),
        (ex6.svm_train, (X, y, 0, np.dot), "C is 0"),
        (ex6.svm_train, (X, y, 1, "rbf"), "a function of two examples"),
        (ex6.svm_train, (X, y, 1, np.subtract), "returns 2 numbers"),
        (ex6.svm_train, (X, y, 1, lambda a, b: np.nan), "returns nan"),
        (ex6.svm_train, (X + np.nan, y, 1, np.dot), "NaN"),
        (ex6.svm_predict, ({}, X), "what svm_train returns"),
        (lambda: ex6.svm_predict(ex6.svm_train(X, y, 1, np.dot), np.eye(3)), (), "trained on 2"),
        (ex6.dataset3_params, (X, y, np.eye(3), y), "Xval has 3"),
    ],
)
def test_bad_input_names_its_cause(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
