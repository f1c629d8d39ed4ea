"""Wrong results say little about a learner's convention, but the values on the way do."""

import time
from dataclasses import replace

from common.grading.kinds import RARE
from mlclass.grader.grade import Grade
from mlclass.grader.marking import mark
from mlclass.grader.reading import unlikeliness
from mlclass.grader.verdict import grade_reading
from mlclass.learner.scratch.step import ScratchCopy
from mlclass.locator.lab import Lab
from mlclass.locator.suspects import Suspects


def in_its_own_convention(copy: ScratchCopy, grade: Grade, deadline: float) -> Grade:
    """The grade under the reading that makes most values right. The points stay as they are."""
    return _with_its_variant(copy, _with_its_reading(copy, grade, deadline))


def _with_its_reading(copy: ScratchCopy, grade: Grade, deadline: float) -> Grade:
    assert grade.reading
    first = grade.trials[0]
    if not grade.rivals or len(first.wrong) < len(first.expected):
        return grade
    case = [*grade.task.simpler_cases, first.case][0]
    lab = Lab(copy, grade.reading, case)
    best = grade.reading
    most = lab.first.reach
    # A crash in a line that only measures or prints, as y.shape[1] does, speaks against it.
    crash = Suspects(lab, first.result.outcome.stack, grade.trials).crash
    seems_misread = bool(first.error) and not any(step.calculates for step in crash[:1])
    for reading in sorted(grade.rivals, key=lambda each: unlikeliness(each.convention)):
        if time.monotonic() > deadline:
            break
        run = Lab(copy, reading, case).first
        # A value can be right by luck, so a rare or a crashing one must do clearly better.
        is_rare = most > 0 and RARE & {*reading.convention}
        margin = 1 if is_rare or (run.trial.error and not first.error) else 0
        runs_at_last = seems_misread and not run.trial.error and run.trial.sizes_fit
        if run.reach > most + margin or (runs_at_last and 2 * run.reach >= most):
            best = reading
            most = max(most, run.reach)
            seems_misread = False
    other = grade if best is grade.reading else grade_reading(copy, best)
    return other if other.points == grade.points and other.verdict != "right" else grade


def _with_its_variant(copy: ScratchCopy, grade: Grade) -> Grade:
    """np.std's default is right too, so it must not be taken for the fault."""
    assert grade.reading and grade.function
    if not grade.task.also_in_python or grade.function.language != "Python" or grade.is_variant:
        return grade
    case = grade.trials[0].case
    usual, other = (Lab(copy, grade.reading, case, variant).first for variant in (False, True))
    if other.reach <= usual.reach:
        return grade
    gives = grade.task.also_in_python.gives
    trials = [mark(grade.task, trial.case, trial.result, gives) for trial in grade.trials]
    return replace(grade, trials=trials, is_variant=True)
