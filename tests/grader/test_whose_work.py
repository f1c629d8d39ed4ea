"""Which exercise a function is for, and whose it is."""

import json

import pytest

from tests.grader.learners import rows, verdicts, write
from tests.grader.snippets import (
    BAD_COST,
    COST,
    DESCENT,
    LOGISTIC_COST,
    LOGISTIC_GRADIENT,
    NUMPY,
    OCTAVE_COST,
    PENALISED,
    POWERS,
    PREDICT,
    SIGMOID,
    WARM_UP,
)
from tests.support import mlclass

LOGISTIC = NUMPY + SIGMOID + LOGISTIC_COST + LOGISTIC_GRADIENT
EX2 = {"ex2.sigmoid": "right", "ex2.costFunction": "right"}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"Exercise 05/a.py": NUMPY + COST + POWERS}, {"ex5.polyFeatures": "right"}),
        ({"ex1/ex5.py": NUMPY + COST + POWERS}, {"ex5.polyFeatures": "right"}),
        (
            {"ex1.py": '"""Exercise 5, an mlclass starter."""\n' + NUMPY + COST + POWERS},
            {"ex5.polyFeatures": "right"},
        ),
        (
            {"a.py": NUMPY + COST + POWERS},
            {"ex1.computeCost": "right", "ex5.polyFeatures": "right"},
        ),
        ({"ex2/a.py": LOGISTIC.replace("costFunction", "computeCost")}, EX2),
        ({"week3.py": LOGISTIC.replace("costFunction", "computeCost")}, EX2),
        (
            {"ex4/a.ipynb": "def sigmoidGradient(z): pass\ncostFunction = lambda p: train(p)"},
            {"ex4.sigmoidGradient": "todo"},
        ),
        (
            {"ex1.py": NUMPY + COST, "ex2.py": NUMPY + PREDICT, "ex3.py": NUMPY + SIGMOID},
            {"ex1.computeCost": "right", "ex2.predict": "right"},
        ),
        (
            {"ex1.py": NUMPY + BAD_COST, "ex1_multi.py": NUMPY + COST},
            {"ex1.computeCost": "wrong", "ex1.computeCostMulti": "right"},
        ),
        (
            {"ex2/a.ipynb": LOGISTIC, "ex2/b.py": NUMPY + SIGMOID + PENALISED},
            EX2 | {"ex2.costFunctionReg": "right"},
        ),
        (
            {"ex2/one/a.py": LOGISTIC, "ex2/two/b.py": NUMPY + SIGMOID + PENALISED},
            EX2 | {"ex2.costFunctionReg": "right"},
        ),
        ({"ann/ex2/a.py": LOGISTIC, "bo/ex2/b.py": NUMPY + SIGMOID + PENALISED}, EX2),
    ],
)
def test_the_exercise_comes_from_the_mark_the_file_the_folder_and_then_the_names(
    files, expected, tmp_path
):
    assert verdicts(write(tmp_path / "work", files)) == expected


@pytest.mark.parametrize("names", [("ex1.py", "ex1 (2).py"), ("ex1 (2).py", "ex1.py")])
def test_of_two_versions_the_best_counts_and_both_are_named(names, tmp_path):
    good, bad = names
    row = rows(write(tmp_path, {good: NUMPY + COST, bad: NUMPY + BAD_COST}))["ex1", "computeCost"]
    assert (row["verdict"], row["file"]) == ("right", str(tmp_path / good))
    assert bad in row["message"]
    assert "twice too large" in mlclass("grade", tmp_path).stdout


def test_an_unreadable_file_costs_only_itself(tmp_path):
    write(tmp_path, {"ex1.py": NUMPY + COST})
    (tmp_path / "ex1.ipynb").write_text('{"cells": 3', encoding="utf-8")
    (tmp_path / "ex1_big.py").write_text("#" * 3_000_000, encoding="utf-8")
    assert verdicts(tmp_path) == {"ex1.computeCost": "right"}
    output = mlclass("grade", tmp_path).stdout
    assert "ex1.ipynb is not a notebook" in output
    assert "ex1_big.py is over the limit" in output


