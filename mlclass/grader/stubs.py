"""Tell a stub that is still to do from an attempt.

Neither the code nor the results can tell alone: a wrong answer may come out as zeros, and a right
one may do no arithmetic. So the code must look untouched, and the results must be a stub's.
"""

import re
from collections.abc import Sequence

from common.grading.task import Task
from mlclass.grader.marking import Trial, close, unwritten
from mlclass.grader.matching import Candidate

# The stubs of one popular port end in `return Z`, and leave it to the learner to set Z.
RETURNS_UNSET = r"NameError: name '\w+' is not defined\n *return "


def is_not_begun(candidate: Candidate, trials: Sequence[Trial]) -> bool:
    if not candidate.is_untouched:
        return False
    task = candidate.task
    if all(unwritten(task, name, trials) for name in task.outputs if name not in task.given):
        return True
    errors = [trial.error for trial in trials if trial.error]
    if errors and candidate.function.calls:  # which is the fault of the one that it calls
        return True
    if any(re.search(RETURNS_UNSET, error) for error in errors):
        return True
    # A learner may simply state the same numbers as their answer, which is then judged by them.
    return candidate.function.has_empty_gap and _returns_as_the_stub(task, trials)


def forgets_its_result(candidate: Candidate, trials: Sequence[Trial]) -> bool:
    """Whether it does some work, and yet returns the stub's fixed numbers."""
    return _returns_as_the_stub(candidate.task, trials) and not candidate.is_untouched


def _returns_as_the_stub(task: Task, trials: Sequence[Trial]) -> bool:
    """Only all the cases can tell, as those numbers may be right for one."""
    if not task.stub_returns or len(trials) < len(task.cases):
        return False
    return all(
        close(task, name, trial.got[name], value)
        for trial in trials
        for name, value in zip(task.outputs, task.stub_returns, strict=True)
    )
