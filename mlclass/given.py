"""The functions that the course gives out finished, for a starter to import.

    from mlclass.given import svm_train

It is the same function as ex6.svm_train, but an ex6.py of the learner's own cannot hide it. A
function that a learner is to write is never offered here.
"""

from typing import Any

from mlclass import packages
from mlclass.exercises import EXERCISES, catalogue


def __getattr__(name: str) -> Any:
    for exercise in EXERCISES:
        package = packages.load(exercise)
        if name in package.__all__:
            if any(task.answers_to(name) for task in catalogue(exercise).tasks):
                break
            return getattr(package, name)
    raise AttributeError(f"the course does not give out a function called {name}")
