"""Tell suspects apart by small edits: the faulty one has an edit that makes the symptom go."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from common.grading.case import Case
from mlclass.learner.scratch.step import Change, Role, Step
from mlclass.locator.edits import ROUNDS, Editor
from mlclass.locator.finding import INTEGERS, Finding
from mlclass.locator.flow import same_numbers
from mlclass.locator.lab import Run
from mlclass.locator.languages import LANGUAGES
from mlclass.locator.library import Standing, scalars_of
from mlclass.locator.suspects import Suspects

MOST_CURES = 4  # to weigh for one statement in one round
SMALL_CHANGE = "One small change to this line would put right what follows from it."
NEEDLESS = "The function does better without this line."


class Mender:
    def __init__(self, suspects: Suspects, symptom: Finding) -> None:
        self.suspects = suspects
        self.symptom = symptom
        self.lab = suspects.lab
        self.run = suspects.run
        self.cases = [each.case for each in sorted(suspects.trials, key=lambda trial: trial.size)]
        self.second_cases = self._second_cases()

    def better_and_better(self, likely: Sequence[Step], sound: Sequence[Step]) -> Iterator[Finding]:
        """A slip can often be made up for in another line, but its own edit does the most good.

        `sound` steps have right values, so they get only the likeliest edits.
        """
        # A loop's first line has few edits, and a wrong count spoils all that is in the loop.
        likely = sorted(likely, key=lambda step: step.role is not Role.LOOP)
        firsts = {step: self.run.steps[step.statement] for step in [*likely, *sound]}
        if len({*firsts.values()}) < 2:
            return
        editors = {s: self._editor(s) for s in firsts.values() if s.role is not Role.USE}
        best = None
        for kinds in ROUNDS:
            for step, editor in list(editors.items()):
                for code, after in self._cures(step, editor.edits(kinds)):
                    score = self._score(step, code, after)
                    if not best or score > best:
                        best = score
                        yield self._finding(step, code, after)
                    if self._settles_it(step, after):
                        return
                    if not after.trial.wrong:
                        del editors[step]
                        break
            editors = {first: e for first, e in editors.items() if first in map(firsts.get, likely)}
            if not best and list(editors) == [firsts[self.symptom.step]]:
                return  # there is nothing left to tell apart

    def _cures(self, step: Step, edits: Iterator[str]) -> Iterator[tuple[str, Run]]:
        """The edits that make the symptom go and do no harm, each with its traced run."""
        mending = (code for code in edits if self._mends(step, code))
        for code in islice(mending, MOST_CURES):
            after = self.lab.run(self._change(step, code, self.lab.case))
            does_harm = after.spoils(self.run, but=[self.symptom.step])
            if not does_harm and not self._is_a_fluke(step, after):
                yield code, after

    def _settles_it(self, step: Step, after: Run) -> bool:
        """Whether it looked wrong, and one edit there has put it right."""
        is_right = after.is_achieved(step) or not after.trial.wrong
        return is_right and self.suspects.is_strange(step) and step is not self.symptom.step

    def _is_a_fluke(self, step: Step, after: Run) -> bool:
        """Octave goes through a column in one pass, so a transposed range is another loop."""
        return step.role is Role.LOOP and same_numbers(
            self.run.flow.last(step), after.flow.last(step)
        )

    @property
    def _telling_cases(self) -> list[Case]:
        """The smallest, and the smallest that uses all of the formula."""
        task = self.lab.task
        whole = [case for case in self.cases if task.uses_all(case)]
        return [] if task.trains else list(dict.fromkeys([*self.cases[:1], *whole[:1]]))

    def _score(self, step: Step, code: str, after: Run) -> tuple[int, int]:
        """How many other cases come out right, and then how much of this one."""
        others = [self._untraced(step, code, case).trial for case in self._telling_cases]
        matches = after.matches.values()
        standings = sum(m.standing for m in matches if not after.library.is_given(m.quantity))
        given = sum(after.library.is_given(match.quantity) for match in matches)
        right = len(after.trial.expected) - len(after.trial.wrong)
        return sum(not trial.wrong for trial in others), 100 * right + standings + 2 * given

    def _untraced(self, step: Step, code: str, case: Case) -> Run:
        return self.lab.run(replace(self._change(step, code, case), record=()), case)

    def _mends(self, step: Step, code: str) -> bool:
        symptom = self.symptom
        watched = [] if symptom.output else [symptom.step.number]
        after = self.lab.run(replace(self._change(step, code, self.lab.case), record=watched))
        if symptom.is_gone(after):
            others = (self._untraced(step, code, case) for case in self.second_cases)
            return all(map(symptom.is_gone, others))
        # A size that stops the crash will do: the learner's convention may not be known yet.
        is_one_number = step.role is Role.ASSIGNMENT and np.size(self.run.flow.last(step)) == 1
        is_a_size = is_one_number and step is not symptom.step
        is_cured = not symptom.quantity and not after.trial.error
        return is_cured and is_a_size and after.standing(symptom.step) >= Standing.PIECES

    def _second_cases(self) -> list[Case]:
        """An edit can suit one case by chance, above all if the result is a few labels."""
        name = self.symptom.output
        if not name or self.lab.task.trains:
            return []
        others = [case for case in self.cases if case is not self.lab.case]
        if not np.any(np.asarray(self.run.trial.expected[name]) % 1):
            return others
        # One with more of the formula switched on may fail for a second reason.
        uses_all = self.lab.task.uses_all
        return [case for case in others if uses_all(case) == uses_all(self.lab.case)][:1]

    def _editor(self, step: Step) -> Editor:
        numeric = [
            other.name
            for other in self.run.steps
            if other.function == step.function
            and other.name.isidentifier()
            and self.run.flow.last(other) is not None
            and (other.number < step.number or other.inside is not None)
        ]
        factors = [
            f"{sign} {each}" for each in ["2", *_placeholders(self.lab.case)] for sign in "/*"
        ]
        language = self.lab.reading.candidate.function.language
        return Editor(step, language, list(dict.fromkeys(numeric[::-1])), factors)

    def _change(self, step: Step, code: str, case: Case) -> Change:
        for placeholder, value in _placeholders(case).items():
            code = code.replace(placeholder, str(value))
        return Change(step.statement, code)

    def _finding(self, step: Step, code: str, after: Run) -> Finding:
        """The step, with what it holds once it is mended."""
        steps = self.run.steps
        if code in [each.nothing for each in LANGUAGES.values()] and step.role is Role.ASSIGNMENT:
            twins = [each for each in steps if (each.code, each.inside) == (step.code, step.inside)]
            return Finding(twins[-1], words=NEEDLESS)
        if step.statement == self.symptom.step.statement and self.symptom.quantity:
            return self.symptom
        if step.statement == self.symptom.step.statement and after.trial.wrong:
            return self.symptom  # the crash is gone, but that may not be what was meant
        for each in (each for each in steps if each.statement == step.statement):
            old, new = (run.flow.values.get(each.number, []) for run in (self.run, after))
            if len(old) != len(new) or not all(map(same_numbers, old, new)):
                step = each
                break
        match = after.matches.get(step.number)
        old, new = self.run.flow.last(step), after.flow.last(step)
        if code.endswith(".copy()"):
            return Finding(
                step, words=f"{step.name} is a second name for one array, and not a copy."
            )
        kinds = [getattr(each, "dtype", np.dtype(object)).kind for each in (old, new)]
        if kinds == ["i", "f"] and old.size > 1 and not old.any():
            return Finding(step, words=INTEGERS.format(step.name))
        values = after.flow.values.get(step.number, [])
        is_given = match and after.library.is_given(match.quantity)
        if match and match.quantity and not (is_given and match.factor != 1):
            return Finding(step, match.quantity, values, match.factor)
        # Many edits would do as well, so its new numbers are no guide, but for a range or a size.
        is_resized = np.shape(old) != np.shape(new) and np.size(old) > 1
        if step.role is Role.LOOP or (is_resized and new is not None):
            return Finding(step, values=values)
        is_plain = step is self.symptom.step or step.role is Role.CONDITION
        return Finding(step, words="" if is_plain else SMALL_CHANGE)


def _placeholders(case: Case) -> dict[str, float]:
    """An edit names m, λ or α by one of these, as the learner may have no variable for it."""
    return {f"${name}$": value for name, value in scalars_of(case).items()}
