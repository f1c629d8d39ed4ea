"""Check a table of ratings, take the films' means out of it, and read the films' titles."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from common import data
from common.arrays import Array, as_array, check_finite
from common.errors import InputError
from ex8 import solution


def normalize_ratings(Y: ArrayLike, R: ArrayLike) -> tuple[Array, Array]:
    """(Ynorm, Ymean): each rating less its film's mean, and those means.

    Y has a film in each row, and R is 1 where Y holds a rating. Elsewhere Y is ignored, and Ynorm
    is 0. A film with no ratings gets the mean of all ratings.

    >>> Ynorm, Ymean = normalize_ratings([[5, 3], [0, 1], [0, 0]], [[1, 1], [0, 1], [0, 0]])
    >>> Ynorm[0], Ymean
    (array([ 1., -1.]), array([4., 1., 3.]))
    """
    Y, R = as_tables(Y, R)
    Ynorm, Ymean = solution.normalize_ratings(checked_ratings(Y, R), R != 0)
    return Ynorm + 0.0, Ymean  # which turns −0 into 0


def load_movie_list(path: PathLike[str] | str | None = None) -> list[str]:
    """The films' titles, in the order of Y's rows: the lessons' own, or those in a file.

    Each line of the file has a number, a space and a title, as in the course's movie_ids.txt.

    >>> type(load_movie_list()[0])
    <class 'str'>
    """
    if path is not None and not Path(path).is_file():
        raise InputError(f"there is no file {path}")
    dataset = data.load("movie_ids") if path is None else data.read("movie_ids", Path(path))
    return list(dataset.arrays["titles"])


def as_tables(Y: Any, R: Any) -> tuple[np.ndarray, np.ndarray]:
    """Two matrices of one shape. They keep their types, as a copy would take longer than J does."""
    Y, R = _as_table("Y", Y), _as_table("R", R)
    if Y.shape != R.shape:
        raise ValueError(f"Y has shape {Y.shape} but R has shape {R.shape}; expected the same")
    return Y, R


def checked_ratings(Y: np.ndarray, R: np.ndarray) -> Array:
    """Y as floats, with 0 wherever there is no rating. This looks at every entry."""
    is_rated = R == 1
    is_odd = ~is_rated & (R != 0)
    if is_odd.any():
        i, j = np.argwhere(is_odd)[0]
        raise ValueError(f"R[{i}, {j}] is {R[i, j]:g}; expected 1 for a rating and 0 for none")
    ratings = np.where(is_rated, Y, 0).astype(float, copy=False)
    check_finite(Y=ratings)
    return ratings


def _as_table(name: str, value: Any) -> np.ndarray:
    if hasattr(value, "toarray"):
        raise ValueError(f"{name} is a sparse matrix; expected an array, such as {name}.toarray()")
    is_ready = type(value) is np.ndarray and value.dtype.kind in "biuf"
    table = value if is_ready else as_array(name, value)
    if table.ndim != 2 or not table.size:
        raise ValueError(
            f"{name} has shape {table.shape}; expected a matrix, with a row for each film"
        )
    return table
