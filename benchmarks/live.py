"""How long a workbook makes a learner wait: for a control's new picture, and for a check."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.timing import header, row, show
from common.live import Choice, Pad
from mlclass import packages
from mlclass.exercises import EXERCISES, catalogue
from mlclass.grader.starters import starter_files
from mlclass.pages.listings import solutions
from mlclass.workbooks.live import Live
from mlclass.workbooks.work import Work
from mlclass.workbooks.writing.notebook import write_workbook
from tests.support import chromium
from tests.workbooks import lab

MOVES = 200
STOPWATCH = """image => {
    for (const kind of ["keydown", "pointerdown"])
        addEventListener(kind, event => (window.moved = event.timeStamp), true);
    image.onload = () => requestAnimationFrame(() => (window.taken = performance.now() - moved));
}"""
# In a fresh process, with what a workbook's first cell imports
FIRST_CHECK = """
import time, numpy, matplotlib.pyplot, scipy.optimize, mlclass
from {exercise}.solution import {function} as f
start = time.perf_counter()
assert mlclass.check(f, "{exercise}.{name}").verdict == "right"
print(time.perf_counter() - start)
"""


def settings(live: Live) -> Iterator[dict[str, Any]]:
    """Both ends of every slider in every combination, and then places at random."""
    rng = np.random.default_rng(0)
    controls = live.experiment.controls
    sliders = {name: each.values for name, each in controls.items() if isinstance(each, Choice)}
    starts = {name: each.start for name, each in controls.items()}
    pads = [name for name, each in controls.items() if isinstance(each, Pad)]
    for ends in (
        product(*((values[0], values[-1]) for values in sliders.values())) if sliders else []
    ):
        yield starts | dict(zip(sliders, ends, strict=True))
    for _ in range(MOVES):
        scribble = [rng.uniform(0, 1, (rng.integers(1, 150), 2)).tolist() for _ in range(2)]
        chosen = {name: values[rng.integers(len(values))] for name, values in sliders.items()}
        yield starts | dict.fromkeys(pads, scribble) | chosen


def seconds_per_move(exercise: str, name: str, namespace: dict[str, Any]) -> list[float]:
    live = Live(Work(exercise, namespace), name)
    times = []
    for controls in [next(settings(live)), *settings(live)]:
        start = time.perf_counter()
        live.frame(**controls)
        times.append(time.perf_counter() - start)
    return times[1:]  # the first loads the kernels, when the cell is run


def stubs(exercise: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {}
    exec(*starter_files(exercise, "python").values(), namespace)
    return namespace


def pasted_solutions(exercise: str) -> dict[str, Any]:
    """The NumPy listings, as if a learner had written them."""
    namespace = stubs(exercise)
    for task in catalogue(exercise).tasks:
        exec(solutions(exercise, task.name).numpy.code, namespace)
    return namespace


def seconds_in_jupyterlab() -> Iterator[tuple[str, list[float]]]:
    """In a workbook that has run unfilled. Sliders go a notch each way, and a pad gets dots."""
    with (
        TemporaryDirectory() as folder,
        lab.started(Path(folder), "ex1", "--open") as address,
        sync_playwright() as playwright,
    ):
        browser = chromium(playwright)
        for exercise in EXERCISES:
            write_workbook(exercise, Path(folder))
            tab = lab.Tab(browser, address, f"my_{exercise}.ipynb")
            tab.run_all()
            for name in packages.load(f"{exercise}.live").EXPERIMENTS:
                output = tab.cell(f'book.live("{name}")').locator(".jp-OutputArea")
                yield f"{exercise} {name}", [*_moves(tab, output)]
            tab.page.close()


def _moves(tab: lab.Tab, output: Any) -> Iterator[float]:
    output.locator("img").evaluate(STOPWATCH)
    output.scroll_into_view_if_needed()
    tab.page.wait_for_timeout(1000)  # so that the scrolling is not timed too

    def timed(move: Callable[[], None]) -> float:
        tab.page.evaluate("window.taken = 0")
        move()
        return tab.page.wait_for_function("window.taken").json_value() / 1000

    for handle in output.get_by_role("slider").all() * 3:
        is_at_the_left = float(handle.get_attribute("aria-valuenow")) == 0
        for key in ["ArrowLeft", "ArrowRight"][:: -1 if is_at_the_left else 1]:
            yield timed(partial(handle.press, key))
    for box in output.locator("textarea").all():
        for word in ["money", "meeting"] * 10:
            box.fill(word[:-1])
            tab.page.wait_for_timeout(300)
            yield timed(partial(box.press, word[-1]))
    for x in np.linspace(0.1, 0.9, 20) if output.locator("canvas").count() else []:
        yield timed(partial(tab.draw, output, [[(x, x**2)]]))


def main() -> None:
    header("Experiment", "Ours: median", "slowest", "NumPy solutions: median", "slowest")
    for exercise in EXERCISES:
        for name in packages.load(f"{exercise}.live").EXPERIMENTS:
            runs = [
                seconds_per_move(exercise, name, each)
                for each in (stubs(exercise), pasted_solutions(exercise))
            ]
            row(f"{exercise} {name}", *(show(f(times)) for times in runs for f in (np.median, max)))

    print()
    header("Experiment", "From key or pen to new picture in JupyterLab: median", "slowest")
    for title, times in seconds_in_jupyterlab():
        row(title, show(np.median(times)), show(max(times)))

    print()
    header("Exercise", "The slowest first `check`", "Of")
    for exercise in EXERCISES:
        times = {}
        for task in catalogue(exercise).tasks:
            code = FIRST_CHECK.format(exercise=exercise, function=task.python_name, name=task.name)
            times[task.name] = float(subprocess.check_output([sys.executable, "-c", code]))
        slowest = max(times, key=times.__getitem__)
        row(exercise, show(times[slowest]), slowest)
