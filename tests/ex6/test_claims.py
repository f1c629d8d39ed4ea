"""What the chapter says of the usual results holds on both kinds of data."""

import numpy as np

import ex6
import mlclass
from mlclass.workbooks.live import Live
from mlclass.workbooks.work import Work
from tests.support import run_part


def test_the_line_gives_up_the_outlier_until_c_is_large(data):
    X, y = mlclass.load("ex6data1", data)
    wrong = ex6.svm_predict(ex6.svm_train(X, y, 1, ex6.linear_kernel), X) != y
    assert np.flatnonzero(wrong).tolist() == [X[:, 0].argmin()]
    results = run_part("ex6", "vary-c", data)
    assert results["Examples that are wrong"][-1] == 0
    assert np.all(np.diff(results["Width of the margin"]) < 0)


def test_a_narrow_kernel_overfits_and_a_wide_one_underfits(data):
    training, held_out = run_part("ex6", "vary-sigma", data).values()
    assert training[0] < 1 < 20 < held_out[0]
    assert training[-1] > 10 > 5 > held_out.min()


def test_a_wider_kernel_needs_a_larger_c(data):
    errors = run_part("ex6", "all-pairs", data)["Errors"]
    least_c = (errors[:, 3:7] < errors.max() / 2).argmax(axis=0)
    assert np.all(np.diff(least_c) > 0)
    assert run_part("ex6", "choose", data)["The chosen pair"].tolist() == [1, 0.1]


def test_the_filter_catches_both_spams(data):
    assert run_part("ex6", "spam", data)["Test accuracy (%)"] > 90
    assert np.sign(run_part("ex6", "classify", data)["Score"]).tolist() == [1, 1, -1]


def test_the_live_boundary_shows_all_the_examples():
    experiment = Live(Work("ex6", {}), "boundary").experiment
    assert all(experiment.axes.viewLim.contains(*x) for x in experiment.X)
