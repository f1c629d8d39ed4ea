"""Exercise 6 in plain NumPy, line for line with the Octave in octave/."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace

import numpy as np

from common.arrays import Array, Labels

VALUES = (0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0)
VOCAB_SIZE = 1899

Kernel = Callable[[Array, Array], float]


def gaussian_kernel(x1: Array, x2: Array, sigma: float) -> float:
    squared_distance = np.sum((x1 - x2) ** 2)
    return np.exp(-squared_distance / (2 * sigma**2))


def dataset3_params(X: Array, y: Array, Xval: Array, yval: Array) -> tuple[float, float]:
    lowest_error = np.inf
    for C in VALUES:
        for sigma in VALUES:
            model = svm_train(X, y, C, partial(gaussian_kernel, sigma=sigma))
            error = np.mean(svm_predict(model, Xval) != yval)
            if error < lowest_error:
                lowest_error = error
                best = C, sigma
    return best


def process_email(email_contents: str, vocab_list: Sequence[str]) -> list[int]:
    word_indices = []
    for stem in email_stems(email_contents):
        if stem in vocab_list:
            word_indices.append(vocab_list.index(stem) + 1)
    return word_indices


def email_features(word_indices: Labels) -> Array:
    x = np.zeros(VOCAB_SIZE)
    for index in word_indices:
        x[index - 1] = 1
    return x


# The rest is given: a learner calls it, and does not write it.

TOL = 1e-8  # training ends when no score is out by more


def linear_kernel(x1: Array, x2: Array) -> float:
    return float(x1 @ x2)


def svm_train(
    X: Array, y: Array, C: float, kernel_function: Kernel, tol: float = TOL
) -> SimpleNamespace:
    y = 2.0 * y - 1
    a, b = smo(kernel_matrix(X, X, kernel_function), y, C, tol)
    kept = a != 0  # the support vectors
    return SimpleNamespace(
        X=X[kept], y=y[kept], alphas=abs(a[kept]), b=b, w=a @ X, kernel_function=kernel_function
    )


def svm_predict(model: SimpleNamespace, X: Array) -> Labels:
    K = kernel_matrix(X, model.X, model.kernel_function)
    return (K @ (model.alphas * model.y) + model.b >= 0).astype(int)


def smo(K: Array, y: Array, C: float, tol: float) -> tuple[Array, float]:
    # a = α·y is each example's signed weight. The residual is y minus the score without b.
    low = np.minimum(0, C * y)
    high = np.maximum(0, C * y)
    a = np.zeros(len(y))
    residual = y.copy()
    for _ in range(1_000_000):
        # i most wants a higher score. j is the partner from which moving weight would gain most.
        i = np.argmax(np.where(a < high, residual, -np.inf))
        gap = np.where(a > low, residual[i] - residual, 0)
        if not gap.max() > tol:
            break
        curvature = np.maximum(K[i, i] + K.diagonal() - 2 * K[i], 1e-12)
        j = np.argmax(gap * abs(gap) / curvature)
        step = min(gap[j] / curvature[j], high[i] - a[i], a[j] - low[j])
        a[i] += step
        a[j] -= step
        residual -= step * (K[i] - K[j])
    return a, bias(a, residual, low, high)


def bias(a: Array, residual: Array, low: Array, high: Array) -> float:
    # An example whose weight could rise asks for a b of at least its residual. One whose weight
    # could fall asks for at most that.
    rounding = 1e-9 * abs(a).max()
    return float(residual[a < high - rounding].max() + residual[a > low + rounding].min()) / 2


def kernel_matrix(A: Array, B: Array, kernel_function: Kernel) -> Array:
    def pair_by_pair(A: Array, B: Array) -> Array:
        return np.array([[kernel_function(a, b) for b in B] for a in A])

    # The two usual kernels have formulas for all pairs at once. A few pairs tell if one fits.
    sample = pair_by_pair(A[:4], B[-4:])
    products = A @ B.T
    at_the_origin = kernel_function(0 * A[0], 0 * A[0])
    if at_the_origin == 0 and np.allclose(products[:4, -4:], sample, rtol=1e-9, atol=0):
        return products
    squared_distances = np.sum(A**2, axis=1)[:, None] + np.sum(B**2, axis=1) - 2 * products
    at_a_tenth = kernel_function(A[0], A[0] + 0.1 / np.sqrt(A.shape[1]))
    gaussians = abs(at_a_tenth) ** (100 * squared_distances)
    if np.allclose(gaussians[:4, -4:], sample, rtol=1e-7, atol=1e-300):
        return gaussians
    return pair_by_pair(A, B)


def email_stems(email_contents: str) -> list[str]:
    text = email_contents.lower().replace("\N{NO-BREAK SPACE}", " ")
    text = re.sub(r"<[^<>]+>", " ", text)  # HTML tags
    text = re.sub(r"[0-9]+", "number", text)
    text = re.sub(r"https?://\S*", "httpaddr", text)
    text = re.sub(r"(?<!\S)\S+@\S+", "emailaddr", text)
    text = re.sub(r"\$+", "dollar", text)
    pieces = re.split(r"""[ \n\r@$/#.\-:&*+=\[\]?!(){},'">_<;%]""", text)
    words = [re.sub(r"[^a-z0-9]", "", piece) for piece in pieces]
    stems = {word: porter_stemmer(word) for word in set(words) if word}
    return [stems[word] for word in words if word]


def porter_stemmer(word: str) -> str:
    from nltk.stem import PorterStemmer  # slow to load, so only when it is needed

    # This mode follows Porter's own program, with which the course's vocabulary was made.
    return PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS).stem(word)
