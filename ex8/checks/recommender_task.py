"""The recommender's cost and gradient."""

from typing import Any

import numpy as np

from common.grading import mistakes
from common.grading.case import Case, Draw, cases
from common.grading.kinds import Matrix, Number
from common.grading.notation import COST, COST_NAMES, GRADIENT, LAMBDA
from common.grading.task import Corner, Edge, Mistake, Step, Task
from ex8 import solution as s
from ex8.checks import quantities, slips
from ex8.checks.kinds import FilmsAndUsers, Mask
from ex8.checks.slips import errors_scaled, penalised, right, shapes

draw = Draw(88)
COUNT = "(my)?(n|no|num|number)(of)?"


def problem(R: list[list[int]], n: int, lam: float, centred: bool = False) -> tuple[Any, ...]:
    """Ratings that are centred on their means, as in training, can be negative or exactly 0."""
    rated = np.array(R, dtype=float)
    films, users = rated.shape
    stars = draw.labels(rated.size, 1, 5).reshape(rated.shape)
    Y = np.where(rated == 1, (stars - 3) / 2 if centred else stars, 0.0)
    return draw.numbers((films + users) * n), Y, rated, users, films, n, lam


def but_the_first(c: Case) -> Any:
    return np.arange(c.num_features) > 0


TALL = [[1, 0, 1], [0, 1, 1], [1, 1, 0], [1, 0, 1]]
WIDE = [[1, 1, 0, 1, 1], [0, 1, 1, 1, 0], [1, 1, 1, 0, 1]]
WITH_GAPS = [[1, 0, 1, 1], [0, 0, 0, 0], [1, 0, 0, 0], [1, 0, 1, 1], [0, 0, 1, 1]]
CASES = cases(
    s.cofi_cost_func,
    problem(TALL, 2, 0.0),
    problem(TALL, 2, 3.0),
    problem(WIDE, 4, 0.0, centred=True),
    problem(WIDE, 2, 0.4, centred=True),
    problem(WITH_GAPS, 3, 0.0),
    problem(WITH_GAPS, 6, 10.0, centred=True),
)
PENALTIES = {
    "has no penalty yet: it is right for λ = 0 only": lambda c: (0, 0),
    "penalises only Θ; X is penalised too": lambda c: (0, 1),
    "penalises only X; Θ is penalised too": lambda c: (1, 0),
    "spares the first column, but there is no bias here; penalise every entry": (
        lambda c: (but_the_first(c), but_the_first(c))
    ),
    "has a penalty twice too large; it is λ/2 in the cost and λ in the gradient": lambda c: (2, 2),
    "has a penalty half as large as it should be; it is λ/2 in the cost and λ in the gradient": (
        lambda c: (0.5, 0.5)
    ),
    "subtracts the penalty; add it": lambda c: (-1, -1),
}
SIZES = {
    "ratings": lambda c: c.R.sum(),
    "films": lambda c: c.num_movies,
    "users": lambda c: c.num_users,
}

COFI_COST_FUNC = Task(
    name="cofiCostFunc",
    solution=s.cofi_cost_func,
    quantities=quantities.ratings,
    inputs={
        "params": FilmsAndUsers(called="(my|init(ial)?)?param(eter)?s?|xtheta", shapes=shapes),
        "Y": Matrix(called="(my)?y(norm)?|ratings"),
        "R": Mask(called="(my)?r|(is)?rated|mask"),
        "num_users": Number(called=f"{COUNT}u(sers?)?"),
        "num_movies": Number(called=f"{COUNT}(m(ovies?)?|films?|items?)"),
        "num_features": Number(called=f"{COUNT}(f|feat(ure)?s?)|n"),
        "lam": LAMBDA,
    },
    outputs={"J": COST, "grad": FilmsAndUsers(**vars(GRADIENT), shapes=shapes)},
    aliases=["coficostfunction"],
    near=COST_NAMES,
    about="""
    The cost and gradient of collaborative filtering. It is graded in four steps:
    J, then grad, then J with the penalty, then grad with the penalty.
    params is X (num_movies×num_features) and then Theta (num_users×num_features), each unrolled
    column by column. grad has the same layout.
    Y and R are num_movies×num_users. R is 1 where Y holds a rating, and otherwise 0.
    With E = (XΘᵀ − Y) ⊙ R, J = ½ Σ E² + (λ/2)(Σ X² + Σ Θ²). Nothing is divided by m.
    X's gradient is EΘ + λX, and Θ's is EᵀX + λΘ.""",
    steps=[
        Step(20, outputs=["J"], when=lambda c: c.lam == 0),
        Step(30, outputs=["grad"], when=lambda c: c.lam == 0),
        Step(10, outputs=["J"], when=lambda c: c.lam > 0),
        Step(10, outputs=["grad"], when=lambda c: c.lam > 0),
    ],
    cases=CASES,
    corners=[
        Corner(
            "It needs Y to be 0 wherever R is 0. Subtract Y first, and then multiply by R.",
            CASES[0].but(Y=CASES[0].Y + 3 * (1 - CASES[0].R)),
        )
    ],
    hints=[
        "Do one step at a time, and grade after each. Begin by cutting params in two, and "
        "reshaping the pieces into X and Theta.",
        "X times Theta transposed predicts every rating at once. Subtract Y, and multiply element "
        "by element by R, so that an unrated entry has no error.",
        "Each gradient has the shape of its own matrix. Only one product of the errors with the "
        "other matrix gives that shape.",
        "There is no bias, so every entry is penalised. Unroll the gradients like params.",
    ],
    mistakes=[
        Mistake(
            "Your {} counts the unrated entries as ratings of 0. Multiply the errors by R.",
            lambda c: right(c.but(R=np.ones(c.R.shape))),
        ),
        *(
            Mistake(
                "Your {} tells the rated entries by Y. Use R, since a rating less its film's mean "
                "can be 0 or negative.",
                lambda c, test=test: right(c.but(R=test(c.Y, 0))),  # type: ignore[misc]
            )
            for test in (np.greater, np.not_equal)
        ),
        *(Mistake(f"Your {{}} {words}.", penalised(shares)) for words, shares in PENALTIES.items()),
        *(
            Mistake(
                f"Your {{}} is divided by the number of {things}; here nothing is divided by m.",
                errors_scaled(lambda c, size=size: 1 / size(c)),  # type: ignore[misc]
            )
            for things, size in SIZES.items()
        ),
        Mistake(
            "Your {} counts the errors twice; look for a missing ½ or a stray 2.",
            errors_scaled(lambda c: 2),
        ),
        Mistake(
            "Your cost multiplies the two penalties together; add them.", slips.penalties_multiplied
        ),
        Mistake("Your penalty squares each sum; square first, and then sum.", slips.squared_sums),
        Mistake(
            "Your gradient is unrolled in another order than params; both go column by column.",
            lambda c: (None, slips.by_rows(c, right(c)[1])),
        ),
        Mistake(
            "Your gradient has Θ's block first; X's comes first, as in params.",
            lambda c: (None, np.roll(right(c)[1], c.num_users * c.num_features)),
        ),
        Mistake(
            "You reshape params row by row; it is unrolled column by column (order='F' in NumPy).",
            mistakes.read_by_rows(s.cofi_cost_func, "params", slips.by_rows),
        ),
        *mistakes.fixed(s.cofi_cost_func, "lam", 1.5, 10, 1),
        Edge(
            "Your function fails when a film or a user has no ratings, or only one.",
            lambda c: c.R.any(axis=1).all(),
        ),
    ],
)
