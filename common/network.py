"""A network's weights: check their shapes, unroll them, and predict with them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from common.arrays import Array, Labels, as_array, as_matrix, explain_non_finite
from common.fast.chunks import map_chunks
from common.fast.compiler import compiled
from common.fast.forward import best_labels, next_layer

FEW = 8  # with fewer examples, rearranging Θ for the tiles would take longer than using it


def unroll(thetas: Sequence[ArrayLike]) -> Array:
    """All the weights in one vector, column by column: Octave's [Theta1(:); Theta2(:)].

    >>> unroll([[[1, 2], [3, 4]], [[5, 6, 7]]])
    array([1., 3., 2., 4., 5., 6., 7.])
    """
    return np.concatenate([as_array("thetas", Theta).ravel(order="F") for Theta in thetas])


def predict_labels(layers: dict[str, ArrayLike], X: ArrayLike) -> Labels:
    """The label, 1..K, of the highest output. `layers` holds each Θ under its name in errors."""
    thetas, X = as_network(layers, X)
    transposed = [Theta.T for Theta in thetas.values()]
    p = np.empty(len(X), np.intp)
    if len(X) < FEW:
        finite = _label(np.ascontiguousarray(X), transposed, p)
    else:
        finite = _label_in_blocks(X, transposed, p)
    if not finite:
        explain_non_finite(X=X, **thetas)
    return p


def _label(X: Array, transposed: list[Array], p: Labels) -> bool:
    """Write the labels into p, and say whether all the scores were finite."""
    a = X
    for l, Theta_T in enumerate(transposed, 1):
        z = np.empty((len(X), Theta_T.shape[1]))
        compiled(next_layer)(a, Theta_T, z, l < len(transposed))
        a = z
    return compiled(best_labels)(a, p)


def _label_in_blocks(X: Array, transposed: list[Array], p: Labels) -> bool:
    """The same, on several threads, and with few enough rows at a time to stay in the cache."""
    transposed = [np.ascontiguousarray(Theta_T) for Theta_T in transposed]
    size = 96 * (1 + 1000 // sum(map(len, transposed)))

    def label_chunk(rows: slice) -> bool:
        blocks = (slice(i, min(i + size, rows.stop)) for i in range(rows.start, rows.stop, size))
        return all(_label(X[block], transposed, p[block]) for block in blocks)

    return all(map_chunks(label_chunk, len(X), sum(Theta_T.size for Theta_T in transposed)))


def name_layers(thetas: Sequence[ArrayLike]) -> dict[str, ArrayLike]:
    """Each Θ under the name that an error message should call it by."""
    if not isinstance(thetas, Sequence | np.ndarray) or not len(thetas):
        raise ValueError(f"thetas is {thetas!r}; expected a list of weight matrices")
    return {f"thetas[{l}]": Theta for l, Theta in enumerate(thetas)}


def as_network(layers: dict[str, ArrayLike], X: ArrayLike) -> tuple[dict[str, Array], Array]:
    """Check that each Θ has a column for the bias and one for each unit of the layer before."""
    thetas = {name: as_matrix(name, Theta, columns=None) for name, Theta in layers.items()}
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