def test_python_is_graded_though_octave_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("OCTAVE_EXECUTABLE", "no-such-octave")
    write(tmp_path, {"ex1.py": NUMPY + COST, "computeCost.m": OCTAVE_COST})
    assert verdicts(tmp_path) == {"ex1.computeCost": "right"}
    assert "Octave is not installed" in mlclass("grade", tmp_path).stdout


def test_several_paths_are_separate_people(tmp_path):
    write(tmp_path, {"ann/ex1.py": NUMPY + WARM_UP + COST + DESCENT, "bo/ex1.py": NUMPY + COST})
    (tmp_path / "cy").mkdir()
    paths = sorted(tmp_path.iterdir())
    result = mlclass("grade", *paths)
    scores = [line.split()[1] for line in result.stdout.splitlines() if line.startswith("Score")]
    assert (scores, result.exit_code) == (["100", "40"], 1)
    assert "found none of the course's functions" in result.stdout
    found = json.loads(mlclass("grade", *paths, "--json").stdout)
    assert [sum(r["points"] for r in found if r["path"] == str(p)) for p in paths] == [100, 40, 0]
    together = mlclass("grade", tmp_path).stdout
    assert "Score:" not in together
    assert "bo: 40 of 800" in together


def test_the_score_covers_the_whole_course_but_the_status_does_not(tmp_path):
    result = mlclass("grade", write(tmp_path, {"ex1.py": NUMPY + WARM_UP + COST + DESCENT}))
    assert (
        "Score: 100 of 800 (ex1: 100; not begun here: ex2, ex3, ex4, ex5, ex6, ex7, ex8)"
        in result.stdout
    )
    assert result.exit_code == 0
    assert {exercise for exercise, _ in rows(tmp_path)} == {"ex1"}


@pytest.mark.parametrize(
    ("mine", "theirs", "verdict"),
    [
        ("ann/ex4/a.py", "ann/ex2/squash.py", "right"),
        ("ann/ex4/a.py", "ann/squash.py", "right"),
        ("ann/ex4/a.py", "bo/ex2/squash.py", "error"),
        ("ann/a.py", "bo/squash.py", "error"),
        ("ann-ex4/a.py", "bo-ex2/squash.py", "error"),
        ("ex4_ann/a.py", "ex2_bo/squash.py", "error"),
    ],
)
def test_imports_stay_inside_one_persons_work(mine, theirs, verdict, tmp_path):
    code = "from squash import g\ndef sigmoidGradient(z):\n    return g(z) * g(-z)\n"
    write(tmp_path, {mine: code, theirs: NUMPY + SIGMOID.replace("sigmoid", "g")})
    for path in tmp_path, (tmp_path / mine).parent:
        assert verdicts(path) == {"ex4.sigmoidGradient": verdict}


def test_one_of_several_paths_imports_nothing_from_outside(tmp_path):
    code = "from squash import g\ndef sigmoidGradient(z):\n    return g(z) * g(-z)\n"
    write(tmp_path, {"ex4/a.py": code, "ex2/squash.py": NUMPY + SIGMOID.replace("sigmoid", "g")})
    assert verdicts(tmp_path / "ex4", tmp_path / "ex2") == {"ex4.sigmoidGradient": "error"}


def test_a_file_in_a_subfolder_hides_none_of_octaves_functions(tmp_path, needs_octave):
    files = {
        "old/mean.m": "function m = mean(x)\nm = 0;\nend",
        "lib/half.m": "function h = half()\nh = 0.5;\nend",
    }
    write(tmp_path, files | {"computeCost.m": OCTAVE_COST.replace("/ 2", "* half()")})
    assert verdicts(tmp_path) == {"ex1.computeCost": "right"}
