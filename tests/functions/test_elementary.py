"""The hand-made exp and log, against mpmath."""

import mpmath
import numba
import numpy as np
import pytest

from common.fast.compiler import OPTIONS
from common.fast.elementary import exp_minus_abs, g, log_loss, log_one_plus

mpmath.mp.dps = 50
Z = np.r_[
    0, np.geomspace(1e-300, 1e308, 300), np.linspace(0, 760, 3001), np.log(2) * np.arange(0.5, 99)
]
Z = np.r_[Z, -Z]


def in_a_loop(function, values):
    """Compiled as the kernels use it, so that the vector instructions are what is tested."""

    @numba.njit(**OPTIONS)
    def loop(values, results):
        for i in range(len(values)):
            results[i] = function(values[i])

    loop(values := np.array(values, dtype=float), results := np.empty(len(values)))
    return results


def assert_within_rounding(results, exact):
    exact = np.array([float(value) for value in exact])
    assert np.all(np.abs(results - exact) <= 4 * np.spacing(np.abs(exact)))


def test_exp_over_its_whole_range():
    assert_within_rounding(
        in_a_loop(exp_minus_abs, Z), [mpmath.exp(-abs(mpmath.mpf(z))) for z in Z]
    )


def test_exp_at_infinity_and_nan():
    np.testing.assert_equal(
        in_a_loop(exp_minus_abs, [np.inf, -np.inf, np.nan] * 20), [0, 0, np.nan] * 20
    )


def test_log_from_zero_to_one():
    x = np.r_[np.linspace(0, 1, 2001), np.geomspace(1e-300, 1, 300)]
    assert_within_rounding(in_a_loop(log_one_plus, x), map(mpmath.log1p, x))


def test_sigmoid():
    assert_within_rounding(in_a_loop(g, Z), map(mpmath.sigmoid, Z))


@pytest.mark.parametrize("y", [0.0, 1.0])
def test_loss_stays_true_when_the_sigmoid_saturates(y):
    losses = in_a_loop(numba.njit(lambda z: log_loss(z, y)[0]), Z)
    assert_within_rounding(losses, [mpmath.log1p(mpmath.exp((1 - 2 * y) * z)) for z in Z])
