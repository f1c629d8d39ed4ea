"""A file gives the same cells however it was saved."""

from datetime import date

import numpy as np
import openpyxl
import pytest

from common.errors import InputError
from common.table.options import Reading
from common.table.reader import TextTable, read_numbers
from tests.fit.samples import HEADER, NUMBERS, load, text


def comma(x):
    return f"{x:g}".replace(".", ",")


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
        (text().replace("980,2", "Source B"), "line 3 has 2 cells"),
        (text() + "Note,5\n", "line 7 has 2 cells"),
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


@pytest.mark.parametrize(
    "limit", ["text.MOST_BYTES", "limits.MOST_ROWS", "limits.MOST_COLUMNS", "limits.MOST_CELLS"]
)
def test_limits(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(f"common.table.{limit}", 2)
    with pytest.raises(InputError, match="limit"):
        TextTable(load(tmp_path, "1,2,3\n" * 200))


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


def test_valid_utf8_is_never_taken_for_another_encoding(tmp_path):
    table = TextTable(load(tmp_path, "Wage,Overall\n" + "€3K,70\n€16K,81\n" * 10))
    assert (table.notes, table.numbers(0).values[1]) == ([], 16000)
