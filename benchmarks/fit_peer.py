"""The search of `mlclass fit`, with pandas and scikit-learn: FILE MODEL HIGHEST_DEGREE THREADS"""

import json
import sys
from copy import deepcopy
from typing import Any

import numpy as np
import pandas
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from threadpoolctl import threadpool_limits

from ex5.fast.selection import split_rows
from mlclass.fitting.trials import LAMBDAS

path, model, highest, threads = sys.argv[1:]
threadpool_limits(int(threads) or None)
table = pandas.read_csv(path, engine="pyarrow").to_numpy()
X, y = table[:, :-1], table[:, -1]
train, val, test = split_rows(len(y), classes=None if model == "linear" else y)


def error(fitted: Any, X: Any, y: Any) -> float:
    miss = fitted.predict(X) - y
    return float(np.mean(miss**2) / 2 if model == "linear" else np.mean(miss != 0))


best: Any = (np.inf,)
for degree in range(1, int(highest) + 1):
    powers, scaler = PolynomialFeatures(degree, include_bias=False), StandardScaler(copy=False)
    X_train = scaler.fit_transform(powers.fit_transform(X[train]))
    X_val = scaler.transform(powers.transform(X[val]))
    classifier = LogisticRegression(warm_start=True, max_iter=1000)
    for lam in LAMBDAS[: None if model == "linear" else -1]:
        fitted = Ridge(lam) if model == "linear" else classifier.set_params(C=1 / lam)
        fitted.fit(X_train, y[train])
        error(fitted, X_train, y[train])
        if (val_error := error(fitted, X_val, y[val])) < best[0]:
            best = val_error, deepcopy(fitted), powers, scaler, X_train, X_val
_, fitted, powers, scaler, X_train, X_val = best
fitted.fit(np.vstack([X_train, X_val]), y[np.r_[train, val]])
X_test = scaler.transform(powers.transform(X[test]))
print(json.dumps({"test_error": error(fitted, X_test, y[test])}))
