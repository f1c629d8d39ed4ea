"""Support vector machines: the two kernels, training, predicting, and choosing C and σ."""

from dataclasses import dataclass, field
from math import exp, inf

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import (
    Array,
    Labels,
    as_array,
    as_examples,
    as_matrix,
    as_positive,
    as_vector,
    check_finite,
    check_labels,
    explain_non_finite,
)
from common.fast.blas import one_blas_thread
from ex6.fast.recognition import recognised
from ex6.fast.similarity import Gaussian, KernelFunction, Similarity
from ex6.fast.training import solve
from ex6.solution import TOL, VALUES


@dataclass(frozen=True, eq=False)
class Model:
    X: Array  # the support vectors: the examples whose α is not 0
    y: Array  # their labels, as −1 and 1
    alphas: Array
    b: float
    w: Array  # Σ α·y·x. With the linear kernel, the score is wᵀx + b.
    similarity: Similarity = field(repr=False)


def linear_kernel(x1: ArrayLike, x2: ArrayLike) -> float:
    """The inner product of two examples.

    >>> linear_kernel([1, 2], [3, 4])
    11.0
    """
    x1, x2 = _as_pair(x1, x2)
    product = float(x1 @ x2)
    return product if -inf < product < inf else explain_non_finite(x1=x1, x2=x2)


def gaussian_kernel(x1: ArrayLike, x2: ArrayLike, sigma: float) -> float:
    """The similarity exp(−‖x1 − x2‖² / 2σ²) of two examples: 1 if they are equal, and 0 far apart.

    >>> round(gaussian_kernel([1, 2, 1], [0, 4, -1], sigma=2), 6)
    0.324652
    """
    x1, x2 = _as_pair(x1, x2)
    sigma = as_positive("sigma", sigma)
    difference = x1 - x2
    squared = float(difference @ difference)
    return exp(-squared / sigma / sigma / 2) if squared < inf else explain_non_finite(x1=x1, x2=x2)


def svm_train(
    X: ArrayLike,
    y: ArrayLike,
    C: float,
    kernel_function: KernelFunction,
    tol: float = TOL,
    max_passes: int | None = None,
) -> Model:
    """The SVM with the lowest cost. It has .X, .y and .alphas of its support vectors, .b and .w.

    X is m×n, with no column of ones, and y holds m zeros and ones. `kernel_function` takes two
    examples. A linear or a Gaussian one is recognised by its values; any other is called pair by
    pair, which is slow. Training ends when no score is out by more than `tol`. So it needs no
    `max_passes`, which is there only for calls in the course's form.

    >>> model = svm_train([[1], [2], [4]], [0, 0, 1], 10, lambda a, b: a @ b)
    >>> model.w, model.b
    (array([1.]), -3.0)
    """
    X, y = _as_classes(X, y)
    C, tol = as_positive("C", C), as_positive("tol", tol)
    if not callable(kernel_function):
        raise ValueError(
            f"kernel_function is {kernel_function!r:.40}; expected a function of two examples, "
            "such as lambda x1, x2: gaussian_kernel(x1, x2, 0.1)"
        )
    return _trained(X, y, C, recognised(kernel_function, X), tol)


def svm_scores(model: Model, X: ArrayLike) -> Array:
    """Σ α·y·K(support vector, x) + b for each row of X. The margin lies between −1 and 1."""
    if not isinstance(model, Model):
        raise ValueError(f"model is a {type(model).__name__}; expected what svm_train returns")
    n = len(model.w)
    X = as_matrix("X", X, n)
    X = X.T if X.shape == (n, 1) else X  # as in the course, a column is one example
    if X.shape[1] != n:
        raise ValueError(f"X has {X.shape[1]} columns, but the model was trained on {n}")
    check_finite(X=X)
    with one_blas_thread():
        return model.similarity.scores(model.X, model.alphas * model.y, X) + model.b


def svm_predict(model: Model, X: ArrayLike) -> Labels:
    """For each row of X, 1 if its score is at least 0, and otherwise 0."""
    return (svm_scores(model, X) >= 0).astype(np.intp)


def dataset3_params(
    X: ArrayLike, y: ArrayLike, Xval: ArrayLike, yval: ArrayLike
) -> tuple[float, float]:
    """The C and σ, each from 0.01, 0.03, 0.1, … 30, with the fewest errors on the validation set.

    Of pairs that tie, it is the one with the lowest C, and then the lowest σ.
    """
    X, y = _as_classes(X, y)
    Xval, yval = as_examples(Xval, yval, "val")
    check_labels(yval, 0, 1)
    check_finite(Xval=Xval)
    if Xval.shape[1] != X.shape[1]:
        raise ValueError(f"X has {X.shape[1]} columns but Xval has {Xval.shape[1]}")

    def errors(pair: tuple[float, float]) -> int:
        C, sigma = pair
        model = _trained(X, y, C, Gaussian(1 / (2 * sigma**2)), TOL)
        return int(np.sum(svm_predict(model, Xval) != yval))

    return min(((C, sigma) for C in VALUES for sigma in VALUES), key=errors)


def _trained(X: Array, y: Array, C: float, similarity: Similarity, tol: float) -> Model:
    y = 2 * y - 1
    a, b = solve(similarity, X, y, C, min(tol, 1.0))  # at the start, the gap is 2
    (support,) = a.nonzero()
    vectors = X[support]
    return Model(vectors, y[support], np.abs(a[support]), b, a[support] @ vectors, similarity)


def _as_pair(x1: ArrayLike, x2: ArrayLike) -> tuple[Array, Array]:
    x1, x2 = as_vector("x1", x1), as_vector("x2", x2)
    if len(x1) != len(x2):
        raise ValueError(f"x1 has {len(x1)} entries but x2 has {len(x2)}; expected the same")
    return x1, x2


def _as_classes(X: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    # Training picks out rows. loadmat stores by columns, and its small types are quick to copy.
    X = as_array("X", np.ascontiguousarray(X) if type(X) is np.ndarray else X)
    X, y = as_examples(X, y)
    check_finite(X=X)
    positives = np.count_nonzero(y == 1)
    if positives + np.count_nonzero(y == 0) < len(y):
        check_labels(y, 0, 1)
    if positives in (0, len(y)):
        raise ValueError(f"every label in y is {y[0]:g}; an SVM needs examples of both classes")
    return np.ascontiguousarray(X), y
