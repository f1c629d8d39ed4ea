"""Under --mine, a number that is marked as the learner's is theirs, and is checked."""

import json
from functools import cache

import numpy as np
import pytest

import mlclass as interface
from common.checking import Check
from common.data import load
from common.lesson import needs
from ex1 import solution
from mlclass.exercises import EXERCISES, catalogue, checks, lesson
from mlclass.lessons.part_run import PartRun
from tests.grader.learners import edited, style, write
from tests.grader.snippets import DESCENT, LOGISTIC_COST, LOGISTIC_GRADIENT, NUMPY, POWERS, SIGMOID
from tests.support import mlclass


def run_mine(path, exercise, *options):
    result = mlclass("run", exercise, "--mine", path, "--no-figures", "--json", *options)
    return result.exit_code, {row["name"]: row for row in json.loads(result.stdout)}


@pytest.mark.parametrize(
    ("name", "exercise", "options"),
    [
        ("plain_python", "ex1", ""),
        ("notebooks", "ex1", ""),  # with np.std
        ("scripts", "ex1", "--part descent"),
        ("plain_python", "ex1", "--part descent --set alpha=0.03"),  # which diverges
        ("plain_python", "ex2", ""),
        ("notebooks", "ex2", ""),  # with an ε
        ("notebooks", "ex2", "--part reg-train --set lam=30"),
        ("notebooks", "ex3", ""),  # with an optimiser that stops early
        ("notebooks", "ex4", "--part gradient-check"),
        ("scripts", "ex4", "--part cost"),
        ("plain_python", "ex4", "--part train --set max_iter=30"),
        ("notebooks", "ex5", ""),
        ("scripts", "ex5", ""),
        ("plain_octave", "ex2", ""),
        ("plain_octave", "ex3", ""),
        ("loops_octave", "ex5", ""),
    ],
)
def test_what_the_grader_accepts_agrees(name, exercise, options, tmp_path, request):
    if "octave" in name:
        request.getfixturevalue("needs_octave")
    result = mlclass(
        "run", exercise, "--mine", write(tmp_path, style(name)), "--no-figures", *options.split()
    )
    assert "✗" not in result.stdout
    assert "✓" in result.stdout
    assert result.exit_code == 0


def test_octave_work_gets_its_own_page(tmp_path, needs_octave):
    write(tmp_path / "work", style("plain_octave"))
    mlclass("run", "ex2", "--mine", tmp_path / "work", "--part", "train", "--out", tmp_path)
    assert (tmp_path / "ex2-train-mine/boundary.png").exists()
    assert not (tmp_path / "ex2.html").exists()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("theta.copy()", "theta"),
        ("lam / m * temp", "-lam / m * temp"),
        ("return J, grad", "return np.nan, grad"),
        ("return J, grad", "return J, grad[1:]"),
        ("return J, grad", "return J, grad + undefined"),
    ],
)
def test_a_fault_spoils_the_training(old, new, tmp_path):
    write(tmp_path, edited(style("plain_python"), "cost_function_reg", old, new))
    status, values = run_mine(tmp_path, "ex2", "--part", "reg-train")
    assert status == 1
    assert values["J at the minimum"]["agrees"] is False


def test_a_blank_starter_has_no_results(tmp_path):
    mlclass("start", "ex2", "--dir", tmp_path)
    status, values = run_mine(tmp_path, "ex2")
    assert status == 0
    assert {(row["whose"], row["agrees"]) for row in values.values()} == {("ours", None)}
    output = mlclass("run", "ex2", "--mine", tmp_path, "--part", "cost", "--no-figures").stdout
    assert "Ours, as yours is not written yet: costFunction." in output
    assert "None of these results" in output
    assert "✓" not in output


def test_an_unwritten_gradient_is_said_to_be_so(tmp_path):
    write(tmp_path, {"ex2.py": NUMPY + SIGMOID + LOGISTIC_COST})
    _, values = run_mine(tmp_path, "ex2")
    assert values["J at θ = 0"]["agrees"] is True
    for name in "Gradient there", "θ", "P(admitted | 45, 85)":
        assert (values[name]["whose"], values[name]["value"]) == ("not written", None)


def test_features_alone_do_not_make_our_curves_the_learners(tmp_path):
    _, values = run_mine(write(tmp_path, {"ex5.py": NUMPY + POWERS}), "ex5")
    assert [name for name, row in values.items() if row["agrees"]] == ["First row, scaled"]


