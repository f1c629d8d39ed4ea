"""`start --lang octave` writes the data, and says how to try a function on it."""

import re
import shlex
import subprocess

import pytest

from common import data as course
from mlclass.exercises import EXERCISES, catalogue
from mlclass.pages.listings import solutions
from tests.support import mlclass

FILES = {
    "ex1": ["ex1data1.txt", "ex1data2.txt"],
    "ex2": ["ex2data1.txt", "ex2data2.txt"],
    "ex3": ["ex3data1.mat", "ex3weights.mat"],
    "ex4": ["ex4data1.mat", "ex4weights.mat"],
    "ex5": ["ex5data1.mat"],
    "ex6": ["ex6data1.mat", "ex6data3.mat", "spamTrain.mat", "vocab.txt", "emailSample1.txt"],
    "ex7": ["ex7data1.mat", "ex7data2.mat", "bird_small.mat"],
    "ex8": ["ex8data1.mat", "ex8_movies.mat", "ex8_movieParams.mat", "movie_ids.txt"],
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_lines_to_type_give_the_value_to_expect(
    exercise, data, needs_octave, tmp_path, monkeypatch
):
    if data:
        monkeypatch.setenv("MLCLASS_DATA", str(data))
    folder = tmp_path / "Zoë's work"
    output = mlclass("start", exercise, "--lang", "octave", "--dir", folder).stdout
    for file in FILES[exercise]:
        name = course.data_set_name(file)
        assert course.read(name, folder / file).fingerprint == course.load(name).fingerprint

    for task in catalogue(exercise).tasks:
        code = solutions(exercise, task.name).octave.code
        (folder / f"{task.name}.m").write_text(code, encoding="utf-8")
    typed = "\n".join(["format long", *re.findall(r"(?m)^    (.*)", output)])
    done = subprocess.run([needs_octave, "--norc", "-q"], input=typed.encode(), capture_output=True)
    expected = float(re.search(r"% expect (\S+)", output)[1])
    assert float(done.stdout.split()[-1]) == pytest.approx(expected, rel=1e-4), done.stderr


def test_the_command_for_the_figures_works(needs_octave):
    command = re.search(
        "mlclass (run .*) --open", mlclass("start", "ex1", "--lang", "octave").stdout
    )
    assert "not written yet" in mlclass(*shlex.split(command[1]), "--part", "cost").stdout


def test_a_data_file_that_is_there_is_kept_and_then_no_value_is_promised(tmp_path):
    (path := tmp_path / "ex1data1.txt").write_text("my notes", encoding="utf-8")
    output = mlclass("start", "ex1", "--lang", "octave", "--dir", tmp_path).stdout
    assert path.read_text(encoding="utf-8") == "my notes"
    assert f"Kept your {path}" in output
    assert "expect" not in output


def test_the_stand_ins_never_take_the_place_of_other_data(tmp_path, monkeypatch):
    monkeypatch.setenv("MLCLASS_CACHE", str(tmp_path / "cache"))
    mlclass("start", "ex1", "--lang", "octave")
    assert "only the stand-ins" in mlclass("data", "add", "my-work").output
    assert "stand-in, from" in course.load("ex1data1", "my-work").description

    (tmp_path / "ex1data1.txt").write_text("1,2\n2,3\n3,5\n4,4\n5,7\n", encoding="utf-8")
    assert len(course.load("ex1data1", tmp_path).arrays["y"]) == 5
    assert mlclass("data", "add", tmp_path).exit_code == 0
    assert [path.name for path in (tmp_path / "cache" / "data").iterdir()] == ["ex1data1.txt"]
    assert (
        "ex1data1.txt is not what the lessons use"
        in mlclass("start", "1", "--lang", "octave").stdout
    )


def test_a_tilde_means_the_home_folder(tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    mlclass("start", "ex1", "--dir=~/ml")
    assert (tmp_path / "home" / "ml" / "my_ex1.py").is_file()
