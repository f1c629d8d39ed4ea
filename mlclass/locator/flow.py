"""Which steps' values went into which, in one call."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from mlclass.learner.scratch.step import Role, Step, Trace


class Flow:
    def __init__(self, steps: Sequence[Step], trace: Trace) -> None:
        self.steps = steps
        self.values: dict[int, list[Any]] = defaultdict(list)
        self.times: dict[int, list[int]] = defaultdict(list)
        self._sources: dict[int, set[int]] = defaultdict(set)
        # The step that last set each variable. A function's results each have their own.
        self._setters: dict[str, dict[int | None, int]] = defaultdict(dict)

        statement: list[Step] = []  # all its steps read before any of them sets
        for time, (number, value) in enumerate(trace.events):
            step = steps[number]
            if step.statement == number:
                self._set(statement)
                statement = []
            statement.append(step)
            self.values[number].append(value)
            self.times[number].append(time)
            self._sources[number] |= self._setters_of(step.reads)
        self._set(statement)
        self.values = dict(self.values)

    def sources(self, step: Step) -> list[Step]:
        """The steps that it read from, and the loops and conditions that had a say in it."""
        numbers: set[Any] = self._sources[step.number] | {step.inside}
        if step.number not in self.values:
            numbers |= self._setters_of(step.reads)
        # A line that never ran may be missed, and then what kept it from running matters.
        numbers |= {
            other.inside
            for other in self.steps
            if other.number not in self.values and other.sets & step.reads
        }
        return [self.steps[n] for n in sorted(numbers - {None, step.number})]

    def behind(self, steps: Iterable[Step], goes_on: Callable[[Step], bool]) -> list[Step]:
        """The steps, then those that they come from, the nearest first."""
        found = list(steps)
        for step in found:
            found += [each for each in self.sources(step) if each not in found and goes_on(each)]
        return found

    def after(self, step: Step) -> list[Step]:
        """The steps that its value went into."""
        found = {step.number}
        while more := {n for n, sources in self._sources.items() if sources & found} - found:
            found |= more
        return [self.steps[number] for number in sorted(found - {step.number})]

    def last(self, step: Step) -> Any:
        """Its last value. None if that is not numbers, or if it never ran."""
        return self.values.get(step.number, [None])[-1]

    def earlier_versions(self, step: Step) -> list[Step]:
        """The steps above it that set the variable which it updates."""
        sources = self.sources(step) if step.updates else []
        return [s for s in sources if s.name == step.name and s.number < step.number]

    def is_constant(self, step: Step) -> bool:
        return not self._sources[step.number]

    def is_in_a_loop(self, step: Step) -> bool:
        if step.inside is None:
            return False
        around = self.steps[step.inside]
        repeats = around.role is Role.LOOP or len(self.times.get(around.number, [])) > 1
        return repeats or self.is_in_a_loop(around)

    def is_in_the_last_loop(self, step: Step) -> bool:
        """Whether its function never got past the loop that it is in."""
        ran = [self.steps[number] for number in self.values]
        return self.is_in_a_loop(step) and not any(
            (other.function, other.inside) == (step.function, None)
            and self.times[other.number][-1] > self.times[step.number][-1]
            for other in ran
        )

    def setter(self, variable: str) -> Step | None:
        """The last step to set it."""
        return next((self.steps[n] for n in self._setters[variable].values()), None)

    def result(self, function: str, position: int) -> Step | None:
        setters = self._setters[f"{function}()"]
        number = setters.get(position, setters.get(None))
        return None if number is None else self.steps[number]

    def _setters_of(self, variables: Iterable[str]) -> set[int]:
        return {number for each in variables for number in self._setters[each].values()}

    def _set(self, statement: list[Step]) -> None:
        for step in statement:
            for variable in step.sets:
                is_result = variable.endswith("()")
                self._setters[variable][step.output if is_result else None] = step.number


def same_numbers(one: Any, other: Any) -> bool:
    if one is None or other is None:
        return one is other
    return np.array_equal(one.ravel(), other.ravel(), equal_nan=True)


def is_like(one: Any, other: Any) -> bool:
    """The same shape, and the same numbers but for rounding."""
    if one is None or other is None or one.shape != other.shape:
        return False
    return np.allclose(one, other, rtol=1e-9, atol=0, equal_nan=True)
