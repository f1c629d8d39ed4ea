"""How time and memory grow with the rows, and how near the kernels are to the machine's limits."""

import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

import ex1
import ex2
import ex3
import ex4
from benchmarks.timing import header, row, seconds_per_call, show
from benchmarks.workloads import network, problem

WORK: dict[str, Callable[..., Any]] = {
    "`compute_cost`": ex1.compute_cost,
    "`cost_function_reg`": lambda X, y, theta: ex2.cost_function_reg(theta, X, y, 1),
    "`gradient_descent`, 400 steps": lambda X, y, theta: ex1.gradient_descent(
        X, y, theta, 0.1, 400
    ),
    "`train_logistic`": lambda X, y, _: ex2.train_logistic(X, y, 1),
    "`one_vs_all`, 2 labels": lambda X, y, _: ex3.one_vs_all(X, y + 1, 2, 1),
    "`train_network`, 10 iterations": lambda X, y, _: ex4.train_network(X, y + 1, 25, 2, 1, 10, 0),
}


def best(work: Callable[[], Any]) -> float:
    return min(seconds_per_call(work, 0.3) for _ in range(5))


def main() -> None:
    warnings.filterwarnings("ignore", "the trained network does no better")  # y is random
    small, large = problem(10**5, 20), problem(10**6, 20)
    header("20 columns", "10⁵ rows", "10⁶ rows", "Extra memory at 10⁶, as a share of X")
    for name, work in WORK.items():
        times = [show(best(partial(work, *arguments))) for arguments in (small, large)]
        tracemalloc.start()
        work(*large)
        row(name, *times, f"{tracemalloc.get_traced_memory()[1] / large[0].nbytes:.1%}")
        tracemalloc.stop()

    print()
    header("Work", "mlclass", "The machine's limit", "What sets the limit")
    for m, n in (5000, 401), (9000, 157), (7000, 2311), (10**6, 20):
        X, y, theta = problem(m, n)
        ours, limit = best(partial(ex2.cost_function, theta, X, y)), best(partial(np.vdot, X, X))
        row(f"Logistic cost, {m}×{n}", show(ours), show(limit), "one read of X by BLAS")
    A = np.ones((2000, 2000))
    speed = 2000**3 / best(partial(np.dot, A, A.copy()))
    for sizes, m in ([400, 25, 10], 5000), ([784, 200, 100, 10], 4000):
        X, y, w, _ = network(sizes, m)
        ours = best(partial(ex4.nn_cost_function, w, sizes[0], sizes[1:-1], 10, X, y, 1))
        products = m * (3 * len(w) - (sizes[0] + 1) * sizes[1])
        name, why = "-".join(map(str, sizes)), f"its arithmetic at {2 * speed / 1e9:.0f} GFLOP/s"
        row(f"Network cost, {name}", show(ours), show(products / speed), why)
