"""The forms that other people's answers to exercise 6 take."""

from collections.abc import Sequence
from typing import ClassVar

from common.arrays import Array
from common.grading.case import Case
from common.grading.kinds import Convention, Habit, Number, Vector

UNUSED_FIRST = "an unused x[0]"


class Chosen(Number):
    """One value from a search. `find` returns every one that ties, and the first will do."""

    def decode(self, value: Array, convention: Convention, case: Case) -> Array:
        return value.ravel()[:1].reshape(()) if value.size > 1 else value


class Features(Vector):
    """One port makes x an entry longer, so that indices from 1 can be used as they are."""

    habits: ClassVar[Sequence[Habit]] = [*Vector.habits, (UNUSED_FIRST,)]

    def decode(self, value: Array, convention: Convention, case: Case) -> Array:
        return value.ravel()[1:] if UNUSED_FIRST in convention else value
