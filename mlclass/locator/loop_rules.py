"""The rules of by_reading.py that are about loops."""

import numpy as np

from mlclass.learner.scratch.step import Role
from mlclass.locator.finding import Finding
from mlclass.locator.suspects import Suspects

MANY_PASSES = 900  # of a loop; tracing so many takes most of the search's time


def in_a_long_loop(suspects: Suspects, symptom: Finding) -> Finding | None:
    """With no time for experiments: the first value that is not right, though its sources are."""
    run = suspects.run
    flow = suspects.flow
    passes = [step for step in run.steps if len(flow.values.get(step.number, [])) >= MANY_PASSES]
    # Unless one is right, the loop may go through other values than any that we know.
    if suspects.crash or not any(map(run.is_achieved, passes)):
        return None
    names = symptom.step.sets | symptom.step.reads
    skipped = [s for s in run.steps if s.sets & names and s.number not in flow.values]
    never_met = [Finding(run.steps[s.inside]) for s in skipped if s.inside is not None]
    doubtful = suspects.behind(symptom, *never_met)
    for step in (each for each in passes if each.role is Role.ASSIGNMENT and not each.updates):
        named = suspects.library.named(step.name) if step.calculates else []
        sources = [each for each in flow.sources(step) if each in passes]
        if not all(run.is_right(each) or each.role is Role.LOOP for each in sources):
            continue
        if named and run.holds(step) not in named:
            return suspects.as_named(step)
        if sources and step in doubtful and not run.is_right(step):
            return suspects.as_named(step)
    return next(iter(never_met), None)


def not_reset(suspects: Suspects, symptom: Finding) -> Finding | None:
    """A sum in an inner loop that goes on from the last pass of the outer one."""
    step = symptom.step
    ends = slice(symptom.group - 1, None, symptom.group)
    own = suspects.flow.values.get(step.number, [])[ends]
    right = symptom.values[ends]
    starts = suspects.flow.earlier_versions(step)
    if not starts or len(own) != len(right) or len({np.shape(v) for v in [*own, *right]}) != 1:
        return None
    if len(own) > 1 and np.allclose(own, np.cumsum(right, axis=0)):
        words = f"{step.name} starts only here, so each sum goes on from the one before."
        return Finding(starts[0], words=words)
    return None


def reset_each_time(suspects: Suspects, symptom: Finding) -> Finding | None:
    """A sum that starts again in the very loop that is to build it up."""
    flow = suspects.flow
    step = symptom.step
    if symptom.group == 1 and not symptom.output:
        return None
    for start in flow.earlier_versions(step) if flow.is_in_a_loop(step) else ():
        if start.inside == step.inside and (flow.is_constant(start) or start.is_blank):
            return Finding(
                start, words=f"It is inside the loop, so {step.name} starts anew each pass."
            )
    return None


def after_its_loop(suspects: Suspects, symptom: Finding) -> Finding | None:
    step = symptom.step
    loops = [each for each in suspects.flow.sources(step) if each.role is Role.LOOP]
    if step.updates and step.inside is None and any(loop.sets & step.reads for loop in loops):
        return Finding(step, words="It comes after the loop, so it sees only the last pass.")
    return None


def stale(suspects: Suspects, symptom: Finding) -> Finding | None:
    """A value that is right for the first pass of a loop, and is never worked out again."""
    flow = suspects.flow
    if suspects.crash or not flow.is_in_a_loop(symptom.step):
        return None
    for step in suspects.behind(symptom):
        is_set_once = sum(bool(other.sets & step.sets) for other in suspects.run.steps) == 1
        if is_set_once and step.calculates and step.inside is None and np.size(flow.last(step)) > 1:
            first_pass = suspects.library.beginning(step, flow.values[step.number])
            quantity = first_pass.quantity if first_pass else None
            if quantity and not suspects.library.is_given(quantity):
                words = f"It is before the loop, so {step.name} is right for the first pass only."
                return Finding(step, words=words)
    return None
