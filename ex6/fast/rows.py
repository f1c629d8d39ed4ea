"""The rows of the kernel matrix, as training asks for them. All m×m entries are never held."""

import numpy as np

from common.arrays import Array, Labels
from common.fast.chunks import map_chunks
from common.fast.compiler import compiled
from common.fast.threads import in_parallel
from ex6.fast.kernel import add_rows, gather
from ex6.fast.similarity import Gaussian, Similarity

MEMORY = 2**25  # similarities that are remembered: 256 MB
SHARES = 4  # of the examples, for as many threads


class Recomputed:
    def __init__(self, similarity: Similarity, X: Array) -> None:
        self.similarity = similarity
        self.X = X
        self.most = len(X)  # the largest working set that it can serve

    def among(self, chosen: Labels) -> Array:
        """The similarities of these examples to each other."""
        examples = self.X[chosen]
        return self.similarity.against(examples)(examples)

    def scores(self, chosen: Labels, weights: Array) -> Array:
        """What these weights, on examples of the last working set, add to every score."""
        return self.similarity.scores(self.X[chosen], weights, self.X)


class Remembered:
    """The same, for similarities that cost much. The row used longest ago is replaced first."""

    def __init__(self, similarity: Similarity, X: Array) -> None:
        m = len(X)
        self.X = X
        self.most = min(m, max(MEMORY // m, 64))
        self.rows = np.empty((self.most, m))
        self.place = np.full(m, -1)  # of each example's row, if it is there
        self.last_used = np.zeros(self.most, int)
        count = SHARES if isinstance(similarity, Gaussian) else 1  # a user's code gets no threads
        self.shares = [slice(m * k // count, m * (k + 1) // count) for k in range(count)]
        self.against = [similarity.against(X[share]) for share in self.shares]

    def among(self, chosen: Labels) -> Array:
        now = self.last_used.max() + 1
        places = self.place[chosen]
        self.last_used[places[places >= 0]] = now
        if len(new := chosen[places < 0]):
            free = np.argsort(self.last_used, kind="stable")[: len(new)]
            self.place[np.isin(self.place, free)] = -1
            self.place[new] = free
            self.last_used[free] = now
            self._fill(free, self.X[new])
        K = np.empty((len(chosen), len(chosen)))
        places = self.place[chosen]
        map_chunks(
            lambda some: compiled(gather)(K[some], self.rows, places[some], chosen), *K.shape
        )
        return K

    def scores(self, chosen: Labels, weights: Array) -> Array:
        def total_of(some: slice) -> Array:
            total = np.zeros(len(self.X))
            compiled(add_rows)(total, self.rows, self.place[chosen[some]], weights[some])
            return total

        return np.sum(map_chunks(total_of, len(chosen), len(self.X)), axis=0)

    def _fill(self, places: Labels, examples: Array) -> None:
        def one_share(k: int) -> None:
            self.rows[places, self.shares[k]] = self.against[k](examples)

        in_parallel(one_share, len(self.shares))
