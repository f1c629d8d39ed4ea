"""The ways in which Python ports differ, and how to call a function under each of them."""

import re
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from common.grading.task import Case, Task, plain_name
from mlclass.grader.discovery import Function
from mlclass.grader.outcome import Outcome

SHAPES = {  # how y and θ are passed
    "1-D vectors": ((-1,), (-1,)),
    "column vectors": ((-1, 1), (-1, 1)),
    "a column y and a 1-D θ": ((-1, 1), (-1,)),
    "a 1-D y and a column θ": ((-1,), (-1, 1)),
    "np.matrix, with θ as a row": ((-1, 1), (1, -1)),
}
FROM_ONE, FROM_ZERO, LAST_FIRST = "labels from 1", "labels from 0", "the last label in row 0"
SYNONYMS = {
    "theta": "(initial|my)?(thetas?|w|weights)",
    "X": "(my)?x(train)?",
    "y": "(my)?y(train)?",
    "lam": "(my)?(lam(b?da|b)?|lmb?da?|reg)",
    "alpha": "alpha|learningrate|lr",
    "num_iters": "(num|n)?iter(ation)?s?",
}


@dataclass(frozen=True)
class Convention:
    vectors: str = "1-D vectors"
    labels: str = FROM_ONE
    by_rows: bool = False  # weights unrolled in C order

    def __str__(self) -> str:
        words = [self.vectors, self.labels, "weights unrolled row by row"]
        unusual = [self.vectors != "1-D vectors", self.labels != FROM_ONE, self.by_rows]
        return ", ".join(word for word, differs in zip(words, unusual, strict=True) if differs)

    def encode(self, task: Task, function: Function, case: Case) -> tuple[list[str], list[Any]]:
        """The names and values of the arguments, in the order and form that the function takes."""
        values = dict(vars(case))
        if "num_labels" in values:
            values["y"] = case.y.astype(int) - (self.labels == FROM_ZERO)
        if self.by_rows:
            values["nn_params"] = case.nn_params[_row_order(case)]
        if self.labels == LAST_FIRST and "all_theta" in values:
            values["all_theta"] = np.roll(case.all_theta, 1, axis=0)
        for name, value in values.items():
            if name == "z":
                values[name] = np.float64(value) if np.ndim(value) == 0 else value
            elif np.ndim(value) == 1:
                values[name] = value.reshape(SHAPES[self.vectors][name in ("theta", "nn_params")])
            if "matrix" in self.vectors and np.ndim(value):
                values[name] = np.asmatrix(values[name])
        names = _argument_order(task.parameters, function.parameters)
        return names, [values[name] for name in names]

    def decode(self, task: Task, case: Case, outcome: Outcome) -> Outcome:
        for i, (name, value) in enumerate(zip(task.outputs.split(), outcome.outputs, strict=False)):
            if value is None:
                continue
            if name == "p" and self.labels == FROM_ZERO:
                outcome.outputs[i] = value + 1
            elif name == "all_theta" and self.labels == LAST_FIRST and value.ndim:
                outcome.outputs[i] = np.roll(value, -1, axis=0)
            elif name == "grad" and self.by_rows and value.size == case.nn_params.size:
                outcome.outputs[i] = value.ravel()[np.argsort(_row_order(case))]
        return outcome


def conventions(task: Task, function: Function) -> list[Convention]:
    """Those worth trying, the likeliest first."""
    if function.strict:
        return [Convention()]
    values, names = vars(task.cases[0]), {*task.parameters, *task.outputs.split()}
    vectors = list(SHAPES) if any(np.ndim(v) == 1 for v in values.values()) else ["1-D vectors"]
    if not names & {"nn_params"} and "theta" not in values:
        vectors = vectors[:2]
    labels = [FROM_ONE, FROM_ZERO] if names & {"num_labels", "all_theta", "Theta1"} else [FROM_ONE]
    labels += [LAST_FIRST] * ("all_theta" in names)
    orders = [False, True] if "nn_params" in names else [False]
    return [Convention(*choice) for choice in product(vectors, labels, orders)]


def _row_order(case: Case) -> Any:
    """For each place in a row-by-row unrolling, the place in a column-by-column one."""
    hidden, cut = case.hidden_layer_size, case.hidden_layer_size * (case.input_layer_size + 1)
    first, second = np.split(np.arange(len(case.nn_params)), [cut])
    return np.r_[first.reshape(-1, hidden).T.ravel(), second.reshape(hidden + 1, -1).T.ravel()]


def _argument_order(ours: list[str], theirs: list[str] | None) -> list[str]:
    """Arguments with familiar names go where the function has them; others keep their order."""
    if theirs is None or len(theirs) < len(ours):
        return ours
    plain = [plain_name(name) for name in theirs[: len(ours)]]
    placed: dict[int, str] = {}
    for name in ours:
        pattern = SYNONYMS.get(name, plain_name(name))
        places = [i for i, word in enumerate(plain) if re.fullmatch(pattern, word)]
        if len(places) == 1:
            placed[places[0]] = name
    others = (name for name in ours if name not in placed.values())
    return [placed.get(i) or next(others) for i in range(len(ours))]
