"""Experiments from the lectures on anomaly detection and on recommender systems."""

import numpy as np

import ex8
from common.arrays import Array
from common.lesson import ALL, Items, Load, Note, Shared, Table, Value, picture
from common.plots import labelled, plot
from ex8 import figures

LAMBDAS = 0.1, 1, 3, 10, 30, 100


def bell(load: Load) -> Items:
    X, *_ = load("ex8data1")
    mu, sigma2 = ex8.estimate_gaussian(X[:, 0])
    near = np.abs(X[:, 0] - mu) <= 2 * np.sqrt(sigma2)
    yield Value("Latencies within 2σ of μ (%)", 100 * near.mean(), lead=ALL)
    alt = "A histogram of the latencies, under the bell that is fitted to them."
    yield picture("bell", alt, figures.one_bell, X[:, 0])


def skewed(load: Load) -> Items:
    _, _, yval = load("ex8data1")
    detectors = {"flag none": np.zeros(len(yval)), "flag all": np.ones(len(yval))}
    accuracies = [100 * np.mean(flagged == yval) for flagged in detectors.values()]
    yield Value("Accuracy (%)", accuracies, [*detectors], lead=slice(1))
    scores = [ex8.f1_score(yval, flagged) for flagged in detectors.values()]
    yield Value("F1", scores, [*detectors], lead=slice(1))


def underflow() -> Items:
    draws = np.random.default_rng(0).standard_normal((500, 400))
    yield Shared("wide", draws)
    X, Xval = 5 * draws[:300], 5 * draws[300:]
    yval = np.where(np.arange(len(Xval)) < 20, 1.0, 0.0)
    Xval[yval == 1, :40] += 8  # an anomaly is a little high in a tenth of its features

    log_pval = ex8.log_multivariate_gaussian(Xval, *ex8.estimate_gaussian(X))
    yield Value("Highest ln p", log_pval.max())
    yield Value("Densities that round to 0 (%)", 100 * np.mean(np.exp(log_pval) == 0), lead=ALL)
    log_epsilon, F1 = ex8.select_log_threshold(yval, log_pval)
    yield Value("Best ln ε", log_epsilon)
    yield Value("Its F1", F1, lead=ALL)
    alt = "A histogram of ln p, in which the anomalies lie to the left of the normal examples."
    yield picture("log-densities", alt, figures.log_densities, log_pval, yval, log_epsilon)


def transform() -> Items:
    x = np.exp(0.7 * np.random.default_rng(0).standard_normal(2000))
    yield Shared("lopsided", x)
    counts = []
    for feature in x, np.log(x):
        mu, sigma2 = ex8.estimate_gaussian(feature)
        counts.append(np.sum(np.abs(feature - mu) > 4 * np.sqrt(sigma2)))
    yield Value("Normal examples beyond 4σ", counts, ["x", "ln x"], lead=ALL)
    alt = "A lopsided histogram that its Gaussian fits badly, beside its logarithm, which fits."
    yield picture("transform", alt, figures.two_bells, x, panels=2)


def covariance() -> Items:
    busy, noise = np.random.default_rng(0).standard_normal((2, 300))
    X = np.column_stack([50 + 10 * busy, 40 + 8 * busy + 2.5 * noise])
    yield Shared("coupled", X)
    odd = np.array([60.0, 32])  # a high load, yet little memory in use

    mu, sigma2 = ex8.estimate_gaussian(X)
    spreads = [sigma2, ex8.estimate_covariance(X)[1]]
    rarer = [
        np.sum(ex8.multivariate_gaussian(X, mu, each) < ex8.multivariate_gaussian(odd, mu, each))
        for each in spreads
    ]
    models = ["each feature alone", "with covariance"]
    yield Value("Normal servers that look odder", rarer, models, lead=ALL)
    alt = "A slanting cloud and one server beside it, inside upright rings but outside tilted ones."
    yield picture("covariance", alt, figures.two_models, X, odd, mu, spreads, panels=2)


def newcomer(load: Load) -> Items:
    Y, R = (np.column_stack([np.zeros(len(each)), each]) for each in load("ex8_movies"))
    model = ex8.train_recommender(Y, R, max_iter=30)
    without_means = model.X[0] @ model.Theta[0]
    both = [without_means, model.predict()[0, 0]]
    yield Value("Their stars for the first film", both, ["θᵀx", "θᵀx + μ"], lead=ALL)


def held_out(load: Load) -> Items:
    Y, R = load("ex8_movies")
    films, users = np.nonzero(R)
    hidden = np.random.default_rng(0).permutation(len(films))[: len(films) // 5 + 1]
    held = films[hidden], users[hidden]
    seen = R.copy()
    seen[held] = 0
    if not seen.any():
        yield Note("There are too few ratings to hide any.")
        return
    yield Shared("held", np.transpose(held) + 1)

    def error(predictions: Array, where: tuple[np.ndarray, ...]) -> float:
        return float(np.sqrt(np.mean((predictions[where] - Y[where]) ** 2)))

    models = [ex8.train_recommender(Y, seen, lam=lam, max_iter=50) for lam in LAMBDAS]
    yield Shared("held_models", np.hstack([np.vstack([each.X, each.Theta]) for each in models]))
    plain = error(np.broadcast_to(models[0].Ymean[:, None], Y.shape), held)
    yield Value("Error of the films' means", plain, lead=ALL)
    train = np.zeros(len(models))
    val = np.zeros(len(models))
    for k, model in enumerate(models):
        predictions = model.predict()
        train[k] = error(predictions, seen.nonzero())
        val[k] = error(predictions, held)
    yield Value("Training error", train, labelled("λ", LAMBDAS))
    best = int(val.argmin())
    yield Value("Held-out error", val, labelled("λ", LAMBDAS), lead=slice(best, best + 1))

    lines = {"Training": (LAMBDAS, train), "Held out": (LAMBDAS, val)}
    lines["The films' means, held out"] = LAMBDAS, np.full(len(LAMBDAS), plain)
    words = "How far off a prediction is", "λ", "Error, in stars"
    alt = "The training and held-out errors against λ, and the error of the films' means."
    yield picture("held-out", alt, plot, words, lines, marker="o", xscale="log")


def similar(load: Load) -> Items:
    (titles,) = load("movie_ids")
    model = ex8.train_recommender(*load("ex8_movies"))
    for row in np.argsort(-model.counts, kind="stable")[:2]:
        movies, distances = ex8.similar_movies(model, row + 1)
        rows = [[titles[i - 1], round(d, 2)] for i, d in zip(movies, distances, strict=True)]
        yield Table("", [f"Nearest to {titles[row]}", "Distance"], rows)
