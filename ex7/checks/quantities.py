"""The values that right answers to exercise 7 pass through."""

from collections.abc import Iterator

import numpy as np

from common.grading.case import Case
from common.grading.quantities import Quantity, detours
from ex7 import solution as s
from ex7.checks.kinds import any_signs

DISTANCE_NAMES = "(sq(uared)?)?dist(ance)?s?"


def closest(c: Case) -> Iterator[Quantity]:
    gaps = c.X[:, None] - c.centroids
    squared = np.sum(gaps**2, axis=2)
    plain = np.sqrt(squared)
    yield Quantity("K, the number of centroids", len(c.centroids), "k")
    # Two loops meet the pairs one after another, with either loop on the outside.
    in_turn = [each.reshape(-1, c.X.shape[1]) for each in (gaps, gaps.swapaxes(0, 1))]
    either_way = [-gaps, *in_turn, *(-each for each in in_turn)]
    yield Quantity("each example less each centroid", gaps, "diff(erence)?s?", also=either_way)
    yield Quantity("the square of each difference", gaps**2, also=[each**2 for each in in_turn])
    meaning = "the distance from each example to each centroid, or its square"
    yield Quantity(meaning, squared, DISTANCE_NAMES, also=[plain])
    yield Quantity("each example's least distance", squared.min(axis=1), also=[plain.min(axis=1)])
    position = squared.argmin(axis=1)
    yield Quantity("the position of each example's least distance", position, also=[position + 1])

    # ‖x − μ‖² = ‖x‖² − 2 x·μ + ‖μ‖²
    products = c.X @ c.centroids.T
    of_x, of_mu = np.sum(c.X**2, axis=1), np.sum(c.centroids**2, axis=1)
    yield from detours(c.X**2, c.centroids**2, products, of_x, of_mu, of_x[:, None] + of_mu)
    yield from detours(of_mu - 2 * products, np.cumsum(gaps**2, axis=2))


def means(c: Case) -> Iterator[Quantity]:
    members = (c.idx[:, None] == np.arange(1, c.K + 1)).astype(float)
    masked = members.T[:, :, None] * c.X
    counts = members.sum(axis=0)
    yield Quantity("which examples are in each cluster", members)
    yield Quantity("the number of examples in each cluster", counts, "counts?|cnt")
    yield Quantity("the sum of each cluster's examples", members.T @ c.X, "sums?|totals?")
    yield from detours(masked, np.cumsum(masked, axis=1), members / np.maximum(counts, 1))


def components(c: Case) -> Iterator[Quantity]:
    U, S = s.pca(c.X)
    yield Quantity("Sigma, the covariance matrix XᵀX/m", c.X.T @ c.X / c.m, "sigma|cov.*")
    yield Quantity("the variance along each direction", np.diag(S), also=[S])
    outer = c.X[:, :, None] * c.X[:, None]
    yield Quantity("each example times its own transpose", outer)
    # Those who use eigh get these first, and then reverse them.
    yield Quantity("the variances, smallest first", np.diag(S)[::-1], also=[S[::-1, ::-1]])
    yield Quantity("the directions, smallest first", U[:, ::-1], also=any_signs(U[:, ::-1]))
    yield from detours(np.cumsum(outer, axis=0))
    # The SVD of X itself has the square roots.
    yield from detours(np.sqrt(S), np.sqrt(c.m * S), c.X / np.sqrt(c.m))


def projection(c: Case) -> Iterator[Quantity]:
    yield _first_columns(c)
    terms = c.X[:, None] * c.U[:, : c.K].T
    yield from detours(c.X @ c.U, terms, np.cumsum(terms, axis=2))


def recovery(c: Case) -> Iterator[Quantity]:
    yield _first_columns(c)
    terms = c.Z[:, None] * c.U[:, : c.K]
    yield from detours(terms, np.cumsum(terms, axis=2))


def _first_columns(c: Case) -> Quantity:
    return Quantity("the first K columns of U", c.U[:, : c.K], "u(red(uced?)?|k)")
