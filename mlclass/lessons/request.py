"""What `run` was asked for. All of it is checked before anything runs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Any

from common.arrays import as_count, as_non_negative
from common.data import check_place
from common.errors import InputError
from mlclass.exercises import lesson
from mlclass.lessons.results import LessonResult
from mlclass.lessons.runner import run_lesson

ALIASES = {"lambda": "lam", "lambda_": "lam", "λ": "lam", "α": "alpha", "σ": "sigma"}
ALIASES |= {"degree": "p", "maxiter": "max_iter"}


@dataclass(frozen=True)
class Request:
    exercises: Sequence[str]
    part: str | None
    data: Path | None
    settings: Mapping[str, Any]
    mine: Any  # a path, a list of (function, the course's name for it or None), or None

    @classmethod
    def of(
        cls,
        exercises: Sequence[str],
        part: str | None,
        data: Any,
        settings: Mapping[str, Any],
        mine: Any,
    ) -> "Request":
        check_place(data)
        exercises = with_part(list(dict.fromkeys(exercises)), part)
        usual = {k: v for exercise in exercises for k, v in _usual(exercise, part).items()}
        limits = {k: v for exercise in exercises for k, v in lesson(exercise).limits.items()}
        checked = dict(as_setting(name, value, usual, limits) for name, value in settings.items())
        if isinstance(mine, ModuleType):
            mine = mine.__file__
        if isinstance(mine, str | PathLike):
            mine = Path(mine)
            exercises = _with_work(exercises, mine)
        elif isinstance(mine, Mapping):
            mine = [(function, name) for name, function in mine.items()]
        elif mine is not None:
            mine = [(function, None) for function in ([mine] if callable(mine) else mine)]
        return cls(exercises, part, Path(data) if data else None, checked, mine)

    def run(
        self, exercise: str, progress: Callable[[str], None] = lambda text: None
    ) -> LessonResult:
        usual = _usual(exercise, self.part)
        options: dict[str, Any] = {"part": self.part, "data": self.data, "progress": progress}
        options["settings"] = {k: value for k, value in self.settings.items() if k in usual}
        if self.mine is None:
            return run_lesson(exercise, **options)

        from mlclass.lessons import stand_ins  # a plain run does not need the grader
        from mlclass.lessons.mine import Mine

        progress(f"{exercise}: grading your functions")
        if not isinstance(self.mine, Path):
            written = stand_ins.from_functions(self.mine, exercise)
            return run_lesson(exercise, mine=Mine(lesson(exercise), written), **options)
        with stand_ins.from_files(self.mine, exercise) as (written, notes):
            return run_lesson(exercise, mine=Mine(lesson(exercise), written, notes), **options)


def with_part(exercises: Sequence[str], part: str | None) -> list[str]:
    parts = {name: [each.name for each in lesson(name).parts] for name in exercises}
    chosen = [name for name in parts if part is None or part in parts[name]]
    if not chosen:
        known = "; ".join(f"{name} has {', '.join(parts[name])}" for name in parts)
        raise InputError(f"there is no part {part!r}: {known}")
    return chosen


def _with_work(exercises: Sequence[str], path: Path) -> list[str]:
    from mlclass.grader.discovery import check_exist, find_work

    check_exist(path)
    work = find_work(path, exercises)
    if not work.copies:
        reason = f"found no functions of {', '.join(exercises)} in {path}"
        raise InputError(". ".join([reason, *work.unread[:1]]))
    return [name for name in exercises if any(copy.exercise == name for copy in work.copies)]


def _usual(exercise: str, part: str | None) -> dict[str, Any]:
    parts = [each for each in lesson(exercise).parts if part in (None, each.name)]
    return {name: value for each in parts for name, value in each.settings.items()}


def as_setting(
    name: str, given: Any, usual: Mapping[str, Any], limits: Mapping[str, int]
) -> tuple[str, Any]:
    spellings = ALIASES | {each.lower(): each for each in usual}
    name = spellings.get(name.lower(), name)
    if name not in usual:
        choices = f"the known ones are {', '.join(usual)}" if usual else "this part has none"
        raise InputError(f"there is no setting {name!r} here; {choices}")
    try:
        number = float(given)
    except (TypeError, ValueError):
        raise InputError(f"{name} needs a number, as in {name}={usual[name]:g}") from None
    if number > limits.get(name, number):
        raise InputError(f"{name} is {given}; the limit is {limits[name]:,}")
    convert = as_count if isinstance(usual[name], int) else as_non_negative
    try:
        return name, convert(name, number)
    except ValueError as error:
        raise InputError(str(error)) from None
