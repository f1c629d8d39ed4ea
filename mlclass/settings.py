"""What `run` was asked for: which parts, and with which --set values."""

from collections.abc import Sequence
from typing import Any

from common.arrays import as_count, as_non_negative
from common.errors import InputError
from mlclass.exercises import lesson

ALIASES = {"lambda": "lam", "λ": "lam", "α": "alpha", "degree": "p", "maxiter": "max_iter"}
LIMITS = {"num_iters": 10**6, "max_iter": 10**5, "hidden": 2500, "p": 50, "draws": 10_000}


def with_part(exercises: Sequence[str], part: str | None) -> list[str]:
    parts = {name: [each.name for each in lesson(name).parts] for name in exercises}
    chosen = [name for name in parts if part is None or part in parts[name]]
    if not chosen:
        known = "; ".join(f"{name} has {', '.join(parts[name])}" for name in parts)
        raise InputError(f"there is no part {part!r}: {known}")
    return chosen


def usual_settings(exercise: str, part: str | None) -> dict[str, Any]:
    parts = [each for each in lesson(exercise).parts if part in (None, each.name)]
    return {name: value for each in parts for name, value in each.settings.items()}


def parse(pairs: Sequence[str], exercises: Sequence[str], part: str | None) -> dict[str, Any]:
    known = {k: v for exercise in exercises for k, v in usual_settings(exercise, part).items()}
    settings = {}
    for pair in pairs:
        name, _, text = (piece.strip() for piece in pair.partition("="))
        name = ALIASES.get(name.lower(), name.lower())
        if name not in known:
            choices = f"the known ones are {', '.join(known)}" if known else "this part has none"
            raise InputError(f"there is no setting {name!r} here; {choices}")
        try:
            number = float(text)
        except ValueError:
            raise InputError(f"--set {pair} needs a number, as in {name}={known[name]:g}") from None
        convert = as_count if isinstance(known[name], int) else as_non_negative
        try:
            settings[name] = convert(name, number)
        except ValueError as error:
            raise InputError(str(error)) from None
        if number > LIMITS.get(name, number):
            raise InputError(f"{name} is {text}; the limit is {LIMITS[name]:,}")
    return settings
