"""Octave's results for the lessons, kept in exN/octave/recorded.json.

Each part's results are filed under a fingerprint of its inputs, so they are never compared with a
run on other data.
"""

import json
from pathlib import Path
from typing import Any

from common.data import fingerprint
from common.lesson import Run
from mlclass.exercises import folder


def path(exercise: str) -> Path:
    return folder(exercise) / "checks" / "recorded.json"


def read(exercise: str) -> dict[str, Any]:
    """{"octave": its version, "results": {label: {key: numbers}}}"""
    return json.loads(path(exercise).read_text(encoding="utf-8"))


def label(part: str, run: Run) -> str:
    inputs = [dataset.fingerprint for dataset in run.datasets.values()]
    return " ".join([part, *inputs, *[fingerprint(run.shared)] * bool(run.shared)])
