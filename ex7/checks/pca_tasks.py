"""What a learner writes for principal component analysis."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.grading import mistakes
from common.grading.case import Case, Draw, cases
from common.grading.kinds import Matrix, Number
from common.grading.notation import X_NAMES
from common.grading.task import Edge, Mistake, Step, Symptom, Task
from ex7 import solution as s
from ex7.checks import quantities
from ex7.checks.kinds import Diagonal, Directions

draw = Draw(70)

X = Matrix(called=f"{X_NAMES}|(my)?xnorm|data")
U = Matrix(called="myu|eig(en)?vec(tor)?s?")
K = Number(called="myk|(n|num)?(components|dim(ension)?s?)")


def with_directions(m: int, columns: int, n: int, K: int) -> tuple[Any, ...]:
    """U is not symmetric, so its rows cannot pass for its columns."""
    return draw.numbers(m, columns), np.linalg.qr(draw.numbers(n, n))[0], K


def scaled(factor: Callable[[Case], float]) -> Callable[[Case], Any]:
    return lambda c: (None, factor(c) * s.pca(c.X)[1])


def centred(c: Case, divisor: int) -> Any:
    return s.pca((c.X - c.X.mean(axis=0)) * np.sqrt(c.m / divisor))


def smallest_first(c: Case) -> Any:
    U, S = s.pca(c.X)
    return U[:, ::-1], S[::-1, ::-1]


def is_unsorted(c: Case, got: Any) -> bool:
    """Whether U has the right columns, or S the right diagonal, in another order."""
    U, S = s.pca(c.X)
    has_columns = np.allclose(np.abs(U.T @ got).max(axis=0), 1)
    return has_columns or np.allclose(np.sort(got, axis=None), np.sort(S, axis=None))


ROWS = "You take the first K rows of U; its directions are its columns."
LAST = "You take the last K columns of U; the first K have the most variance."
ONLY_ONE = Edge(
    "Your function works only when K is 1. Use all of the first K columns of U.", lambda c: c.K == 1
)

TASKS = [
    Task(
        name="pca",
        solution=s.pca,
        quantities=quantities.components,
        inputs={"X": X},
        outputs={
            "U": Directions(
                called="eig(en)?vec(tor)?s?",
                means="the directions, one in each column, of either sign",
            ),
            "S": Diagonal(called="eig(en)?val(ue)?s?", means="the variances, on a diagonal"),
        },
        near="(run|my|do|compute|get)pca|principalcomponents?(analysis)?",
        about="""
        X is m×n, and is normalised already, so do not subtract its mean. Sigma = XᵀX / m is n×n.
        Take its singular value decomposition, Sigma = U S Vᵀ, and return U and S. Both are n×n.
        U has a direction in each column. S is a diagonal matrix of variances, largest first.""",
        steps=[Step(20)],
        # Each has full rank and distinct variances, so U is settled but for its signs.
        cases=cases(
            s.pca, *([draw.numbers(m, n)] for m, n in ((5, 3), (9, 4), (7, 2), (12, 3), (4, 4)))
        ),
        hints=[
            "First work out Sigma. It is n×n, so the transposed X comes first.",
            "The library does the hard part: np.linalg.svd in Python, and svd in Octave. Each "
            "gives three results, and you need the first two.",
            "NumPy gives only the diagonal of S, as a vector. np.diag makes the matrix from it.",
        ],
        mistakes=[
            Mistake("Your Sigma is not divided by m.", scaled(lambda c: c.m)),
            Mistake(
                "Your Sigma is divided by m − 1; divide it by m.",
                scaled(lambda c: c.m / (c.m - 1)),
            ),
            Mistake(
                "Your Sigma is divided by n, the number of features; divide it by m.",
                scaled(lambda c: c.m / c.X.shape[1]),
            ),
            Symptom(
                "You subtract the mean, as cov does. Work out XᵀX / m from X as it is given.",
                lambda c, got: any(
                    Directions().agrees(got, each, 1e-6)
                    for each in (*centred(c, c.m), centred(c, c.m - 1)[1])
                ),
            ),
            Mistake(
                "Your S is a vector; return the diagonal matrix, which diag makes from it.",
                lambda c: (None, np.diag(s.pca(c.X)[1])),
            ),
            Mistake(
                "Your U is transposed; the directions go in its columns. NumPy's third result has "
                "them in its rows.",
                lambda c: (s.pca(c.X)[0].T, None),
            ),
            Mistake(
                "Your directions have the smallest variance first; reverse them.", smallest_first
            ),
            Symptom(
                "Your directions are in no order, as eig leaves them. svd puts the largest first.",
                is_unsorted,
            ),
            Symptom(
                "Your {} has a row for each example. Take the SVD of Sigma = XᵀX / m, which is "
                "n×n, and not of X or XXᵀ.",
                lambda c, got: len(got) == c.m,
            ),
            Mistake(
                "Your S comes from the SVD of X itself; take that of Sigma = XᵀX / m.",
                lambda c: (None, np.sqrt(c.m * s.pca(c.X)[1])),
            ),
            mistakes.only_columns(2),
        ],
    ),
    Task(
        name="projectData",
        solution=s.project_data,
        quantities=quantities.projection,
        inputs={"X": X, "U": U, "K": K},
        outputs={"Z": Matrix(means="each example's distance along each direction")},
        near="project.*|reduce(data|dim.*)",
        about="""
        X is m×n, and U is n×n, with a direction in each column. Z is m×K.
        Z = X U_reduce, where U_reduce is the first K columns of U.""",
        steps=[Step(10)],
        cases=cases(
            s.project_data,
            *(
                with_directions(m, n, n, K)
                for m, n, K in ((4, 3, 2), (5, 2, 1), (3, 6, 4), (7, 4, 4))
            ),
        ),
        hints=[
            "An example's projection on a direction is the dot product of the two.",
            "The first K directions are U[:, :K] in Python, and U(:, 1:K) in Octave.",
            "One matrix product gives them all: m×n times n×K is m×K.",
        ],
        mistakes=[
            Mistake(ROWS, lambda c: c.X @ c.U[: c.K].T),
            Mistake(LAST, lambda c: c.X @ c.U[:, -c.K :]),
            Mistake("You project on all of U; use only its first K columns.", lambda c: c.X @ c.U),
            Mistake(
                "You project on one column of U; use all of the first K.",
                lambda c: c.X @ c.U[:, c.K - 1],
            ),
            Mistake(
                "Your result is transposed; give each example a row.",
                lambda c: s.project_data(*c.arguments).T,
            ),
            ONLY_ONE,
            mistakes.ONLY_TALL,
        ],
    ),
    Task(
        name="recoverData",
        solution=s.recover_data,
        quantities=quantities.recovery,
        inputs={"Z": Matrix(called="myz|projections?"), "U": U, "K": K},
        outputs={"X_rec": Matrix(word="result", means="the recovered examples, one in each row")},
        near="(recover|reconstruct).*",
        about="""
        Z is m×K, and U is n×n, with a direction in each column. X_rec is m×n.
        X_rec = Z U_reduceᵀ, where U_reduce is the first K columns of U.""",
        steps=[Step(10)],
        cases=cases(
            s.recover_data,
            *(
                with_directions(m, K, n, K)
                for m, n, K in ((4, 3, 2), (5, 2, 1), (3, 6, 4), (7, 4, 4))
            ),
        ),
        hints=[
            "Each row of Z says how far to go along each of the K directions.",
            "Use the same K columns of U as for projecting.",
            "The result is m×n, so multiply the m×K matrix Z by one that is K×n.",
        ],
        mistakes=[
            Mistake(ROWS, lambda c: c.Z @ c.U[: c.K]),
            Mistake(LAST, lambda c: c.Z @ c.U[:, -c.K :].T),
            Mistake(
                "Your result is transposed; give each example a row.",
                lambda c: s.recover_data(*c.arguments).T,
            ),
            ONLY_ONE,
            Edge(
                "Your function works only when K is n. Use just the first K columns of U.",
                lambda c: len(c.U) == c.K,
            ),
        ],
    ),
]
