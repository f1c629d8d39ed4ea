import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from common.errors import InputError
from mlclass.fitting.procedure import fit_table
from tests.support import mlclass, python


def but_for_places(result):
    """A file's rows go by their lines, and a frame's by its index."""
    worst = [(row["actual"], row["predicted"]) for row in result["worst_rows"]]
    return result | {"worst_rows": worst}


@pytest.fixture
def houses():
    rng = np.random.default_rng(0)
    area = rng.uniform(40, 200, 80)
    frame = pd.DataFrame(
        {
            "state": pd.Categorical(rng.choice(["Good", "Average", 'Poor, "as is"'], 80)),
            "area": area,
            "height": rng.uniform(2, 4, 80).astype("float32"),
            "rooms": pd.array(rng.integers(1, 7, 80), dtype="Int64"),
            "garden": rng.random(80) < 0.5,
            "sold": pd.date_range("2020-01-01", periods=80),
            "remark": [f"two\nlines\r{i}" for i in range(80)],
            "price": 3 * area + rng.normal(size=80),
        }
    )
    frame.loc[3, "area"] = np.nan
    frame.loc[5, "rooms"] = pd.NA
    frame.loc[7, "state"] = None
    frame.index = pd.Index(rng.permutation(80) + 100, name="plot")
    return frame


def test_a_frame_a_path_and_the_command_agree(houses, capfd):
    model = fit_table(houses, ignore="height", seed=3)
    assert capfd.readouterr() == ("", "")
    assert not list(Path().iterdir())
    houses.to_csv("houses.csv", index=False)
    command = mlclass(
        "fit", "houses.csv", "--ignore", "height", "--seed", 3, "--json", "--no-figures"
    )
    assert but_for_places(model.as_json()) == but_for_places(json.loads(command.stdout))
    assert json.loads(command.stdout) == fit_table("houses.csv", ignore=[3], seed=3).as_json()
    worst = model.as_json()["worst_rows"][0]
    assert houses.loc[int(worst["index"]), "price"] == worst["actual"]
    assert model.as_json()["features"] == ["state", "area", "rooms", "garden"]
    for name in "train_error", "validation_error", "test_error":
        assert getattr(model, name) == model.as_json()[name]
    assert model.report.title == "Predicting price from the data frame"

    predicted = model.predict(houses[houses.columns[::-1]])
    np.testing.assert_array_equal(predicted, model.predict(Path("houses.csv")))
    assert np.isfinite(predicted).all()
    assert np.delete(np.abs(predicted - houses["price"]), 3).max() < 5  # row 3 has no area


def test_whole_numbers_as_column_names():
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(50, 3)))
    frame.to_csv("table.csv", index=False)
    result = fit_table(frame, 1).as_json()
    assert but_for_places(result) == but_for_places(fit_table("table.csv", "1").as_json())
    assert result["features"] == ["0", "2"]
    frame.columns = [2019, 2020, 2021]
    assert sum(fit_table(frame, 2020).as_json()["rows"].values()) == 50


@pytest.mark.parametrize(
    ("classes", "from_file"),
    [
        (["no", "yes"], ["no", "yes"]),
        ([-1, 7], [-1, 7]),
        ([0.5, 2.5], [0.5, 2.5]),
        ([False, True], ["False", "True"]),
        (["01", "02"], [1, 2]),
    ],
)
def test_classes_come_back_as_the_table_holds_them(classes, from_file):
    frame = pd.DataFrame({"x": np.linspace(-1, 1, 40), "y": np.repeat(classes, 20)})
    frame.to_csv("table.csv", index=False)
    for table, expected in (frame, classes), ("table.csv", from_file):
        model = fit_table(table)
        predicted = model.predict(pd.DataFrame({"x": [-1, 1]})).tolist()
        assert repr(predicted) == repr(expected)
        first, gap, last = model.predict(pd.DataFrame({"x": [-1, None, 1]}))
        assert [first, last] == expected
        assert gap in expected
        assert model.classes == expected


def test_a_last_row_that_is_average_is_not_taken_for_totals(houses):
    model = fit_table(houses[["state", "area", "price"]])
    new = pd.DataFrame({"state": ["Good", "Average"], "area": [50, 100]})
    new.to_csv("new.csv", index=False)
    for table in new, "new.csv":
        assert model.predict(table) == pytest.approx([150, 300], abs=3)


def test_empty_rows_and_totals_are_left_out_as_in_a_file(houses):
    frame = houses[["state", "area", "price"]].astype({"state": object})
    frame.loc[998] = [None, np.nan, np.nan]
    frame.loc[999] = ["Total", 9000, 27000]
    frame.to_csv("table.csv", index=False)
    model = fit_table(frame)
    assert but_for_places(model.as_json()) == but_for_places(fit_table("table.csv").as_json())
    assert model.predict(frame).shape == (82,)


def test_mistakes_are_input_errors(houses):
    for table, options, cause in [
        (houses, {"target": "cost"}, "not a column of the data frame"),
        (houses, {"model": "forest"}, "linear, logistic, network"),
        (houses, {"seed": -1}, "seed is -1"),
        (houses, {"new_table": houses[["area"]]}, "lacks columns"),
        (houses[:0], {}, "no rows"),
        (houses["price"], {}, "of type Series"),
        (np.ones((20, 2)), {}, "of type ndarray"),
    ]:
        with pytest.raises(InputError, match=cause):
            fit_table(table, **options)


def test_pandas_is_not_needed(houses, tmp_path):
    houses.to_csv("houses.csv", index=False)
    path = str(tmp_path / "houses.csv")
    code = f"""
import sys

class NoPandas:
    def find_spec(self, name, *_):
        if name == "pandas":
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, NoPandas())
from mlclass.fitting.procedure import fit_table
print(fit_table({path!r}).predict({path!r}).shape)
"""
    assert python(code) == "(80,)\n"
