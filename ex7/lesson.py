"""The steps of exercise 7, in the assignment's order. They are also the workbook's cells."""

from functools import partial

import numpy as np

import ex1
import ex7
from common import images
from common.lesson import (
    ALL,
    Function,
    Items,
    Lesson,
    Load,
    Note,
    Part,
    Shared,
    Slider,
    Value,
    picture,
)
from common.plots import labelled
from ex7 import experiments, figures
from ex7.fast.through import running_through
from ex7.figures import draw_points
from ex7.helpers import as_clusters, distortion, pointing_left


def points(load: Load) -> Items:
    (X,) = load("ex7data2")  # no y: nobody has said which point belongs where

    yield picture("points", "Points in a plane, with no labels.", draw_points, X)


def closest(load: Load, find_closest_centroids: Function) -> Items:
    (X,) = load("ex7data2")
    centroids = np.array([[3.0, 3], [6, 2], [8, 5]])

    idx = as_clusters(find_closest_centroids(X, centroids), 3)
    yield Value("The first three examples' clusters", idx[:3])
    yield Value("Mean squared distance", distortion(X, centroids, idx))
    sizes = [np.sum(idx == k) for k in (1, 2, 3)]
    yield Note(f"The clusters have {sizes[0]}, {sizes[1]} and {sizes[2]} examples.")

    alt = "The three first centroids, and each point marked with its closest."
    yield picture("closest", alt, figures.progress, "The first assignment", X, idx, [centroids])


def means(load: Load, find_closest_centroids: Function, compute_centroids: Function) -> Items:
    (X,) = load("ex7data2")
    before = np.array([[3.0, 3], [6, 2], [8, 5]])

    idx = as_clusters(find_closest_centroids(X, before), 3)
    after = np.array(compute_centroids(X, idx, 3))
    yield Value("The means", after.ravel(), coordinates(3))

    alt = "Each centroid moves to the middle of its points."
    yield picture("means", alt, figures.progress, "The first move", X, idx, [before, after])


def k_means(load: Load, run_k_means: Function, *, steps: int = 10) -> Items:
    (X,) = load("ex7data2")
    centroids = np.array([[3.0, 3], [6, 2], [8, 5]])

    path = [centroids]
    frames = {}
    for step in range(1, steps + 1):
        centroids, idx = run_k_means(X, centroids, 1)  # one step at a time, to draw each
        path = [*path, centroids]
        title = f"After step {step}"
        alt = f"{title}: the clusters, and the path that each centroid has taken."
        frames[str(step)] = picture(f"step-{step}", alt, figures.progress, title, X, idx, path)
    yield Value("The last centroids", centroids.ravel(), coordinates(3))
    sizes = [np.sum(idx == k) for k in (1, 2, 3)]
    yield Value("Examples in the cluster", sizes, labelled("k", (1, 2, 3)))
    yield Value("Mean squared distance", distortion(X, centroids, idx), lead=ALL)
    yield Slider("step", "Step", frames, start=steps - 1)


def start(load: Load, k_means_init_centroids: Function) -> Items:
    (X,) = load("ex7data2")

    centroids = np.array(k_means_init_centroids(X, 3))
    is_example = [np.any(np.all(X == row, axis=1)) for row in np.unique(centroids, axis=0)]
    yield Value("Centroids that are different examples", sum(is_example))

    alt = "Three of the points, picked at random to be the first centroids."
    yield picture("start", alt, figures.progress, "A random start", X, None, [centroids])


def compress(
    load: Load,
    run_k_means: Function,
    find_closest_centroids: Function,
    *,
    colours: int = 16,
    max_iters: int = 10,
) -> Items:
    (A,) = load("bird_small")
    A = A / 255
    X = A.reshape(-1, 3, order="F")  # a pixel in each row: its red, green and blue
    # Random pixels, but the same ones every time, so that the result can be checked
    rows = images.sample_rows(len(X), colours)
    yield Shared("first_colours", rows)

    centroids, _ = run_k_means(X, X[rows], max_iters)
    idx = as_clusters(find_closest_centroids(X, centroids), colours)
    yield Value("Mean squared distance", distortion(X, centroids, idx))
    bits = [24 * len(X), 24 * colours + np.ceil(np.log2(colours)) * len(X)]
    yield Value("Bits", bits, ["original", "compressed"], lead=ALL)

    redrawn = centroids[idx - 1].reshape(A.shape, order="F")
    alt = f"A photograph, beside the same in only {colours} colours."
    yield picture("compressed", alt, figures.before_and_after, A, redrawn, colours, panels=2)


def cloud(load: Load) -> Items:
    (X,) = load("ex7data1")

    yield picture("cloud", "A long, slanting cloud of points.", draw_points, X)


def directions(load: Load, pca: Function) -> Items:
    (X,) = load("ex7data1")
    X_norm, mu, _ = ex1.feature_normalize(X)

    U, S = pca(X_norm)
    U = pointing_left(U)
    yield Value("The first direction", U[:, 0], lead=ALL)
    yield Value("Variance along each", np.diag(S))

    alt = "The cloud, with a long line along it and a short one across it."
    yield picture("components", alt, figures.components, X, mu, U, S)


def project(load: Load, pca: Function, project_data: Function) -> Items:
    (X,) = load("ex7data1")
    X_norm, _, _ = ex1.feature_normalize(X)

    U = pointing_left(pca(X_norm)[0])
    Z = project_data(X_norm, U, 1)
    yield Value("The first example's projection", Z[0], lead=ALL)


