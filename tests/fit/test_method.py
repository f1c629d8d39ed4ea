"""The model that is chosen, and what it predicts."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn import datasets
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import PolynomialFeatures

import ex2
import mlclass
from benchmarks.accuracy import TABLES, errors_on
from mlclass.fitting.newton import newton
from mlclass.fitting.search import search
from tests.support import REAL_TABLES

SEEDS = range(10)


def frame(X, y):
    return pd.DataFrame(X).add_prefix("x").assign(y=y)


@pytest.mark.parametrize("name", ["diabetes", "wine", "breast_cancer", "curved"])
def test_scikit_learn_agrees_at_the_same_degree_and_lambda(name, rng):
    if name == "curved":
        X = rng.uniform(1990, 2020, (300, 2))
        y = (X[:, 0] - 2000) ** 3 / 100 + X[:, 1] + rng.normal(size=300)
    else:
        X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    model = mlclass.fit(frame(X, y))
    result = model.as_json()
    train, val, test = model.fit.rows
    known = np.r_[train, val]
    assert (result["degree"] == 3) == (name == "curved")

    scaled = (X - X[known].mean(axis=0)) / X[known].std(axis=0, ddof=1)
    terms = PolynomialFeatures(result["degree"], include_bias=False).fit_transform(scaled)
    terms /= np.maximum(terms[known].std(axis=0, ddof=1), 1)
    if model.classes:
        each = LogisticRegression(C=1 / result["lam"], solver="newton-cholesky", tol=1e-12)
        theirs = OneVsRestClassifier(each).fit(terms[known], y[known])
        ours = model.probabilities(frame(X, y).iloc[test])
        assert ours == pytest.approx(theirs.predict_proba(terms[test]), abs=1e-4)
        assert result["test_error"] == np.mean(theirs.predict(terms[test]) != y[test])
    else:
        theirs = Ridge(result["lam"], solver="svd").fit(terms[known], y[known])
        miss = theirs.predict(terms[test]) - y[test]
        assert result["test_error"] == pytest.approx(np.mean(miss**2 / 2), rel=1e-8)


@pytest.mark.parametrize("n", [30, 200])
def test_the_validation_error_is_that_of_four_rounds(n, rng):
    X = rng.normal(size=(150, n))
    y = X[:, :20].sum(axis=1) + 3 * rng.normal(size=150)
    model = mlclass.fit(frame(X, y))
    train, val, _ = model.fit.rows
    known = np.r_[train, val]
    X = X / X[known].std(axis=0, ddof=1)
    errors = []
    for fold in [*np.split(train, [len(train) // 3, 2 * len(train) // 3]), val]:
        others = np.setdiff1d(known, fold)
        ridge = Ridge(model.as_json()["lam"]).fit(X[others], y[others])
        errors.append(np.mean((ridge.predict(X[fold]) - y[fold]) ** 2) / 2)
    assert model.validation_error == pytest.approx(np.mean(errors), rel=1e-8)


@pytest.mark.parametrize("lam", [0.001, 1, 300])
def test_newton_reaches_the_minimum_when_its_sample_misses_a_feature(lam, rng):
    X = np.column_stack([np.ones(9000), rng.normal(size=(9000, 3)), np.arange(9000) > 8900])
    y = (X @ [0, 1, 2, 0, 3] + rng.logistic(size=9000) > 0).astype(float)
    theta = newton(X, y, lam, np.full(5, 4.0), tolerance=1e-12)
    assert theta == pytest.approx(ex2.train_logistic(X, y, lam), abs=1e-4)


@pytest.mark.parametrize("load", [datasets.load_diabetes, datasets.load_iris])
def test_the_test_rows_set_nothing(load, rng):
    table = frame(*load(return_X_y=True))
    table.insert(0, "town", rng.choice(["a", "b", "c"], len(table)))
    table.loc[::7, "x0"] = np.nan
    model = mlclass.fit(table)
    rows, X, y = model.fit.rows, model.problem.X.copy(), model.problem.y.copy()
    y[rows[2]] = rng.permutation(y[rows[2]])
    X[rows[2], 0] = 2
    X[rows[2], 1:] *= 300
    other = replace(model, fit=search(replace(model.problem, X=X, y=y), rows))
    assert other.fit.choice == model.fit.choice
    assert other.as_json()["weights"] == model.as_json()["weights"]
    assert other.test_error > model.test_error


def test_a_small_noisy_line_stays_a_line():
    degrees = []
    for seed in range(20):
        rng = np.random.default_rng(seed)
        x = rng.uniform(20, 60, 27)
        model = mlclass.fit(frame(x[:, None], x / 20 + rng.normal(0, 0.4, 27)))
        degrees.append(model.as_json()["degree"])
    assert degrees.count(1) >= 19


@pytest.mark.parametrize("power", [1, 2])
@pytest.mark.parametrize("slip", [23.7, 2370, -999])
def test_a_slip_spoils_no_seed_and_is_named(slip, power, rng, save):
    size, width = rng.uniform(1, 10, 100), rng.uniform(2, 4, 100)
    price = size**power + 4 * width + rng.normal(0, 0.5, 100)
    width[73] = slip
    path = save({"size": size, "width": width, "price": price})
    for seed in SEEDS:
        result = mlclass.fit(path, seed=seed).as_json()
        assert result["test_error"] < result["baseline"]["test"] / 3
        assert any("Far out in width" in note and "line 75" in note for note in result["notes"])


def test_a_real_giant_in_the_training_rows_stands_as_it_is(rng):
    x = rng.uniform(1, 10, 100)
    x[:6] = 300, 400, 500, 8, 9, 10
    table = frame(x[:, None], 3 * x + rng.normal(size=100))
    for seed in SEEDS:
        assert mlclass.fit(table, seed=seed).test_error < 2


def test_large_amounts_that_mark_a_class_stand_as_they_are(rng):
    fraud = np.arange(500) < 20
    amount = np.where(fraud, rng.uniform(2000, 9000, 500), rng.uniform(10, 100, 500))
    model = mlclass.fit(frame(amount[:, None], fraud))
    assert model.predict(pd.DataFrame({"x0": [99.9, 5000]})).tolist() == [False, True]


def test_a_code_for_unknown_is_read_as_a_gap(rng):
    area = rng.uniform(40, 200, 200)
    price = 2 * area + rng.normal(size=200)
    coded, blank = (
        mlclass.fit(frame(np.where(np.arange(200) < 16, gap, area)[:, None], price))
        for gap in (-999, np.nan)
    )
    assert coded.test_error == pytest.approx(blank.test_error)


def test_a_curved_boundary_does_not_turn_back(rng):
    score = rng.uniform(30, 99, 400)
    grade = np.array(list("FDCBA"))[np.digitize(score, [60, 70, 80, 90])]
    model = mlclass.fit(frame(score[:, None], grade))
    assert model.as_json()["degree"] > 1
    assert model.predict(pd.DataFrame({"x0": [0, 10, 75, 150]})).tolist() == list("FFCA")


def test_far_from_its_data_a_polynomial_follows_the_line(rng):
    x = rng.uniform(-3, 3, 400)
    model = mlclass.fit(frame(x[:, None], 3 * np.sin(2 * x) + x + rng.normal(0, 0.1, 400)))
    assert model.as_json()["degree"] >= 5
    near, *far = model.predict(pd.DataFrame({"x0": [1, 10, -100, 1e200]}))
    assert near == pytest.approx(3 * np.sin(2) + 1, abs=0.3)
    assert (np.abs(far) < 2 * np.array([10, 100, 1e200])).all()


@pytest.mark.parametrize("power", [1, 2])
def test_an_exact_formula_holds_far_away(power):
    x = np.arange(1.0, 41)
    model = mlclass.fit(frame(x[:, None], 2 * x**power))
    assert model.predict(pd.DataFrame({"x0": [777]})) == pytest.approx([2 * 777**power])


def test_one_gap_does_not_bend_the_line():
    x = np.arange(1.0, 61)
    table = frame(x[:, None], 2 * x)
    table.loc[59, "x0"] = np.nan
    for seed in SEEDS:
        at_100, at_gap = mlclass.fit(table, seed=seed).predict(pd.DataFrame({"x0": [100, None]}))
        assert at_100 == pytest.approx(200, rel=0.03)
        assert at_gap == pytest.approx(60, abs=12)


def test_many_gaps_can_say_something(rng):
    has_garage = rng.random(200) < 0.6
    year = np.where(has_garage, rng.integers(1950, 2020, 200), np.nan)
    assert mlclass.fit(frame(year[:, None], 10 * has_garage + rng.normal(size=200))).test_error < 1


def test_a_network_on_request(rng):
    X = rng.normal(size=(500, 2))
    result = mlclass.fit(frame(X, X[:, 0] * X[:, 1] > 0), model="network").as_json()
    assert result["model"] == "network"
    assert result["test_error"] < 0.1


@pytest.mark.parametrize(
    "name",
    [
        "titanic-train.csv",
        "ames-train.csv",
        "taxis.csv",
        "tips.csv",
        "planets.csv",
        "horse-colic.data",
        "lifesat.csv",
    ],
)
def test_real_tables_do_as_well_as_with_scikit_learn(name):
    if not (REAL_TABLES / name).exists():
        pytest.skip("the public tables are not part of the project; see docs/architecture.md")
    (target,) = (targets[name] for targets in TABLES.values() if name in targets)
    ours, theirs, classes = errors_on(REAL_TABLES / name, target)
    assert ours.mean() <= 1.1 * theirs.mean()
    assert classes or (ours < 2 * theirs).all()
