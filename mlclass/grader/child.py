"""A child process for a learner's code, with limits. It guards against accidents, not attacks."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from mlclass.processes import kill_tree

MOST_MEMORY = 2 * 2**30
MOST_FILE_SIZE = 100 * 2**20
MOST_CPU_SECONDS = 1800  # ends an endless loop even if the grader itself is killed
STARTING_SECONDS = 60


class Child:
    def __init__(self, command: Sequence[str], folder: Path, pipes: Any, **variables: str) -> None:
        one_thread = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}  # starts sooner
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | one_thread | variables,
            stdin=pipes,
            stdout=pipes,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        if sys.platform == "linux":
            with suppress(psutil.Error):
                limit = psutil.Process(self.process.pid).rlimit
                limit(psutil.RLIMIT_FSIZE, (MOST_FILE_SIZE, MOST_FILE_SIZE))
                limit(psutil.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
                limit(psutil.RLIMIT_CORE, (0, 0))

    def wait(self, arrived: Callable[[float], bool], seconds: float) -> str:
        """Wait for `arrived(how long it may block)`. Return "", or else why it never will."""
        deadline = time.monotonic() + seconds
        while not arrived(0.02):
            if self.process.poll() is not None:
                return "" if arrived(0.1) else "It ended the whole process, as exit does."
            if time.monotonic() > deadline:
                return f"It was still running after {seconds:g} seconds. Is there an endless loop?"
            with suppress(psutil.Error):
                top = psutil.Process(self.process.pid)
                # On Windows, a virtual environment's python.exe only launches the real one.
                if sum(p.memory_info().rss for p in [top, *top.children()]) > MOST_MEMORY:
                    return f"It used more than {MOST_MEMORY // 2**30} GB of memory."
        return ""

    def stop(self) -> None:
        if self.process.poll() is None:
            kill_tree(self.process.pid)
        if sys.platform != "win32":  # also whatever an exited child left behind
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
