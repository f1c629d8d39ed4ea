"""A learner who edits a block size gets the right answer or a clear error."""

import shutil

import numba
import numpy as np
import pytest

from common.fast.products import add_matvec, add_product
from tests.support import ROOT, python

COMPARE = """
import numpy as np, ex1, ex2, ex4, ex1.solution, ex2.solution, ex4.solution
rng = np.random.default_rng(0)
X, y, theta = rng.normal(size=(3000, 2)), np.ones(3000), np.ones(2)
network = rng.normal(size=9 * 3 + 2 * 10), 2, 9, 2, X, y, 1
try:
    print(np.allclose({package}.{call}, {package}.solution.{call}))
except ValueError as error:
    print(error)
"""
LINEAR = "ex1", "compute_cost(X, y, theta)"
LOGISTIC = "ex2", "cost_function(theta, X, y)[1]"
PREDICT = "ex2", "predict(theta, X)"
NETWORK = "ex4", "nn_cost_function(*network)[1]"
BLOCKS, EX4 = "common/fast/blocks.py", "ex4/fast/kernel.py"


@pytest.mark.parametrize(
    ("file", "old", "new", "function", "outcome"),
    [
        ("ex1/fast/kernel.py", "= block_rows(X)", "= 2000", LINEAR, "1 to MOST_ROWS rows"),
        ("ex2/fast/kernel.py", "= block_rows(X)", "= -8", PREDICT, "1 to MOST_ROWS rows"),
        (BLOCKS, "max(8, ", "max(2000, ", LOGISTIC, "1 to MOST_ROWS rows"),
        (BLOCKS, "MOST_ROWS = 1024", "MOST_ROWS = 10**7", LINEAR, "to fit on the stack"),
        (EX4, "BLOCK = 72", "BLOCK = -1", NETWORK, "BLOCK is -1"),
        (EX4, "BLOCK = 72", "BLOCK = 2001", NETWORK, "True"),
        (EX4, "start + BLOCK", "start + 100", NETWORK, "more than BLOCK"),
    ],
)
def test_an_edited_block_size(tmp_path, file, old, new, function, outcome):
    for package in "common", "ex1", "ex2", "ex4":
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.pyc"))
    source = (tmp_path / file).read_text(encoding="utf-8")
    assert old in source
    (tmp_path / file).write_text(source.replace(old, new), encoding="utf-8")
    package, call = function
    code = COMPARE.format(package=package, call=call)
    assert outcome in python(code, cwd=tmp_path, MLCLASS_CACHE=tmp_path / "cache")


@pytest.mark.skipif(numba.config.DISABLE_JIT, reason="NumPy does its own checking")
def test_products_refuse_operands_that_do_not_fit():
    matvec = numba.njit(lambda out, A, v: add_matvec(out, A, v))
    product = numba.njit(lambda C, A, B: add_product(C, A, B))
    A = np.ones((4, 4))
    for out, v in (np.ones(3), np.ones(4)), (np.ones(4), np.ones(5)):
        with pytest.raises(ValueError, match="shapes do not fit"):
            matvec(out, A, v)
    for C, B in [((3, 4), (4, 4)), ((4, 3), (4, 4)), ((4, 4), (3, 4))]:
        with pytest.raises(ValueError, match="shapes do not fit"):
            product(np.ones(C), A, np.ones(B))
    with pytest.raises(ValueError, match="no gaps"):
        matvec(np.ones(4), A, A[:, 0])
