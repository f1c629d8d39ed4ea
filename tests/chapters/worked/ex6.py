"""The numbers in chapter 6."""

import numpy as np

import ex6
from ex6.solution import VALUES, VOCAB_SIZE


def worked():
    pair = ex6.svm_train([[1, 1], [3, 3]], [0, 1], 100, ex6.linear_kernel)
    scores = ex6.svm_scores(pair, [[1, 1], [3, 3]])
    differences = np.subtract([4, 6], [1, 2])
    squared = differences @ differences
    w = np.array([3, 4])
    costs = np.maximum(0, 1 - np.array([1.5, 0.2, -0.5]))
    email = "Offers! Two offers, and 50 meetings"
    indices = ex6.process_email(email, ["cheap", "meet", "number", "offer"])
    return {
        "The widest margin": [3, pair.w, pair.b, scores, 2 / np.linalg.norm(pair.w)],
        "The cost of a mistake": [0.5, -1, 1 - 0.5],
        "A straight boundary": [-1, 3, pair.alphas, pair.w],
        "The Gaussian kernel": [
            [4, 6, 5, differences, squared, squared / 50, -squared / 50],
            ex6.gaussian_kernel([1, 2], [4, 6], 5),
        ],
        "A curved boundary": [0.6, 0.1],
        "Choosing C and σ": [VALUES, len(VALUES), len(VALUES) ** 2, 4, 1 / 4],
        "From numbers to features": [3, VOCAB_SIZE],
        "Training the spam filter": [-1, 0.9, 0.4, -1 + 0.9 + 0.4],
        "Questions": [
            [w, -10, 1.5, w @ [2, 1.5] - 10, np.linalg.norm(w), 2 / np.linalg.norm(w)],
            [0.2, -0.5, costs],
            [200, 200**2 + 2**2, indices],
        ],
    }
