"""The two live experiments, without a browser."""

import re

import numpy as np
import pytest

import ex8
from ex8 import solution
from ex8.live import tastes
from mlclass.workbooks.live import Live
from mlclass.workbooks.work import Work
from tests.ex8.test_claims import genre


def move(live, **changes):
    starts = {name: control.start for name, control in live.experiment.controls.items()}
    return live.frame(**starts | changes).sentences


def test_one_users_tastes_are_those_of_ridge_regression():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(7, 10)), rng.normal(size=7)
    expected = np.linalg.solve(X.T @ X + 3 * np.eye(10), X.T @ y)
    assert tastes(ex8.cofi_cost_func, X, y, 3) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("liked", ["Gunfight", "Zombies"])
def test_liking_a_kind_of_film_brings_more_of_it(liked):
    live = Live(Work("ex8", {}), "films")
    titles = live.experiment.titles
    stars = {i: 5 for i, title in enumerate(titles) if title.startswith(liked)}
    best = re.match("Try (.*), for which", move(live, stars=stars)[0])[1]
    assert genre(best) == genre(titles[min(stars)]) and titles.index(best) not in stars


def test_the_learners_cost_takes_over_and_sees_only_the_rated_films(data, monkeypatch):
    if data:
        monkeypatch.setenv("MLCLASS_DATA", str(data))
    shapes = []

    def cofi_cost_func(params, Y, R, num_users, num_movies, num_features, lam):
        shapes.append(Y.shape)
        return solution.cofi_cost_func(params, Y, R, num_users, num_movies, num_features, lam)

    namespace = {}
    live = Live(Work("ex8", namespace), "films")
    stars = {0: 5, 6: 1, 11: 4}
    ours = move(live, stars=stars)
    namespace["cofi_cost_func"] = cofi_cost_func
    assert move(live, stars=stars) == [ours[0], "This used your cofi_cost_func."]
    assert shapes[-1] == (3, 1)


def test_no_ratings_and_no_candidates_each_get_a_sentence():
    live = Live(Work("ex8", {}), "films")
    assert "just its mean" in move(live, stars={})[0]
    assert "ask for fewer" in move(live, least_ratings=10**6)[0]


def test_a_title_is_never_read_as_mathematics():
    live = Live(Work("ex8", {}), "films")
    live.experiment.titles = ["$\\oops{$ 映画"] * len(live.experiment.titles)
    assert "$\\oops{$ 映画" in move(live)[0]


def test_the_threshold_trades_false_alarms_against_misses(data, monkeypatch):
    if data:
        monkeypatch.setenv("MLCLASS_DATA", str(data))
    live = Live(Work("ex8", {}), "threshold")
    said = [move(live, epsilon=e)[0] for e in live.experiment.controls["epsilon"].values]
    caught, _, alarms, F1 = np.array([re.findall(r" (\d+(?:\.\d+)?)", s) for s in said], float).T
    assert np.all(np.diff(caught) >= 0) and alarms[0] == 0 < alarms[-1]
    assert F1.max() > 0.85 > max(F1[0], F1[-1])
