"""The steps of exercise 8, in the assignment's order. They are also the workbook's cells."""

from typing import Any

import numpy as np
from scipy.optimize import minimize

import ex8
from common.arrays import Array
from common.lesson import (
    ALL,
    Function,
    Items,
    Lesson,
    Load,
    Note,
    Part,
    Shared,
    Table,
    Value,
    picture,
)
from common.plots import labelled
from ex8 import experiments, figures
from ex8.figures import draw_ratings, draw_servers
from ex8.solution import both_gradients, check_cost_function, normalize_ratings, small_ratings


def servers(load: Load) -> Items:
    X, *_ = load("ex8data1")  # a server in each row; the validation set follows

    alt = "Throughput against latency: one dense cloud of servers, and a few far from it."
    yield picture("servers", alt, draw_servers, X)


def fit(load: Load, estimate_gaussian: Function) -> Items:
    X, *_ = load("ex8data1")

    mu, sigma2 = estimate_gaussian(X)
    yield Value("μ", mu, ["latency", "throughput"], lead=ALL)
    yield Value("σ²", sigma2, ["latency", "throughput"], lead=ALL)


def density(load: Load, estimate_gaussian: Function) -> Items:
    X, *_ = load("ex8data1")

    mu, sigma2 = estimate_gaussian(X)
    p = ex8.multivariate_gaussian(X, mu, sigma2)
    yield Value("Highest density", p.max())

    alt = "The servers, inside rings on which the density is constant."
    yield picture("fit", alt, figures.visualize_fit, X, mu, sigma2)


def threshold(load: Load, estimate_gaussian: Function, select_threshold: Function) -> Items:
    X, Xval, yval = load("ex8data1")

    mu, sigma2 = estimate_gaussian(X)
    pval = ex8.multivariate_gaussian(Xval, mu, sigma2)
    epsilon, F1 = select_threshold(yval, pval)
    yield Value("Best ε", epsilon, lead=ALL)
    yield Value("Best F1", F1, lead=ALL)

    flagged = ex8.multivariate_gaussian(X, mu, sigma2) < epsilon
    yield Value("Flagged in the training set", flagged.sum())
    alt = "The servers and the density's contours, with a ring round each flagged server."
    yield picture("outliers", alt, figures.visualize_fit, X, mu, sigma2, flagged)


def many_features(load: Load, estimate_gaussian: Function, select_threshold: Function) -> Items:
    X, Xval, yval = load("ex8data2")

    mu, sigma2 = estimate_gaussian(X)
    pval = ex8.multivariate_gaussian(Xval, mu, sigma2)
    epsilon, F1 = select_threshold(yval, pval)
    yield Value("Best ε", epsilon, lead=ALL)
    yield Value("Best F1", F1, lead=ALL)

    flagged = ex8.multivariate_gaussian(X, mu, sigma2) < epsilon
    yield Value("Flagged in the training set", flagged.sum(), lead=ALL)


def ratings(load: Load) -> Items:
    Y, R = load("ex8_movies")  # a film in each row, and a user in each column

    yield Value("Size", [*Y.shape, R.sum()], ["films", "users", "ratings"], lead=ALL)
    _, Ymean = normalize_ratings(Y, R)
    yield Value("The first film's mean", Ymean[0])

    alt = "The matrix of ratings as a picture. Most of it is empty."
    yield picture("ratings", alt, draw_ratings, Y, R)


def cost(load: Load, cofi_cost_func: Function) -> Items:
    Y, R = load("ex8_movies")
    X, Theta = load("ex8_movieParams")  # trained beforehand
    # Only 5 films, 4 users and 3 features, so that even loops are quick
    Y, R, X, Theta = Y[:5, :4], R[:5, :4], X[:5, :3], Theta[:4, :3]
    params = np.concatenate([X.ravel(order="F"), Theta.ravel(order="F")])

    lambdas = [0.0, 1.5]
    costs = []
    for lam in lambdas:
        J, _ = cofi_cost_func(params, Y, R, 4, 5, 3, lam)
        costs.append(J)
    yield Value("J", costs, labelled("λ", lambdas), lead=ALL)


def gradient_check(cofi_cost_func: Function) -> Items:
    for lam in 0.0, 1.5:
        _, grad = cofi_cost_func(*small_ratings(), lam)
        yield Value(f"Gradient, λ = {lam:g}", grad)
        difference = check_cost_function(lam, cofi_cost_func)
        yield Value(f"Relative difference, λ = {lam:g}", difference, lead=ALL)

    numeric, analytic = both_gradients(1.5, cofi_cost_func)
    rows = np.column_stack([range(len(numeric)), numeric, analytic])
    yield Table("The two gradients, λ = 1.5", ["Entry", "From slopes", "From the formula"], rows)


