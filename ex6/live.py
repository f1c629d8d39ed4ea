"""The workbook's live experiments: a boundary for any C and σ, and a filter for your own email."""

from collections.abc import Mapping

import numpy as np

import ex6
from common.lesson import Function, Load
from common.live import Choice, Control, Text
from common.plots import span
from common.style import BLUE, RED, new_figure
from ex6 import figures
from ex6.solution import VALUES

MOST_EXAMPLES = 2000  # of a learner's own data; each move trains on them
MOST_BARS = 12
MOST_CHARACTERS = 100_000
EMAIL = "Dear friend,\nYou will receive $1000 of free credit. Order over the Internet today!"


class Boundary:
    alt = "The boundary of an SVM with a Gaussian kernel, over its examples."

    def __init__(self, load: Load) -> None:
        X, y, self.Xval, self.yval = load("ex6data3")
        self.X, self.y = (each[:: 1 + len(y) // MOST_EXAMPLES] for each in (X, y))
        self.controls: Mapping[str, Control] = {
            "C": Choice("C", (*VALUES, 100, 300, 1000), 1.0),
            "sigma": Choice("σ", VALUES[:6], 0.3),
        }
        self.figure, self.axes = new_figure("Data set 3", "x₁", "x₂")
        self.axes.set(xlim=span(self.X[:, 0], 0.04), ylim=span(self.X[:, 1], 0.04))
        figures.add_classes(self.axes, self.X, self.y)

    def move(self, gaussian_kernel: Function, *, C: float, sigma: float) -> str:
        model = ex6.svm_train(self.X, self.y, C, lambda x1, x2: gaussian_kernel(x1, x2, sigma))
        figures.add_boundary(self.axes, figures.surface(model, self.X))
        training = 100 * np.mean(ex6.svm_predict(model, self.X) != self.y)
        validation = 100 * np.mean(ex6.svm_predict(model, self.Xval) != self.yval)
        return (
            f"Training error {training:.1f}%, validation error {validation:.1f}%, "
            f"with {len(model.X)} support vectors."
        )


class Email:
    alt = "The words of the email that weigh most, as bars for and against its being spam."

    def __init__(self, load: Load) -> None:
        (self.vocab_list,) = load("vocab")
        X, y = load("spamTrain")
        self.model = ex6.svm_train(X, y, 0.1, ex6.linear_kernel)
        self.controls: Mapping[str, Control] = {"email": Text("Your email", EMAIL)}

        self.figure, self.axes = new_figure("The words that weigh most", "Weight", "")
        reach = 1.1 * np.abs(self.model.w).max()
        self.axes.set(xlim=(-reach, reach), ylim=(MOST_BARS - 0.4, -1.6), yticks=[])
        self.axes.set_position((0.04, 0.14, 0.92, 0.76))
        self.axes.spines["left"].set_position("zero")
        self.axes.text(-reach, -1, "← not spam", color=BLUE, va="center")
        self.axes.text(reach, -1, "spam →", color=RED, va="center", ha="right")

    def move(self, process_email: Function, email_features: Function, *, email: str) -> str:
        if len(email) > MOST_CHARACTERS:
            return f"That has {len(email):,} characters; the limit here is {MOST_CHARACTERS:,}."
        w, b = self.model.w, self.model.b
        x = email_features(process_email(email, self.vocab_list))[: len(w)]
        known = sorted(np.flatnonzero(x), key=lambda j: -abs(w[j]))

        for place, j in enumerate(known[:MOST_BARS]):
            self.axes.barh(place, w[j], color=RED if w[j] > 0 else BLUE)
            word = f" {self.vocab_list[j]} "
            side = "right" if w[j] > 0 else "left"
            self.axes.text(0, place, word, ha=side, va="center", parse_math=False)

        score = w @ x + b
        verdict = "Spam" if score >= 0 else "Not spam"
        if not known:
            return f"None of the filter's {len(w)} words is there, so the score is just b, {b:.2f}."
        return f"{verdict}: it scores {score:.2f}, with {len(known)} of the {len(w)} known words."


EXPERIMENTS = {"boundary": Boundary, "email": Email}
