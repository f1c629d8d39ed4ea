"""Tell a learner that their function leans on a variable from outside it, such as a global m."""

import linecache
from dataclasses import replace

from mlclass.grader.grade import Grade
from mlclass.learner.function import Function, Place
from mlclass.learner.outside import variables_from_outside

WHY = (
    "Such a variable holds whatever was last put in it, and does not change with the arguments. "
    "Work {} out inside the function, from its arguments."
)


def with_outside_variables(grade: Grade) -> Grade:
    """It is the first thing to mend in a faulty function, and only a note for a right one."""
    function = grade.function
    found = variables_from_outside(function) if function else {}
    if not (function and found):
        return grade
    why = WHY.format("it" if len(found) == 1 else "them")
    if grade.verdict == "right":
        note = f"It uses {' and '.join(found)} from outside the function. {why}"
        return replace(grade, notes=[*grade.notes, note])
    lines = [
        f"Line {place.line} uses {name} from outside the function:  {_text(function, place)}"
        for name, place in found.items()
    ]
    fault = grade.fault or next(iter(found.values()))
    # If that is where a starter crashes, the error's own words would only distract.
    is_the_crash = grade.verdict == "error" and fault.line in [each.line for each in found.values()]
    more = [] if is_the_crash and function.from_starter else grade.lines
    return replace(grade, lines=[*lines, why, *more], fault=fault)


def _text(function: Function, place: Place) -> str:
    assert place.line
    if place.origin:
        return linecache.getline(place.origin, place.line).strip()
    source, _ = function.code
    return dict(source.cells)[place.cell].split("\n")[place.line - 1].strip()
