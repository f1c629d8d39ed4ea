"""How often a one-edit slip in a right solution is traced to its line, and how long that takes."""

import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.commands import after_a_save
from benchmarks.timing import show
from mlclass.exercises import EXERCISES, find_tasks
from mlclass.grader.discovery import find_work
from mlclass.grader.grade import Grade
from mlclass.grader.grading import grade_copy
from tests.grader.learners import edited, style, write

STYLES = [
    *("plain_python", "steps_python", "scripts", "notebooks"),
    *("plain_octave", "steps_octave", "loops_octave"),
]
# What is typed for what. They know nothing of the edits that the grader tries.
SLIPS = [
    (r" \+ ", " - "),
    (r" - ", " + "),
    (r" / ", " * "),
    (r" \* ", " / "),
    (r" \* ", " + "),
    (r" @ ", " * "),
    (r" \.\* ", " * "),
    (r" \./ ", " / "),
    (r"\+=", "-="),
    (r"[-+]=", "="),
    (r">=", "<"),
    (r" ?(\*\*|\.\^) ?2", ""),
    (r"(?<=[(=] )-|(?<=\()-", ""),
    (r"\.T\b|(?<=[\w)])'(?!\w)", ""),
    (r"(?<![\w.])0(?![\w.])", "1"),
    (r"(?<![\w.])1(?![\w.])", "0"),
    (r"(?<![\w.])1(?![\w.])", "2"),
    (r"(?<![\w.])2(?![\w.])", "1"),
    (r" / (\w+)\b(?![(.\[])", ""),
    (r"\bsum\(", "mean("),
    (r"\bmean\(", "sum("),
    (r"\bones\(", "zeros("),
    (r"\b(arg)?max\(", r"\1min("),
    (r"\b(np\.|utils\.)?(sigmoid|squash|log|exp)\(", "("),
    (r"\[(:, )?1:\]|\((:, )?2:end\)", ""),
]
STUBBORN = {  # in Python, and in Octave
    "gradientDescent": [("(X @ theta - y)", "np.tanh(X @ theta - y)"), ("' * (X", "' * tanh(X")],
    "oneVsAll": [("(y == k)", "(y % 2 == k % 2)"), ("y == c", "mod(y, 2) == mod(c, 2)")],
    "nnCostFunction": [("sigmoid_gradient(z2)", "np.cos(z2)"), ("sigmoidGradient(z2)", "cos(z2)")],
    "learningCurve": [
        ("(X[:i], y[:i], lam)", "(X[-i:], y[-i:], lam)"),
        ("y(1:i), l", "y(i:-1:1), l"),
    ],
}
HEADER = re.compile(r"def (\w+)|function (?:.*= ?)?(\w+)")


@dataclass(frozen=True)
class Slip:
    file: str
    text: str
    function: str  # the one that it is in
    cell: int | None
    line: int


def slips(files: dict[str, str]) -> Iterator[Slip]:
    for file, text in files.items():
        lines = text.split("\n")
        cell = 2 if file.endswith(".ipynb") else None  # the first cell holds notes
        start = 0
        function = ""
        for i, line in enumerate(lines):
            if line == "--- cell" and cell:
                cell += 1
                start = i + 1
            if header := HEADER.match(line):
                function = header[1] or header[2]
            elif function and (line.startswith(" ") or file.endswith(".m")):
                for new in _changed(line):
                    changed = "\n".join([*lines[:i], new, *lines[i + 1 :]])
                    yield Slip(file, changed, function, cell, i + 1 - start)
            else:
                function = ""


def _changed(line: str) -> Iterator[str]:
    for pattern, new in SLIPS:
        for found in re.finditer(pattern, line):
            yield line[: found.start()] + found.expand(new) + line[found.end() :]


def graded(files: dict[str, str], slip: Slip) -> tuple[Grade | None, float]:
    """The function with the slip, or the first that it spoils if it is in a helper."""
    with TemporaryDirectory() as folder:
        top = write(Path(folder), files | {slip.file: slip.text})
        near = [
            (copy, candidate)
            for copy in find_work(top, EXERCISES).copies
            for candidate in copy.candidates
            if candidate.function.place.file == top / slip.file
        ]
        own = [pair for pair in near if pair[1].function.name == slip.function]
        users = [pair for pair in near if slip.function in pair[1].function.mentions]
        for copy, candidate in (own or users)[:1]:
            start = time.perf_counter()
            (grade,) = grade_copy(copy, only=candidate.task.name).grades
            if grade.verdict in ("wrong", "error"):
                return grade, time.perf_counter() - start
    return None, 0


def outcome(grade: Grade, slip: Slip) -> str:
    if grade.line is None:
        return "none"
    is_there = grade.place.file and grade.place.file.match(slip.file)
    is_found = is_there and (grade.place.cell, grade.line) == (slip.cell, slip.line)
    return "found" if is_found else "wrong line"


def main(count: int = 80, seed: int = 0) -> None:
    print("| Style | Slips | Found | Wrong line | None | Median | Slowest |")
    print("|---|---|---|---|---|---|---|")
    total: Counter[str] = Counter()
    for name in STYLES:
        files = style(name)
        possible = list(slips(files))
        random.Random(seed).shuffle(possible)
        counts: Counter[str] = Counter()
        seconds = []
        for slip in possible:
            grade, taken = graded(files, slip)
            if grade:  # some slips change nothing, or are right by another convention
                counts[outcome(grade, slip)] += 1
                seconds.append(taken)
            if len(seconds) == count:
                break
        total += counts
        times = f"{statistics.median(seconds):.1f} s | {max(seconds):.1f} s"
        print(f"| {name} | {_shares(counts)} | {times} |", flush=True)
    print(f"| all | {_shares(total)} | | |")
    print()
    _after_a_save()


def _after_a_save() -> None:
    """No small edit mends these faults, so the search cannot stop early."""
    print("| A wrong function, after a save | Python | Octave |")
    print("|---|---|---|")
    for function, edits in STUBBORN.items():
        cells = []
        for name, (old, new) in zip(("plain_python", "plain_octave"), edits, strict=True):
            exercise, task = find_tasks(function)[0]
            own_name = task.python_name if name == "plain_python" else task.name
            files = edited(style(name), own_name, old, new)
            (file,) = (each for each, text in style(name).items() if text != files[each])
            with TemporaryDirectory() as folder:
                options = [str(write(Path(folder), files)), "--ex", exercise]
                cells.append(show(after_a_save(Path(folder, file), options)))
        print(f"| `{function}` | {' | '.join(cells)} |", flush=True)


def _shares(counts: Counter[str]) -> str:
    shares = [f"{counts[key] / counts.total():.1%}" for key in ("found", "wrong line", "none")]
    return " | ".join([str(counts.total()), *shares])
