"""The Python interface."""

import jedi
import numpy as np
import pytest

import mlclass
from common.errors import InputError
from mlclass.exercises import EXERCISES
from tests.grader.learners import rows, write
from tests.grader.snippets import COST, NUMPY
from tests.support import ROOT, python


def compute_cost(X, y, theta):
    print("noise")
    return np.sum((X @ theta - y) ** 2) / len(y)


def sigmoid(z):
    return 1 / (1 + np.exp(z))


def predict(theta, X):
    return sigmoid(X @ theta) >= 0.5


def test_load_gives_arrays_to_keep_and_labels_as_integers():
    X, y = mlclass.load("ex2data1")
    X[0] = 0
    assert (X.shape[1], y.dtype.kind, mlclass.load("ex1data1")[1].dtype.kind) == (2, "i", "f")
    assert mlclass.load("ex2data1.txt")[0][0].all()
    with pytest.raises(InputError, match="expected one of"):
        mlclass.load("ex9")


def test_check_is_quiet_and_shows_itself(capsys):
    result = mlclass.check(compute_cost)
    assert (result.verdict, result.points, result.maximum, result.line) == (
        "wrong",
        0,
        40,
        compute_cost.__code__.co_firstlineno + 2,
    )
    assert capsys.readouterr().out == ""
    assert "✗ wrong" in repr(result)
    assert "twice too large" in result._repr_html_()


def test_check_takes_any_name_and_blames_a_helper():
    assert mlclass.check(lambda: np.eye(5), "warmUpExercise").verdict == "right"
    assert "your sigmoid" in mlclass.check(predict).message
    with pytest.raises(InputError, match="Say which"):
        mlclass.check(lambda x: x)
    with pytest.raises(InputError, match="without brackets"):
        mlclass.check(sigmoid(1.0))


def test_a_crash_has_its_line_and_debug_raises_it(capsys):
    def normal_eqn(X, y):
        print("<b>", X.shape)
        raise KeyError("<script>")

    result = mlclass.check(normal_eqn)
    assert (result.verdict, result.line) == ("error", normal_eqn.__code__.co_firstlineno + 2)
    assert "<script>" not in result._repr_html_()
    with pytest.raises(KeyError):
        mlclass.debug(normal_eqn)
    assert capsys.readouterr().out.endswith("\n\n<b> (4, 2)\n")


def test_grade_gives_the_rows_of_the_json(tmp_path):
    report = mlclass.grade(write(tmp_path, {"ex1.py": NUMPY + COST}))
    assert report.rows == list(rows(tmp_path).values())
    assert "Score: 40 of 800" in repr(report)


def test_run_writes_nothing_and_shows_its_figures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = mlclass.run("ex2", part="reg-train", lam=100)
    assert "J at the minimum" in repr(result)
    assert "data:image/png" in result._repr_html_()
    assert list(tmp_path.iterdir()) == []
    assert result.save().name == "ex2-reg-train-lam=100.html"


def test_hint_and_explain_show_themselves():
    assert "1. Work out" in repr(mlclass.hint(compute_cost))
    assert "def compute_cost" in mlclass.explain("computeCost")._repr_html_()


@pytest.mark.parametrize("first", ["import ex1, common, mlclass", "import mlclass"])
def test_a_learners_own_ex1_and_common_stay_theirs(first, tmp_path):
    write(tmp_path, {"ex1.py": NUMPY + COST.replace("2 * len", "len"), "common.py": "MINE = 1"})
    code = f"""{first}
print(mlclass.run("ex1", part="cost").passed, len(mlclass.load("ex1data1")))
import common, ex1, ex2
print(common.MINE, mlclass.check(ex1.computeCost).verdict, ex2.sigmoid(0))
print(mlclass.run("ex1", part="cost", mine=[ex1.computeCost]).passed, mlclass.grade().passed)
print("def our_loop_weighted_sum" in repr(mlclass.explain("computeCost")))
"""
    output = python(code, cwd=tmp_path)
    assert output.split() == ["True", "2", "1", "wrong", "0.5", "False", "False", "True"]


def test_check_loads_no_numba():
    code = "import sys, mlclass; mlclass.check(lambda: 0, 'warmUpExercise')\n"
    assert python(code + "print('numba' in sys.modules)") == "False\n"


@pytest.mark.parametrize("package", [*EXERCISES, "mlclass"])
def test_an_editor_completes_each_name_and_finds_its_definition(package):
    project = jedi.Project(ROOT)
    for name in __import__(package).__all__:
        script = jedi.Script(f"import {package}\n{package}.{name}", project=project)
        assert name in [each.name for each in script.complete()]
        (definition,) = script.infer()
        assert (definition.type, definition.module_path.suffix) == ("function", ".py")
