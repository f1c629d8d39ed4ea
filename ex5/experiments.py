"""Experiments from the lectures on regularisation and on what to try next."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

import ex1
import ex2
import ex5
from common.arrays import Array, add_bias
from common.lesson import ALL, Items, Load, Shared, Slider, Value, picture
from common.plots import labelled
from common.powers import polynomial_terms
from ex5 import figures
from ex5.data.reservoir import Reservoir

SET_NAMES = {2: ["training", "test"], 3: ["training", "validation", "test"]}  # by their number


def singular_until_penalised(load: Load) -> Items:
    data = Reservoir(load, 8)
    X, y = data.X[:5], data.y[:5]
    L = np.diag([0] + [1] * 8)
    ranks = [np.linalg.matrix_rank(X.T @ X + lam * L) for lam in (0, 1)]
    yield Value("Rank of the 9×9 XᵀX + λL", ranks, labelled("λ", (0, 1)), lead=ALL)
    yield Value("θ at λ = 1", ex1.normal_eqn(X, y, 1))


def splits(load: Load) -> Items:
    x, y = load("ex1data1")
    X = add_bias(x)
    for name, key, shares in (
        ("70/30", "two_way", (0.7, 0.3)),
        ("60/20/20", "three_way", (0.6, 0.2, 0.2)),
    ):
        sets = ex5.split_rows(len(y), shares)
        yield Shared(key, np.concatenate(sets))
        theta = ex5.train_linear_reg(X[sets[0]], y[sets[0]], 0)
        errors = [ex1.compute_cost(X[rows], y[rows], theta) for rows in sets]
        names = SET_NAMES[len(sets)]
        labels = [f"{len(rows)} {use} rows" for rows, use in zip(sets, names, strict=True)]
        yield Value(f"Error, {name}", errors, labels, lead=ALL if len(sets) == 3 else None)


def misclassification(load: Load) -> Items:
    tests, y = load("ex2data2")
    X = ex2.map_feature(*tests.T)
    sets = ex5.split_rows(len(y), (0.7, 0.3), classes=y)
    yield Shared("chips_order", np.concatenate(sets))
    theta = ex2.train_logistic(X[sets[0]], y[sets[0]], 1)
    errors = [ex5.misclassification_error(ex2.predict(theta, X[rows]), y[rows]) for rows in sets]
    yield Value("Share misclassified", errors, SET_NAMES[2], lead=ALL)


def degree(load: Load) -> Items:
    def train(p: int) -> tuple[Reservoir, Array]:
        data = Reservoir(load, p)
        return data, ex5.train_linear_reg(data.X, data.y, 0)

    def errors(model: tuple[Reservoir, Array]) -> tuple[float, float]:
        data, theta = model
        training = ex1.compute_cost(data.X, data.y, theta)
        return training, ex1.compute_cost(data.Xval, data.yval, theta)

    degrees = range(1, 9)
    choice = ex5.select_model(degrees, train, errors)
    yield Value("Training error", choice.train_errors, labelled("d", degrees))
    yield Value("Validation error", choice.val_errors, labelled("d", degrees))
    yield Value("Chosen degree", choice.best, lead=ALL)
    data, theta = choice.model
    yield Value("Its test error", ex1.compute_cost(data.Xtest, data.ytest, theta))

    curves = figures.Curves(
        "Error against degree", "Degree", choice.train_errors, choice.val_errors
    )
    frames = {}
    for p in degrees:
        data, theta = train(p)
        points = {"Training": (data.x, data.y), "Validation": (data.xval, data.yval)}
        alt = f"The fit of degree {p}, beside both errors for every degree."
        arguments = (
            f"Degree {p}",
            data.curve(theta),
            points,
            replace(curves, now=p),
            3 * choice.val_errors.max(),
        )
        frames[str(p)] = picture(f"degree-{p}", alt, figures.fit_and_errors, *arguments, panels=2)
    yield Slider("degree", "Degree", frames, start=choice.best - 1)


def cross_validation(load: Load) -> Items:
    k = 4
    degrees = range(1, 6)
    means = []
    for p in degrees:
        data = Reservoir(load, p)
        fold = np.arange(len(data.y)) % k  # dealt out like cards
        errors = []
        for held in range(k):
            theta = ex5.train_linear_reg(data.X[fold != held], data.y[fold != held], 0)
            errors.append(ex1.compute_cost(data.X[fold == held], data.y[fold == held], theta))
        means.append(np.mean(errors))
    yield Value("Mean error", means, labelled("d", degrees))
    yield Value("Chosen degree", degrees[np.argmin(means)], lead=ALL)
    alt = "Four rounds, each holding out another quarter, beside the mean error of each degree."
    yield picture("folds", alt, figures.folds, fold[:12], degrees, means, panels=2)


class Plan(NamedTuple):
    m: int
    n: int
    degree: int
    penalty: float  # λ/m, held fixed so that more examples do not also weaken the penalty


def remedies() -> Items:
    draws = np.random.default_rng(0).standard_normal((3000, 9))
    yield Shared("remedies", draws)
    X, noise = draws[:, :8], draws[:, 8]
    y = 2 * X[:, 0] + 2 * X[:, 1] + 1.5 * X[:, 2] + X[:, 0] ** 2 + noise  # five features are idle

    def validation_error(plan: Plan) -> float:
        terms = add_bias(polynomial_terms(X[:, : plan.n], plan.degree))
        theta = ex5.train_linear_reg(terms[: plan.m], y[: plan.m], plan.penalty * plan.m)
        return ex1.compute_cost(terms[1000:], y[1000:], theta)

    for fault, plan in ("bias", Plan(200, 2, 1, 1)), ("variance", Plan(36, 6, 2, 0.002)):
        tried = {
            "as it is": plan,
            "more examples": plan._replace(m=5 * plan.m),
            "fewer features": plan._replace(n=plan.n // 2),
            "more features": plan._replace(n=plan.n + 2),
            "polynomial features": plan._replace(degree=plan.degree + 1),
            "smaller λ": plan._replace(penalty=plan.penalty / 30),
            "larger λ": plan._replace(penalty=plan.penalty * 30),
        }
        errors = [validation_error(each) for each in tried.values()]
        yield Value(f"High {fault}", errors, [*tried])
        helpful = [name for name, e in zip(tried, errors, strict=True) if e < 0.9 * errors[0]]
        alt = (
            f"Validation error after each remedy for high {fault}. These help: "
            f"{', '.join(helpful)}."
        )
        yield picture(f"high-{fault}", alt, figures.remedies, f"High {fault}", [*tried], errors)
