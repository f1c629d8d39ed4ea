"""Record Octave's results for every lesson, on the bundled data and on the course's.

python scripts/record_octave.py FOLDER_WITH_THE_COURSE_FILES [EX ...]
"""

import json
import sys
from functools import cache, partial
from pathlib import Path

import numpy as np

from common.data import bundled, load
from common.lesson import Run
from mlclass.exercises import EXERCISES, lesson
from mlclass.octave import recordings
from mlclass.octave.session import Octave
from mlclass.runner import ask_octave, play, recordable


def record(octave: Octave, exercise: str, course: Path) -> None:
    results = {}
    for find in cache(bundled), cache(partial(load, place=course)):
        played = [play(part, Run(find), {}) for part in lesson(exercise).parts]
        answers = ask_octave(octave, exercise, played)
        for part, run, items in played:
            if keys := [value.key for value in recordable(items)]:
                numbers = {key: np.squeeze(1.0 * answers[key]).tolist() for key in keys}
                results[recordings.label(part.name, run)] = numbers
    if not all(dataset.is_course for _, run, _ in played for dataset in run.datasets.values()):
        sys.exit(f"{course} does not hold all the course's files for {exercise}")
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(results[key])}" for key in sorted(results))
    text = f'{{"octave": "{octave.version}", "results": {{\n{lines}\n}}}}\n'
    recordings.path(exercise).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    with Octave() as session:
        for name in sys.argv[2:] or EXERCISES:
            record(session, name, Path(sys.argv[1]))
            print("recorded", name)
