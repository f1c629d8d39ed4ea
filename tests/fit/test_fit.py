import csv
import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn import datasets
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from common.table.reader import TextTable
from mlclass.fitting.problem import make_problem
from mlclass.fitting.search import search, split
from tests.support import mlclass


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def save(tmp_path):
    def write(columns, name="table.csv"):
        with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([columns, *zip(*columns.values(), strict=True)])
        return tmp_path / name

    return write


def named(X, y):
    return {f"x{j}": column for j, column in enumerate(X.T)} | {"y": y}


def fit(path, *options):
    result = mlclass("fit", path, "--json", "--no-figures", *options)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def predictions(tmp_path, name="new"):
    with (tmp_path / f"mlclass-output/{name}-predictions.csv").open(encoding="utf-8-sig") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize(
    ("name", "model"),
    [
        ("diabetes", "linear"),
        ("wine", "one-vs-all"),
        ("breast_cancer", "logistic"),
        ("curved", "linear"),
    ],
)
def test_the_test_error_matches_scikit_learn(name, model, save, rng):
    if name == "curved":
        X = rng.uniform(1990, 2020, (300, 2))
        y = (X[:, 0] - 2000) ** 3 / 100 + X[:, 1] + rng.normal(size=300)
    else:
        X, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    path = save(named(X, y))
    ours, (train, _, test) = fit(path), split(make_problem(TextTable(path)))
    last = Ridge(ours["lam"], solver="svd")
    if model != "linear":
        last = OneVsRestClassifier(
            LogisticRegression(C=1 / ours["lam"], solver="newton-cholesky", tol=1e-12)
        )
    powers = PolynomialFeatures(ours["degree"], include_bias=False)
    theirs = make_pipeline(StandardScaler(), powers, StandardScaler(), last)
    # Its σ divides by m and ours by m − 1, so its features are a little larger. λ makes up for it.
    ratio = len(train) / (len(train) - 1)
    last.set_params(
        **(
            {"alpha": ours["lam"] * ratio}
            if model == "linear"
            else {"estimator__C": 1 / ours["lam"] / ratio}
        )
    )
    miss = theirs.fit(X[train], y[train]).predict(X[test]) - y[test]
    assert ours["model"] == model
    assert ours["degree"] >= 3 or name != "curved"
    assert ours["test_error"] == pytest.approx(
        np.mean(miss**2 / 2 if model == "linear" else miss != 0), rel=1e-8
    )


@pytest.mark.parametrize("classes", [False, True])
@pytest.mark.parametrize(
    ("m", "n", "target", "diagnosis"),
    [
        (900, 3, lambda X, noise: np.sin(9 * X[:, 0] * X[:, 1]) + noise / 10, "high bias"),
        (100, 55, lambda X, noise: X.sum(axis=1) + 3 * noise, "high variance"),
        (900, 3, lambda X, noise: X[:, 0] * X[:, 1] + X[:, 2] + noise / 10, "neither"),
        (25, 2, lambda X, noise: X[:, 0] + noise, "too few rows to tell"),
    ],
)
def test_diagnoses(m, n, target, diagnosis, classes, save, rng):
    y = target(X := rng.normal(size=(m, n)), rng.normal(size=m))
    assert fit(save(named(X, y > np.median(y) if classes else y)))["diagnosis"] == diagnosis


@pytest.mark.parametrize("load", [datasets.load_diabetes, datasets.load_iris])
def test_the_test_rows_play_no_part_in_the_choice(load, save, rng):
    problem = make_problem(TextTable(save(named(*load(return_X_y=True)))))
    rows, X, y = split(problem), problem.X.copy(), problem.y.copy()
    y[rows[2]], X[rows[2]] = rng.permutation(y[rows[2]]), 3 * X[rows[2]]
    first, second = search(problem, rows), search(replace(problem, X=X, y=y), rows)
    assert (first.tried, first.learning) == (second.tried, second.learning)
    assert np.array_equal(first.model.weights, second.model.weights)
    assert second.errors[2] > first.errors[2]


