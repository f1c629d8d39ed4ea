"""An argument that cannot be used gets a message that names the cause."""

import numpy as np
import pytest

import ex7

X, U = np.arange(6.0).reshape(3, 2), np.eye(2)
HOLE, FAR = np.array([[1, 1], [1, np.nan], [1, 1]]), np.array([[1, 1], [1, 1], [np.inf, 1]])


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (ex7.find_closest_centroids, (X, np.eye(3)), "centroids has 3 columns but X has 2"),
        (ex7.find_closest_centroids, (HOLE, U), r"X\[1, 1\] is NaN"),
        (ex7.find_closest_centroids, (FAR, U[:1]), r"X\[2, 0\] is infinite"),
        (ex7.find_closest_centroids, (X, HOLE), r"centroids\[1, 1\] is NaN"),
        (ex7.find_closest_centroids, (X * 1e200, U), "overflows"),
        (ex7.find_closest_centroids, (X, U[:0]), "centroids is empty"),
        (ex7.find_closest_centroids, (X, [[1, 2], [3]]), "centroids must be an array"),
        (ex7.find_closest_centroids, (np.ones((4, 4, 3)), np.eye(3)), "expected a matrix"),
        (ex7.compute_centroids, (X, [0, 1, 1], 2), "counts clusters from 1"),
        (ex7.compute_centroids, (X, [1, 3, 1], 2), r"idx\[1\] is 3"),
        (ex7.compute_centroids, (X, [1, 1.5, np.nan], 2), r"idx\[1\] is 1.5"),
        (ex7.compute_centroids, (X, [1, 2], 2), "X has 3 rows but idx has 2"),
        (ex7.compute_centroids, (HOLE, [1, 2, 1], 2), "NaN"),
        (ex7.compute_centroids, (X, [1, 2, 1], 10**12), "the limit is"),
        (ex7.k_means_init_centroids, (X, 4), "K is 4 but X has 3 rows"),
        (ex7.k_means_init_centroids, (X, 0), "K is 0"),
        (ex7.run_k_means, (X, U, 0), "max_iters is 0"),
        (ex7.run_k_means, (HOLE, U, 5), r"X\[1, 1\] is NaN"),
        (ex7.run_k_means, (X, FAR, 5), r"initial_centroids\[2, 0\] is infinite"),
        (ex7.run_k_means, (X, U, 5, "no"), "expected True or False"),
        (ex7.run_k_means, ([1, 2, 3], [1, 2], 5, True), "needs two features"),
        (ex7.pca, (HOLE,), "NaN"),
        (ex7.pca, (np.tile(FAR, 9),), "infinite"),
        (ex7.pca, (X * 1e200,), "overflows"),
        (ex7.pca, (np.ones((2, 10**6)),), "economy=True"),
        (ex7.project_data, (X, U, 3), "K is 3 but U has only 2"),
        (ex7.project_data, (X, np.eye(3), 1), "X has 2 columns but U has 3 rows"),
        (ex7.project_data, (HOLE, U, 1), "NaN"),
        (ex7.recover_data, (X, U, 1), "Z has 2 columns but K is 1"),
        (ex7.compress_picture, (np.ones(5), 2), "height×width"),
        (ex7.compress_picture, (HOLE, 2), r"A\[1, 1\] is NaN"),
        (ex7.compress_picture, (X, 10**6), "the limit is"),
    ],
)
def test_bad_input_names_its_cause(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
