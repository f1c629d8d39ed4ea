"""Show a learner's value beside the right one, from where they first differ."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlclass.grader.differences import size_in_words
from mlclass.locator.finding import INTEGERS, Finding
from mlclass.locator.suspects import Suspects

MOST_NUMBERS = 5


def compared(suspects: Suspects, words: str, finding: Finding, own: Sequence[Any]) -> list[str]:
    """The first place where their value and the right one differ."""
    right = finding.values
    tolerance = max(1e-6, finding.quantity.tolerance if finding.quantity else 0)
    passes = list(zip(own, right, strict=False))[finding.group - 1 :: finding.group]
    differing = [i for i, pair in enumerate(passes) if not is_same(*pair, tolerance)]
    got, expected = passes[differing[0]] if differing else (own[-1], right[-1])
    # An output may be a row or a column, but a value on the way must fit the lines after it.
    wanted = np.squeeze(expected) if finding.output else expected
    shapes = f"{words} It should be {size_in_words(wanted)}, but yours is {size_in_words(got)}."
    if not differing:
        return [shapes if got.size > 1 and got.shape != expected.shape else words]
    if np.squeeze(got).shape != np.squeeze(expected).shape:
        return [shapes]
    if finding.output and suspects.lab.task.judge:  # many values are right
        return [words]

    is_cut = got.dtype.kind == "i" and np.array_equal(got.ravel(), np.trunc(expected).ravel())
    where = [f"on pass {differing[0] + 1} of the loop"] if len(passes) > 1 else []
    got, expected = np.squeeze(got), np.squeeze(expected)
    if got.ndim > 1:
        row = next(i for i in range(len(got)) if not is_same(got[i], expected[i], tolerance))
        where.append(f"in row {row + 1}")
        got, expected = got[row].ravel(), expected[row].ravel()
    if start := first_difference(expected, got, tolerance):
        where.append(f"from entry {start + 1} on")
    lines = [f"{words} {', '.join(where).capitalize()}:" if where else words]
    lines.append(side_by_side(expected, got, start))
    if is_cut:
        lines.append(INTEGERS.format(finding.step.name))
    return lines


def is_same(got: Any, expected: Any, tolerance: float) -> bool:
    got, expected = np.squeeze(got), np.squeeze(expected)
    return got.shape == expected.shape and not _differ(expected, got, tolerance).any()


def _differ(expected: Any, got: Any, tolerance: float) -> Any:
    expected = np.asarray(expected, dtype=float)  # as True and False cannot be subtracted
    allowed = tolerance * np.max(np.abs(np.nan_to_num(expected)), initial=0)
    return ~(np.abs(got - expected) <= allowed) & ~np.isnan(expected)


def first_difference(expected: Any, got: Any, tolerance: float) -> int:
    """The entry to show two vectors from: the first, if that shows a difference."""
    common = min(expected.size, got.size)
    differ = _differ(expected.ravel()[:common], got.ravel()[:common], tolerance)
    first = int(differ.argmax()) if differ.any() else common - 1
    return 0 if first < MOST_NUMBERS - 1 or max(expected.size, got.size) <= MOST_NUMBERS else first


def side_by_side(expected: Any, got: Any, start: int) -> str:
    right, own = _numbers(expected, start), _numbers(got, start)
    if len(right + own) < 48:
        return f"    expected {right}   yours {own}"
    return f"    expected {right}\n    yours    {own}"


def _numbers(values: Any, start: int) -> str:
    texts = [f"{float(each):z.5g}" for each in np.ravel(values)[start : start + MOST_NUMBERS]]
    if values.ndim == 0:
        return texts[0]
    before = ["…"] if start else []
    after = ["…"] if values.size > start + MOST_NUMBERS else []
    return f"[{', '.join([*before, *texts, *after])}]"
