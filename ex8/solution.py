"""Exercise 8 in plain NumPy, line for line with the Octave in octave/."""

from collections.abc import Callable

import numpy as np

from common.arrays import Array, Labels
from ex4.solution import compute_numerical_gradient

RatingsCost = Callable[..., tuple[float, Array]]  # takes cofi_cost_func's arguments


def estimate_gaussian(X: Array) -> tuple[Array, Array]:
    m = len(X)
    mu = np.sum(X, axis=0) / m
    sigma2 = np.sum((X - mu) ** 2, axis=0) / m
    return mu, sigma2


def multivariate_gaussian(X: Array, mu: Array, Sigma2: Array) -> Array:
    if Sigma2.ndim == 1:  # variances alone
        Sigma2 = np.diag(Sigma2)
    gaps = X - mu
    distance2 = np.sum(gaps.T * np.linalg.solve(Sigma2, gaps.T), axis=0)
    # The determinant itself may underflow.
    log_det = np.linalg.slogdet(2 * np.pi * Sigma2)[1]
    return np.exp(-(distance2 + log_det) / 2)


def select_threshold(yval: Array, pval: Array) -> tuple[float, float]:
    best_epsilon = 0.0
    best_F1 = 0.0
    for epsilon in np.linspace(pval.min(), pval.max(), 1001):
        flagged = pval < epsilon
        tp = np.sum(flagged & (yval == 1))
        fp = np.sum(flagged & (yval == 0))
        fn = np.sum(~flagged & (yval == 1))
        # With no true positive, the precision may be 0/0.
        F1 = 2 * tp / (2 * tp + fp + fn) if tp > 0 else 0.0
        if F1 > best_F1:
            best_F1 = F1
            best_epsilon = epsilon
    return best_epsilon, best_F1


def cofi_cost_func(
    params: Array,
    Y: Array,
    R: Array,
    num_users: int,
    num_movies: int,
    num_features: int,
    lam: float,
) -> tuple[float, Array]:
    # Octave fills a matrix column by column.
    cut = num_movies * num_features
    X = params[:cut].reshape(num_movies, num_features, order="F")
    Theta = params[cut:].reshape(num_users, num_features, order="F")

    E = (X @ Theta.T - Y) * R  # 0 where there is no rating
    J = np.sum(E**2) / 2 + lam / 2 * (np.sum(X**2) + np.sum(Theta**2))
    X_grad = E @ Theta + lam * X
    Theta_grad = E.T @ X + lam * Theta
    grad = np.concatenate([X_grad.ravel(order="F"), Theta_grad.ravel(order="F")])
    return J, grad


def normalize_ratings(Y: Array, R: Array) -> tuple[Array, Array]:
    Ymean = film_means(np.sum(Y * R, axis=1), np.sum(R, axis=1))
    Ynorm = (Y - Ymean[:, None]) * R
    return Ynorm, Ymean


def film_means(totals: Array, counts: Array | Labels) -> Array:
    Ymean = totals / np.maximum(counts, 1)
    # A film with no ratings gets the mean of all ratings.
    Ymean[counts == 0] = np.sum(totals) / np.maximum(np.sum(counts), 1)
    return Ymean


def check_cost_function(lam: float = 0.0, cost: RatingsCost | None = None) -> float:
    # Compare a gradient with the slopes of its cost. Right is below 1e-9.
    numeric, analytic = both_gradients(lam, cost or cofi_cost_func)
    return float(np.linalg.norm(numeric - analytic) / np.linalg.norm(numeric + analytic))


def both_gradients(lam: float, cost: RatingsCost) -> tuple[Array, Array]:
    params, *problem = small_ratings()
    numeric = compute_numerical_gradient(lambda params: cost(params, *problem, lam)[0], params)
    return numeric, cost(params, *problem, lam)[1]


def small_ratings() -> tuple[Array, Array, Array, int, int, int]:
    # 5 users, 4 films and 3 features, as cofi_cost_func's arguments up to lam.
    # The numbers look random, but are the same in any language.
    noise = np.sin(np.arange(1, 48) ** 2)
    R = np.where(noise[27:] > 0, 1.0, 0.0).reshape(4, 5, order="F")
    Y = R * np.ceil(5 * np.abs(noise[:20])).reshape(4, 5, order="F")
    return noise[:27], Y, R, 5, 4, 3
