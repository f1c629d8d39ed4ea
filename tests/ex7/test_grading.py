"""Each slip is one edit to a right solution, and must get its own diagnosis, or its line."""

import pytest

from mlclass.exercises import find_tasks
from tests.grader.learners import edited, grade_one, rows, style, verdicts, write
from tests.grader.test_lines import with_slips
from tests.grader.test_mistakes import check

SVD = "U, s, Vt = np.linalg.svd(X.T @ X / m)"
MEAN = "np.sum(members, axis=0) / len(members)"
# (function, right text, what a learner writes instead, words of the diagnosis)
# fmt: off
PYTHON = [
    ("find_closest_centroids", " + 1", "", "one too low"),
    ("find_closest_centroids", "argmin", "argmax", "furthest"),
    ("find_closest_centroids", "gaps ** 2, axis=2)", "gaps, axis=2) ** 2", "square each one first"),
    ("find_closest_centroids", "gaps ** 2", "abs(gaps)", "adds their squares"),
    ("find_closest_centroids", "gaps ** 2", "gaps[..., :2] ** 2", "first two features"),
    ("find_closest_centroids", "distances, axis=1", "distances, axis=0", "closest example"),
    ("find_closest_centroids", "argmin(distances, axis=1) + 1", "min(distances, 1)", "has it"),
    ("compute_centroids", "/ len(members)", "/ len(X)", "divide each sum by m"),
    ("compute_centroids", " / len(members)", "", "divide the sum"),
    ("compute_centroids", MEAN, "np.mean(members)", "pass axis=0"),
    ("compute_centroids", "centroids[k - 1]", "centroids[k % K]", "one row too low"),
    ("k_means_init_centroids", "permutation(len(X))[:K]", "randint(0, len(X), K)", "twice"),
    ("k_means_init_centroids", "X[chosen]", "X[:K]", "in order"),
    ("k_means_init_centroids", "X[chosen]", "np.random.rand(K, X.shape[1])", "not rows of X"),
    ("pca", " / m", "", "not divided by m"),
    ("pca", " / m", " / (m - 1)", "m − 1"),
    ("pca", "X.T @ X / m", "np.cov(X.T)", "subtract the mean"),
    ("pca", "X.T @ X", "X @ X.T", "a row for each example"),
    ("pca", "np.diag(s)", "s", "S is a vector"),
    ("pca", "return U", "return Vt", "transposed"),
    ("pca", SVD, "s, U = np.linalg.eigh(X.T @ X / m)", "smallest variance first"),
    ("project_data", "U[:, :K]", "U[:K].T", "rows of U"),
    ("project_data", "U[:, :K]", "U[:, -K:]", "last K"),
    ("recover_data", "U[:, :K].T", "U[:K]", "rows of U"),
    ("recover_data", "U[:, :K].T", "U.T", "only when K is n"),
]
OCTAVE = [
    ("findClosestCentroids", "size(X, 1)", "length(X)", "longer side"),
    ("findClosestCentroids", "[least, idx(i)]", "idx(i)", "which centroid"),
    ("computeCentroids", ":), 1)", ":))", "just one member"),
    ("pca", "X' * X / m", "cov(X)", "subtract the mean"),
    ("projectData", "1:K", "K", "one column"),
    ("projectData", "X * U(:, 1:K)", "U(:, 1:K)' * X'", "transposed"),
]
# (style, function, right text, what is written instead, words of the message)
LINES = [
    ("python", "findClosestCentroids", "X[i] -", "X[i] +", "less each centroid"),
    ("python", "findClosestCentroids", "gap ** 2", "gap ** 3", "distance"),
    ("python", "computeCentroids", "np.sum(inside)", "np.sum(idx)", "number of examples"),
    ("python", "pca", "square / count", "square / 2", "Sigma"),
    ("python", "pca", "S = values[order]", "S = values[order] ** 2", "S should be"),
    ("python", "findClosestCentroids", "gap ** 2", "gap", "without squaring"),
    ("python", "recoverData", "U[:, :K]", "U[::-1, :K]", "first K columns"),
    ("octave", "findClosestCentroids", "centroids(k, :)", "centroids(k)", "less each centroid"),
    ("octave", "computeCentroids", "inside' * X", "inside' * X .^ 2", "the sum of each"),
    ("octave", "pca", "X' * X", "X' * X + 1", "Sigma"),
    ("octave", "projectData", "U(:, 1:K)", "U(1:K, :)'", "first K columns"),
]
# fmt: on


