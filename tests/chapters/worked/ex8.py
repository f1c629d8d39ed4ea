"""The numbers in chapter 8."""

import numpy as np
from scipy.stats import norm

import ex8
import mlclass
from ex8.fast.threshold import STEPS
from mlclass.lessons.runner import run_lesson
from tests.chapters.worked import setting


def outcomes(tp, fp, fn):
    y, flagged = np.repeat([[1, 0, 1], [1, 1, 0]], [tp, fp, fn], axis=1)
    counts = [tp, fp, fn, tp + fp, tp + fn]
    return [counts, tp / (tp + fp), tp / (tp + fn), ex8.f1_score(y, flagged)]


def detection():
    bell = ex8.multivariate_gaussian([0, 1, 3], [0], [1])
    x = np.array([1, 2, 4, 9])
    mu, sigma2 = ex8.estimate_gaussian(x)
    both = ex8.multivariate_gaussian([0, 3], [0, 0], [1, 1])
    p, y = np.array([0.1, 0.2, 0.3, 0.6, 0.9]), np.array([1, 0, 1, 0, 0])
    assert 0.3 < ex8.select_threshold(y, p)[0] < 0.301
    scores = [ex8.f1_score(y, p <= each) for each in p]
    return {
        "The Gaussian": [bell, round(100 * (norm.cdf(2) - norm.cdf(-2)))],
        "Each feature's mean and variance": [x, mu, x - mu, abs(x - mu), sigma2],
        "The density of a whole example": [bell[::2], both],
        "Precision, recall and F1": outcomes(3, 1, 2),
        "Choosing the threshold": [p, scores, np.sum(y == 0), STEPS + 1],
        "More features": [mlclass.load("ex8data2")[0].shape[1]],
        "Hundreds of features": [10, 400],
    }


def recommending():
    films = np.array([[0.9, 0.1], [0.1, 1]])
    X, Theta, Y = np.array([1, 2]), np.array([3, 1]), np.array([[4, 0], [4, 5]])
    E = (np.outer(X, Theta) - Y) * (Y > 0)
    plain, penalised = (ex8.cofi_cost_func([*X, *Theta], Y, Y > 0, 2, 2, 1, lam) for lam in (0, 2))
    stars = run_lesson("ex8", part="train").parts[0].items[0].rows
    return {
        "The ratings": [5, films, films @ [5, 1]],
        "The recommender's cost": [Y, np.outer(X, Theta), E, plain[0], penalised[0]],
        "Its gradient": [Theta, E, penalised[1][1:3]],
        "A user with no ratings": [5, ex8.normalize_ratings([[5, 0, 2]], [[1, 0, 1]])],
        "Recommending": [len(stars), setting("ex8", "train", "lam")],
    }


def worked():
    x = [2, 4, 4, 10]
    mu, sigma2 = ex8.estimate_gaussian(x)
    J, grad = ex8.cofi_cost_func([1, 2, 0.5, -1], [[2 - 3]], [[1]], 1, 1, 2)
    prediction = np.dot([1, 2], [0.5, -1]) + 3
    questions = [
        [x, mu, sigma2, 14, (14 - mu) / np.sqrt(sigma2)],
        [1000, outcomes(8, 30 - 8, 10 - 8), 30 - 8 + 10 - 8],
        [0.5, -1, prediction, prediction - 2, J, grad[:2]],
    ]
    return detection() | recommending() | {"Questions": questions}
