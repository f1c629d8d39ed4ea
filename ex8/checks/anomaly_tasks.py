"""The two functions of anomaly detection."""

from typing import Any

import numpy as np

from common.grading import mistakes
from common.grading.case import Case, Draw, cases
from common.grading.kinds import Matrix, Number, Vector
from common.grading.notation import X_NAMES
from common.grading.task import Corner, Edge, Mistake, Step, Symptom, Task
from ex8 import solution as s
from ex8.checks import quantities
from ex8.checks.kinds import Anomalies, Threshold
from ex8.checks.thresholds import SLACK, Tied, chosen_by, is_best

draw = Draw(8)


def readings(m: int, n: int) -> tuple[Any]:
    return ((draw.numbers(m, n, size=3) + draw.numbers(n, size=9)).round(2),)


def validation(yval: list[int], pval: list[float], scale: float = 1) -> tuple[Any, Any]:
    return np.array(yval), scale * np.array(pval)


def variances(slip: Any) -> Any:
    return lambda c: (None, slip(c, c.X - c.X.mean(axis=0)))


ESTIMATE_GAUSSIAN = Task(
    name="estimateGaussian",
    solution=s.estimate_gaussian,
    quantities=quantities.gaussian,
    inputs={"X": Matrix(called=X_NAMES)},
    outputs={
        "mu": Vector(word="mean", means="each column's mean", called="mu|means?"),
        "sigma2": Vector(
            word="variance", means="each column's variance", called="sigma(2|sq.*)?|var(iances?)?"
        ),
    },
    near="(estimate|fit|get|compute|find).*gauss.*|gauss.*(param|estim).*",
    about="""
    The mean and the variance of each feature: μ = (1/m) Σ x, and σ² = (1/m) Σ (x − μ)².
    X is m×n, with no column of ones. mu and sigma2 have n entries each.""",
    steps=[Step(15)],
    cases=cases(
        s.estimate_gaussian, readings(4, 2), readings(7, 3), readings(3, 5), readings(6, 1)
    ),
    hints=[
        "Each column is one feature, and gets its own mean and its own variance.",
        "Sum down the columns: axis=0 in NumPy. Then X minus mu subtracts from every row.",
        "The variance divides by m, and takes no square root. Octave's var(X) divides by m − 1.",
    ],
    mistakes=[
        Mistake(
            "Your variance divides by m − 1, as Octave's var(X) does; here it divides by m.",
            variances(lambda c, gaps: c.X.var(axis=0, ddof=1)),
        ),
        *(
            Mistake(
                "You return the standard deviation σ; sigma2 is its square, the variance.",
                variances(lambda c, gaps, ddof=ddof: c.X.std(axis=0, ddof=ddof)),
            )
            for ddof in (0, 1)
        ),
        Mistake(
            "Your variance does not subtract the mean before it squares.",
            variances(lambda c, gaps: np.mean(c.X**2, axis=0)),
        ),
        Mistake(
            "Your {} runs along each row; it should run down each column, which is one feature.",
            lambda c: (c.X.mean(axis=1), c.X.var(axis=1)),
        ),
        Symptom(
            "Your {} is one number for all of X; each column needs its own (axis=0 in NumPy).",
            lambda c, value: value.size == 1,
        ),
        Symptom(
            "Your variance is an n×n matrix. Return only its diagonal, with n entries.",
            lambda c, sigma2: sigma2.size == c.X.shape[1] ** 2,
            output="sigma2",
        ),
        mistakes.ONLY_TALL,
        mistakes.only_columns(2),
    ],
)

