"""Run a learner's Octave functions on their cases, in a plain octave-cli process.

It works on copies of the .m files. Results come back in files, because learners' code prints.
"""

import re
import shutil
import subprocess
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from common.errors import InputError
from common.grading.task import Case, Task
from mlclass.exercises import ROOT
from mlclass.grader.child import STARTING_SECONDS, Child
from mlclass.grader.outcome import Outcome
from mlclass.octave.executable import find_octave

# These would wait for a key or need a display, so they are replaced by functions that do nothing.
SILENCED = """plot plot3 figure print pause keyboard input kbhit hold xlabel ylabel zlabel title
legend axis subplot scatter surf mesh contour imagesc imshow colormap drawnow close clf grid
semilogx semilogy loglog bar hist saveas waitforbuttonpress more clc xlim ylim text line"""

Job = tuple[Task, str, Sequence[Case]]  # with the name of the learner's function


def run_octave(folder: Path, helpers: Sequence[str], jobs: Sequence[Job]) -> list[list[Outcome]]:
    executable = find_octave()
    with TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        _lay_out(scratch, folder, helpers)
        outcomes: list[list[Outcome]] = []
        while len(outcomes) < len(jobs):  # a new process after each function that ends one
            _write_script(scratch, jobs, len(outcomes))
            command = [
                executable,
                "--norc",
                "--quiet",
                "--no-history",
                "--no-window-system",
                "job.m",
            ]
            child = Child(command, scratch, subprocess.DEVNULL)
            try:
                _collect(child, scratch, jobs, outcomes)
            finally:
                child.stop()
    return outcomes


def _lay_out(scratch: Path, folder: Path, helpers: Sequence[str]) -> None:
    """Later copies win: our helpers, then the learner's subfolders, then their folder itself."""
    work = scratch / "work"
    work.mkdir()
    for name in SILENCED.split():
        body = f"function varargout = {name}(varargin)\n  varargout = cell(1, nargout);\nend\n"
        (work / f"{name}.m").write_text(body, encoding="utf-8")
    ours = [Path(__file__).with_name("mlclass_call.m"), *(ROOT / helper for helper in helpers)]
    for file in [*ours, *folder.glob("*/*.m"), *folder.glob("*.m")]:
        if file.is_file():
            shutil.copyfile(file, work / file.name)


def _write_script(scratch: Path, jobs: Sequence[Job], first: int) -> None:
    lines = ["warning('off', 'all'); crash_dumps_octave_core(false); results = pwd(); cd work;"]
    lines.append(f"fclose(fopen(fullfile(results, 'started-{first}'), 'w'));")
    for j, (task, name, cases) in list(enumerate(jobs))[first:]:
        for i, case in enumerate(cases):
            arguments = ", ".join(map(_literal, case.arguments))
            count = len(task.outputs.split())
            lines.append(
                f"mlclass_call(fullfile(results, '{j}-{i}'), '{name}', {count}, {{{arguments}}});"
            )
    (scratch / "job.m").write_text("\n".join(lines), encoding="utf-8")


def _literal(value: Any) -> str:
    """A number or an array as Octave source. A vector becomes a column."""
    rows = np.asarray(value, dtype=float).reshape(len(np.atleast_1d(value)), -1).tolist()
    return "[" + "; ".join(", ".join(map(repr, row)) for row in rows) + "]"


def _collect(
    child: Child, scratch: Path, jobs: Sequence[Job], outcomes: list[list[Outcome]]
) -> None:
    if child.wait(partial(_appears, scratch / f"started-{len(outcomes)}"), STARTING_SECONDS):
        raise InputError(f"Octave did not start; try running {find_octave()} yourself")
    for j, (task, _, cases) in list(enumerate(jobs))[len(outcomes) :]:
        outcomes.append([])
        for i in range(len(cases)):
            file = scratch / f"{j}-{i}"
            if problem := child.wait(partial(_appears, file), task.seconds):
                outcomes[j] += [Outcome(error=problem, fatal=True)] * (len(cases) - i)
                return
            outcomes[j].append(_read(file, scratch / "work"))


def _appears(file: Path, patience: float) -> bool:
    if not file.exists():
        time.sleep(patience / 2)
    return file.exists()


def _read(file: Path, work: Path) -> Outcome:
    kind, *lines = file.read_text(encoding="utf-8", errors="replace").splitlines()
    if kind == "error":
        return Outcome(error=_describe(lines[0], int(lines[1]), "\n".join(lines[2:]), work))
    outputs = []
    for line in lines:
        numbers = np.array(line.replace("NA", "NaN").split(), dtype=float)
        outputs.append(numbers[2:].reshape(numbers[:2].astype(int), order="F") if line else None)
    return Outcome(outputs)


def _describe(file: str, line: int, message: str, work: Path) -> str:
    if parse := re.match(
        r"(?:parse|syntax) error.*? line (\d+).*? file (.*?\.m)$", message, re.MULTILINE
    ):
        line, file, message = int(parse[1]), parse[2], "parse error: Octave cannot read this line"
    path = work / Path(file).name
    if not path.is_file():
        return message[:300]
    code = path.read_text(encoding="utf-8", errors="replace").split("\n")[line - 1 : line]
    return f"{path.name}, line {line}: {message[:300]}\n    {''.join(code).strip()}".rstrip()
