"""Compilation, caching, threads and memory."""

import multiprocessing
import os
import platform
import shutil
import signal
import subprocess
import sys
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import ex1
import ex2
import ex3
import ex4
from common.fast.threads import in_parallel
from tests.support import ROOT, python

SMALL_CASES = (
    "import pytest, sys; sys.exit(pytest.main(['-q', '-x', "
    "'tests/functions/test_kernels.py', '-k', 'layout or descent']))"
)
COUNT_COMPILING = """
from numba.core import event
import ex2
with event.install_recorder("numba:compile") as compiling:
    print(ex2.cost_function([1.0], [[2.0]], [0])[0], bool(compiling.buffer))
"""
x86 = pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="needs an x86 CPU")


@pytest.mark.parametrize(
    "variables",
    [
        pytest.param({"NUMBA_BOUNDSCHECK": 1}, id="bounds checks"),
        pytest.param({"NUMBA_DISABLE_JIT": 1}, id="not compiled"),
        pytest.param({"NUMBA_CPU_NAME": "generic"}, id="generic CPU"),
        pytest.param(
            {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx,+avx2,+fma"},
            id="AVX2",
            marks=x86,
        ),
    ],
)
def test_the_small_cases_however_they_are_compiled(variables):
    assert "3 passed" in python(SMALL_CASES, **variables)


def test_the_cache_is_used_mended_and_never_stale(tmp_path):
    for package in "common", "ex1", "ex2":
        shutil.copytree(
            ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__")
        )

    def run(cache=tmp_path / "cache"):
        J, compiled = python(COUNT_COMPILING, cwd=tmp_path, MLCLASS_CACHE=cache).split()
        return float(J), compiled == "True"

    right = pytest.approx(np.log(1 + np.exp(2)))
    assert [run(), run()] == [(right, True), (right, False)]
    for file in (tmp_path / "cache").rglob("*.nbi"):
        file.write_bytes(file.read_bytes()[:20])
    assert run() == (right, True)
    assert run(cache=tmp_path / "ex1" / "fast" / "kernel.py" / "unwritable") == (right, True)

    run()
    callee = tmp_path / "common" / "fast" / "penalty.py"
    source = callee.read_text(encoding="utf-8")
    callee.write_text(source.replace("return total / m", "return total * 0"), encoding="utf-8")
    assert run() == (0, True)


def test_one_file_under_two_names_is_cached_twice(tmp_path):
    (tmp_path / "outer").mkdir()
    (tmp_path / "outer" / "doubling.py").write_text(
        "def double(x: float) -> float:\n    return 2 * x\n", encoding="utf-8"
    )
    code = """
import sys
sys.path.append({folder!r})
from common.fast.compiler import compiled
from {module} import double
print(compiled(double)(2.0))
"""
    for folder, module in (tmp_path, "outer.doubling"), (tmp_path / "outer", "doubling"):
        program = code.format(folder=str(folder), module=module)
        assert python(program, MLCLASS_CACHE=tmp_path / "cache") == "4.0\n"
    assert len(list((tmp_path / "cache").rglob("*.nbi"))) == 2


def test_light_commands_import_nothing_heavy():
    check = "import sys; print([m for m in {} if m in sys.modules])"
    helping = "from mlclass.cli import main; main(['--help'], standalone_mode=False);"
    assert python(helping + check.format(["numba", "scipy", "matplotlib"])).endswith("[]\n")
    computing = "import ex1; ex1.compute_cost([[1]], [1], [1]);"
    assert python(computing + check.format(["matplotlib", "click", "oct2py", "mlclass"])) == "[]\n"


def test_the_number_of_threads_changes_no_result():
    code = """
import hashlib, numpy as np, ex1, ex2, ex3, ex4
rng = np.random.default_rng(0)
X, y = rng.normal(size=(30001, 110)), rng.integers(1, 3, 30001)
results = [
    ex1.squared_error(X, y, X[0], 1)[1], ex2.cost_function(X[0], X, y - 1)[1],
    ex3.one_vs_all(X, y, 2, 1), *ex4.train_network(X, y, 9, 2, 1, 5, rng=0),
]
print([hashlib.sha256(result.tobytes()).hexdigest() for result in results])
"""
    assert len({python(code, NUMBA_NUM_THREADS=n, OPENBLAS_NUM_THREADS=n) for n in (1, 2, 5)}) == 1


def train(seed):
    rng = np.random.default_rng(seed)
    X, y = rng.normal(size=(9000, 60)), rng.integers(0, 2, 9000)
    return ex2.train_logistic(X, y, 1).tolist()


def test_several_threads_may_train_at_once_and_blas_is_left_as_it_was():
    expected = [train(seed) for seed in range(6)]
    with threadpool_limits(2):
        before = threadpool_info()
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(train, range(6))) == expected
        assert threadpool_info() == before


@pytest.mark.skipif(sys.platform != "linux", reason="forking is safe only on Linux")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_worker_can_train():
    expected = train(0)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(train, [0]).get(60) == expected


def test_an_error_in_a_helper_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        in_parallel(lambda i: 1 / (i - 5), 8)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_stops_a_long_descent():
    code = """
import signal, numpy as np, ex1
signal.signal(signal.SIGINT, signal.default_int_handler)
X = np.ones((900, 900))
ex1.gradient_descent(X, X[0], X[0], 0, 1)
print(flush=True)
ex1.gradient_descent(X, X[0], X[0], 0, 10**7)
"""
    with subprocess.Popen([sys.executable, "-c", code], stdout=-1, stderr=-1) as process:
        process.stdout.readline()
        time.sleep(0.3)
        process.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in process.communicate(timeout=60)[1]  # it would take an hour


@pytest.mark.filterwarnings("ignore:the trained network")  # the labels are random
@pytest.mark.parametrize(
    "work",
    [
        lambda X, y: ex1.gradient_descent(X, y, X[0], 0.1, 100),
        lambda X, y: ex2.cost_function(X[0], X, y - 1),
        lambda X, y: ex3.one_vs_all(X, y, 2, 1),
        lambda X, y: ex4.train_network(X, y, 25, 2, 1, 2),
    ],
)
def test_no_copy_of_x_is_made(work):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(300_000, 20)), 1.0 * rng.integers(1, 3, 300_000)
    work(X[:30_000], y[:30_000])  # compiling takes memory too
    tracemalloc.start()
    try:
        work(X, y)
        assert tracemalloc.get_traced_memory()[1] < X.nbytes / 4
    finally:
        tracemalloc.stop()
