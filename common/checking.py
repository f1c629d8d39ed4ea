"""The small types that say what an exercise's results are compared with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from numpy.typing import ArrayLike

from common.arrays import Array
from common.lesson import Load

# Direct formulas agree with Octave to this share of the largest expected entry.
DIRECT = 1e-9
# Results at a convex optimum, which Octave's fminunc locates less sharply.
OPTIMUM = 1e-6

# What a result that should be 0 may be off by. Set it to 0 for one that is tiny by nature.
FLOOR = 1e-12

# The lowest and the highest that each entry may be, given the expected one
Leeway = Callable[[Array, Load], tuple[Any, Any]]


@dataclass(frozen=True)
class Check:
    """What one of a lesson's values is compared with."""

    key: str = ""  # the field of the Octave driver's result that it must match
    _: KW_ONLY
    of: Sequence[str] = ()  # the graded functions that it comes from, or outputs such as "f.grad"
    tolerance: float = DIRECT
    using: Sequence[str] = ()  # those that only prepare its data, and do not make it the learner's
    handout: str = ""  # as the course prints it for its own data; it must agree to the last digit
    why: str = ""  # unless this line says why the handout's figure is not ours
    bounds: tuple[float, float] | None = None  # what it must lie in, where no exact value exists
    live_only: bool = False  # depends on chaotic training, so it is never recorded
    leeway: Leeway | None = None  # for functions that the grader accepts, but that may differ here
    title: str = ""  # for a second check of a value, which is shown only when Octave is running
    floor: float = FLOOR


# By the names of the part and of the value. A value with no entry is counted as not checked.
Checks = Mapping[str, Mapping[str, Check | Sequence[Check]]]


def between(low: float, high: float) -> Leeway:
    return lambda expected, load: (low, high)


def give_or_take(amount: float) -> Leeway:
    return lambda expected, load: (expected - amount, expected + amount)


def times(low: float, high: float) -> Leeway:
    return lambda expected, load: (low * expected, high * expected)


@dataclass(frozen=True)
class Call:
    """One function to run in both languages on the same arguments."""

    name: str  # in Octave
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    outputs: str  # a name for each, with spaces between
    _: KW_ONLY
    tolerance: float = DIRECT
    judge: Callable[[Array], ArrayLike] | None = None  # compare this instead, such as a cost
    floor: float = FLOOR
