"""Every row given to --predict gets a prediction."""

import numpy as np
import pandas as pd
import pytest

from tests.support import REAL_TABLES, mlclass


def test_columns_match_by_name_and_text_stays_text(save, fit, predictions, rng):
    x = rng.normal(size=80)
    verdict = np.where(x > 0, "=Süß", "sour")
    table = save({"x": x, "colour": ["red", "blue"] * 40, "verdict": verdict})
    new = {"Colour": ["red", "BLUE", "green"], "@note": ["+1+1", "", ""], "X": [2, -2, 1]}
    fit(table, "--predict", save(new, "new.csv"))
    header, *rows = predictions()
    assert header[3:] == ["probability of =Süß", "probability of sour", "predicted verdict"]
    assert [[*row[:3], row[-1]] for row in [header, *rows]] == [
        ["Colour", "'@note", "X", "predicted verdict"],
        ["red", "'+1+1", "2", "'=Süß"],
        ["BLUE", "", "-2", "sour"],
        ["green", "", "1", "'=Süß"],
    ]
    probabilities = np.array([row[3:5] for row in rows], float)
    assert probabilities == pytest.approx(np.array([[1, 0], [0, 1], [1, 0]]), abs=0.01)


def test_gaps_words_and_new_categories_are_predicted_and_noted(save, fit, predictions, rng):
    size = rng.uniform(1, 10, 60)
    colour = ["red", "red", "blue"] * 20
    table = save({"size": size, "age": rng.uniform(1, 40, 60), "colour": colour, "y": 3 * size})
    new = {"size": [5] * 4, "age": ["old", "", 10, 10], "colour": ["red", "red", "", "green"]}
    notes = " ".join(fit(table, "--predict", save(new, "new.csv"))["notes"])
    assert [float(row[-1]) for row in predictions()[1:]] == pytest.approx([15] * 4)
    for note in "'old' (line 2)", "age (2)", "a gap, 'green' as 'red'":
        assert note in notes


@pytest.mark.parametrize(
    "new", ["x\n50\n", "50\n", "Title\n\nx\n50\n", "y,x\n,50\n", "x\nkg\n50\n", "x\n50"]
)
def test_one_row_of_one_feature(new, save, fit, predictions, tmp_path):
    (tmp_path / "new.csv").write_text(new, encoding="utf-8")
    fit(save({"x": range(1, 41), "y": range(2, 82, 2)}), "--predict", "new.csv")
    assert [float(row[-1]) for row in predictions()[1:]] == pytest.approx([100])


@pytest.mark.parametrize(
    ("separator", "marks", "cell", "value"),
    [(";", ".,", "2.500", 2500), (",", ",.", '"2,500"', 2500), (";", ",.", "2.500", 2.5)],
)
def test_numbers_are_read_as_the_first_table_writes_them(
    separator, marks, cell, value, save, fit, predictions, tmp_path
):
    def written(numbers, form):
        return [format(x, form).translate(str.maketrans(",.", marks)) for x in numbers]

    area = np.arange(1001, 9000, 101)
    table = save({"area": written(area, ","), "y": written(area / 100, ".2f")}, delimiter=separator)
    (tmp_path / "new.csv").write_text(f"area\n{cell}\n", encoding="utf-8")
    fit(table, "--predict", "new.csv")
    assert float(predictions()[1][-1]) == pytest.approx(value / 100)


def test_a_first_row_of_words_is_not_taken_for_units(save, fit, predictions):
    table = save({"a": range(40), "b": np.arange(40) % 7, "y": range(40)})
    fit(table, "--predict", save({"a": ["TBD", 5], "b": ["many", 1]}, "new.csv"))
    assert len(predictions()) == 3


def test_a_first_row_of_known_words_is_not_taken_for_a_header(save, fit, predictions, tmp_path):
    table = save(
        {"colour": ["red", "blue"] * 20, "size": ["S", "S", "L", "L"] * 10, "y": range(40)}
    )
    (tmp_path / "new.csv").write_text("red,S\nblue,L\n", encoding="utf-8")
    fit(table, "--predict", "new.csv")
    assert len(predictions()) == 3


def test_another_unit_is_an_error(save):
    table = save({"weight": [f"{k} kg" for k in range(40)], "y": range(40)})
    result = mlclass("fit", table, "--predict", save({"weight": ["110 lb"]}, "new.csv"))
    assert "gives weight in lb, but the model learned it in kg" in result.stderr


def test_percentages_agree_between_a_workbook_and_text(save, fit, predictions):
    pd.DataFrame({"rate": np.arange(40) / 100, "y": range(40)}).to_excel("book.xlsx", index=False)
    pd.DataFrame({"rate": [0.3]}).to_excel("new.xlsx", index=False)
    text = save({"rate": [f"{k}%" for k in range(40)], "y": range(40)})
    for table, new in ("book.xlsx", save({"rate": ["30%"]}, "new.csv")), (text, "new.xlsx"):
        fit(table, "--predict", new)
        assert float(predictions()[1][-1]) == pytest.approx(30)


def test_one_column_with_decimal_commas_is_not_taken_for_two(save, fit, predictions, tmp_path):
    (tmp_path / "new.csv").write_text("x\n1,5\n2,5\n", encoding="utf-8")
    fit(save({"x": range(40), "y": range(40)}), "--predict", "new.csv")
    assert [float(row[-1]) for row in predictions()[1:]] == pytest.approx([1.5, 2.5])


@pytest.mark.parametrize(
    ("name", "target", "rows", "new_rows"),
    [("titanic", "Survived", 891, 418), ("ames", "SalePrice", 1460, 1459)],
)
def test_kaggles_pairs(name, target, rows, new_rows, fit, predictions):
    train, test = (REAL_TABLES / f"{name}-{part}.csv" for part in ("train", "test"))
    if not test.exists():
        pytest.skip("the public tables are not part of the project; see docs/architecture.md")
    assert fit(train, "--target", target, "--predict", test)["rows_used"] == rows
    predicted = np.array([row[-1] for row in predictions(test.stem)[1:]], float)
    assert len(predicted) == new_rows
    assert 0 <= predicted.min() < predicted.max() < 1e6
