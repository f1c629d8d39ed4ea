"""Which steps of a traced call are in doubt, and which are sound."""

from collections.abc import Sequence

import numpy as np

from common.grading.quantities import usual_helpers
from mlclass.grader.marking import Trial
from mlclass.learner.function import Place
from mlclass.learner.scratch.step import Role, Step
from mlclass.locator.finding import Finding
from mlclass.locator.flow import is_like, same_numbers
from mlclass.locator.lab import Lab
from mlclass.locator.library import Standing


class Suspects:
    def __init__(self, lab: Lab, stack: Sequence[Place], trials: Sequence[Trial]) -> None:
        """`stack` is that of the learner's code, if it crashed. `trials` are the grade's."""
        self.lab = lab
        self.run = lab.first
        self.flow = lab.first.flow
        self.library = lab.first.library
        self.trials = trials
        self.stack = stack
        # The steps that were under way, the innermost first
        self.crash = [step for place in stack[::-1] for step in self._crashed_at(place)]
        helpers = {step.function for step in self.run.steps} - {lab.reading.candidate.function.name}
        self._sound_helpers = set(filter(self._is_a_sound_helper, helpers))

    def behind(self, *symptoms: Finding) -> list[Step]:
        """Their steps and the doubtful ones that feed them. Strange ones come first, by time."""
        seeds = [each.step for each in symptoms]
        seeds = self.crash if seeds[0] in self.crash else seeds
        found = self.flow.behind(seeds, lambda step: not self.run.is_right(step))
        steps = [step for step in found if step in seeds or self.can_be_blamed(step)]
        strange = sorted(filter(self.is_strange, steps), key=self.time)
        return list(dict.fromkeys([*strange, *steps]))

    def sound_sources(self, steps: Sequence[Step]) -> list[Step]:
        """The right values that these steps read."""
        sources = dict.fromkeys(source for step in steps for source in self.flow.sources(step))
        return [step for step in sources if self.run.is_right(step) and self.can_be_blamed(step)]

    def is_strange(self, step: Step) -> bool:
        """A constant such as ε, or a value that a right one comes from, is only unusual."""
        run = self.run
        if run.standing(step) is not Standing.STRANGE or self.flow.is_constant(step):
            return False
        if not self.can_be_blamed(step):
            return False
        return not any(map(run.is_achieved, self.flow.after(step))) and not self.may_be_misled(step)

    def may_be_misled(self, step: Step) -> bool:
        """Whether it is in a helper whose arguments may be to blame."""
        if not self.library.is_complete:  # then a wrong argument does not stand out
            return step.function != self.lab.reading.candidate.function.name
        return any(
            other.role is Role.PARAMETER
            and other.function == step.function
            and self.run.standing(other) is Standing.STRANGE
            and self.time(other) < self.time(step)
            for other in self.run.steps
        )

    def is_carried_on(self, step: Step, later: Sequence[Step]) -> bool:
        """Whether a later step changes its variable, so that it was only a start."""
        return any(
            other.updates
            and other.sets & step.sets
            and other.number > step.number
            and not same_numbers(self.flow.last(step), self.flow.last(other))
            for other in later
        )

    def time(self, step: Step) -> float:
        """When it first went wrong."""
        match = self.run.matches.get(step.number)
        if not match or step in self.crash:
            return np.inf
        return self.flow.times[step.number][match.first_odd]

    def as_named(self, step: Step) -> Finding:
        """The step, with what its variable's name says that it should hold."""
        named = self.library.named(step.name)
        if len(named) != 1:
            return Finding(step)
        values = [] if self.flow.is_in_a_loop(step) else [np.asarray(named[0].value)]
        return Finding(step, named[0], values)

    def can_be_blamed(self, step: Step) -> bool:
        return step.role is not Role.PARAMETER and step.function not in self._sound_helpers

    def _is_a_sound_helper(self, function: str) -> bool:
        """Whether each call does one of the usual jobs. Then only its argument can be wrong."""
        own = [step for step in self.run.steps if step.function == function]
        taken = [self.flow.values.get(s.number, []) for s in own if s.role is Role.PARAMETER]
        result = self.flow.result(function, 0)
        if len(taken) != 1 or not result or len(taken[0]) != len(self.flow.values[result.number]):
            return False
        return all(
            z is not None
            and value is not None
            and any(is_like(value, each) for each in usual_helpers(1.0 * z))
            for z, value in zip(taken[0], self.flow.values[result.number], strict=True)
        )

    def _crashed_at(self, place: Place) -> list[Step]:
        steps = [s for s in self.run.steps if s.covers(place) and s.role is not Role.PARAMETER]
        # Of several statements in one line, it is the first that did not finish.
        return sorted(steps, key=lambda step: self.flow.times.get(step.number, [])[-1:])