def recover(load: Load, pca: Function, project_data: Function, recover_data: Function) -> Items:
    (X,) = load("ex7data1")
    X_norm, _, _ = ex1.feature_normalize(X)

    U, _ = pca(X_norm)
    X_rec = recover_data(project_data(X_norm, U, 1), U, 1)
    yield Value("The first example, recovered", X_rec[0], lead=ALL)

    alt = "Each point, joined to its projection on a slanting line."
    yield picture("projections", alt, figures.projections, X_norm, X_rec)


def faces(load: Load) -> Items:
    (X,) = load("ex7faces")  # the course's faces if you have them, and otherwise our digits

    rows = images.sample_rows(len(X), 100)
    alt = "A grid of small grey images."
    yield picture("images", alt, images.display_data, "Some of the images", X[rows])


def eigenfaces(load: Load, pca: Function) -> Items:
    (X,) = load("ex7faces")
    X_norm = X - np.mean(X, axis=0)  # all pixels are in the same units, so they need no scaling

    U, S = pca(X_norm)
    kept = np.sum(np.diag(S)[:36]) / np.trace(S)
    yield Value("Variance in the first 36 (%)", 100 * kept, lead=ALL)

    alt = "The first directions, each drawn as an image: broad shapes, and then finer ones."
    yield picture("directions", alt, images.display_data, "The first directions", U[:, :36].T)


def fewer_numbers(
    load: Load,
    pca: Function,
    project_data: Function,
    recover_data: Function,
    *,
    components: int = 100,
) -> Items:
    (X,) = load("ex7faces")
    mu = np.mean(X, axis=0)
    K = min(components, X.shape[1])

    U, _ = pca(X - mu)
    Z = project_data(X - mu, U, K)
    X_rec = recover_data(Z, U, K) + mu
    yield Note(f"X is {len(X)}×{X.shape[1]}, and Z is {len(Z)}×{K}.")
    lost = np.sum((X - X_rec) ** 2) / np.sum((X - mu) ** 2)
    yield Value("Variance lost (%)", 100 * lost, lead=ALL)

    rows = images.sample_rows(len(X), 100)
    alt = f"Some images, beside what is recovered from {K} numbers each."
    yield picture("recovered", alt, figures.recovered, X[rows], X_rec[rows], K, panels=2)


def pixels(load: Load, run_k_means: Function, pca: Function, project_data: Function) -> Items:
    (A,) = load("bird_small")
    X = A.reshape(-1, 3, order="F") / 255
    rows = images.sample_rows(len(X), 1000)
    yield Shared("some_pixels", rows)
    X = X[rows]
    X_norm, _, _ = ex1.feature_normalize(X)

    _, idx = run_k_means(X, X[:16], 10)
    U, _ = pca(X_norm)
    Z = project_data(X_norm, U, 2)
    kept = np.var(Z, axis=0) / np.sum(np.var(X_norm, axis=0))
    yield Value("Variance kept (%)", 100 * kept, ["by z₁", "by z₂"], lead=ALL)

    alt = "Pixels in a cube of red, green and blue, each marked with its cluster."
    yield picture("pixels-3d", alt, figures.in_space, X, idx)
    alt = "The same pixels on their first two principal components."
    yield picture("pixels-2d", alt, figures.in_plane, Z, idx)


def coordinates(K: int) -> list[str]:
    """A label for each number in K centroids of two features."""
    return [f"{x} of centroid {k}" for k in range(1, K + 1) for x in ("x₁", "x₂")]


LESSON = Lesson(
    "ex7",
    "K-means and PCA",
    parts=[  # in the chapter's order
        Part("points", "Learning without labels", points),
        Part("closest", "Finding the closest centroids", closest),
        Part("means", "Moving the centroids", means),
        Part("k-means", "Running k-means", k_means),
        Part("distortion", "What k-means minimises", experiments.objective, lecture=True),
        Part("start", "A random start", start),
        Part("restarts", "Local optima", experiments.restarts, lecture=True),
        Part("elbow", "Choosing the number of clusters", experiments.elbow, lecture=True),
        Part("compress", "Compressing a picture", compress),
        Part("cloud", "Fewer dimensions", cloud),
        Part("pca", "The principal components", directions),
        Part("project", "Projecting the data", project),
        Part("recover", "Recovering the data", recover),
        Part("not-regression", "PCA is not regression", experiments.two_lines, lecture=True),
        Part("faces", "Images as examples", faces),
        Part("eigenfaces", "The components of images", eigenfaces),
        Part("recover-faces", "Images from fewer numbers", fewer_numbers),
        Part("variance", "Choosing the number of components", experiments.retained, lecture=True),
        Part("pixels", "PCA for seeing data", pixels),
    ],
    functions={
        "find_closest_centroids": ex7.find_closest_centroids,
        "compute_centroids": ex7.compute_centroids,
        "run_k_means": ex7.run_k_means,
        "k_means_init_centroids": partial(ex7.k_means_init_centroids, rng=1),  # so that runs repeat
        "pca": ex7.pca,
        "project_data": ex7.project_data,
        "recover_data": ex7.recover_data,
    },
    through={"run_k_means": running_through},
    given=["run_k_means"],
    limits={"steps": 50, "colours": 256, "max_iters": 1000},
)
