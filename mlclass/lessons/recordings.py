"""Octave's results for the lessons, kept in exN/checks/recorded.json.

Each part's results are filed under a fingerprint of its inputs, so they are never compared with a
run on other data.
"""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np

from common.checking import Check
from common.data import fingerprint
from mlclass.exercises import checks, folder
from mlclass.lessons.part_run import PartRun


def path(exercise: str) -> Path:
    return folder(exercise) / "checks" / "recorded.json"


def read(exercise: str) -> dict[str, Any]:
    """{"octave": its version, "results": {label: {key: numbers}}}"""
    return json.loads(path(exercise).read_text(encoding="utf-8"))


def label(run: PartRun) -> str:
    inputs = [dataset.fingerprint for dataset in run.datasets.values()]
    if run.shared:
        # The last bits of random numbers differ between processors, so seven digits must do.
        with np.errstate(over="ignore"):  # the weights may have diverged
            rounded = {name: array.astype(np.float32) for name, array in run.shared.items()}
        inputs.append(fingerprint(rounded))
    return " ".join([run.part.name, *inputs])


def look_up(exercise: str, key: str, fingerprints: Collection[str]) -> Any:
    """A result that was recorded on data with these fingerprints, or None."""
    for name, results in read(exercise)["results"].items():
        _, *inputs = name.split()
        if key in results and all(each in fingerprints for each in inputs):
            return results[key]
    return None


def keys(exercise: str, run: PartRun) -> list[str]:
    """The fields of the Octave drivers' results that are recorded for a part."""
    entries = [checks(exercise).get(run.part.name, {}).get(name) for name in run.values]
    return [each.key for each in entries if type(each) is Check and each.key and not each.live_only]
