"""A network's weights: check their shapes, unroll them, and predict with them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, Labels, as_array, as_matrix, explain_non_finite
from common.fast.chunks import map_chunks
from common.fast.compiler import compiled
from common.fast.forward import BLOCK, classify


def unroll(thetas: Sequence[ArrayLike]) -> Array:
    """All the weights in one vector, column by column: Octave's [Theta1(:); Theta2(:)].

    >>> unroll([[[1, 2], [3, 4]], [[5, 6, 7]]])
    array([1., 3., 2., 4., 5., 6., 7.])
    """
    return np.concatenate([as_array("thetas", Theta).ravel(order="F") for Theta in thetas])


def predict_labels(layers: dict[str, ArrayLike], X: ArrayLike) -> Labels:
    """The label, 1..K, of the highest output. `layers` holds each Θ under its name in errors."""
    thetas, X = as_network(layers, X)
    nn_params = unroll(list(thetas.values()))
    sizes = np.array([X.shape[1], *map(len, thetas.values())], np.intp)
    p = np.empty(len(X), np.intp)
    units_in_block = BLOCK * sum(map(len, thetas.values()))

    def label(rows: slice) -> bool:
        a = np.empty(units_in_block)  # each thread needs a buffer of its own
        return compiled(classify)(X[rows], nn_params, sizes, a, p[rows])

    if not all(map_chunks(label, len(X), len(nn_params))):
        explain_non_finite(X=X, **thetas)
    return p


def name_layers(thetas: Sequence[ArrayLike]) -> dict[str, ArrayLike]:
    """Each Θ under the name that an error message should call it by."""
    if not isinstance(thetas, Sequence | np.ndarray) or not len(thetas):
        raise ValueError(f"thetas is {thetas!r}; expected a list of weight matrices")
    return {f"thetas[{l}]": Theta for l, Theta in enumerate(thetas)}


def as_network(layers: dict[str, ArrayLike], X: ArrayLike) -> tuple[dict[str, Array], Array]:
    """Check that each Θ has a column for the bias and one for each unit of the layer before."""
    thetas = {name: as_matrix(name, Theta, np.size(Theta)) for name, Theta in layers.items()}
    X = as_matrix("X", X, next(iter(thetas.values())).shape[1] - 1)
    inputs = X.shape[1]
    source = f"X has {inputs} columns"
    for name, Theta in thetas.items():
        if Theta.shape[1] != inputs + 1:
            raise ValueError(
                f"{name} has {Theta.shape[1]} columns but {source}; "
                f"expected {inputs + 1}, with the bias first (X takes no column of ones here)"
            )
        inputs = len(Theta)
        source = f"{name} has {inputs} rows"
    return thetas, X
