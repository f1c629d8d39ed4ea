import unicodedata
from datetime import date

import numpy as np
import openpyxl
import pytest

from common.errors import InputError
from common.table.numbers import is_number
from common.table.options import Reading
from common.table.reader import TextTable, read_numbers

NUMBERS = [[1250.5, 3, -0.25], [980, 2, 1.5], [2100.75, 4, 12], [1500, 3, 0.125], [3000.5, 5, -7]]
HEADER = ["Größe", "rooms", "price"]


def text(separator=",", header=HEADER, cell="{:g}".format, end="\n"):
    rows = [[cell(x) for x in row] for row in NUMBERS]
    if header:
        rows.insert(0, header)
    return "".join(separator.join(row) + end for row in rows)


def comma(x):
    return f"{x:g}".replace(".", ",")


def load(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "table.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


WAYS = {
    "clean": text(),
    "semicolons": text(";"),
    "tabs": text("\t"),
    "spaces": text(" "),
    "aligned": text("  ", cell="{:10.3f}".format),
    "comma and space": text(", "),
    "decimal commas": text(";", cell=comma),
    "decimal commas, spaces": text(" ", cell=comma),
    "decimal commas, quoted": text(cell=lambda x: f'"{comma(x)}"'),
    "thousands": text(cell='"{:,g}"'.format),
    "thousands with points": text(
        ";", cell=lambda x: f"{x:,g}".translate(str.maketrans(",.", ".,"))
    ),
    "quoted": text(", ", [f'"{name}"' for name in HEADER], '"{:g}"'.format),
    "exponents": text(cell="{:.6E}".format),
    "accounting": text(cell=lambda x: f"(${-x:g})" if x < 0 else f"${x:g}"),
    "units": text(cell="{:g} m".format),
    "title": "House prices, 2020\n\n" + text(),
    "padded title": "House prices;;\n;;\n" + text(";"),
    "title over spaces": "Three more words\n" + text(" "),
    "empty rows": text(end="\n\n,,\n  \n"),
    "trailing separators": text(end=",\n"),
    "CRLF": text(end="\r\n"),
    "CR": text(end="\r"),
    "no last line end": text().rstrip(),
    "totals": text() + "Total,17,6.375\n",
    "totals and a source": text() + "Total,17,6.375\nAverage,3,1\n\nSource: our survey\n",
    "a padded footnote": text() + "* in thousands,,\n",
    "NumPy's header": "# " + text(),
}


@pytest.mark.parametrize("way", WAYS)
def test_ways_to_save_a_table(way, tmp_path):
    path = load(tmp_path, WAYS[way])
    assert read_numbers(path)[0].tolist() == NUMBERS
    assert TextTable(path).names == HEADER


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding, tmp_path):
    table = TextTable(load(tmp_path, text("\t", end="\r\n"), encoding))
    assert table.names == HEADER
    assert table.numbers(0).values[0] == 1250.5


@pytest.mark.parametrize("above", ["", "Prices\n", "# made by hand, in 2020\n", "0,1,2\n"])
def test_no_header(above, tmp_path):
    assert (
        read_numbers(load(tmp_path, above + text(header=None, cell="{:.3f}".format)))[0].tolist()
        == NUMBERS
    )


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


