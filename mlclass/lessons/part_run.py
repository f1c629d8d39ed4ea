"""Run one part of a lesson, and keep what it yields."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from common.arrays import Array
from common.data import Dataset, check_together
from common.errors import ConvergenceWarning, DataWarning
from common.fast.blas import one_blas_thread
from common.lesson import Function, Item, Note, Part, Shared, Value, needs


@dataclass
class PartRun:
    part: Part
    find: Callable[[str], Dataset]
    items: list[Item] = field(default_factory=list)
    datasets: dict[str, Dataset] = field(default_factory=dict)  # those that it loaded
    warnings: list[str] = field(default_factory=list)

    @property
    def values(self) -> dict[str, Value]:
        return {item.name: item for item in self.items if isinstance(item, Value)}

    @property
    def shared(self) -> dict[str, Array]:
        return {i.name: np.asarray(i.value, float) for i in self.items if isinstance(i, Shared)}

    def load(self, name: str) -> tuple[Any, ...]:
        self.datasets[name] = self.find(name)
        check_together(self.datasets.values())
        return tuple(self.datasets[name].arrays.values())

    def run(self, functions: Mapping[str, Function], settings: Mapping[str, Any]) -> "PartRun":
        """A warning about convergence or the data becomes a note after the items."""
        available = {"load": self.load, **functions}
        arguments = {name: available[name] for name in needs(self.part.steps)}
        arguments |= {name: settings[name] for name in self.part.settings if name in settings}
        # An optimiser takes turns between SciPy's and NumPy's threads, which would fight.
        threads = nullcontext() if self.part.lecture else one_blas_thread()
        with threads, warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("ignore")  # a diverging descent overflows, and that is the lesson
            warnings.simplefilter("always", ConvergenceWarning)
            warnings.simplefilter("always", DataWarning)
            for item in self.part.steps(**arguments):
                self.items.append(item)  # one by one, so that a crash keeps those before it
        messages = dict.fromkeys(str(warning.message) for warning in caught)
        self.warnings = [text[0].upper() + text[1:] for text in messages]
        self.items += map(Note, self.warnings)
        return self


def octave_inputs(runs: Sequence[PartRun]) -> dict[str, Any]:
    """All that the exercise's Octave drivers need to repeat these runs."""
    inputs: dict[str, Any] = {}
    for run in runs:
        inputs |= {name: dataset.arrays for name, dataset in run.datasets.items()} | run.shared
    return inputs
