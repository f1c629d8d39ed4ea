"""Find the first line that goes wrong, as a teaching assistant would.

1. Trace the function, and recognise the values that right answers have too (library.py).
2. Follow the wrong result back through the values that are not recognised (suspects.py). The first
   of them for which a right value makes later ones right is the symptom (swaps.py). If none does,
   the symptom is the result itself, or the crash.
3. The fault is in the symptom's line, or in a doubtful one that feeds it. If there are such,
   small edits tell which (mending.py).
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from mlclass.locator.finding import Finding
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
    words = "It changes the array that the function was given."
    return None if number is None else Finding(suspects.run.steps[number], words=words)


def _better_and_better(suspects: Suspects) -> Iterator[Finding | None]:
    ends = suspects.ends()
    if not ends or ends[0].words:
        yield ends[0] if ends else suspects.half_written()
        return
    symptom = ends[0]
    yield suspects.by_reading_alone(symptom)

    doubtful = suspects.behind(*ends)
    for step in sorted(doubtful, key=suspects.time):
        if suspects.time(step) >= suspects.time(symptom.step) or suspects.is_misled(step):
            continue
        if (
            step.updates
            and suspects.is_carried_on(step, doubtful)
            and not suspects.is_strange(step)
        ):
            continue  # as in grad(1) = ..., it is not meant to be whole yet
        if swap := proven_swap(suspects.lab, step, any_shape=suspects.is_strange(step)):
            symptom = swap
            yield suspects.by_reading_alone(symptom)
            break

    # A right value can be in the wrong part: the score where h is meant, or n where m is.
    doubtful = suspects.behind(symptom)
    sound = suspects.sound_sources(doubtful)
    swaps = filter(None, (proven_swap(suspects.lab, step, symptom=symptom) for step in sound))
    misused = sorted(filter(suspects.could_mean, swaps), key=lambda swap: -swap.gain)[:1]
    for swap in misused:
        if not suspects.is_carried_on(swap.step, doubtful):
            yield replace(swap, step=suspects.first_to_hold(swap.step), basis="misused")
            if suspects.is_named_for(swap):
                return
    likely = [*doubtful, *(swap.step for swap in misused)]
    yield from Mender(suspects, symptom).better_and_better(likely, sound)