def train(
    load: Load,
    cofi_cost_func: Function,
    *,
    lam: float = 10.0,
    num_features: int = 10,
    max_iter: int = 100,
    least_ratings: int = 20,
) -> Items:
    Y, R = load("ex8_movies")
    (titles,) = load("movie_ids")
    # A new user's stars, by the film's number, which counts from 1
    stars = {1: 4, 7: 3, 12: 5, 54: 4, 64: 5, 66: 3, 69: 5, 98: 2, 183: 4, 226: 5, 355: 5}
    my_ratings = np.array([stars.get(i + 1, 0) for i in range(len(Y))])
    yield Shared("my_ratings", my_ratings)
    rows = [[titles[i], my_ratings[i]] for i in np.flatnonzero(my_ratings)]
    yield Table("The new user's ratings", ["Film", "Stars"], rows)

    Y = np.column_stack([my_ratings, Y])  # they become the first user
    R = np.column_stack([my_ratings > 0, R])
    Ynorm, Ymean = normalize_ratings(Y, R)
    num_movies, num_users = Y.shape
    start = np.random.default_rng(0).standard_normal((num_movies + num_users) * num_features)
    yield Shared("start", start)

    # In place of fmincg. maxcor is how many earlier steps it remembers; few is quick.
    options = {"maxiter": max_iter, "maxfun": 50 * max_iter, "maxcor": 5}
    args = (Ynorm, R, num_users, num_movies, num_features, lam)
    result = minimize(cofi_cost_func, start, args, jac=True, method="L-BFGS-B", options=options)
    yield Shared("trained", result.x)
    yield Value("J", result.fun)

    pieces = np.split(result.x, [num_movies * num_features])
    X, Theta = (piece.reshape(-1, num_features, order="F") for piece in pieces)
    predictions = X @ Theta[0] + Ymean
    yield Value("Highest prediction", predictions.max())

    counts = R.sum(axis=1)
    ranking = np.argsort(-predictions)
    useful = [i for i in ranking if counts[i] >= least_ratings and my_ratings[i] == 0]
    columns = ["Film", "Predicted stars", "Ratings"]
    yield Table("The top ten of all", columns, top_ten(ranking, titles, predictions, counts))
    title = f"The top ten that are unseen, and have at least {least_ratings} ratings"
    yield Table(title, columns, top_ten(useful, titles, predictions, counts))
    if not useful:
        yield Note("No unseen film has that many ratings. Lower the setting least_ratings.")


def top_ten(ranking: Any, titles: Any, predictions: Array, counts: Array) -> list[list[Any]]:
    """A table's rows, for the first ten films in a ranking."""
    return [[titles[i], round(predictions[i], 2), counts[i]] for i in ranking[:10]]


LESSON = Lesson(
    "ex8",
    "Anomalies and recommenders",
    parts=[  # in the chapter's order
        Part("servers", "The servers", servers),
        Part("bell", "The Gaussian", experiments.bell, lecture=True),
        Part("fit", "Each feature's mean and variance", fit),
        Part("density", "The density of a whole example", density),
        Part("skewed", "Precision, recall and F1", experiments.skewed, lecture=True),
        Part("threshold", "Choosing the threshold", threshold),
        Part("many-features", "More features", many_features),
        Part("underflow", "Hundreds of features", experiments.underflow, lecture=True),
        Part("transform", "Choosing features", experiments.transform, lecture=True),
        Part("covariance", "Features that move together", experiments.covariance, lecture=True),
        Part("ratings", "The ratings", ratings),
        Part("cost", "The recommender's cost", cost),
        Part("gradient-check", "Its gradient", gradient_check),
        Part("newcomer", "A user with no ratings", experiments.newcomer, lecture=True),
        Part("train", "Recommending", train),
        Part("held-out", "Does it work?", experiments.held_out, lecture=True),
        Part("similar", "Similar films", experiments.similar, lecture=True),
    ],
    functions={
        "estimate_gaussian": ex8.estimate_gaussian,
        "select_threshold": ex8.select_threshold,
        "cofi_cost_func": ex8.cofi_cost_func,
    },
    limits={"max_iter": 10**4, "num_features": 200},
)
