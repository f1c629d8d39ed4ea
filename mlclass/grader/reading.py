"""One way to read a learner's function: with it, a case goes in and the task's outputs come out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from common.grading.case import Case
from common.grading.kinds import BIAS_APART, BIAS_LAST, RARE, Convention, Extra, Kind, Parameters
from mlclass.grader import matching
from mlclass.grader.matching import Candidate
from mlclass.grader.signature import assign
from mlclass.learner.function import Function, Outcome, Runner
from mlclass.learner.served_files import ServedFile

RAN_TO_THE_END = (10**9,)  # as a call's progress, which is further than any line


@dataclass(frozen=True)
class Result:
    """A call, in the course's form."""

    outputs: dict[str, Any] = field(default_factory=dict)  # None if unset; absent if not returned
    changed: Sequence[str] = ()  # the inputs that it altered
    outcome: Outcome = field(default_factory=Outcome)
    companions: dict[str, Function] = field(default_factory=dict)  # by the output that each gave
    as_returned: dict[str, Any] = field(default_factory=dict)  # in the learner's convention
    positions: dict[str, int] = field(default_factory=dict)  # of each output among the results


@dataclass(frozen=True)
class Reading:
    candidate: Candidate
    convention: Convention = ()

    def arguments(self, case: Case, candidate: Candidate | None = None) -> list[Any]:
        """In the order and the form that the function takes, and then any files that it reads."""
        candidate = candidate or self.candidate
        assert candidate.signature

        def argument(slot: str | Extra | Function) -> Any:
            if isinstance(slot, str):
                kind = candidate.task.inputs[slot]
                return kind.encode(getattr(case, slot), self.convention, case)
            return slot.value(case) if isinstance(slot, Extra) and slot.value else slot

        files = [
            ServedFile(kind.file, kind.as_file(getattr(case, name)))
            for name, kind in candidate.task.inputs.items()
            if kind.file and name not in candidate.signature.slots
        ]
        return [*map(argument, candidate.signature.slots), *files]

    @cached_property
    def companions(self) -> dict[str, Candidate | None]:
        """For each output that may have one. Found once, as an optimiser makes many calls."""
        return {
            name: matching.companion(self.candidate, kind.apart)
            for name, kind in self.candidate.task.outputs.items()
            if kind.apart
        }

    def call(self, runner: Runner, case: Case, seconds: float) -> Result:
        outputs = self.candidate.task.outputs
        result = self._call(runner, self.candidate, dict(outputs), case, seconds)
        for name, kind in outputs.items():
            missing = result.outputs and name not in result.outputs
            if missing and (other := self.companions.get(name)):
                more = self._call(runner, other, {name: kind}, case, seconds)
                result = Result(
                    outputs=result.outputs | more.outputs,
                    changed=[*result.changed, *more.changed],
                    outcome=more.outcome if more.outcome.error else result.outcome,
                    companions=result.companions | {name: other.function},
                    as_returned=result.as_returned | more.as_returned,
                    positions=result.positions | more.positions,
                )
        return result

    def call_on_each(self, runner: Runner, cases: Sequence[Case]) -> list[Result]:
        """Once a call has cost its process, as an endless loop does, the rest are not tried."""
        results: list[Result] = []
        for case in cases:
            lost = results and results[-1].outcome.fatal
            seconds = self.candidate.task.seconds
            results.append(results[-1] if lost else self.call(runner, case, seconds))
        return results

    def _call(
        self,
        runner: Runner,
        candidate: Candidate,
        kinds: dict[str, Kind],
        case: Case,
        seconds: float,
    ) -> Result:
        assert candidate.signature
        function = candidate.function
        slots = candidate.signature.slots
        outcome = runner.call(function, self.arguments(case, candidate), len(kinds), seconds)
        names = function.returns
        values = outcome.values
        if function.language == "Octave" or function.from_starter:
            names = ()  # the order is fixed
        if BIAS_APART in self.convention:
            names = ()
            values = _joined(kinds, values, BIAS_LAST in self.convention)
        as_returned = assign(kinds, names, values)
        outputs = dict(as_returned)
        for name, value in outputs.items():
            if isinstance(value, np.ndarray):
                outputs[name] = kinds[name].decode(value, self.convention, case)
            elif value is not None:
                what = value if str(value).startswith(("is ", "holds ")) else "is not"
                error = f"Your result should be numbers, but it {what}."
                return Result(outcome=replace(outcome, error=error, progress=RAN_TO_THE_END))
        changed = [slots[i] for i in outcome.changed]
        return Result(
            outputs=outputs,
            changed=[slot for slot in changed if isinstance(slot, str)],
            outcome=outcome,
            as_returned=as_returned,
            positions=assign(kinds, names, range(len(values))),
        )


def readings(candidate: Candidate) -> list[Reading]:
    """Those worth trying, the likeliest first."""
    assert candidate.signature
    task = candidate.task
    function = candidate.function
    implied = candidate.signature.implies
    if not implied and (function.language == "Octave" or function.from_starter):
        return [Reading(candidate)]
    passed = [kind for name, kind in task.inputs.items() if name in candidate.signature.slots]
    kinds = [*passed, *task.outputs.values()]
    habits = list(dict.fromkeys(habit for kind in kinds for habit in kind.habits))
    if BIAS_APART in implied:
        habits.append((BIAS_LAST,))
    choices = product(*(("", *habit) for habit in habits))
    conventions = [(*implied, *filter(None, choice)) for choice in choices]
    if function.from_template:
        conventions = [each for each in conventions if not RARE & {*each}]
    return [Reading(candidate, each) for each in sorted(conventions, key=unlikeliness)]


def unlikeliness(convention: Convention) -> tuple[int, int]:
    return len(RARE & {*convention}), len(convention)


class Remembering:
    """A runner that makes no call twice. Many conventions pass the same arguments."""

    def __init__(self, runner: Runner) -> None:
        self._call: Callable[..., Outcome] = runner.call
        self._outcomes: dict[Any, Outcome] = {}

    def call(
        self, function: Function, arguments: Sequence[Any], results: int, seconds: float
    ) -> Outcome:
        key = function, *map(_fingerprint, arguments)
        if key not in self._outcomes:
            self._outcomes[key] = self._call(function, arguments, results, seconds)
        return self._outcomes[key]


def _fingerprint(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return type(value), value.shape, value.dtype, value.tobytes()
    return repr(value) if isinstance(value, list | dict) else value


def _joined(kinds: dict[str, Kind], values: list[Any], bias_last: bool) -> list[Any]:
    """The values, with the two that stand for one θ made into one."""
    for at, kind in enumerate(kinds.values()):
        pair = values[at : at + 2]
        if isinstance(kind, Parameters) and [*map(type, pair)] == [np.ndarray] * 2:
            bias, weights = reversed(pair) if bias_last else pair
            return [*values[:at], np.append(bias, weights), *values[at + 2 :]]
    return values
