import errno
from pathlib import Path

import pytest

from mlclass.exercises import EXERCISES, catalogue
from tests.grader.learners import rows, style, write
from tests.grader.snippets import COST, NUMPY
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


def test_start_inside_my_work_makes_no_second_one(tmp_path, monkeypatch):
    write(tmp_path, {"my-work/ex1/my_ex1.py": NUMPY + COST})
    monkeypatch.chdir(tmp_path / "my-work/ex1")
    assert "Kept your my_ex1.py" in mlclass("start", "ex1").stdout
    assert "Score: 40 of 800" in mlclass("grade").stdout
    assert f'mlclass grade "{Path("../ex2")}"' in mlclass("start", "ex2").stdout
    assert (tmp_path / "my-work/ex2/my_ex2.py").is_file()


def test_an_unfinished_notebook_gets_a_reminder_to_save():
    mlclass("start", "ex1")
    assert "last saved" not in mlclass("grade").stdout
    mlclass("start", "ex2", "--notebook")
    assert "last saved" in mlclass("grade", "--ex", "ex2").stdout


def test_submit_leads_to_grade():
    assert "Did you mean 'grade'?" in mlclass("submit").stderr


def test_grade_ends_with_the_score_and_the_next_step():
    mlclass("start", "ex2")
    result = mlclass("grade")
    assert result.exit_code == 1
    assert (
        result.stdout.splitlines()[-2]
        == "Score: 0 of 800 (not begun here: ex1, ex2, ex3, ex4, ex5, ex6, ex7, ex8)"
    )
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


def test_a_starter_from_the_first_release_is_kept_and_graded(tmp_path):
    text = '"""Exercise 1, an mlclass starter."""\n' + NUMPY + COST
    write(tmp_path, {"my-work/ex1/ex1.py": text})
    assert "Kept your" in mlclass("start", "ex1").stdout
    assert [file.name for file in (tmp_path / "my-work/ex1").iterdir()] == ["ex1.py"]
    assert rows("my-work")["ex1", "computeCost"]["verdict"] == "right"


def test_two_exercises_octave_starters_do_not_get_mixed_up(needs_octave):
    mlclass("start", "ex3", "--lang", "octave", "--dir", "both")
    assert {exercise for exercise, _ in rows("both")} == {"ex3"}
    result = mlclass("start", "ex2", "--lang", "octave", "--dir", "both")
    assert result.exit_code == 2
    assert "use another --dir" in result.stderr


def test_a_failed_write_leaves_no_half_starter(tmp_path, monkeypatch):
    def half(path, content):
        with path.open("wb") as file:
            file.write(content[:50])
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", half)
        result = mlclass("start", "ex1")
    assert (result.exit_code, list((tmp_path / "my-work/ex1").iterdir())) == (2, [])
    assert "my_ex1.py: No space left" in result.stderr
    assert "Wrote" in mlclass("start", "ex1").stdout


def test_a_bug_of_ours_keeps_its_traceback(monkeypatch):
    monkeypatch.setattr("mlclass.grader.hints.find_tasks", lambda *_: int("a bug"))
    with pytest.raises(ValueError, match="a bug"):
        mlclass("hint", "sigmoid")
