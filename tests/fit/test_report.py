"""What `fit` says of its model: the diagnosis, the errors, the weights and the page."""

import math
import re
import shlex

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

import mlclass
from tests.support import mlclass as command


def named(X, y):
    return {f"x{j}": column for j, column in enumerate(X.T)} | {"y": y}


def said(result):
    return " ".join(result["findings"])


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
def test_diagnoses_and_their_advice(m, n, target, diagnosis, classes, save, fit, rng):
    y = target(X := rng.normal(size=(m, n)), rng.normal(size=m))
    path = save(named(X, y > np.median(y) if classes else y))
    result = fit(path)
    assert result["diagnosis"] == diagnosis
    for option in re.findall(r"--\w+ \w+", " ".join(result["remedies"])):
        assert fit(path, *shlex.split(option)) != result


def test_a_wide_gap_is_not_called_close(save, fit, rng):
    X = rng.normal(size=(70, 20))
    result = fit(save(named(X, X.sum(axis=1) + 1.5 * rng.normal(size=70))))
    assert result["validation_error"] > 2 * result["train_error"]
    assert result["diagnosis"] == "high variance"


def test_a_column_that_matters_is_not_advised_away(save, fit, rng):
    codes = rng.integers(0, 12, (4, 200))
    y = sum(rng.normal(size=12)[each] for each in codes) + rng.normal(size=200)
    result = fit(
        save({f"c{j}": [f"k{k}" for k in each] for j, each in enumerate(codes)} | {"y": y})
    )
    assert (result["diagnosis"], result["remedies"]) == (
        "high variance",
        ["Collect more examples."],
    )


def test_a_rare_class_that_is_never_found(save, fit, rng):
    result = fit(save({"wear": rng.normal(size=300), "failed": 1 * (np.arange(300) < 20)}))
    assert "no better than a constant" in said(result)
    assert "rare class '1', it finds 0 of 4" in said(result)
    assert (result["precision"][1], result["recall"][1]) == (None, 0)


def test_a_slip_in_a_test_rows_target_is_not_called_neither(save, fit, rng):
    x = rng.normal(size=100)
    y = x + rng.normal(size=100) / 10
    row = mlclass.fit(save({"x": x, "y": y})).fit.rows[2][0]
    y[row] = 1000
    result = fit(save({"x": x, "y": y}))
    assert result["diagnosis"] == "no better than a constant on the test rows"
    assert result["worst_rows"][0]["line"] == row + 2
    assert f"1000 (line {row + 2})" in " ".join(result["notes"])


def test_degrees_that_did_not_help_are_not_advised(save, fit, rng):
    group = np.arange(400) % 2
    result = fit(save({"signal": 1.5 * group + rng.normal(size=400), "group": group}))
    assert re.search("Higher degrees.* did not help", said(result))
    assert not re.search("degree|power|product", " ".join(result["remedies"]))


@pytest.mark.parametrize(
    ("target", "finding"),
    [
        (lambda t: t.a + t.b, "The fit is exact. a and b give the answer away"),
        (lambda t: t.a * t.b, "The fit is exact. a and b give the answer away"),
        (lambda t: (1.1 * t.a).round(1), "a gives the answer away"),
        (lambda t: np.where(t.word == "no", "lost", "won"), "word gives the answer away"),
        (lambda t: t.b > 50, "b gives the answer away"),
        (lambda t: t.a + t.b + 9 * t.noise, None),
        (lambda t: t.a + t.b > 100, None),
    ],
)
def test_columns_that_give_the_answer_away(target, finding, rng):
    table = pd.DataFrame(rng.uniform(0, 100, (200, 3)), columns=["other", "a", "b"])
    table["word"] = rng.choice(["yes", "no"], 200)
    table["y"] = target(table.assign(noise=rng.normal(size=200)))
    findings = said(mlclass.fit(table).as_json())
    assert finding in findings if finding else "away" not in findings


def test_more_giveaways_than_are_named(rng):
    y = rng.integers(0, 2, 200)
    X = np.column_stack([y[:, None] + rng.uniform(0, 0.5, (200, 12)), rng.normal(size=200)])
    findings = said(mlclass.fit(pd.DataFrame(named(X, y))).as_json())
    assert "x8, x9, and 2 more give the answer away" in findings


def test_errors_in_the_targets_units_and_the_worst_lines(save, fit, rng):
    x = rng.normal(size=100)
    y = 50 * x + rng.normal(0, 9, 100)
    path = save({"x": x, "note": ["two\nlines", "one"] * 50, "y": y})
    path.write_bytes(b"A title\n\n" + path.read_bytes())
    model = mlclass.fit(path)
    test = model.fit.rows[2]
    misses = np.abs(model.predict(path) - y)[test]
    result = fit(path)
    assert result["test_rmse"] == pytest.approx(np.sqrt(np.mean(misses**2)))
    assert result["test_mae"] == pytest.approx(misses.mean())
    lines = path.read_text(encoding="utf-8").split("\n")
    for worst, row in zip(result["worst_rows"], test[np.argsort(-misses)], strict=False):
        assert worst["actual"] == y[row]
        assert lines[worst["line"] - 1].startswith(str(x[row]))


