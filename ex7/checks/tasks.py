"""What a learner writes in exercise 7."""

from common.grading.task import Catalogue, FirstTry
from ex7.checks import k_means_tasks, pca_tasks

RUN = '''

def run_k_means(X, initial_centroids, max_iters):
    """Given: take turns with your find_closest_centroids and your compute_centroids."""
    centroids = np.array(initial_centroids, dtype=float)
    for _ in range(max_iters):
        idx = np.ravel(find_closest_centroids(X, centroids)).astype(int)
        means = np.array(compute_centroids(X, idx, len(centroids)))
        used = np.unique(idx) - 1  # a centroid with no members stays where it is
        centroids[used] = means[used]
    return centroids, idx
'''
FIRST_TRY = FirstTry(
    [
        "load('ex7data2.mat');  % X",
        "centroids = [3 3; 6 2; 8 5];",
        "idx = findClosestCentroids(X, centroids);",
        "J = mean(sum((X - centroids(idx, :)) .^ 2, 2))",
    ],
    gives="first_J",
)
CATALOGUE = Catalogue(
    [*k_means_tasks.TASKS, *pca_tasks.TASKS],
    FIRST_TRY,
    octave_helpers=["ex7/octave/runkMeans.m"],
    python_helpers=RUN,
)
