"""Put a right value in place of a step's own, and see whether the steps after it come right."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mlclass.grader.marking import Trial
from mlclass.learner.scratch.step import Change, Role, Step
from mlclass.locator.finding import Finding
from mlclass.locator.flow import is_like
from mlclass.locator.lab import Lab, Run
from mlclass.locator.library import Form, Standing, groupings


def proven_swap(
    lab: Lab, step: Step, any_shape: bool = False, symptom: Finding | None = None
) -> Finding | None:
    """The one that does most good, and that eases the symptom if there is one.

    `any_shape` tries every quantity, and not only the likely ones.
    """
    run = lab.first
    values = run.flow.values.get(step.number, [None])
    if step.role not in (Role.ASSIGNMENT, Role.RESULT) or any(value is None for value in values):
        return None
    is_zeros = not step.updates and not any(value.any() for value in values)
    forms = [form for form in run.library.all_forms if form.quantity.meaning]
    rounds = [_of_its_shape(step, forms, values), _of_its_kin(lab, step, forms, values)]
    if any_shape and values[-1].size > 1:
        worked_out = [f for f in forms if f.is_first and not run.library.is_given(f.quantity)]
        rounds.append(_reshaped(lab, step, worked_out, values))
    if is_zeros or run.flow.is_constant(step):  # which say nothing of what is meant
        rounds = [_other_zeros(lab, step, values)] if step.is_blank and run.trial.error else []
    undone = run.flow.earlier_versions(step)  # going back to one would only leave the step out
    for swaps in rounds:
        proven: dict[Any, Finding] = {}  # of several with one effect, the plainest is the first
        for swap in _new(swaps, values):
            if any(is_like(swap.values[-1], run.flow.last(each)) for each in undone):
                continue
            is_rearranged = swap.quantity is not None and swap.quantity is run.holds(step)
            if is_rearranged and swap.values[-1].shape == values[-1].shape:
                continue  # its other forms are no better
            after = lab.run(Change(step.number, values=swap.values))
            # Transposing a right value can stop a crash that is another line's fault.
            is_eased = not is_rearranged and _ends_better(after, run)
            if not symptom or symptom.is_gone(after) or is_eased:
                gain = _gain(swap, run, after, symptom.step if symptom else step)
                if gain:
                    proven.setdefault((gain, *after.trial.fingerprint), replace(swap, gain=gain))
        if proven:
            return max(proven.values(), key=lambda swap: (swap.gain, _likeness(swap, values)))
    return None


def _likeness(swap: Finding, values: Sequence[Any]) -> float:
    """Of two that do as well, the one whose numbers are nearer in size is the one meant."""
    own, other = (np.nan_to_num(each[-1].astype(float)) for each in (values, swap.values))
    measures = np.mean, np.std, lambda array: np.mean(array == 0)
    return -sum(abs(measure(own) - measure(other)) for measure in measures) if own.size else 0


def _gain(swap: Finding, before: Run, after: Run, symptom: Step) -> int:
    """More for each later value that comes right, but 0 if any goes wrong."""
    step = swap.step
    if after.spoils(before, but=[step, symptom]) or (after.trial.error and not before.trial.error):
        return 0
    count = 0
    for later in after.flow.after(step):
        quantity = after.matches[later.number].quantity
        is_better = after.standing(later) > max(before.standing(later), Standing.PIECES)
        is_news = not after.library.is_given(quantity) and later.role is not Role.PARAMETER
        if is_better and is_news and not _is_an_echo(swap, later, after):
            count += 2 if after.is_right(later) else 1
    # A value that is on its way to a result proves nothing by getting there early.
    is_on_its_way = before.standing(step) in (Standing.PIECES, Standing.MULTIPLE)
    is_a_result = swap.factor == 1 and swap.quantity in before.library.outputs.values()
    if not (is_on_its_way and is_a_result):
        count += 2 * len({*before.trial.wrong} - {*after.trial.wrong})
        if _ends_better(after, before):
            count += 1
    # Of two swaps that do as well, the one that suits the variable's name wins.
    suits_its_name = count > 0 and swap.quantity in before.library.named(step.name)
    return 2 * count + 1 if suits_its_name else 2 * count


def _is_an_echo(swap: Finding, later: Step, after: Run) -> bool:
    """Whether a later value is known only because it is the swapped one, or a multiple of it."""
    quantity = after.matches[later.number].quantity
    if quantity is swap.quantity:
        return True
    value = after.flow.last(later)
    multiples = (factor * swap.values[-1] for factor in after.library.factors)
    is_a_result = after.holds(later) in after.library.outputs.values()
    return not is_a_result and any(is_like(multiple, value) for multiple in multiples)


def _ends_better(after: Run, before: Run) -> bool:
    """With results of the right sizes in place of a crash, or with more right entries in them."""
    if before.trial.error and not after.trial.error and after.trial.sizes_fit:
        return True

    def count(trial: Trial) -> int:
        """Whole numbers are left out, as they often agree by chance."""
        pairs = [(np.ravel(got), np.ravel(trial.expected[n])) for n, got in trial.got.items()]
        return sum(
            np.sum(np.isclose(got, expected, rtol=1e-7, atol=0) & (expected % 1 != 0))
            for got, expected in pairs
            if got.size == expected.size > 1
        )

    return count(after.trial) > count(before.trial) + 1


def _of_its_shape(step: Step, forms: Sequence[Form], values: Sequence[Any]) -> Iterator[Finding]:
    is_whole = not np.any(values[-1] % 1)
    for k, stack in groupings(values):
        if k > 1 and not step.updates and not np.array_equal(values[0], values[k - 1]):
            continue
        for form in forms:
            if form.array.shape != stack.shape:
                continue
            # A size is never a cost, and of the sizes only m is more than a guess.
            if stack.ndim or (form.quantity.called == "m" if is_whole else form.array % 1):
                pieces = form.array.reshape(len(values) // k, *values[-1].shape)
                repeated = [np.asarray(piece) for piece in pieces for _ in range(k)]
                yield Finding(step, form.quantity, repeated, group=k)


def _of_its_kin(
    lab: Lab, step: Step, forms: Sequence[Form], values: Sequence[Any]
) -> Iterator[Finding]:
    """What it is named after or has numbers of: its bias column may be missing, say."""
    run = lab.first
    if values[-1].size == 1 and step.inside is None:
        return
    is_about_shapes = run.trial.error or not run.trial.sizes_fit
    kin = run.library.kin(values[-1]) | dict.fromkeys(run.library.named(step.name), 1)
    for quantity, factor in sorted(kin.items(), key=lambda pair: pair[1] != 1):
        if factor == 1 or is_about_shapes:
            own = [form for form in forms if form.quantity is quantity]
            for swap in _reshaped(lab, step, own, values):
                scaled = [factor * value for value in swap.values]
                yield Finding(step, quantity, scaled, factor, swap.group)


def _other_zeros(lab: Lab, step: Step, values: Sequence[Any]) -> Iterator[Finding]:
    """Zeros in the shape of a result, or of one of its rows."""
    for quantity in lab.first.library.outputs.values():
        for shape in np.shape(quantity.value), np.shape(quantity.value)[1:]:
            if shape and (len(shape) == 1) == (np.squeeze(values[-1]).ndim == 1):
                shape += (1,) * (values[-1].ndim - len(shape))
                yield Finding(step, values=[np.zeros(shape)] * len(values))


def _reshaped(
    lab: Lab, step: Step, forms: Sequence[Form], values: Sequence[Any]
) -> Iterator[Finding]:
    """Forms of any shape: whole, or in a loop a row at a time."""
    in_octave = lab.reading.candidate.function.language == "Octave"
    in_a_loop = lab.first.flow.is_in_a_loop(step)
    was_cut_short = bool(lab.first.trial.error)
    for form in forms:
        array = form.array
        if form.is_flattened or array.ndim == 0:
            continue
        options = []
        if array.ndim < 3 and (step.updates or not in_a_loop):
            options.append(([array] * len(values), len(values)))
        if in_a_loop and array.ndim > 1 and (was_cut_short or len(array) == len(values)):
            options.append((list(array), 1))
        for pieces, group in options:
            vector_shapes = [(-1, 1), (1, -1)] if in_octave else [(-1,), (-1, 1)]
            for shape in vector_shapes if pieces[0].ndim == 1 else [pieces[0].shape]:
                shaped = [piece.reshape(shape) for piece in pieces]
                yield Finding(step, form.quantity, shaped, group=group)


def _new(swaps: Iterable[Finding], values: Sequence[Any]) -> Iterator[Finding]:
    """Without those that change nothing, or that repeat another."""
    seen = set()
    for swap in swaps:
        key = tuple((value.shape, value.round(9).tobytes()) for value in swap.values)
        pairs = list(zip(swap.values, values, strict=False))[swap.group - 1 :: swap.group]
        is_same = all(is_like(*pair) for pair in pairs)
        if key not in seen and not is_same:
            seen.add(key)
            yield swap
