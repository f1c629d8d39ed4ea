"""Makes 0.1.0.zip: files that release 0.1.0 really wrote, its manual, and its answers.

The tests read only the archive. To make it again, as after adding to usage.py, check out 0.1.0
(commit d4d5a68) in another folder, and run this there, with Octave installed:

    uv run python PATH/TO/tests/release/record.py

| In the archive      | Is                                                                      |
| blank/              | what `start` wrote for each exercise, in Python and in Octave           |
| filled/             | the same, with each stub's body replaced by a right one                 |
| own-data/, cache/   | made-up data, and the cache that `data add` made of it                  |
| mlclass-output/     | from `run ex1 ex2` and `fit --predict`; each picture is cut short       |
| houses.csv, new.csv | the tables of the manual's example                                      |
| manual/             | the README and the pages that have examples                             |
| answers.json        | what it gave for everything in usage.py, and its verdicts on the above  |
"""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import usage
from scipy.io import savemat

RELEASE = Path.cwd()
ARCHIVE = Path(__file__).resolve().parent / "0.1.0"
PICTURE_BYTES = 400  # the start of a picture says that mlclass made it
LR_COST = """\
    h = sigmoid(X @ theta)
    weights = np.r_[0, theta[1:]]
    J = -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h)) + lam * weights @ weights / (2 * len(y))
    return J, (X.T @ (h - y) + lam * weights) / len(y)"""


def mlclass(line, cache=RELEASE / ".test_cache"):
    return subprocess.run(
        [sys.executable, "-m", "mlclass", *line.split()],
        env=os.environ | {"MLCLASS_CACHE": str(Path(cache).resolve())},
        capture_output=True,
        encoding="utf-8",
    )


def printed(line, **options):
    return json.loads(mlclass(f"{line} --json", **options).stdout)


def right_answers(language):
    """The solutions that the release's own tests use."""
    return (RELEASE / f"tests/grader/styles/plain_{language}.txt").read_text(encoding="utf-8")


def fill_python(path):
    bodies = dict(re.findall(r"^def (\w+)\(.*\n((?:    .*\n)+)", right_answers("python"), re.M))
    bodies["compute_cost_multi"] = bodies["compute_cost"]
    bodies["lr_cost_function"] = LR_COST
    if path.stem == "ex3":
        bodies["predict"] = bodies["predict_nn"]
    text = path.read_text(encoding="utf-8")
    lines = text.splitlines()
    for node in reversed(ast.parse(text).body):
        if isinstance(node, ast.FunctionDef) and "= ..." in ast.unparse(node):
            lines[node.body[0].end_lineno : node.end_lineno] = bodies[node.name].splitlines()
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def fill_octave(path):
    text = path.read_text(encoding="utf-8")
    if "% Your code goes here." in text:
        name = f"{path.parent.name}/{path.name.replace('Multi', '')}"
        solution = right_answers("octave").split(f"=== {name}\n")[1].split("=== ")[0]
        body = solution.split(")\n", 1)[1].removesuffix("end\n")
        path.write_text(text.replace("  % Your code goes here.\n", body), encoding="utf-8")


def write_starters():
    for language in "python", "octave":
        for exercise in usage.EXERCISES:
            mlclass(f"start {exercise} --lang {language} --dir blank/{language}/{exercise}")
    shutil.copytree("blank", "filled")
    for path in Path("filled").rglob("*.py"):
        fill_python(path)
    for path in Path("filled").rglob("*.m"):
        fill_octave(path)


def write_cache():
    Path("own-data").mkdir()
    x = np.linspace(1, 9, 12)
    y = 2 * x + np.sin(5 * x)
    np.savetxt("own-data/ex1data1.txt", np.c_[x, y], "%g", ",")
    rows = np.c_[x, np.cos(3 * x), np.arange(12) % 2]
    np.savetxt("own-data/ex2data1.csv", rows, "%g", ";", header="a;b;passed", comments="")
    sets = {"X": x, "y": y, "Xval": x + 0.3, "yval": y + 1, "Xtest": x - 0.3, "ytest": y - 1}
    savemat("own-data/ex5data1.mat", sets, oned_as="column")
    mlclass("data add own-data", cache="cache").check_returncode()


def write_manual_and_output():
    Path("manual").mkdir()
    for name in "README", "docs/running", "docs/grading", "docs/fit", "docs/python":
        shutil.copy(RELEASE / f"{name}.md", "manual")
    example = Path("manual/fit.md").read_text(encoding="utf-8").split("```")[1]
    exec(example.removeprefix("python"), {})
    mlclass("run ex1 ex2").check_returncode()
    mlclass("fit houses.csv --predict new.csv").check_returncode()
    for path in Path("mlclass-output").rglob("*.png"):
        path.write_bytes(path.read_bytes()[:PICTURE_BYTES])


def answers():
    work = [f"{state}/{lang}" for state in ("blank", "filled") for lang in ("python", "octave")]
    return {
        "runs": {line: printed(f"{line} --no-figures") for line in usage.RUNS},
        "fits": {line: printed(f"{line} --no-figures") for line in usage.FITS},
        "others": {line: mlclass(line).returncode for line in usage.OTHERS},
        "grades": {folder: printed(f"grade {folder}") for folder in work},
        "calls": {call: [each.tolist() for each in usage.answer(call)] for call in usage.CALLS},
    }


if __name__ == "__main__":
    assert version("mlclass") == "0.1.0" and (RELEASE / "ex1/tasks.py").exists()
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        write_starters()
        write_cache()
        write_manual_and_output()
        Path("answers.json").write_text(json.dumps(answers(), indent=1), encoding="utf-8")
        shutil.rmtree("elsewhere")
        shutil.make_archive(str(ARCHIVE), "zip")
        os.chdir(RELEASE)
