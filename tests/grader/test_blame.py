"""A helper is blamed only if a right one in its place helps."""

import pytest

from tests.grader.learners import edited, grade_one, style, write

pytestmark = pytest.mark.usefixtures("unhurried")


@pytest.fixture(params=["steps_python", "steps_octave"])
def files(request):
    if "octave" in request.param:
        request.getfixturevalue("needs_octave")
    return style(request.param)


def test_an_inherited_fault_points_at_its_source(files, tmp_path):
    write(tmp_path, edited(files, "sigmoid", "exp(-z)", "exp(z)"))
    grade = grade_one(tmp_path, "ex2", "costFunctionReg")
    assert grade.message == "It calls your sigmoid, which is not right yet. Start there."
    assert grade.line is None


def test_a_fault_of_its_own_is_found_behind_the_helpers(files, tmp_path):
    files = edited(files, "sigmoid", "exp(-z)", "exp(z)")
    write(tmp_path, edited(files, "costFunctionReg", "(chance - y)", "(chance + y)"))
    grade = grade_one(tmp_path, "ex2", "costFunctionReg")
    assert "Even with a right one, it has a fault of its own" in grade.message
    assert "(chance + y) / count" in grade.message


def test_a_helper_whose_fault_does_not_matter_is_not_mentioned(tmp_path):
    """This sigmoid fails on a matrix, but the cost gives it a vector."""
    files = edited(style("steps_python"), "sigmoid", "np.exp(-z)", "np.exp(-z).T")
    write(tmp_path, edited(files, "costFunctionReg", "rest ** 2", "rest"))
    assert grade_one(tmp_path, "ex2", "sigmoid").verdict == "wrong"
    grade = grade_one(tmp_path, "ex2", "costFunctionReg")
    assert "your sigmoid" not in grade.message
    assert "extra should be the cost's penalty" in grade.message


def test_a_helper_that_is_reached_through_an_optimiser(tmp_path, needs_octave):
    files = edited(style("steps_octave"), "linearRegCostFunction", "X' * gaps", "X' * -gaps")
    grade = grade_one(write(tmp_path, files), "ex5", "learningCurve")
    assert "your linearRegCostFunction, which is not right yet. Start there." in grade.message
