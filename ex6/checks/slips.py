"""The known mistakes of exercise 6: what to say, and how each is recognised."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from common.grading.case import Case
from ex6 import solution as s
from ex6.checks.search import VALIDATION_TABLES, is_as_good_as, is_best

Slips = dict[str, Callable[..., Any]]


def kernel(exponent: Callable[[Any, float], float]) -> Callable[[Case], float]:
    """The similarity, if its exponent comes from the differences and σ in this way."""
    return lambda c: np.exp(exponent(c.x1 - c.x2, c.sigma))


KERNEL: Slips = {
    "Your exponent lacks its minus sign, so distant examples come out as most alike.": kernel(
        lambda d, sigma: d @ d / (2 * sigma**2)
    ),
    "You use the distance itself; the formula has its square.": kernel(
        lambda d, sigma: -np.sqrt(d @ d) / (2 * sigma**2)
    ),
    "You square the sum of the differences; square each one, and then add.": kernel(
        lambda d, sigma: -(d.sum() ** 2) / (2 * sigma**2)
    ),
    "You multiply by σ²: d / 2 * σ² means (d / 2) * σ². Put all of 2σ² in brackets.": kernel(
        lambda d, sigma: -d @ d / 2 * sigma**2
    ),
    "You divide by 2σ; it should be 2σ².": kernel(lambda d, sigma: -d @ d / (2 * sigma)),
    "You divide by σ²; it should be 2σ².": kernel(lambda d, sigma: -d @ d / sigma**2),
    "You divide by (2σ)², which is 4σ²; square only σ.": kernel(
        lambda d, sigma: -d @ d / (2 * sigma) ** 2
    ),
    "You return the exponent; the similarity is e to that power.": lambda c: np.log(
        s.gaussian_kernel(*c.arguments)
    ),
}


def has_the_most_errors(c: Case, C: Any, sigma: Any) -> bool:
    return any(is_as_good_as(np.max, table, c, C, sigma) for table in VALIDATION_TABLES)


def is_an_end(value: Any) -> bool:
    """If training never sees a loop's value, all its values tie, and the first or last is kept."""
    return value.item() in (s.VALUES[0], s.VALUES[-1])


SEARCH: Slips = {
    "You return a value that is none of the eight to try. Check your list, and return its values, "
    "not their positions.": lambda c, *pair: not np.isin(np.round(pair, 9), s.VALUES).all(),
    "You return σ and C in the wrong order, or train with one in place of the other.": (
        lambda c, C, sigma: is_best(c, sigma, C)
    ),
    "You return the last pair that was tried, and not the best. Keep the best under names that "
    "the loops do not use, and update the lowest error along with it.": (
        lambda c, C, sigma: C == sigma == s.VALUES[-1]
    ),
    "Your σ is right, but your C is just the first or the last value. Does the training get the "
    "loop's C?": lambda c, C, sigma: is_an_end(C) and is_best(c, 1, sigma),
    "The pair that you return learns its examples by heart. Train on X and y with the loop's σ, "
    "and count the errors on Xval and yval.": partial(is_as_good_as, np.min, "training"),
    "You return a pair with the most errors. Count the predictions that differ from yval, and "
    "keep the lowest count.": has_the_most_errors,
    "Your σ is just the first or the last value. Does the kernel get the loop's σ?": (
        lambda c, C, sigma: is_an_end(sigma)
    ),
}


def right(c: Case) -> list[int]:
    return s.process_email(*c.arguments)


LOOKUP: Slips = {
    "Your indices are one too low. The first word of the vocabulary has the index 1.": (
        lambda c: np.subtract(right(c), 1)
    ),
    "You keep a word only once; keep its repeats too.": lambda c: list(dict.fromkeys(right(c))),
    "Your indices are sorted; keep the order of the email's words.": lambda c: sorted(right(c)),
    "Your indices are sorted, and have lost their repeats; go through the email word by word.": (
        lambda c: np.unique(right(c))
    ),
    "Your indices are in reverse order; add each new one at the end.": lambda c: right(c)[::-1],
    "You keep only the last index; add each one to the list.": lambda c: right(c)[-1],
    "You return only the first index; go on through all the words.": lambda c: right(c)[0],
    "You look up the words as they stand; look up their stems.": lambda c: [
        c.vocab_list.index(word) + 1 for word in c.email_contents.split() if word in c.vocab_list
    ],
    "You add a 0 for a word that is not in the vocabulary; leave it out.": lambda c: [
        c.vocab_list.index(stem) + 1 if stem in c.vocab_list else 0
        for stem in s.email_stems(c.email_contents)
    ],
}


def ones_at(places: Any) -> Any:
    return np.isin(np.arange(1, s.VOCAB_SIZE + 1), places).astype(float)


FEATURES: Slips = {
    "You count how often each word occurs; x only says whether it does.": (
        lambda c: np.bincount(c.word_indices - 1, minlength=s.VOCAB_SIZE)
    ),
    "You set the first entries of x, at the loop's counter. Use each index as the place.": (
        lambda c: ones_at(np.arange(len(c.word_indices)) + 1)
    ),
    "You store each index itself; store a 1.": (
        lambda c: ones_at(c.word_indices) * np.arange(1, s.VOCAB_SIZE + 1)
    ),
}
