import hashlib
import shutil
import threading
import tomllib
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import numpy as np
import pytest
from scipy.io import savemat

from common.data import SOURCES, bundled, load
from common.errors import InputError
from common.sources import DECLARATIONS
from mlclass.lessons import download
from tests.support import ROOT, mlclass, python

TABLE = "1,2\n2,4\n3,6\n4,8\n5,{}\n"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MLCLASS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "data"


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def last_y(place=None):
    return load("ex1data1", place).arrays["y"][-1]


def test_the_order_of_the_search(tmp_path, cache, monkeypatch):
    assert "stand-in" in load("ex1data1").description
    put(cache / "ex1data1.txt", TABLE.format(1))
    assert last_y() == 1
    monkeypatch.setenv(
        "MLCLASS_DATA", str(put(tmp_path / "a/ex1data1.txt", TABLE.format(2)).parent)
    )
    assert last_y() == 2
    put(tmp_path / "b/deep/er/EX1DATA1.csv", TABLE.format(3))
    assert last_y(tmp_path / "b") == 3


def test_bundled_ignores_the_users_files(cache):
    put(cache / "ex1data1.txt", TABLE.format(1))
    assert bundled("ex1data1").arrays["X"].shape == (97, 1)


def test_a_data_set_says_which_arrays_are_labels():
    labelled = {name: bundled(name).labelled for name in ("ex1data1", "ex2data1", "digits")}
    assert labelled == {"ex1data1": (), "ex2data1": ("y",), "digits": ("y",)}


def test_each_name_is_declared_once():
    texts = [path.read_text(encoding="utf-8") for path in sorted(ROOT.glob(DECLARATIONS))]
    assert [name for text in texts for name in tomllib.loads(text)] == list(SOURCES)


def test_a_new_exercise_brings_its_own_data(tmp_path):
    shutil.copytree(ROOT / "common", tmp_path / "common")
    put(tmp_path / "unrelated/data/sources.toml", "not ours")
    put(tmp_path / "ex9/__init__.py", "raise ImportError")
    put(
        tmp_path / "ex9/data/mlclass-data.toml",
        '[points]\nfiles = ["ex9data1.mat"]\nshapes.X = ["m", 3]\ncourse = "0"',
    )
    np.savez(tmp_path / "ex9/data/points", X=np.ones((6, 3)))
    code = "from common.data import *; print(*SOURCES, load('points').arrays['X'].shape)"
    assert python(code, cwd=tmp_path) == "points (6, 3)\n"


def test_a_file_is_the_courses_by_its_values(tmp_path, course_data):
    assert all(load(name, course_data).is_course for name in SOURCES if SOURCES[name].course)
    text = (course_data / "ex1data1.txt").read_text(encoding="utf-8")
    put(tmp_path / "ex1data1.txt", "people;profit\n" + text.replace(",", ";").replace(".", ","))
    assert load("ex1data1", tmp_path).is_course


def test_two_different_copies_are_ambiguous(tmp_path):
    put(tmp_path / "a/ex1data1.txt", TABLE.format(1))
    put(tmp_path / "b/ex1data1.txt", TABLE.format(2))
    with pytest.raises(InputError, match="different values"):
        load("ex1data1", tmp_path)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("ex1data1.txt", TABLE.format("1\n6"), "line 6 has 1 cell"),
        ("ex1data1.txt", "1,2,3\n" * 6, "3 columns; expected 2"),
        ("ex1data1.txt", "", "empty"),
        ("ex2data1.txt", "1,2,3\n" * 6, "0 or 1"),
        ("ex5data1.mat", "# Created by Octave\n# name: X", "save -v7"),
        ("ex5data1.mat", "MATLAB 5.0 MAT-file", "cut short"),
        ("notes.txt", "", "found no data file"),
    ],
)
def test_a_bad_file_gets_one_line(name, text, cause, tmp_path):
    exercise = name[:3] if name.startswith("ex") else "ex1"
    result = mlclass(
        "run", exercise, "--no-figures", "--data", put(tmp_path / "d" / name, text).parent
    )
    assert result.exit_code == 2
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_a_mat_file_with_the_wrong_shapes(tmp_path):
    savemat(
        tmp_path / "ex4weights.mat", {"Theta1": np.ones((25, 400)), "Theta2": np.ones((10, 26))}
    )
    with pytest.raises(InputError, match="expected 25×401"):
        load("weights", tmp_path)


