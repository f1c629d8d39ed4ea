"""What worked in release 0.1.0 still works, and the files that it wrote still open.

Everything here comes from 0.1.0.zip, which that release wrote; record.py says how. A difference
that these tests allow is an upgrade step in CHANGELOG.md.
"""

import json
import re
import shlex
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest

from common.data import load
from tests.release import usage
from tests.support import mlclass

ARCHIVE = Path(__file__).parent / "0.1.0.zip"
with ZipFile(ARCHIVE) as archive:
    THEN = json.loads(archive.read("answers.json"))


@pytest.fixture(autouse=True)
def in_a_folder_from_then(tmp_path, monkeypatch):
    with ZipFile(ARCHIVE) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)


def printed(line):
    return json.loads(mlclass(*line.split(), "--json").stdout)


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def close_to(value):
    """The manual's tolerance for the minimum of a cost. Null, for an overflow, is NaN here."""
    value = np.array(value, float)
    return pytest.approx(value, abs=1e-6 * np.nanmax(abs(value)) + 1e-12, nan_ok=True)


@pytest.mark.parametrize("page", ["README", "running", "grading", "fit", "python"])
def test_the_examples_of_its_manual_run(page):
    text = Path(f"manual/{page}.md").read_text(encoding="utf-8")
    examples = re.findall(r"^```(python|console)\n(.*?)^```", text, flags=re.MULTILINE | re.DOTALL)
    assert examples
    for language, code in examples:
        if language == "python":
            exec(code, {})
            continue
        for line in code.splitlines():
            _, _, *arguments = shlex.split(line, comments=True)
            # Untouched starters earn no points, which is status 1.
            assert mlclass(*arguments).exit_code == (arguments == ["grade"]), line


@pytest.mark.parametrize("call", usage.CALLS)
def test_a_function_returns_what_it_did(call):
    for now, then in zip(usage.answer(call), THEN["calls"][call], strict=True):
        assert now.dtype.kind == np.array(then).dtype.kind
        assert now.astype(float) == close_to(then)


def test_every_function_of_its_manual_is_called():
    text = Path("manual/python.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| `(ex\d\.\w+)\(", text, flags=re.MULTILINE)
    assert set(re.findall(r"ex\d\.\w+", " ".join(usage.CALLS))) == set(listed)


@pytest.mark.parametrize("line", usage.RUNS)
def test_a_run_gives_the_values_that_it_did(line):
    rows = printed(f"{line} --no-figures")
    by_name = {(row["exercise"], row["part"], row["name"]): row for row in rows}
    for then in THEN["runs"][line]:
        if then["part"] == "optimisers":  # an upgrade step
            continue
        now = by_name[then["exercise"], then["part"], then["name"]]
        assert now.keys() >= then.keys()
        assert np.array(now["value"], float) == close_to(then["value"]), then["name"]
        assert now["agrees"] or not then["agrees"]


@pytest.mark.parametrize("line", usage.FITS)
def test_fit_reads_its_options_and_gives_the_keys_that_it_did(line):
    now = printed(f"{line} --no-figures")
    then = THEN["fits"][line]
    for key, value in then.items():
        assert isinstance(now[key], int | float if isinstance(value, int | float) else type(value))
    for key in "model", "target", "classes", "features", "rows_left_out":
        assert now[key] == then[key]
    for key in "baseline", "rows", "columns_left_out":
        assert now[key].keys() == then[key].keys()


@pytest.mark.parametrize("line", usage.OTHERS)
def test_a_command_exits_as_it_did(line):
    assert mlclass(*line.split()).exit_code == THEN["others"][line]


@pytest.mark.parametrize("language", ["python", "octave"])
@pytest.mark.parametrize(("state", "verdict"), [("blank", "todo"), ("filled", "right")])
def test_its_starters_get_the_marks_that_they_did(state, verdict, language, request):
    if language == "octave":
        request.getfixturevalue("needs_octave")
    folder = f"{state}/{language}"
    result = mlclass("grade", folder, "--json")
    assert result.exit_code == (state == "blank")
    for now, then in zip(json.loads(result.stdout), THEN["grades"][folder], strict=True):
        assert now["verdict"] == verdict
        assert now.keys() >= then.keys()
        for key in "exercise", "function", "verdict", "points":
            assert now[key] == then[key]


@pytest.mark.parametrize("language", ["python", "octave"])
def test_starting_again_keeps_the_work_in_its_starters(language):
    before = contents("filled")
    for exercise in usage.EXERCISES:
        folder = f"filled/{language}/{exercise}"
        assert mlclass("start", exercise, "--lang", language, "--dir", folder).exit_code == 0
    assert contents("filled").items() >= before.items()
    assert sorted(Path("filled").rglob("*.py")) == sorted(p for p in before if p.suffix == ".py")


def test_its_data_cache_is_used_and_never_replaced(monkeypatch, tmp_path):
    monkeypatch.setenv("MLCLASS_CACHE", str(tmp_path / "cache"))
    before = contents("cache/data")
    assert mlclass("data").stdout.count("your own values") == len(before) == 3
    for name in "ex1data1", "ex2data1", "ex5data1":
        assert load(name).path.parent == tmp_path / "cache" / "data"
        assert load(name).arrays["X"][:, 0] == pytest.approx(np.linspace(1, 9, 12), abs=1e-5)

    assert mlclass("data", "add", "own-data").exit_code == 0
    Path("own-data/ex1data1.txt").write_text("1,2\n2,3\n3,5\n4,4\n5,7\n", encoding="utf-8")
    assert mlclass("data", "add", "own-data").exit_code == 2
    assert contents("cache/data") == before

    monkeypatch.setenv("MLCLASS_DATA", "own-data")  # which comes before the cache
    assert len(load("ex1data1").arrays["y"]) == 5


def test_its_output_folder_takes_new_pages_and_keeps_the_rest():
    out = Path("mlclass-output")
    before = contents(out)
    assert mlclass("run", "ex2").exit_code == 0
    fitted = printed("fit houses.csv --predict new.csv")

    after = contents(out)
    assert after.keys() > before.keys()
    assert after[out / "ex2.html"] != before[out / "ex2.html"]
    assert Path(fitted["predictions_file"]) == out / "new-predictions-2.csv"
    assert after[out / "new-predictions.csv"] == before[out / "new-predictions.csv"]

    links = {
        page.name: re.findall(r'(?:href|src)="([^":#]+)["#]', page.read_text(encoding="utf-8"))
        for page in out.glob("*.html")
    }
    assert {"ex1.html", "ex2.html", "fit.html", Path(fitted["page"]).name} <= {*links["index.html"]}
    assert "index.html" in links["ex1.html"]
    assert all((out / link).exists() for each in links.values() for link in each)
