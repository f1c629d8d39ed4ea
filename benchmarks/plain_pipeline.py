"""What a beginner would write with scikit-learn: impute, one-hot, scale, and cross-validate λ."""

import warnings
from typing import Any

import numpy as np
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegressionCV, RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def plain_test_error(frame: Any, y: Any, classes: bool, train: Any, test: Any) -> float:
    """J without the penalty, or the share misclassified, as `fit` reports them."""
    numbers = list(frame.select_dtypes("number"))
    words = [name for name in frame if name not in numbers]
    frame = frame.assign(**{name: frame[name].astype(object).fillna("").map(str) for name in words})
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(strategy="median"), StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), words),
    )
    model = LogisticRegressionCV(max_iter=1000) if classes else RidgeCV(np.logspace(-3, 3, 13))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of rare classes, and of defaults that will change
        pipeline = make_pipeline(prepare, model).fit(frame.iloc[train], y[train])
    predictions = pipeline.predict(frame.iloc[test])
    return float(np.mean(predictions != y[test] if classes else (predictions - y[test]) ** 2 / 2))
