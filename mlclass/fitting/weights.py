"""The chosen model's weights by name, with all that is needed to work out a prediction by hand."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np

from common.arrays import Array
from mlclass.fitting.problem import Problem
from mlclass.fitting.search import Fit

POWERS = {1: "", 2: "²", 3: "³", 4: "⁴", 5: "⁵", 6: "⁶", 7: "⁷", 8: "⁸"}


class Weight(NamedTuple):
    name: str
    theta: Any  # a number; or a list, with one for each class or hidden unit
    effect: float  # how far a usual change in the feature moves θᵀx
    columns: list[int]  # that it is made from
    recipe: dict[str, Any]  # how, as the JSON gives it


def weights_of(problem: Problem, fit: Fit) -> list[Weight]:
    """Largest effect first. The bias is not among them."""
    hypothesis = fit.hypothesis
    features = hypothesis.features
    # Each term was divided by its spread. Moving that into θ leaves plain products.
    spread = np.r_[np.ones(len(features.indicators)), features.term_spread]
    thetas = _first_layer(problem, fit)[:, 1:].T
    effects = np.abs(thetas).max(axis=1, initial=0)
    effects *= features(fit.sample[0], hypothesis.degree)[:, 1:].std(axis=0)
    line = hypothesis.corridor.line[1:] if hypothesis.corridor else np.empty(0)
    weights = []
    for k, (name, columns, recipe) in enumerate(_recipes(problem, fit)):
        if k + 1 in features.rare_gaps and not problem.classes:
            continue
        if k < len(line):
            recipe["line_theta"] = float(line[k])
        weights.append(
            Weight(name, _plain(thetas[k] / spread[k]), float(effects[k]), columns, recipe)
        )
    return sorted(weights, key=lambda weight: -weight.effect)


def column_effects(weights: list[Weight]) -> dict[int, float]:
    """The effect of all of a column's features together, largest first."""
    squares: defaultdict[int, float] = defaultdict(float)
    for weight in weights:
        for j in set(weight.columns):
            squares[j] += weight.effect**2
    return {j: squares[j] ** 0.5 for j in sorted(squares, key=lambda j: -squares[j])}


def bias_of(problem: Problem, fit: Fit) -> Any:
    return _plain(_first_layer(problem, fit)[:, 0])


def _first_layer(problem: Problem, fit: Fit) -> Array:
    weights = fit.hypothesis.weights
    return weights[0] if problem.model == "network" else np.atleast_2d(weights)


def _plain(thetas: Array) -> Any:
    return thetas.item() if len(thetas) == 1 else thetas.tolist()


def _finite(ends: Sequence[float]) -> list[float | None]:
    return [end if np.isfinite(end) else None for end in ends]


def _recipes(problem: Problem, fit: Fit) -> list[tuple[str, list[int], dict[str, Any]]]:
    """Each feature's name, columns and recipe, in the order of θ."""
    features = fit.hypothesis.features
    recipes: list[tuple[str, list[int], dict[str, Any]]] = []
    for j, value, _ in features.indicators:
        column = problem.columns[j]
        level = column.levels[int(value)] if column.levels else ""
        name = f"{column.name} = {level}" if level else f"{column.name} is missing"
        recipes.append((name, [j], {"column": column.name, "value": level}))

    limits = fit.hypothesis.limits
    slips = {each.j: each for each in fit.hypothesis.slips}
    for j, *scaling in zip(
        features.numbers, features.mu, features.sigma, features.fill, strict=True
    ):
        name = problem.columns[j].name
        recipe: dict[str, Any] = {"column": name}
        recipe.update(zip(("mu", "sigma", "fill"), map(float, scaling), strict=True))
        if j in slips:
            recipe["fences"] = _finite(slips[j].fences)
            recipe["read_as"] = _finite(slips[j].read_as)
        if limits is not None:
            recipe["limits"] = _finite(limits[:, j].tolist())
        recipes.append((name, [j], recipe))

    for degree in range(2, fit.hypothesis.degree + 1):
        for columns in combinations_with_replacement(features.numbers, degree):
            factors = [problem.columns[j].name for j in columns]
            name = " × ".join(each + POWERS[count] for each, count in Counter(factors).items())
            recipes.append((name, list(columns), {"factors": factors}))
    return recipes
