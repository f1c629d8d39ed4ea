"""--only, --debug, and the failing case as code to paste."""

import os
import subprocess
import sys

import numpy as np
import pytest

import mlclass as interface
from mlclass.learner.octave_executable import find_octave
from tests.grader.learners import edited, rows, style, write
from tests.support import ROOT, mlclass

PYTHON = """import numpy as np
def compute_cost(data, prices, weights):
    gaps = data @ weights - prices
    print("gaps has", len(gaps))
    breakpoint()
    return gaps @ gaps.T.T / len(prices) / halve(2)
def halve(n):
    return n / 0
"""
OCTAVE = """function J = computeCost(data, prices, weights)
  gaps = data * weights - prices;
  printf("gaps has %d\\n", numel(gaps));
  keyboard
  J = gaps * gaps;
end
"""


def debugged(folder, typed):
    command = [sys.executable, "-c", "from mlclass.cli import main; main()", "grade", folder]
    done = subprocess.run(
        [*command, "--only", "computeCost", "--debug"],
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},  # Windows would use its code page
    )
    assert done.returncode == 1
    return done.stdout, done.stdout.split("\n\n")[1]


def test_debugging_python(tmp_path):
    output, pasted = debugged(write(tmp_path, {"ex1.py": PYTHON}), "p gaps.shape\nc\n")
    for part in "gaps has 5", "(Pdb) (5,)", "line 6, in compute_cost", "line 8, in halve":
        assert part in output
    namespace = {"compute_cost": lambda *arguments: None}
    exec(pasted, namespace)
    gaps = namespace["data"] @ namespace["weights"] - namespace["prices"]
    assert f"The cost should be {gaps @ gaps / 10:.6g}" in output


def test_debugging_octave(tmp_path, needs_octave):
    folder = write(tmp_path, {"computeCost.m": OCTAVE})
    output, pasted = debugged(folder, "rows(gaps) + 100\ndbcont\n")
    for part in "gaps has 5", "ans = 105", "computeCost at line 5":
        assert part in output
    assert "shadows" not in output
    write(tmp_path, {"computeCost.m": OCTAVE.replace("keyboard", "").replace("gaps *", "gaps' *")})
    command = [find_octave(), "--norc", "--quiet", "--eval", pasted + "; printf('%.6g', ans / 10)"]
    cost = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout.split()[-1]
    assert f"The cost should be {cost}" in output


def test_the_case_is_given_in_the_learners_own_convention(capsys):
    def predictOneVsAll(weights, data):
        return np.argmax(data @ weights[:, 1:].T + weights[:, 0], axis=1)

    labels = interface.debug(predictOneVsAll)
    output = capsys.readouterr().out
    assert "which it gets right" in output and "\nweights = np.array([[" in output
    assert f"should be {labels.tolist()}" in output


def test_where_no_line_is_found_the_case_can_be_pasted():
    namespace = {"np": np}
    exec("def polyFeatures(x, p): return x[:, None] ** np.arange(1, p + 1) + (p == 5)", namespace)
    grade = interface.check(namespace["polyFeatures"])  # whose code cannot be read
    assert grade.line is None
    lines = [line[4:] for line in grade.message.split("\n") if line.startswith("    ")]
    exec("\n".join(lines[: lines.index("polyFeatures(x, p)") + 1]), namespace)
    assert namespace["p"] == 5


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("steps_python", "total = 0", "total = 0; print(1)"), ("steps_octave", "theta;", "theta")],
)
def test_printing_is_mentioned(name, old, new, tmp_path, needs_octave):
    command = f'mlclass grade "{tmp_path}" --only computeCost --debug'
    assert command not in mlclass("grade", write(tmp_path, style(name)), "--ex", "1").stdout
    printing = edited(style(name), "computeCost", old, new)
    assert command in mlclass("grade", write(tmp_path, printing), "--ex", "1").stdout
    write(tmp_path, edited(printing, "computeCost", "(2 * count)", "count"))
    assert command in rows(tmp_path, "--ex", "1")["ex1", "computeCost"]["message"]


def test_only_grades_one_function(tmp_path):
    write(tmp_path, style("steps_python"))
    assert list(rows(tmp_path, "--only", "cost_function")) == [("ex2", "costFunction")]
    assert list(rows(tmp_path, "--only", "predict")) == [("ex2", "predict"), ("ex3", "predict")]
    assert list(rows(tmp_path, "--only", "ex3.predict")) == [("ex3", "predict")]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--debug"], "name it"),
        (["--only", "computeCst"], "did you mean computeCost?"),
        (["--only", "oneVsAll"], "found no oneVsAll"),
        (["--only", "sigmoid", "--debug", "--json"], "neither --watch nor --json"),
    ],
)
def test_a_request_that_cannot_be_met(options, words, tmp_path):
    result = mlclass("grade", write(tmp_path, style("steps_python")), *options)
    assert result.exit_code == 2
    assert words in result.stderr
