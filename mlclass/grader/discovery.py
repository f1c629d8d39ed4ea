"""Find the exercises, and their language, in a file, a folder or a whole course tree."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from common.errors import InputError
from common.grading.task import Task
from mlclass.exercises import EXERCISES, catalogue
from mlclass.grader.python_source import read_source

MARK = "mlclass starter"  # in the first lines of our starters, which are held to their conventions
SUFFIXES = (".m", ".py", ".ipynb")
SKIPPED = {"node_modules", "site-packages", "__pycache__"}
MOST_FOLDERS = 5000


@dataclass(frozen=True)
class Function:
    file: Path
    name: str
    parameters: list[str] | None  # None if they cannot be read from the source
    mentions: set[str]
    empty: bool  # it has no statements at all
    strict: bool = False
    result: str = ""  # in Octave, the name of its first output


@dataclass
class Submission:
    exercise: str
    language: str  # "Python" or "Octave"
    place: Path  # a folder, a notebook or the file that was named
    functions: dict[str, Function] = field(default_factory=dict)  # by the task's name
    whole: bool = True  # False when a file with one function was named, and only it is graded

    @property
    def folder(self) -> Path:
        return self.place if self.place.is_dir() else self.place.parent


def find_work(path: Path, exercises: Sequence[str] = EXERCISES) -> list[Submission]:
    groups: dict[tuple[Path, str], list[Function]] = {}
    for file in code_files(path):
        language = "Octave" if file.suffix == ".m" else "Python"
        place = file if file.suffix == ".ipynb" or file == path else file.parent
        try:
            found = list(
                _octave_functions(file) if language == "Octave" else _python_functions(file)
            )
        except (ValueError, OSError):
            if file == path or re.search(r"ex\D*\d", file.name, re.IGNORECASE):
                raise
            continue  # an unreadable file that has nothing to do with the course
        groups.setdefault((place, language), []).extend(found)
    submissions = [
        submission
        for (place, language), functions in groups.items()
        for exercise in exercises
        if (submission := _submission(exercise, language, place, functions))
    ]
    return sorted(submissions, key=lambda submission: (submission.exercise, submission.place))


def code_files(path: Path) -> Iterator[Path]:
    if path.is_file():
        if path.suffix not in SUFFIXES:
            raise InputError(
                f"{path} is not a .m, .py or .ipynb file; unpack it if it is an archive"
            )
        yield path
    for count, (name, subfolders, files) in enumerate(os.walk(path)):
        if count > MOST_FOLDERS:
            raise InputError(
                f"{path} has more than {MOST_FOLDERS} folders; name the one with your work"
            )
        folder = Path(name)
        if is_ours(folder) or "pyvenv.cfg" in files:
            subfolders.clear()
            continue
        subfolders[:] = sorted(s for s in subfolders if not s.startswith(".") and s not in SKIPPED)
        if any(file.endswith(".ipynb") for file in files):  # its utils.py was given, not written
            files = [file for file in files if file != "utils.py"]
        yield from (
            folder / f for f in sorted(files) if f.endswith(SUFFIXES) and not f.startswith(".")
        )


def is_ours(folder: Path) -> bool:
    """One of this project's own folders, in any copy of it."""
    names = (*EXERCISES, "common", "mlclass", "tests", "benchmarks", "scripts")
    folder = folder.resolve()
    return folder.name in names and (folder.parent / "mlclass" / "exercises.py").is_file()


def _python_functions(file: Path) -> Iterator[Function]:
    source = read_source(file)
    strict = any(MARK in text[:300] for text in source.texts.values())
    for name in {**source.functions, **source.broken}:
        parameters = None if name in source.broken else source.parameters(name)
        yield Function(file, name, parameters, source.names_in(name), source.is_empty(name), strict)


def _octave_functions(file: Path) -> Iterator[Function]:
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    code = re.sub(
        r"\.\.\..*\n", " ", re.sub(r"(?s:^[%#]\{$.*?^[%#]\}$)|[%#].*", "", text, flags=re.MULTILINE)
    )
    header = re.match(r"\s*function\b\W*(\w+)[^(\n]*(?:\((.*?)\))?", code)
    if header:
        parameters, body = re.findall(r"\w+", header[2] or ""), code[header.end() :]
        words = set(re.findall(r"\w+", body))
        yield Function(
            file, file.stem, parameters, words, words <= {"end", "endfunction"}, result=header[1]
        )


def _submission(
    exercise: str, language: str, place: Path, functions: list[Function]
) -> Submission | None:
    tasks = catalogue(exercise).tasks
    candidates = {task.name: [f for f in functions if _fits(task, f)] for task in tasks}
    found = [task for task in tasks if candidates[task.name]]
    if not found or (
        all(task.provided_later for task in found)
        and _belongs_elsewhere(exercise, place, functions)
    ):
        return None

    def likeliest(task: Task, function: Function) -> tuple[bool, int, float]:
        """Of several definitions: in a file of its name, with most of the exercise, or newest."""
        company = sum(
            any(f.file == function.file for f in candidates[t.name])
            for t in found
            if not t.provided_later
        )
        return task.answers_to(function.file.stem), company, function.file.stat().st_mtime

    chosen = {t.name: max(candidates[t.name], key=lambda f: likeliest(t, f)) for t in found}
    alone = place.is_file() and len(found) == 1 and found[0].answers_to(place.stem)
    return Submission(exercise, language, place, chosen, whole=not alone)


def _fits(task: Task, function: Function) -> bool:
    if not task.answers_to(function.name):
        return False
    if task.name != "predict" or function.parameters is None:
        return True
    # ex2's predict takes one θ, and ex3's takes two.
    network = len(function.parameters) > 2 and not re.fullmatch(
        "(?i)x|theta", function.parameters[1]
    )
    return network == (len(task.parameters) == 3)


def _belongs_elsewhere(exercise: str, place: Path, functions: list[Function]) -> bool:
    """Whether a lone sigmoid, say, is only the finished copy that a later exercise comes with."""
    for other in EXERCISES:
        tasks = [task for task in catalogue(other).tasks if not task.provided_later]
        if other != exercise and any(_fits(task, f) for task in tasks for f in functions):
            return True
    numbered = re.search(r"ex(?:ercise)?[ _-]*(\d+)", place.resolve().name, re.IGNORECASE)
    return numbered is not None and f"ex{int(numbered[1])}" != exercise
