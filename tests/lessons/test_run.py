import json
from functools import partial

import pytest
from scipy.optimize import minimize

from common.checking import Check
from ex2 import lesson
from ex3.checks.values import CHECKS
from mlclass.exercises import EXERCISES
from tests.support import mlclass, python


def values(*arguments):
    result = mlclass("run", *arguments, "--json", "--no-figures")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout, parse_constant=pytest.fail)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_lesson_agrees_with_the_recorded_octave(exercise):
    rows = values(exercise)
    assert [*rows[0]] == ["exercise", "part", "name", "value", "octave", "handout", "agrees"]
    assert sum(row["octave"] is not None and row["agrees"] for row in rows) >= 9


def test_runs_repeat_exactly():
    assert values("ex4", "--part", "train") == values("ex4", "--part", "train")


def test_the_handout_appears_only_for_the_courses_data(course_data):
    assert values("ex1", "--part", "cost")[0]["handout"] is None
    assert values("ex1", "--part", "cost", "--data", course_data)[0]["handout"] == 32.07


def test_only_parts_with_their_usual_settings_are_compared():
    rows = values("ex2", "--set", "lambda=100")
    assert {row["part"] for row in rows if row["agrees"] is None} == {"reg-train"}


@pytest.mark.parametrize("settings", [[], ["--set", "lam=2"]])
def test_an_optimiser_that_stops_short_fails(settings, monkeypatch):
    monkeypatch.setattr(lesson, "minimize", partial(minimize, options={"maxiter": 3}))
    result = mlclass("run", "ex2", "--part", "reg-train", "--no-figures", *settings)
    assert result.exit_code == 1
    assert "stopped short" in result.stdout


def test_the_handout_is_compared_too_and_each_entry_has_its_mark(monkeypatch):
    misprinted = Check("grad_test", handout="0.146561 -0.548558 0.724733 1.398003")
    monkeypatch.setitem(CHECKS["cost"], "Gradient", misprinted)
    result = mlclass("run", "ex3", "--part", "cost", "--no-figures")
    marks = [line.split()[-1] for line in result.stdout.splitlines() if line.startswith("Gradient")]
    assert (marks, result.exit_code) == (["✓", "✓", "✗", "✓"], 1)


def test_values_that_are_not_checked_are_counted():
    output = mlclass(
        "run", "ex1", "--part", "descent", "--set", "alpha=0.02", "--no-figures"
    ).stdout
    assert output.endswith("Nothing was compared with Octave. Not checked: 4.\n")


def test_separable_classes_are_said_to_have_no_minimum(tmp_path):
    rows = "".join(f"{x},{x * x % 7},{int(x > 5)}\n" for x in range(12))
    (tmp_path / "ex2data1.txt").write_text(rows, encoding="utf-8")
    result = mlclass("run", "ex2", "--part", "train", "--data", tmp_path, "--no-figures")
    assert result.exit_code == 0
    assert "J has no minimum" in result.stdout


def test_other_data_is_not_compared(tmp_path):
    (tmp_path / "ex1data1.txt").write_text("1,2\n2,4\n3,6\n4,8\n5,10\n", encoding="utf-8")
    row = values("ex1", "--part", "cost", "--data", tmp_path)[0]
    assert (row["value"], row["octave"], row["agrees"]) == (22, None, None)


def test_data_on_which_the_usual_alpha_diverges(tmp_path):
    rows = "".join(f"{1000 * x},{x % 3}\n" for x in range(9))
    (tmp_path / "ex1data1.txt").write_text(rows, encoding="utf-8")
    result = mlclass("run", "ex1", "--data", tmp_path, "--out", tmp_path / "out")
    assert result.exit_code == 0
    assert "diverged with alpha=0.01" in result.stdout


def test_a_diverged_descent_is_reported_and_still_drawn(tmp_path):
    result = mlclass("run", "ex1", "--set", "alpha=3", "--out", tmp_path)
    assert result.exit_code == 0
    assert "Gradient descent diverged" in result.stdout
    assert (tmp_path / "ex1-alpha=3" / "convergence.png").exists()
    assert values("ex1", "--part", "descent", "--set", "alpha=3")[1]["value"] is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("ex1 --set speed=2", "known ones are alpha, num_iters"),
        ("ex1 --set alpha=fast", "needs a number"),
        ("ex2 --set lam=-1", "not negative"),
        ("ex1 --set num_iters=1e12", "the limit is"),
        ("ex1 --part nothing", "ex1 has warm-up, data"),
        ("ex9", "choose from ex1"),
        ("ex1 --data nowhere", "does not exist"),
    ],
)
def test_bad_usage_exits_with_two(arguments, cause):
    result = mlclass("run", *arguments.split(), "--no-figures")
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_python_m_on_a_console_that_cannot_print_theta():
    code = "import runpy, sys; sys.argv[1:] = ['--part', 'descent', '--no-figures'];"
    output = python(code + "runpy.run_module('ex1', run_name='__main__')", PYTHONIOENCODING="ascii")
    assert "theta [0]" in output
    assert output.isascii()
    assert not set(output) & {"?", "\x1b"}
