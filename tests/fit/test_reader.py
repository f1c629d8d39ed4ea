import numpy as np
import pytest

from common.errors import InputError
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
