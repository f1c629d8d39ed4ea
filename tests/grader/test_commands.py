import json

import pytest

from mlclass.exercises import EXERCISES, catalogue
from tests.grader.learners import edited, rows, style, write
from tests.support import ROOT, mlclass


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_start_never_overwrites(tmp_path):
    write(tmp_path, {"my-work/ex2/sigmoid.m": "mine"})
    result = mlclass("start", "ex2", "--lang", "octave")
    assert "Kept your" in result.stdout
    assert (tmp_path / "my-work/ex2/sigmoid.m").read_text(encoding="utf-8") == "mine"
    assert (tmp_path / "my-work/ex2/predict.m").exists()


def test_grade_ends_with_the_score_and_the_next_step():
    mlclass("start", "ex2")
    result = mlclass("grade")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[-2] == "Score: 0 of 100"
    assert result.stdout.splitlines()[-1].startswith("Next: write sigmoid in my-work")


def test_full_marks_exit_with_zero(tmp_path):
    assert mlclass("grade", write(tmp_path, style("scripts")), "--ex", "ex1").exit_code == 0


def test_our_own_packages_are_not_a_learners_work():
    result = mlclass("grade", ROOT / "ex2")
    assert result.exit_code == 2
    assert "mlclass start" in result.stderr


def test_one_file_grades_one_function(tmp_path):
    write(tmp_path, style("scripts"))
    assert [*rows(tmp_path / "ex2/costFunction.py")] == [("ex2", "costFunction")]


def test_a_notebook_crash_names_its_cell(tmp_path):
    write(
        tmp_path, {"a.ipynb": "x = 1\n--- cell\n\ndef computeCost(X, y, theta):\n    return 1 / 0"}
    )
    assert (
        "a.ipynb, cell 3, line 3: ZeroDivisionError"
        in rows(tmp_path)["ex1", "computeCost"]["message"]
    )


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_function_has_hints_under_both_names(exercise):
    assert sum(task.points for task in catalogue(exercise).tasks) == 100
    for task in catalogue(exercise).tasks:
        for name in task.name, task.python_name:
            assert task.hints[-1] in mlclass("hint", name).stdout


def test_a_misspelt_function_gets_a_suggestion():
    assert "did you mean computeCost?" in mlclass("hint", "computeCots").stderr


def run_mine(path, exercise, *options):
    result = mlclass("run", exercise, "--mine", path, "--no-figures", "--json", *options)
    return result.exit_code, {row["name"]: row for row in json.loads(result.stdout)}


@pytest.mark.parametrize(
    ("name", "exercise", "options"),
    [
        ("plain_python", "ex1", []),
        ("scripts", "ex1", ["--part", "descent"]),
        ("plain_python", "ex2", []),
        ("notebooks", "ex3", ["--part", "network"]),
        ("notebooks", "ex4", ["--part", "gradient-check"]),
        ("scripts", "ex4", ["--part", "cost"]),
        ("notebooks", "ex5", []),
    ],
)
def test_right_functions_give_the_right_lesson(name, exercise, options, tmp_path):
    status, values = run_mine(write(tmp_path, style(name)), exercise, *options)
    assert [name for name, row in values.items() if row["agrees"] is False] == []
    assert status == 0
    assert any(row["agrees"] for row in values.values())


@pytest.mark.parametrize(
    ("old", "new"), [("theta.copy()", "theta"), ("lam / m * temp", "-lam / m * temp")]
)
def test_a_wrong_gradient_spoils_the_training(old, new, tmp_path):
    write(tmp_path, edited(style("plain_python"), "cost_function_reg", old, new))
    status, values = run_mine(tmp_path, "ex2", "--part", "reg-train")
    assert status == 1
    assert values["J at the minimum"]["agrees"] is False


def test_unwritten_functions_fall_back_and_are_marked():
    mlclass("start", "ex2")
    result = mlclass("run", "ex2", "--mine", "my-work", "--part", "cost", "--no-figures")
    assert result.exit_code == 0
    assert "Ours, as yours is not written yet: costFunction." in result.stdout
