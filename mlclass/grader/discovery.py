"""Find one person's work in a file, a folder or a whole course tree."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from stat import S_ISREG

from common.errors import InputError
from common.grading.task import plain_name
from mlclass.exercises import EXERCISES
from mlclass.grader import matching
from mlclass.grader.matching import Candidate
from mlclass.learner import octave_functions, python_functions
from mlclass.learner.function import Function
from mlclass.learner.naming import exercise_folder, exercise_in, mark_in
from mlclass.learner.python_source import Source, read_text

SUFFIXES = (".m", ".py", ".ipynb")
SKIPPED = {"node_modules", "site-packages", "__pycache__"}
MOST_FOLDERS = 5000
MOST_BYTES = {".m": 2 * 10**6, ".py": 2 * 10**6, ".ipynb": 200 * 10**6}  # notebooks hold pictures


@dataclass(frozen=True)
class Copy:
    """What one folder holds of one exercise, in one language."""

    exercise: str
    language: str
    folder: Path
    top: Path  # the folder that was given to grade
    home: Path  # the one that its imports stay inside
    candidates: Sequence[Candidate]
    whole: bool = True  # False when a file with one function was named, and only it is graded


@dataclass
class Work:
    path: Path
    copies: list[Copy] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # why each file could not be read


def check_exist(*paths: Path) -> None:
    for path in paths:
        if not path.exists():
            raise InputError(f"{path} does not exist")


def find_work(path: Path, exercises: Sequence[str] = EXERCISES, alone: bool = True) -> Work:
    """One exercise's folder may import from the course around it, if no other path is graded."""
    work = Work(path)
    top = path if path.is_dir() else path.parent
    named = exercise_folder(top / "file", top)
    home = named.parent if named and alone else top
    folders: dict[tuple[Path, str], dict[str | None, list[Function]]] = {}
    for file in code_files(path):
        try:
            functions, exercise = _read(file, top)
        except InputError as error:
            work.unread.append(str(error))
            continue
        except RecursionError:
            work.unread.append(f"{file} has an expression that is too deeply nested to read")
            continue
        except OSError as error:
            work.unread.append(f"{file} could not be read: {error.strerror}")
            continue
        for function in functions:
            folder = folders.setdefault((file.parent, function.language), defaultdict(list))
            folder[exercise].append(function)

    for (place, language), by_exercise in folders.items():
        for exercise, found in _sort_out(by_exercise).items():
            tasks = {each.task.name: each.task for each in found}
            single = path.is_file() and len(tasks) == 1 and found[0].task.answers_to(path.stem)
            if exercise in exercises:
                work.copies.append(
                    Copy(exercise, language, place, top, home, found, whole=not single)
                )
    work.copies = _joined(work.copies)
    work.copies.sort(key=lambda copy: (copy.exercise, copy.folder))
    return work


def code_files(path: Path) -> Iterator[Path]:
    if path.is_file():
        if path.suffix.lower() not in SUFFIXES:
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
        shown = [file for file in sorted(files) if not file.startswith(".")]
        yield from (folder / file for file in shown if file.lower().endswith(SUFFIXES))


def is_ours(folder: Path) -> bool:
    """One of this project's own folders, or one inside it, in any copy of the project."""
    names = (*EXERCISES, "common", "mlclass", "tests", "benchmarks", "scripts")
    folder = folder.resolve()
    return any(
        each.name in names and (each.parent / "mlclass" / "exercises.py").is_file()
        for each in (folder, *folder.parents[:1])
    )


def _read(file: Path, top: Path) -> tuple[list[Function], str | None]:
    """A file's functions, and the exercise that its mark, its name or its folder gives."""
    if not S_ISREG(file.stat().st_mode):
        raise InputError(f"{file} is not an ordinary file")
    suffix = file.suffix.lower()
    if file.stat().st_size > MOST_BYTES[suffix]:
        raise InputError(f"{file} is over the limit of {MOST_BYTES[suffix] // 10**6} MB")
    text = read_text(file)
    if suffix == ".m":
        functions = octave_functions.functions_in(file, text)
    elif suffix == ".py":
        functions = python_functions.functions_in(Source(file, ((None, text),)))
    else:
        from mlclass.learner.notebooks import code_cells  # slow to load

        cells = code_cells(file, text)
        functions = python_functions.functions_in(Source(file, tuple(cells.items())))
        text = next(iter(cells.values()), "")
    if said := exercise_in(mark_in(text)) or exercise_in(file.stem):
        return functions, said
    folder = exercise_folder(file, top)
    said = exercise_in(folder.name) if folder else None
    # Later exercises' functions are no helpers. With several, it is a file for the whole course.
    later = [each for each in matching.exercises_named(functions) if each > str(said)]
    return functions, None if len(later) > 1 else said


def _sort_out(by_exercise: dict[str | None, list[Function]]) -> dict[str, list[Candidate]]:
    """One folder's candidates, from its functions and the exercise that each is said to be for."""
    found: dict[str, list[Candidate]] = defaultdict(list)
    unnamed = by_exercise.pop(None, [])
    for said, functions in by_exercise.items():
        if said in EXERCISES and (claims := matching.candidates(said, functions)):
            found[said] += claims + matching.attempts_at_the_rest(said, functions, claims)
            continue
        # It may be numbered in another way. But one earlier function alone is only a helper.
        for exercise, claims in matching.by_names(functions).items():
            own = {each.task.name for each in claims if not each.task.provided_later}
            if exercise > str(said) or len(own) > 1:
                found[exercise] += claims

    for functions in _by_file(unnamed):
        for exercise, claims in matching.by_names(functions).items():
            found[exercise] += claims
    for exercise in EXERCISES:
        if not any(other > exercise for other in found) or exercise in found:
            present = {each.task.name for each in found.get(exercise, [])}
            for each in matching.given_later(exercise, unnamed):
                if each.task.name not in present:
                    found[exercise].append(each)
    return found


def _joined(copies: Sequence[Copy]) -> list[Copy]:
    """The subfolders of an exercise's folder are one copy, if they hold different functions."""

    def tasks(copy: Copy) -> set[str]:
        return {each.task.name for each in copy.candidates if not each.task.provided_later}

    def home(copy: Copy) -> tuple[str, Path] | None:
        folder = exercise_folder(copy.folder / "file", copy.top)
        return (copy.exercise, folder) if folder and copy.language == "Python" else None

    joined: list[Copy] = []
    for copy in copies:
        for i, other in enumerate(joined):
            if home(copy) and home(copy) == home(other) and not tasks(copy) & tasks(other):
                folder = Path(os.path.commonpath([copy.folder, other.folder]))
                both = [*other.candidates, *copy.candidates]
                joined[i] = replace(other, folder=folder, candidates=both)
                break
        else:
            joined.append(copy)
    return joined


def _by_file(functions: list[Function]) -> list[list[Function]]:
    """Each file's functions. Files that are each for one function go together."""
    files: dict[Path | None, list[Function]] = defaultdict(list)
    for function in functions:
        files[function.place.file].append(function)
    separate = []
    together = []
    for file, own in files.items():
        names = {plain_name(function.name) for function in own}
        notebook = own[0].place.cell is not None
        if file and not notebook and (len(own) == 1 or plain_name(file.stem) in names):
            together += own
        else:
            separate.append(own)
    return [together, *separate]
