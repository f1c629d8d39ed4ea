"""Time the public functions beside their peers, each in its own process, in interleaved rounds."""

import os
import re
import subprocess
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from scipy.io import loadmat, savemat

from benchmarks import contenders, vectorised
from benchmarks.timing import header, row, seconds_per_call, show
from benchmarks.workloads import workloads
from mlclass.exercises import octave_path
from mlclass.learner.octave_executable import find_octave
from mlclass.pages.workers import new_pool

ROUNDS = 5
NAMES = {"numpy": "NumPy", "sklearn": "scikit-learn", "jax": "JAX", "octave": "Octave"}
CORES = os.cpu_count() or 1
_work: list[Callable[[], Any]] = []


@cache
def _ways(name: str) -> contenders.Ways:
    return getattr(contenders, name)()


def _prepare(name: str, kind: str, arguments: tuple[Any, ...]) -> Any:
    if kind not in _ways(name):
        return None
    # Layer sizes go as plain numbers, as a caller would write them.
    arguments = tuple(a.tolist() if a.dtype.kind == "i" else np.array(a) for a in arguments)
    _work[:] = [partial(_ways(name)[kind], *arguments)]
    answer = _work[0]()
    return [np.asarray(part) for part in (answer if isinstance(answer, tuple) else [answer])]


def _time() -> float:
    return seconds_per_call(_work[0])


def _threads(count: int) -> dict[str, str]:
    one = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1" * (count == 1)
    flags = f"{os.environ.get('XLA_FLAGS', '')} {one}".strip()
    return {"OPENBLAS_NUM_THREADS": str(count), "OMP_NUM_THREADS": str(count), "XLA_FLAGS": flags}


def _start(threads: int) -> Any:
    usual = dict(os.environ)
    os.environ.update(_threads(threads))
    pool = new_pool(1)
    pool.submit(int).result()
    os.environ.clear()
    os.environ.update(usual)
    return pool


def _octave(folder: str, threads: int, kind: str) -> float:
    path = ", ".join(f"'{each}'" for each in [Path(__file__).parent, *octave_path("ex5")])
    command = [find_octave(), "-qf", "--eval", f"addpath({path}); time_octave('{kind}')"]
    subprocess.run(
        command, cwd=folder, env=os.environ | _threads(threads), check=True, capture_output=True
    )
    return loadmat(f"{folder}/out.mat")["seconds"].item()


def _check(name: str, kind: str, arguments: tuple[Any, ...], answer: Any, ours: Any) -> None:
    if kind == "one_vs_all":
        Y = 1.0 * (arguments[1][:, None] == np.arange(1, 11))
        right = (
            vectorised.ten_costs(answer[0].T.ravel(), arguments[0], Y)[0]
            < contenders.ONE_VS_ALL_TARGET
        )
    elif kind in ("train", "iterate"):
        J, _ = vectorised.network(*arguments[:2], answer[0].ravel(), arguments[3])
        right = J < contenders.NETWORK_TARGET
    else:
        pairs = zip(answer, ours, strict=True)
        right = all(
            np.abs(a.squeeze() - b.squeeze()).max() <= 1e-8 * np.abs(b).max() for a, b in pairs
        )
    if not right:
        raise SystemExit(f"{name} gives another answer for {kind}")


def _race(
    pools: dict[Any, Any], folder: str, kind: str, arguments: tuple[Any, ...]
) -> dict[Any, list[float]]:
    timers: dict[Any, Callable[[], float]] = {}
    answers = {}
    for (name, threads), pool in pools.items():
        if answer := pool.submit(_prepare, name, kind, arguments).result():
            answers[name, threads] = answer
            timers[name, threads] = lambda pool=pool: pool.submit(_time).result()
    savemat(
        f"{folder}/in.mat",
        dict(zip("abcd", (1.0 * a for a in arguments), strict=False)),
        oned_as="column",
    )
    for threads in {1, CORES}:
        timers["octave", threads] = partial(_octave, folder, threads, kind)
    timers["octave", CORES]()
    answers["octave", CORES] = loadmat(f"{folder}/out.mat")["answer"][0]
    for (name, _), answer in answers.items():
        _check(name, kind, arguments, answer, answers["mlclass", CORES])

    times: dict[Any, list[float]] = {key: [] for key in timers}
    for _ in range(ROUNDS):
        for key, timer in timers.items():
            time.sleep(0.12)  # the last contender's threads spin for a while
            times[key].append(timer())
        best = min(min(each) for key, each in times.items() if key[0] != "mlclass")
        timers = {
            key: timer
            for key, timer in timers.items()
            if key[0] == "mlclass" or min(times[key]) < 1.8 * best
        }
    return times


def main(only: str = "") -> None:
    pools = {("mlclass", CORES): _start(CORES)}
    pools |= {(name, n): _start(n) for name in ("numpy", "sklearn", "jax") for n in {1, CORES}}
    header("Work", "mlclass", *NAMES.values(), "Ratio (range)")
    with TemporaryDirectory() as folder:
        for title, kind, arguments in workloads():
            if not re.search(only, title):
                continue
            times = _race(pools, folder, kind, arguments)
            ours = times.pop(("mlclass", CORES))
            fastest = min(times.values(), key=median)
            ratios = [theirs / mine for theirs, mine in zip(fastest, ours, strict=False)]
            peers = [
                [median(each) for key, each in times.items() if key[0] == name] for name in NAMES
            ]
            ratio = f"**{median(ratios):.1f}** ({min(ratios):.1f}–{max(ratios):.1f})"
            row(
                title,
                show(median(ours)),
                *(show(min(each)) if each else "" for each in peers),
                ratio,
            )
