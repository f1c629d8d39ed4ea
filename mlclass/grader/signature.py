"""Line a learner's parameters and results up with a task's inputs and outputs."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from common.grading.kinds import Convention, Extra, Kind
from common.grading.task import Task, plain_name
from mlclass.learner.bytecode import surroundings_of
from mlclass.learner.dependencies import nested
from mlclass.learner.function import Function

SWITCHES = "verbose|debug|show.*|print.*"
UNUSED = Extra("", lambda case: None)


@dataclass(frozen=True)
class Signature:
    """What to pass for each of a function's parameters: an input by name, an extra or a helper."""

    slots: Sequence[str | Extra | Function]
    guessed: int = 0  # how many inputs were placed by their order alone

    @property
    def implies(self) -> Convention:
        return tuple(slot.implies for slot in self.slots if type(slot) is Extra and slot.implies)

    @property
    def extras(self) -> int:
        return sum(not isinstance(slot, str) for slot in self.slots)


def fit(task: Task, function: Function, others: Sequence[Function] = ()) -> Signature | None:
    """None if it cannot be called with the task's inputs. `others` are the functions near it."""
    theirs = function.parameters
    inputs = [
        name
        for place, (name, kind) in enumerate(task.inputs.items())
        if not kind.file or _takes(function, kind, place)
    ]
    if theirs is None:
        return Signature(inputs)
    if function.language == "Octave":  # the course's scripts call it, in the course's order
        enough = len(theirs) >= len(inputs) or function.takes_more
        return Signature(inputs) if enough and function.required <= len(inputs) else None

    by_name = _by_name(task.inputs, theirs)
    slots: dict[int, str | Extra | Function] = dict(by_name)
    unplaced = [name for name in inputs if name not in by_name.values()]
    extras = [extra for name in by_name.values() for extra in task.inputs[name].extras(name)]
    for extra in [*extras, *task.extras]:
        free = [i for i in range(len(theirs)) if i not in slots]
        wanted = [i for i in free if is_called(extra.called, theirs[i])]
        if wanted and (extra.implies or len(free) > len(unplaced)):
            helper = next((f for f in others if is_called(extra.helper, f.name)), None)
            has_default = wanted[0] >= function.required
            if (extra.value or helper) and not (has_default and extra.keeps_default):
                slots[wanted[0]] = helper or extra

    # A parameter that is left over, and that the function never uses, can be given anything.
    for i, name in enumerate(theirs[: function.required]):
        has_too_many = len(theirs) - len(slots) > len(unplaced)
        if has_too_many and i not in slots and name in function.ignored and function.computes:
            slots[i] = UNUSED

    places = len(theirs) + (len(unplaced) if function.takes_more else 0)
    free = [i for i in range(places) if i not in slots]
    slots |= zip(free, unplaced, strict=False)
    has_gap = sorted(slots) != list(range(len(slots)))
    if len(free) < len(unplaced) or has_gap or len(slots) < function.required:
        return None
    return Signature([slots[i] for i in range(len(slots))], len(unplaced))


def _takes(function: Function, kind: Kind, place: int) -> bool:
    """Whether it has a parameter for an input that it could also read from a file."""
    names = function.parameters or []
    if any(is_called(kind.called, name) for name in names):
        return True
    return place < function.required and not is_called(SWITCHES, names[place])


def recognised(task: Task, function: Function) -> int:
    """How many of the task's inputs it takes under a familiar name."""
    return len(_by_name(task.inputs, function.parameters or []))


def assign(
    outputs: Mapping[str, Kind], names: Sequence[str], values: Sequence[Any]
) -> dict[str, Any]:
    """The results by the task's names for them. One that was not returned is left out."""
    placed = _by_name(outputs, names) if len(names) == len(values) else {}
    free = [i for i in range(len(values)) if i not in placed]
    unplaced = [name for name in outputs if name not in placed.values()]
    if len(free) < len(unplaced):
        unplaced.sort(key=lambda name: bool(outputs[name].if_omitted))
    placed |= zip(free, unplaced, strict=False)
    return {name: values[i] for i, name in placed.items()}


def wanted(task: Task, function: Function) -> str:
    """The course's signature, in the spelling that the learner uses."""
    name = task.python_name if "_" in function.name else task.name
    inputs = task.octave_inputs if function.language == "Octave" else task.inputs
    return f"{name}({', '.join(inputs)})"


def as_written(function: Function) -> str:
    """The learner's own signature, without its defaults."""
    parameters = list(function.parameters or [])
    if keywords := _keyword_only(function):
        parameters += ["*", *keywords]
    return f"{function.name}({', '.join(parameters)})"


def _keyword_only(function: Function) -> Sequence[str]:
    body = surroundings_of(function).bodies.get(function.name)
    for code in [body.code, *nested(body.code)] if body else []:
        if code.co_name.isidentifier():  # and not <module>, which is around one from a file
            return code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    return []


def is_called(pattern: str, name: str) -> bool:
    return bool(pattern and re.fullmatch(pattern, plain_name(name)))


def _by_name(ours: Mapping[str, Kind], theirs: Sequence[str]) -> dict[int, str]:
    """The positions that a name gives away: the course's own names first, then the familiar."""
    placed: dict[int, str] = {}
    own = [(name, plain_name(name)) for name in ours]
    familiar = [(name, kind.called) for name, kind in ours.items()]
    for name, pattern in own + familiar:
        places = [
            i for i, each in enumerate(theirs) if i not in placed and is_called(pattern, each)
        ]
        if len(places) == 1 and name not in placed.values():
            placed[places[0]] = name
    return placed
