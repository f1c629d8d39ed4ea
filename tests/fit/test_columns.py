"""What becomes of each column of a table."""

import unicodedata

import numpy as np
import pytest

from tests.support import mlclass

M = 120


def cycle(*values):
    return np.resize(np.array(values, object), M)


@pytest.fixture
def beside_x(save, fit, rng):
    """Fit a table that has this column, and others that are plain."""

    def run(name, values, *options):
        x = rng.normal(size=M)
        return fit(save({name: values, "x": x, "y": x + rng.normal(size=M)}), *options)

    return run


def kind_in(result, name):
    if name in result["columns_left_out"]:
        return result["columns_left_out"][name]
    return "numbers" if any(w["name"] == name for w in result["weights"]) else "category"


@pytest.mark.parametrize(
    ("name", "values", "kind"),
    [
        ("Has ID", cycle("yes", "no"), "category"),
        ("Store ID", cycle(3, 1, 4, 2), "category"),
        ("Pipe ID", np.linspace(1, 2, M), "numbers"),
        ("CustomerID", np.arange(M) * 7 + 500, "an identifier"),
        ("patient_id", np.arange(M) % 110 + 500, "an identifier"),
        ("RowNumber", range(1, M + 1), "row numbers"),
        ("", range(M), "row numbers"),
        ("day", range(1, M + 1), "numbers"),
        ("Reynolds number", np.arange(M) * 37 % M * 50, "numbers"),
        ("rating", cycle("4.1/5", "3.8/5", *(f"{k / 10}/5" for k in range(38))), "category"),
        ("number", cycle(1, 2, 3), "numbers"),
        ("sizes", cycle("6-8-10", "10-12-14"), "category"),
        ("children", cycle(0, 1, 2, "3+"), "category"),
        ("age", [k if k % 3 else "unknown" for k in range(M)], "numbers"),
        ("mass", [k if k % 4 == 0 else "" for k in range(M)], "numbers"),
        ("alley", cycle("", "", "", "paved"), "category"),
        ("voucher", [k + 900 if k % 3 else f"QX {k}" for k in range(M)], "mixed codes"),
        ("remark", [f"house {k}" for k in range(M)], "free text"),
        ("sold", [f"{1 + k % 28} March {2000 + k % 5}" for k in range(M)], "dates or times"),
        ("sale_date", np.arange(M) + 45000, "dates or times"),
        ("floors", cycle(2), "always the same"),
        ("notes", cycle(""), "empty"),
    ],
)
def test_a_column_is_judged_by_its_values(name, values, kind, beside_x):
    result = beside_x(name, values)
    assert kind_in(result, name or "column 1") == kind
    assert result["rows_used"] == M


def test_keep_and_category_overrule(beside_x):
    assert kind_in(beside_x("id", range(M), "--keep", "id"), "id") == "numbers"
    assert kind_in(beside_x("type", cycle(20, 60, 90), "--category", "TYPE"), "type") == "category"
    assert "--category type" in " ".join(beside_x("type", cycle(20, 60, 90))["notes"])


def test_keep_holds_spellings_apart(beside_x):
    gene = cycle("AA", "Aa", "aa", "BB")
    assert "--keep gene" in " ".join(beside_x("gene", gene)["notes"])
    weights = beside_x("gene", gene, "--keep", "gene")["weights"]
    assert sum(w.get("column") == "gene" for w in weights) == 3


def test_many_well_filled_categories(save, fit, rng):
    depot = np.repeat(np.arange(80), 8)
    cost = rng.uniform(0, 50, 80)[depot] + rng.normal(size=640)
    assert fit(save({"depot": [f"d{k}" for k in depot], "cost": cost}))["test_error"] < 1


def test_gaps_are_filled_and_counted_and_na_is_a_category(save, fit, rng):
    shed = cycle("NA", "wood", "metal", "")
    a = rng.normal(size=M).astype(object)
    a[:9] = ["", "?", "NA"] * 3
    y = (20 * (shed == "NA") + 10 * (shed == "") + rng.normal(size=M)).astype(object)
    y[-2:] = ""
    result = fit(save({"shed": shed, "a": a, "y": y}))
    assert (result["rows_used"], result["rows_left_out"]) == (M - 2, 2)
    assert result["gaps_filled"] == {"a": 9}
    assert result["test_error"] < 1


@pytest.mark.parametrize("row", [0, 1, 77])
@pytest.mark.parametrize(("column", "fate"), [("x", "read as a gap"), ("y", "its row is left out")])
def test_a_word_among_numbers_is_named(column, fate, row, save, fit, rng):
    table = {name: list(rng.normal(size=M)) for name in "xy"}
    table[column][row] = "1O0"
    result = fit(save(table))
    assert f"Not a number in {column}, so {fate}: '1O0' (line {row + 2})." in result["notes"]
    assert result["rows_used"] == M - (column == "y")


@pytest.mark.parametrize(
    ("labels", "options", "classes"),
    [
        (["+", "-"], [], ["+", "-"]),
        (["EU", "NA", "AS"], [], ["AS", "EU", "NA"]),
        (["m", "f"] * 20 + ["NA"], [], ["f", "m"]),
        (["m", "f"] * 20 + ["NA"], ["--category", "y"], ["f", "m", "NA"]),
        (["m", "f", "?"], [], ["f", "m"]),
        (["high", "low", "high", "low", "high.", "LOW."], [], ["high", "low"]),
        (["café", "thé", "café", unicodedata.normalize("NFD", "café")], [], ["café", "thé"]),
        (range(12), ["--category", "y"], [str(k) for k in range(12)]),
    ],
)
def test_classes(labels, options, classes, save, fit, rng):
    assert fit(save({"x": rng.normal(size=M), "y": cycle(*labels)}), *options)["classes"] == classes


def test_it_says_what_it_assumed(save, fit, rng):
    path = save({"x": rng.normal(size=M), "stars": cycle(1, 2, 3, 4, 5)})
    notes = " ".join(fit(path)["notes"])
    assert "last column, stars" in notes
    assert "--model linear" in notes
    assert fit(path, "--target", "stars", "--model", "linear")["notes"] == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--target cost", "one of: x, word, name, y"),
        ("--target word --model linear", "needs numbers"),
        ("--target name", "too many different words"),
        ("--model logistic", "Use --model linear"),
        ("--ignore x --ignore word", "no column that can be a feature"),
        ("--keep name", "words of which some recur"),
        ("--keep x --ignore x", "both --ignore and --keep"),
        ("--decimal ;", "expected '.' or ','"),
        ("--encoding klingon", "no encoding 'klingon'"),
        ("--predict new.csv", "needs: word. If that is the one to predict, add --target word"),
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
@pytest.mark.parametrize("row", [0, 9])
def test_a_number_that_overflows_gets_one_line(row, save, rng):
    y = rng.normal(size=10)
    y[row] = -1e200
    result = mlclass("fit", save({"x": rng.normal(size=10), "y": y}), "--no-figures")
    assert result.exit_code == 2
    (line,) = result.stderr.splitlines()
    assert f"line {row + 2}" in line
    assert "overflows" in line
