"""Every number in the chapters, worked out afresh, by section. Each exercise has a file here.

Each list holds what its section is given, and then what follows from that. 0, 1 and 2 are left
out, as every formula has them. test_numbers.py holds the text to these lists, both ways round.
"""

from importlib import import_module

from mlclass.exercises import lesson


def worked_for(exercise):
    return import_module(f"{__name__}.{exercise}").worked()


def setting(exercise, part, name):
    return next(each for each in lesson(exercise).parts if each.name == part).settings[name]
