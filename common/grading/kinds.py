"""The kinds of value that a graded function takes and returns.

Python ports of the course differ in their habits: vectors as columns, labels from 0, and so on.
A kind lists the habits that touch it, and converts its values between the course's form and theirs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from common.arrays import Array, add_bias
from common.grading.case import Case

# A habit lists the alternatives to the course's form. A convention picks at most one from each.
Habit = tuple[str, ...]
Convention = tuple[str, ...]

COLUMN_Y = "vectors as columns"
COLUMN_THETA = "θ as a column"
ROW_THETA = "θ as a row"
NP_MATRIX = "np.matrix in place of arrays"
FROM_ZERO = "labels from 0"
LAST_FIRST = "the last label in row 0"
ONE_HOT = "each label as a row with a single 1"
BY_ROWS = "weights unrolled row by row"
WITH_ONES = "an X that already has its column of ones"
WITHOUT_ONES = "an X without its column of ones"
FLAT_X = "a 1-D x for a single feature"
BIAS_APART = "w and b in place of θ"
BIAS_LAST = "b returned after w"
BY_WORD = "a dict from each word to its index"
BY_INDEX = "a dict from each index to its word"

LABELLING = {FROM_ZERO, LAST_FIRST}
# These are named in a note, and are assumed for a faulty function only on evidence.
RARE = {ROW_THETA, NP_MATRIX, WITH_ONES, WITHOUT_ONES, FLAT_X, ONE_HOT, BY_WORD, BY_INDEX}


@dataclass(frozen=True)
class Extra:
    """An argument that the course's function lacks, but that can be supplied if it is asked for."""

    called: str  # a pattern for the parameter's name
    value: Callable[[Case], Any] | None = None
    helper: str = ""  # or else a pattern for the name of the learner's function to pass
    implies: str = ""  # what asking for it says about the convention
    keeps_default: bool = False  # a default of the learner's own is part of their answer


@dataclass(frozen=True)
class Kind:
    """Numbers of any shape. Patterns for names match in lower case, without underscores."""

    word: str = ""  # for messages, if not its name
    called: str = ""  # a pattern for the other names that learners give it
    in_octave: str = ""  # its name there, if that differs
    governs: str = ""  # the part of the formula that a zero for this input switches off
    file: str = ""  # the name of a file that a function may read this input from

    # The rest are for outputs.
    means: str = ""  # it follows "should be"; by default its word
    tolerance: float | None = None  # in place of the task's
    stub: str = ""  # the input that an untouched stub returns here, if not zeros
    if_blank: str = ""  # advice, if it comes out as zeros or empty although it may be written
    apart: str = ""  # a pattern for the name of a function of its own that may return it
    if_omitted: str = ""  # a note, if a function need not return it at all
    optional: bool = False  # it may also be left unwritten, and get that same note

    habits: ClassVar[Sequence[Habit]] = ()
    dimensions: ClassVar[int | None] = None
    is_numeric: ClassVar[bool] = True

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        """An input, from the course's form to the learner's."""
        return np.float64(value) if np.ndim(value) == 0 else value

    def decode(self, value: Array, convention: Convention, case: Case) -> Array:
        """An output, from the learner's form to the course's."""
        return value

    def as_file(self, value: Any) -> str:
        """An input, as the text of its `file`."""
        raise NotImplementedError

    def tidy(self, value: Array) -> Any:
        """An output in the shape that our own functions return: no rows or columns for vectors."""
        if self.dimensions == 0:
            return value.item()
        return value.ravel() if self.dimensions == 1 else value

    def extras(self, name: str) -> list[Extra]:
        return []

    def equivalents(self, value: Any) -> list[Any]:
        """Other values of an output that are just as right, such as the same with other signs."""
        return []

    def parts(self, value: Any, case: Case) -> dict[str, Any]:
        """The pieces of an output that are worked out apart, by name. The whole has none."""
        return {"": value}

    def agrees(self, got: Array, expected: Any, tolerance: float) -> bool:
        """Rows, columns and 1-D arrays are alike. A NaN in `expected` stands for any value."""
        got, expected = np.squeeze(got), np.squeeze(np.asarray(expected, dtype=float))
        if got.shape != expected.shape:
            return False
        allowed = self.allowed(expected, tolerance)
        with np.errstate(invalid="ignore"):
            return bool(np.all((np.abs(got - expected) <= allowed) | np.isnan(expected)))

    def allowed(self, expected: Any, tolerance: float) -> float:
        """How far an entry may be off: a share of the largest expected one."""
        return (self.tolerance or tolerance) * np.nanmax(np.abs(expected), initial=0) + 1e-9

    def describe(self, value: Any) -> str:
        if np.ndim(value) == 0:
            return f"= {value:g}"
        if np.ndim(value) == 1:
            return f"has {len(value)} entries"
        return "is " + "×".join(map(str, value.shape))


class Number(Kind):
    dimensions = 0

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        return value


