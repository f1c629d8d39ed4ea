"""Mistakes that several exercises share, each as a change to the right answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from common.grading.case import Case
from common.grading.task import Edge, Mistake, Symptom

Function = Callable[..., Any]
SYMBOLS = {"lam": "λ", "alpha": "α"}


def fixed(function: Function, name: str, *values: float) -> list[Mistake]:
    symbol = SYMBOLS.get(name, name)
    return [
        Mistake(
            f"Your function ignores its argument {symbol}, and always works as if it were "
            f"{value:g}.",
            _with(function, **{name: value}),
        )
        for value in values
    ]


def _with(function: Function, **changes: Any) -> Callable[[Case], Any]:
    return lambda c: function(*c.but(**changes).arguments)


def logarithm(function: Function) -> list[Mistake]:
    def in_base(base: int) -> Callable[[Case], Any]:
        def gives(c: Case) -> Any:
            plain = function(*(c.but(lam=0) if "lam" in vars(c) else c).arguments)[0]
            return function(*c.arguments)[0] - plain + plain / np.log(base), None

        return gives

    message = "Your cost takes logarithms to base {}; use the natural logarithm, log."
    return [Mistake(message.format(base), in_base(base)) for base in (10, 2)]


def penalty(function: Function, weights: str = "theta") -> list[Mistake]:
    """For a function that returns (J, gradient): the penalty left out, misplaced or mis-scaled."""

    def shaped(shares: Callable[[Case, Any], Any]) -> Callable[[Case], Any]:
        def gives(c: Case) -> Any:
            theta = getattr(c, weights)
            J, grad = function(*c.but(lam=0).arguments)
            is_penalised = function(*c.but(lam=1).arguments)[1] != grad
            pull = c.lam / c.m * shares(c, is_penalised.astype(float)) * theta
            return J + pull @ theta / 2, grad + pull

        return gives

    bias = (
        "the bias θ₀; only θ₁ onwards is"
        if weights == "theta"
        else "the biases; no Θ's first column is"
    )
    # Each gives every weight's share of the penalty. `right` is 0 for a bias, and otherwise 1.
    slips: dict[str, Callable[[Case, Any], Any]] = {
        "has no penalty yet: it is right for λ = 0 only": lambda c, right: 0,
        f"penalises {bias} penalised": lambda c, right: 1,
        "has a penalty twice too large; it is λ/2m in the cost and λ/m in the gradient": (
            lambda c, right: 2 * right
        ),
        "has a penalty half as large as it should be; it is λ/2m in the cost and λ/m in the "
        "gradient": lambda c, right: right / 2,
        "has a penalty that is not divided by m": lambda c, right: c.m * right,
        "has a penalty that is divided by m twice": lambda c, right: right / c.m,
        "has a penalty m² times too large; λ/2*m means λm/2, so write λ/(2*m)": (
            lambda c, right: c.m**2 * right
        ),
        "subtracts the penalty; add it": lambda c, right: -right,
    }
    mistakes = [Mistake(f"Your {{}} {words}.", shaped(shares)) for words, shares in slips.items()]
    return mistakes + fixed(function, "lam", 1, 0.1, 3, 1.5)


def all_pairs(function: Function) -> Mistake:
    """Every prediction set against every target, as when a row meets a column."""

    def gives(c: Case) -> Any:
        pairs = {"X": np.repeat(c.X, c.m, axis=0), "y": np.tile(c.y, c.m)}
        result = function(*c.but(**pairs).arguments)
        return tuple(c.m * r for r in result) if type(result) is tuple else c.m * result

    return Mistake(
        "Your {} combines a row with a column, which broadcasts to an m×m matrix and sets every "
        "prediction against every y. Give the predictions and y the same shape.",
        gives,
    )


def read_by_rows(
    function: Function, weights: str, by_rows: Callable[[Case, Any], Any]
) -> Callable[[Case], Any]:
    """The result of reshaping the weights row by row, and unrolling the gradient likewise."""

    def gives(c: Case) -> Any:
        unrolled = getattr(c, weights)
        places = by_rows(c, np.arange(len(unrolled)))
        J, grad = function(*c.but(**{weights: unrolled[np.argsort(places)]}).arguments)
        return J, grad[places]

    return gives


def only_columns(count: int) -> Edge:
    return Edge(
        f"Your function works only when X has {count} columns. Take the sizes from the arguments.",
        lambda c: c.X.shape[1] == count,
    )


ONE_EXAMPLE = Edge(
    "Your function fails when there is just one example, which the exercise also needs. A sum, "
    "a max or a length may be taking the wrong dimension of a single row.",
    lambda c: c.m > 1,
)
ONLY_TALL = Edge(
    "Your function fails when X has more columns than rows. m is the number of rows; Octave's "
    "length(X) is the longer side.",
    lambda c: c.m >= c.X.shape[1],
)
ONLY_TEN = "Your function works only with 10 labels. Take the number from the arguments."
BROADCASTING = [
    Symptom(
        "Your cost has an entry for each example; it should be one number. Either a sum is "
        "missing, or a row has met a column and broadcast to m×m.",
        lambda c, J: c.m > 1 and J.size == c.m,
        output="J",
    ),
    Symptom(
        "Your {} comes out as a matrix. A row has met a column, and broadcast to m×m; "
        "give the two vectors the same shape.",
        lambda c, value: np.squeeze(value).ndim == 2 and c.m in value.shape,
    ),
]
ONLY_NUMBERS = Edge(
    "Your function is right for one number but not for arrays. Work element by element: "
    "./ and .* in Octave; np.exp, / and * in Python.",
    lambda c: np.size(c.z) == 1,
)
