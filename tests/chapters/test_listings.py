"""Every listing works when it is pasted into a starter, whatever else is written there."""

import re
from importlib import import_module

import numpy as np
import pytest

from mlclass.exercises import EXERCISES, catalogue
from mlclass.grader.starters import starter_files
from mlclass.pages.listings import solutions
from tests.grader.learners import rows, verdicts, write
from tests.support import mlclass

TASKS = [(exercise, task) for exercise in EXERCISES for task in catalogue(exercise).tasks]
LOOPS = [(exercise, task) for exercise, task in TASKS if solutions(exercise, task.name).loop]


def each_of(tasks):
    ids = [f"{exercise}.{task.name}" for exercise, task in tasks]
    return pytest.mark.parametrize(("exercise", "task"), tasks, ids=ids)


def over_the_stub(starter, task, code):
    pasted, count = re.subn(
        rf"(?s)def {task.python_name}\(.*?\n    return .*?\n", lambda _: code, starter
    )
    assert count == 1
    return pasted


def only_right(folder, exercise, task):
    """Whether that function is right, and no other has been done for the learner."""
    done = {key: row["verdict"] for key, row in rows(folder).items() if row["verdict"] != "todo"}
    assert done == {(exercise, task.name): "right"}


@each_of(TASKS)
def test_a_numpy_listing_alone_is_right(exercise, task, tmp_path):
    ((name, starter),) = starter_files(exercise, "python").items()
    code = solutions(exercise, task.name).numpy.code
    only_right(write(tmp_path, {name: over_the_stub(starter, task, code)}), exercise, task)


@each_of(LOOPS)
def test_a_loop_alone_is_right(exercise, task, tmp_path):
    ((name, starter),) = starter_files(exercise, "python").items()
    code = solutions(exercise, task.name).loop.code
    only_right(write(tmp_path, {name: over_the_stub(starter, task, code)}), exercise, task)


@each_of(TASKS)
def test_an_octave_listing_alone_is_right(exercise, task, tmp_path, needs_octave):
    pasted = {f"{task.name}.m": solutions(exercise, task.name).octave.code}
    only_right(write(tmp_path, starter_files(exercise, "octave") | pasted), exercise, task)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_all_that_explain_prints_gives_full_marks_at_the_end_of_a_starter(exercise, tmp_path):
    ((name, text),) = starter_files(exercise, "python").items()
    for task in catalogue(exercise).tasks:
        output = mlclass("explain", task.name, "--ex", exercise).stdout
        text += "\n\n" + re.search(r"(?s)\nNumPy: \S+\n(.*?)(\nNumba loop: |\Z)", output)[1]
    graded = [row for row in rows(write(tmp_path, {name: text})).values() if row["file"]]
    assert {row["verdict"] for row in graded} == {"right"}
    assert sum(row["points"] for row in graded) == 100


def test_a_listing_pasted_beside_its_stub_gets_a_reason(tmp_path, needs_octave):
    found = solutions("ex3", "lrCostFunction")
    ((name, text),) = starter_files("ex3", "python").items()
    above = text.replace("def lr_cost_function", found.numpy.code + "def lr_cost_function")
    output = mlclass("grade", write(tmp_path / "python", {name: above})).stdout
    assert "Python uses the last of a name" in output
    files = starter_files("ex3", "octave")
    files["lrCostFunction.m"] += found.octave.code
    assert "twice" in mlclass("grade", write(tmp_path / "octave", files)).stdout


@pytest.mark.parametrize("exercise", ["ex1", "ex3"])
def test_loops_and_numpy_listings_can_share_a_file(exercise, tmp_path):
    ((name, text),) = starter_files(exercise, "python").items()
    for i, task in enumerate(catalogue(exercise).tasks):
        found = solutions(exercise, task.name)
        text = over_the_stub(text, task, (found.loop if found.loop and i < 3 else found.numpy).code)
    assert set(verdicts(write(tmp_path, {name: text})).values()) == {"right"}


@pytest.mark.parametrize(
    ("exercise", "name", "needs", "check"),
    [
        ("ex2", "mapFeature", [], "map_feature(np.ones(3), np.ones(3)).shape == (3, 28)"),
        ("ex2", "trainLogistic", ["costFunctionReg"], "train_logistic(X, y, 1)[1] < np.log(2)"),
        (
            "ex4",
            "computeNumericalGradient",
            [],
            "np.allclose(compute_numerical_gradient(sum, y), 1)",
        ),
        ("ex4", "checkNNGradients", ["nnCostFunction"], "check_nn_gradients(3) < 1e-9"),
        ("ex5", "trainLinearReg", [], "np.allclose(train_linear_reg(X, y, 0), [-2 / 3, 0.5])"),
    ],
)
def test_a_given_function_works_in_a_starter(exercise, name, needs, check):
    (text,) = starter_files(exercise, "python").values()
    names = {"X": np.array([[1.0, 1], [1, 2], [1, 3]]), "y": np.array([0.0, 0, 1])}
    exec(
        "\n".join([text, *(solutions(exercise, each).numpy.code for each in [*needs, name])]), names
    )
    assert eval(check, names)


@each_of(LOOPS)
def test_a_loop_matches_the_numpy_solution(exercise, task):
    loop = getattr(import_module(f"{exercise}.loops"), task.python_name)
    for case in task.cases:
        arguments = [getattr(case, name) for name in task.inputs]
        ours, plain = (task.by_name(each(*arguments)) for each in (loop, task.solution))
        for name, expected in plain.items():
            assert np.abs(ours[name] - expected).max() <= 1e-12 * np.abs(expected).max()


def test_every_cost_and_gradient_has_a_loop():
    costs = [task.name for _, task in TASKS if {"J", "J_history"} & {*task.outputs}]
    assert {task.name for _, task in LOOPS} >= {*costs}
