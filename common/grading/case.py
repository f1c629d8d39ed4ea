"""The arguments that a function is graded on."""

import inspect
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np


class Case:
    """One set of arguments, by name and in the function's order."""

    def __init__(self, **arguments: Any) -> None:
        vars(self).update(arguments)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    @property
    def arguments(self) -> tuple[Any, ...]:
        return tuple(vars(self).values())

    @property
    def m(self) -> int:
        return len(self.X)

    def but(self, **changes: Any) -> "Case":
        return Case(**vars(self) | changes)


def cases(function: Callable[..., Any], *rows: Sequence[Any]) -> list[Case]:
    """A case for each row of arguments, named as in `function`."""
    names = inspect.signature(function).parameters
    return [Case(**dict(zip(names, row, strict=False))) for row in rows]


@lru_cache(maxsize=256)
def answer(function: Callable[..., Any], case: Case) -> Any:
    """Remembered, because some answers take an optimiser to find."""
    return function(*case.arguments)


class Draw:
    """Seeded numbers with few digits, so that a learner can check a case by hand."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)

    def numbers(self, *shape: int, size: float = 2) -> Any:
        values = self.rng.uniform(0.1 * size, size, shape) * self.rng.choice([-1, 1], shape)
        return values.round(2)

    def with_bias(self, m: int, columns: int, size: float = 2) -> Any:
        return np.column_stack([np.ones(m), self.numbers(m, columns - 1, size=size)])

    def labels(self, m: int, lowest: int, highest: int) -> Any:
        """Every label occurs, in no order."""
        return self.rng.permutation(np.resize(np.arange(lowest, highest + 1), m))
