"""Whole commands, on their first run and warm, beside Octave's run of the same exercise."""

import os
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from scipy.io import savemat

from benchmarks.timing import header, row, show
from common.data import load
from mlclass.exercises import EXERCISES, folder, lesson, octave_path
from mlclass.learner.octave_executable import find_octave
from mlclass.learner.octave_values import for_savemat
from mlclass.lessons.part_run import PartRun, octave_inputs

MLCLASS = [sys.executable, "-m", "mlclass"]


def timed(command: list[str], where: str, cache_name: str = "cache") -> float:
    start, variables = time.perf_counter(), {"MLCLASS_CACHE": f"{where}/{cache_name}"}
    subprocess.run(command, cwd=where, env=os.environ | variables, check=True, capture_output=True)
    return time.perf_counter() - start


def octave_command(exercise: str, where: str) -> list[str]:
    whole = lesson(exercise)
    inputs = octave_inputs(
        [PartRun(part, cache(load)).run(whole.functions, {}) for part in whole.parts]
    )
    savemat(f"{where}/in.mat", for_savemat(inputs))
    path = ", ".join(f"'{each}'" for each in octave_path(exercise))
    code = (
        f"addpath({path}); in = load('in.mat'); {exercise}_lesson(in); {exercise}_experiments(in);"
    )
    return [find_octave(), "-qf", "--eval", code]


def after_a_save(work: Path, options: list[str]) -> float:
    """From saving a file to the new score, under --watch."""
    command, times = [*MLCLASS, "grade", "--watch", *options], []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watcher:
        scores = (line for line in watcher.stdout or [] if line.startswith(b"Score"))
        next(scores)
        for _ in range(5):
            time.sleep(1.5)
            start = time.perf_counter()
            work.write_bytes(work.read_bytes() + b"\n")
            next(scores)
            times.append(time.perf_counter() - start)
        watcher.terminate()
    return median(times)


def main() -> None:
    with TemporaryDirectory() as where:
        header("Command", "First run", "Warm", "Octave")
        for exercise in EXERCISES:
            ours, theirs = (
                [*MLCLASS, "run", exercise, "--no-figures"],
                octave_command(exercise, where),
            )
            first = timed(ours, where, exercise)
            rounds = [(timed(ours, where, exercise), timed(theirs, where)) for _ in range(3)]
            row(
                f"`run {exercise} --no-figures`",
                show(first),
                *(show(median(r)) for r in zip(*rounds, strict=True)),
            )
        for words in "run", "--help", "explain predict", "hint predict", "data":
            times = [timed([*MLCLASS, *words.split()], where) for _ in range(4)]
            row(f"`{words}`", show(times[0]), show(median(times[1:])), "")

        print()
        header("Grading", "Python", "Python, after a save", "Octave", "Octave, after a save")
        for exercise in EXERCISES:
            cells = []
            for language, sources in (
                ("py", [folder(exercise) / "solution.py"]),
                ("m", [file for each in octave_path(exercise)[::-1] for file in each.glob("*.m")]),
            ):
                (work := Path(where, language, exercise)).mkdir(parents=True)
                for source in sources:
                    (work / source.name).write_bytes(source.read_bytes())
                options = [str(work), "--ex", exercise]
                whole = median(timed([*MLCLASS, "grade", *options], where) for _ in range(3))
                cells += [show(whole), show(after_a_save(work / sources[0].name, options))]
            row(exercise, *cells)
