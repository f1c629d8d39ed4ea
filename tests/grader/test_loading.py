"""What a graded function depends on is run, and nothing else is."""

import nbformat
import pytest
from nbformat import v3

from tests.grader.learners import rows, verdicts, write
from tests.grader.snippets import BAD_COST, COST, NUMPY, OCTAVE_COST
from tests.support import mlclass

USES_HALF = "def computeCost(X, y, theta):\n    return HALF * np.mean((X @ theta - y) ** 2)\n"
RIGHT = {"ex1.computeCost": "right"}


@pytest.mark.parametrize(
    "code",
    [
        "HALF = 2\nHALF **= -1",
        "ONE, TWO = 1, 2\nHALF = ONE / TWO",
        "def halve(x):\n    return x / TWO\nTWO = 2\nHALF = halve(1)\nTWO = None",
        "parts = []\nfor _ in range(4):\n    parts.append(0.125)\n    SPOIL\nHALF = sum(parts)",
        "table = {}\ntable['half'] = 0.5\nHALF = table['half']",
        "HALF = 0\ndef set_up():\n    global HALF\n    HALF = 0.5\nset_up()",
        "A = np.zeros((2, 2))\nnp.fill_diagonal(A, 0.25)\nHALF = A.sum()",
        "try:\n    from nowhere import HALF\nexcept ImportError:\n    HALF = 0.5",
        "HALF = 1\nif HALF > 0:\n    HALF = 0.5\n    SPOIL",
        "if __name__ == '__main__':\n    SPOIL\n    HALF = 0.5",
        "HALF = SPOIL\nHALF = 0.5",
        "_ = SPOIL\nHALF = 0.5\nwhile True: pass",
        "import argparse\np = argparse.ArgumentParser()\np.add_argument('-k', default=0.5)\n"
        "HALF = p.parse_args().k",
        "import sys\nsys.path.append(str(Path(__file__).parent / 'lib'))\nfrom more import HALF",
        "from constants import *",
        "import constants\nHALF = constants.HALF",
        "print 'Python 2'\nHALF = 0.5\nx = (",
    ],
)
def test_constants_are_worked_out_and_the_rest_is_left_alone(code, tmp_path):
    (kept := tmp_path / "results.txt").write_text("mine", encoding="utf-8")
    spoil = f"np.savetxt({str(kept)!r}, [1])"
    files = {
        "ex1.py": NUMPY + code.replace("SPOIL", spoil) + "\n" + USES_HALF,
        "constants.py": f"{NUMPY}HALF = 0.5\nwritten = {spoil}\n",
        "lib/more.py": "HALF = 0.5",
    }
    assert verdicts(write(tmp_path, files)) == RIGHT
    assert kept.read_text(encoding="utf-8") == "mine"


def test_even_a_needed_statement_changes_no_file(tmp_path):
    (kept := tmp_path / "results.txt").write_text("mine", encoding="utf-8")
    code = f"{NUMPY}HALF = np.savetxt({str(kept)!r}, [1]) or 0.5\n{USES_HALF}"
    assert (
        "changes files" in rows(write(tmp_path, {"ex1.py": code}))["ex1", "computeCost"]["message"]
    )
    assert kept.read_text(encoding="utf-8") == "mine"


def test_a_global_from_the_data_is_named(tmp_path):
    code = (
        NUMPY + "data = np.loadtxt('ex1data1.txt')\nm = len(data)\n" + COST.replace("len(y)", "m")
    )
    row = rows(write(tmp_path, {"ex1.py": code}))["ex1", "computeCost"]
    assert (row["verdict"], row["line"]) == ("error", 5)
    assert "ex1.py, line 2" in row["message"]
    assert "from the arguments" in row["message"]


@pytest.mark.parametrize(
    "cells",
    [
        [NUMPY + "!pip install numpy\n% load_ext autoreload\nnp.eye??", COST],
        [NUMPY, "\n  " + COST.replace("\n", "\n  ")],
        [NUMPY, "%%time\n" + COST],
        [
            "%pylab inline",
            COST.replace("np.sum", "sum").replace("    return", "    %time J = 0\n    return"),
        ],
        [NUMPY, COST, "%%writefile old.py\n" + BAD_COST],
        [NUMPY, BAD_COST, COST],
        [NUMPY, COST, "computeCost = computeCost(X, y, theta)"],
        [
            NUMPY + "def h(X, theta):\n    return X @ theta",
            COST.replace("X @ theta", "h(X, theta)"),
            "def h(x):\n    return 0",
        ],
    ],
)
def test_notebooks_are_read_as_jupyter_runs_them(cells, tmp_path):
    assert verdicts(write(tmp_path, {"ex1.ipynb": "\n--- cell\n".join(cells)})) == RIGHT


def test_a_notebook_in_the_old_format_is_read(tmp_path):
    sheet = v3.new_worksheet(cells=[v3.new_heading_cell("Cost"), v3.new_code_cell(NUMPY + COST)])
    nbformat.write(v3.new_notebook(worksheets=[sheet]), tmp_path / "ex1.ipynb", version=3)
    assert verdicts(tmp_path) == RIGHT


def test_the_last_version_in_a_notebook_is_the_one_that_is_graded(tmp_path):
    cells = NUMPY + COST + "--- cell\n\n\n" + COST.replace("len(y)", "size")
    row = rows(write(tmp_path, {"ex1.ipynb": cells}))["ex1", "computeCost"]
    assert (row["verdict"], row["cell"], row["line"], row["maximum"]) == ("error", 3, 4, 40)


def test_our_utils_take_the_notebooks_own_parameter_names(tmp_path):
    code = """import utils
def linearRegCostFunction(X, y, theta, lambda_=0):
    e, w = X @ theta - y, theta * (range(len(theta)) > 0 * theta)
    return (e @ e + lambda_ * w @ w) / 2 / len(y), (e @ X + lambda_ * w) / len(y)
def validationCurve(X, y, Xval, yval):
    ls = [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10]
    f = linearRegCostFunction
    ts = [utils.trainLinearReg(y=y, X=X, lambda_=l, linearRegCostFunction=f) for l in ls]
    return ls, [f(X, y, t)[0] for t in ts], [f(Xval, yval, t)[0] for t in ts]
"""
    assert verdicts(write(tmp_path, {"exercise5.ipynb": code}))["ex5.validationCurve"] == "right"


def test_a_file_with_too_many_statements_costs_only_itself(tmp_path):
    files = {"ex1.py": NUMPY + COST, "generated.py": "print 'x'\n" * 5001}
    result = mlclass("grade", write(tmp_path, files))
    assert "generated.py is over the limit of 5000 unindented lines" in result.output
    assert verdicts(tmp_path) == RIGHT


@pytest.mark.parametrize(
    ("name", "code"),
    [("ex1.py", NUMPY + COST), ("ex1.ipynb", NUMPY + COST), ("computeCost.m", OCTAVE_COST)],
)
def test_a_file_may_end_in_capitals(name, code, tmp_path, needs_octave):
    file = write(tmp_path, {name: code}) / name
    file = file.rename(file.with_suffix(file.suffix.upper()))
    assert verdicts(tmp_path) == verdicts(file) == RIGHT