@pytest.mark.parametrize("X", ["words", {"a": 1}, np.ones((12, 2)), np.full(12, np.nan), [1j] * 12])
def test_a_mat_file_with_no_vector_of_numbers(X, tmp_path):
    savemat(tmp_path / "ex5data1.mat", bundled("ex5data1").arrays | {"X": X})
    with pytest.raises(InputError, match=r"ex5data1\.mat: X"):
        load("ex5data1", tmp_path)


def test_a_bug_of_ours_is_not_blamed_on_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "common.table.reader.find_layout", lambda *_: int("x")
    )  # raises a plain ValueError
    with pytest.raises(ValueError, match="invalid literal") as caught:
        load("ex1data1", put(tmp_path / "ex1data1.txt", TABLE.format(1)))
    assert not isinstance(caught.value, InputError)


def test_add_copies_files_but_never_over_other_values(tmp_path):
    assert mlclass("data", "add", put(tmp_path / "a/ex1data1.txt", TABLE.format(7))).exit_code == 0
    assert mlclass("data", "add", put(tmp_path / "b/ex1data1.txt", TABLE.format(8))).exit_code == 2
    assert last_y() == 7


@pytest.mark.parametrize("name", ["ex1data1.txt", "ex1data1.csv", "old/EX1DATA1.TXT"])
@pytest.mark.parametrize("text", [TABLE.format("1O"), TABLE.format("7\n6,"), "", "1,2,3\n" * 6])
def test_add_keeps_a_cached_file_that_it_cannot_read_in_full(name, text, tmp_path, cache):
    mine = put(cache / name, text)
    put(tmp_path / "new/ex1data1.txt", TABLE.format(7))
    put(tmp_path / "new/ex1data2.txt", "1,2,3\n" * 6)
    result = mlclass("data", "add", tmp_path / "new")
    assert result.exit_code == 2
    (line,) = result.stderr.splitlines()
    assert str(mine) in line
    assert "move or delete it" in line
    assert [path for path in cache.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text(encoding="utf-8") == text


def test_add_replaces_a_copy_of_the_same_values(tmp_path, cache):
    put(cache / "ex1data1.csv", "x,y\n" + TABLE.format(7))
    assert mlclass("data", "add", put(tmp_path / "a/ex1data1.txt", TABLE.format(7))).exit_code == 0
    assert mlclass("data", "add", cache).exit_code == 0
    assert [path.name for path in cache.iterdir()] == ["ex1data1.txt"]


def test_the_pinned_checksums_are_the_course_files(course_data):
    for path, digest in download.DOWNLOADS.items():
        assert hashlib.sha256((course_data / Path(path).name).read_bytes()).hexdigest() == digest


def test_fetch_checks_what_it_downloads(tmp_path, cache, monkeypatch):
    served = put(tmp_path / "web/Exercise1/Data/ex1data1.txt", TABLE.format(9))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    digest = hashlib.sha256(served.read_bytes()).hexdigest()
    monkeypatch.setattr(download, "DOWNLOADS", {"Exercise1/Data/ex1data1.txt": digest})
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "web")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        with pytest.raises(InputError, match=r"could not download.*data add"):
            download.download(address + "/elsewhere")
        put(served, TABLE.format(0))
        with pytest.raises(InputError, match="checksum"):
            download.download(address)
        assert not cache.exists()
        put(served, TABLE.format(9))
        download.download(address)
        server.shutdown()
    assert last_y() == 9
