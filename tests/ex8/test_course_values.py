"""The course's own files, as loadmat gives them, lead to the handout's figures."""

import numpy as np
import pytest
from scipy.io import loadmat

import ex8

STARS = {1: 4, 7: 3, 12: 5, 54: 4, 64: 5, 66: 3, 69: 5, 98: 2, 183: 4, 226: 5, 355: 5}


def detect(path):
    file = loadmat(path)
    model = ex8.estimate_gaussian(file["X"])
    pval = ex8.multivariate_gaussian(file["Xval"], *model)
    epsilon, F1 = ex8.select_threshold(file["yval"], pval)
    outliers = 1 + np.flatnonzero(ex8.multivariate_gaussian(file["X"], *model) < epsilon)
    return model, epsilon, F1, outliers.tolist(), (file["yval"], pval)


def test_the_first_servers(course_data):
    (mu, sigma2), epsilon, F1, outliers, _ = detect(course_data / "ex8data1.mat")
    assert [*mu, *sigma2] == pytest.approx([14.112226, 14.997711, 1.832631, 1.709745], abs=1e-6)
    assert epsilon == pytest.approx(8.990853e-05, rel=1e-6, abs=0)
    assert (F1, outliers) == (0.875, [301, 302, 304, 305, 306, 307])


def test_the_servers_with_eleven_features(course_data):
    _, epsilon, F1, outliers, (yval, pval) = detect(course_data / "ex8data2.mat")
    assert epsilon == pytest.approx(1.377229e-18, rel=1e-6, abs=0)
    assert (F1, len(outliers)) == (8 / 13, 117)
    assert ex8.select_log_threshold(yval, np.log(pval))[1] == 0.75


def test_the_cost_of_a_corner_and_of_the_whole(course_data):
    movies, given = (loadmat(course_data / f"ex8_{name}.mat") for name in ("movies", "movieParams"))
    Y, R, X, Theta = movies["Y"], movies["R"], given["X"], given["Theta"]
    params = np.append(X[:5, :3].ravel("F"), Theta[:4, :3].ravel("F"))
    costs = [ex8.cofi_cost_func(params, Y[:5, :4], R[:5, :4], 4, 5, 3, lam)[0] for lam in (0, 1.5)]
    assert costs == pytest.approx([22.224604, 31.344056], abs=1e-6)

    sizes = [given[f"num_{name}"] for name in ("users", "movies", "features")]
    J, _ = ex8.cofi_cost_func(np.append(X.ravel("F"), Theta.ravel("F")), Y, R, *sizes, 0)
    assert J == pytest.approx(np.sum((X @ Theta.T - Y)[R == 1] ** 2) / 2, rel=1e-12)
    assert ex8.normalize_ratings(Y, R)[1][0] == pytest.approx(3.878319, abs=1e-6)


def test_the_titles_are_read_as_latin_1(course_data):
    titles = ex8.load_movie_list(course_data / "movie_ids.txt")
    assert (len(titles), len(titles) - len({*titles})) == (1682, 18)
    assert "é" in titles[542]


def test_the_courses_top_ten_and_the_useful_one(course_data):
    Y = loadmat(course_data / "ex8_movies.mat")["Y"]
    Y = np.column_stack([[STARS.get(i + 1, 0) for i in range(len(Y))], Y])
    model = ex8.train_recommender(Y, Y > 0)
    assert 38_900 < model.J < 38_978  # where the course's optimiser stops
    movies, stars = ex8.recommend(model, least_ratings=0)
    assert sorted(movies) == [814, 1122, 1189, 1201, 1293, 1467, 1500, 1536, 1599, 1653]
    assert stars == pytest.approx(5, abs=0.01)
    movies, _ = ex8.recommend(model)
    assert 50 in movies and not {*movies} & {*STARS}
    assert model.counts[movies - 1].min() >= 20
