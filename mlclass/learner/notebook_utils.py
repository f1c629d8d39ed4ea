"""Stands in for the notebooks' utils.py, when a learner has the notebook without it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np


def sigmoid(z: Any) -> Any:
    return 1 / (1 + np.exp(-np.asarray(z)))


def trainLinearReg(
    linearRegCostFunction: Callable[..., Any],
    X: Any,
    y: Any,
    lambda_: float = 0,
    maxiter: int = 200,
) -> Any:
    from scipy.optimize import minimize

    def cost(theta: Any) -> Any:
        return linearRegCostFunction(X, y, theta, lambda_)

    return minimize(cost, np.zeros(X.shape[1]), jac=True, tol=1e-9, options={"maxiter": maxiter}).x


def linearKernel(x1: Any, x2: Any) -> Any:
    return np.dot(x1, x2)


def svmTrain(
    X: Any,
    Y: Any,
    C: float,
    kernelFunction: Callable[..., Any],
    tol: float = 1e-3,
    max_passes: int = 5,
    args: Any = (),
) -> Any:
    from mlclass.given import svm_train

    return svm_train(X, Y, C, lambda x1, x2: kernelFunction(x1, x2, *args), tol)


def svmPredict(model: Any, X: Any) -> Any:
    from mlclass.given import svm_predict

    return svm_predict(model, X).astype(float)


def getVocabList() -> list[str]:
    return Path("vocab.txt").read_text(encoding="utf-8").split()[1::2]


class PorterStemmer:
    def stem(self, word: str) -> str:
        from mlclass.given import porter_stemmer

        return porter_stemmer(word)
