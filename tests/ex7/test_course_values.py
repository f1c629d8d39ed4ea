"""The figures that the course's own data is known to give."""

import numpy as np
import pytest
from scipy.io import loadmat

import ex7
from ex7.helpers import distortion
from mlclass.lessons.runner import run_lesson
from tests.support import run_part

START = [[3, 3], [6, 2], [8, 5]]


def test_every_figure_of_the_handout_is_shown_and_agrees(course_data):
    checked = [c for c in run_lesson("ex7", data=course_data).checked if c.handout is not None]
    assert len(checked) == 6 and all(each.agrees for each in checked)


def test_k_means(course_data):
    X = loadmat(course_data / "ex7data2.mat")["X"]
    assert np.bincount(ex7.find_closest_centroids(X, START)).tolist() == [0, 191, 103, 6]
    centroids, idx = ex7.run_k_means(X, START, 10)
    last = [[1.953995, 5.025570], [3.043671, 1.015410], [6.033667, 3.000525]]
    assert centroids == pytest.approx(np.array(last), abs=1e-6)
    assert np.bincount(idx).tolist() == [0, 98, 102, 100]
    assert distortion(X, centroids, idx) == pytest.approx(0.888862, abs=1e-6)
    assert np.array_equal(ex7.run_k_means(X, START, 6)[0], centroids)
    assert not np.allclose(ex7.run_k_means(X, START, 5)[0], centroids)


def test_the_variances(course_data):
    variances = run_part("ex7", "pca", course_data)["Variance along each"]
    assert variances == pytest.approx([1.700820, 0.259180], abs=1e-6)


def test_the_bird_as_loadmat_gives_it(course_data):
    A = loadmat(course_data / "bird_small.mat")["A"]
    assert A.dtype == np.uint8
    errors = []
    for seed in range(11):
        palette, idx = ex7.compress_picture(A, 16, rng=seed)
        errors.append(np.sum((A - palette[idx - 1]) ** 2) / idx.size / 255**2)
    assert 0.007 < min(errors) < np.median(errors) < 0.009
