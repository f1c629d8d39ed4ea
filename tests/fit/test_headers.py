"""Which rows are names, units or totals, and which are data."""

import pytest

from common.errors import InputError
from common.table.options import Reading
from common.table.reader import TextTable, read_numbers
from tests.fit.samples import NUMBERS, load, text


@pytest.mark.parametrize("above", ["", "Prices\n", "# made by hand, in 2020\n", "0,1,2\n"])
def test_no_header(above, tmp_path):
    assert (
        read_numbers(load(tmp_path, above + text(header=None, cell="{:.3f}".format)))[0].tolist()
        == NUMBERS
    )


BODY = "north,70.4,81.2,kept\nsouth,24.4,29.5,closed\n" * 3 + "north,1.5,2.5,kept\n"


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ("region,2022,2023,status\n", "region,2022,2023,status"),
        ("region,size,2023,status\n", "region,size,2023,status"),
        ("Report\n,2022,2023,\n", "column 1,2022,2023,column 4"),
        ("# of rooms,% fat,b,c\n", "# of rooms,% fat,b,c"),
        ("# site,a,b,c\n", "# site,a,b,c"),
        ("% share,a,b,c\n", "% share,a,b,c"),
        ("a,b,c,d\n,m2,EUR,\n", "a,b,c,d"),
        ("a,b,c,d\ntext,Quadratmeter,Jahre,Wort\n", "a,b,c,d"),
        ("Title\na,b,c,d\n-,[kg],(years),-\n", "a,b,c,d"),
        ("a,b,c,d\n,(m²),(1000 $),\n", "a,b,c,d"),
        (",Sales,,\na,b,c,d\n", "a,b,c,d"),
        ("'a','b, or c','it''s','d'\n", "a,b, or c,it's,d"),
        ("", "column 1,column 2,column 3,column 4"),
    ],
)
def test_headers(top, names, tmp_path):
    table = TextTable(load(tmp_path, top + BODY))
    assert ",".join(table.names) == names
    assert (len(table), table.places[0]) == (7, f"line {top.count(chr(10)) + 1}")


def test_a_first_row_in_doubt_names_the_options(tmp_path):
    path = load(tmp_path, "region,7,3,status\n" + BODY)
    with pytest.raises(InputError, match=r"line 1 .* --header or --no-header"):
        TextTable(path)
    assert TextTable(path, Reading(header=True)).names == ["region", "7", "3", "status"]
    assert len(TextTable(path, Reading(header=False))) == 8


def test_row_names_as_r_writes_them(tmp_path):
    rows = "".join(f'"{k}",{k / 3},{k % 4}\n' for k in range(1, 13))
    assert TextTable(load(tmp_path, '"x","y"\n' + rows)).header == ["", "x", "y"]


def test_sums_without_a_label_and_a_remark_at_the_side(tmp_path):
    rows = [f"{k},{k * k}," for k in range(1, 21)]
    rows[3] += "check this"
    table = TextTable(load(tmp_path, "\n".join(["x,y,", *rows, ",2870,"])))
    assert (len(table), table.names) == (20, ["x", "y"])


def test_the_header_that_pandas_gives_to_an_array(tmp_path):
    table = TextTable(load(tmp_path, ",0,1\n" + "".join(f"{k},{k % 3},7\n" for k in range(9))))
    assert (len(table), table.header) == (9, ["", "0", "1"])
