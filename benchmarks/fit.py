"""`mlclass fit` beside pandas with scikit-learn doing the same search, reading included."""

import json
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import psutil
import pyarrow as pa
import pyarrow.csv

from benchmarks.timing import header, row, show


def write_table(path: str, m: int, model: str) -> None:
    rng = np.random.default_rng(0)
    X = rng.standard_normal((m, 19)).round(5)
    y = (X @ rng.standard_normal(19) + X[:, 0] * X[:, 1] + rng.standard_normal(m)).round(5)
    columns = {f"x{j}": X[:, j] for j in range(19)} | {"y": y if model == "linear" else 1 * (y > 0)}
    pyarrow.csv.write_csv(pa.table(columns), path)


def measure(command: list[str]) -> tuple[float, int, dict[str, float]]:
    start, memory = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            memory = max(memory, process.memory_info().rss)
            time.sleep(0.02)
        return time.perf_counter() - start, memory, json.load(process.stdout)


def main() -> None:
    header(
        "Table",
        "Degrees",
        "mlclass",
        "Memory",
        "pandas and scikit-learn",
        "Memory",
        "Ratio (range)",
    )
    with TemporaryDirectory() as folder:
        for model in "linear", "logistic":
            for m, name in (10**3, "10³"), (10**5, "10⁵"), (10**6, "10⁶"):
                write_table(path := f"{folder}/table.csv", m, model)
                ours = [sys.executable, "-m", "mlclass", "fit", path, "--json", "--no-figures"]
                degree = measure(ours)[2]["highest_degree"]
                peer = [sys.executable, "-m", "benchmarks.fit_peer", path, model, str(degree)]
                rounds = [
                    [measure(c) for c in (ours, [*peer, "1"], [*peer, "0"])] for _ in range(5)
                ]
                mine, *peers = zip(*rounds, strict=True)
                theirs = min(peers, key=lambda runs: median(run[0] for run in runs))
                apart = abs(mine[0][2]["test_error"] / theirs[0][2]["test_error"] - 1)
                if m > 10**3 and apart > 0.01:  # in a small table, only we cross-validate
                    raise SystemExit(f"the test errors differ: {mine[0][2]}, {theirs[0][2]}")
                ratios = [b[0] / a[0] for a, b in zip(mine, theirs, strict=True)]
                cells = [
                    cell
                    for runs in (mine, theirs)
                    for cell in (show(median(run[0] for run in runs)), f"{runs[0][1] / 1e9:.1f} GB")
                ]
                ratio = f"**{median(ratios):.1f}** ({min(ratios):.1f}–{max(ratios):.1f})"
                row(f"{model}, {name}×20", f"1 to {degree}" if degree > 1 else 1, *cells, ratio)
