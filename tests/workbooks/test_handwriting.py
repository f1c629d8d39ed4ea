"""A drawing must look like the training images."""

import numpy as np
import pytest

import ex3
import mlclass
from common.handwriting import as_example
from tests.workbooks.strokes import DIGITS


def moved(strokes, size, corner):
    return [size * np.array(stroke) + corner for stroke in strokes]


def measures(X):
    """Each image's centre of mass, its longer side and its ink."""
    images = X.reshape(-1, 20, 20).clip(0)
    ink = images.sum(axis=(1, 2))
    centres = [images.sum(axis=axis) @ np.arange(20) / ink for axis in (1, 2)]
    sides = [(images.max(axis=axis) > 0.3).sum(axis=1) for axis in (1, 2)]
    return *centres, np.maximum(*sides), ink


@pytest.mark.parametrize("digit", DIGITS)
def test_its_place_and_its_size_on_the_pad_make_no_difference(digit):
    usual = as_example(DIGITS[digit])
    for size, corner in (0.2, (0, 0)), (0.3, (0.7, 0.6)), (1.4, (-0.2, -0.2)):
        assert as_example(moved(DIGITS[digit], size, corner)) == pytest.approx(usual, abs=0.01)


def test_it_is_centred_scaled_and_inked_as_the_training_digits_are():
    drawn = measures(np.vstack([as_example(strokes) for strokes in DIGITS.values()]))
    real = measures(mlclass.load("digits")[0])
    for ours, theirs in zip(drawn, real, strict=True):
        low, high = np.quantile(theirs, [0.01, 0.99])
        assert (low <= ours).all() and (ours <= high).all()


def test_the_network_reads_shaky_slanted_digits():
    rng = np.random.default_rng(0)
    X, digits = [], []
    for digit, strokes in [*DIGITS.items()] * 20:
        distortion = np.eye(2) + rng.normal(0, 0.08, (2, 2))
        X.append(as_example([s @ distortion + rng.normal(0, 0.006, np.shape(s)) for s in strokes]))
        digits.append(digit)
    assert np.mean(ex3.predict(*mlclass.load("weights"), np.vstack(X)) % 10 == digits) > 0.9


def test_a_slow_hand_draws_the_same_digit():
    (stroke,) = np.array(DIGITS[7])
    slow = np.column_stack(
        [np.interp(np.linspace(0, 2, 5000), range(3), each) for each in stroke.T]
    )
    assert as_example([slow]) == pytest.approx(as_example([stroke]), abs=0.3)


@pytest.mark.parametrize("strokes", [[[(0.5, 0.5)]], [[(0, 0), (1, 0)]], [[], [(1, 1)] * 9]])
def test_a_dot_or_a_dash_is_an_image_too(strokes):
    x = as_example(strokes)
    assert x.shape == (1, 400)
    assert 0.3 < x.max() < 1.3
