import shutil

import pytest

from mlclass.exercises import EXERCISES, catalogue, folder, octave_path
from tests.grader.learners import rows, style, write
from tests.support import mlclass


def assert_full_marks(graded, exercises=EXERCISES):
    faults = {
        key: row["message"] for key, row in graded.items() if row["verdict"] in ("wrong", "error")
    }
    assert not faults
    for exercise in exercises:
        assert sum(row["points"] for key, row in graded.items() if key[0] == exercise) == 100


@pytest.mark.parametrize("name", ["plain_python", "notebooks", "scripts"])
def test_python_styles_pass(name, tmp_path):
    before = set(write(tmp_path, style(name)).rglob("*"))
    assert_full_marks(rows(tmp_path))
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("name", ["plain_octave", "loops_octave"])
def test_octave_styles_pass(name, tmp_path, needs_octave):
    before = set(write(tmp_path, style(name), "latin-1", "\r\n").rglob("*"))
    assert_full_marks(rows(tmp_path))
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("exercise", EXERCISES)
def test_our_numpy_solution_is_right_throughout(exercise, tmp_path):
    shutil.copy(folder(exercise) / "solution.py", tmp_path)
    graded = rows(tmp_path)
    assert_full_marks(graded, [exercise])
    assert {(row["verdict"], row["message"]) for row in graded.values()} == {("right", "")}


@pytest.mark.parametrize("exercise", EXERCISES)
def test_our_octave_reference_is_right_throughout(exercise, tmp_path, needs_octave):
    for source in reversed(octave_path(exercise)):
        shutil.copytree(source, tmp_path, dirs_exist_ok=True)
    graded = rows(tmp_path, "--ex", exercise)
    assert_full_marks(graded, [exercise])
    assert {(row["verdict"], row["message"]) for row in graded.values()} == {("right", "")}


@pytest.mark.parametrize("language", ["python", "octave"])
def test_every_starter_is_to_do(language, tmp_path, monkeypatch, request):
    if language == "octave":
        request.getfixturevalue("needs_octave")
    monkeypatch.chdir(tmp_path)
    for exercise in EXERCISES:
        assert mlclass("start", exercise, "--lang", language).exit_code == 0
    graded = rows("my-work")
    assert [*graded] == [(e, task.name) for e in EXERCISES for task in catalogue(e).tasks]
    assert {(row["verdict"], row["message"]) for row in graded.values()} == {("todo", "")}


def test_accepted_quirks_get_a_note(tmp_path):
    graded = rows(write(tmp_path, style("notebooks")))
    assert "np.std" in graded["ex1", "featureNormalize"]["message"]
    assert "exactly h = 0.5" in graded["ex2", "predict"]["message"]
    assert "number of labels from y" in graded["ex4", "nnCostFunction"]["message"]
    assert "rounds to exactly 0 or 1" in graded["ex3", "lrCostFunction"]["message"]


def test_stubs_that_return_zeros_or_their_input_are_to_do(tmp_path, needs_octave):
    stubs = {
        "computeCost.m": "function J = computeCost(X, y, theta)\nJ = 0;\nend",
        "featureNormalize.m": "function [A, mu, s] = featureNormalize(X)\n"
        "A = X; mu = s = zeros(1, columns(X));\nend",
        "gradientDescent.m": "function [t, J] = gradientDescent(X, y, t, a, n)\n"
        "J = zeros(n, 1);\nfor i = 1:n\nJ(i) = computeCost(X, y, t);\nend\nend",
        "normalEqn.m": "function theta = normalEqn(X, y)\n% nothing yet\nend",
    }
    assert {row["verdict"] for row in rows(write(tmp_path, stubs)).values()} == {"todo"}
