"""The kinds of input that are words rather than numbers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from common.grading.case import Case
from common.grading.kinds import BY_INDEX, BY_WORD, Convention, Habit, Kind
from common.sources import numbered_lines


class Text(Kind):
    is_numeric = False

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        return value

    def describe(self, value: Any) -> str:
        return f"is {value!r}"


@dataclass(frozen=True, kw_only=True)
class Words(Kind):
    """A list, numbered from 1. A function may read it from the course's file, and not take it."""

    lines: int  # in that file, which some functions count on

    is_numeric = False
    habits: ClassVar[Sequence[Habit]] = [(BY_WORD, BY_INDEX)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        if BY_WORD in convention:
            return {word: index for index, word in enumerate(value, 1)}
        return dict(enumerate(value, 1)) if BY_INDEX in convention else list(value)

    def as_file(self, value: Any) -> str:
        fillers = [f"zzunused{index}" for index in range(len(value), self.lines)]
        return numbered_lines([*value, *fillers])

    def describe(self, value: Any) -> str:
        return f"has {len(value)} words"
