"""From the text of an email to its features."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from common import data
from common.arrays import Array, Labels, as_count, as_vector
from common.errors import InputError
from ex6 import solution

LONGEST = 10**7  # characters


def get_vocab_list() -> list[str]:
    """The stems that the spam filter knows: the course's if you have its vocab.txt."""
    (vocab_list,) = data.load("vocab").copies()
    return vocab_list


def porter_stemmer(word: str) -> str:
    """A word without its ending, by Martin Porter's rules.

    >>> porter_stemmer("Including"), porter_stemmer("includes")
    ('includ', 'includ')
    """
    return solution.porter_stemmer(_as_text("word", word))


def email_stems(email_contents: str) -> list[str]:
    """The stems of an email's words, in order. Numbers, links and the like become words too.

    >>> email_stems("<b>Winning</b> $100 at http://example.com!")
    ['win', 'dollarnumb', 'at', 'httpaddr']
    """
    return solution.email_stems(_as_text("email_contents", email_contents))


def process_email(email_contents: str, vocab_list: Sequence[str] | None = None) -> Labels:
    """The place in the vocabulary, from 1, of each stem that is in it, with order and repeats kept.

    By default the vocabulary is that of `get_vocab_list`.

    >>> process_email("Free offers, free!", ["free", "money", "offer"])
    array([1, 3, 1])
    """
    if isinstance(vocab_list, str):
        raise ValueError("vocab_list is one text; expected a list of stems")
    stems = get_vocab_list() if vocab_list is None else vocab_list
    places = {stem: place for place, stem in enumerate(stems, 1)}
    found = [places[stem] for stem in email_stems(email_contents) if stem in places]
    return np.array(found, np.intp)


def email_features(word_indices: ArrayLike, n: int = solution.VOCAB_SIZE) -> Array:
    """n zeros, but for a 1 at each of these places, which count from 1.

    >>> email_features([1, 3, 1], n=4)
    array([1., 0., 1., 0.])
    """
    n = as_count("n", n)
    places = as_vector("word_indices", word_indices)
    is_bad = ~((places >= 1) & (places <= n) & (places == np.floor(places)))
    if is_bad.any():
        i = is_bad.argmax()
        raise ValueError(f"word_indices[{i}] is {places[i]:g}; expected a whole number, 1 to {n}")
    x = np.zeros(n)
    x[places.astype(int) - 1] = 1
    return x


def _as_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{name} is a {type(value).__name__}; expected the text itself")
    if len(value) > LONGEST:
        raise InputError(f"{name} has {len(value):,} characters; the limit is {LONGEST:,}")
    return value
