"""Find the first line that goes wrong, as a teaching assistant would.

1. Trace the function, and recognise the values that right answers have too (library.py).
2. From the wrong result or the crash (ends.py), go back through the values that are not recognised
   (suspects.py). The first for which a right value makes later ones right is the symptom
   (swaps.py). If there is none, the symptom is the end itself.
3. The fault is in the symptom's line, or in one that feeds it. The trace suggests which
   (by_reading.py), and small edits settle it if they can (mending.py).
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from mlclass.learner.scratch.step import Step
from mlclass.locator import by_reading
from mlclass.locator.ends import bad_ends
from mlclass.locator.finding import ALTERS, Finding
from mlclass.locator.lab import OutOfTime
from mlclass.locator.mending import Mender
from mlclass.locator.suspects import Suspects
from mlclass.locator.swaps import proven_swap


def find_fault(suspects: Suspects) -> Finding | None:
    """The best that is known when the lab's time runs out."""
    best = None
    with suppress(OutOfTime):
        for finding in _better_and_better(suspects):
            best = finding
    return best


def find_alteration(suspects: Suspects) -> Finding | None:
    number = suspects.run.trace.alters
    return None if number is None else Finding(suspects.run.steps[number], words=ALTERS)


def _better_and_better(suspects: Suspects) -> Iterator[Finding | None]:
    ends = bad_ends(suspects)
    if not ends:
        yield None if suspects.stack else by_reading.half_written(suspects)
        return
    obvious = ends[0] if ends[0].words else by_reading.early_return(suspects)
    if obvious:
        yield obvious
        return
    yield by_reading.verdict(suspects, ends[0])
    symptom = _first_symptom(suspects, ends)
    yield by_reading.verdict(suspects, symptom)

    doubtful = suspects.behind(symptom)
    sound = suspects.sound_sources(doubtful)
    # A misused value may come from another, so go on back from it.
    latest = symptom
    while misused := _misused(suspects, latest, doubtful):
        is_a_start = suspects.is_carried_on(misused.step, doubtful)
        doubtful = [*doubtful, misused.step]
        if is_a_start:
            break
        first = replace(misused, step=by_reading.first_to_hold(suspects, misused.step))
        yield by_reading.verdict(suspects, first)
        latest = _first_symptom(suspects, [misused])
        if latest is not misused:
            yield by_reading.verdict(suspects, latest)
            return
        if _is_named_for(suspects, misused):
            yield _misused(suspects, latest, doubtful) or by_reading.verdict(suspects, misused)
            return
    yield from Mender(suspects, symptom).better_and_better(doubtful, sound)


def _first_symptom(suspects: Suspects, ends: Sequence[Finding]) -> Finding:
    doubtful = suspects.behind(*ends)
    for step in sorted(doubtful, key=suspects.time):
        is_open = step is ends[0].step and not ends[0].values and not suspects.crash
        is_earlier = suspects.time(step) < suspects.time(ends[0].step)
        if not (is_open or is_earlier) or suspects.may_be_misled(step):
            continue
        is_strange = suspects.is_strange(step)
        if step.updates and suspects.is_carried_on(step, doubtful) and not is_strange:
            continue  # as in grad(1) = ..., it is not meant to be whole yet
        if swap := proven_swap(suspects.lab, step, any_shape=is_strange):
            return swap
    return ends[0]


def _misused(suspects: Suspects, symptom: Finding, known: Sequence[Step]) -> Finding | None:
    """A right value can be in the wrong part: the score where h is meant, or n where m is."""
    swaps = []
    sound = suspects.sound_sources(suspects.behind(symptom))
    for step in (each for each in sound if each not in known):
        holds = suspects.run.holds(step)
        if swap := proven_swap(suspects.lab, step, symptom=symptom):
            is_as_named = holds in suspects.library.named(step.name)
            if swap.quantity is holds or not is_as_named:
                swaps.append(swap)
    return max(swaps, key=lambda swap: swap.gain, default=None)


def _is_named_for(suspects: Suspects, swap: Finding) -> bool:
    """Whether its name says that the learner meant what the swap put in."""
    if swap.quantity in [suspects.run.holds(swap.step), *suspects.library.outputs.values()]:
        return False  # J is a fair name for a part of the cost, too
    return swap.quantity in suspects.library.named(swap.step.name)