def test_rows_with_empty_cells_are_counted(tmp_path):
    matrix, notes = read_numbers(load(tmp_path, text() + "1,,2\n3,N/A,4\n"))
    assert matrix.tolist() == NUMBERS
    assert notes == ["Rows left out for empty cells: 2."]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Title\n\n" + text().replace("980", "\n98O"), "line 6, column 'Größe': '98O'"),
        (text(header=None).replace("1250.5", "12..5"), "line 1, column 1: '12..5'"),
        (text(header=None).replace("1250.5", "#DIV/0!"), "line 1, column 1"),
        (text(";").replace("-0.25", "-0,25"), "line 2, column 'price': '-0,25'"),
        (text().replace("980", "1e999"), "too large"),
        (text().replace("980", "+$-980"), "line 3, column 'Größe'"),
        ("Total,5\n", "line 1, column 1: 'Total'"),
        (text().replace("980,2", "980"), "line 3 has 2 cells"),
        ("x,y\n" + "1,5,2,5\n" * 5, "decimal commas"),
        ('x,y\n"1,234",1\n"5,678",2\n', "decimal mark or a thousands mark"),
        (text().replace("1.5", '"1.5'), "quote"),
        (b"PK\x03\x04...", "Save As"),
        (bytes(range(256)), "not text"),
        (" \n\n", "empty"),
    ],
)
def test_a_fault_is_named(content, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        read_numbers(load(tmp_path, content))


def test_a_typo_far_down_does_not_make_the_column_text(tmp_path):
    rows = [f"{x},{x / 7}" for x in np.arange(5000)]
    rows[4000] = "4000,oops"
    with pytest.raises(InputError, match="line 4001, column 2: 'oops'"):
        read_numbers(load(tmp_path, "\n".join(rows)))


@pytest.mark.parametrize(
    "limit", ["text.MOST_BYTES", "limits.MOST_ROWS", "limits.MOST_COLUMNS", "limits.MOST_CELLS"]
)
def test_limits(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(f"common.table.{limit}", 2)
    with pytest.raises(InputError, match="limit"):
        TextTable(load(tmp_path, "1,2,3\n" * 200))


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
    ("encoding", "names"),
    [("shift_jis", "面積,都市,価格"), ("gbk", "面积,城市,价格"), ("cp1251", "площадь,город,цена")],
)
def test_another_code_page_is_never_garbled_in_silence(encoding, names, tmp_path):
    path = load(tmp_path, text(header=names.split(",")), encoding)
    try:
        (said,) = TextTable(path).notes
    except InputError as error:
        said = str(error)
    assert "--encoding" in said
    table = TextTable(path, Reading(encoding=encoding))
    assert (table.names, table.notes) == (names.split(","), [])


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("between", ["", ",,", "# a comment"])
def test_lines_are_counted_as_an_editor_does(end, between, tmp_path):
    content = end.join(["a,b,c", "1,2,3", between, "4,5,6", "7,8,9"])
    table = TextTable(load(tmp_path, content))
    assert [content.splitlines()[line - 1][0] for line in table.places.labels] == ["1", "4", "7"]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Houses")
    rows = [["Prices"], [], [*HEADER, "sold"], *([*row, date(2020, 1, 5)] for row in NUMBERS)]
    for row in [[], *rows]:
        sheet.append([None, *row])
    book.save(path := tmp_path / "houses.xlsx")
    table = TextTable(path)
    assert table.names == [*HEADER, "sold"]
    assert np.transpose([table.numbers(j).values for j in range(3)]).tolist() == NUMBERS
    assert (table.places[0], table.cell(0, 3)) == ("row 5", "2020-01-05")
    assert "'Houses'" in table.notes[0]
    assert not TextTable(path, Reading(sheet="houses")).notes
    with pytest.raises(InputError, match="its sheets are 'Sheet', 'Houses'"):
        TextTable(path, Reading(sheet="flats"))


def test_sums_without_a_label_and_a_remark_at_the_side(tmp_path):
    rows = [f"{k},{k * k}," for k in range(1, 21)]
    rows[3] += "check this"
    table = TextTable(load(tmp_path, "\n".join(["x,y,", *rows, ",2870,"])))
    assert (len(table), table.names) == (20, ["x", "y"])


def test_the_header_that_pandas_gives_to_an_array(tmp_path):
    table = TextTable(load(tmp_path, ",0,1\n" + "".join(f"{k},{k % 3},7\n" for k in range(9))))
    assert (len(table), table.header) == (9, ["", "0", "1"])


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


def test_valid_utf8_is_never_taken_for_another_encoding(tmp_path):
    table = TextTable(load(tmp_path, "Wage,Overall\n" + "€3K,70\n€16K,81\n" * 10))
    assert (table.notes, table.numbers(0).values[1]) == ([], 16000)


def test_a_price_of_fuel_in_euros_is_in_doubt(tmp_path):
    with pytest.raises(InputError, match="--decimal"):
        read_numbers(load(tmp_path, "n,price\n1,€1.702\n2,€1.659\n"))
