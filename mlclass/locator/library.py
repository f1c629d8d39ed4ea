"""Recognise a learner's values among those that right answers pass through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import permutations, product
from typing import Any

import numpy as np

from common.grading.case import Case
from common.grading.kinds import Convention
from common.grading.quantities import Quantity
from common.grading.task import Task, plain_name
from mlclass.grader.signature import is_called
from mlclass.learner.scratch.step import Role, Step


class Standing(IntEnum):
    STRANGE = 0  # it has numbers that no right answer has
    UNJUDGED = 1  # it is not numbers, or nothing is known to compare it with
    PIECES = 2  # its numbers are known ones, in another arrangement or selection
    MULTIPLE = 3  # a quantity, but for a factor such as 1/m that may yet come
    RIGHT = 4


@dataclass(frozen=True)
class Form:
    """A quantity in one of its arrangements."""

    quantity: Quantity
    array: Any  # with no axis of length 1
    is_first: bool  # it is the quantity's own value, and none of the alternatives
    is_flattened: bool = False


@dataclass(frozen=True)
class Match:
    standing: Standing
    quantity: Quantity | None = None
    factor: float = 1
    first_odd: int = 0  # the first of its values to have a strange number


class Library:
    def __init__(
        self, task: Task, case: Case, expected: dict[str, Any], convention: Convention
    ) -> None:
        own = task.quantities(case)
        self.outputs = {n: _output(task, n, case, convention, expected[n]) for n in expected}
        self.inputs = [
            _input(task, name, case, convention)
            for name, kind in task.inputs.items()
            if kind.is_numeric
        ]
        if m := scalars_of(case).get("m"):
            self.inputs.append(Quantity("m, the number of examples", m, "m"))
        # Of two that are equal, as with λ = 0, the first gives its name.
        self.quantities = [*self.inputs, *self.outputs.values(), *own]
        self.factors = _factors(case)
        # Where an optimiser or chance has a hand in the values, an unknown one proves nothing.
        self.is_complete = not (task.judge or task.trains)

        self.all_forms = [form for quantity in self.quantities for form in _forms(quantity)]
        self._forms: dict[tuple[int, ...], list[Form]] = {}
        for form in self.all_forms:
            self._forms.setdefault(form.array.shape, []).append(form)
        self._stacks: dict[tuple[int, ...], tuple[Any, Any]] = {}
        self._numbers = _distinct([0, 1, *(form.array for form in self.all_forms)])
        self._matches: dict[Any, Match] = {}

    def match(self, step: Step, values: Sequence[Any], is_cut_short: bool) -> Match:
        """`values` are all that the step gave in one call. A crash may have cut its loop short."""
        if step.role is Role.CONDITION or any(value is None for value in values):
            return Match(Standing.UNJUDGED)
        key = step.number, is_cut_short, *((value.shape, value.tobytes()) for value in values)
        if key not in self._matches:
            values = [each.astype(float) for each in values]
            match = self._match(step, values)
            if is_cut_short and match.standing is not Standing.RIGHT and step.role is not Role.LOOP:
                match = self.beginning(step, values) or match
            self._matches[key] = match
        return self._matches[key]

    def named(self, name: str) -> list[Quantity]:
        """What a variable's name says that it is meant to hold."""
        return [each for each in self.quantities if is_called(each.called, name)]

    def kin(self, value: Any) -> dict[Quantity, float]:
        """The quantities that have most of its numbers, each with the factor that it takes."""
        numbers = _distinct([value])
        fractions = numbers[numbers % 1 != 0]
        found: dict[Quantity, float] = {}
        for quantity in self.quantities:
            known = _distinct([quantity.value, *quantity.also])
            if not fractions.size:  # such as labels
                if not np.any(known % 1):
                    found[quantity] = 1
                continue
            shares = self._are_among(fractions, known).mean(axis=1)
            if shares.max() > 0.5:
                found[quantity] = abs(self.factors[shares.argmax()])
        return found

    def is_given(self, quantity: Quantity | None) -> bool:
        """Whether it takes no work to get."""
        return quantity in self.inputs

    def _match(self, step: Step, values: list[Any]) -> Match:
        if step.role is Role.LOOP:  # 1 to m is as right in itself as 1 to n
            return Match(Standing.PIECES)
        stacks = [stack for _, stack in groupings(values)]
        best = max(map(self._whole, stacks), key=lambda match: match.standing)
        if best.standing is Standing.RIGHT:
            return best
        if 1 < len(values) < 5:  # a helper may be called for one quantity after another
            each = [self._whole(np.squeeze(value)) for value in values]
            if all(match.standing is Standing.RIGHT for match in each):
                return each[-1]
        if best.standing is Standing.MULTIPLE:
            return best
        everything = np.concatenate([value.ravel() for value in values])
        if any(map(self._is_of_pieces, [everything, *(stacks if step.updates else [])])):
            return Match(Standing.PIECES)
        if not self.is_complete:
            return Match(Standing.UNJUDGED)
        odd = (i for i, value in enumerate(values) if not self._is_of_pieces(value))
        return Match(Standing.STRANGE, first_odd=next(odd, 0))

    def beginning(self, step: Step, values: list[Any]) -> Match | None:
        """Against the first rows of each form."""
        shapes = {np.squeeze(value).shape for value in values}
        for form in self.all_forms:
            rows = np.atleast_1d(form.array)[: len(values)]
            if form.quantity.meaning and {rows.shape[1:]} == shapes and len(rows) == len(values):
                allowed = form.quantity.tolerance * np.nanmax(np.abs(form.array))
                got = np.reshape([value.ravel() for value in values], rows.shape)
                if got.any() and not form.is_flattened and np.all(np.abs(got - rows) <= allowed):
                    return Match(Standing.RIGHT, form.quantity)
        return Match(Standing.UNJUDGED) if step.updates else None  # a sum that is not finished

    def _whole(self, array: Any) -> Match:
        """Against each form of its shape, times each factor."""
        forms = self._forms.get(array.shape)
        if not forms or not array.any():
            return Match(Standing.STRANGE)
        if array.shape not in self._stacks:
            stack = np.array([form.array.ravel() for form in forms])
            tolerances = np.array([form.quantity.tolerance for form in forms])
            self._stacks[array.shape] = stack, tolerances * np.nanmax(np.abs(stack), axis=1)
        stack, allowed = self._stacks[array.shape]
        flat = array.ravel()
        gaps = np.abs(flat / self.factors[:, None, None] - stack)
        fits = np.all((gaps <= allowed[:, None]) | np.isnan(stack), axis=2)
        for i, j in np.argwhere(fits):
            quantity = forms[j].quantity
            if i == 0 and quantity.meaning:
                return Match(Standing.RIGHT, quantity)
            # One number soon fits some multiple by chance, so it gets no slack.
            if quantity.meaning and (flat.size > 1 or gaps[i, j, 0] <= 1e-7 * abs(stack[j, 0])):
                return Match(Standing.MULTIPLE, quantity, self.factors[i])
        return Match(Standing.STRANGE)

    def _is_of_pieces(self, array: Any) -> bool:
        """Whether one factor turns all its numbers into known ones."""
        numbers = np.unique(np.abs(array))
        if np.all(numbers == np.round(numbers)) and np.all(numbers < 1e4):
            return True  # sizes, positions, labels
        fits = self._are_among(numbers[numbers != 1], self._numbers).all(axis=1)
        return bool(fits.any() and np.isfinite(numbers).all())

    def _are_among(self, numbers: Any, known: Any) -> Any:
        """For each factor and each number, whether it is that factor times a known one."""
        scaled = numbers / np.abs(self.factors)[:, None]
        nearest = np.searchsorted(known, scaled * (1 - 1e-9)).clip(max=len(known) - 1)
        return np.abs(known[nearest] - scaled) <= 1e-9 * scaled


