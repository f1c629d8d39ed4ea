"""Record Octave's results for every lesson, on the bundled data and on the course's.

python scripts/record_octave.py FOLDER_WITH_THE_COURSE_FILES [EX ...]
"""

import json
import sys
from functools import cache, partial
from pathlib import Path

import numpy as np

from common.data import SOURCES, bundled, load
from mlclass.exercises import EXERCISES, lesson
from mlclass.lessons import recordings
from mlclass.lessons.part_run import PartRun
from mlclass.lessons.reference import Reference
from mlclass.lessons.runner import ask_octave


def record(octave: Reference, exercise: str, course: Path) -> None:
    results = {}
    for find in cache(bundled), cache(partial(load, place=course)):
        whole = lesson(exercise)
        runs = [PartRun(part, find).run(whole.functions, {}) for part in whole.parts]
        answers = ask_octave(octave, exercise, runs)
        for run in runs:
            if keys := recordings.keys(exercise, run):
                numbers = {key: np.squeeze(1.0 * answers[key]).tolist() for key in keys}
                results[recordings.label(run)] = numbers
    used = [dataset for run in runs for dataset in run.datasets.values()]
    if any(SOURCES[each.name].course and not each.is_course for each in used):
        sys.exit(f"{course} does not hold all the course's files for {exercise}")
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(results[key])}" for key in sorted(results))
    text = f'{{"octave": "{octave.version}", "results": {{\n{lines}\n}}}}\n'
    recordings.path(exercise).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    with Reference() as session:
        for name in sys.argv[2:] or EXERCISES:
            record(session, name, Path(sys.argv[1]))
            print("recorded", name)
