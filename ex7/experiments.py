"""Experiments from the lectures on clustering and on dimensionality reduction."""

import numpy as np

import ex1
import ex7
from common.arrays import Array, Labels
from common.lesson import ALL, Items, Load, Shared, Value, picture
from common.plots import labelled
from ex7 import figures
from ex7.helpers import distortion

STEPS = 30  # enough for any of these starts to settle
SHARES = 90, 95, 99


def objective(load: Load) -> Items:
    (X,) = load("ex7data2")
    centroids = np.array([[3.0, 3], [6, 2], [8, 5]])
    assigned, moved = [], []
    for _ in range(10):
        after, idx = ex7.run_k_means(X, centroids, 1)
        assigned.append(distortion(X, centroids, idx))
        moved.append(distortion(X, after, idx))
        centroids = after
    steps = labelled("step", range(1, 11))
    yield Value("J after assigning", assigned, steps)
    yield Value("J after moving", moved, steps)
    alt = "J after each half of each step. It never rises."
    yield picture("distortion", alt, figures.descent, assigned, moved)


def restarts(load: Load) -> Items:
    (X,) = load("ex7data2")
    starts = _random_rows(len(X), 3, tries=100)
    yield Shared("restarts", starts)
    ends, J = _ends(X, starts)
    yield Value("J", [J.min(), J.max()], ["the best start", "the worst"], lead=ALL)
    yield Value("Starts that end within 1% of the best", np.sum(J <= 1.01 * J.min()), lead=ALL)
    alt = "The clusters from the best start, beside those from the worst."
    best, worst = ends[J.argmin()], ends[J.argmax()]
    yield picture("restarts", alt, figures.best_and_worst, X, best, worst, panels=2)


def elbow(load: Load) -> Items:
    (X,) = load("ex7data2")
    starts = _random_rows(len(X), min(8, len(X)), tries=20)
    yield Shared("elbow_starts", starts)
    counts = range(1, starts.shape[1] + 1)
    lowest = [_ends(X, starts[:, :K])[1].min() for K in counts]
    yield Value("The lowest J", lowest, labelled("K", counts))
    yield picture("elbow", "The lowest J for each number of clusters.", figures.elbow, lowest)


def two_lines(load: Load) -> Items:
    (X,) = load("ex7data1")
    X, _, _ = ex1.feature_normalize(X)
    (slope,) = ex1.normal_eqn(X[:, :1], X[:, 1])
    U, _ = ex7.pca(X)
    by_regression = np.column_stack([X[:, 0], slope * X[:, 0]])
    by_pca = ex7.recover_data(ex7.project_data(X, U, 1), U, 1)
    yield Value("Slope", [slope, U[1, 0] / U[0, 0]], ["regression", "PCA"], lead=ALL)
    alt = "Regression joins each point to its line vertically, and PCA at a right angle."
    yield picture("two-lines", alt, figures.two_lines, X, by_regression, by_pca, panels=2)


def retained(load: Load) -> Items:
    (X,) = load("ex7faces")
    _, S = ex7.pca(X - np.mean(X, axis=0))
    kept = 100 * np.cumsum(np.diag(S)) / np.trace(S)
    needed = [int(np.argmax(kept >= share)) + 1 for share in SHARES]
    yield Value("Components needed", needed, [f"for {share}%" for share in SHARES], lead=ALL)
    alt = "The share of the variance that is kept, against the number of components."
    yield picture("variance", alt, figures.retained, kept, needed)


def _random_rows(m: int, K: int, tries: int) -> Labels:
    rng = np.random.default_rng(0)
    return np.array([rng.permutation(m)[:K] for _ in range(tries)])


def _ends(X: Array, starts: Labels) -> tuple[list[tuple[Array, Labels]], Array]:
    """Where k-means ends from each set of rows, and J there."""
    ends = [ex7.run_k_means(X, X[rows], STEPS) for rows in starts]
    return ends, np.array([distortion(X, *end) for end in ends])
