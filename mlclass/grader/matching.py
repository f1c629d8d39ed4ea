"""Which of a learner's functions is meant as which task."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from common.grading.task import Task, plain_name
from mlclass.exercises import EXERCISES, catalogue
from mlclass.grader import signature
from mlclass.grader.signature import Signature, is_called
from mlclass.learner.function import Function
from mlclass.learner.naming import OUR_LOOP, OURS

TYPO = 0.85  # how alike two names must be, from 0 to 1
# How a function comes to be taken for a task, from the surest way to the least sure
OWN_NAME, MISSPELT, RENAMED, OTHER_NAME, IN_ITS_FILE = range(5)
# A function with one of these in its name only shows or tries another.
ONLOOKER = ".*(plot|draw|show|display|visual|print|save|write|test|check).*"


@dataclass(frozen=True, eq=False)
class Candidate:
    task: Task
    function: Function
    signature: Signature | None  # None if it does not fit
    naming: int = OWN_NAME
    others: Sequence[Function] = ()  # the functions around it, nearest first

    @property
    def is_untouched(self) -> bool:
        """Whether its code does no more than a stub's."""
        if unused := self.task.stub_ignores:
            pattern = f"{plain_name(unused)}|{self.task.inputs[unused].called}"
            if any(is_called(pattern, name) for name in self.function.ignored):
                return True
        allowed = {*map(plain_name, self.task.stub_calls)}
        return not self.function.computes and {*map(plain_name, self.function.calls)} <= allowed


def candidates(exercise: str, functions: Sequence[Function]) -> list[Candidate]:
    """For functions that are known to be this exercise's work. Only the likeliest are kept."""
    found = []
    for function in functions:
        tasks = [task for task in catalogue(exercise).tasks if _naming(task, function) is not None]
        named = [candidate(task, function, _nearest_first(function, functions)) for task in tasks]
        fitting = [each for each in named if each and each.signature]
        found += fitting or [each for each in named if each]
    # As with computeCost in ex1_multi.py, a file can say that a function is meant as another.
    renamed = {each.function for each in found if each.naming == RENAMED}

    def rank(each: Candidate) -> tuple[bool, bool, bool, int, int]:
        displaced = each.function in renamed and each.naming != RENAMED
        extras = each.signature.extras if each.signature and each.naming != OWN_NAME else 0
        # One that does not fit, and calls a namesake, only fills in an argument for it.
        is_a_wrapper = each.signature is None and each.function.name in each.function.calls
        return (
            each.is_untouched or is_a_wrapper,
            each.signature is None,
            displaced,
            each.naming,
            extras,
        )

    best = {each.task.name: rank(each) for each in sorted(found, key=rank, reverse=True)}
    return [each for each in found if rank(each) == best[each.task.name]]


def attempts_at_the_rest(
    exercise: str, functions: Sequence[Function], taken: Sequence[Candidate]
) -> list[Candidate]:
    """For each task with no candidate, an unclaimed function that is plainly an attempt at it."""
    unclaimed = [
        function
        for function in functions
        if not any(function is each.function for each in taken)
        and not _is_in_the_course(function.name)
    ]
    found = []
    for task in catalogue(exercise).tasks:
        if any(each.task is task for each in taken):
            continue
        if attempt := next((each for each in unclaimed if _is_an_attempt(task, each)), None):
            fitted = signature.fit(task, attempt)
            found.append(Candidate(task, attempt, fitted, OTHER_NAME, unclaimed))
            unclaimed = [each for each in unclaimed if each is not attempt]
    return found


def _is_an_attempt(task: Task, function: Function) -> bool:
    return (
        _naming(task, function) in (OTHER_NAME, IN_ITS_FILE)
        and _sounds_right(task, function)
        and signature.recognised(task, function) > max(1, len(task.inputs) / 3)
    )


def by_names(functions: Sequence[Function]) -> dict[str, list[Candidate]]:
    """The last resort, for functions whose file and folder name no exercise."""
    found: dict[str, list[Candidate]] = {}
    # A later exercise often reuses an earlier one's functions, so it has the first claim.
    for exercise in reversed(EXERCISES):
        claims = [each for each in candidates(exercise, functions) if is_plausible(each)]
        if any(_gives_away_its_exercise(each, alone=not found) for each in claims):
            found[exercise] = claims
            functions = [f for f in functions if not any(f is each.function for each in claims)]
    return found


