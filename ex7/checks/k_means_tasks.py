"""What a learner writes for k-means."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.grading import mistakes
from common.grading.case import Case, Draw, cases
from common.grading.kinds import Classes, Extra, Matrix, Number
from common.grading.notation import X_NAMES
from common.grading.task import Corner, Edge, Mistake, Step, Symptom, Task
from ex7 import solution as s
from ex7.checks import quantities
from ex7.checks.kinds import Centroids

draw = Draw(7)

CENTROID_NAMES = "(my|init(ial)?)?(centroids?|cent(er|re)s?|mus?|means)"
COUNT_NAMES = "myk|(n|num|number)(of)?(clusters|centroids)"
X = Matrix(called=f"{X_NAMES}|points|data|samples|examples")
K = Number(called=COUNT_NAMES)
IDX = Classes(
    called="(my)?(idxs?|ind(ex|exes|ices)|labels?|assignments?|c)",
    means="the number of each example's closest centroid",
)


def scattered(m: int, n: int, K: int) -> tuple[Any, Any]:
    """In this order, a distance that is not squared cannot pass for an idx that is left at 0."""
    X, centroids = draw.numbers(m, n), draw.numbers(K, n)
    return X, centroids[np.argsort(centroids.sum(axis=1))]


def assigned(m: int, n: int, K: int) -> tuple[Any, ...]:
    return draw.numbers(m, n), draw.labels(m, 1, K), K


def closest_by(distance: Callable[[Any], Any]) -> Callable[[Case], Any]:
    """idx, if the distance is this function of the m×K×n differences."""
    return lambda c: np.argmin(distance(c.X[:, None] - c.centroids), axis=1) + 1


def squared(gaps: Any) -> Any:
    return np.sum(gaps**2, axis=2)


def each_cluster(summary: Callable[[Case, Any], Any]) -> Callable[[Case], Any]:
    """The centroids, if each is this function of its members."""
    return lambda c: np.array([summary(c, c.X[c.idx == k]) for k in range(1, c.K + 1)])


def sizes(c: Case) -> Any:
    return np.bincount(c.idx, minlength=c.K + 1)[1:]


def means_of_members(X: Any, idx: Any, K: int) -> Any:
    """A cluster with no members has no mean, so any numbers will do there."""
    has_members = np.isin(np.arange(1, K + 1), idx)
    return np.where(has_members[:, None], s.compute_centroids(X, idx, K), np.nan)


def rows_of(X: Any, centroids: Any) -> Any:
    """For each centroid, the row of X that it is, or −1."""
    is_same = np.all(np.abs(np.reshape(centroids, (-1, 1, X.shape[1])) - X) < 1e-6, axis=2)
    return np.where(is_same.any(axis=1), is_same.argmax(axis=1), -1)


def is_random_draw(c: Case, centroids: Any) -> bool:
    """The cases are so large that a fair draw has less than one chance in 10⁷ to look fixed."""
    if centroids.shape != (c.K, c.X.shape[1]):
        return False
    rows = rows_of(c.X, centroids)
    return rows.min() >= 0 and len({*rows}) == c.K and not is_fixed(rows)


def is_fixed(rows: Any) -> bool:
    """Whether they are evenly spaced, or are just the first ones in some order."""
    return len({*np.diff(rows)}) == 1 or rows.max() < len(rows)


FAR = 1e9

TASKS = [
    Task(
        name="findClosestCentroids",
        solution=s.find_closest_centroids,
        quantities=quantities.closest,
        inputs={"X": X, "centroids": Matrix(called=CENTROID_NAMES)},
        outputs={"idx": IDX},
        near=".*(clos(e|es)t|nearest).*(cent|cluster).*|.*assign.*(cent|cluster).*|clusterassign.*",
        extras=[Extra(f"k|{COUNT_NAMES}", lambda c: len(c.centroids))],
        about="""
        X is m×n, and centroids is K×n, with a centroid μₖ in each row. idx has m entries.
        Each is the k, from 1 to K, for which ‖x − μₖ‖² is least. In a tie, take the lowest k.""",
        steps=[Step(30)],
        cases=cases(
            s.find_closest_centroids,
            *(
                scattered(*row)
                for row in ((7, 2, 3), (12, 3, 5), (14, 5, 4), (4, 6, 2), (30, 2, 8))
            ),
        ),
        corners=[
            Corner(
                "Of two centroids that are equally close, it takes the later. The course takes the "
                "first, as < does and <= does not.",
                Case(
                    X=np.array([[1.0, 1], [3, 1], [0, 0]]), centroids=np.array([[1.0, 0], [1, 2]])
                ),
            ),
            Corner(
                "It fails if every centroid is far away. Start the least distance at infinity (Inf "
                "or np.inf), as no other number is always large enough.",
                Case(X=FAR * np.array([[3.0, 1], [-3, 1], [4, 2]]), centroids=FAR * np.eye(2)),
            ),
            Corner(
                "It fails for data far from 0, where ‖x‖² − 2x·μ + ‖μ‖² loses its digits. Subtract "
                "first, and then square.",
                Case(X=FAR + draw.numbers(12, 2), centroids=FAR + draw.numbers(3, 2)),
            ),
        ],
        hints=[
            "For each example, work out its distance to each of the K centroids.",
            "A squared distance will do: subtract, square each entry, and add them up.",
            "Keep the position of the least distance, not the distance. In Python that is "
            "np.argmin(...) + 1, and in Octave the second output of min.",
        ],
        mistakes=[
            Mistake(
                "Your clusters are one too low; they are numbered from 1 to K.",
                lambda c: s.find_closest_centroids(*c.arguments) - 1,
            ),
            Mistake(
                "You take the furthest centroid; take the least distance.",
                closest_by(lambda gaps: -squared(gaps)),
            ),
            Mistake(
                "You add up the differences and then square; square each one first.",
                closest_by(lambda gaps: np.sum(gaps, axis=2) ** 2),
            ),
            Mistake(
                "You add up the differences without squaring them, so they can cancel out.",
                closest_by(lambda gaps: np.sum(gaps, axis=2)),
            ),
            Mistake(
                "You add up the differences' sizes; a true distance adds their squares.",
                closest_by(lambda gaps: np.sum(np.abs(gaps), axis=2)),
            ),
            Mistake(
                "Your distance uses only the first two features; X may have any number.",
                closest_by(lambda gaps: squared(gaps[..., :2])),
            ),
            Mistake(
                "You return the least distance; return which centroid has it.",
                lambda c: squared(c.X[:, None] - c.centroids).min(axis=1),
            ),
            Mistake(
                "You find each centroid's closest example; find each example's closest centroid.",
                lambda c: s.find_closest_centroids(c.centroids, c.X),
            ),
            mistakes.ONLY_TALL,
            mistakes.only_columns(2),
            Edge(
                "Your function fails when there are more features than centroids. K is the number "
                "of rows of centroids; Octave's length is the longer side.",
                lambda c: len(c.centroids) >= c.X.shape[1],
            ),
            Edge(
                "Your function works only with 3 centroids. Take K from the arguments.",
                lambda c: len(c.centroids) == 3,
            ),
        ],
        aliases=["findclosestcentroid"],
    ),
    Task(
        name="computeCentroids",
        solution=s.compute_centroids,
        expected=means_of_members,
        quantities=quantities.means,
        inputs={"X": X, "idx": IDX, "K": K},
        outputs={"centroids": Centroids(word="matrix of centroids", means="each cluster's mean")},
        near="(comp|calc|update|move|new|get).*(centroid|cent(er|re)|mean).*",
        labels_as_in="findClosestCentroids",
        about="""
        X is m×n, and idx gives each example's cluster, from 1 to K. centroids is K×n.
        Its row for cluster k is the mean of the examples whose idx is k. There may be just one.
        If there are none, any numbers will do for that row, but not NaN.""",
        steps=[Step(25, when=lambda c: sizes(c).min() > 1), Step(5)],
        cases=cases(
            s.compute_centroids,
            *(assigned(*row) for row in ((7, 2, 3), (11, 3, 4), (5, 6, 2), (13, 2, 5), (7, 3, 4))),
        ),
        corners=[
            Corner(
                "It gives NaN, or fails, for a cluster with no members, which a random start can "
                "leave. Test for that before you divide.",
                Case(X=draw.numbers(4, 2), idx=np.array([1, 3, 3, 1]), K=3),
            )
        ],
        hints=[
            "Take the clusters one at a time. idx == k says which examples are in cluster k.",
            "Those examples are X[idx == k] in Python, and X(idx == k, :) in Octave.",
            "Average down the columns: np.mean(..., axis=0), or mean(..., 1). In Python, cluster "
            "k's centroid goes in row k - 1.",
        ],
        mistakes=[
            Mistake(
                "You add up each cluster's examples; divide the sum by their number.",
                each_cluster(lambda c, members: members.sum(axis=0)),
            ),
            Mistake(
                "You divide each sum by m; divide by the number of examples in that cluster.",
                each_cluster(lambda c, members: members.sum(axis=0) / c.m),
            ),
            Mistake(
                "You divide each sum by K; divide by the number of examples in that cluster.",
                each_cluster(lambda c, members: members.sum(axis=0) / c.K),
            ),
            Mistake(
                "You average all of a cluster's numbers together. Each feature needs its own mean: "
                "pass axis=0.",
                each_cluster(lambda c, members: np.full(members.shape[1], members.mean())),
            ),
            Symptom(
                "Each of your centroids is one row too low. idx counts from 1, so cluster k "
                "belongs in row k − 1.",
                lambda c, got: np.allclose(got[1 : c.K], s.compute_centroids(*c.arguments)[:-1]),
            ),
            Mistake(
                "Your result is transposed; give each centroid a row.",
                lambda c: s.compute_centroids(*c.arguments).T,
            ),
            Edge(
                "Your function fails when a cluster has just one member. In Octave, a mean then "
                "goes along that row, unless you name the dimension: mean(..., 1). So does a sum.",
                lambda c: sizes(c).min() > 1,
            ),
            mistakes.ONLY_TALL,
            mistakes.only_columns(2),
        ],
    ),
    Task(
        name="kMeansInitCentroids",
        solution=s.k_means_init_centroids,
        inputs={"X": X, "K": K},
        outputs={"centroids": Matrix(word="matrix of centroids", means="K random rows of X")},
        near=".*(init|rand).*(centroid|cent(er|re)).*|kmeansinit",
        about="""
        X is m×n. centroids is K×n: K of the rows of X, picked at random, and none twice.""",
        steps=[Step(0)],
        # Most rows are wanted, so a draw with replacement is all but sure to repeat one.
        cases=cases(s.k_means_init_centroids, (draw.numbers(30, 3), 20), (draw.numbers(60, 4), 45)),
        hints=[
            "Shuffle the numbers of the rows, and not X itself.",
            "np.random.permutation(m) and Octave's randperm(m) give all m, in random order.",
            "Take the rows of X that the first K of those numbers name.",
        ],
        mistakes=[
            Symptom(
                "Your result should be K×n, with a centroid in each row.",
                lambda c, got: got.shape != (c.K, c.X.shape[1]),
            ),
            Symptom(
                "Your centroids are not rows of X. Pick whole examples.",
                lambda c, got: rows_of(c.X, got).min() < 0,
            ),
            Symptom(
                "You can pick the same example twice, which wastes a centroid. Shuffle the rows' "
                "numbers, and take the first K.",
                lambda c, got: len({*rows_of(c.X, got)}) < c.K,
            ),
            Symptom(
                "You take the examples in order, or only the first K; pick from all m, at random.",
                lambda c, got: is_fixed(rows_of(c.X, got)),
            ),
        ],
        judge=is_random_draw,
    ),
]
