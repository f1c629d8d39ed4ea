"""Train a recommender, and ask it for films."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import isfinite

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, Labels, as_count, as_non_negative, explain_non_finite
from common.fast.chunks import WORTH_SHARING
from common.fast.threads import in_parallel
from common.optimize import minimize_cost
from ex8.fast.cost import as_size
from ex8.fast.rated import Rated, list_rated, penalised_cost
from ex8.fast.ratings import as_tables, checked_ratings
from ex8.solution import film_means

MOST_FEATURES = 1000
MOST_CHUNKS = 16
# How many steps the optimiser remembers. More take longer than J itself, and gain next to nothing.
MEMORY = 1
ENOUGH_RATINGS = 20  # to trust a film's mean


@dataclass(frozen=True)
class Recommender:
    """What `train_recommender` has learnt."""

    J: float
    X: Array = field(repr=False)  # a row of features for each film
    Theta: Array = field(repr=False)  # a row of tastes for each user
    Ymean: Array = field(repr=False)
    counts: Labels = field(repr=False)  # how many ratings each film has
    raters: Labels = field(repr=False)  # who gave them, film after film

    def predict(self) -> Array:
        """Every user's rating of every film, shaped like Y."""
        return self.X @ self.Theta.T + self.Ymean[:, None]


def train_recommender(
    Y: ArrayLike,
    R: ArrayLike,
    num_features: int = 10,
    lam: float = 10.0,
    max_iter: int = 100,
    rng: np.random.Generator | int | None = 0,
) -> Recommender:
    """Take out the films' means, and minimise `cofi_cost_func` from a small random start.

    The result has `.X`, `.Theta`, `.Ymean`, the cost `.J`, and `.predict()`, shaped like Y.

    >>> model = train_recommender([[5, 1, 5], [4, 2, 0]], [[1, 1, 1], [1, 1, 0]], 1, 0.1)
    >>> model.predict().round()
    array([[5., 1., 5.],
           [4., 2., 4.]])
    """
    Y, R = as_tables(Y, R)
    num_features = as_size("num_features", num_features)
    if num_features > MOST_FEATURES:
        raise ValueError(f"num_features is {num_features}; the limit is {MOST_FEATURES}")
    lam = as_non_negative("lam", lam)
    max_iter = as_count("max_iter", max_iter)
    num_movies, num_users = Y.shape

    chunks = _in_chunks(Y, R, num_features)
    counts = np.concatenate([np.diff(chunk.starts) for chunk in chunks])
    raters = np.concatenate([chunk.places for chunk in chunks]).astype(np.intp) % num_users
    stars = np.concatenate([chunk.y for chunk in chunks])
    if not (all(chunk.is_sound for chunk in chunks) and isfinite(np.einsum("i,i", stars, stars))):
        explain_non_finite(Y=checked_ratings(Y, R))
    if not len(stars):
        raise ValueError("R is all zeros; expected at least one rating")
    totals = np.bincount(np.repeat(np.arange(num_movies), counts), stars, num_movies)
    Ymean = film_means(totals.astype(float), counts)
    chunks = [c._replace(y=c.y - np.repeat(Ymean[c.rows], counts[c.rows])) for c in chunks]

    start = 0.1 * np.random.default_rng(rng).standard_normal((num_movies + num_users, num_features))
    # A film or a user with no ratings has nothing to learn, and is best left at 0 for any λ.
    start[np.append(counts, np.bincount(raters, minlength=num_users)) == 0] = 0

    def shares(X: Array, Theta: Array, X_grad: Array) -> list[tuple[float, Array]]:
        return in_parallel(lambda c: chunks[c].cost(X, Theta, X_grad), len(chunks))

    def cost(params: Array) -> tuple[float, Array]:  # unrolled row by row, which needs no copy
        J, grad = penalised_cost(params.reshape(start.shape), num_movies, lam, shares)
        return J, grad.ravel()

    best = minimize_cost(cost, start.ravel(), max_iter, memory=MEMORY)
    X, Theta = np.split(best.theta.reshape(start.shape), [num_movies])
    return Recommender(best.cost, X, Theta, Ymean, counts, raters)


def recommend(
    model: Recommender, user: int = 1, count: int = 10, least_ratings: int | None = None
) -> tuple[Labels, Array]:
    """(movies, predictions): the best films that a user has not rated, with the best first.

    Users and films count from 1. A film needs `least_ratings` ratings, as a single five would
    otherwise put it on top. By default that is 20, or the median film's number if that is fewer.

    >>> from ex8 import train_recommender
    >>> Y = [[5, 5, 1], [0, 5, 1], [0, 1, 5]]
    >>> model = train_recommender(Y, [[1, 1, 1], [0, 1, 1], [0, 1, 1]], 1, 0.1)
    >>> recommend(model, user=1)[0]
    array([2, 3])
    """
    j = _as_row("user", user, len(_as_model(model).Theta))
    predictions = model.X @ model.Theta[j] + model.Ymean
    seen = np.repeat(range(len(model.X)), model.counts)[model.raters == j]
    rows = best_rows(model, predictions, seen, count, least_ratings)
    return rows + 1, predictions[rows]


def similar_movies(
    model: Recommender, movie: int, count: int = 5, least_ratings: int | None = None
) -> tuple[Labels, Array]:
    """(movies, distances): the films whose features are nearest to this one's. They count from 1.

    `least_ratings` is as in `recommend`.

    >>> from ex8 import train_recommender
    >>> model = train_recommender([[5, 1], [1, 5], [4, 1]], [[1, 1]] * 3, 1, 0.1)
    >>> similar_movies(model, 1)[0]
    array([3, 2])
    """
    i = _as_row("movie", movie, len(_as_model(model).X))
    distances = np.linalg.norm(model.X - model.X[i], axis=1)
    rows = best_rows(model, -distances, np.array([i]), count, least_ratings)
    return rows + 1, distances[rows]


def best_rows(
    model: Recommender, scores: Array, left_out: Labels, count: int, least_ratings: int | None
) -> Labels:
    """The rows of the films with the highest scores, among those with enough ratings."""
    if least_ratings is None:
        least_ratings = int(np.clip(np.median(model.counts), 1, ENOUGH_RATINGS))
    is_candidate = model.counts >= as_count("least_ratings", least_ratings, least=0)
    is_candidate[left_out] = False
    order = np.argsort(-scores, kind="stable")
    return order[is_candidate[order]][: as_count("count", count)]


def _as_model(model: object) -> Recommender:
    if not isinstance(model, Recommender):
        raise ValueError(
            f"model is a {type(model).__name__}; expected what train_recommender returns"
        )
    return model


def _as_row(name: str, number: int, highest: int) -> int:
    if as_count(name, number) > highest:
        raise ValueError(f"{name} is {number}; expected a whole number from 1 to {highest}")
    return int(number) - 1


def _in_chunks(Y: np.ndarray, R: np.ndarray, num_features: int) -> list[Rated]:
    """The ratings, in equal shares for the threads. The number of threads plays no part."""
    whole = list_rated(Y, R, slice(0, len(R)))
    # Each chunk has a gradient of Θ to itself, which is worth it only beside many ratings.
    worth = min(len(whole.y) * num_features / WORTH_SHARING, len(whole.y) / R.shape[1] / 10)
    count = 1
    while count < MOST_CHUNKS and worth >= 2 * count**3:
        count *= 2
    cuts = np.searchsorted(whole.starts, np.arange(1, count) * len(whole.y) / count)
    return [whole.part(slice(*ends), R.shape[1]) for ends in pairwise([0, *cuts, len(R)])]
