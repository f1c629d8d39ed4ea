"""Run a lesson on a learner's functions. Only a value that comes from them counts as theirs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from common.checking import OPTIMUM, Check
from common.grading.case import Case
from common.grading.task import Task
from common.lesson import Function, Lesson, Load, Note, Part, Shared, Value, needs
from mlclass.exercises import catalogue
from mlclass.lessons.agreement import VAST, inside, matches, near
from mlclass.lessons.checking import Checker, as_numbers
from mlclass.lessons.comparison import OURS, UNWRITTEN, YOURS, Checked
from mlclass.lessons.part_run import PartRun
from mlclass.lessons.results import PartResult
from mlclass.lessons.stand_ins import Fault, StandIn

# What the grader lets pass on a small case may grow by this much on the lesson's data.
GROWTH = 20
ACCEPTED = (
    "A value that differs is marked ✓ only because the grader accepts your function, and a small ε "
    "or where an optimiser stops can account for the gap."
)
ONLY_ON_SMALL_CASES = (
    "The grader accepts your function on its small cases, but it goes wrong here. Its notes in "
    "'mlclass grade' may say why."
)
ALLOWED_FOR = "The expected values allow for that."
NOTHING = np.empty(0)


class Mine:
    def __init__(self, lesson: Lesson, written: Sequence[StandIn], notes: Sequence[str] = ()):
        self.lesson = lesson
        self.notes = notes
        self.theirs = {each.grade.task.python_name: each for each in written}
        self.functions: dict[str, Function] = {**lesson.functions, **self.theirs}
        self.trainers = [
            name
            for name, make in lesson.through.items()
            if name not in self.theirs and self.theirs.keys() & needs(make)
        ]
        for name in self.trainers:
            make = lesson.through[name]
            self.functions[name] = make(*(self.functions[each] for each in needs(make)))
        self._stopped: dict[str, str] = {}  # a part → why; "" if it only waits for an output

    def run(self, run: PartRun, settings: Mapping[str, Any]) -> PartRun:
        used = self._theirs_in(run.part)
        try:
            run.run(self.functions, settings)
        except Fault as fault:
            self._stopped[run.part.name] = str(fault)
        except (ValueError, ArithmeticError) as error:
            if any(each.missing for each in used):
                self._stopped[run.part.name] = ""
            elif all(each.accepted("") for each in used):
                raise
            else:
                self._stopped[run.part.name] = f"It cannot use what your code returned: {error}."
        return run

    def result(self, run: PartRun, checker: Checker, settings: Mapping[str, Any]) -> PartResult:
        our_run = self.our_run(run, settings)
        items: list[Any] = []
        is_waiting = False
        for item in run.items:
            if isinstance(item, Value):
                items.append(self.checked(item, checker, run.load, our_run))
                is_waiting = items[-1].whose == UNWRITTEN
            elif not (is_waiting or isinstance(item, Shared)):  # a figure follows its values
                items.append(item)

        notes = list(self._notes(run.part))
        if our_run.cache_info().currsize:  # such as that descent diverges with these settings
            notes += our_run().warnings
        why_stopped = self._stopped.get(run.part.name)
        if why_stopped is not None:
            items += self._unreached(run, checker, failed=bool(why_stopped))
        if why_stopped:
            notes.append(f"This part stopped. {why_stopped}")
        items = [*(Note(text) for text in dict.fromkeys(notes) if Note(text) not in items), *items]
        part = run.part
        departures = ["code that is not right yet"] if self._faulty_in(part) else []
        return PartResult(
            part.name,
            part.title,
            items,
            part.lecture,
            failed=bool(why_stopped),
            departures=departures,
        )

    def our_run(self, run: PartRun, settings: Mapping[str, Any]) -> Any:
        """The same part on our functions. It runs when it is first asked for, and only once."""
        return cache(lambda: PartRun(run.part, run.find).run(self._variants(), settings))

    def checked(
        self, item: Value, checker: Checker, load: Load, our_run: Callable[[], PartRun]
    ) -> Checked:
        check = checker.checks(item.name)[0]
        plain = replace(checker.one(item, check), why="")
        sources = self._sources(check)
        if not sources:
            return replace(plain, expected=None, marks=None, whose=OURS)
        if any(each.lacks(output) for each, output in sources):
            return replace(plain, value=NOTHING, marks=None, whose=UNWRITTEN)

        variants = [each.grade.task.also_in_python for each, _ in sources if each.grade.is_variant]
        why = " ".join(f"{each.message} {ALLOWED_FOR}" for each in variants if each)
        expected = plain.octave
        if expected is None or variants:
            # Our run leaves a value out only when descent has diverged.
            expected = as_numbers(our_run().values.get(item.name, Value("", np.inf)).value)
        if check.bounds and checker.as_in_the_course:
            marks = inside(plain.value, *check.bounds)
        else:
            overflowed = np.where(np.abs(expected) < VAST, expected, np.inf)
            marks = matches(plain.value, overflowed, max(check.tolerance, OPTIMUM), check.floor)

        if not marks.all() and all(each.accepted(output) for each, output in sources):
            if check.leeway and plain.value.shape == expected.shape:
                marks = marks | inside(plain.value, *check.leeway(expected, load))
            else:
                tolerance = max(each.tolerance(output) for each, output in sources)
                marks = marks | near(plain.value, expected, GROWTH * tolerance, check.floor)
            why = ACCEPTED if marks.all() else ONLY_ON_SMALL_CASES
        why = why or (check.why if plain.handout is not None else "")
        return replace(plain, expected=expected, marks=np.asarray(marks), why=why, whose=YOURS)

    def _unreached(self, run: PartRun, checker: Checker, failed: bool) -> Iterator[Checked]:
        for name in checker.table:
            if name not in run.values and self._sources(checker.checks(name)[0]):
                marks = np.array(False) if failed else None
                yield Checked(name, NOTHING, marks=marks, whose=YOURS if failed else UNWRITTEN)

    def _sources(self, check: Check) -> list[tuple[StandIn, str]]:
        """The learner's functions behind a value, each with the one output that matters, or ""."""

        def theirs(sources: Sequence[str]) -> list[tuple[StandIn, str]]:
            pieces = [source.partition(".") for source in sources]
            return [
                (self.theirs[name], output) for name, _, output in pieces if name in self.theirs
            ]

        return theirs([*check.of, *check.using]) if theirs(check.of) else []

    def _names_in(self, part: Part) -> list[str]:
        """The functions that a part calls, itself or by way of one of ours that trains."""
        names = []
        for name in needs(part.steps):
            if name in self.lesson.through and name not in self.theirs:
                names += needs(self.lesson.through[name])
            names.append(name)
        return list(dict.fromkeys(names))

    def _theirs_in(self, part: Part) -> list[StandIn]:
        return [self.theirs[name] for name in self._names_in(part) if name in self.theirs]

    def _faulty_in(self, part: Part) -> list[str]:
        return [each.grade.task.name for each in self._theirs_in(part) if not each.accepted("")]

    def _notes(self, part: Part) -> Iterator[str]:
        """Whose each function is."""
        theirs = self._theirs_in(part)
        names = self._names_in(part)
        tasks = {task.python_name: task.name for task in catalogue(self.lesson.name).tasks}
        ours = [tasks[name] for name in names if name in tasks and name not in self.theirs]
        said = []
        if theirs:
            said.append(f"Yours: {', '.join(each.title for each in theirs)}.")
        if ours:
            said.append(f"Ours, as yours is not written yet: {', '.join(ours)}.")
        if any(name in self.trainers for name in names):
            said.append("Our training runs through your code.")
        if faulty := self._faulty_in(part):
            said.append(f"Not right yet: {', '.join(faulty)}; 'mlclass grade' says why.")
        for each in theirs:
            task = each.grade.task
            said += [
                f"The {task.word(name)} of your {task.name} is not written yet."
                for name in sorted(each.missing)
            ]
        if said:
            yield " ".join(said)

    def _variants(self) -> dict[str, Function]:
        """Our functions, but with the other right answer wherever the learner chose that."""
        functions = dict(self.lesson.functions)
        for name, each in self.theirs.items():
            if each.grade.is_variant:
                functions[name] = _variant_of(each.grade.task)
        return functions


def _variant_of(task: Task) -> Function:
    def variant(*arguments: Any) -> Any:
        assert task.also_in_python
        return task.also_in_python.gives(Case(**dict(zip(task.inputs, arguments, strict=True))))

    return variant
