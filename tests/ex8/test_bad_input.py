"""Bad input gets an error that names its cause."""

import re
import shutil

import numpy as np
import pytest
from scipy import sparse

import ex8
from tests.support import mlclass

Y = np.array([[5.0, 0, 1], [4, 2, 0]])
R = 1.0 * (Y > 0)
P = np.ones(10)


def model():
    return ex8.train_recommender(Y, R)


CALLS = {
    "X[1, 0] is NaN": lambda: ex8.estimate_gaussian([[1], [np.nan]]),
    "X is empty": lambda: ex8.estimate_gaussian([]),
    "overflows": lambda: ex8.estimate_gaussian([1e200, -1e200]),
    "X has 3 columns but mu has 2": lambda: ex8.multivariate_gaussian(Y, [0, 0], [1, 1]),
    "expected 3 variances, or 3×3": lambda: ex8.multivariate_gaussian(Y, [0] * 3, np.eye(2)),
    "none can be negative": lambda: ex8.multivariate_gaussian([1], [0], [-1]),
    "not symmetric": lambda: ex8.multivariate_gaussian([1, 1], [0, 0], [[1, 0.5], [0, 1]]),
    "negative eigenvalue": lambda: ex8.multivariate_gaussian([1, 1], [0, 0], [[1, 2], [2, 1]]),
    "mu[0] is NaN": lambda: ex8.multivariate_gaussian([1], [np.nan], [1]),
    "yval[0] is 0.1": lambda: ex8.select_threshold([0.1, 0.2], [1, 0]),
    "yval has 2 entries but pval has 1": lambda: ex8.select_threshold([1, 0], [0.1]),
    "yval is empty": lambda: ex8.select_threshold([], []),
    "use select_log_threshold": lambda: ex8.select_threshold([1, 0], [-9, -2]),
    "log_pval[1] is NaN": lambda: ex8.select_log_threshold([1, 0], [-9, np.nan]),
    "num_users comes first": lambda: ex8.cofi_cost_func(P, Y, R, 2, 3, 2, 0),
    "params has 9 entries; expected 10": lambda: ex8.cofi_cost_func(P[1:], Y, R, 3, 2, 2, 0),
    "but R has shape (3, 2)": lambda: ex8.cofi_cost_func(P, Y, R.T, 3, 2, 2, 0),
    "R[0, 0] is 5": lambda: ex8.cofi_cost_func(P, R, Y, 3, 2, 2, 0),
    "R[0, 0] is 2": lambda: ex8.cofi_cost_func(P, Y, np.uint8(2 * R), 3, 2, 2, 0),
    "R[0, 0] is nan": lambda: ex8.train_recommender(Y, R * np.nan),
    "Y[0, 0] is infinite": lambda: ex8.cofi_cost_func(P, Y + np.inf, R, 3, 2, 2, 0),
    "Y[0, 0] is NaN": lambda: ex8.train_recommender(Y * np.nan, R),
    "params[0] is NaN": lambda: ex8.cofi_cost_func(P * np.nan, Y, 0 * R, 3, 2, 2, 0),
    "lam is -1": lambda: ex8.cofi_cost_func(P, Y, R, 3, 2, 2, -1),
    "num_features is 2.5": lambda: ex8.cofi_cost_func(P, Y, R, 3, 2, 2.5, 0),
    "Y.toarray()": lambda: ex8.normalize_ratings(sparse.csr_array(Y), R),
    "a row for each film": lambda: ex8.normalize_ratings([5, 4], [1, 1]),
    "at least one rating": lambda: ex8.train_recommender(Y, 0 * R),
    "the limit is 1000": lambda: ex8.train_recommender(Y, R, 10**9),
    "user is 0": lambda: ex8.recommend(model(), 0),
    "from 1 to 3": lambda: ex8.recommend(model(), 4),
    "from 1 to 2": lambda: ex8.similar_movies(model(), 3),
    "what train_recommender returns": lambda: ex8.recommend(Y),
    "there is no file": lambda: ex8.load_movie_list("no-such-file.txt"),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("words", CALLS)
def test_the_error_names_the_cause(words):
    with pytest.raises(ValueError, match=re.escape(words)):
        CALLS[words]()


def test_ratings_without_their_titles_are_refused(course_data, tmp_path):
    shutil.copy(course_data / "ex8_movies.mat", tmp_path)
    result = mlclass("run", "ex8", "--part", "train", "--no-figures", "--data", tmp_path)
    assert result.exit_code == 2
    assert "supply both files" in " ".join(result.stderr.split())
