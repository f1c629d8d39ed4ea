"""Run a scratch copy on a case, with or without a change, and judge every value on the way."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from common.grading.case import Case
from common.grading.quantities import Quantity
from mlclass.grader.marking import Trial, mark
from mlclass.grader.reading import Reading
from mlclass.learner.function import Function, Outcome
from mlclass.learner.scratch.step import Change, ScratchCopy, Step, Trace
from mlclass.locator.flow import Flow
from mlclass.locator.library import Library, Match, Standing


class OutOfTime(Exception):
    pass


@dataclass
class Run:
    trial: Trial
    trace: Trace
    steps: Sequence[Step]
    library: Library

    @cached_property
    def flow(self) -> Flow:
        return Flow(self.steps, self.trace)

    @cached_property
    def matches(self) -> dict[int, Match]:
        """For each step that ran."""
        matches = {}
        for number, values in self.flow.values.items():
            step = self.steps[number]
            is_cut_short = bool(self.trial.error) and self.flow.is_in_the_last_loop(step)
            matches[number] = self.library.match(step, values, is_cut_short)
        return matches

    def standing(self, step: Step) -> Standing:
        match = self.matches.get(step.number)
        return match.standing if match else Standing.UNJUDGED

    def is_right(self, step: Step) -> bool:
        return self.standing(step) is Standing.RIGHT

    def is_achieved(self, step: Step) -> bool:
        """Whether it is right, and took some work: an input or a size does not."""
        return self.is_right(step) and not self.library.is_given(self.matches[step.number].quantity)

    def holds(self, step: Step) -> Quantity | None:
        return self.matches[step.number].quantity if self.is_right(step) else None

    def spoils(self, before: "Run", but: Sequence[Step] = ()) -> bool:
        """Whether a value that was right is no longer. `but` and their copies may change."""
        free = [before.holds(step) for step in but]
        ran = [self.steps[number] for number in self.matches]
        kept = [step for step in ran if before.is_achieved(step) and before.holds(step) not in free]
        return not all(map(self.is_right, kept))

    def gives(self, output: str) -> bool:
        got = self.trial.got[output]
        return got is not None and got.any() and output not in self.trial.wrong

    @property
    def reach(self) -> int:
        """How many of the model answer's quantities it has."""
        achieved = filter(self.is_achieved, self.steps)
        return len({self.matches[step.number].quantity for step in achieved})


class Lab:
    def __init__(
        self, copy: ScratchCopy, reading: Reading, case: Case, is_variant: bool = False
    ) -> None:
        self.copy = copy
        self.reading = reading
        self.case = case
        self.task = reading.candidate.task
        variant = self.task.also_in_python
        self._variant = variant.gives if variant and is_variant else None
        self.deadline = float("inf")
        self._most_steps = Change.most_steps
        self._library: Library | None = None
        self._seconds = self.task.seconds
        start = time.monotonic()
        self.first = self.run(Change())
        # A change can make a call endless. It gets much more than the first call took, but no more.
        self._seconds = 1 + 5 * (time.monotonic() - start)
        self._most_steps = 20 * self.first.trace.count + 1000

    def run(self, change: Change, case: Case | None = None) -> Run:
        if time.monotonic() > self.deadline:
            raise OutOfTime
        most_steps = self._most_steps * (1 if case is None else 100)
        runner = _Changed(self.copy, replace(change, most_steps=most_steps))
        case = case or self.case
        result = self.reading.call(runner, case, self._seconds)
        if result.outcome.fatal:
            self.deadline = 0
        trial = mark(self.task, case, result, self._variant)
        if self._library is None:
            self._library = Library(self.task, case, trial.expected, self.reading.convention)
        return Run(trial, runner.trace, self.copy.steps, self._library)


class _Changed:
    """A runner that makes one change. Cost and gradient may be two calls, but are one trace."""

    def __init__(self, copy: ScratchCopy, change: Change) -> None:
        self._copy = copy
        self._change = change
        self.trace = Trace()

    def call(
        self, function: Function, arguments: Sequence[Any], results: int, seconds: float
    ) -> Outcome:
        outcome = self._copy.call(function, arguments, results, seconds, self._change)
        if trace := outcome.trace:
            self.trace.events += trace.events
            self.trace.count += trace.count
            self.trace.alters = trace.alters if self.trace.alters is None else self.trace.alters
        return outcome
