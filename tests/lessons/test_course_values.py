"""Figures that were worked out independently, in float64, for the course's own data."""

from decimal import Decimal

import numpy as np
import pytest

import ex1
import ex2
from common.arrays import add_bias
from common.data import load
from tests.support import run_part

# fmt: off
VALUES = {
    "ex1 cost": {"J(0, 0)": "32.072734", "J(−1, 2)": "54.242455"},
    "ex1 descent": {
        "θ": "-3.630291 1.166362", "J after the last step": "4.483388",
        "θ at the true minimum": "-3.895781 1.193034", "Profit ($)": "4519.7679 45342.4501",
    },
    "ex1 normalize": {"μ": "2000.680851 3.170213", "σ": "794.702354 0.760982"},
    "ex1 descent-multi": {
        "θ": "334302.064 100087.116 3673.548", "Price of 1650 ft², 3 bedrooms ($)": "289314.62",
    },
    "ex1 normal-equation": {
        "θ, on unscaled features": "89597.9095 139.210674 -8738.0191",
        "Price by the normal equation ($)": "293081.464",
        "Price by descent with α = 0.3 ($)": "293081.464",
    },
    "ex1 alpha": {"Largest α that converges": "1.30995"},
    "ex2 cost": {
        "J at θ = 0": "0.693147", "Gradient at θ = 0": "-0.100000 -12.009217 -11.262842",
        "J at (−24, 0.2, 0.2)": "0.218330", "Gradient there": "0.0429030 2.566234 2.646797",
    },
    "ex2 train": {
        "J at the minimum": "0.203498", "θ": "-25.161334 0.206232 0.201472",
        "P(admitted | 45, 85)": "0.776291", "Training accuracy (%)": "89.0",
    },
    "ex2 reg-cost": {
        "Gradient at θ = 0": "0.00847458 0.0187881 7.77712e-5 0.0503446 0.0115013",
        "J at θ = 1, λ = 10": "3.164509",
        "Gradient at θ = 1": "0.346045 0.161352 0.194796 0.226863 0.0921857",
    },
    "ex2 lambda": {
        "J": "0.219290 _ _ 0.529003 0.648216 0.686484",
        "Accuracy (%)": "88.9831 _ _ 83.0508 74.5763 61.0169",
        "Accepts (−0.25, 1.5) at λ = 0": "0.0",
    },
    "ex3 cost": {"J": "2.53481940", "Gradient": "0.14656137 -0.54855841 0.72472227 1.39800296"},
    "ex3 one-vs-all": {"The ten costs, summed": "0.416138685", "Training accuracy (%)": "96.46"},
    "ex3 network": {"Training accuracy (%)": "97.52"},
    "ex4 cost": {"J": "0.2876292 0.3837699 0.5760512"},
    "ex4 sigmoid-gradient": {"g′(z)": "0.196612 0.235004 0.250000 0.235004 0.196612"},
    "ex4 gradient-check": {"J, λ = 0": "2.100951", "J, λ = 3": "2.146360"},
    "ex5 cost": {"J at θ = (1, 1), λ = 1": "303.993192", "Gradient there": "-15.303016 598.250744"},
    "ex5 line": {"θ": "13.087904 0.367779"},
    "ex5 learning-curve": {
        "Training error": "0.000000 0.000000 3.286595 _ _ _ _ _ _ _ _ 22.373906",
        "Validation error": "205.121096 110.300366 45.010231 _ _ _ _ _ _ _ _ 29.433818",
    },
    "ex5 polynomial": {"First row, scaled":
        "1.0 -0.362141 -0.755087 0.182226 -0.706190 0.306618 -0.590878 0.344516 -0.508481"},
    "ex5 polynomial-fit": {"Validation error":
        "160.72 160.12 61.75 61.93 6.60 10.65 27.99 22.70 24.26 96.84 50.93 53.88"},
    "ex5 validation": {
        "Training error":
        "0.0288902 0.112694 0.170918 0.221499 0.281851 0.459318 0.921760 2.07619 4.90135 16.0922",
        "Validation error":
        "53.8814 9.84018 16.2979 16.9462 12.8289 7.58701 4.63683 4.26063 3.82291 9.94551",
        "Best λ": "3.0", "Test error at that λ": "3.859888",
    },
}
# fmt: on
NEED_NO_FILE = {"ex3 cost", "ex3 one-vs-all", "ex4 sigmoid-gradient", "ex4 gradient-check"}


@pytest.mark.parametrize("part", VALUES)
def test_to_the_last_printed_digit(part, request):
    data = None if part in NEED_NO_FILE else request.getfixturevalue("course_data")
    ours = run_part(*part.split(), data)
    for name, figures in VALUES[part].items():
        for value, figure in zip(np.ravel(ours[name]), figures.split(), strict=True):
            if figure != "_":
                last_digit = 10.0 ** Decimal(figure).as_tuple().exponent
                assert value == pytest.approx(float(figure), abs=0.55 * last_digit), name


def test_figures_that_no_lesson_prints(course_data):
    X, y = load("ex1data1", course_data).arrays.values()
    J = ex1.compute_cost(add_bias(X), y, ex1.normal_eqn(add_bias(X), y))
    assert J == pytest.approx(4.476971, abs=5e-7)

    X, y = load("ex1data2", course_data).arrays.values()
    theta, _ = ex1.gradient_descent(add_bias(ex1.feature_normalize(X)[0]), y, [0, 0, 0], 0.3, 1000)
    assert theta == pytest.approx([340412.660, 110631.050, -6649.474], abs=5e-4)

    X, y = load("ex2data2", course_data).arrays.values()
    J, grad = ex2.cost_function_reg(np.ones(28), ex2.map_feature(*X.T), y, 1)
    earlier_edition = [2.134848, 0.346045, 0.0850807, 0.118525, 0.150592, 0.0159145]
    assert [J, *grad[:5]] == pytest.approx(earlier_edition, abs=5e-7)


def test_the_bundled_digits_are_the_courses():
    X, y = load("digits").arrays.values()
    assert [X.min(), X.max()] == pytest.approx([-0.131963, 1.127688], abs=1e-6)
    assert X.sum() == pytest.approx(262678.26016, abs=1e-5)
    assert np.bincount(y.astype(int)).tolist() == [0] + [500] * 10
