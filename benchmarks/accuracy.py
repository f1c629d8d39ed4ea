"""The test errors of `fit`, beside those of the pipeline that a beginner would write.

The tables are public, and are looked for under the folder MLCLASS_REAL_TABLES. Any that are missing
are passed over. Both sides get the same columns, and learn from the same four fifths of the rows.
"""

import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas
from sklearn import datasets
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegressionCV, RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from benchmarks.timing import header, row
from mlclass.fitting.procedure import fit_table

SEEDS = range(10)
# Each file's target, by where it comes from. Names with a slash are repositories on GitHub.
TABLES = {
    "Kaggle": {"titanic-train.csv": "Survived", "ames-train.csv": "SalePrice"},
    "ageron/data": {"lifesat.csv": "Life satisfaction"},
    "mwaskom/seaborn-data": {
        "taxis.csv": "fare",
        "tips.csv": "tip",
        "planets.csv": "method",
        "diamonds.csv": "price",
        "mpg.csv": "mpg",
        "penguins.csv": "species",
        "healthexp.csv": "Life_Expectancy",
    },
    "jbrownlee/Datasets": {
        "horse-colic.data": "24",
        "abalone.csv": "9",
        "german.csv": "21",
        "longley.csv": "7",
        "pima-indians-diabetes.csv": "9",
        "sonar.csv": "61",
    },
    # These were added after the method had been chosen.
    "selva86/datasets": {
        "Admission.csv": "Chance of Admit",
        "Advertising.csv": "sales",
        "Cars93_miss.csv": "Price",
        "Carseats.csv": "Sales",
        "Churn_Modelling.csv": "Exited",
        "College.csv": "Apps",
        "Hitters.csv": "Salary",
        "HouseVotes84.csv": "Class",
        "Life_Expectancy_Data.csv": "Life expectancy",
        "Prestige_miss.csv": "prestige",
        "Sacramento.csv": "price",
        "Servo.csv": "Class",
        "Smarket.csv": "Direction",
        "Soybean.csv": "Class",
        "Vehicle.csv": "Class",
        "Vowel.csv": "Class",
        "Zoo.csv": "17",
        "cars.csv": "dist",
        "mtcars.csv": "mpg",
        "ozone.csv": "ozone_reading",
        "prostate.csv": "lpsa",
        "spam.csv": "58",
    },
}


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


def errors_on(table: Any, target: str) -> tuple[np.ndarray, np.ndarray, bool]:
    """Our test error and the pipeline's for each seed, and whether the target is classes."""
    models = [fit_table(table, target, seed=seed, curve=False) for seed in SEEDS]
    problem = models[0].problem
    frame = table
    if isinstance(table, Path):
        separator = r"\s+" if table.suffix == ".data" else ","
        names = 0 if any(problem.header) else None
        frame = pandas.read_csv(table, sep=separator, header=names, na_values="?")
    frame = frame[frame.iloc[:, problem.target.position].notna()]
    frame = frame.iloc[:, [column.position for column in problem.columns]].rename(columns=str)
    classes = bool(problem.classes)
    theirs = [
        plain_test_error(frame, problem.y, classes, np.r_[train, val], test)
        for train, val, test in (model.fit.rows for model in models)
    ]
    return np.array([model.test_error for model in models]), np.array(theirs), classes


def tables() -> Iterator[tuple[str, Any, str]]:
    for name in "iris", "wine", "breast_cancer", "diabetes", "digits":
        yield name, getattr(datasets, f"load_{name}")(as_frame=True).frame, "target"
    folder = os.environ.get("MLCLASS_REAL_TABLES")
    paths = {path.name: path for path in Path(folder).rglob("*")} if folder else {}
    for targets in TABLES.values():
        for name in filter(paths.__contains__, targets):
            yield Path(name).stem, paths[name], targets[name]


def main() -> None:
    header("Table", "mlclass", "scikit-learn", "Ratio", "Worst seed")
    for name, table, target in tables():
        ours, theirs, classes = errors_on(table, target)
        means = (
            f"{each.mean():.1%}" if classes else f"{each.mean():.3g}" for each in (ours, theirs)
        )
        worst = "" if classes else f"{(ours / theirs).max():.2f}"
        row(name, *means, f"{ours.mean() / theirs.mean():.2f}", worst)
