"""Which other graded functions a function calls. A fault may be theirs."""

from collections.abc import Iterator, Sequence

from common.grading.task import plain_name
from mlclass.grader.grade import Grade
from mlclass.grader.matching import Candidate


def with_helpers(wanted: Sequence[Candidate], others: Sequence[Candidate]) -> list[Candidate]:
    """Those functions, and then the graded ones that they call, at first or second hand."""
    found = list(wanted)
    for each in found:
        found += [helper for helper in _called(each, others) if helper not in found]
    return found


def helpers_of(grade: Grade, grades: Sequence[Grade]) -> list[Grade]:
    assert grade.reading
    graded = {each.reading.candidate: each for each in grades if each.reading}
    return [graded[each] for each in with_helpers([grade.reading.candidate], list(graded))[1:]]


def _called(caller: Candidate, others: Sequence[Candidate]) -> Iterator[Candidate]:
    """A version in its own file hides the others."""
    function = caller.function
    mentions = {*map(plain_name, function.mentions)}
    indirect = {task for given, task in caller.task.relies_on.items() if given.lower() in mentions}
    called = [
        other
        for other in others
        if other.function is not function
        and other.task is not caller.task
        and (other.function.name in function.mentions or other.task.name in indirect)
    ]
    own = [other for other in called if other.function.place.file == function.place.file]
    for other in called:
        if other in own or not any(other.task is each.task for each in own):
            yield other
