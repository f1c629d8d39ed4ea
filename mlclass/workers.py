"""Helper processes, for work that should not share our process."""

import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor


def new_pool(workers: int, folder: str = ".") -> ProcessPoolExecutor:
    # Spawning works the same on every system, and is safe beside threads.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(workers, context, initializer=_prepare, initargs=(folder,))


def _prepare(folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    os.chdir(folder)
