"""Principal component analysis, and the way to and from fewer dimensions."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import blas, lapack

from common.arrays import Array, as_count, as_matrix, check_finite, explain_non_finite

MOST_COMPONENTS = 15_000  # U and S then take 3.6 GB


def pca(X: ArrayLike, *, economy: bool = False) -> tuple[Array, Array]:
    """U and S, both n×n, such that XᵀX/m = U S Uᵀ. X is m×n, and must be normalised already.

    U has a direction in each column. S is diagonal, with the variance along each, the largest
    first. A direction's sign means nothing; here its first entry is never positive.

    With fewer examples than features, only m directions have any variance. `economy` leaves out the
    others, so that U is n×m and S is m×m.

    >>> U, S = pca([[3, 4], [-3, -4]])
    >>> U[:, 0], S.round(9)
    (array([-0.6, -0.8]), array([[25.,  0.],
           [ 0.,  0.]]))
    """
    X = as_matrix("X", X)
    m, n = X.shape
    count = min(m, n) if economy else n
    if count > MOST_COMPONENTS:
        advice = f"; pass economy=True for the first {m:,}" if m <= MOST_COMPONENTS else ""
        raise ValueError(f"X has {n:,} components, and the limit is {MOST_COMPONENTS:,}{advice}")

    if 4 * m < 3 * n:
        variances, U = _from_few_examples(X, count)
    else:
        with np.errstate(all="ignore"):
            Sigma = _checked(X.T @ X, X=X) / m
        # For a symmetric matrix this is the SVD, in half the time. It lists the smallest first.
        variances, U = np.linalg.eigh(Sigma)
        variances, U = variances[::-1][:count], U[:, ::-1][:, :count]
    U *= np.where(U[0] > 0, -1.0, 1.0)
    S = np.zeros((count, count))  # which costs nothing where it is never written
    (positive,) = np.nonzero(variances > 0)  # rounding can take a variance of 0 below it
    S[positive, positive] = variances[positive]
    return U, S


def _from_few_examples(X: Array, count: int) -> tuple[Array, Array]:
    """XXᵀ is smaller than XᵀX and has the same variances, and Xᵀ turns its directions into U's.

    It keeps to SciPy's BLAS, as its threads and NumPy's would fight if they took turns.
    """
    m = len(X)
    Xt = np.asfortranarray(X.T)
    variances, V, failed = lapack.dsyevd(_checked(blas.dsyrk(1 / m, Xt, trans=1), X=X))
    if failed:
        raise np.linalg.LinAlgError("the eigenvalues did not converge")
    # A QR factorisation gives them unit length, and adds the directions that have no variance.
    # It returns Q as I − Y T Yᵀ, where Y has ones on its diagonal and zeros above.
    Y, T, _ = lapack.dgeqrt(m, blas.dgemm(1, Xt, V[:, ::-1]), overwrite_a=True)
    Y[:m] = np.tril(Y[:m], -1) + np.eye(m)
    U = blas.dgemm(-1, Y, blas.dtrmm(1, T, Y[:count].T))
    U[range(count), range(count)] += 1
    return np.append(variances[::-1], np.zeros(count - m)), U


def project_data(X: ArrayLike, U: ArrayLike, K: int) -> Array:
    """Z, which is m×K: how far each row of X lies along each of the first K columns of U.

    >>> project_data([[3, 4], [5, 0]], [[0.6, -0.8], [0.8, 0.6]], K=1)
    array([[5.],
           [3.]])
    """
    U_reduce = _first_columns(U, K)
    X = as_matrix("X", X, len(U_reduce))
    if X.shape[1] != len(U_reduce):
        raise ValueError(
            f"X has {X.shape[1]} columns but U has {len(U_reduce)} rows; "
            "expected one for each feature"
        )
    with np.errstate(all="ignore"):
        return _checked(X @ U_reduce, X=X, U=U_reduce)


def recover_data(Z: ArrayLike, U: ArrayLike, K: int) -> Array:
    """X_rec, which is m×n: the points that the m×K projections Z stand for.

    >>> recover_data([[5], [3]], [[0.6, -0.8], [0.8, 0.6]], K=1)
    array([[3. , 4. ],
           [1.8, 2.4]])
    """
    U_reduce = _first_columns(U, K)
    K = U_reduce.shape[1]
    Z = as_matrix("Z", Z, K)
    if Z.shape[1] != K:
        raise ValueError(
            f"Z has {Z.shape[1]} columns but K is {K}; expected one for each component"
        )
    with np.errstate(all="ignore"):
        return _checked(Z @ U_reduce.T, Z=Z, U=U_reduce)


def _first_columns(U: ArrayLike, K: int) -> Array:
    U = as_matrix("U", U)
    K = as_count("K", K)
    if K > U.shape[1]:
        raise ValueError(f"K is {K} but U has only {U.shape[1]} columns")
    check_finite(U=U[:, :K])
    return U[:, :K]


def _checked(result: Array, **sources: Array) -> Array:
    if not np.isfinite(result).all():
        explain_non_finite(**sources)
    return result
