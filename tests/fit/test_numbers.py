"""Numbers as people write them: marks, money and units."""

import unicodedata

import numpy as np
import pytest

from common.errors import InputError
from common.table.numbers import is_number
from common.table.options import Reading
from common.table.reader import TextTable, read_numbers
from tests.fit.samples import load


@pytest.mark.parametrize(("separator", "mark"), [(",", ","), (";", "."), ("\t", ",")])
def test_one_column_can_show_that_a_mark_is_for_thousands(separator, mark, tmp_path):
    rows = [[800 + 100 * i, 200_000 + 999 * i] for i in range(9)]
    lines = [separator.join(f'"{x:,}"'.replace(",", mark) for x in row) for row in rows]
    assert read_numbers(load(tmp_path, "\n".join(lines)))[0].tolist() == rows


@pytest.mark.parametrize("separator", [";", "\t"])
def test_decimal_commas_on_both_sides_of_words(separator, tmp_path):
    rows = "area;town;street;price\n" + "141,91;Köln;Ring;1424,3\n" * 5
    table = TextTable(load(tmp_path, rows.replace(";", separator)))
    assert table.names == ["area", "town", "street", "price"]
    assert table.numbers(3).values[0] == 1424.3


def test_a_typo_far_down_does_not_make_the_column_text(tmp_path):
    rows = [f"{x},{x / 7}" for x in np.arange(5000)]
    rows[4000] = "4000,oops"
    with pytest.raises(InputError, match="line 4001, column 2: 'oops'"):
        read_numbers(load(tmp_path, "\n".join(rows)))


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("$453,000", 453000),
        ("€453.000", 453000),
        ("$3.459", 3.459),
        ("₹12,34,567", 1234567),
        ("R$ 1.234,50", 1234.5),
        ("-₩5,000", -5000),
        ("1 200 ₽", 1200),
        ("Rs. 500", 500),
        ("12 zł", 12),
        ("96 159 руб.", 96159),
        ("$ (5,000.00)", -5000),
        ("$ -", 0),
        ("$96K", 96000),
        ("€1.5M", 1.5e6),
        ("Rs.96,159/-", 96159),
        ("CHF 1'200.50", 1200.5),
    ],
)
def test_money(cell, value, tmp_path):
    assert read_numbers(load(tmp_path, "n,price\n" + f'1,"{cell}"\n' * 3))[0][0, 1] == value


def test_every_currency_sign_in_unicodes_first_plane():
    signs = [chr(k) for k in range(0x10000) if unicodedata.category(chr(k)) == "Sc"]
    assert all(is_number(f"{sign}5") and is_number(f"5 {sign}") for sign in signs)


@pytest.mark.parametrize(("mark", "value"), [(".", 1234), (",", 1.234)])
def test_a_decimal_mark_in_doubt_names_the_option(mark, value, tmp_path):
    path = load(tmp_path, 'x,y\n"1,234",1\n"5,678",2\n')
    with pytest.raises(InputError, match="--decimal"):
        TextTable(path).numbers(0)
    assert TextTable(path, Reading(decimal=mark)).numbers(0).values[0] == value


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1 year", "2 years", "3 years"], [1, 2, 3]),
        (["19M", "201k", "414"], [19e6, 201e3, 414]),
        (["$5", "$6", "¥700", "8"], [5, 6, np.nan, 8]),
    ],
)
def test_one_unit_to_a_column(cells, values, tmp_path):
    table = TextTable(load(tmp_path, "n,x\n" + "".join(f"1,{cell}\n" for cell in cells)))
    np.testing.assert_array_equal(table.numbers(1).values, values)


def test_a_price_of_fuel_in_euros_is_in_doubt(tmp_path):
    with pytest.raises(InputError, match="--decimal"):
        read_numbers(load(tmp_path, "n,price\n1,€1.702\n2,€1.659\n"))