class Matrix(Kind):
    habits: ClassVar[Sequence[Habit]] = [(NP_MATRIX,)]
    dimensions = 2

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        return _as_matrix_if_asked(value, convention)

    def extras(self, name: str) -> list[Extra]:
        return [Extra("m|n(um)?(examples|samples)", lambda case: len(getattr(case, name)))]


class Vector(Kind):
    habits: ClassVar[Sequence[Habit]] = [(COLUMN_Y,), (NP_MATRIX,)]
    dimensions = 1

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        return _as_matrix_if_asked(
            value.reshape(-1, 1) if COLUMN_Y in convention else value, convention
        )


class Examples(Matrix):
    """An example in each row, with no column of ones."""

    habits: ClassVar[Sequence[Habit]] = [(NP_MATRIX,), (WITH_ONES,)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        return _as_matrix_if_asked(
            add_bias(value) if WITH_ONES in convention else value, convention
        )


class Design(Matrix):
    """An example in each row, after a column of ones."""

    habits: ClassVar[Sequence[Habit]] = [(NP_MATRIX,), (WITHOUT_ONES, FLAT_X)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        if FLAT_X in convention and value.shape[1] == 2:
            return value[:, 1]
        if {WITHOUT_ONES, FLAT_X, BIAS_APART} & {*convention}:
            value = value[:, 1:]
        return _as_matrix_if_asked(value, convention)


class Parameters(Kind):
    """θ, with the bias first, or something shaped like it."""

    habits: ClassVar[Sequence[Habit]] = [(COLUMN_THETA, ROW_THETA), (NP_MATRIX,)]
    dimensions = 1

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        if BIAS_APART in convention:
            value = value[1:]
            if FLAT_X in convention and len(value) == 1:
                return value[0]
        if COLUMN_THETA in convention:
            value = value.reshape(-1, 1)
        elif ROW_THETA in convention:
            value = value.reshape(1, -1)
        return _as_matrix_if_asked(value, convention)

    def extras(self, name: str) -> list[Extra]:
        called = "(init(ial)?)?(b|bias|theta0|t0)(in|init)?"
        return [Extra(called, lambda case: getattr(case, name)[0], implies=BIAS_APART)]


@dataclass(frozen=True, kw_only=True)
class Unrolled(Parameters):
    """Several matrices in one vector, each column by column."""

    shapes: Callable[[Case], Sequence[tuple[int, int]]]
    habits: ClassVar[Sequence[Habit]] = [(COLUMN_THETA,), (NP_MATRIX,), (BY_ROWS,)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        if BY_ROWS in convention:
            value = value[self._row_order(case)]
        return super().encode(value, convention, case)

    def decode(self, value: Array, convention: Convention, case: Case) -> Array:
        order = self._row_order(case)
        if BY_ROWS in convention and value.size == len(order):
            return value.ravel()[np.argsort(order)]
        return value

    def extras(self, name: str) -> list[Extra]:
        return []

    def parts(self, value: Any, case: Case) -> dict[str, Any]:
        shapes = self.shapes(case)
        pieces = np.split(np.ravel(value), np.cumsum([np.prod(shape) for shape in shapes])[:-1])
        return {
            f"Θ{layer}'s block": piece.reshape(shape, order="F")
            for layer, piece, shape in zip("₁₂₃₄", pieces, shapes, strict=False)
        }

    def _row_order(self, case: Case) -> Any:
        """For each place in a row-by-row unrolling, the place in a column-by-column one."""
        places = []
        start = 0
        for rows, columns in self.shapes(case):
            matrix = np.arange(start, start + rows * columns).reshape(rows, columns, order="F")
            places.append(matrix.ravel())
            start += rows * columns
        return np.concatenate(places)


class Classes(Vector):
    """Labels from 1 to K."""

    habits: ClassVar[Sequence[Habit]] = [*Vector.habits, (FROM_ZERO,)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        labels = value.astype(int)
        return super().encode(labels - 1 if FROM_ZERO in convention else labels, convention, case)

    def decode(self, value: Array, convention: Convention, case: Case) -> Array:
        return value + 1 if FROM_ZERO in convention else value


@dataclass(frozen=True, kw_only=True)
class Targets(Classes):
    """Labels that a network's K outputs are compared with."""

    count: Callable[[Case], int]
    habits: ClassVar[Sequence[Habit]] = [*Vector.habits, (FROM_ZERO, ONE_HOT)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        if ONE_HOT in convention:
            return _as_matrix_if_asked(np.eye(self.count(case))[value.astype(int) - 1], convention)
        return super().encode(value, convention, case)


class RowPerClass(Matrix):
    """A row for each label, from 1 to K."""

    habits: ClassVar[Sequence[Habit]] = [(NP_MATRIX,), (LAST_FIRST,)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        if LAST_FIRST in convention:
            value = np.roll(value, 1, axis=0)
        return _as_matrix_if_asked(value, convention)

    def decode(self, value: Array, convention: Convention, case: Case) -> Array:
        return np.roll(value, -1, axis=0) if LAST_FIRST in convention and value.ndim else value


def _as_matrix_if_asked(value: Any, convention: Convention) -> Any:
    return np.asmatrix(value) if NP_MATRIX in convention and value.ndim == 2 else value