def test_the_scores_of_classes_match_scikit_learn(rng):
    table = pd.DataFrame({"x": rng.normal(size=300)})
    table["y"] = np.array(["a", "b", "c"])[np.digitize(table.x + rng.normal(size=300), [-1, 0.5])]
    model = mlclass.fit(table)
    test = table.iloc[model.fit.rows[2]]
    pair = test.y.to_numpy(object), model.predict(test)
    result = model.as_json()
    assert result["confusion_matrix"] == metrics.confusion_matrix(*pair).tolist()
    assert result["precision"] == pytest.approx(metrics.precision_score(*pair, average=None))
    assert result["recall"] == pytest.approx(metrics.recall_score(*pair, average=None))


def by_hand(result, row):
    """A prediction, or the probabilities, from the JSON and docs/fit.md alone."""
    x = {w["name"]: row[w["column"]] == w["value"] for w in result["weights"] if "value" in w}
    for w in result["weights"]:
        if "mu" in w:
            value = None if row[w["column"]] == "" else row[w["column"]]
            if value and "fences" in w and not w["fences"][0] <= value <= w["fences"][1]:
                value = w["read_as"][value > w["fences"][1]]
            x[w["name"] + " is missing"] = value is None
            value = w["fill"] if value is None else np.clip(value, *w.get("limits", [value, value]))
            x[w["name"]] = (value - w["mu"]) / w["sigma"]
    for w in result["weights"]:
        if "factors" in w:
            x[w["name"]] = math.prod(x[name] for name in w["factors"])
    z = result["bias"] + sum(np.array(w["theta"]) * x[w["name"]] for w in result["weights"])
    if corridor := result.get("corridor"):
        line = corridor["line_bias"]
        line += sum(w.get("line_theta", 0) * x[w["name"]] for w in result["weights"])
        z = np.clip(z, line + corridor["below"], line + corridor["above"])
    if not result["classes"]:
        return [z]
    h = 1 / (1 + np.exp(-z))
    if result["model"] == "network":
        h = 1 / (1 + np.exp(-(result["output_layer"] @ np.r_[1, h])))
    return [1 - h, h] if result["model"] == "logistic" else h / h.sum()


@pytest.mark.parametrize(
    ("bend", "cuts", "options"),
    [(0, [], []), (2, [], []), (2, [1], []), (2, [0, 3], []), (2, [0, 3], ["--model", "network"])],
)
def test_the_json_alone_reproduces_predictions(bend, cuts, options, save, fit, predictions, rng):
    a, b = rng.normal(size=(2, 400))
    town = rng.choice(["East", "West", ""], 400)
    y = 3 * a + bend * a * b + 2 * (town == "East") + rng.normal(size=400) / 2
    a, b = (50 + 9 * a).astype(object), b.astype(object)
    a[:8] = ""
    b[8:11] = 500
    table = save({"a": a, "b": b, "town": town, "y": np.digitize(y, cuts) if cuts else y})
    new = {
        "a": [55, "", 40, 130, 50],
        "b": [0.5, 1, "", 3, 900],
        "town": ["East", "West", "", "Mars", "East"],
    }
    result = fit(table, "--predict", save(new, "new.csv"), *options)
    assert (result["degree"] > 1) == (bend > 0 and not options)
    effects = [w["effect"] for w in result["weights"]]
    assert effects == sorted(effects, reverse=True)
    for i, row in enumerate(predictions()[1:]):
        written = np.array(row[3:-1] if cuts else row[3:], float)
        ours = by_hand(result, {name: column[i] for name, column in new.items()})
        assert written == pytest.approx(ours, abs=1e-6)  # probabilities are written to six places


def test_each_table_has_a_page_that_the_index_links_to(save, rng, tmp_path):
    out = tmp_path / "mlclass-output"
    for name in "a/train.csv", "b/train.csv", "a/train.csv":
        path = save({"<script>$a$": rng.normal(size=60), "<b>y": rng.normal(size=60)}, name)
        assert command("fit", path.relative_to(tmp_path)).exit_code == 0
    index = (out / "index.html").read_text(encoding="utf-8").partition("Your tables")[2]
    links = re.findall(r'href="(fit-[\w-]+)\.html">Predicting &lt;b&gt;y from (\w)/train', index)
    assert sorted(folder for _, folder in links) == ["a", "b"]
    assert len([*out.glob("fit*.html")]) == 2
    for name, _ in links:
        page = (out / f"{name}.html").read_text(encoding="utf-8")
        assert "&lt;script&gt;$a$" in page
        assert "<b>" not in page
        assert (out / name / "predicted.png").exists()
