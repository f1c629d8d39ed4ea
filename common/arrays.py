"""Turn whatever a caller passes into float64 arrays, or say what is wrong with it.

Compiled loops have no bounds checks, so every public function comes through here first. Scanning
X for NaN would cost as much as the work itself, so the quick functions check their result instead,
and call `explain_non_finite` only when it is bad.
"""

from math import inf
from numbers import Real
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from common.errors import InputError

Array = NDArray[np.float64]
Labels = NDArray[np.intp]
FLOAT = np.dtype(np.float64)


def as_array(name: str, value: Any) -> Array:
    """Real numbers of any shape. A float64 array comes back as it is."""
    if type(value) is np.ndarray and value.dtype == FLOAT:
        return value
    try:
        if np.ma.is_masked(value):
            raise TypeError("it has masked entries")
        array = np.asarray(value)
        if array.dtype.kind not in "biufO" or value is None:
            raise TypeError(f"it holds {array.flat[0]!r}" if array.size else "it holds text")
        return array.astype(FLOAT, copy=False)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must be an array of real numbers, but {error}") from None


def as_matrix(name: str, value: ArrayLike, columns: int | None = 1) -> Array:
    """A matrix with an example in each row.

    A 1-D input is one column, unless its length is the number of `columns` that the caller expects.
    With None for `columns`, it is always one row.
    """
    X = as_array(name, value)
    if X.ndim != 2:
        if X.ndim > 2:
            raise ValueError(f"{name} has shape {X.shape}; expected a matrix, one example a row")
        X = X.reshape((1, -1) if columns in (X.size, None) else (-1, 1))
    if not X.size:
        raise ValueError(f"{name} is empty (shape {X.shape}); expected at least one example")
    # The kernels read rows or columns in place; only a matrix with gaps both ways is copied.
    return X if 8 in X.strides else np.ascontiguousarray(X)


def as_vector(name: str, value: ArrayLike) -> Array:
    """A row, a column or a 1-D array, as a 1-D array."""
    v = as_array(name, value)
    if v.ndim > 1 and v.size not in v.shape:
        raise ValueError(f"{name} has shape {v.shape}; expected a vector")
    return v.ravel()


def as_examples(X: ArrayLike, y: ArrayLike, suffix: str = "") -> tuple[Array, Array]:
    """X and y with one target for each example. `suffix` names other sets, as in Xval."""
    y = as_vector("y" + suffix, y)
    X = as_matrix("X" + suffix, X, np.size(X) if len(y) == 1 else 1)
    if len(X) != len(y):
        raise ValueError(
            f"X{suffix} has {len(X)} rows but y{suffix} has {len(y)} entries; "
            "expected one for each row"
        )
    return X, y


def as_theta(theta: ArrayLike, X: Array) -> Array:
    theta = as_vector("theta", theta)
    if len(theta) != X.shape[1]:
        forgot = " (does X lack its column of ones?)" if len(theta) == X.shape[1] + 1 else ""
        raise ValueError(
            f"theta has {len(theta)} entries but X has {X.shape[1]} columns; "
            f"expected one for each column{forgot}"
        )
    return theta


def as_problem(X: Any, y: Any, theta: Any) -> tuple[Array, Array, Array]:
    """The arguments of a cost function. An optimiser calls it often, so tidy ones pass at once."""
    if (
        type(X) is type(y) is type(theta) is np.ndarray
        and X.dtype == y.dtype == theta.dtype == FLOAT
        and X.shape == y.shape + theta.shape
        and y.strides == theta.strides == (8,)
        and 8 in X.strides
        and X.size
    ):
        return X, y, theta
    X, y = as_examples(X, y)
    return X, y, as_theta(theta, X)


def as_non_negative(name: str, value: Any) -> float:
    """A number such as λ or α. Like Octave, this takes a 1×1 array for a number."""
    if type(value) is not float and type(value) is not int:
        array = as_array(name, value)
        if array.size != 1:
            raise ValueError(f"{name} has shape {array.shape}; expected one number")
        value = array.item()
    if not 0 <= value < inf:
        raise ValueError(f"{name} is {value}; expected a finite number that is not negative")
    return float(value)


def as_positive(name: str, value: Any) -> float:
    """Likewise for one such as σ, which cannot be 0."""
    if not (number := as_non_negative(name, value)):
        raise InputError(f"{name} is 0; expected a number above 0")
    return number


def as_count(name: str, value: Any, least: int = 1) -> int:
    if not isinstance(value, Real) or not least <= float(value) < inf or value % 1:
        raise ValueError(f"{name} is {value!r}; expected a whole number, at least {least}")
    return int(float(value))


def check_labels(y: Array, lowest: int, highest: int) -> None:
    for start in range(0, len(y), 1 << 14):  # in pieces, to keep the temporaries small
        piece = y[start : start + (1 << 14)]
        good = (piece >= lowest) & (piece <= highest) & (piece == np.floor(piece))
        if not good.all():
            i = start + int(good.argmin())
            expected = "0 or 1" if lowest == 0 else f"whole numbers from {lowest} to {highest}"
            hint = f" (the course writes 0 as {highest})" if y[i] == 0 else ""
            label = "NaN" if np.isnan(y[i]) else f"{y[i]:g}"
            raise ValueError(f"y[{i}] is {label}; the labels must be {expected}{hint}")


def check_finite(**arrays: Array) -> None:
    for name, array in arrays.items():
        # The extremes show any NaN or infinity, and need no temporary array.
        if array.size and not -inf < array.min() <= array.max() < inf:
            index = np.unravel_index(np.isfinite(array).argmin(), array.shape)
            where = f"[{', '.join(map(str, index))}]" if index else ""
            what = "NaN" if np.isnan(array[index]) else "infinite"
            raise InputError(f"{name}{where} is {what}; expected finite numbers")


def explain_non_finite(**arrays: Array) -> NoReturn:
    """Raise the reason for a result that came out as NaN or infinity."""
    check_finite(**arrays)
    name = max(arrays, key=lambda name: np.abs(arrays[name]).max())
    raise InputError(
        f"the result overflows, as {name} holds numbers as large as "
        f"{np.abs(arrays[name]).max():.3g}; scale them down"
    )


def add_bias(X: ArrayLike) -> Array:
    """X with a leading column of ones: Octave's [ones(m, 1) X]."""
    X = as_matrix("X", X)
    return np.column_stack([np.ones(len(X)), X])
