import json
from pathlib import Path

import pytest

from tests.support import mlclass

OUT = Path("mlclass-output")
FIRST = OUT / "new-predictions.csv"
SECOND = OUT / "new-predictions-2.csv"


@pytest.fixture(autouse=True)
def in_a_folder_with_a_table(in_an_empty_folder):
    rows = "".join(f"{x},{2 * x}\n" for x in range(40))
    Path("table.csv").write_text("x,y\n" + rows, encoding="utf-8")
    OUT.mkdir()


def predict(*values, table="table.csv"):
    Path("new.csv").write_text("x\n" + "\n".join(map(str, values)), encoding="utf-8")
    result = mlclass("fit", table, "--predict", "new.csv", "--no-figures")
    assert result.exit_code == 0, result.stderr
    return result.stdout


def files():
    return {path: path.read_bytes() for path in OUT.glob("*.csv")}


@pytest.mark.parametrize("once_ours", [False, True])
def test_the_users_file_stays_and_copies_do_not_pile_up(once_ours):
    if once_ours:
        predict(5)
    FIRST.write_bytes(b"my notes")
    for x in 5, 5, 6:
        output = predict(x)
        assert f"row: {SECOND}" in output
        assert f"{FIRST} may hold work of yours" in output
        assert set(files()) == {FIRST, SECOND}
    assert FIRST.read_bytes() == b"my notes"


def test_the_json_names_the_file_that_was_written():
    FIRST.write_bytes(b"my notes")
    predict(5)
    result = mlclass("fit", "table.csv", "--predict", "new.csv", "--no-figures", "--json")
    assert json.loads(result.stdout)["predictions_file"] == str(SECOND)


def test_our_unchanged_file_is_brought_up_to_date():
    predict(5)
    predict(777)
    assert list(files()) == [FIRST]
    assert b"777" in FIRST.read_bytes()


def test_a_file_with_no_receipt_is_never_replaced():
    predict(5)
    before = files()
    (receipt,) = OUT.glob(".*")
    receipt.unlink()  # as the first release left its folders
    predict(5)
    assert files() == before
    predict(6)
    assert FIRST.read_bytes() == before[FIRST]


def test_the_table_that_was_fitted_stays():
    predict(*range(30))
    before = FIRST.read_bytes()
    predict(5, table=FIRST)
    assert FIRST.read_bytes() == before