def test_a_network_on_request(save, rng):
    X = rng.normal(size=(500, 2))
    result = fit(save(named(X, X[:, 0] * X[:, 1] > 0)), "--model", "network")
    assert result["model"] == "network"
    assert result["test_error"] < 0.1


def test_columns_are_sorted_out(save, rng):
    area, town = (
        rng.uniform(50, 200, 60),
        np.resize(["North", "south ", "NORTH", "East", "South"], 60),
    )
    columns = {
        "Customer ID": rng.permutation(60),
        "Price": 2 * area + 100 * (town == "East"),
        "sold": [f"{1 + i % 3} March 2020" for i in range(60)],
        "remark": [f"house {i}" for i in range(60)],
        "area": ["", *area[1:]],
        "town": town,
        "floors": [2] * 60,
    }
    result = fit(save(columns), "--target", "PRICE")
    assert result == fit(save(columns), "--target", "2")
    assert (result["features"], result["rows_left_out"]) == (["area", "town"], 1)
    assert [*result["columns_left_out"]] == ["Customer ID", "sold", "remark", "floors"]
    assert (result["degree"], result["test_error"]) == (1, pytest.approx(0, abs=1e-15))


def test_predictions_match_by_name_and_stay_text(save, rng, tmp_path):
    x = rng.normal(size=80)
    table = save(
        {"x": x, "colour": ["red", "blue"] * 40, "verdict": np.where(x > 0, "=Süß", "sour")}
    )
    new = {
        "Colour": ["red", "BLUE", "green", "red"],
        "@note": ["+1+1", "", "", ""],
        "X": [2, -2, 1, ""],
    }
    fit(table, "--predict", save(new, "new.csv"))
    assert predictions(tmp_path) == [
        ["Colour", "'@note", "X", "predicted verdict"],
        ["red", "'+1+1", "2", "'=Süß"],
        ["BLUE", "", "-2", "sour"],
        ["green", "", "1", ""],
        ["red", "", "", ""],
    ]


@pytest.mark.parametrize("new", ["x\n50\n", "50\n", "Title\n\nx\n50\n", "y,x\n,50\n"])
def test_predicting_one_row_of_one_feature(new, save, tmp_path):
    (tmp_path / "new.csv").write_text(new, encoding="utf-8")
    fit(save({"x": range(1, 41), "y": range(2, 82, 2)}), "--predict", "new.csv")
    assert float(predictions(tmp_path)[1][-1]) == pytest.approx(100)


def test_one_column_with_decimal_commas_is_not_taken_for_two(save, tmp_path):
    (tmp_path / "new.csv").write_text("x\n1,5\n2,5\n", encoding="utf-8")
    result = mlclass("fit", save({"x": range(40), "y": range(40)}), "--predict", "new.csv")
    assert "decimal commas" in result.stderr


def test_the_page_escapes_names(save, rng, tmp_path):
    path = save({"<script>$a$": rng.normal(size=60), "<b>y": rng.normal(size=60)})
    assert mlclass("fit", path).exit_code == 0
    page = (tmp_path / "mlclass-output/fit.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;$a$" in page
    assert "<b>" not in page
    assert (tmp_path / "mlclass-output/fit/learning-curve.png").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--target cost", "one of: x, word, name, y"),
        ("--target word --model linear", "needs numbers"),
        ("--target name", "too many different words"),
        ("--model logistic", "Use --model linear"),
        ("--ignore x --ignore word", "no column that can be a feature"),
        ("--predict new.csv", "lacks columns that the model needs: word"),
    ],
)
def test_bad_requests(options, cause, save, rng):
    x = rng.normal(size=30)
    path = save({"x": x, "word": ["a", "b"] * 15, "name": [f"n{i}" for i in range(30)], "y": x**2})
    save({"x": [1, 2]}, "new.csv")
    result = mlclass("fit", path, "--no-figures", *options.split())
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("row", range(10))
def test_a_number_that_overflows_gets_one_line(row, save, rng):
    y = rng.normal(size=10)
    y[row] = -1e200
    result = mlclass("fit", save({"x": rng.normal(size=10), "y": y}), "--no-figures")
    assert result.exit_code == 2
    (line,) = result.stderr.splitlines()
    assert "overflows" in line
