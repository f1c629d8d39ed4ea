"""The verdict that can be read off the trace. It stands unless an experiment does better."""

import re
from dataclasses import replace

import numpy as np

from mlclass.learner.scratch.step import Role, Step
from mlclass.locator import loop_rules
from mlclass.locator.finding import Finding
from mlclass.locator.flow import is_like, same_numbers
from mlclass.locator.suspects import Suspects

CONSTANT = re.compile(r"=\s*(\d+|[Tt]rue|[Ff]alse)$")


def verdict(suspects: Suspects, symptom: Finding) -> Finding:
    """The symptom's own line, unless one of the rules gives a reason to look before it."""
    rules = [
        loop_rules.in_a_long_loop,
        _strange_start,
        _shuffled,
        _wrong_size,
        loop_rules.stale,
        loop_rules.not_reset,
        loop_rules.reset_each_time,
        loop_rules.after_its_loop,
        _its_condition,
        _chosen_by,
        _never_filled,
        _handed_over,
    ]
    for rule in rules:
        if finding := rule(suspects, symptom):
            return finding
    return symptom


def half_written(suspects: Suspects) -> Finding | None:
    """With no result to go back from, the first strange value.

    If some result is right, that may be only a leftover, so then its name must say what is meant.
    """
    steps = sorted(filter(suspects.is_strange, suspects.run.steps), key=suspects.time)
    findings = (suspects.as_named(step) for step in steps if step.role is Role.ASSIGNMENT)
    is_begun = next(iter(suspects.lab.task.outputs)) not in suspects.run.trial.wrong
    return next((finding for finding in findings if finding.quantity or not is_begun), None)


def early_return(suspects: Suspects) -> Finding | None:
    steps = suspects.run.steps
    for step in steps:
        is_in_a_loop = step.inside is not None and steps[step.inside].role is Role.LOOP
        if step.role is Role.RESULT and is_in_a_loop and step.number in suspects.flow.values:
            return Finding(step, words="It is inside the loop, so the loop ends after one pass.")
    return None


def first_to_hold(suspects: Suspects, step: Step) -> Step:
    """A line that adds nothing in this case, as a penalty for λ = 0, is not the one."""
    flow = suspects.flow
    for source in flow.earlier_versions(step):
        if same_numbers(flow.last(step), flow.last(source)) and not flow.is_in_a_loop(source):
            return first_to_hold(suspects, source)
    return step


def _strange_start(suspects: Suspects, symptom: Finding) -> Finding | None:
    """Right answers hardly ever have a strange value, so the first one is the fault."""
    first = suspects.behind(symptom)[0]
    is_earlier = first.statement != symptom.step.statement
    return suspects.as_named(first) if is_earlier and suspects.is_strange(first) else None


def _shuffled(suspects: Suspects, symptom: Finding) -> Finding | None:
    """A matrix has the numbers of what it is named after, in another order, as from a reshape."""
    for step in sorted(suspects.behind(symptom), key=suspects.time):
        named = suspects.as_named(step)
        last = suspects.flow.last(step)
        if not named.values or last is None or suspects.run.is_right(step):
            continue
        (right,) = named.values
        is_a_matrix = right.ndim == 2 and min(right.shape) > 1 and last.shape == right.shape
        if is_a_matrix and is_like(np.sort(last, axis=None), np.sort(right, axis=None)):
            return named
    return None


def _wrong_size(suspects: Suspects, symptom: Finding) -> Finding | None:
    flow = suspects.flow
    step = symptom.step
    if step in suspects.crash:  # one of its values has not the size of what it is named after
        for source in (each for each in flow.sources(step) if each.role is not Role.LOOP):
            named = suspects.as_named(source)
            last = flow.last(source)
            is_finished = last is not None and not flow.is_in_the_last_loop(source)
            if named.quantity and is_finished and not suspects.run.is_right(source):
                forms = [named.quantity.value, *named.quantity.also]
                if last.size not in map(np.size, forms):
                    return named
    elif symptom.values and np.size(flow.last(step)) != np.size(symptom.values[-1]):
        # Filling an array in, or adding to it, does not give it its size.
        for source in flow.earlier_versions(step):
            is_doubtful = source.is_blank or not suspects.run.is_achieved(source)
            if is_doubtful and np.shape(flow.last(source)) == np.shape(flow.last(step)):
                return replace(symptom, step=source)
    return None


def _its_condition(suspects: Suspects, symptom: Finding) -> Finding | None:
    """In `if ...: p[i] = 1`, it is the condition that does the work, or that keeps it undone."""
    steps = suspects.run.steps
    step = symptom.step
    if suspects.crash:
        return None
    if step.is_blank:
        skipped = [s for s in steps if s.sets & step.sets and s.number not in suspects.flow.values]
        return next((Finding(steps[s.inside]) for s in skipped if s.inside is not None), None)
    if step.inside is not None and steps[step.inside].role is Role.CONDITION:
        return Finding(steps[step.inside]) if CONSTANT.search(step.code) else None
    return None


def _chosen_by(suspects: Suspects, symptom: Finding) -> Finding | None:
    """In `if error < lowest: best = value`, a wrong error makes a wrong choice."""
    run = suspects.run
    if suspects.crash or symptom.step.calculates:
        return None
    copies = [symptom.step, *suspects.flow.sources(symptom.step)]
    around = [run.steps[each.inside] for each in copies if each.inside is not None]
    conditions = [each for each in around if each.role is Role.CONDITION]
    for source in (source for each in conditions for source in suspects.flow.sources(each)):
        named = suspects.library.named(source.name)
        if named and source.calculates and run.holds(source) not in named:
            return suspects.as_named(source)
    return None


def _never_filled(suspects: Suspects, symptom: Finding) -> Finding | None:
    """A result is put together from parts, of which one is still as the starter made it."""
    step = symptom.step
    if not symptom.output or step.calculates or step.updates or suspects.lab.task.trains:
        return None
    for source in suspects.flow.sources(step):
        if source.is_blank and np.size(last := suspects.flow.last(source)) > 1 and not last.any():
            words = f"{source.name} is still all zeros: no line fills it in."
            return Finding(source, words=words, is_a_gap=True)
    return None


def _handed_over(suspects: Suspects, symptom: Finding) -> Finding | None:
    """An optimiser's result depends on little but the function that it is given."""
    if suspects.crash or not suspects.lab.task.trains:
        return None
    words = "The optimiser's result is wrong, and this is the function that it is given."
    sources = suspects.flow.sources(symptom.step)
    return next((Finding(s, words=words) for s in sources if s.makes_a_function), None)
