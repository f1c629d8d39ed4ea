"""Which exercise a starter, a file or a folder says that it is."""

import re
from pathlib import Path

MARK = "mlclass starter"  # in the first lines of our starters, which are held to their conventions
# In front of each helper in the solutions that we show, which learners may paste. A compiled loop
# cannot call a NumPy helper, so the two kinds must not replace each other.
OURS, OUR_LOOP = "our_", "our_loop_"
NUMBERED = re.compile(
    r"(?:(?<![A-Za-z])|(?<=[a-z])(?=E))(?i:ex(?:c?er?c[ie][sz]es?)?)[ _.#-]*(\d+)"
)


def exercise_in(name: str) -> str | None:
    """ "ex2" for ex2_reg.py, Exercise 02 or machine-learning-ex2. None unless it names just one."""
    numbers = {int(number) for number in NUMBERED.findall(name)}
    return f"ex{numbers.pop()}" if len(numbers) == 1 else None


def mark_in(text: str) -> str:
    """The line that marks one of our starters, or ""."""
    return next((line for line in text[:600].splitlines() if MARK in line), "")


def exercise_folder(file: Path, top: Path) -> Path | None:
    """The nearest folder around a file that is named for an exercise, up to one above `top`."""
    limit = top.resolve().parent
    for folder in file.parent.resolve().joinpath(file.name).parents:
        if exercise_in(folder.name):
            return folder
        if folder == limit:
            break
    return None
