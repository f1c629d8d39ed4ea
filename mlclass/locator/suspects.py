"""Read a traced call: where it ends badly, and which steps before that are in doubt."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from common.grading.quantities import Quantity
from mlclass.grader.marking import Trial, unwritten
from mlclass.learner.function import Place
from mlclass.learner.scratch.step import Role, Step
from mlclass.locator.finding import Finding
from mlclass.locator.lab import Lab
from mlclass.locator.library import Standing

BLANK = re.compile(r"\b(zeros|empty|zeros_like)\b")
ARITHMETIC = re.compile(r"[-+*/@<>^\\]|==")
SUBSCRIPTS = re.compile(r"(?<=\w)\[[^\]]*\]|reshape\(.*?\)")


class Suspects:
    def __init__(self, lab: Lab, crash: Sequence[Place], trials: Sequence[Trial]) -> None:
        """`crash` is the stack of the learner's code, if it crashed. `trials` are the grade's."""
        self.trials = trials
        self.lab = lab
        self.run = lab.first
        self.flow = lab.first.flow
        self.library = lab.first.library
        self.stack = crash
        self.crash = [step for place in crash[::-1] for step in self._crashed_at(place)]

    def ends(self) -> list[Finding]:
        """The crash, or else the steps that give the wrong results, the earliest first."""
        if self.run.trial.error:
            return [Finding(step) for step in self.crash[:1]]
        wrong = self.run.trial.wrong
        names = [name for name in wrong if not self.lab.task.outputs[name].optional] or wrong
        ends = filter(None, map(self._end_of, names))
        return sorted(ends, key=lambda end: self.time(end.step))

    def behind(self, *symptoms: Finding) -> list[Step]:
        """Their steps and the doubtful ones that feed them. Strange ones come first, by time."""
        seeds = [each.step for each in symptoms]
        seeds = self.crash if seeds[0] in self.crash else seeds
        found = self.flow.behind(seeds, lambda step: not self.run.is_right(step))
        steps = [step for step in found if step.role is not Role.PARAMETER]
        strange = sorted(filter(self.is_strange, steps), key=self.time)
        return list(dict.fromkeys([*strange, *steps]))

    def is_strange(self, step: Step) -> bool:
        """A constant such as ε, or a value that a right one comes from, is only unusual."""
        run = self.run
        if run.standing(step) is not Standing.STRANGE or not self.flow.sources(step):
            return False
        return not any(map(run.is_achieved, self.flow.after(step))) and not self.is_misled(step)

    def is_misled(self, step: Step) -> bool:
        """Whether it is in a helper that was given a strange argument."""
        return any(
            other.role is Role.PARAMETER
            and other.function == step.function
            and self.run.standing(other) is Standing.STRANGE
            and self.time(other) < self.time(step)
            for other in self.run.steps
        )

    def sound_sources(self, steps: Sequence[Step]) -> list[Step]:
        """The right values that these steps read."""
        sources = dict.fromkeys(source for step in steps for source in self.flow.sources(step))
        return [s for s in sources if self.run.is_right(s) and s.role is not Role.PARAMETER]

    def could_mean(self, swap: Finding) -> bool:
        """Not if a right value is named for the very thing that it holds."""
        holds = self.run.matches[swap.step.number].quantity
        return swap.quantity is holds or holds not in self.library.named(swap.step.name)

    def is_named_for(self, swap: Finding) -> bool:
        """Whether a right value is named for something else than it holds."""
        holds = self.run.matches[swap.step.number].quantity
        if swap.quantity in [holds, *self.library.outputs.values()]:
            return False  # J is a fair name for a part of the cost, too
        return swap.quantity in self.library.named(swap.step.name)

    def is_carried_on(self, step: Step, later: Sequence[Step]) -> bool:
        """Whether a later step changes its variable, so that it was only a start."""
        last = self.flow.values[step.number][-1]
        return any(
            other.updates
            and other.sets & step.sets
            and other.number > step.number
            and not same_numbers(last, self.flow.values.get(other.number, [None])[-1])
            for other in later
        )

    def time(self, step: Step) -> float:
        """When it first went wrong."""
        match = self.run.matches.get(step.number)
        if not match or step in self.crash:
            return np.inf
        return self.flow.times[step.number][match.first_odd]

    def by_reading_alone(self, symptom: Finding) -> Finding:
        """The verdict if no experiment tells the suspects apart."""
        first = self.behind(symptom)[0]
        if first.statement != symptom.step.statement and self.is_strange(first):
            return self._as_named(first)
        for source in self.flow.sources(symptom.step) if symptom.step in self.crash else ():
            named = self._as_named(source)
            if named.quantity and self._lacks_entries(source, named.quantity):
                return named
        if not self.crash and (around := self._governor(symptom.step)):
            return Finding(around, basis="condition")
        symptom = replace(symptom, step=self._first_of_its_size(symptom))
        return replace(symptom, basis=symptom.basis or "alone")

    def half_written(self) -> Finding | None:
        """With no result to go back from: a strange value whose name says what is meant."""
        steps = sorted(filter(self.is_strange, self.run.steps), key=self.time)
        return next((each for each in map(self._as_named, steps) if each.quantity), None)

    def first_to_hold(self, step: Step) -> Step:
        """A line that adds nothing in this case, as a penalty for λ = 0, is not the one."""
        last = self.flow.values[step.number][-1]
        for source in self._earlier_versions(step):
            is_same = same_numbers(last, self.flow.values[source.number][-1])
            if is_same and not self.flow.is_in_a_loop(source):
                return self.first_to_hold(source)
        return step

    def _first_of_its_size(self, symptom: Finding) -> Step:
        """Filling in an array does not give it its size."""
        step = symptom.step
        if not symptom.values or step.number not in self.flow.values:
            return step
        shape = np.shape(self.flow.values[step.number][-1])
        if np.prod(shape) == np.size(symptom.values[-1]):
            return step
        made = [s for s in self._earlier_versions(step) if BLANK.search(s.code)]
        return next((s for s in made if np.shape(self.flow.values[s.number][-1]) == shape), step)

    def _earlier_versions(self, step: Step) -> list[Step]:
        sources = self.flow.sources(step) if step.updates else []
        return [s for s in sources if s.name == step.name and s.number < step.number]

    def _governor(self, step: Step) -> Step | None:
        """In `if ...: p[i] = 1`, it is the condition that does the work, or keeps it undone."""
        steps = self.run.steps
        if BLANK.search(step.code):
            skipped = [s for s in steps if s.sets & step.sets and s.number not in self.flow.values]
            return next((steps[s.inside] for s in skipped if s.inside is not None), None)
        if step.inside is None or not re.search(r"=\s*(\d+|[Tt]rue|[Ff]alse)$", step.code):
            return None
        return steps[step.inside] if steps[step.inside].role is Role.CONDITION else None

    def _as_named(self, step: Step) -> Finding:
        named = self.library.named(step.name)
        if len(named) != 1:
            return Finding(step, basis="strange")
        values = [] if self.flow.is_in_a_loop(step) else [np.asarray(named[0].value)]
        return Finding(step, named[0], values, basis="strange")

    def _lacks_entries(self, step: Step, quantity: Quantity) -> bool:
        """Whether a finished value has another size than what it is named after."""
        last = self.flow.values.get(step.number, [None])[-1]
        if last is None or self.run.is_right(step) or self.flow.is_in_the_last_loop(step):
            return False
        return all(last.size != np.size(form) for form in [quantity.value, *quantity.also])

    def _crashed_at(self, place: Place) -> list[Step]:
        steps = [s for s in self.run.steps if s.covers(place) and s.role is not Role.PARAMETER]
        # Of several statements in one line, it is the first that did not finish.
        return sorted(steps, key=lambda step: self.flow.times.get(step.number, [])[-1:])

    def _end_of(self, name: str) -> Finding | None:
        result = self.run.trial.result
        quantity = self.library.outputs[name]
        function = result.companions.get(name, self.lab.reading.candidate.function)
        step = self.flow.result(function.name, result.positions.get(name, -1))
        holders = [each for each in self.run.steps if each is not step and self._holds(each, name)]
        if step and (not unwritten(self.lab.task, name, self.trials) or self._computes(step)):
            end = Finding(step, quantity, [np.asarray(quantity.value)], output=name)
            is_elsewhere = any(self.flow.setter(min(each.sets)) is each for each in holders)
            return end if is_elsewhere else replace(end, step=self._through_copies(step))
        if holders:
            words = (
                f"{holders[-1].name} is {quantity.meaning}, but the function does not return it."
            )
            return Finding(holders[-1], words=words)
        return None

    def _holds(self, step: Step, output: str) -> bool:
        """Whether a variable ends up with the right value for an output."""
        last = self.flow.values.get(step.number, [None])[-1]
        quantity = self.library.outputs[output]
        if step.role is not Role.ASSIGNMENT or np.size(last) != np.size(quantity.value):
            return False
        if judge := self.lab.task.judge:
            return judge(self.lab.case, last)
        return self.run.is_right(step) and self.run.matches[step.number].quantity is quantity

    def _computes(self, result: Step) -> bool:
        """Whether a result of zeros comes from arithmetic, and not just from the starter."""
        steps = self.flow.behind([result], lambda step: not self.run.is_achieved(step))
        codes = [SUBSCRIPTS.sub("", step.code) for step in steps if not self.run.is_right(step)]
        return any(ARITHMETIC.search(code) and not BLANK.search(code) for code in codes)

    def _through_copies(self, step: Step) -> Step:
        """`return J` and `grad = grad(:)` only pass on what another line worked out."""
        seen = [step]
        while step.inside is None and not ARITHMETIC.search(step.code.split("=", 1)[-1]):
            copied = [
                source
                for source in self.flow.sources(step)
                if source.role in (Role.ASSIGNMENT, Role.RESULT)
                and source not in seen
                and same_numbers(*(self.flow.values[s.number][-1] for s in (step, source)))
            ]
            if not copied:
                break
            step = max(copied, key=lambda source: self.flow.times[source.number][-1])
            seen.append(step)
        return step


def same_numbers(one: Any, other: Any) -> bool:
    if one is None or other is None:
        return one is other
    return np.array_equal(one.ravel(), other.ravel(), equal_nan=True)
