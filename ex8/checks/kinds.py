"""The kinds of value that only exercise 8 has."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from common.grading.case import Case
from common.grading.kinds import Convention, Habit, Matrix, Number, Unrolled, Vector

AS_BOOLEANS = "an R of True and False"


class Threshold(Number):
    """A density, which may be as small as 1e-18, so that no gap is small in itself."""

    def allowed(self, expected: Any, tolerance: float) -> float:
        return (self.tolerance or tolerance) * np.nanmax(np.abs(expected), initial=0)


class Anomalies(Vector):
    """0 and 1, as integers, since NumPy's & refuses floats."""

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        return super().encode(value.astype(int), convention, case)


class Mask(Matrix):
    """0 and 1. Work that is written for True and False may use it as an index."""

    habits: ClassVar[Sequence[Habit]] = [*Matrix.habits, (AS_BOOLEANS,)]

    def encode(self, value: Any, convention: Convention, case: Case) -> Any:
        return super().encode(value == 1 if AS_BOOLEANS in convention else value, convention, case)


class FilmsAndUsers(Unrolled):
    """X and then Θ, or their gradients."""

    def parts(self, value: Any, case: Case) -> dict[str, Any]:
        return dict(
            zip(["X's block", "Θ's block"], super().parts(value, case).values(), strict=True)
        )