def _distinct(arrays: Sequence[Any]) -> Any:
    """Their entries without signs, in order."""
    entries = np.concatenate([np.asarray(each, dtype=float).ravel() for each in arrays])
    return np.unique(np.abs(np.nan_to_num(entries)))


def groupings(values: Sequence[Any]) -> Iterator[tuple[int, Any]]:
    """For each k, every kth value in one array. A running sum counts only when its loop ends."""
    for k in range(1, len(values) + 1):
        chosen = values[k - 1 :: k]
        if len(values) % k == 0 and len({value.shape for value in chosen}) == 1:
            yield k, np.squeeze(chosen)


def _forms(quantity: Quantity) -> Iterator[Form]:
    for position, value in enumerate([quantity.value, *quantity.also]):
        array = np.squeeze(np.asarray(value, dtype=float))
        if np.nan_to_num(array).any():  # as a penalty is not, if λ = 0
            for axes in permutations(range(array.ndim)):
                transposed = array.transpose(axes)
                yield Form(quantity, transposed, position == 0)
                if array.ndim > 1:
                    yield Form(quantity, transposed.ravel(), position == 0, is_flattened=True)


def _input(task: Task, name: str, case: Case, convention: Convention) -> Quantity:
    value = np.asarray(getattr(case, name))
    theirs = task.inputs[name].encode(value, convention, case)
    return Quantity(f"the {task.word(name)} that you were given", theirs, also=[value])


def _output(task: Task, name: str, case: Case, convention: Convention, expected: Any) -> Quantity:
    kind = task.outputs[name]
    theirs = kind.encode(np.asarray(expected), convention, case)
    tolerance = kind.tolerance or task.tolerance
    also = kind.equivalents(theirs)
    return Quantity(task.phrase(name), theirs, plain_name(name), also=also, tolerance=tolerance)


def scalars_of(case: Case) -> dict[str, float]:
    """What the course's formulas multiply or divide by: rates such as λ and α, and m."""
    rates = {name: value for name, value in vars(case).items() if type(value) is float}
    return rates | {"m": case.m} if "X" in vars(case) else rates


def _factors(case: Case) -> Any:
    """1, and then the other products of a sign, 2 or ½, m or 1/m, and a rate."""
    scalars = scalars_of(case)
    m = scalars.pop("m", 1)
    rates = [value for value in scalars.values() if value]
    choices = product([1, -1], [1, 2, 0.5], [1, m, 1 / m], [1, *rates])
    return np.array(list(dict.fromkeys(np.prod(choice) for choice in choices)))