def ex7_files(name):
    return {file: text for file, text in style(name).items() if "7" in file}


@pytest.mark.parametrize(("name", "old", "new", "phrase"), PYTHON)
def test_python_slip(name, old, new, phrase, tmp_path):
    write(tmp_path, edited(style("plain_python"), name, old, new))
    check(grade_one(tmp_path, "ex7", find_tasks(name)[0][1].name), phrase)


@pytest.mark.parametrize(("name", "old", "new", "phrase"), OCTAVE)
def test_octave_slip(name, old, new, phrase, tmp_path, needs_octave):
    write(tmp_path, edited(ex7_files("plain_octave"), name, old, new))
    check(grade_one(tmp_path, "ex7", name), phrase)


@pytest.mark.parametrize(("language", "name", "old", "new", "words"), LINES)
def test_a_slip_is_traced_to_its_line(
    language, name, old, new, words, tmp_path, request, unhurried
):
    if language == "octave":
        request.getfixturevalue("needs_octave")
    grade, line = with_slips(tmp_path, f"steps_{language}", name, (old, new))
    assert (grade.line, words in grade.message) == (line, True), grade.message


@pytest.mark.parametrize("signs", ["1", "-1", "(-1) ** np.arange(len(order))"])
def test_no_choice_of_signs_is_taken_for_the_fault(signs, tmp_path):
    edits = ("return U, S", "return U ** 3, S"), ("[:, order]", f"[:, order] * {signs}")
    grade, line = with_slips(tmp_path, "steps_python", "pca", *edits)
    assert (grade.line, "U and S are right so far" in grade.message) == (line, True), grade.message


def test_a_lone_member_costs_a_few_points_and_the_line_that_picks_it_is_not_blamed(
    tmp_path, needs_octave
):
    slip = (
        "centroids(k, :) = mean(X(idx == k, :), 1)",
        "own = X(idx == k, :);\ncentroids(k, :) = mean(own)",
    )
    write(tmp_path, edited(ex7_files("plain_octave"), "computeCentroids", *slip))
    grade = grade_one(tmp_path, "ex7", "computeCentroids")
    assert (grade.points, grade.line) == (25, 5)


@pytest.mark.parametrize(
    ("name", "function", "notes"),
    [
        ("notebooks", "findClosestCentroids", ["far from 0"]),
        ("notebooks", "computeCentroids", ["no members"]),
        ("scripts", "findClosestCentroids", ["takes the later", "infinity"]),
        ("notebooks", "pca", []),
    ],
)
def test_what_the_course_would_not_notice_earns_only_a_note(name, function, notes, tmp_path):
    row = rows(write(tmp_path, ex7_files(name)))["ex7", function]
    assert (row["verdict"], row["message"].count("Note:")) == ("right", len(notes))
    assert all(each in row["message"] for each in notes)


def test_the_two_steps_must_count_their_clusters_alike(tmp_path):
    files = edited(ex7_files("notebooks"), "findClosestCentroids", "argmin(1)", "argmin(1) + 1")
    row = rows(write(tmp_path, files))["ex7", "computeCentroids"]
    assert (row["verdict"], "count from 0" in row["message"]) == ("wrong", True)


def test_the_distances_may_be_returned_as_well(tmp_path):
    edit = "return far.argmin(1)", "val, idx = far.min(1), far.argmin(1)\n    return val, idx"
    files = edited(ex7_files("notebooks"), "findClosestCentroids", *edit)
    assert set(verdicts(write(tmp_path, files)).values()) == {"right"}


def test_other_ports_stubs_are_to_do(tmp_path):
    code = """import numpy as np
def findClosestCentroids(X, centroids):
    return np.zeros(X.shape[0], dtype=int)
def pca(X):
    m, n = X.shape
    return np.zeros(n), np.zeros(n)
def projectData(X, U, K):
    return Z
"""
    assert [*verdicts(write(tmp_path, {"ex7.py": code})).values()] == ["todo"] * 3
