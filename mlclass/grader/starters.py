"""Write the files that a learner fills in: signatures, shapes and formulas, with no solution."""

import re
from pathlib import Path

from common.grading.task import Task
from mlclass.exercises import ROOT, catalogue
from mlclass.grader.discovery import MARK

PYTHON_HEADER = '''"""Exercise {number}, an {mark}. Replace each ... and then run: mlclass grade

Conventions: vectors are 1-D NumPy arrays, and X has an example in each row. Class labels run from
1 to K. Weights unroll column by column (order="F"). Never change an array that you were given.
"""

import numpy as np
'''
OCTAVE_NAMES = {"lam": "lambda", "l_in": "L_in", "l_out": "L_out"}


def starter_files(exercise: str, language: str) -> dict[str, str]:
    everything = catalogue(exercise)
    if language == "octave":
        helpers = {
            Path(h).name: (ROOT / h).read_text(encoding="utf-8") for h in everything.octave_helpers
        }
        return {f"{task.name}.m": _octave(task) for task in everything.tasks} | helpers
    header = PYTHON_HEADER.format(number=exercise[2:], mark=MARK) + everything.python_helpers
    text = "\n\n".join([header, *map(_python, everything.tasks)])
    for task in everything.tasks:  # the descriptions use the Octave names
        text = re.sub(rf"\b{task.name}\b", task.python_name, text)
    return {f"{exercise}.py": text.replace("trainLinearReg", "train_linear_reg")}


def write_new(path: Path, text: str) -> bool:
    """False if the file exists. It is never overwritten, not even by a race."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True


def _python(task: Task) -> str:
    about = "\n    ".join(line.strip() for line in task.about.splitlines())
    outputs = task.outputs.split()
    lines = [f"def {task.python_name}({', '.join(task.parameters)}):", f'    """{about}\n    """']
    lines += [f"    {name} = ..." for name in outputs if name not in task.parameters]
    lines += ["    # Your code goes here."] * any(name in task.parameters for name in outputs)
    return "\n".join([*lines, f"    return {', '.join(outputs)}\n"])


def _octave(task: Task) -> str:
    outputs, parameters = task.outputs.split(), [OCTAVE_NAMES.get(p, p) for p in task.parameters]
    result = f"[{', '.join(outputs)}]" if len(outputs) > 1 else outputs[0]
    about = (
        re.sub(r"\bl_(in|out)", r"L_\1", task.about)
        + "\nVectors are columns. To check your work, run: mlclass grade"
    )
    lines = [f"function {result} = {task.name}({', '.join(parameters)})"]
    lines += [f"  % {line.strip()}" for line in about.splitlines()] + [""]
    lines += [f"  {name} = [];" for name in outputs if name not in parameters]
    return "\n".join([*lines, "", "  % Your code goes here.", "", "end\n"])