def test_no_figure_is_drawn_of_a_missing_history(tmp_path):
    code = DESCENT.replace("Descent", "DescentMulti").replace("theta, history", "theta")
    write(tmp_path, {"ex1.py": NUMPY + code})
    interface.run("ex1", mine=tmp_path).save(tmp_path)
    drawn = {path.stem for path in tmp_path.glob("ex1-mine/*.png")}
    assert drawn == {"data", "fit", "surface", "contours"}


def test_a_separate_gradient_may_be_listed():
    code = {}
    exec(NUMPY + SIGMOID + LOGISTIC_COST + LOGISTIC_GRADIENT, code)
    result = interface.run("ex2", part="train", mine=[code["costFunction"], code["gradient"]])
    assert result.passed
    assert "Yours: costFunction with gradient." in repr(result)


def test_a_cost_that_is_nan_trains_no_classifier():
    def lr_cost_function(theta, X, y, lam):
        return np.nan, X.T @ (1 / (1 + np.exp(-X @ theta)) - y) / len(y)

    rows = interface.run("ex3", part="one-vs-all", mine=[lr_cost_function]).rows
    assert [row["agrees"] for row in rows] == [False, False]


def test_a_textbook_cost_trains_our_classifiers(tmp_path):
    notebook = style("notebooks")["Exercise3/exercise3.ipynb"]
    write(tmp_path, {"ex3.ipynb": notebook.partition("def oneVsAll")[0]})
    status, values = run_mine(tmp_path, "ex3", "--part", "one-vs-all")
    assert (status, values["Training accuracy (%)"]["whose"]) == (0, "yours")
    assert values["Training accuracy (%)"]["value"] > 96


# Choices and counts, which a nudge can miss
MAY_STAY = "Accepts", "Best", "Training accuracy (%)", "Validation error (%)", "Length"
TASKS = [(exercise, task) for exercise in EXERCISES for task in catalogue(exercise).tasks]


@pytest.mark.parametrize("junk", [-7.0, np.nan])
@pytest.mark.parametrize(("exercise", "task"), TASKS, ids=[task.name for _, task in TASKS])
def test_junk_never_passes_and_is_still_drawn(exercise, task, junk, tmp_path):
    ours = lesson(exercise).functions[task.python_name]

    def wrong(*arguments):
        results = [
            np.full(np.shape(each), junk) for each in task.by_name(ours(*arguments)).values()
        ]
        return tuple(results) if len(results) > 1 else results[0]

    part = next(
        p
        for p in lesson(exercise).parts
        if task.python_name in needs(p.steps) and p.name != "initialise"
    )
    settings = {"max_iter": 3} if "max_iter" in part.settings else {}
    result = interface.run(exercise, part=part.name, mine={task.name: wrong}, **settings)
    assert not result.passed
    assert result.save(tmp_path).is_file()


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_table_says_truly_which_functions_each_value_comes_from(exercise):
    """Nudge each function in turn, and see which values move."""
    whole, find = lesson(exercise), cache(load)

    def values(part, functions):
        for name, make in whole.through.items():
            if functions[name] is whole.functions[name]:
                functions[name] = make(*(functions[each] for each in needs(make)))
        return PartRun(part, find).run(functions, {"max_iter": 2}).values

    def nudged(task):
        def function(*arguments):
            results = task.by_name(whole.functions[task.python_name](*arguments)).values()
            moved = [np.flip(each) * 0.9 + 0.05 for each in results]
            if "word_indices" in task.outputs:  # which must stay whole numbers
                moved = [each[len(each) // 2 :] for each in results]
            return tuple(moved) if len(moved) > 1 else moved[0]

        return function

    for part in (each for each in whole.parts if not each.lecture and each.name != "vary"):
        usual = values(part, dict(whole.functions))
        table = checks(exercise).get(part.name, {})
        assert usual.keys() == table.keys()
        for task in catalogue(exercise).tasks:
            if task.python_name not in needs(part.steps):
                continue
            for name, value in values(
                part, {**whole.functions, task.python_name: nudged(task)}
            ).items():
                check = table[name] if isinstance(table[name], Check) else table[name][0]
                declared = task.python_name in {
                    source.split(".")[0] for source in [*check.of, *check.using]
                }
                moved = not np.array_equal(value.value, usual[name].value)
                assert declared or not moved, (part.name, name, task.name)
                assert moved or not declared or name.startswith(MAY_STAY), (
                    part.name,
                    name,
                    task.name,
                )


def test_our_own_function_is_not_taken_for_the_learners():
    with pytest.raises(ValueError, match="not one of yours"):
        interface.run("ex1", part="cost", mine=[solution.compute_cost])
