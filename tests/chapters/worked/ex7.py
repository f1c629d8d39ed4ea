"""The numbers in chapter 7."""

from math import log2

import numpy as np

import ex7
import mlclass
from common.data import bundled
from ex7.experiments import SHARES
from ex7.helpers import distortion
from mlclass.exercises import lesson
from mlclass.lessons.part_run import PartRun
from tests.chapters.worked import setting


def squared(X, centroids):
    return np.sum((np.array(X)[:, None] - centroids) ** 2, axis=2)


def bits(pixels, K):
    return [pixels * 24, K * 24 + pixels * log2(K), log2(K)]


def shared(name):
    (part,) = [each for each in lesson("ex7").parts if each.name == name]
    (value,) = PartRun(part, bundled).run(lesson("ex7").functions, {}).shared.values()
    return value


def worked():
    X, start = np.array([[1, 1], [2, 3], [6, 5], [7, 4]]), [[1, 2], [3, 3]]
    moved, _ = ex7.run_k_means(X, start, 1)
    last, idx = ex7.run_k_means(X, start, 10)

    cloud = np.array([[6, 8], [-6, -8], [-4, 3], [4, -3]])
    Sigma = cloud.T @ cloud / len(cloud)
    U, S = ex7.pca(cloud)
    u, variances = -U[:, :1], np.diag(S)
    z = ex7.project_data([5, 5], u, 1)
    x_rec = ex7.recover_data(z, u, 1)

    side = len(mlclass.load("bird_small")[0])
    colours = setting("ex7", "compress", "colours")

    three, two = [[1, 2], [3, 0], [5, 4]], [[0, 0], [4, 1]]
    diagonal = np.array([6, 3, 0.8, 0.2])
    questions = [
        [three, two, squared(three, two)[0], ex7.run_k_means(three, two, 1)[0]],
        [0.9, 3.1],
        [100, 24, 8, bits(100 * 100, 8)],
        [diagonal, 95, diagonal.sum(), np.cumsum(diagonal)[1:3] / diagonal.sum()],
        [u, -u, ex7.project_data([3, 4], u, 1), ex7.project_data([3, 4], -u, 1)],
    ]
    return {
        "Finding the closest centroids": [X, start, squared(X, start)],
        "Moving the centroids": [X, moved],
        "Running k-means": [X[1], moved, squared(X, moved)[1], last],
        "What k-means minimises": [squared(X, last).min(axis=1), len(X), distortion(X, last, idx)],
        "Local optima": [len(shared("restarts"))],
        "Compressing a picture": [3, 8, 3 * 8, colours, side, bits(side**2, colours)],
        "The principal components": [
            cloud,
            np.abs(cloud * cloud[:, :1]),
            Sigma,
            u,
            -u[1],
            variances,
            Sigma @ u,
        ],
        "Projecting the data": [5, u, z],
        "Recovering the data": [5, u, z, x_rec, np.sum((x_rec - 5) ** 2)],
        "Images as examples": [32, 32 * 32, 20, mlclass.load("digits")[0].shape[1]],
        "The components of images": [36],
        "Images from fewer numbers": [setting("ex7", "recover-faces", "components")],
        "Choosing the number of components": [SHARES, variances, variances[0] / variances.sum()],
        "PCA for seeing data": [len(shared("pixels")), 16],
        "Questions": questions,
    }