def exercises_named(functions: Sequence[Function]) -> list[str]:
    """Those that ask for a function of one of these names, and do not give it out."""
    return [
        exercise
        for exercise in EXERCISES
        if any(
            task.answers_to(function.name) and not task.provided_later
            for task in catalogue(exercise).tasks
            for function in functions
        )
    ]


def given_later(exercise: str, functions: Sequence[Function]) -> list[Candidate]:
    """The likes of a lone sigmoid, which may be only the copy that a later exercise comes with."""
    return [
        each
        for each in candidates(exercise, functions)
        if each.task.provided_later and each.naming <= MISSPELT and is_plausible(each)
    ]


def companion(main: Candidate, pattern: str) -> Candidate | None:
    """The function that takes the same inputs, and returns an output that this one leaves out."""
    found = []
    for function in main.others:
        names = function.name, _file_name(function)
        named = any(is_called(pattern, name) for name in names)
        if named and function.language == "Python" and not is_called(ONLOOKER, function.name):
            fitted = signature.fit(main.task, function)
            if fitted and _fits_well(function, fitted):
                found.append(Candidate(main.task, function, fitted))

    def rank(each: Candidate) -> tuple[bool, int]:
        elsewhere = each.function.place.file != main.function.place.file
        return elsewhere, abs(_width(each.function) - _width(main.function))

    return min(found, key=rank, default=None)


def _nearest_first(function: Function, functions: Sequence[Function]) -> list[Function]:
    """The others: those after it in its file, those before it, then those in other files."""
    at = functions.index(function)
    others = [*functions[at + 1 :], *reversed(functions[:at])]
    return sorted(others, key=lambda other: other.place.file != function.place.file)


def candidate(task: Task, function: Function, others: Sequence[Function]) -> Candidate | None:
    if (naming := _naming(task, function)) is None:
        return None
    fitted = signature.fit(task, function, others)
    is_plain = fitted and _fits_well(function, fitted) and _sounds_right(task, function)
    if naming > MISSPELT and not is_plain:
        return None
    return Candidate(task, function, fitted, naming, others)


def _naming(task: Task, function: Function) -> int | None:
    name = function.name
    if name.startswith(OURS) and _is_in_the_course(name.removeprefix(OUR_LOOP).removeprefix(OURS)):
        return None
    stem = _file_name(function)
    if task.answers_to(name):
        return OWN_NAME
    if is_called(ONLOOKER, name):
        return None
    if _is_misspelt(task, name):
        return MISSPELT
    file_pattern, name_pattern = task.near_in_file
    if is_called(file_pattern, stem) and is_called(name_pattern, name):
        return RENAMED
    if is_called(task.near, name):
        return OTHER_NAME
    return IN_ITS_FILE if task.answers_to(stem) and task.inputs else None


def _is_misspelt(task: Task, name: str) -> bool:
    likeness = SequenceMatcher(None, plain_name(name), task.name.lower())
    if likeness.quick_ratio() < TYPO or likeness.ratio() < TYPO:
        return False
    is_longer = plain_name(name).startswith(task.name.lower())  # such as sigmoids or predictAll
    return not is_longer and not _is_in_the_course(name)


def _is_in_the_course(name: str) -> bool:
    return any(task.answers_to(name) for each in EXERCISES for task in catalogue(each).tasks)


def _fits_well(function: Function, fitted: Signature) -> bool:
    """Under another name, it must plainly take the task's inputs, and use them."""
    theirs = function.parameters
    if theirs is None or len(fitted.slots) > len(theirs) or fitted.guessed > 1:
        return False
    inputs = {name for name, slot in zip(theirs, fitted.slots, strict=False) if type(slot) is str}
    return not inputs & function.ignored


def _sounds_right(task: Task, function: Function) -> bool:
    def mentions(pattern: str) -> bool:
        return any(is_called(pattern, word) for word in function.mentions)

    return (not task.mentions or mentions(task.mentions)) and not mentions(task.never_mentions)


def is_plausible(each: Candidate) -> bool:
    if each.task.provided_later and not (each.signature and each.signature.guessed <= 1):
        return False
    unread = each.function.parameters is None
    return unread or each.is_untouched or _sounds_right(each.task, each.function)


def _gives_away_its_exercise(each: Candidate, alone: bool) -> bool:
    if each.task.provided_later or not (each.signature or alone):
        return False
    return each.naming not in (RENAMED, OTHER_NAME) or bool(each.task.mentions)


def _file_name(function: Function) -> str:
    return function.place.file.stem if function.place.file else ""


def _width(function: Function) -> int:
    return len(function.parameters or [])