SELECT_THRESHOLD = Task(
    name="selectThreshold",
    solution=s.select_threshold,
    quantities=quantities.search,
    inputs={
        "yval": Anomalies(called="(my)?y(val|cv|true)?|labels?|gt"),
        "pval": Vector(called="(my)?p(val|cv)?s?|prob.*"),
    },
    outputs={
        # A mistake is recognised by the F1 that it gives, as ε also depends on the grid.
        "best_epsilon": Threshold(
            word="ε", means="the ε with the best F1", called=".*eps.*|.*thresh.*", optional=True
        ),
        "best_F1": Number(
            word="F1",
            means="the best F1",
            called=".*f1.*|.*score",
            tolerance=SLACK,
            if_blank="Start best_F1 at 0, and store each F1 that beats it. In Octave, join two "
            "arrays of conditions with &, as && makes a single yes or no of them.",
        ),
    },
    near="(select|find|choose|best|get).*(thresh|eps).*",
    about="""
    Try 1001 evenly spaced values of ε, from the least entry of pval to the greatest. An example
    is flagged if its density in pval is below ε. yval is 1 for an anomaly, and otherwise 0.
    F1 = 2·tp / (2·tp + fp + fn), or 0 if tp is 0.
    Return the first ε with the best F1, and that F1.""",
    steps=[Step(15)],
    cases=cases(
        s.select_threshold,
        validation([0, 1, 0, 1, 0, 1, 0], [0.9, 0.05, 0.2, 0.3, 0.6, 0.1, 0.45]),
        validation([1, 0, 0, 0, 1, 0, 0, 1], [0.02, 0.3, 0.25, 0.5, 0.07, 0.16, 0.41, 0.46]),
        # As on the real data, the densities are tiny, and the best ε is within the first steps.
        validation([1, 0, 1, 0, 1, 0, 1, 0], [1e-9, 7, 2e-5, 0.06, 3e-7, 0.08, 9, 10], 1e-18),
        validation([1, 0, 1, 1, 0, 1, 0, 1], [0.4, 1.1, 1.9, 1.4, 0.8, 2.1, 2.5, 1.6]),
        validation([0, 1, 0, 1, 0], [0.07, 0.01, 0.03, 0.09, 0.05]),
    ),
    corners=[
        Corner(
            "It fails if a threshold flags only normal examples, as F1 is then 0/0. Score that 0.",
            Case(yval=np.array([0, 1, 1, 0, 0]), pval=np.array([0.1, 0.2, 0.3, 0.6, 0.9])),
        ),
        Corner(
            "Of equally good thresholds, the course keeps the first, so your ε may be larger than "
            "the handout's.",
            Tied(yval=np.array([1, 1, 0, 0]), pval=np.array([0.1, 0.2, 0.7, 0.9])),
        ),
    ],
    hints=[
        "Loop over the thresholds, and keep the best F1 so far together with its ε.",
        "pval < epsilon gives a 0 or a 1 for every example at once. Combine it with yval by &, "
        "with each comparison in brackets, and sum to count.",
        "tp counts the flagged anomalies, fp the flagged normal examples, and fn the anomalies "
        "that are not flagged. The first ε flags nothing, so the precision there is 0/0.",
    ],
    mistakes=[
        *(
            Mistake(
                "You flag the examples with a high density. An anomaly has p below ε.",
                chosen_by(lambda n: n.F1, flags),
            )
            for flags in (np.greater, np.greater_equal)
        ),
        Mistake(
            "Your F1 lacks its 2; it is 2·precision·recall / (precision + recall).",
            chosen_by(lambda n: n.F1 / 2),
        ),
        Mistake(
            "You score a threshold by its accuracy, which rewards flagging nothing; use F1.",
            chosen_by(lambda n: (n.tp + n.tn) / sum(n)),
        ),
        Mistake(
            "Your F1 is the plain mean of precision and recall; it is twice their product over "
            "their sum.",
            chosen_by(lambda n: (n.precision + n.recall) / 2),
        ),
        Mistake(
            "Your F1 divides by the precision alone; put brackets round precision + recall.",
            chosen_by(lambda n: 3 * n.recall),
        ),
        Mistake(
            "You count a normal example that is not flagged as a mistake. The false negatives are "
            "anomalies that are not flagged, and the false positives are all flagged.",
            chosen_by(lambda n: n._replace(fn=n.tn).F1),
        ),
        Mistake(
            "Your false positives are the normal examples that are not flagged. They should be "
            "those that are flagged.",
            chosen_by(lambda n: n._replace(fp=n.tn).F1),
        ),
        Mistake(
            "Your thresholds are too far apart, and miss the best one; take 1000 steps.",
            chosen_by(lambda n: n.F1, steps=100),
        ),
        Symptom(
            "Your F1 is NaN. With no true positive it is 0/0, which np.argmax takes for the "
            "largest. Score such a threshold 0.",
            lambda c, F1: bool(np.isnan(F1).all()),
            output="best_F1",
        ),
        Symptom(
            "Your ε is the last one that was tried. Keep the ε that goes with the best F1.",
            lambda c, epsilon: np.allclose(epsilon, c.pval.max(), rtol=0.01, atol=0),
            output="best_epsilon",
        ),
        Edge(
            "Your function fails when the densities are tiny, as with many features. Take the "
            "thresholds from pval's own range, in 1000 steps.",
            lambda c: c.pval.max() > 1e-9,
        ),
    ],
    judge=is_best,
    trains=True,  # a search of 1000 steps, which takes seconds with a library's F1
    stub_ignores="yval",
)
