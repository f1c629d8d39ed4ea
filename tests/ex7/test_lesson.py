"""What the chapter says of its results, and the lesson on other data and other functions."""

import numpy as np
import pytest
from scipy.io import savemat

import ex1
import ex7
import mlclass as interface
from common.data import load
from ex7 import solution
from tests.grader.learners import style, write
from tests.support import mlclass, run_part

START = np.array([[3.0, 3], [6, 2], [8, 5]])


def test_the_first_guess_is_poor_and_a_few_steps_mend_it(data):
    (X,) = load("ex7data2", data).copies()
    sizes = np.bincount(ex7.find_closest_centroids(X, START))
    assert sizes[1] > 180 and sizes[3] < 10
    assert run_part("ex7", "k-means", data)["Examples in the cluster"] == pytest.approx(100, abs=3)
    values = run_part("ex7", "distortion", data)
    J = np.column_stack([*values.values()]).ravel()
    assert np.all(np.diff(J) <= 0) and J[-1] == J[-5] < J[0] / 3


def test_most_starts_are_good_and_the_elbow_is_at_three(data):
    (best, worst), good = run_part("ex7", "restarts", data).values()
    assert worst > 2 * best and 50 < good < 100
    gains = -np.diff(run_part("ex7", "elbow", data)["The lowest J"])
    assert gains.min() > 0 and gains[1] > 5 * gains[2:].max()


def test_the_picture_takes_a_sixth_of_the_space(data):
    error, (before, after) = run_part("ex7", "compress", data).values()
    assert round(before / after) == 6 and error < 0.0123


def test_the_first_direction_has_most_of_the_variance_and_regression_is_flatter(data):
    first, second = run_part("ex7", "pca", data)["Variance along each"]
    regression, by_pca = run_part("ex7", "not-regression", data)["Slope"]
    assert first > 5 * second and 0 < regression < 0.9 * by_pca


def test_two_components_show_the_pixels_and_the_first_is_brightness(data):
    assert run_part("ex7", "pixels", data)["Variance kept (%)"].sum() > 97
    (A,) = load("bird_small", data).copies()
    assert ex7.pca(ex1.feature_normalize(A.reshape(-1, 3))[0])[0][:, 0].max() < -0.5


def test_most_of_the_digits_directions_hold_almost_nothing():
    assert run_part("ex7", "variance")["Components needed"][-1] < 400 / 2
    assert run_part("ex7", "recover-faces")["Variance lost (%)"] < 5


def test_a_learners_faces_take_the_place_of_the_digits(tmp_path):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(5000, 40)) @ rng.normal(size=(40, 1024))
    savemat(tmp_path / "ex7faces.mat", {"X": X})
    assert run_part("ex7", "variance", tmp_path)["Components needed"][-1] <= 40
    result = mlclass("run", "ex7", "--part", "recover-faces", "--data", tmp_path, "--out", tmp_path)
    assert (result.exit_code, "X is 5000×1024, and Z is 5000×100" in result.stdout) == (0, True)


def test_images_that_are_not_square_get_a_reason(tmp_path):
    savemat(tmp_path / "ex7faces.mat", {"X": np.eye(12)})
    result = mlclass("run", "ex7", "--part", "faces", "--data", tmp_path, "--out", tmp_path)
    assert (result.exit_code, "do not make a square" in result.output) == (2, True)


@pytest.mark.parametrize("signs", [(-1, -1), (-1, 1), (1, -1)])
def test_the_values_hold_for_any_signs(signs):
    def pca(X):
        U, S = solution.pca(X)
        return U * np.resize(signs, len(U)), S

    mine = [each for each in interface.run("ex7", mine=[pca]).checked if each.whose == "yours"]
    assert len(mine) == 5 and all(each.agrees for each in mine)


def test_the_popular_notebooks_conventions_run_the_lesson(data, tmp_path):
    """Clusters from 0, S as a vector, and distances that round ties otherwise."""
    name = "Exercise7/exercise7.ipynb"
    write(tmp_path, {name: style("notebooks")[name]})
    checked = interface.run("ex7", mine=tmp_path, data=data).checked
    assert sum(each.whose == "yours" and each.agrees for each in checked) == len(checked) - 1
