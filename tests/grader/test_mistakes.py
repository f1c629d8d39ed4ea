"""Each slip is one edit to a right solution, and must get its own diagnosis and no other."""

import numpy as np
import pytest

from common.grading.task import Mistake
from mlclass.exercises import EXERCISES, catalogue, find_tasks
from mlclass.grader.diagnosis import explain_wrong
from mlclass.grader.marking import mark
from mlclass.grader.reading import Result
from tests.grader.learners import edited, grade_one, style, write
from tests.grader.slips import OCTAVE, PYTHON


def check(grade, phrase):
    assert grade.verdict in ("wrong", "error"), grade.message
    assert phrase in grade.message
    if grade.verdict == "wrong":  # a slip that spoils two outputs is named once for each
        named, unexplained = explain_wrong(grade.task, grade.trials)
        assert all(phrase in line for line in named) and not unexplained, grade.message


@pytest.mark.parametrize(("name", "old", "new", "phrase"), PYTHON)
def test_python_slip(name, old, new, phrase, tmp_path):
    write(tmp_path, edited(style("plain_python"), name, old, new))
    exercise, task = find_tasks(name)[0]
    check(grade_one(tmp_path, exercise, task.name), phrase)


@pytest.mark.parametrize(("name", "old", "new", "phrase"), OCTAVE)
def test_octave_slip(name, old, new, phrase, tmp_path, needs_octave):
    exercise, name = name.split("/")
    files = {
        file: text for file, text in style("plain_octave").items() if file.startswith(exercise)
    }
    check(grade_one(write(tmp_path, edited(files, name, old, new)), exercise, name), phrase)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_cases_tell_every_catalogued_mistake_from_the_rest(exercise):
    for task in catalogue(exercise).tasks:
        for mistake in (each for each in task.mistakes if isinstance(each, Mistake)):
            trials = []
            for case in task.cases:
                right = task.by_name(task.solution(*case.arguments))
                slipped = task.by_name(mistake.gives(case))
                values = [right[n] if slipped[n] is None else slipped[n] for n in right]
                outputs = {
                    n: np.asarray(v, dtype=float) for n, v in zip(right, values, strict=True)
                }
                trials.append(mark(task, case, Result(outputs)))
            lines, _ = explain_wrong(task, trials)
            own = {mistake.message.format(task.word(n)) for n in task.outputs}
            assert own & {*lines}, (task.name, mistake.message, lines)
            assert {*lines} <= own, (task.name, mistake.message, lines)


@pytest.mark.parametrize(
    ("old", "new", "points"),
    [
        ("return J, np.r_[G1.ravel('F'), G2.ravel('F')]", "return J, ...", 45),
        ("J += lam / (2 * m)", "J += 0", 70),
        ("G1[:, 1:] += lam / m", "G1[:, 1:] += 0", 85),
    ],
)
def test_each_step_earns_its_points(old, new, points, tmp_path):
    write(tmp_path, edited(style("plain_python"), "nn_cost_function", old, new))
    grade = grade_one(tmp_path, "ex4", "nnCostFunction")
    assert (grade.verdict, grade.points) == ("wrong", points)


def test_a_mistake_that_explains_only_some_cases_is_not_named(tmp_path):
    write(tmp_path, edited(style("plain_python"), "compute_cost", "(2 * m)", "(m + (m == 7))"))
    message = grade_one(tmp_path, "ex1", "computeCost").message
    assert "expected " in message
    assert "twice" not in message


def test_only_foreign_files_may_choose_their_conventions(tmp_path):
    files = edited(style("plain_python"), "predict_one_vs_all", "axis=1) + 1", "axis=1)")
    assert grade_one(write(tmp_path, files), "ex3", "predictOneVsAll").verdict == "wrong"
    alone = files["work.py"].replace("mlclass starter", "file").replace("def one_vs_all", "def f")
    write(tmp_path, {"work.py": alone})
    assert grade_one(tmp_path, "ex3", "predictOneVsAll").verdict == "right"
