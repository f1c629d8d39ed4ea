"""Where a traced call ends badly: its crash, or the steps that work out its wrong results."""

from dataclasses import replace

import numpy as np

from mlclass.grader.marking import judged, unwritten
from mlclass.learner.scratch.step import Role, Step
from mlclass.locator.finding import Finding
from mlclass.locator.flow import same_numbers
from mlclass.locator.suspects import Suspects


def bad_ends(suspects: Suspects) -> list[Finding]:
    """The earliest first. A result that is not written yet has none."""
    trial = suspects.run.trial
    if trial.error:
        return [Finding(step) for step in suspects.crash[:1]]
    outputs = suspects.lab.task.outputs
    names = [name for name in trial.wrong if not outputs[name].optional] or trial.wrong
    ends = filter(None, (_end_of(suspects, name) for name in names))
    return sorted(ends, key=lambda end: suspects.time(end.step))


def _end_of(suspects: Suspects, name: str) -> Finding | None:
    flow = suspects.flow
    result = suspects.run.trial.result
    quantity = suspects.library.outputs[name]
    main = suspects.lab.reading.candidate.function
    step = flow.result(
        result.companions.get(name, main).name_beside(main), result.positions.get(name, -1)
    )
    holders = [s for s in suspects.run.steps if s is not step and _holds(suspects, s, name)]
    is_blank = unwritten(suspects.lab.task, name, suspects.trials)
    if step and (not is_blank or _is_worked_out(suspects, step)):
        end = Finding(step, quantity, [np.asarray(quantity.value)], output=name)
        is_at_hand = any(flow.setter(each.variable) is each for each in holders)
        return end if is_at_hand else _at_its_origin(suspects, end)
    if holders:
        words = f"{holders[-1].name} is {quantity.meaning}, but the function does not return it."
        last = flow.setter(holders[-1].variable)
        if last and last is not holders[-1]:  # as when the stub's own line comes after it
            words += f" Line {last.place.line} sets {last.name} again."
        return Finding(holders[-1], words=words)
    return None


def _holds(suspects: Suspects, step: Step, output: str) -> bool:
    """Whether a variable gets the right value for an output."""
    last = suspects.flow.last(step)
    quantity = suspects.library.outputs[output]
    if step.role is not Role.ASSIGNMENT or last is None or last.size != np.size(quantity.value):
        return False
    if suspects.lab.task.judge:
        outputs = suspects.run.trial.expected | {output: last}
        return judged(suspects.lab.task, output, suspects.lab.case, outputs)
    return suspects.run.holds(step) is quantity


def _is_worked_out(suspects: Suspects, result: Step) -> bool:
    """Whether a result of zeros comes from arithmetic, and not just from the starter."""
    run = suspects.run
    steps = run.flow.behind([result], lambda step: not run.is_achieved(step))
    return any(step.calculates and not step.is_blank and not run.is_right(step) for step in steps)


def _at_its_origin(suspects: Suspects, end: Finding) -> Finding:
    """`return J` and `grad = [G1(:); G2(:)]` only pass on numbers that another line worked out."""
    flow = suspects.flow
    result = flow.last(end.step)
    if result is None:
        return end
    expected = np.ravel(end.values[0])
    allowed = 5e-3 * np.nanmax(np.abs(expected))
    is_known = np.isclose(result.reshape(-1, 1), expected, rtol=0, atol=allowed)
    wrong = result.ravel()[~is_known.any(axis=1)]

    def has_them(step: Step) -> bool:
        values = flow.values[step.number]
        if same_numbers(values[-1], result):
            return True
        if not np.any(wrong % 1) or any(value is None for value in values):
            return False
        return not suspects.run.is_right(step) and any(np.isin(wrong[0], v) for v in values)

    path = [end.step]
    while not path[-1].calculates:
        sources = [s for s in flow.sources(path[-1]) if s not in path and has_them(s)]
        sources = [s for s in sources if s.role is not Role.LOOP and suspects.can_be_blamed(s)]
        sources = [s for s in sources if not suspects.may_be_misled(s)]
        if not sources:
            break
        path.append(max(sources, key=lambda source: flow.times[source.number][-1]))
    is_whole = same_numbers(flow.last(path[-1]), result)
    return replace(end, step=path[-1], values=end.values if is_whole else ())
