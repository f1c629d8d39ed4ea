"""Faults in what a function's names stand for, such as a global m."""

import re
from dataclasses import replace

from mlclass.grader.grade import Grade
from mlclass.learner.bytecode import Mention, surroundings_of

CONSTANT = re.compile(r"[A-Z][A-Z_0-9]{2,}|(?i:eps).*")  # such a name says that it never changes
OUTSIDE = (
    "A variable out there holds whatever was last put in it, and does not follow the arguments. "
    "Set {} inside the function."
)
TAKEN_OVER = (
    "Line {0.place.line} calls {0.name}, but some cell has since used that name for a variable. If "
    "{0.name} is your own function, rename it. If it is Python's, run:  del {0.name}"
)


def with_faults_of_names(grade: Grade) -> Grade:
    """For a right function, a variable from outside is only a note."""
    assert grade.function
    around = surroundings_of(grade.function)
    read = around.variables_read_by(grade.function.name)
    outside = [each for each in read if not CONSTANT.fullmatch(each.name)]
    advice = OUTSIDE.format("it" if len(outside) == 1 else "them")
    if grade.verdict == "right":
        note = f"It uses {' and '.join(each.name for each in outside)} from outside the function."
        return replace(grade, notes=[*grade.notes, f"{note} {advice}"]) if outside else grade

    crashes = "".join(trial.error for trial in grade.trials if "'ellipsis'" in trial.error)
    for each, comes_late in around.placeholders_in(grade.function.name):
        if comes_late:
            said = _line(each, f"is left from the stub, and wipes out your {each.name}")
            return replace(grade, lines=[said, "Delete that line."], fault=each.place)
        if re.search(rf"\b{each.name}\b", crashes):
            said = _line(each, f"is left from the stub, so {each.name} has no value to work on")
            return replace(
                grade, lines=[said, "Replace the ... with a first value."], fault=each.place
            )
    for each in outside:
        if "not callable" in grade.message and re.search(rf"\b{each.name}\(", each.text):
            return replace(grade, lines=[TAKEN_OVER.format(each)], fault=each.place)
    if not outside:
        return grade
    lines = [_line(each, f"uses {each.name} from outside the function") for each in outside]
    fault = grade.fault or outside[0].place
    if fault.line not in [each.place.line for each in outside]:  # they may be harmless constants
        return replace(grade, lines=[*grade.lines, *lines, advice])
    # If that is where a starter crashes, the error's own words would only distract.
    more = [] if grade.verdict == "error" and grade.function.from_starter else grade.lines
    return replace(grade, lines=[*lines, advice, *more], fault=fault)


def _line(mention: Mention, what: str) -> str:
    return f"Line {mention.place.line} {what}:  {mention.text.strip()}"
