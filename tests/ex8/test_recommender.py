"""The compiled cost against solution.py, and training and recommending."""

import numpy as np
import pytest

import ex8
import mlclass
from common.fast import threads
from ex8 import solution
from ex8.fast.cost import unroll


def problem(films, users, n, density=0.4):
    rng = np.random.default_rng(films + users)
    R = 1.0 * (rng.random((films, users)) < density)
    Y = R * rng.integers(1, 6, R.shape)
    return rng.normal(size=(films + users) * n), Y, R, users, films, n, 1.5


def assert_same(got, expected):
    for ours, theirs in zip(got, expected, strict=True):
        assert np.abs(ours - theirs).max() <= 1e-12 * np.abs(theirs).max()


@pytest.mark.parametrize("density", [0, 0.02, 0.5, 1])
@pytest.mark.parametrize(
    "shape", [(1, 1, 1), (1, 9, 2), (9, 1, 3), (7, 13, 10), (33, 8, 37), (701, 603, 10)]
)
def test_the_kernel_matches_the_solution(shape, density):
    arguments = problem(*shape, density)
    assert_same(ex8.cofi_cost_func(*arguments), solution.cofi_cost_func(*arguments))


FORMS = {
    "bytes": lambda A: A.astype(np.uint8),
    "as loadmat": lambda A: np.asfortranarray(A, np.uint8),
    "by columns": np.asfortranarray,
    "integers": lambda A: A.astype(int),
    "single": lambda A: A.astype(np.float32),
    "big-endian": lambda A: A.astype(">f8"),
    "with gaps": lambda A: np.repeat(A, 2, axis=1)[:, ::2],
    "backwards": lambda A: A[::-1].copy()[::-1],
    "minus zero": lambda A: np.where(A == 0, -0.0, A),
    "read-only": lambda A: np.broadcast_to(A, A.shape),
    "lists": lambda A: A.tolist(),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_any_type_and_layout_gives_the_results_of_floats(form):
    params, Y, R, users, films, n, lam = arguments = problem(250, 30, 3, 0.9)
    sizes = [np.array([[each]], np.uint8) for each in (users, films, n)]
    expected = solution.cofi_cost_func(*arguments)
    for pair in (form(Y), form(R)), (Y, form(R)), (form(Y), R == 1):
        assert_same(ex8.cofi_cost_func(params[:, None], *pair, *sizes, lam), expected)
        assert_same(ex8.normalize_ratings(*pair), solution.normalize_ratings(Y, R))
        trained = [ex8.train_recommender(*each, sizes[2], max_iter=5) for each in (pair, (Y, R))]
        assert np.array_equal(trained[0].predict(), trained[1].predict())


def test_what_y_holds_where_there_is_no_rating_is_ignored():
    params, Y, R, *rest = problem(6, 7, 2)
    holed = np.where(R == 1, Y, np.nan)
    assert_same(
        ex8.cofi_cost_func(params, holed, R, *rest), ex8.cofi_cost_func(params, Y, R, *rest)
    )
    assert_same(ex8.normalize_ratings(holed, R), ex8.normalize_ratings(Y, R))
    assert ex8.train_recommender(holed, R).J == ex8.train_recommender(Y, R).J


def test_a_change_in_place_is_seen_by_the_next_call():
    _, Y, R, *_ = arguments = problem(6, 7, 2)
    ex8.cofi_cost_func(*arguments)
    R[:] = 1 - R
    Y += 1
    assert_same(ex8.cofi_cost_func(*arguments), solution.cofi_cost_func(*arguments))


def test_training_in_chunks_minimises_the_public_cost_on_any_number_of_threads(monkeypatch):
    _, Y, R, users, films, *_ = problem(900, 400, 1, 0.8)
    model = ex8.train_recommender(Y, R, 30, 3, 8)
    Ynorm, Ymean = ex8.normalize_ratings(Y, R)
    J, _ = solution.cofi_cost_func(unroll(model.X, model.Theta), Ynorm, R, users, films, 30, 3)
    assert_same([model.J, model.Ymean], [J, Ymean])
    monkeypatch.setattr(threads, "THREADS", 1)
    assert np.array_equal(ex8.train_recommender(Y, R, 30, 3, 8).X, model.X)


def test_training_reaches_a_point_where_the_gradient_vanishes():
    _, Y, R, users, films, *_ = problem(30, 20, 1)
    model = ex8.train_recommender(Y, R, 3, 1, 2000)
    Ynorm, _ = ex8.normalize_ratings(Y, R)
    _, grad = solution.cofi_cost_func(unroll(model.X, model.Theta), Ynorm, R, users, films, 3, 1)
    assert np.abs(grad).max() < 1e-4 < np.abs(model.X).max()


@pytest.mark.parametrize("lam", [0, 10])
def test_a_film_or_a_user_with_no_ratings_gets_the_means(lam):
    Y = np.array([[5, 3, 0], [0, 0, 0], [1, 0, 0]])
    model = ex8.train_recommender(Y, Y > 0, 2, lam)
    assert ex8.normalize_ratings(Y, Y > 0)[1].tolist() == [4, 3, 1]
    assert model.predict()[:, 2].tolist() == [4, 3, 1]
    assert model.predict()[1].tolist() == [3, 3, 3]
    assert ex8.recommend(model, 3)[0].tolist() == [1, 3]


def test_recommendations_are_unseen_well_known_and_in_order():
    Y, R = mlclass.load("ex8_movies")
    model = ex8.train_recommender(Y, R)
    for user in 1, R.shape[1]:
        movies, stars = ex8.recommend(model, user, 15)
        allowed = (R[:, user - 1] == 0) & (R.sum(axis=1) >= 20)
        assert allowed[movies - 1].all()
        assert stars == pytest.approx(np.sort(model.predict()[allowed, user - 1])[:-16:-1])


def test_the_gradient_check_passes_ours_and_fails_a_slip():
    def slipped(params, *rest):
        J, grad = ex8.cofi_cost_func(params, *rest)
        return J, grad - rest[-1] * params

    assert ex8.check_cost_function(0, cost=slipped) < 1e-9
    assert ex8.check_cost_function(1.5) < 1e-9 < 0.01 < ex8.check_cost_function(1.5, cost=slipped)
