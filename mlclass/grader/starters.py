"""Write the files that a learner fills in: signatures, shapes and formulas, with no solution."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from common.errors import InputError
from common.files import write_new
from common.grading.task import Task, plain_name
from mlclass.exercises import ROOT, catalogue
from mlclass.exercises import folder as folder_of
from mlclass.learner.naming import MARK, exercise_in, mark_in
from mlclass.learner.python_source import read_text

PYTHON_HEADER = '''"""Exercise {number}, an {mark}. {how}

Conventions: vectors are 1-D NumPy arrays, and X has an example in each row. Class labels run from
1 to K. Weights unroll column by column (order="F"). Never change an array that you were given.
"""
'''


def starter_files(exercise: str, language: str) -> dict[str, str]:
    everything = catalogue(exercise)
    if language == "octave":
        helpers = {Path(h).name: _given(exercise, ROOT / h) for h in everything.octave_helpers}
        return {f"{task.name}.m": _octave(exercise, task) for task in everything.tasks} | helpers
    header = python_header(exercise, "Replace each ... and then run: mlclass grade")
    header += "\nimport numpy as np\n" + everything.python_helpers
    text = "\n\n".join([header, *map(python_stub, everything.tasks)])
    # As ex1.py, it would hide our package ex1 from any Python that is started in its folder.
    return {f"my_{exercise}.py": in_python_spelling(exercise, text)}


def python_header(exercise: str, how: str) -> str:
    return PYTHON_HEADER.format(number=exercise[2:], mark=MARK, how=how)


def in_python_spelling(exercise: str, text: str) -> str:
    """The descriptions and the chapters use the Octave names."""
    solution = (folder_of(exercise) / "solution.py").read_text(encoding="utf-8")
    ours = {plain_name(name): name for name in re.findall(r"(?m)^def (\w+)", solution)}
    for name in (each.stem for each in folder_of(exercise).glob("octave/*.m")):
        words = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name)
        text = re.sub(rf"\b{name}\b", ours.get(plain_name(name), words.lower()), text)
    return text


def write_starters(exercise: str, language: str, folder: Path) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was written. One that is there already is kept."""
    old = folder / f"{exercise}.py"  # the Python starter's name in release 0.1.0
    if language == "python" and old.is_file() and mark_in(read_text(old)):
        yield old, False
        return
    tasks = catalogue(exercise).tasks
    files = {folder / name: text for name, text in starter_files(exercise, language).items()}
    for path in files:
        _refuse_broken_link(path)
        other = exercise_in(mark_in(read_text(path))) if path.is_file() else None
        if other not in (None, exercise) and any(task.name == path.stem for task in tasks):
            raise InputError(f"{path} is {other}'s function of that name; use another --dir")
    for path, text in files.items():
        yield path, write_new(path, text.encode())


def write_unless_there(path: Path, content: Callable[[], bytes]) -> tuple[Path, bool]:
    """The path, and whether it was written. The content is made only if it is needed."""
    _refuse_broken_link(path)
    return path, not path.exists() and write_new(path, content())


def _refuse_broken_link(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        raise InputError(f"{path} is a link that leads nowhere; remove it first")


def _given(exercise: str, path: Path) -> str:
    """A finished helper, marked so that it is never taken for the learner's own work."""
    first, _, rest = path.read_text(encoding="utf-8").partition("\n")
    return f"{first}\n  % Given with exercise {exercise[2:]}, an {MARK}.\n{rest}"


def python_stub(task: Task) -> str:
    about = "\n    ".join(task.description)
    outputs = list(task.outputs)
    lines = [f"def {task.python_name}({', '.join(task.inputs)}):", f'    """{about}\n    """']
    lines += [f"    {name} = ..." for name in outputs if name not in task.inputs]
    if any(name in task.inputs for name in outputs):
        lines.append("    # Your code goes here.")
    return "\n".join([*lines, f"    return {', '.join(outputs)}\n"])


def _octave(exercise: str, task: Task) -> str:
    outputs = list(task.outputs)
    parameters = task.octave_inputs
    result = f"[{', '.join(outputs)}]" if len(outputs) > 1 else outputs[0]
    about = [*task.description, "Vectors are columns. To check your work, run: mlclass grade"]
    lines = [f"function {result} = {task.name}({', '.join(parameters)})"]
    lines.append(f"  % Exercise {exercise[2:]}, an {MARK}.")
    lines += [f"  % {line}" for line in about] + [""]
    lines += [f"  {name} = [];" for name in outputs if name not in parameters]
    return "\n".join([*lines, "", "  % Your code goes here.", "", "end\n"])
